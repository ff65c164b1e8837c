"""The things that a user can be doing. The session's state is exactly one of them.

Playing a game is the largest, and is in `live_game.py`.
"""

from __future__ import annotations

import threading
from collections.abc import Callable
from weakref import WeakKeyDictionary

from ..analysis.reviewer import Reviewer
from ..classroom.room.watcher import FolderWatcher
from ..core.engine import Engine
from ..game.players import Player
from ..lessons import marking
from ..lessons.lesson import Lesson
from ..lessons.tutor import Tutor
from ..records import homework
from ..storage import saved_games
from ..storage.data_folder import DataFolder
from ..support.jobs import Job
from ..support.public_objects import engine_of
from .autosave import Autosave, snapshot_text
from .options import GameOptions

# Messages, cells and timers may each have a thread. All tables share one lock, and take it before
# any game's lock, so that two tables on one game cannot deadlock.
LOCK = threading.RLock()

_LESSON_AUTOSAVES: WeakKeyDictionary[Tutor, Autosave] = WeakKeyDictionary()


class Activity:
    """The base of all activities. By itself, it is the opening screen with no game."""

    lesson: Lesson | None = None
    autosave: Autosave | None = None
    options: GameOptions | None = None  # for dealing its cards again

    @property
    def game(self) -> Engine | None:
        return None

    @property
    def underlying(self) -> Activity:
        """The activity that is saved or thrown away. For an overlay, it is the one beneath."""
        return self

    def save(self, folder: DataFolder) -> None:
        """Bring the data folder up to date."""


class DealtGame(Activity):
    """An activity with one game, whose cards can be dealt again."""

    options: GameOptions

    def __init__(self, game: Engine, options: GameOptions) -> None:
        self._game, self.options = game, options

    @property
    def game(self) -> Engine:
        return self._game


class LessonActivity(Activity):
    """A lesson, a built-in course or a set of puzzles."""

    lesson: Lesson
    autosave: Autosave

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.tutor = lesson, engine_of(lesson)
        self.autosave = _LESSON_AUTOSAVES.setdefault(self.tutor, Autosave())

    @property
    def game(self) -> Engine:
        return self.tutor.game

    def save(self, folder: DataFolder) -> None:
        tutor, autosave = self.tutor, self.autosave
        if not folder.path or not autosave.is_played:
            autosave.delete()
        elif any(tutor.tries) or tutor.index:
            is_offered = tutor.course and not tutor.finished
            parent = saved_games.PLAYING if is_offered else saved_games.LESSONS
            try:
                self._write(folder, parent)
            except saved_games.TakenOver:  # both tables go on, each with a save of its own
                autosave.use(None)
                self._write(folder, parent)

    def _write(self, folder: DataFolder, parent: str) -> None:
        tutor = self.tutor
        self.autosave.place_in(folder, parent, saved_games.key_for(tutor.stored_title))

        def snapshot() -> str:
            work = homework.write(marking.homework_of(tutor))
            game, course = tutor.course or (None, None)
            details = {"step": tutor.index + 1, "is_test": tutor.is_test}
            return snapshot_text(work | {"game": game, "course": course}, details)

        version = sum(map(len, tutor.tries)), tutor.index, tutor.player_name, tutor.title
        self.autosave.write(version, snapshot)


class Watching(DealtGame):
    """Watching a computer player or a player function."""

    def __init__(self, game: Engine, options: GameOptions, player: Player) -> None:
        super().__init__(game, options)
        self.player = player


class Overlay(Activity):
    """An activity that interrupts another, `back`, which is kept as it was."""

    def __init__(self, back: Activity, after_closing: Callable[[], object] | None = None) -> None:
        self.back, self.after_closing = back, after_closing

    @property
    def underlying(self) -> Activity:
        return self.back.underlying


class Replaying(Overlay):
    """Going through a finished game."""

    title = ""  # replaces the usual heading
    can_share = False
    step = 0  # stored here so that it is not lost while another overlay is open

    def __init__(
        self, game: Engine, back: Activity, after_closing: Callable[[], object] | None = None
    ) -> None:
        super().__init__(back, after_closing)
        self._game = game

    @property
    def game(self) -> Engine:
        return self._game


class Reviewing(Replaying):
    """Going through a finished game with its review, which is worked out meanwhile."""

    def __init__(
        self, game: Engine, back: Activity, after_closing: Callable[[], object] | None = None
    ) -> None:
        super().__init__(game, back, after_closing)
        self.reviewer = Reviewer(game)
        self.job = Job(self.reviewer.run)
        self.shows_summary = True


class Retrying(Overlay, LessonActivity):
    """The lesson on a review's mistakes. It is not saved, since the review can make it again."""

    def __init__(self, lesson: Lesson, back: Reviewing) -> None:
        Overlay.__init__(self, back)
        LessonActivity.__init__(self, lesson)
        self.tutor.is_practice = True


class WaitingForRoom(Activity):
    """Waiting until a game is opened in a room."""

    def __init__(self, watcher: FolderWatcher) -> None:
        self.watcher = watcher
