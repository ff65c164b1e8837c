"""Which set of puzzles a player has reached at each level."""

from collections.abc import Callable
from contextlib import suppress

from .data_folder import DataFolder

_FILE = "puzzles.json"


class Bookmarks:
    """They are also kept in memory, for a table that has no data folder."""

    def __init__(self, folder: Callable[[], DataFolder]) -> None:
        self._folder = folder
        self._here: dict[str, object] = {}

    @property
    def level(self) -> int:
        return self._number("level")

    def set_of(self, game: str, level: int) -> int:
        return self._number(f"{game} {level}")

    def move_to(self, game: str, level: int, seed: int) -> None:
        self._here |= (place := {f"{game} {level}": seed, "level": level})
        with suppress(OSError):  # the autosave tells the player about an unwritable folder
            self._folder().update(_FILE, place)

    def _number(self, name: str) -> int:
        number = (self._here | self._folder().read(_FILE)).get(name)
        return number if type(number) is int and 0 < number < 10**9 else 1
