"""The player's settings, and the file that remembers them."""

import json
from typing import Any

import traitlets

from ..storage import data_folder
from ..support import checks
from ..words.language import NAMES, Language, language_for

_FILE = "settings.json"

# Each setting's values, with its default first.
OPTIONS: dict[str, tuple[object, ...]] = {
    "language": ("auto", *NAMES),
    "theme": ("auto", "light", "dark"),
    "card_back": ("auto", "blue", "red", "night"),
    "four_colour": (False, True),
    "size": ("medium", "small", "large"),
    "sound": (False, True),
    "click": ("play", "pick_up"),
    "auto_home": (False, True),
    "keep_statistics": (True, False),
}


def remembered() -> dict[str, object]:
    """The stored settings that make sense. A damaged file costs only its own values."""
    stored = data_folder.read(_FILE)
    return {name: value for name, value in stored.items() if value in OPTIONS.get(name, ())}


def remembered_name() -> str:
    try:
        return checks.person("player_name", data_folder.read(_FILE).get("player_name"))
    except ValueError:
        return ""


def remember(name: str, value: object) -> None:
    data_folder.keep(_FILE, json.dumps(data_folder.read(_FILE) | {name: value}, indent=1))


class Settings(traitlets.HasTraits):
    theme = traitlets.Enum(OPTIONS["theme"], OPTIONS["theme"][0])
    card_back = traitlets.Enum(OPTIONS["card_back"], OPTIONS["card_back"][0])
    four_colour = traitlets.Bool(False)
    size = traitlets.Enum(OPTIONS["size"], OPTIONS["size"][0])
    sound = traitlets.Bool(False)
    click = traitlets.Enum(OPTIONS["click"], OPTIONS["click"][0])
    auto_home = traitlets.Bool(False)
    keep_statistics = traitlets.Bool(True)
    language = traitlets.Any("auto")

    chosen_language: Language | None = None  # None follows the browser
    own_language: object = None  # the latest file, which the settings go on offering

    @traitlets.validate("language")
    def _read_language(self, proposal: Any) -> object:
        choice = proposal.value
        self.chosen_language = None if choice == "auto" else language_for(choice)
        if choice not in OPTIONS["language"]:
            self.own_language = choice
        return choice
