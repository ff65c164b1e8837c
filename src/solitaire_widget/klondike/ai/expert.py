"""Klondike's expert player, which simulates each move on many random guesses at unseen cards."""

from ...core.hint import Hint
from ...core.lines import DONE, MoveSequence
from ...core.moves import DRAW
from ...core.observation import MASK
from ...core.sampling import GOOD_PLAY
from ...support.jobs import Steps
from ...support.successive_halving import best_of
from ...words import joined, say
from ..view import KlondikeObservation
from .players import explain
from .progress import makes_progress, safe_move, useful_plans
from .reasons import reason_for
from .sampler import WIN_POINTS, KlondikeSampler

_BATCHES_A_MOVE, _BATCHES_A_HINT = 68, 28
_PLANS_A_HINT = 10
# If the samples are close, a learner is shown a card that makes progress at once.
_PREFERENCE_FOR_A_CARD = 1.03


def expert(observation: KlondikeObservation, seed: int = 0, effort: int = 1) -> Steps[Hint]:
    if observation.pace_ms:
        return (yield from _think(observation, seed, _BATCHES_A_MOVE, effort))
    if MASK in observation.masked.stock and observation.masked.rules.passes is None:
        return Hint(DRAW, say("advice.klondike.free_look"))
    # Clearing the cards is all or nothing, so it takes more samples to tell two plans apart.
    return (yield from _think(observation, seed, 2 * _BATCHES_A_MOVE, effort))


def hint(observation: KlondikeObservation) -> Steps[Hint]:
    """Like `expert`, but with fewer samples, and suggesting safe foundation moves first."""
    if move := safe_move(observation):
        return explain(observation, move)
    return (yield from _think(observation, 0, _BATCHES_A_HINT, is_a_hint=True))


def _think(
    observation: KlondikeObservation,
    seed: int,
    batches: int,
    effort: int = 1,
    is_a_hint: bool = False,
) -> Steps[Hint]:
    position, pace = observation.masked, observation.pace_ms
    if not (plans := (yield from useful_plans(observation))):
        return _done(observation, "no_way_on")
    if is_a_hint:
        del plans[_PLANS_A_HINT:]
    plans = [plan for plan in plans if len(plan) * pace < observation.ms_left]
    if not plans:
        return _done(observation, "no_time")

    rules = position.rules
    largest_award = max(*rules.foundation_points, rules.turn_up_points, rules.stock_points)
    # A hint has the same aim as an analysis, and the same style of play.
    noise = GOOD_PLAY if is_a_hint else 0
    win_points = 0 if pace or is_a_hint else WIN_POINTS * max(1, largest_award // 13)

    sampler = KlondikeSampler(observation, pace, seed, win_points)

    def sample(plan: MoveSequence, numbers: range) -> Steps[list[float]]:
        values = yield from sampler.samples(plan, numbers, noise)
        is_direct = is_a_hint and plan[0].card and makes_progress(position, plan[:1])
        return [_PREFERENCE_FOR_A_CARD * value for value in values] if is_direct else values

    # Without noise, a few unseen cards give only a few different samples.
    batches = effort * (batches if noise else min(batches, len(observation.unseen) ** 2))
    best, points = yield from best_of(plans, sample, batches)
    if points < sampler.points_for_done():
        return _done(observation, "done_pays")
    return explain(observation, *best)


def _done(observation: KlondikeObservation, why: str) -> Hint:
    return Hint(None, joined([reason_for(observation, DONE), say(f"advice.klondike.{why}")]))
