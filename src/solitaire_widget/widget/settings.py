"""The player's settings, and the file that remembers them."""

import json
from typing import Any

import traitlets

from .. import home
from ..core import files

_FILE = "settings.json"

# Each setting's values, with its default first.
OPTIONS: dict[str, tuple[Any, ...]] = {
    "theme": ("auto", "light", "dark"),
    "card_back": ("auto", "blue", "red", "night"),
    "four_colour": (False, True),
    "size": ("medium", "small", "large"),
    "sound": (False, True),
    "click": ("play", "pick_up"),
    "keep_statistics": (True, False),
}


def _stored() -> dict[str, Any]:
    folder = home.folder()
    try:
        stored = files.parse(files.read_bytes(folder / _FILE)) if folder else None
    except (OSError, ValueError):
        return {}
    return stored if isinstance(stored, dict) else {}


def remembered() -> dict[str, Any]:
    """The stored settings that make sense. A damaged file costs only its own values."""
    return {name: value for name, value in _stored().items() if value in OPTIONS.get(name, ())}


def remember(name: str, value: object) -> None:
    home.keep(_FILE, json.dumps(_stored() | {name: value}, indent=1))


class Settings(traitlets.HasTraits):
    theme = traitlets.Enum(OPTIONS["theme"], OPTIONS["theme"][0])
    card_back = traitlets.Enum(OPTIONS["card_back"], OPTIONS["card_back"][0])
    four_colour = traitlets.Bool(OPTIONS["four_colour"][0])
    size = traitlets.Enum(OPTIONS["size"], OPTIONS["size"][0])
    sound = traitlets.Bool(OPTIONS["sound"][0])
    click = traitlets.Enum(OPTIONS["click"], OPTIONS["click"][0])
    keep_statistics = traitlets.Bool(OPTIONS["keep_statistics"][0])
