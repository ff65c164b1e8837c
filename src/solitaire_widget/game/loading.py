"""Games from records and from challenge codes."""

from ..records import record
from ..support import files
from .registry import GAMES, AnyGame


def from_json(text: str | bytes) -> AnyGame:
    """The game in a record, checked by replaying it. An unfinished one opens paused."""
    game: AnyGame = record.read(files.parse(text), GAMES)
    return game


def load(path: files.FilePath) -> AnyGame:
    """The game in a record file. A bad one raises `InvalidRecord`."""
    return from_json(files.read_bytes(path))
