"""What the referee asks of a game's positions."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import fields
from typing import Any, Protocol, TypeVar

from ..support.errors import IllegalMove
from .awards import Award
from .cards import Card
from .moves import Move, read_move

P = TypeVar("P", bound="Position")


class Position(Hashable, Protocol):
    """The whole truth about the cards, as an immutable value."""

    @property
    def rules(self) -> Any: ...

    @property
    def round(self) -> int: ...

    @property
    def limit_ms(self) -> int:
        """The time allowed for this round."""

    @property
    def is_won(self) -> bool:
        """Whether every card of this round has been cleared."""

    @property
    def is_finished(self) -> bool:
        """Whether the cards alone end the round."""

    def legal_moves(self) -> list[Move]: ...

    def click(self, card: Card) -> Move:
        """What a click on `card` plays. Raises IllegalMove if it plays nothing."""

    def refusal(self, move: Move) -> str | None:
        """Why `move` is not legal; None if it is."""

    def is_mistake(self, move: Move) -> bool:
        """Whether a move that is not legal is still recorded, and paid for."""

    def awards(self, move: Move, ms_left: int) -> tuple[Award, ...]:
        """What a legal move or a mistake earns."""

    def after(self: P, move: Move) -> P: ...

    def closing_awards(self, ms_left: int) -> tuple[Award, ...]: ...

    def next_round(self: P) -> P | None: ...

    def remember(self, memory: Any, move: Move, earned: bool) -> Any:
        """What the player knows after `move`, beyond what the cards show. It starts as None."""


def playable(position: Position, text: object) -> Move:
    """The move that `text` asks for, if it is legal or a mistake. Otherwise IllegalMove."""
    move = read_move(text)
    if isinstance(move, Card):
        move = position.click(move)
    refusal = position.refusal(move)
    if refusal and not position.is_mistake(move):
        raise IllegalMove(refusal)
    return move


def changed_rules(rules: Any) -> dict[str, Any]:
    """The rules that differ from their defaults, by name."""
    values = vars(rules)
    return {one.name: values[one.name] for one in fields(rules) if values[one.name] != one.default}


class Dealer(Protocol):
    """Where a game's positions come from, and how a record writes them."""

    @property
    def RULES(self) -> type[Any]: ...

    def dealt(self, deal: int, rules: Any) -> Any: ...

    def lengthened(self, rules: Any, factor: int) -> Any: ...

    def write_cards(self, position: Any) -> dict[str, Any]: ...

    def layout_of(self, position: Any) -> dict[str, Any]:
        """The arguments of `from_layout`."""

    def read_cards(self, rules: Any, cards: object) -> Any: ...

    def read_memory(self, memory: object) -> Any: ...
