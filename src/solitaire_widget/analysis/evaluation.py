"""Compares the choices in one position, on random guesses at the cards that are not seen."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ..core.exact import ExactResult, outcomes
from ..core.lines import DONE, Line, MoveSequence
from ..core.moves import DRAW, Move
from ..core.observation import USUAL_PACE_MS, Observation
from ..core.position import Position
from ..core.sampling import GOOD_PLAY
from ..support.floats import add_up
from ..support.jobs import Steps
from ..support.successive_halving import best_of

_BATCHES_A_STAGE = 10_000
_GUESSES_AT_LEGALITY, _MOST_DRAWS = 8, 24


class Mean(NamedTuple):
    """The mean of some samples, and its standard error."""

    value: float
    error: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Mean":
        mean, count = fmean(samples), len(samples)
        squares = add_up((one - mean) ** 2 for one in samples)
        return cls(mean, math.sqrt(squares / count / max(1, count - 1)))


def roughly(points: float) -> int:
    """Round an estimate to three significant figures."""
    return round(float(f"{points:.3g}"))


class Evaluator:
    """Estimates the final score that each plan leads to, if every move takes the usual time.

    Each `stage` has samples of its own. A plan that was chosen in one stage must be measured in
    another, since it was partly chosen for its luck. `batches` is for a sampler of effort 1.
    """

    def __init__(self, observation: Observation[Position]) -> None:
        self.observation = observation
        self.sampler = observation.definition.sampler(
            observation, USUAL_PACE_MS * observation.timed
        )
        self.later_rounds = Mean.of(self.sampler.later_rounds())
        self.plans = self.sampler.plans()
        if DRAW in observation.masked.legal_moves() and not self.plans_starting(DRAW):
            self.plans.append((DRAW,))

    def advisable_plans(self) -> Steps[list[MoveSequence]]:
        """What a review may recommend. In a user's own game, finding the useful plans is slow."""
        is_built_in = self.observation.definition.is_built_in
        return (yield from self.sampler.useful_plans()) if is_built_in else self.plans

    def exact_outcomes(self) -> Steps[dict[Move | None, ExactResult] | None]:
        return outcomes(self.observation, self.sampler.pace_ms)

    def line(self, plan: MoveSequence) -> Line[Position]:
        return Line(self.observation, plan and self.sampler.line(plan))

    def lines_to_show(self, plan: MoveSequence) -> list[Line[Position]]:
        """The plan's line, and longer ones, from that whose point is easiest to see."""
        return [Line(self.observation, way) for way in self.sampler.ways_to_show(self.line(plan))]

    def has_a_point(self, plan: MoveSequence) -> bool:
        return bool(plan and self.sampler.point_of(self.line(plan)))

    def plans_starting(self, move: Move) -> list[MoveSequence]:
        return [plan for plan in self.plans if plan[0] == move]

    def best(
        self, plans: Sequence[MoveSequence], batches: float, stage: int
    ) -> Steps[MoveSequence]:
        def sample(plan: MoveSequence, numbers: range) -> Steps[list[float]]:
            scores = yield from self._scores(plan, stage, numbers, GOOD_PLAY)
            return scores if plan else scores * (len(numbers) * self.sampler.batch_size)

        if len(plans) == 1:
            return plans[0]
        return (yield from best_of(plans, sample, self._count(batches)))[0]

    def expected(self, plan: MoveSequence, batches: float, stage: int) -> Steps[Mean]:
        value, error = Mean.of((yield from self.samples(plan, batches, stage)))
        return Mean(value, math.hypot(error, self.later_rounds.error) if plan else 0.0)

    def gain(
        self,
        better: MoveSequence,
        worse: MoveSequence,
        batches: float,
        stage: int,
        noise: float = GOOD_PLAY,
    ) -> Steps[Mean]:
        """How much more the first plan scores than the second, on the same guesses."""
        high = yield from self.samples(better, batches, stage, noise)
        return difference(high, (yield from self.samples(worse, batches, stage, noise)))

    def ways_on(self, move: Move, better: MoveSequence) -> list[MoveSequence]:
        """The plans that begin with `move`, including one that only postpones `better`."""
        plans = self.plans_starting(move) or [(move,)]
        if not better or better[0] == move:
            return plans
        rng = self.observation.rng()
        guesses = [self.observation.guess(rng).moved(move) for _ in range(_GUESSES_AT_LEGALITY)]
        for draws in range(_MOST_DRAWS if len(better) > 1 else 1):
            if all(better[-1] in guess.legal_moves() for guess in guesses):
                return [*plans, (move, *[DRAW] * draws, better[-1])]
            if not all(DRAW in guess.legal_moves() for guess in guesses):
                break
            guesses = [guess.moved(DRAW) for guess in guesses]
        return plans

    def samples(
        self, plan: MoveSequence | None, batches: float, stage: int, noise: float = GOOD_PLAY
    ) -> Steps[list[float]]:
        """Final scores after `plan`. With None, the play-out chooses the first move too."""
        return self._scores(plan, stage, range(self._count(batches)), noise)

    def _count(self, batches: float) -> int:
        return math.ceil(batches * self.sampler.effort)

    def _scores(
        self, plan: MoveSequence | None, stage: int, numbers: range, noise: float
    ) -> Steps[list[float]]:
        score, first = self.observation.score, stage * _BATCHES_A_STAGE
        if plan == DONE:
            return [score + self.sampler.points_for_done()]
        batches = range(first + numbers.start, first + numbers.stop)
        points = yield from self.sampler.samples(plan or (), batches, noise)
        return [score + sample + self.later_rounds.value for sample in points]


def difference(high: list[float], low: list[float]) -> Mean:
    """The mean difference between paired samples. Done's one score is paired with every sample."""
    count = max(len(high), len(low))
    return Mean.of([high[at % len(high)] - low[at % len(low)] for at in range(count)])
