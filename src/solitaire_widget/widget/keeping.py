"""Keeps a game on disk while it is played, and files it exactly once when it ends."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from ..contests import statistics as personal
from ..game.game import Game
from ..lessons.lesson import Lesson
from ..support import files
from . import saving
from .activities import Study, Turn
from .slots import STATE, Slot, Taken
from .terms import Setup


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
            elif activity.game._on_real_clock and not activity.is_one_of_two:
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
        self.slot = self.slot or Slot.new(folder)
        return self.slot

    def _keep_study(self, study: Study, folder: Path) -> None:
        if study.lesson.finished:
            self.forget()
        elif self._is_new(state := saving.study_state(study)):
            self._slot_in(folder).write(STATE, state)
            self._written = state

    def _keep_turn(self, turn: Turn, setup: Setup, folder: Path, with_time: bool) -> None:
        game, opponent = turn.game, turn.opponent
        if opponent and opponent.has_finished and not self._has_opponent:
            with suppress(ValueError):  # too long for a record
                self._slot_in(folder).write(saving.OPPONENT, opponent.game.to_json())
            self._has_opponent = True
        state = len(game._referee.events), game.player_name, with_time and game._now()
        if self._is_new(state):
            with suppress(ValueError):
                self._slot_in(folder).write(STATE, saving.turn_state(turn, setup))
            self._written = state

    def _is_new(self, state: object) -> bool:
        if self.slot:
            self.slot.require_ours()
        return state != self._written

    def _file(self, turn: Turn, folder: Path) -> None:
        game, opponent = turn.game, turn.opponent
        is_waiting = opponent and opponent.is_thinking and not game._is_discarded
        turn.note_opponent_score()
        try:
            text = game.to_json()
        except ValueError:  # too long for a record
            self.forget()
            return
        path = personal.new_path(folder)
        self._slot_in(folder).move_out(text, path)
        self._filed_at, self.slot = path, None
        if is_waiting and opponent and opponent.thinking:
            opponent.thinking.when_done(partial(_add_result, turn, path))


def _add_result(turn: Turn, path: Path) -> None:
    turn.note_opponent_score()
    with suppress(OSError):
        files.write_atomically(path, turn.game.to_json())


_KEEPERS: WeakKeyDictionary[Game[Any] | Lesson, Keeper] = WeakKeyDictionary()


def keeper_of(activity: Turn | Study) -> Keeper:
    thing = activity.game if isinstance(activity, Turn) else activity.lesson
    return _KEEPERS.setdefault(thing, Keeper())
