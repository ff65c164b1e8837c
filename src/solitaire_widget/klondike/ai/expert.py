"""Klondike's expert player, which simulates each candidate move on many random guesses at the
unseen cards.
"""

import random
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...core.cards import Card
from ...core.hint import Hint
from ...core.moves import DRAW, Move
from ...core.observation import MASK
from ...support.jobs import Steps
from ...support.successive_halving import best_of
from ...words import say
from ..position import KlondikePosition
from ..rules import bonus_factor
from ..view import KlondikeObservation, idle_passes
from .bits import BIT, draws_in_pass, places_in_reach
from .detours import detour
from .players import explain, is_safe
from .playout import FOUNDATION, Playout

_BATCH = 8
_BATCHES_A_MOVE, _BATCHES_A_HINT = 64, 24
_PLANS_A_HINT = 10
# The value of clearing the cards in an untimed game, where that is the only aim.
_WIN_POINTS = 1000
# These limits prevent endless loops. No sensible game reaches them.
_MOST_IDLE_PASSES, _MOST_REARRANGEMENTS, _MOST_MOVES_OF_A_CARD = 3, 3, 12


class _Plan(NamedTuple):
    """A candidate action: a number of draws followed by one move."""

    draws: int
    position: KlondikePosition  # after those draws
    move: Move  # DRAW means drawing in order to see unseen stock cards


def expert(observation: KlondikeObservation, seed: int = 0) -> Steps[Hint]:
    if observation.pace_ms:
        return (yield from _think(observation, seed, _BATCHES_A_MOVE))
    if MASK in observation.masked.stock and observation.masked.rules.passes is None:
        return Hint(DRAW, say("advice.free_look"))
    # Clearing the cards is all or nothing, so it takes more samples to tell two plans apart.
    return (yield from _think(observation, seed, 2 * _BATCHES_A_MOVE))


def hint(observation: KlondikeObservation) -> Steps[Hint]:
    """Like `expert`, but with fewer samples, and suggesting safe foundation moves first."""
    position = observation.masked
    for move in observation.legal_moves():
        card = move.card if move.target == "F" and not _was_taken_back(observation, move) else None
        if card and position.find(card) and is_safe(position, card):
            return explain(position, move)
    return (yield from _think(observation, 0, _BATCHES_A_HINT, is_a_hint=True))


def _think(
    observation: KlondikeObservation, seed: int, batches: int, is_a_hint: bool = False
) -> Steps[Hint]:
    position, pace = observation.masked, observation.pace_ms
    moved = Counter(entry.move.card for entry in observation.history)
    plans = [plan for plan in _plans(position) if _makes_progress(observation, plan)]
    if is_a_hint:
        if any(plan.move.card and position.find(plan.move.card) for plan in plans):
            plans = [plan for plan in plans if plan.move.card]
        del plans[_PLANS_A_HINT:]
    if not plans:
        return (yield from _last_resort(observation, moved))
    if idle_passes(observation) >= _MOST_IDLE_PASSES:
        plans = [min(plans, key=lambda plan: plan.draws)]
    else:
        plans += _rearrangements(observation, moved)
    plans = [plan for plan in plans if (plan.draws + 1) * pace < observation.ms_left]
    if not plans:
        return Hint(None, say("advice.no_time"))

    def worth(plan: _Plan, batch: int) -> float:
        ms_left = observation.ms_left - plan.draws * pace
        return _worth(plan.position, plan.move, observation.unseen, ms_left, pace, seed, batch)

    best, points = yield from best_of(plans, worth, min(batches, len(observation.unseen) ** 2))
    if (
        points
        < observation.masked.rules.bonus_start * observation.ms_left / position.limit_ms - 0.5
    ):
        return Hint(
            None, say("advice.done_pays", points=bonus_factor(position.rules, observation.ms_left))
        )
    if best.draws and best.move.card:
        return Hint(DRAW, say("advice.draw_for", card=best.move.card.label, count=best.draws))
    return explain(position, best.move)


def _plans(position: KlondikePosition) -> Iterator[_Plan]:
    """Yield a plan for each card move, and for each stock card that drawing can reach.

    While any stock card is unseen, a single plan to draw replaces the stock cards' plans.
    """
    yield from (_Plan(0, position, move) for move in _distinct(position) if move.card)
    if MASK in position.stock:
        yield _Plan(0, position, DRAW)
        return
    talon = position.waste + position.stock
    this_pass = draws_in_pass(len(position.stock), position.rules.draw)
    for place, draws in places_in_reach(position):
        if draws:
            turns = position.turned_over + (draws > this_pass and position.rules.passes is not None)
            waste, stock = talon[: place + 1], talon[place + 1 :]
            drawn = position._replace(waste=waste, stock=stock, turned_over=turns)
            yield from (_Plan(draws, drawn, m) for m in _distinct(drawn) if m.card is talon[place])


