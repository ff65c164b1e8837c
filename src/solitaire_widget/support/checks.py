"""Checks on the values that users pass in. Each error names the argument."""

import re
from collections.abc import Callable, Sequence
from numbers import Integral, Real
from typing import TypeVar

from .errors import OutOfRange, quoted

T = TypeVar("T")

LONGEST_SECONDS = 86_400
MOST_POINTS = 1_000_000
LONGEST_NAME = 100
LONGEST_SENTENCE = 2000


def whole_number(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool) and low <= int(value) <= high:
        return int(value)
    message = f"{name} must be a whole number from {low} to {high:,}, not {quoted(value)}."
    raise OutOfRange(message).about(name, "whole", low, high)


def points(name: str, value: object) -> int:
    # Compiled play-outs rely on this limit: a product of points and milliseconds fits in 53 bits.
    return whole_number(name, value, 0, MOST_POINTS)


def duration(name: str, value: object, low: float = 0.001, high: float = LONGEST_SECONDS) -> float:
    if isinstance(value, Real) and not isinstance(value, bool) and value <= high:
        seconds = float(value) if not value < 0 else -1.0
        if seconds >= low:
            return int(seconds) if seconds.is_integer() else seconds
    message = f"{name} must be a number of seconds from {low} to {high:,}, not {quoted(value)}."
    raise OutOfRange(message).about(name, "seconds", low, high)


def flag(name: str, value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise ValueError(f"{name} must be True or False, not {quoted(value)}.")


def one_of(name: str, value: object, choices: Sequence[T]) -> T:
    for choice in choices:
        if not isinstance(value, bool) and isinstance(value, str | Integral) and value == choice:
            return choice
    raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, not {quoted(value)}.")


def row(name: str, value: object, length: int, check: Callable[[str, object], T]) -> tuple[T, ...]:
    if isinstance(value, str) or not isinstance(value, Sequence) or len(value) != length:
        message = f"{name} must be a list of {length} values, not {quoted(value)}."
        raise OutOfRange(message).about(name, "row", length, length)
    return tuple(check(f"{name}[{index}]", item) for index, item in enumerate(value))


def person(name: str, value: object) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_NAME:
        raise ValueError(
            f"{name} must be text of at most {LONGEST_NAME} characters, not {quoted(value)}."
        )
    if any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in value):
        raise ValueError(f"{name} must be one line of printable text, not {quoted(value)}.")
    return value


def folder_id(value: object) -> str | None:
    """Return a data folder's id, or None if it is damaged. Work with no id can still be marked."""
    return value if isinstance(value, str) and re.fullmatch("[0-9a-f]{12}", value) else None


def sentence(name: str, value: object, longest: int = LONGEST_SENTENCE) -> str:
    """Check text that a player will read, and collapse each run of whitespace to a space."""
    if not isinstance(value, str) or len(value) > longest:
        raise ValueError(
            f"{name} must be text of at most {longest:,} characters, not {quoted(value)}."
        )
    text = " ".join(value.encode(errors="replace").decode().split())
    return value if text == value else text  # return the original, so a Phrase stays translatable


def rules_of(kind: type[T], value: object) -> T:
    if isinstance(value, kind):
        return value
    raise ValueError(f"rules must be a {kind.__name__}, not {quoted(value)}.")


def fields(record: object, names: list[str], within: str) -> list[object]:
    """Return the values of the named fields. A missing or unknown field is an error."""
    for name in names:
        if not isinstance(record, dict) or name not in record:
            raise ValueError(f'"{within}" has no "{name}" field.')
    assert isinstance(record, dict)
    if unknown := [name for name in record if name not in names]:
        raise ValueError(f'"{within}" has an unknown field, {quoted(unknown[0])}.')
    return [record[name] for name in names]
