"""What a person can be in the middle of."""

from dataclasses import dataclass

from ..classroom.room.client import RoomClient
from ..classroom.room.watcher import FolderWatcher
from ..core.engine import Engine
from ..core.referee import OVER
from ..game.players import Player
from ..lessons.lesson import Lesson
from ..lessons.tutor import Tutor
from ..matches.opponent import Opponent
from ..support.public_objects import engine_of
from .options import Terms


@dataclass(eq=False)
class Turn:
    """One person's go at one deal."""

    game: Engine
    terms: Terms
    opponent: Opponent | None = None
    seat: RoomClient | None = None  # in a room

    @property
    def is_one_of_two(self) -> bool:
        return self.terms.against == "friend"

    @property
    def is_first_of_two(self) -> bool:
        return self.is_one_of_two and self.opponent is None

    @property
    def counts(self) -> bool:
        """Whether it is filed for the statistics. The rules of a user's own game may change."""
        return (
            self.game.definition.is_released and self.game.on_real_clock and not self.is_one_of_two
        )

    @property
    def is_finished(self) -> bool:
        return self.game.status is OVER and not self.is_first_of_two

    @property
    def is_in_progress(self) -> bool:
        """Whether leaving now would throw play away."""
        is_second = self.is_one_of_two and self.opponent is not None
        has_begun = self.game.referee.history or self.game.status is OVER or is_second
        return bool(has_begun) and not self.is_finished

    def note_opponent_score(self) -> None:
        """The record of a finished match says what there was to beat."""
        if self.opponent and self.opponent.has_finished and self.game.status is OVER:
            self.game.opponent_score = self.opponent.game.score


@dataclass(eq=False)
class Study:
    lesson: Lesson
    is_from_the_menu: bool = False  # a course, by Learn to play

    @property
    def tutor(self) -> Tutor:
        return engine_of(self.lesson)


@dataclass(eq=False)
class Watching:
    game: Engine
    player: Player


@dataclass(eq=False)
class Waiting:
    """For a room's game to be opened."""

    watcher: FolderWatcher
    trouble: str = ""  # as it was last told


Activity = Turn | Study | Watching | Waiting
