"""The interface through which the rest of the package uses a game without naming it."""

from __future__ import annotations

import copy
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Generic, Literal, NamedTuple, TypeVar

from ..support import checks
from ..support.jobs import Steps, one_step
from ..words import PHRASES, say
from .awards import Award, Item, by_kind, itemised
from .cards import Card
from .difficulty import GRADES, LADDER, LadderLevel, PuzzleKit
from .encoding import Encoding
from .hint import Hint
from .moves import Move
from .observation import Observation
from .position import P, Position
from .referee import Round
from .rules import Rules
from .sampling import Sampler
from .scene import Scene
from .solving import Answer, Budget

R = TypeVar("R", bound=Rules)


class Cover(NamedTuple):
    """A game's tile on the opening screen."""

    look: Literal["felt", "night"]
    faces: tuple[str, ...]


CLEARED = "cleared"  # the goal of a course's step that asks for every card to be played
FIRST_COURSE, SCORING_COURSE = COURSES = "rules", "scoring"


class CourseStep(NamedTuple):
    """One step of a built-in course. Its text is in the `words` catalogue, under its name."""

    name: str
    position: Position
    goal: str | int | None  # None makes it an explanation
    point_at: str
    seconds: float | None = None  # the play time already used; None for an untimed step
    within: int | None = None


class CourseQuestion(NamedTuple):
    """A question in a built-in course. Its text and its choices are in the catalogue too."""

    name: str
    position: Position
    then: str | None
    point_at: str = ""
    seconds: float | None = None
    answer: int | str | None = None  # a number, or the name of a choice
    choices: tuple[str, ...] = ()


class Course(NamedTuple):
    """The steps of one of a game's built-in lessons."""

    steps: Sequence[CourseStep | CourseQuestion]
    figures: Mapping[str, object]  # values for the placeholders in the steps' text


class GameDefinition(ABC, Generic[P, R]):
    """One kind of game: how it is dealt, stored, drawn, solved and taught.

    A game must implement the abstract methods. The other members have defaults.
    """

    name: str  # identifies the game in records, and is the prefix of its phrase keys
    rules_type: type[R]
    is_built_in = True  # False for a user's own game, which may be edited between runs

    game_type: type[object]

    cover: Cover | None = None  # None keeps the game off the opening screen
    other_rules: Mapping[str, R] = {}  # named rule sets that the menu offers
    rule_sets: Mapping[str, R] = {}  # named rule sets that the rules explorer offers
    # These recognise work that version 0.1.0 stored. See each game's old_digests.py.
    old_course_digests: Mapping[str, str] = {}
    old_puzzle_texts: Mapping[str, str] = {}
    award_kinds: tuple[str, ...] = ()  # in the order of the score breakdown
    rule_groups: Mapping[str, tuple[str, ...]] = {}  # how the rules explorer groups its controls
    # A deal and some moves for the rules explorer. In the resulting position, changing any movement
    # rule changes which moves are legal.
    example: tuple[int, str] = (1, "")
    # If this is not None, a review compares each round's score with the best possible score,
    # ignoring these kinds of award.
    reviewed_without: tuple[str, ...] | None = None

    ladder: Mapping[str, LadderLevel] = LADDER
    grades: Mapping[str, tuple[float, float]] = GRADES
    puzzle_kit: PuzzleKit[P] | None = None
    courses: Mapping[str, Callable[[], Course]] = {}  # by the names in COURSES

    def __init__(self, view_type: type[object]) -> None:
        self.view_type = view_type

    def for_subclass(self, game_type: type[object]) -> GameDefinition[P, R]:
        clone = copy.copy(self)
        clone.game_type = game_type
        return clone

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
        """Check a user's `rules` argument. None gives the default rules."""
        return self.usual_rules() if rules is None else checks.rules_of(self.rules_type, rules)

    @abstractmethod
    def dealt(self, deal: int, rules: R) -> P: ...

    @abstractmethod
    def under(self, position: P, rules: R) -> P:
        """Return a position with the same cards but different rules."""

    @abstractmethod
    def lengthened(self, rules: R, factor: int) -> R: ...

    @abstractmethod
    def write_cards(self, position: P) -> dict[str, object]: ...

    @abstractmethod
    def read_cards(self, rules: R, cards: object) -> P: ...

    @abstractmethod
    def layout_of(self, position: P, memory: object) -> dict[str, object]:
        """Return the arguments for `from_layout` that rebuild the position."""

    def read_memory(self, memory: object) -> object:
        if memory is not None:
            raise ValueError(f'The record has a "memory" value, but {self.title} does not use one.')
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

    @property
    def title_when_won(self) -> str:
        return say("table.over.won")

    def scoring_summary(self) -> str:
        """A sentence for the Start panel, if the scoring is not obvious from the table."""
        return ""

    def how_to_play(self, rules: R, timed: bool = True) -> list[str]:
        return [self.blurb]

    def help_pictures(self) -> list[tuple[P, str, str]]:
        """Positions that show the rules, each with what to point at, and a caption."""
        return []

    def itemised(self, played: Round) -> list[Item]:
        kinds = by_kind(played.awards)
        return [item for kind in self.in_order(kinds) for item in self.items_for(kinds[kind])]

    def items_for(self, awards: list[Award]) -> list[Item]:
        """The lines of the score breakdown for some awards of one kind."""
        return itemised(awards, self.say)

    def in_order(self, kinds: Iterable[str]) -> list[str]:
        """Sort kinds of award, so that a breakdown does not depend on the order of play."""
        order = ("carried", *self.award_kinds)
        return sorted(kinds, key=lambda kind: order.index(kind) if kind in order else len(order))

    @abstractmethod
    def greedy(self, observation: Observation[P]) -> Hint: ...

    @abstractmethod
    def steady(self, observation: Observation[P]) -> Steps[Hint]: ...

    @abstractmethod
    def expert(self, observation: Observation[P], seed: int, effort: int) -> Steps[Hint]: ...

    @abstractmethod
    def hint(self, observation: Observation[P]) -> Steps[Hint]: ...

    @abstractmethod
    def sampler(self, observation: Observation[P], pace_ms: int) -> Sampler[P]: ...

    @abstractmethod
    def solve(self, position: P, budget: Budget) -> Steps[Answer]: ...

    def shortened(self, position: P, moves: list[Move], budget: Budget) -> Steps[list[Move]]:
        """Return a winning sequence of moves that is no longer than `moves`."""
        return one_step(list, moves)

    def finishing_moves(self, position: P, observation: Observation[P]) -> list[Move]:
        """Return the remaining moves if the game can be finished automatically, or else []."""
        return []

    def safe_move(self, observation: Observation[P]) -> Move | None:
        """Return a move to a foundation that can do no harm, if there is one."""
        return None

    def has_no_useful_move(self, observation: Observation[P]) -> bool:
        """Whether the cards that have been seen prove that nothing more can be gained."""
        return False

    @abstractmethod
    def encoding(self, rules: R) -> Encoding[P]: ...


AnyDefinition = GameDefinition[Position, Rules]
