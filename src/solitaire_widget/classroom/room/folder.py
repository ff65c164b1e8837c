"""The files of a room.

Each game has a folder, `3-5f2a…`, and the highest number is open. In it, `game.json` has
the cards, and each player's kernel has one record, whose name says how they stand. So one listing
shows all the news, and no machine's clock is ever compared with another's.
"""

from __future__ import annotations

import json
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...core.engine import Engine
from ...game.registry import BY_NAME
from ...records import record
from ...support import files

_GAME_FILE = "game.json"
_GAME_FOLDER = re.compile(r"([0-9]{1,9})-[0-9a-f]{8}")
_UPDATE_FILE = re.compile(
    r"([0-9a-f]{16})_([0-9]{1,9})_([0-9]{1,9})_([a-z_]+)_(-?[0-9]{1,16})\.json"
)
# Anybody who can reach it may add a file, and only its owner may change one.
_SHARED_FOLDER, _SHARED_FILE = 0o1777, 0o644


class ScoreUpdate(NamedTuple):
    """What a file's name says. Of one player's, the greatest is the latest."""

    player: str
    sitting: int  # one more each time that the game is continued in another kernel
    serial: int
    status: str
    score: int

    @classmethod
    def named(cls, file: str) -> ScoreUpdate | None:
        if not (parts := _UPDATE_FILE.fullmatch(file)):
            return None
        return cls(parts[1], int(parts[2]), int(parts[3]), parts[4], int(parts[5]))

    @property
    def file(self) -> str:
        return f"{'_'.join(map(str, self))}.json"


class RoomGame(NamedTuple):
    """A game of a room. Nobody plays `cards` itself."""

    path: Path
    cards: Engine

    @property
    def number(self) -> str:
        return self.path.name.partition("-")[0]

    def is_like(self, game: Engine) -> bool:
        ours, theirs = self.cards.referee, game.referee
        is_same = (ours.opening, ours.carried) == (theirs.opening, theirs.carried)
        return is_same and self.cards.timed == game.timed


def latest_game(room: Path, known: RoomGame | None = None) -> RoomGame | None:
    """Raises OSError, or ValueError if its game cannot be played here."""
    for _, path in _games_in(room):
        if known and path == known.path:
            return known
        try:
            stored = read_record(path / _GAME_FILE)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            continue  # it is still being written, or it is not ours
        return RoomGame(path, record.read(stored, BY_NAME).again(player_name=""))
    return None


def open_game(room: Path, game: Engine) -> None:
    with suppress(FileExistsError):
        room.mkdir(parents=True)
        _share(room, _SHARED_FOLDER)
    with suppress(ValueError):
        if (latest := latest_game(room)) and latest.is_like(game):
            return  # its cell has been run again
    number = max((number for number, _ in _games_in(room)), default=0) + 1
    path = room / f"{number}-{secrets.token_hex(4)}"
    path.mkdir()
    _share(path, _SHARED_FOLDER)
    write(
        path / _GAME_FILE, json.dumps(record.write(game.again(player_name="")) | {"room": number})
    )


def read_record(path: Path) -> record.Record:
    if path.exists() and not path.is_file():  # reading a pipe would wait for ever
        raise ValueError("It is not an ordinary file.")
    try:
        stored = json.loads(files.read_bytes(path))
    except RecursionError:
        stored = None
    if not isinstance(stored, dict) or stored.get("format") != record.FORMAT:
        raise ValueError("It is not a record.")
    return stored


def write(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}")
    draft.write_text(text, encoding="ascii")
    _share(draft, _SHARED_FILE)
    draft.replace(path)


def _games_in(room: Path) -> list[tuple[int, Path]]:
    found = filter(None, map(_GAME_FOLDER.fullmatch, os.listdir(room)))  # noqa: PTH208
    return sorted(((int(name[1]), room / name[0]) for name in found), reverse=True)


def _share(path: Path, mode: int) -> None:
    with suppress(OSError):  # a network drive may have its own rules
        path.chmod(mode)
