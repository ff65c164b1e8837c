"""Means and proportions, with 95% confidence intervals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

_Z = NormalDist().inv_cdf(0.975)
# Student's t for small degrees of freedom, where the series in `_student` is inaccurate.
_FEW = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706, 6: 2.4469}


class Estimate(float):
    """A number that also has a 95% confidence interval, from `low` to `high`.

    The true value, over all deals, very likely lies between those. In arithmetic it acts as a plain
    float.
    """

    low: float
    high: float

    def __new__(cls, value: float, low: float = -math.inf, high: float = math.inf) -> Estimate:
        estimate = super().__new__(cls, value)
        estimate.low, estimate.high = low, high
        return estimate

    def __format__(self, form: str) -> str:
        value, low, high = (format(x, form or ",.6g") for x in (float(self), self.low, self.high))
        return f"{value} ({low} to {high})"

    def __repr__(self) -> str:
        return format(self)


def mean_of(values: Sequence[float]) -> Estimate:
    """Return the mean with Student's t interval, which is infinite for a single value."""
    count, middle = len(values), fmean(values)
    half = _student(count - 1) * stdev(values) / math.sqrt(count) if count > 1 else math.inf
    return Estimate(middle, middle - half, middle + half)


def share_of(count: int, total: int) -> Estimate:
    """Return a proportion with Wilson's interval, which stays accurate near 0 and 1."""
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    half = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    low, high = centre - half if count else 0.0, centre + half if count < total else 1.0
    return Estimate(count / total, low, high)


def _student(freedom: int) -> float:
    """Approximate Student's t by Fisher's series in 1 / freedom, to avoid depending on SciPy."""
    z = _Z
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return _FEW.get(freedom) or sum(term / freedom**power for power, term in enumerate(terms))
