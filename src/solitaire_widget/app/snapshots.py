"""Finds saved games and lessons, and turns them back into activities."""

import dataclasses
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..classroom.room.client import RoomClient
from ..classroom.room.folder import RoomGame
from ..core.clock import RealClock
from ..core.definition import FIRST_COURSE
from ..core.difficulty import DIFFICULTIES
from ..core.engine import Engine
from ..core.referee import Referee
from ..game.registry import BY_NAME
from ..lessons import marking
from ..lessons.courses import course_of, stored_title
from ..lessons.lesson import Lesson
from ..lessons.tutor import Tutor
from ..matches.opponent import Computer, Opponent, computers_name
from ..records import homework, record
from ..storage.data_folder import DataFolder
from ..storage.saved_games import (
    LESSONS,
    OPPONENT,
    PLAYING,
    STATE,
    SavedGame,
    key_for,
    latest_first,
)
from ..support import checks
from ..support.errors import PatienceError
from ..support.public_objects import engine_of
from ..support.scheduling import Scheduler
from . import recovery
from .activities import LessonActivity
from .autosave import SNAPSHOT_FIELD, SNAPSHOT_VERSION
from .live_game import LiveGame
from .live_room_game import LiveRoomGame
from .options import TIMES, Against, GameOptions
from .protocol import LastSeen

# Every way in which reading a snapshot can fail, if it is damaged or its class has been edited.
DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError, PatienceError)


class Snapshot(NamedTuple):
    """A saved game or lesson whose file has been read, but not yet replayed."""

    saved: SavedGame
    state: dict[str, Any]
    saved_at: float  # in Unix time

    @property
    def details(self) -> dict[str, Any]:
        return dict(self.state[SNAPSHOT_FIELD])

    @property
    def room_game(self) -> Path | None:
        return Path(self.details["room"][0]) if "room" in self.details else None

    @property
    def course(self) -> tuple[str, str] | None:
        """The names of the game and of its built-in course, if this is work on one."""
        game = self.state.get("game") if "steps" in self.state else None
        return (game, self.state.get("course", FIRST_COURSE)) if game else None

    def resumed_course(self) -> Lesson:
        """The course, at the step where it goes on. Raises one of DAMAGE if it is damaged."""
        game, name = self.course or ("", "")
        lesson = course_of(BY_NAME[game], name)
        engine_of(lesson).is_practice = True
        marking.resume(homework.read(self.state), engine_of(lesson), self.details["step"])
        return lesson

    def game(self, last_seen: Sequence[LastSeen]) -> Engine:
        """The game as its page last showed it. Raises one of DAMAGE if it is damaged."""
        game, details = record.read(self.state, BY_NAME), self.details
        if details.get("was_running") and (seen := recovery.seen_in(details["id"], last_seen)):
            recovery.recover(game, seen)
        return game


class SavedWork(NamedTuple):
    """Earlier work on a lesson."""

    saved: SavedGame
    work: homework.Homework
    step: int
    passed: int  # of the lesson's present steps
    is_replaceable: bool  # false if it may also be the work on another lesson, which needs it


def readable(saved_games: Iterable[SavedGame]) -> Iterator[Snapshot]:
    """Read the saved games, skipping any that are damaged or come from a newer version."""
    for saved in saved_games:
        with suppress(*DAMAGE):
            state: Any = saved.read(STATE)
            if state[SNAPSHOT_FIELD]["version"] <= SNAPSHOT_VERSION:
                yield Snapshot(saved, state, (saved.path / STATE).stat().st_mtime)


def with_key(folder: DataFolder, key: str, parent: str) -> Iterator[Snapshot]:
    candidates = latest_first(folder, parent, key=key)
    return readable(saved for saved in candidates if (saved.key or _missing_key(saved.path)) == key)


@lru_cache(maxsize=10_000)
def _missing_key(path: Path) -> str:
    """Version 0.1.0 did not put a key in the folder's name."""
    with suppress(*DAMAGE, RecursionError):
        state = json.loads((path / STATE).read_bytes())
        if "steps" in state:
            return key_for(state["title"])
        return key_for(state["game"], state["deal"] or state["cards"])
    return ""


def saved_work(folder: DataFolder, lesson: Tutor) -> list[SavedWork]:
    """The work on this lesson, newest first, even if the lesson has been edited since."""
    found, key = [], key_for(lesson.stored_title)
    candidates = [*with_key(folder, key, PLAYING), *readable(latest_first(folder, LESSONS))]
    for snapshot in sorted(candidates, key=lambda snapshot: snapshot.saved_at, reverse=True):
        with suppress(*DAMAGE):
            work, step = homework.read(snapshot.state), int(snapshot.details["step"])
            # Work on a test stays apart from practice on the same steps, and from other tests.
            if snapshot.details.get("is_test", False) != lesson.is_test or (
                lesson.is_test and work.title != lesson.stored_title
            ):
                continue
            if (passed := marking.steps_passed_by(work, lesson)) is not None:
                is_same = snapshot.course == lesson.course and bool(
                    lesson.course or marking.is_unchanged(work, lesson)
                )
                found.append(SavedWork(snapshot.saved, work, step, passed, is_same))
    return found


def has_finished_course(folder: DataFolder, game: str, name: str) -> bool:
    """A course is moved to the lessons' folder when it is finished."""
    courses = with_key(folder, key_for(stored_title(BY_NAME[game], name)), LESSONS)
    return any(snapshot.course == (game, name) for snapshot in courses)


def restore(
    saved: SavedGame, folder: DataFolder, scheduler: Scheduler, last_seen: Sequence[LastSeen]
) -> LiveGame | LessonActivity:
    """Raises one of DAMAGE if the files are damaged."""
    (snapshot,) = readable([saved])
    state, details = snapshot.state, snapshot.details
    if "steps" in state:
        return LessonActivity(snapshot.resumed_course())
    game = snapshot.game(last_seen)
    game.clock = RealClock(scheduler.nanoseconds)
    if path := snapshot.room_game:
        _, player, session_number, joined = details["room"]
        room_game = RoomGame(path, game.fresh_copy(player_name=""))
        client = RoomClient(room_game, folder, player, session_number + 1, joined)
        client.is_repeat = bool(details.get("is_repeat"))
        live: LiveGame = LiveRoomGame(game, client, scheduler, details.get("zero"))
    else:
        live = _against_its_opponent(game, details, saved, scheduler)
    if not game.timed:
        game.act(Referee.resume)  # practice has no clock to wait for
    live.autosave.id, live.is_counted = details.get("id", live.autosave.id), True
    return live


def _against_its_opponent(
    game: Engine, details: dict[str, Any], saved: SavedGame, scheduler: Scheduler
) -> LiveGame:
    theirs: Engine | None = None
    with suppress(FileNotFoundError):
        theirs = record.read(saved.read(OPPONENT), BY_NAME)
    computer = None
    if "computer" in details:
        computer = Computer.from_stored(details)
        if theirs:
            theirs.player_name = computers_name(theirs.player_name)
    against: Against = "friend" if details["two_in_turn"] else computer or theirs
    options = dataclasses.replace(
        GameOptions.of(game, against),
        winnable=bool(details["winnable"]),
        difficulty=next((name for name in DIFFICULTIES if name == details.get("difficulty")), None),
    )
    if not isinstance(against, Engine):
        rules = game.definition.rules_with(details["rules"])
        options = dataclasses.replace(
            options,
            opening=game.definition.under(options.opening, rules),
            time=checks.one_of("time", details["time"], TIMES),
        )
    opponent = theirs or computer
    return LiveGame(game, options, scheduler, Opponent(game, opponent) if opponent else None)
