"""Moves, and the ways that people write them."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NoReturn

from ..support.errors import IllegalMove, quoted
from ..words import say, words_of
from .cards import PACK, Card, plain

# A column's or a base's number, "F" for the foundation, or the name of a pile.
Target = int | str

_LONGEST_TEXT = 200
_WRITTEN = re.compile(r"(?P<card>.+?)(?:(?:-*>|-|→|TO)(?P<target>.*))?")
_PILE = re.compile(r"[1-9][0-9]?|[a-z][a-z0-9_]{1,19}")


class Move(str):
    """`Move("draw")`, `Move("7H>3")` or `Move("AS>F")`. It equals its text.

    `target` is the number of a column or a base, "F" for the card's foundation or, in a game of
    your own, the name of a pile. For a draw, `card` and `target` are None.

    >>> move = Move("10♦ to 3")
    >>> move, move.card, move.target, move.is_draw
    (Move('TD>3'), Card('TD'), 3, False)
    """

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


class Moves(list[Move]):
    """A list of moves in which `in` accepts any spelling of a move, or just its card."""

    __slots__ = ()

    def __contains__(self, text: object) -> bool:
        try:
            sought = read_move(text)
        except IllegalMove:
            return False
        return any(sought in (move, move.card) for move in self)


def _make_move(card: Card | None, target: Target | None) -> Move:
    move = str.__new__(Move, f"{card}>{target}" if card else "draw")
    for name, value in ("card", card), ("target", target), ("is_draw", card is None):
        object.__setattr__(move, name, value)
    return move


_TARGETS: tuple[Target, ...] = ("F", *range(1, 10))

DRAW = _make_move(None, None)
MOVES = {card: {target: _make_move(card, target) for target in _TARGETS} for card in PACK}
_BY_TEXT = {str(move): move for moves in MOVES.values() for move in moves.values()} | {"draw": DRAW}


@lru_cache(maxsize=4096)
def move_of(card: Card, target: Target) -> Move:
    return MOVES[card].get(target) or _make_move(card, target)


def read_target(text: str) -> Target | None:
    if not _PILE.fullmatch(text):
        return "F" if text == "f" else None
    return int(text) if text.isdecimal() else text


def read_move(text: object) -> Move | Card:
    """Parse `text` as a move. If it names only a card, return that card."""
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
        raise IllegalMove(words_of(error)) from None
    if written["target"] is None:
        return card
    target = read_target(written["target"].lower())
    if target is None:
        raise IllegalMove(say("game.not_a_target", text=quoted(written["target"])))
    return move_of(card, target)
