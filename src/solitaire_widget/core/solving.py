"""A solver's result, and its limits on time and memory."""

import time
from dataclasses import dataclass, field
from typing import Literal

from .moves import Move

Verdict = Literal["winnable", "unwinnable", "unknown"]

# The memory cap: at up to about 300 bytes a position, under 400 MB.
MOST_POSITIONS = 1_200_000


@dataclass(frozen=True, repr=False)
class Answer:
    """What `solve` found. `verdict` is "winnable", "unwinnable" or "unknown".

    `moves` is a winning sequence in Klondike, and the round's best-scoring sequence in Universe.
    `winning_moves` clears the cards in either game. A sequence that was not found is empty.
    `reason` names any cards that are missing from a position that was set up by hand.
    """

    verdict: Verdict
    moves: list[Move] = field(default_factory=list)
    winning_moves: list[Move] = field(default_factory=list)
    positions: int = field(default=0, compare=False)
    reason: str = ""

    def __repr__(self) -> str:
        reason = f", reason={self.reason!r}" if self.reason else ""
        return f"Answer(verdict={self.verdict!r}, moves={self.moves!r}{reason})"


class Spent(Exception):
    """The search has run out of time or memory."""


class Budget:
    """The limits of a search: a deadline, and the most positions that it may store."""

    def __init__(self, seconds: float = float("inf"), most: int | None = None) -> None:
        self._deadline = time.monotonic() + seconds
        self._most = most or MOST_POSITIONS

    def check(self, positions: int) -> None:
        """Raise `Spent` if a limit is reached. Searches call this every few dozen positions."""
        if positions > self._most or time.monotonic() >= self._deadline:
            raise Spent

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()
