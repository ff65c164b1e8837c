"""Compares two moves by letting the `steady` player go on from each, on the same guesses."""

from ..core.clock import ManualClock
from ..core.engine import Engine
from ..core.lines import MoveSequence
from ..core.observation import USUAL_PACE_MS
from ..core.position import Position
from ..core.referee import PLAYING, Referee
from ..game.advice import advise
from ..support.jobs import Steps
from .evaluation import Evaluator, Mean

_SAMPLES, _MOST_MOVES = 40, 300


def steady_gain(evaluator: Evaluator, better: MoveSequence, played: MoveSequence) -> Steps[Mean]:
    rng, gains = evaluator.observation.rng(), []
    for _ in range(_SAMPLES):
        guess = evaluator.observation.guess(rng)
        high = yield from _final_score(evaluator, guess, better)
        gains.append(high - (yield from _final_score(evaluator, guess, played)))
    return Mean.of(gains)


def _final_score(evaluator: Evaluator, guess: Position, plan: MoveSequence) -> Steps[float]:
    observation, planned = evaluator.observation, iter(plan)
    move = next(planned, None)
    game = Engine.continuing(observation.definition, guess, observation.carried)
    while move and len(game.referee.history) < _MOST_MOVES:
        if isinstance(game.clock, ManualClock):
            game.clock.advance(USUAL_PACE_MS / 1000)
        if game.status is PLAYING:
            game.act(Referee.play, move)
        if game.status is not PLAYING:
            return game.score + evaluator.later_rounds.value
        move = next(planned, None) or (yield from advise("steady", game.observation())).move
        yield
    game.act(Referee.done)
    return game.score
