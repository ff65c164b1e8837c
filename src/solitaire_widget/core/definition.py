"""Everything that the package knows about one kind of game. Nothing else names a game."""

from __future__ import annotations

import copy
import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Generic, Literal, NamedTuple, TypeVar

from ..support import checks
from ..support.jobs import Steps, one_step
from ..words import PHRASES, say
from . import default_players
from .awards import Item, itemised
from .cards import Card
from .difficulty import GRADES, LADDER, LadderLevel, PuzzleKit
from .encoding import Encoding, plain_encoding
from .hint import Hint
from .moves import Move
from .observation import Observation
from .position import P, Position
from .referee import Round
from .rules import Rules
from .scene import Scene
from .solving import Answer, Budget

R = TypeVar("R", bound=Rules)


class Cover(NamedTuple):
    """A game's tile on the opening screen."""

    look: Literal["felt", "night"]
    faces: tuple[str, ...]


class CourseStep(NamedTuple):
    """Its sentences are in `words`, under its name."""

    name: str
    position: Position
    goal: str | int | None  # None is to clear the cards
    point_at: str
    seconds: float | None = None  # that have passed; None for practice
    within: int | None = None


class Course(NamedTuple):
    steps: Sequence[CourseStep] = ()
    figures: Mapping[str, object] = {}  # for the sentences' blanks


class GameDefinition(ABC, Generic[P, R]):
    """One kind of game: how it is dealt, stored, drawn, solved and taught.

    A game must implement the abstract methods. Every other member has a default.
    """

    name: str  # in records, and as the topic of its phrases
    rules_type: type[R]
    is_released = True  # a user's own game is not, and may be edited between one run and the next

    game_type: type[object]

    cover: Cover | None = None  # with none, it is not on the opening screen
    other_rules: Mapping[str, R] = {}  # that the menu offers by name
    rule_sets: Mapping[str, R] = {}  # that the explorer offers
    rule_groups: Mapping[str, tuple[str, ...]] = {}  # the explorer's controls
    # A deal, and moves after which each rule of movement changes which moves are legal.
    example: tuple[int, str] = (1, "")
    # For a game that is reviewed by each round's score: the kinds of award left out of that.
    reviewed_without: tuple[str, ...] | None = None

    ladder: Mapping[str, LadderLevel] = LADDER
    grades: Mapping[str, tuple[float, float]] = GRADES
    puzzle_kit: PuzzleKit[P] | None = None

    def __init__(self, view_type: type[object]) -> None:
        self.view_type = view_type

    def for_subclass(self, game_type: type[object]) -> GameDefinition[P, R]:
        twin = copy.copy(self)
        twin.game_type = game_type
        return twin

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

    @property
    def blurb(self) -> str:
        return self.say("blurb")

    def how_to_play(self, rules: R) -> list[str]:
        return [self.blurb]

    def itemised(self, played: Round) -> list[Item]:
        return itemised(played.awards, self.say)

    def greedy(self, observation: Observation[P]) -> Hint:
        return default_players.greedy(observation)

    def steady(self, observation: Observation[P]) -> Steps[Hint]:
        return self.hint(observation)

    def expert(self, observation: Observation[P], seed: int) -> Steps[Hint]:
        return self.hint(observation)

    def hint(self, observation: Observation[P]) -> Steps[Hint]:
        return one_step(self.greedy, observation)

    def solve(self, position: P, budget: Budget) -> Steps[Answer]:
        return default_players.solve(position, budget)

    def shortened(self, position: P, moves: list[Move], budget: Budget) -> Steps[list[Move]]:
        """A winning line that is no longer than this one."""
        return one_step(list, moves)

    def finishing_moves(self, position: P, observation: Observation[P]) -> list[Move]:
        """The moves that are left, if the game is as good as won."""
        return []

    def safe_move(self, observation: Observation[P]) -> Move | None:
        """A move home that can do no harm."""
        return None

    def course(self) -> Course:
        return Course()

    def encoding(self, rules: R) -> Encoding[P]:
        return plain_encoding(self.scene(self.dealt(1, rules), 0, 0, False))


AnyDefinition = GameDefinition[Position, Rules]
