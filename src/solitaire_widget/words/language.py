"""Translation with gettext catalogues, in which each phrase's key is its message context."""

from __future__ import annotations

import gettext
import io
import os
import re
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Formatter
from typing import Any, cast

from ..support.errors import quoted
from ..support.extras import require
from ..support.files import MOST_BYTES, FilePath, read_bytes, text_of
from . import PHRASES, Phrase

# Each language's name, written in that language.
NAMES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
# Together, these counts select every plural form of every language.
_COUNTS = (0, 1, 2, 3, 5, 7, 11, 21, 100, 1_000_000)


class Language(Formatter):
    """Translates phrases, and formats numbers, for one language."""

    def __init__(self, catalogue: gettext.NullTranslations, tag: str) -> None:
        self._catalogue, self.tag = catalogue, tag
        thousands, decimal, digits = (
            self.template(f"number.{name}")
            for name in ("thousands", "decimal", "fewest_digits_grouped")
        )
        self._thousands, self._decimal = thousands, decimal
        self._signs = str.maketrans({",": thousands, ".": decimal, "-": "−"})
        self._least_grouped = 10_000 if digits == "5" else 1000

    def template(self, key: str, count: object = 1) -> str:
        english = PHRASES[key]
        if isinstance(english, str):
            return self._catalogue.pgettext(key, english) or english
        found = self._catalogue.npgettext(key, english[0], english[1], cast(int, count))
        return found or english[count != 1]

    def text(self, words: str) -> str:
        """Translate a `Phrase`. Other text, such as a name or a teacher's words, is unchanged."""
        if not isinstance(words, Phrase) or self is ENGLISH:
            return str(words)
        count = words.values.get("count", 1)
        template = self.template(words.key, count) if words.key else words.template
        return self.vformat(template, (), words.values)

    def plain_number(self, text: str) -> str:
        """Rewrite a number from this language's form as `-1500.25`, or raise ValueError.

        A point is a decimal point in any language, unless it looks like a mark for thousands.
        """
        marks = re.escape(self._thousands) + r"\s'’"
        whole = rf"[1-9]\d{{0,2}}(?:[{marks}]\d{{3}})+|\d*"
        point = rf"{re.escape(self._decimal)}|(?<![1-9]\d\d)(?<![1-9]\d)(?<![1-9])\.|\.(?!\d{{3}}$)"
        found = re.fullmatch(rf"\s*([-−–+]?)\s*({whole})(?:(?:{point})(\d*))?", text.rstrip())
        if not found or not (found[2] or found[3]):
            raise ValueError(f"{quoted(text)} is not a number.")
        sign = "-" * (found[1] not in ("", "+"))
        digits = "".join(filter(str.isdecimal, found[2])) or "0"
        decimals = "".join(str(int(digit)) for digit in found[3] or "")
        return f"{sign}{int(digits)}.{decimals}".rstrip(".")

    def read_number(self, text: str) -> int | float:
        """Read a number as this language writes it, or raise ValueError."""
        plain = self.plain_number(text)
        return float(plain) if "." in plain else int(plain)

    def format_field(self, value: Any, format_spec: str) -> str:
        if not isinstance(value, int | float):
            return self.text(value) if isinstance(value, str) else str(value)
        if type(value) in (int, float) and abs(value) < self._least_grouped:
            format_spec = format_spec.replace(",", "")
        return format(value, format_spec).translate(self._signs)


ENGLISH = Language(gettext.NullTranslations(), "en")


def language_for(choice: object) -> Language:
    """Return the language for a language code, or for the path of a .mo or .po file."""
    code = re.fullmatch(r"(\w\w)([-_]\w\w)?", choice.lower()) if isinstance(choice, str) else None
    if code and code[1] in NAMES:
        return _built_in(code[1])
    if isinstance(choice, str | os.PathLike) and Path(choice).suffix.lower() in (".mo", ".po"):
        return _from_file(choice)
    codes = ", ".join(map(repr, NAMES))
    raise ValueError(f"language must be {codes} or a .po or .mo file, not {quoted(choice)}.")


def preferred(tags: str) -> Language:
    """Return the first supported language in a browser's list, such as "de-CH,de,en"."""
    codes = (tag.partition("-")[0].strip().lower() for tag in tags.split(","))
    return _built_in(next((code for code in codes if code in NAMES), "en"))


@cache
def _built_in(code: str) -> Language:
    if code == "en":
        return ENGLISH
    with files(__package__).joinpath(f"{code}.mo").open("rb") as file:
        return Language(gettext.GNUTranslations(file), code)


def _from_file(path: FilePath) -> Language:
    name, data = Path(path).name, read_bytes(path)
    if len(data) > MOST_BYTES:
        raise ValueError(f"{name} is larger than a catalogue may be: {MOST_BYTES:,} bytes.")
    polib = require("polib", "Unlike a .mo, a .po file") if name.lower().endswith(".po") else None
    try:
        if polib:
            entries = polib.pofile(_with_checked_quotes(text_of(data)), encoding="utf-8")
            entries.metadata["Content-Type"] = "text/plain; charset=UTF-8"
            data = entries.to_binary()
        catalogue = gettext.GNUTranslations(io.BytesIO(data))
        tag = re.sub(r"[^A-Za-z0-9]+", "-", catalogue.info().get("language") or Path(path).stem)
        language = Language(catalogue, tag[:35])
        forms = {key: [language.template(key, count) for count in _COUNTS] for key in PHRASES}
    except Exception as error:  # a damaged catalogue fails in many ways
        raise ValueError(f"{name} is not a gettext catalogue that can be read: {error}") from None
    if all(forms[key] == [ENGLISH.template(key, count) for count in _COUNTS] for key in PHRASES):
        raise ValueError(
            f"{name} translates no phrase. Write each in its msgstr, and keep the rest."
        )
    for key, templates in forms.items():
        for template in dict.fromkeys(templates):
            if problem := blank_problem(key, template):
                raise ValueError(f"In {name}, the phrase {key!r} {problem}: {template[:200]!r}.")
    return language


def _with_checked_quotes(text: str) -> str:
    """Check for missing quotes. polib would silently drop the first and last letters instead."""
    text = text.lstrip("\ufeff")
    for number, line in enumerate(text.split("\n"), 1):
        if not re.fullmatch(r'(#.*|(msg\S+\s+)?".*")?', line.strip()):
            raise ValueError(f"line {number} needs its text between two quotes: {line[:80]!r}")
    return f"{text}\n"


def blank_problem(key: str, template: str) -> str | None:
    """Say what is wrong with a translation's placeholders, or return None.

    They must match the English ones, so that a translation cannot read any other value.
    """
    english = PHRASES[key]
    optional = {"{count}"} if isinstance(english, list) else set()
    wanted = [_blanks(one) for one in ([english] if isinstance(english, str) else english)]
    try:
        found = _blanks(template)
    except ValueError:
        return "has a brace that is not part of a blank"
    if unknown := found - set.union(*wanted) - optional:
        return f"has the blank {min(unknown)}, which the English does not"
    if lacking := set.intersection(*wanted) - found - optional:
        return f"lacks the blank {min(lacking)}"
    return None


def _blanks(template: str) -> set[str]:
    return {
        f"{{{name}{f'!{conversion}' * bool(conversion)}{f':{form}' * bool(form)}}}"
        for _, name, form, conversion in Formatter().parse(template)
        if name is not None
    }
