"""Moves, and the ways that people write them."""

from __future__ import annotations

import re
from typing import Literal, NoReturn

from ..support.errors import IllegalMove, quoted
from ..words import say
from .cards import PACK, Card, plain

Target = int | Literal["F"]

_LONGEST_TEXT = 200
_WRITTEN = re.compile(r"(?P<card>.+?)(?:(?:-*>|-|→|TO)(?P<target>.*))?")


class Move(str):
    """`Move("draw")`, `Move("7H>3")` or `Move("AS>F")`. It equals its text."""

    __slots__ = ("card", "is_draw", "target")
    card: Card | None
    target: Target | None
    is_draw: bool

    def __new__(cls, text: str) -> Move:
        move = read_move(text)
        if isinstance(move, Card):
            raise IllegalMove(say("game.no_target", card=move))
        return move

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A move cannot be changed.")

    def __reduce__(self) -> tuple[type[Move], tuple[str]]:
        return Move, (str(self),)

    def __repr__(self) -> str:
        return f"Move('{self}')"


def _make_move(card: Card | None, target: Target | None) -> Move:
    move = str.__new__(Move, f"{card}>{target}" if card else "draw")
    for name, value in ("card", card), ("target", target), ("is_draw", card is None):
        object.__setattr__(move, name, value)
    return move


_TARGETS: tuple[Target, ...] = ("F", *range(1, 10))

DRAW = _make_move(None, None)
MOVES = {card: {target: _make_move(card, target) for target in _TARGETS} for card in PACK}
_BY_TEXT = {str(move): move for moves in MOVES.values() for move in moves.values()} | {"draw": DRAW}


def read_move(text: object) -> Move | Card:
    """The move that `text` names, or the card if it names only that."""
    if isinstance(text, str) and text in _BY_TEXT:
        return _BY_TEXT[text]
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise IllegalMove(say("game.not_a_move", text=quoted(text)))
    letters = plain(text)
    if letters == "DRAW":
        return DRAW
    written = _WRITTEN.fullmatch(letters)
    if not written or (written["target"] is None and len(letters) > 3):
        raise IllegalMove(say("game.not_a_move", text=quoted(text)))
    try:
        card = Card(written["card"])
    except ValueError as error:
        raise IllegalMove(str(error)) from None
    if written["target"] is None:
        return card
    move = _BY_TEXT.get(f"{card}>{written['target']}")
    if move is None:
        raise IllegalMove(say("game.not_a_target", text=quoted(written["target"])))
    return move
