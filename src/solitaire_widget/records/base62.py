"""Bytes as a code of letters and digits, and finding such codes in whatever text surrounds them.

A code is SW, a letter for its kind if it is not a game, a version, and in base 62 its bytes and
their CRC-32. No chat program takes that for markup.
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
    kind: str
    version: int
    data: bytes | None  # None if it fails its checksum
    after: str = ""  # if it does: the words before it on its line


def written(kind: str, version: int, data: bytes) -> str | None:
    """None if it would be too long."""
    number = int.from_bytes(data + zlib.crc32(data).to_bytes(4, "big"), "big")
    prefix, digits = f"SW{kind}{version}", ""
    while number:
        if len(prefix) + len(digits) >= LONGEST[kind]:
            return None
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return prefix + digits


def codes_in(text: str) -> Iterator[Code]:
    """A code may be broken by spaces, lines and punctuation. Its checksum says where it ends."""
    at = false_starts = 0
    while false_starts < _MOST_FALSE_STARTS and (start := _START.search(text, at)):
        data, at = _read(text, start.end(), LONGEST[start[1]])
        false_starts += data is None
        # In the middle of a word, such as a picture's base64, those letters are mere chance.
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
