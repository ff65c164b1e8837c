"""The files of a player's finished games."""

import json
import os
import secrets
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from .data_folder import DataFolder

_GAMES, _ROOM_GAMES = "games", "room-games"
_INDEX, _INDEX_VERSION = "statistics-index.json", 4
_TIME_FORMAT = "%Y%m%dT%H%M%S.%f"


def new_name() -> str:
    """Return a file name that is unique, so that two kernels never clash, and sorts by time."""
    return f"{datetime.now(timezone.utc):{_TIME_FORMAT}}-{secrets.token_hex(4)}.json"


def ended_at(name: str) -> datetime | None:
    """The local time in a file's name. A file that somebody has renamed has none."""
    try:
        ended = datetime.strptime(name.partition("-")[0], _TIME_FORMAT)
        return ended.replace(tzinfo=timezone.utc).astimezone()
    except (ValueError, OverflowError, OSError):
        return None


def path_of(folder: DataFolder, name: str) -> Path:
    return (folder.path or Path()) / _GAMES / name


def replace(folder: DataFolder, name: str, text: str) -> None:
    folder.write(f"{_GAMES}/{name}", text)


def game_files(folder: DataFolder) -> list[os.DirEntry[str]]:
    """Return the files of the finished games, oldest first."""
    return sorted(_json_files(folder, _GAMES), key=lambda file: file.name)


def read_index(folder: DataFolder) -> dict[str, Any]:
    """The stored result of each game, so that it is replayed only once."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        # This file may be larger than `folder.read` allows.
        stored = json.loads((folder.path / _INDEX).read_bytes()) if folder.path else {}
        return dict(stored["files"]) if stored["version"] == _INDEX_VERSION else {}
    return {}


def write_index(folder: DataFolder, index: dict[str, Any]) -> None:
    with suppress(OSError):  # it can always be made again
        folder.write(_INDEX, json.dumps({"version": _INDEX_VERSION, "files": index}))


def await_room_result(folder: DataFolder, name: str, room_game: Path, player: str) -> None:
    """Note that whether this game was won is not known until its room's game is closed."""
    folder.update(f"{_ROOM_GAMES}/{name}", {"path": str(room_game), "player": player})


def awaiting_room_results(folder: DataFolder) -> dict[str, tuple[Path, str]]:
    """For each such game's file name, the folder of the room's game and the player's id there."""
    notes = {
        file.name: folder.read(f"{_ROOM_GAMES}/{file.name}")
        for file in _json_files(folder, _ROOM_GAMES)
    }
    return {
        name: (Path(str(one.get("path"))), str(one.get("player"))) for name, one in notes.items()
    }


def stop_awaiting(folder: DataFolder, name: str) -> None:
    if folder.path:
        (folder.path / _ROOM_GAMES / name).unlink(missing_ok=True)


def _json_files(folder: DataFolder, parent: str) -> list[os.DirEntry[str]]:
    with suppress(OSError):
        entries = os.scandir(folder.path / parent) if folder.path else ()
        return [entry for entry in entries if entry.name.endswith(".json")]
    return []
