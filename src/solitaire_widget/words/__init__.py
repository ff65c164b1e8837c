"""Every word that a player sees: a folder for each language, a JSON file for each topic."""

import json
from collections.abc import Iterable
from importlib.resources import files

# A pair holds the singular and the plural, chosen by the value named `count`.
PHRASES: dict[str, str | list[str]] = {
    f"{topic.name.removesuffix('.json')}.{key}": phrase
    for topic in sorted(files(__name__).joinpath("en").iterdir(), key=lambda file: file.name)
    if topic.name.endswith(".json")
    for key, phrase in json.loads(topic.read_text(encoding="utf-8")).items()
}


def say(key: str, /, **values: object) -> str:
    """The phrase `topic.key`, with its blanks filled in."""
    phrase = PHRASES[key]
    if isinstance(phrase, list):
        phrase = phrase[values["count"] != 1]
    return phrase.format_map(values)


def joined(parts: Iterable[str], by: str = " ") -> str:
    return by.join(filter(None, parts))
