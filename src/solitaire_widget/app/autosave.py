"""Keeps a game on disk while it is played, and files it exactly once when it ends."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from ..core.engine import Engine
from ..lessons.lesson import Lesson
from ..matches import statistics
from ..records import record
from ..storage.saved_games import LESSONS, PLAYING, STATE, Slot, Taken
from ..support import files
from . import snapshots
from .activities import Study, Turn
from .options import Setup


class Keeper:
    """There is one for each game or lesson, however many tables show it."""

    def __init__(self) -> None:
        self.slot: Slot | None = None
        self.is_played = False  # by a person, on a table
        self.is_counted = False  # as an attempt
        self.is_taken = False
        self._written: object = None
        self._has_opponent = False
        self._filed_at: Path | None = None

    def keep(self, activity: Turn | Study, setup: Setup, folder: Path, with_time: bool) -> None:
        """Raises Taken, once, if another table has continued it; or OSError.

        `with_time` keeps the clock's reading even if nothing else has changed.
        """
        if self.is_taken or self._filed_at:
            return
        try:
            if isinstance(activity, Study):
                self._keep_study(activity, folder)
            elif not activity.is_finished:
                self._keep_turn(activity, setup, folder, with_time)
            elif activity.counts:
                self._file(activity, folder)
            else:
                self.forget()
        except Taken:
            self.is_taken, self.slot = True, None
            raise

    def forget(self) -> None:
        if self.slot:
            self.slot.remove()
        self.slot, self._written, self._has_opponent = None, None, False

    def _slot_in(self, folder: Path) -> Slot:
        self.slot = self.slot or Slot.new(folder, PLAYING)
        return self.slot

    def _keep_study(self, study: Study, folder: Path) -> None:
        """The opening screen offers an unfinished course. The rest waits for its own cell."""
        shelf = PLAYING if study.tutor.course and not study.lesson.finished else LESSONS
        if not any(study.tutor.tries) and not study.tutor.index:
            return
        old = self.slot
        if not old or old.path.parent.name != shelf:
            self.slot, self._written = Slot.new(folder, shelf), None
        with suppress(ValueError):  # too many tries for a file
            if (state := snapshots.study_state(study)) != self._written:
                self._slot_in(folder).write(STATE, state)
                self._written = state
        if old and old is not self.slot:
            old.remove()

    def _keep_turn(self, turn: Turn, setup: Setup, folder: Path, with_time: bool) -> None:
        game, opponent = turn.game, turn.opponent
        if opponent and opponent.has_finished and not self._has_opponent:
            with suppress(ValueError):  # too long for a record
                self._slot_in(folder).write(snapshots.OPPONENT, record.to_json(opponent.game))
            self._has_opponent = True
        state = len(game.referee.events), game.player_name, with_time and game.now()
        if state != self._written:
            with suppress(ValueError):
                self._slot_in(folder).write(STATE, snapshots.turn_state(turn, setup))
            self._written = state

    def _file(self, turn: Turn, folder: Path) -> None:
        game, opponent = turn.game, turn.opponent
        is_waiting = opponent and opponent.is_thinking and not game.is_discarded
        turn.note_opponent_score()
        try:
            text = record.to_json(game)
        except ValueError:  # too long for a record
            self.forget()
            return
        path = statistics.new_path(folder)
        self._slot_in(folder).move_out(text, path)
        self._filed_at, self.slot = path, None
        if is_waiting and opponent and opponent.thinking:
            opponent.thinking.when_done(partial(_add_result, turn, path))


def _add_result(turn: Turn, path: Path) -> None:
    turn.note_opponent_score()
    with suppress(OSError):
        files.write_atomically(path, record.to_json(turn.game))


_KEEPERS: WeakKeyDictionary[Engine | Lesson, Keeper] = WeakKeyDictionary()


def keeper_of(activity: Turn | Study) -> Keeper:
    thing = activity.game if isinstance(activity, Turn) else activity.lesson
    return _KEEPERS.setdefault(thing, Keeper())
