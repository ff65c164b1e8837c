"""Estimates what a choice is worth, by playing on with the unseen cards dealt at random."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Generic

from ..support.jobs import Steps, one_step
from ..words import say
from .awards import total
from .lines import Line, MoveSequence, contrast, contrast_in_points
from .observation import Observation
from .position import P

# One fixed policy can be lucky or unlucky in a position, whatever the unseen cards are. A little
# noise averages that out. Much more noise gives the play of an ordinary player.
GOOD_PLAY, ORDINARY_PLAY = 0.2, 0.75


class Sampler(ABC, Generic[P]):
    """Evaluates plans in one position, using only what the player can see.

    Samples come in numbered batches. Every plan is played on the same samples, so that luck cancels
    out when two are compared.
    """

    effort = 1  # how many times as many batches it can afford as the slowest sampler
    batch_size = 2  # samples
    has_a_stock = True  # whether a player can go on drawing, past a move that is still there

    def __init__(self, observation: Observation[P], pace_ms: int) -> None:
        self.observation, self.pace_ms = observation, pace_ms

    def plans(self) -> list[MoveSequence]:
        """The sensible ways to play on. Done is not among them."""
        return [(move,) for move in self.observation.masked.legal_moves()]

    def useful_plans(self) -> Steps[list[MoveSequence]]:
        """The plans that may come first in advice. Always following one of them ends the game."""
        return one_step(self.plans)

    def line(self, plan: MoveSequence) -> MoveSequence:
        """The plan, followed by the moves that are the point of it."""
        return plan

    def ways_to_show(self, line: Line[P]) -> list[MoveSequence]:
        """The line, and longer ones in which its advantage may be easier to see, from the best."""
        return [line.moves]

    def point_of(self, line: Line[P]) -> str:
        """A sentence that says what a line achieves."""
        if line.end.is_won:
            return say("contrast.point.clears")
        if line.points > 0:
            return say("contrast.point.earns", count=line.points)
        return say("contrast.point.shows") if line.shows_a_card else ""

    def contrasts(self, played: Line[P], better: Line[P]) -> Iterator[str | None]:
        """Sentences that are true of the better line and not of the played one, from the best."""
        yield contrast_in_points(played, better)
        if better.shows_a_card and not played.shows_a_card:
            yield contrast("shows", played, better)

    def samples(self, plan: MoveSequence, batches: range, noise: float = 0) -> Steps[list[float]]:
        """For each sample in these batches, the points still to come in this round.

        The play-out makes the moves of `plan`, if any, and then chooses its own. With `noise`, from
        0 to 1, it chooses less well, and in a different way in each sample.
        """
        samples: list[float] = []
        while batches:
            size = self.batches_a_step()
            samples += self.points(plan, batches[:size], noise)
            batches = batches[size:]
            yield
        return samples

    def batches_a_step(self) -> int:
        """How many batches it can play in about a millisecond."""
        return 1

    @abstractmethod
    def points(self, plan: MoveSequence, batches: range, noise: float) -> Sequence[float]:
        """One step of `samples`."""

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
