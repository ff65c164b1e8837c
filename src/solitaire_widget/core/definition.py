"""What an engine needs to know of its kind of game."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import Generic, TypeVar

from ..support import checks
from ..words import PHRASES, say
from .cards import Card
from .position import P, Position
from .rules import Rules
from .scene import Scene

R = TypeVar("R", bound=Rules)


class Dealer(ABC, Generic[P, R]):
    """Where its positions come from, how they are written and shown, and what they hide."""

    name: str  # in records, and as the topic of its phrases
    rules_type: type[R]
    is_released = True  # a user's own game is not, and may be edited between one run and the next

    def say(self, key: str, **values: object) -> str:
        return say(self._phrase(key), **values)

    def has_phrase(self, key: str) -> bool:
        return self._phrase(key) in PHRASES

    def _phrase(self, key: str) -> str:
        return f"{self.name}.{key}"

    @property
    def title(self) -> str:
        return self.say("title")

    def usual_rules(self) -> R:
        return self.rules_type()

    def rules_with(self, changes: dict[str, object]) -> R:
        return replace(self.rules_type(), **changes)

    def checked_rules(self, rules: object) -> R:
        """What a user passed as `rules`."""
        return self.usual_rules() if rules is None else checks.rules_of(self.rules_type, rules)

    @abstractmethod
    def dealt(self, deal: int, rules: R) -> P: ...

    @abstractmethod
    def under(self, position: P, rules: R) -> P:
        """The same cards, under other rules."""

    @abstractmethod
    def lengthened(self, rules: R, factor: int) -> R: ...

    @abstractmethod
    def write_cards(self, position: P) -> dict[str, object]: ...

    @abstractmethod
    def read_cards(self, rules: R, cards: object) -> P: ...

    @abstractmethod
    def layout_of(self, position: P) -> dict[str, object]:
        """The arguments of `from_layout`."""

    def read_memory(self, memory: object) -> object:
        if memory is not None:
            raise ValueError(f"{self.title} carries no memory, but the record has one.")
        return None

    @abstractmethod
    def mask(self, position: P, memory: object) -> tuple[P, list[Card]]:
        """The position with MASK for each unseen card, and the cards that could be there."""

    @abstractmethod
    def unmask(self, masked: P, cards: Iterator[Card], rng: random.Random) -> P:
        """The position with `cards` in the unseen places."""

    @abstractmethod
    def scene(self, position: P, score: int, ms_left: int, timed: bool) -> Scene: ...


AnyDealer = Dealer[Position, Rules]
