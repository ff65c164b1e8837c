"""Estimates what a choice is worth, by playing on with the unseen cards dealt at random."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from ..words import say
from .awards import total
from .moves import Move
from .observation import Observation
from .position import P

# A plan is a sequence of moves, such as the draws that reach a card and then that card's move. The
# empty plan means pressing Done.
MoveSequence = tuple[Move, ...]
DONE: MoveSequence = ()


class Sampler(ABC, Generic[P]):
    """Evaluates plans in one position, using only what the player can see.

    Samples come in numbered batches. Every plan is played on the same samples, so that luck cancels
    out when two are compared.
    """

    effort = 1  # how many times as many batches it can afford as the slowest sampler

    def __init__(self, observation: Observation[P], pace_ms: int) -> None:
        self.observation, self.pace_ms = observation, pace_ms

    def plans(self) -> list[MoveSequence]:
        """The sensible ways to play on. Done is not among them."""
        return [(move,) for move in self.observation.masked.legal_moves()]

    @abstractmethod
    def points(self, plan: MoveSequence, batch: int, noise: float = 0) -> Sequence[float]:
        """For each sample in a batch, the points still to come in this round.

        The play-out makes the moves of `plan`, if any, and then chooses its own. With `noise`, from
        0 to 1, it chooses less well, and in a different way in each sample.
        """

    def later_rounds(self) -> Sequence[float]:
        """Samples of the points that all the rounds after this one will earn."""
        return [0]

    def points_for_done(self) -> int:
        return total(self.observation.masked.closing_awards(self.observation.ms_left))

    def reason(self, plan: MoveSequence) -> str:
        """A sentence that says what `plan` does, and is true whatever the unseen cards are."""
        if not plan:
            return say("advice.done")
        points = self.observation.points_for(plan[0])
        if not points:
            return say("advice.no_points")
        return say("advice.costs" if points < 0 else "advice.earns", count=abs(points))
