"""Keeps a game or a lesson on disk while it is played."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import cast

from ..core.engine import Engine
from ..lessons.tutor import Tutor
from ..storage import history
from ..storage.data_folder import DataFolder
from ..storage.saved_games import STATE, SavedGame


class Autosave:
    """There is one for each game or lesson, however many tables show it.

    Its methods raise TakenOver if another table has continued the game, or OSError.
    """

    def __init__(self) -> None:
        self.id = secrets.token_hex(8)
        self.saved: SavedGame | None = None
        self.is_played = False  # by a person on a table, and not only from Python
        self.is_counted = False  # as an attempt
        self.has_ended = False  # it is in the history, or another table has it
        self.events_seen = 0  # how many events the game had when a page last sent a message
        self._written: dict[str, Hashable] = {}

    @staticmethod
    def of(subject: Engine | Tutor) -> Autosave:
        subject.autosave = subject.autosave or Autosave()
        return cast(Autosave, subject.autosave)

    def use(self, saved: SavedGame | None) -> None:
        """Write to this saved game from now on. With None, the next write makes a new one."""
        self.saved, self._written = saved, {}

    def place_in(self, folder: DataFolder, parent: str, key: str) -> None:
        assert folder.path
        if self.saved and self.saved.path.parent.name != parent:
            try:
                self.use(self.saved.taken_over(folder.path / parent))
            except FileNotFoundError:
                self.use(None)
        self.saved = self.saved or SavedGame.create(folder.path / parent, key)

    def write(self, version: Hashable, text: Callable[[], str], name: str = STATE) -> None:
        """Write one of the files, unless that has been done for the same `version`."""
        if self.saved and self._written.get(name) != version:
            with suppress(ValueError):  # it is too long for a record
                self.saved.write(name, text())
            self._written[name] = version

    def add_to_history(self, folder: DataFolder, text: str) -> str:
        """Move the game to the history, and return its file's name there."""
        assert self.saved
        name = history.new_name()
        self.saved.move_out(text, history.path_of(folder, name))
        self.saved, self.has_ended = None, True
        return name

    def delete(self) -> None:
        if self.saved:
            self.saved.delete()
        self.use(None)
