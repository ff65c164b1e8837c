"""Reading JSON as people really save it, and writing a file all at once or not at all."""

import json
import os
import secrets
import shutil
from pathlib import Path

from ..records.record import MOST_EVENTS
from .errors import InvalidRecord, quoted

MOST_BYTES = 16_000_000
MOST_NESTING = 8

FilePath = str | os.PathLike[str]


def read_bytes(path: FilePath) -> bytes:
    """The file, or enough of it to show that it is too large."""
    with Path(path).expanduser().open("rb") as file:
        small = file.read(65_536)
        return small + file.read(MOST_BYTES) if len(small) == 65_536 else small


def parse(data: object) -> object:
    if not isinstance(data, str | bytes | bytearray):
        raise InvalidRecord(f"A record is JSON text, not {quoted(data)}.")
    if len(data) > MOST_BYTES:
        raise InvalidRecord(f"This is larger than a record may be: {MOST_BYTES:,} bytes.")
    text = (data if isinstance(data, str) else _decoded(data)).strip("\ufeff\0\x1a\xa0 \t\r\n")
    if not text:
        raise InvalidRecord("The record is empty.")
    if text[0] not in "{[":
        raise InvalidRecord(f"This is not a solitaire record: it starts with {quoted(text[:20])}.")
    too_deep = InvalidRecord(f"This is nested more than {MOST_NESTING} levels deep; no record is.")
    if not text[: MOST_NESTING + 1].strip("[") and len(text) > MOST_NESTING:
        raise too_deep
    if text.count("[") + text.count("{") > 2 * MOST_EVENTS:
        raise InvalidRecord(f"This holds more than the {MOST_EVENTS:,} events that a record may.")
    try:
        value = _loads(text)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        is_cut = error.pos >= len(text) or text.count("{") > text.count("}")
        cause = "is cut off" if is_cut else "is not valid JSON"
        raise InvalidRecord(f"The record {cause}: {error}.") from None
    except ValueError:
        raise InvalidRecord("The record holds a number that is far too long.") from None
    # Events are many, and their shape is checked as they are replayed.
    others = value | {"events": None} if isinstance(value, dict) else value
    if _is_deeper(others, MOST_NESTING):
        raise too_deep
    return value


def _decoded(data: bytes | bytearray) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # Windows editors save "ANSI". Anything else is damage, which parsing will name.
        return data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")


def _loads(text: str) -> object:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError:
        return _DECODER.decode(text.replace("\xa0", " "))  # mail indents with no-break spaces


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


_DECODER = json.JSONDecoder(parse_float=_number, strict=False)


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(item, levels - 1) for item in items)


def write_atomically(path: FilePath, text: str, sync: bool = True) -> None:
    """With `sync`, it waits for the disk, so that the file outlasts a power cut too."""
    target = Path(path).expanduser().resolve()
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(text.encode())
            if sync:
                file.flush()
                os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise type(error)(error.errno, error.strerror or str(error), str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
