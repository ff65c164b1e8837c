"""Where unfinished games are kept: a folder for each, which has one owner at a time.

To take a game over is to rename its folder. That is atomic, so only one kernel can succeed, and the
earlier owner's next write finds no folder.
"""

from __future__ import annotations

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..support import files, json_text
from . import data_folder

STATE = "state.json"
# Homework has a shelf of its own, so that unfinished games never push it out.
PLAYING, LESSONS = "playing", "lessons"
_MOST_KEPT = {PLAYING: 50, LESSONS: 500}


class Taken(Exception):
    """Another table has the game now."""


class Slot:
    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def new(cls, data_folder: Path, shelf: str) -> Slot:
        for old in [*latest_first(shelf)][_MOST_KEPT[shelf] :]:
            old.remove()
        slot = cls(data_folder / shelf / secrets.token_hex(8))
        slot.path.mkdir(parents=True)
        return slot

    def taken_over(self) -> Slot:
        return Slot(self.path.rename(self.path.with_name(secrets.token_hex(8))))

    def set_aside(self) -> None:
        """It is offered no more, but its files stay for whoever wants to mend them."""
        self.path.rename(self.path.with_suffix(".damaged"))

    def require_ours(self) -> None:
        # With the whole folder gone, it was cleared out and not taken.
        if not self.path.exists() and self.path.parent.exists():
            raise Taken

    def read(self, name: str) -> object:
        return json_text.parse(files.read_bytes(self.path / name))

    def write(self, name: str, text: str, sync: bool = False) -> None:
        """This runs after every move, perhaps on a slow drive, so it asks the drive little."""
        draft = self.path / "draft"  # a slot has one writer
        try:
            with draft.open("wb") as file:
                file.write(text.encode())
                if sync:
                    file.flush()
                    os.fsync(file.fileno())
            draft.replace(self.path / name)
        except FileNotFoundError:
            self.require_ours()
            self.path.mkdir(parents=True)
            self.write(name, text, sync)

    def move_out(self, text: str, target: Path) -> None:
        """End with `text` at `target`. Of all the owners that it has had, only one can."""
        self.write(STATE, text, sync=True)
        target.parent.mkdir(exist_ok=True)
        try:
            shutil.move(self.path / STATE, target)
        except FileNotFoundError:
            raise Taken from None
        self.remove()

    def remove(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)


def latest_first(*shelves: str) -> Iterator[Slot]:
    folder, found = data_folder.folder(), []
    for shelf in shelves:
        with suppress(OSError):
            for entry in os.scandir(folder / shelf) if folder else ():
                with suppress(OSError):
                    if entry.name.isalnum():
                        found.append((Path(entry, STATE).stat().st_mtime_ns, Path(entry)))
    return (Slot(path) for _, path in sorted(found, reverse=True))
