"""All the text that a player sees. `en/` has the English, in one JSON file for each topic."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from datetime import datetime
from importlib.resources import files

# A pair holds the singular and the plural, chosen by the value named `count`.
PHRASES: dict[str, str | list[str]] = {
    f"{topic.name.removesuffix('.json')}.{key}": phrase
    for topic in sorted(files(__name__).joinpath("en").iterdir(), key=lambda file: file.name)
    if topic.name.endswith(".json")
    for key, phrase in json.loads(topic.read_text(encoding="utf-8")).items()
}


class Phrase(str):
    """English text that keeps its template and values, so that it can be translated later.

    An f-string, `+` or `join` loses the template, so use `composed` and `joined` instead. Convert a
    phrase with `str` before passing it to a user's program or a notebook host, because some of them
    do not accept a subclass of `str`.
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
    """Return the phrase `topic.key`, with its placeholders filled in."""
    template = PHRASES[key]
    if isinstance(template, list):
        template = template[values["count"] != 1]
    return _phrase(key, template, values)


def composed(template: str, /, **values: object) -> str:
    """Combine phrases and numbers, using a template that has punctuation but no words."""
    return _phrase("", template, values)


def figure(number: float, form: str = ",") -> str:
    return composed(f"{{number:{form}}}", number=number)


def date_and_time(when: datetime) -> str:
    month = say(f"number.month.{when.month}")
    return say("number.date", day=when.day, month=month, year=when.year, time=f"{when:%H:%M}")


def joined(parts: Iterable[str], by: str = " ") -> str:
    """Join the parts that are not empty, keeping them translatable."""
    named = {f"p{index}": part for index, part in enumerate(parts) if part}
    return composed("{by}".join(f"{{{name}}}" for name in named), by=by, **named)


def words_of(error: BaseException) -> str:
    """Return the error's message, as a `Phrase` if it was raised with one."""
    return error.args[0] if error.args and isinstance(error.args[0], Phrase) else str(error)


def shortened(name: str, most: int) -> str:
    """Return `name`, or its beginning and an ellipsis if it has more than `most` characters."""
    return name if len(name) <= most else f"{name[: most - 1].rstrip()}…"
