"""All that the package knows of one kind of game. Nothing else names a game."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ..core import default_players
from ..core.awards import Item, itemised
from ..core.definition import Dealer, R
from ..core.difficulty import GRADES, LADDER, LadderLevel, PuzzleKit
from ..core.encoding import Encoding, plain_encoding
from ..core.hint import Hint
from ..core.moves import Move
from ..core.observation import Sight
from ..core.position import P, Position
from ..core.referee import Round
from ..core.rules import Rules
from ..core.solving import Answer, Budget
from ..support.jobs import Steps, one_step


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


class Description(Dealer[P, R]):
    """A game fills in its `Dealer`. For all the rest there is a default."""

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

    def for_subclass(self, game_type: type[object]) -> Description[P, R]:
        twin = copy.copy(self)
        twin.game_type = game_type
        return twin

    @property
    def blurb(self) -> str:
        return self.say("blurb")

    def how_to_play(self, rules: R) -> list[str]:
        return [self.blurb]

    def itemised(self, played: Round) -> list[Item]:
        return itemised(played.awards, self.say)

    def greedy(self, sight: Sight[P]) -> Hint:
        return default_players.greedy(sight)

    def steady(self, sight: Sight[P]) -> Steps[Hint]:
        return self.hint(sight)

    def expert(self, sight: Sight[P], seed: int) -> Steps[Hint]:
        return self.hint(sight)

    def hint(self, sight: Sight[P]) -> Steps[Hint]:
        return one_step(self.greedy, sight)

    def solve(self, position: P, budget: Budget) -> Steps[Answer]:
        return default_players.solve(position, budget)

    def shortened(self, position: P, moves: list[Move], budget: Budget) -> Steps[list[Move]]:
        """A winning line that is no longer than this one."""
        return one_step(list, moves)

    def finishing_moves(self, position: P, sight: Sight[P]) -> list[Move]:
        """The moves that are left, if the game is as good as won."""
        return []

    def safe_move(self, sight: Sight[P]) -> Move | None:
        """A move home that can do no harm."""
        return None

    def course(self) -> Course:
        return Course()

    def encoding(self, rules: R) -> Encoding[P]:
        return plain_encoding(self.scene(self.dealt(1, rules), 0, 0, False))


AnyDescription = Description[Position, Rules]
