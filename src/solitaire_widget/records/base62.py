"""Encodes bytes as a code of letters and digits, and finds such codes in other text.

A code consists of "SW", a letter for its kind (none for a game), a version digit, and then its
bytes and their CRC-32 in base 62. Chat programs do not treat any of that as markup.
"""

import re
import string
import zlib
from collections.abc import Iterator
from typing import NamedTuple

GAME, LESSON = "", "L"
LONGEST = {GAME: 2000, LESSON: 10_000}
_MOST_FALSE_STARTS = 100
_DIGITS = string.digits + string.ascii_letters
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_START = re.compile(r"SW(L?)([1-9])(?=[0-9A-Za-z]{8})")
_RUN = re.compile(r"[0-9A-Za-z]+")


class Code(NamedTuple):
    """A code that was found in some text, with its decoded bytes."""

    kind: str
    version: int
    data: bytes | None  # None if it fails its checksum
    after: str = ""  # for a damaged code, the text before it on its line


def written(kind: str, version: int, data: bytes) -> str | None:
    """Encode `data` as a code. Return None if the code would be too long."""
    number = int.from_bytes(data + zlib.crc32(data).to_bytes(4, "big"), "big")
    prefix, digits = f"SW{kind}{version}", ""
    while number:
        if len(prefix) + len(digits) >= LONGEST[kind]:
            return None
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return prefix + digits


def codes_in(text: str) -> Iterator[Code]:
    """Yield the codes in `text`.

    A code may be split by spaces, line breaks and punctuation, so its checksum is used to find
    where it ends.
    """
    at = false_starts = 0
    while false_starts < _MOST_FALSE_STARTS and (start := _START.search(text, at)):
        data, at = _read(text, start.end(), LONGEST[start[1]])
        false_starts += data is None
        # Ignore an invalid match inside a word, such as a picture's base64: it is a coincidence.
        if data or not text[start.start() - 1 : start.start()].isalnum():
            lead = "" if data else text[max(0, start.start() - 40) : start.start()]
            yield Code(start[1], int(start[2]), data, lead.rpartition("\n")[2].strip())


def _read(text: str, start: int, longest: int) -> tuple[bytes | None, int]:
    number = length = 0
    for run in _RUN.finditer(text, start, start + 10 * longest):
        if (length := length + len(run[0])) > longest:
            break
        for letter in run[0]:
            number = number * len(_DIGITS) + _VALUES[letter]
        data = number.to_bytes((number.bit_length() + 7) // 8, "big")
        if len(data) > 4 and zlib.crc32(data[:-4]).to_bytes(4, "big") == data[-4:]:
            return data[:-4], run.end()
    return None, start