def _distinct(position: KlondikePosition) -> list[Move]:
    """Return the legal moves, leaving out those to any empty column but the first."""
    spare = [number for number, (_, up) in enumerate(position.columns, 1) if not up][1:]
    return [move for move in position.legal_moves() if move.target not in spare]


def _makes_progress(observation: KlondikeObservation, plan: _Plan) -> bool:
    """Whether the plan plays to a foundation, turns up a card or plays from the stock.

    The points for those moves do not matter, since the rules may set them to zero.
    """
    position, move = plan.position, plan.move
    if move.card is None or move.target == "F":
        return not _was_taken_back(observation, move)
    if found := position.find(move.card):
        return not found[1] and bool(position.columns[found[0]].down)
    return move.card in position.waste


def _was_taken_back(observation: KlondikeObservation, move: Move) -> bool:
    """Whether this move would return a card that was deliberately taken off its foundation."""
    return (
        observation.masked.rules.take_back
        and move.target == "F"
        and any(e.move == move for e in observation.history)
    )


def _rearrangements(
    observation: KlondikeObservation, moved: Counter[Card | None]
) -> Iterator[_Plan]:
    """Yield moves that earn nothing but empty a column or uncover a card for a foundation."""
    position = observation.masked
    last = next(
        (entry.move.card for entry in reversed(observation.history) if entry.move.card), None
    )
    for move in _distinct(position):
        card, target = move.card, move.target
        if (
            not card
            or card is last
            or moved[card] >= _MOST_REARRANGEMENTS
            or not isinstance(target, int)
        ):
            continue
        if found := position.find(card):
            down, run = position.columns[found[0]]
            if found[1]:
                under = run[found[1] - 1]
                is_useful = position.foundation_rank(under.suit) == under.rank - 1
            else:
                is_useful = not down and bool(position.columns[target - 1].up)
            if is_useful:
                yield _Plan(0, position, move)


def _last_resort(observation: KlondikeObservation, moved: Counter[Card | None]) -> Steps[Hint]:
    position = observation.masked
    returns = [move for move in observation.legal_moves() if move.target == "F"]
    gone_home = {entry.move.card for entry in observation.history if entry.move.target == "F"}
    is_sane = all(count < _MOST_MOVES_OF_A_CARD for card, count in moved.items() if card)
    way = (yield from detour(position, gone_home)) if is_sane else None
    if way and way[0].card:
        values = {"card": way[0].card.label, "goal": way[1].label}
        return Hint(way[0], say("advice.detour", **values))
    if returns:
        return explain(position, returns[0])
    return Hint(None, say("advice.no_way_on"))


# Cached, because the expert evaluates the same plans again after each draw towards a card.
@lru_cache(maxsize=2048)
def _worth(
    position: KlondikePosition,
    move: Move,
    unseen: tuple[Card, ...],
    ms_left: int,
    pace_ms: int,
    seed: int,
    batch: int,
) -> float:
    masked = Playout(position, ms_left, pace_ms)
    guesses = _guesses(unseen, tuple(masked.hidden), seed, batch)
    rules = position.rules
    largest_award = max(*rules.foundation_points, rules.turn_up_points, rules.stock_points)
    total, win_points = 0.0, _WIN_POINTS * max(1, largest_award // 13)
    for downs, stock in guesses:
        game = masked.dealt(downs, stock)
        if move.card is None:
            game.draw()
        else:
            game.play(
                BIT[move.card], move.target - 1 if isinstance(move.target, int) else FOUNDATION
            )
        total += game.finish()
        if not pace_ms and not game.talon and not any(game.runs):
            total += win_points
    return total / len(guesses)


@lru_cache(maxsize=256)
def _guesses(
    unseen: tuple[Card, ...], hidden: tuple[int, ...], seed: int, batch: int
) -> list[tuple[list[list[int]], list[int]]]:
    """Deal the unseen cards at random. All plans use the same deals, so that luck cancels out."""
    rng, guesses = random.Random(f"{seed} {batch} {unseen}"), []
    for _ in range(_BATCH if unseen else 1):
        cards = iter(rng.sample([BIT[card] for card in unseen], len(unseen)))
        downs = [[next(cards) for _ in range(count)] for count in hidden]
        guesses.append((downs, list(cards)))
    return guesses
