"""The choices that Klondike's published rules leave open."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import Literal

from ..support import checks

COLUMNS = 7
TURN_UP_POINTS = 3
STOCK_POINTS = 2
SOLVED_POINTS = 25
CHOICES: dict[str, tuple[object, ...]] = {"draw": (1, 3), "empty_column": ("any", "king")}


@dataclass(frozen=True)
class KlondikeRules:
    draw: int = 3
    partial_runs: bool = False
    empty_column: Literal["any", "king"] = "any"
    take_back: bool = False
    seconds: float = 300
    bonus_start: int = 20
    multipliers: tuple[int, ...] = (0, 1, 2, 3, 4, 5, 6)

    def __post_init__(self) -> None:
        factor = partial(checks.whole_number, low=0, high=1_000_000)
        vars(self).update(
            draw=checks.one_of("draw", self.draw, CHOICES["draw"]),
            partial_runs=checks.flag("partial_runs", self.partial_runs),
            empty_column=checks.one_of("empty_column", self.empty_column, CHOICES["empty_column"]),
            take_back=checks.flag("take_back", self.take_back),
            seconds=checks.duration("seconds", self.seconds),
            bonus_start=factor("bonus_start", self.bonus_start),
            multipliers=checks.row("multipliers", self.multipliers, COLUMNS, factor),
        )

    @classmethod
    def classic(cls, draw: int = 3) -> KlondikeRules:
        """The game most people know: kings only, partial runs, take-back."""
        return cls(draw=draw, partial_runs=True, empty_column="king", take_back=True)


def limit_ms(rules: KlondikeRules) -> int:
    return round(rules.seconds * 1000)


def bonus_factor(rules: KlondikeRules, ms_left: int) -> int:
    return -(-rules.bonus_start * ms_left // limit_ms(rules))


def bonus_falls_at(rules: KlondikeRules, factor: int) -> int:
    """The time left at which the Bonus Factor stops being `factor`."""
    return (factor - 1) * limit_ms(rules) // rules.bonus_start
