"""Arithmetic that gives the same result on every version of Python."""

from collections.abc import Iterable


def add_up(numbers: Iterable[float]) -> float:
    """Use this for floats that decide a move. Python 3.12 changed how `sum` rounds floats."""
    total = 0.0
    for number in numbers:
        total += number
    return total
