"""Klondike's expert player, which simulates each move on many random guesses at unseen cards."""

from collections import Counter

from ...core.cards import Card
from ...core.hint import Hint
from ...core.moves import DRAW, Move
from ...core.observation import MASK
from ...core.sampling import DONE, MoveSequence
from ...support.floats import add_up
from ...support.jobs import Steps
from ...support.successive_halving import best_of
from ...words import joined, say
from ..view import KlondikeObservation, idle_passes
from .detours import detour
from .players import explain
from .reasons import is_safe, reason_for
from .sampler import WIN_POINTS, KlondikeSampler

_BATCHES_A_MOVE, _BATCHES_A_HINT = 68, 28
_PLANS_A_HINT = 10
# These limits prevent endless loops. No sensible game reaches them.
_MOST_IDLE_PASSES, _MOST_REARRANGEMENTS, _MOST_MOVES_OF_A_CARD = 3, 3, 12


def expert(observation: KlondikeObservation, seed: int = 0) -> Steps[Hint]:
    if observation.pace_ms:
        return (yield from _think(observation, seed, _BATCHES_A_MOVE))
    if MASK in observation.masked.stock and observation.masked.rules.passes is None:
        return Hint(DRAW, say("advice.klondike.free_look"))
    # Clearing the cards is all or nothing, so it takes more samples to tell two plans apart.
    return (yield from _think(observation, seed, 2 * _BATCHES_A_MOVE))


def hint(observation: KlondikeObservation) -> Steps[Hint]:
    """Like `expert`, but with fewer samples, and suggesting safe foundation moves first."""
    position = observation.masked
    for move in observation.legal_moves():
        card = move.card if move.target == "F" and not _was_taken_back(observation, move) else None
        if card and position.find(card) and is_safe(position, card):
            return explain(observation, move)
    return (yield from _think(observation, 0, _BATCHES_A_HINT, is_a_hint=True))


def _think(
    observation: KlondikeObservation, seed: int, batches: int, is_a_hint: bool = False
) -> Steps[Hint]:
    position, pace = observation.masked, observation.pace_ms
    sampler = KlondikeSampler(observation, pace)
    moved, every_plan = Counter(entry.move.card for entry in observation.history), sampler.plans()
    plans = [plan for plan in every_plan if _makes_progress(observation, plan)]
    if is_a_hint:
        if any(plan[0].card and position.find(plan[0].card) for plan in plans):
            plans = [plan for plan in plans if plan[-1].card]
        del plans[_PLANS_A_HINT:]
    if not plans:
        return (yield from _last_resort(observation, moved))
    if idle_passes(observation) >= _MOST_IDLE_PASSES:
        plans = [min(plans, key=len)]
    else:
        plans += (plan for plan in every_plan if _rearranges(observation, plan[0], moved))
    plans = [plan for plan in plans if len(plan) * pace < observation.ms_left]
    if not plans:
        return _done(observation, "no_time")

    rules = position.rules
    largest_award = max(*rules.foundation_points, rules.turn_up_points, rules.stock_points)
    win_points = 0 if pace else WIN_POINTS * max(1, largest_award // 13)

    def worth(plan: MoveSequence, batch: int) -> float:
        results = sampler.results(plan, batch, seed)
        return add_up(points + is_won * win_points for points, is_won in results) / len(results)

    best, points = yield from best_of(plans, worth, min(batches, len(observation.unseen) ** 2))
    if points < sampler.points_for_done():
        return _done(observation, "done_pays")
    return explain(observation, *best)


def _done(observation: KlondikeObservation, why: str) -> Hint:
    return Hint(None, joined([reason_for(observation, DONE), say(f"advice.klondike.{why}")]))


def _makes_progress(observation: KlondikeObservation, plan: MoveSequence) -> bool:
    """Whether the plan plays to a foundation, turns up a card or plays from the stock.

    The points for those moves do not matter, since the rules may set them to zero.
    """
    position, move = observation.masked, plan[-1]
    if move.card is None or move.target == "F":
        return not _was_taken_back(observation, move)
    if found := position.find(move.card):
        return not found[1] and bool(position.columns[found[0]].down)
    return len(plan) > 1 or move.card in position.waste


def _was_taken_back(observation: KlondikeObservation, move: Move) -> bool:
    """Whether this move would return a card that was deliberately taken off its foundation."""
    return (
        observation.masked.rules.take_back
        and move.target == "F"
        and any(e.move == move for e in observation.history)
    )


def _rearranges(observation: KlondikeObservation, move: Move, moved: Counter[Card | None]) -> bool:
    """Whether the move earns nothing, but empties a column or uncovers a card for a foundation."""
    position, card = observation.masked, move.card
    if not card or move.target == "F" or not (found := position.find(card)):
        return False
    earlier = (entry.move.card for entry in reversed(observation.history) if entry.move.card)
    if card is next(earlier, None) or moved[card] >= _MOST_REARRANGEMENTS:
        return False
    down, run = position.columns[found[0]]
    if not found[1]:
        return not down
    under = run[found[1] - 1]
    return position.foundation_rank(under.suit) == under.rank - 1


def _last_resort(observation: KlondikeObservation, moved: Counter[Card | None]) -> Steps[Hint]:
    position = observation.masked
    returns = [move for move in observation.legal_moves() if move.target == "F"]
    gone_home = {entry.move.card for entry in observation.history if entry.move.target == "F"}
    is_sane = all(count < _MOST_MOVES_OF_A_CARD for card, count in moved.items() if card)
    way = (yield from detour(position, gone_home)) if is_sane else None
    if way and way[0].card:
        return Hint(way[0], say("advice.klondike.detour", card=way[1].label))
    if returns:
        return explain(observation, returns[0])
    return _done(observation, "no_way_on")
