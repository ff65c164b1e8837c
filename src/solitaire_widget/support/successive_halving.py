"""Choosing among options by sampling, with most of the samples spent on the close contenders."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from .floats import add_up
from .jobs import Steps

T = TypeVar("T")


def best_of(
    options: Sequence[T], sample: Callable[[T, range], Steps[list[float]]], batches: int
) -> Steps[tuple[T, float]]:
    """Return the best option (the first, in a tie) and its mean value, by successive halving.

    `sample(option, numbers)` gives an option's values in those batches of samples. The effort is
    limited by a number of batches and not by time, so the choice is the same on any machine.
    """
    totals = dict.fromkeys(range(len(options)), 0.0)
    rounds, tried, count = math.ceil(math.log2(len(options))), 0, 0
    for _ in range(rounds or 1):
        share = max(1, batches // (rounds * len(totals))) if rounds else 1
        for index in totals:
            values = yield from sample(options[index], range(tried, tried + share))
            totals[index] += add_up(values)
        tried, count = tried + share, count + len(values)
        ranked = sorted(totals, key=lambda index: (-totals[index], index))
        totals = {index: totals[index] for index in ranked[: (len(ranked) + 1) // 2]}
    ((index, total),) = totals.items()
    return options[index], total / count
