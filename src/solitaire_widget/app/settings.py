"""The player's settings, and the values that each may have."""

from collections.abc import Mapping
from typing import Any

from ..words.language import NAMES, Language, language_for

FILE = "settings.json"

# The first value of each setting is its default.
OPTIONS: dict[str, tuple[object, ...]] = {
    "language": ("auto", *NAMES),
    "theme": ("auto", "light", "dark"),
    "card_back": ("auto", "blue", "red", "night"),
    "four_colour": (False, True),
    "size": ("medium", "small", "large"),
    "left_handed": (False, True),
    "sound": (False, True),
    "click": ("play", "pick_up"),
    "auto_home": (False, True),
    "keep_statistics": (True, False),
}


class Settings:
    """The stored settings, overridden by those that were given for this table."""

    def __init__(self, given: Mapping[str, object]) -> None:
        self._stored: dict[str, object] = {}
        self._given: dict[str, object] = {}
        self._language_of_file: Language | None = None
        self.language_file: object = None  # the latest one, which the settings go on offering
        for name, value in given.items():
            self[name] = value

    def load(self, stored: Mapping[str, object]) -> None:
        """A damaged value is ignored, and does not affect the others."""
        self._stored = {
            name: options[options.index(stored[name])]
            for name, options in OPTIONS.items()
            if stored.get(name) in options
        }

    def __getitem__(self, name: str) -> Any:
        return self._given.get(name, self._stored.get(name, OPTIONS[name][0]))

    def __setitem__(self, name: str, value: object) -> None:
        if name == "language" and value not in OPTIONS[name]:
            self._language_of_file, self.language_file = language_for(value), value
        self._given[name] = value

    @property
    def language(self) -> Language | None:
        """None means that the browser's language is used."""
        if (choice := self["language"]) == "auto":
            return None
        return language_for(choice) if choice in NAMES else self._language_of_file
