"""Finds the records and codes in a file, whatever text or document surrounds them."""

import ast
import html
import re
from collections.abc import Iterator
from contextlib import suppress

from ..game.registry import BY_NAME
from ..records import base62, codes, homework
from ..records.record import FORMAT, Record
from ..support import json_text
from ..support.errors import InvalidRecord
from ..support.files import text_of
from ..support.notebooks import read_notebook, shown_text
from .archives import HandedFile, Unreadable

NOTHING_FOUND = "This file contains no saved game, lesson work or code."

_TAG = re.compile(r"</?[a-zA-Z][\w:-]*(?:\s[^<>]*)?/?>")
_ESCAPED_BREAK = re.compile(r"\\+[nrt]")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%PDF")
_RECORD_START = re.compile(rf'\{{\s*"format"\s*:\s*"{FORMAT}')
_BRACE_OR_STRING = re.compile(r'[{}]|"(?:[^"\\\n]|\\.)*"')
# How a notebook shows the value of `game.to_json()`.
_QUOTED_RECORD = re.compile(r"""'\{\\n "format"(?:[^'\\\n]|\\.)*'""")
_QUOTED_REPLY = re.compile(r"(?m)^(?:> ?)+")


def records_in(file: HandedFile) -> list[Record | str]:
    """The file's records, and a reason for each that is damaged. The list is never empty."""
    try:
        data = file.read()
    except Unreadable as reason:
        return [f"The file cannot be read: {reason}."]
    if data.startswith(_PICTURES):
        return ["This is a picture or a PDF, which cannot be replayed."]
    text, problem = text_of(data) if data else "", NOTHING_FOUND
    if '"cells"' in text:
        with suppress(ValueError):
            text = shown_text(read_notebook(text.lstrip("\ufeff")))
    try:
        if record := _as_record(text):
            return [record]
    except InvalidRecord as error:
        if f'"{FORMAT}' in text or file.name.lower().endswith(".json"):
            problem = f"The file is damaged. {error}"
    # A page's tags, and the line breaks in a notebook's strings, may fall within a code.
    plain = html.unescape(_TAG.sub(" ", _ESCAPED_BREAK.sub(" ", text)))
    records = [*_pasted_records(text)] or [*_pasted_records(_QUOTED_REPLY.sub("", plain))]
    # A code may also stand inside a tag, as a saved form's value does.
    in_tags = [code for code in base62.codes_in(text) if code.data]
    found = dict.fromkeys([*base62.codes_in(plain), *in_tags])
    return [*{repr(one): one for one in records}.values(), *map(_decoded, found)] or [problem]


def _pasted_records(text: str) -> Iterator[Record]:
    starts = [found.start() for found in _RECORD_START.finditer(text)]
    ends = [*starts[1:], len(text)] if starts else []
    pieces = [_first_object(text[start:end]) for start, end in zip(starts, ends, strict=True)]
    for literal in _QUOTED_RECORD.findall(text):
        with suppress(SyntaxError, ValueError):
            pieces.append(ast.literal_eval(literal))
    # A program may have sorted the fields, so that "format" is no longer the first.
    for piece in pieces or [text[text.find("{") : text.rfind("}") + 1]]:
        with suppress(InvalidRecord):
            if record := _as_record(piece):
                yield record


def _first_object(text: str) -> str:
    depth = 0
    for token in _BRACE_OR_STRING.finditer(text):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if not depth:
            return text[: token.end()]
    return text


def _as_record(text: str) -> Record | None:
    record = json_text.parse(text)
    if isinstance(record, dict) and record.get("format") in (FORMAT, homework.FORMAT):
        return record
    return None


def _decoded(code: base62.Code) -> Record | str:
    try:
        if code.kind == base62.LESSON:
            return homework.record_of(code)
        return codes.record_of(code, BY_NAME)
    except InvalidRecord as error:
        which = f"The code after “{code.after}”" if code.after else "The code"
        return (
            f"{which} cannot be read. {error}" if code.data else f"{which} is cut off or mistyped."
        )
