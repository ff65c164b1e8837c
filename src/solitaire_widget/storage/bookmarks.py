"""How far a person has come in the puzzles, so that those open where they were left."""

import json
from collections.abc import Callable

from . import data_folder

_FILE = "puzzles.json"


class Bookmarks:
    def __init__(self, is_stored: Callable[[], object]) -> None:
        self._is_stored = is_stored
        self._here: dict[str, object] = {}

    @property
    def level(self) -> int:
        return self._number("level")

    def set_of(self, game: str, level: int) -> int:
        return self._number(f"{game} {level}")

    def move_to(self, game: str, level: int, seed: int) -> None:
        self._here |= (place := {f"{game} {level}": seed, "level": level})
        if self._is_stored():
            data_folder.keep(_FILE, json.dumps(data_folder.read(_FILE) | place))

    def _number(self, name: str) -> int:
        number = (self._here | (data_folder.read(_FILE) if self._is_stored() else {})).get(name)
        return number if type(number) is int and 0 < number < 10**9 else 1
