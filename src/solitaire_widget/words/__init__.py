"""Every word that a player sees. `en/` has the English, a JSON file for each topic."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from importlib.resources import files

# A pair holds the singular and the plural, chosen by the value named `count`.
PHRASES: dict[str, str | list[str]] = {
    f"{topic.name.removesuffix('.json')}.{key}": phrase
    for topic in sorted(files(__name__).joinpath("en").iterdir(), key=lambda file: file.name)
    if topic.name.endswith(".json")
    for key, phrase in json.loads(topic.read_text(encoding="utf-8")).items()
}


class Phrase(str):
    """English text that remembers how it was made, so that a table can say it in any language.

    An f-string, `+` or `join` forgets that: use `composed` and `joined`. So does `str`, through
    which it must go on its way to a user's program or a host, as some take no subclass for text.
    """

    __slots__ = ("key", "template", "values")
    key: str  # empty if the template has no words to translate
    template: str
    values: Mapping[str, object]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def _phrase(key: str, template: str, values: Mapping[str, object]) -> Phrase:
    phrase = Phrase(template.format_map(values))
    phrase.key, phrase.template, phrase.values = key, template, values
    return phrase


def say(key: str, /, **values: object) -> str:
    """The phrase `topic.key`, with its blanks filled in."""
    template = PHRASES[key]
    if isinstance(template, list):
        template = template[values["count"] != 1]
    return _phrase(key, template, values)


def composed(template: str, /, **values: object) -> str:
    """Phrases and numbers, with only signs between them."""
    return _phrase("", template, values)


def figure(number: float, form: str = ",") -> str:
    return composed(f"{{number:{form}}}", number=number)


def joined(parts: Iterable[str], by: str = " ") -> str:
    """Those that are not empty."""
    named = {f"p{index}": part for index, part in enumerate(parts) if part}
    return composed("{by}".join(f"{{{name}}}" for name in named), by=by, **named)


def words_of(error: BaseException) -> str:
    """Its text, still as a phrase if it was one."""
    return error.args[0] if error.args and isinstance(error.args[0], Phrase) else str(error)
