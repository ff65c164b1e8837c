"""Finds the records in what people hand in, however they wrapped them."""

import html
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from ..core.dealer import AnyDealer
from ..records import base62, codes, homework
from ..records.record import FORMAT, Record
from ..support import json_text
from ..support.errors import InvalidRecord
from ..support.files import FilePath, text_of
from ..support.progress import with_progress
from .archives import HandedFile, Unreadable, files_in

_TAG = re.compile(r"</?[a-zA-Z][\w:-]*(?:\s[^<>]*)?/?>")
_ESCAPED_BREAK = re.compile(r"\\+[nrt]")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%PDF")


class Paper(NamedTuple):
    """A record, of a game or a lesson, that has yet to be checked."""

    file: str
    modified: float
    record: Record


class LeftOut(NamedTuple):
    file: str
    reason: str


def papers_in(
    caller: str, place: FilePath, dealers: Mapping[str, AnyDealer], progress: bool
) -> Iterator[Paper | LeftOut]:
    """Where a file holds several, as a chat may, the second is named `chat.txt #2`."""
    files = files_in(caller, place)
    for file in with_progress(files, len(files), "file", progress):
        for number, found in enumerate(_contents(file, dealers), 1):
            name = file.name if number == 1 else f"{file.name} #{number}"
            yield (
                LeftOut(name, found)
                if isinstance(found, str)
                else Paper(name, file.modified, found)
            )


def _contents(file: HandedFile, dealers: Mapping[str, AnyDealer]) -> list[Record | str]:
    """Its records, and the reason for each that is not one. There is at least one or the other."""
    try:
        data = file.read()
    except Unreadable as reason:
        return [f"unreadable: {reason}"]
    if data.startswith(_PICTURES):
        return ["a picture or a PDF, which cannot be replayed"]
    text, trouble = text_of(data) if data else "", "no record or code in it"
    try:
        if record := _ours(text):
            return [record]
    except InvalidRecord as error:
        if f'"{FORMAT}' in text or file.name.lower().endswith(".json"):
            trouble = f"damaged: {error}"
    # A page's tags, and the line breaks in a notebook's strings, may fall within a code.
    plain = html.unescape(_TAG.sub(" ", _ESCAPED_BREAK.sub(" ", text)))
    for source in (text, plain):  # a record that was pasted among other words
        with suppress(InvalidRecord):
            if record := _ours(source[source.find("{") : source.rfind("}") + 1]):
                return [record]
    # A code may also stand inside a tag, as a saved form's value does.
    in_tags = [code for code in base62.codes_in(text) if code.data]
    found = dict.fromkeys([*base62.codes_in(plain), *in_tags])
    return [_record_of(code, dealers) for code in found] or [trouble]


def _ours(text: str) -> Record | None:
    record = json_text.parse(text)
    if isinstance(record, dict) and record.get("format") in (FORMAT, homework.FORMAT):
        return record
    return None


def _record_of(code: base62.Code, dealers: Mapping[str, AnyDealer]) -> Record | str:
    try:
        if code.kind == base62.LESSON:
            return homework.record_of(code)
        return codes.record_of(code, dealers)
    except InvalidRecord as error:
        return f"damaged{f', after “{code.after}”' * bool(code.after)}: {error}"
