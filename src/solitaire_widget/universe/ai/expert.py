"""Universe's expert player, which simulates each move on many random guesses at unseen cards."""

from ...core.exact import best_outcome, outcomes
from ...core.hint import Hint
from ...support.jobs import Steps
from ...support.successive_halving import best_of
from ..view import UniverseObservation
from .players import explain
from .sampler import UniverseSampler

_BATCHES_A_MOVE, _BATCHES_A_HINT = 210, 60


def expert(
    observation: UniverseObservation, seed: int = 0, effort: int = 1, batches: int = _BATCHES_A_MOVE
) -> Steps[Hint]:
    moves = observation.legal_moves()
    if len(moves) == 1:
        return explain(observation, moves[0])
    if exact := (yield from outcomes(observation, observation.pace_ms)):
        del exact[None]
        if exact:
            return explain(observation, best_outcome(exact).line[0])
    sampler = UniverseSampler(observation, observation.pace_ms, seed)

    best, _ = yield from best_of(
        moves, lambda move, numbers: sampler.samples((move,), numbers), effort * batches
    )
    return explain(observation, best)


def hint(observation: UniverseObservation) -> Steps[Hint]:
    return expert(observation, batches=_BATCHES_A_HINT)
