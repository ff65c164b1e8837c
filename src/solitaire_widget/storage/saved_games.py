"""Unfinished games and lessons. Each has a folder of its own, which one table owns at a time.

A table takes a saved game over by renaming its folder. Renaming is atomic, so only one kernel can
succeed, and the previous owner's next write finds no folder.
"""

from __future__ import annotations

import hashlib
import json
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from ..support import files, json_text
from .data_folder import DataFolder

STATE, OPPONENT = "state.json", "opponent.json"
# The menu offers every save in `playing`. One in `lessons` is offered when its lesson is opened.
PLAYING, LESSONS = "playing", "lessons"
_RANDOM_LENGTH = 16


class TakenOver(Exception):
    """Another table has continued or deleted this saved game."""


class SavedGame:
    """The folder of one saved game. Its name is a search key followed by random digits."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def create(cls, parent: Path, key: str) -> SavedGame:
        saved = cls(parent / _fresh_name(key))
        saved.path.mkdir(parents=True)
        return saved

    @property
    def key(self) -> str:
        """The search key in the folder's name. It is empty for a game that version 0.1.0 saved."""
        return self.path.name[:-_RANDOM_LENGTH]

    @property
    def id(self) -> str:
        """The random part of the name. It reveals no cards, so the browser may know it."""
        return self.path.name[-_RANDOM_LENGTH:]

    def taken_over(self, parent: Path | None = None) -> SavedGame:
        """Take ownership by renaming the folder. Raises OSError if another table did so first."""
        (parent := parent or self.path.parent).mkdir(exist_ok=True)
        return SavedGame(self.path.rename(parent / _fresh_name(self.key)))

    def set_aside(self) -> None:
        """Stop offering a damaged game, but keep its files for anyone who wants to repair them."""
        self.path.rename(self.path.with_suffix(".damaged"))

    def read(self, name: str) -> object:
        return json_text.parse_own(self.path / name)

    def write(self, name: str, text: str, sync: bool = False) -> None:
        try:
            files.write_atomically(self.path / name, text, sync=sync)
        except FileNotFoundError:
            # If the parent is gone too, the whole data folder was cleared, and nobody took it.
            if self.path.parent.exists():
                raise TakenOver from None
            self.path.mkdir(parents=True)
            files.write_atomically(self.path / name, text, sync=sync)

    def move_out(self, text: str, target: Path) -> None:
        """Replace the saved game with `text` at `target`. Only its present owner can do this."""
        self.write(STATE, text, sync=True)
        target.parent.mkdir(exist_ok=True)
        try:
            shutil.move(self.path / STATE, target)
        except FileNotFoundError:
            raise TakenOver from None
        self.delete()

    def delete(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)


def key_for(*parts: object) -> str:
    """A short digest that finds the saves of one deal or one lesson without opening the others."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:12]


def latest_first(folder: DataFolder, parent: str, key: str = "") -> list[SavedGame]:
    """Return the saved games, newest first. A `key` leaves out those with a different key."""
    found = []
    if folder.path:
        with suppress(OSError):
            for entry in os.scandir(f"{folder.path}/{parent}"):
                name = entry.name
                if name.isalnum() and (name.startswith(key) or len(name) <= _RANDOM_LENGTH):
                    with suppress(OSError):  # plain strings, because there may be thousands
                        found.append((os.stat(f"{entry.path}/{STATE}").st_mtime_ns, entry.path))  # noqa: PTH116
    return [SavedGame(Path(path)) for _, path in sorted(found, reverse=True)]


def _fresh_name(key: str) -> str:
    return key + secrets.token_hex(_RANDOM_LENGTH // 2)
