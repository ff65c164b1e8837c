"""Lists the sensible plans in a Klondike position, and evaluates them with play-outs."""

import random
from collections.abc import Iterator
from functools import cache, lru_cache

from ...core.cards import Card
from ...core.moves import DRAW, Move
from ...core.observation import MASK
from ...core.sampling import MoveSequence, Sampler
from ...support.weights import tuned_weights
from ..position import KlondikePosition
from ..rules import KlondikeRules, limit_ms
from . import playout
from .bits import ALL, BIT, KINGS, foundation_of, mask, places_in_reach
from .policy import FOUNDATION, KlondikeSetting, KlondikeWeights
from .reasons import reason_for

_BATCH_SIZE = 4
# The value of clearing the cards in an untimed game, where that is the expert's only aim.
WIN_POINTS = 1000

PlayoutResults = list[tuple[float, bool]]


class KlondikeSampler(Sampler[KlondikePosition]):
    """Plays its samples with the tuned policy."""

    effort = 8

    def plans(self) -> list[MoveSequence]:
        position = self.observation.masked
        return [plan for plan in plans_in(position) if not _changes_nothing(position, plan[0])]

    def points(self, plan: MoveSequence, batch: int, noise: float = 0) -> list[float]:
        return [points for points, _ in self.results(plan, batch, 0, noise)]

    def results(
        self, plan: MoveSequence, batch: int, seed: int, noise: float = 0
    ) -> PlayoutResults:
        """For each sample, the points still to come and whether the cards were cleared."""
        position, ms_left = self.observation.masked, self.observation.ms_left
        # Known draws are made first, so that the results are still cached after each of them.
        if len(plan) > 1 and MASK not in position.stock and ms_left > len(plan) * self.pace_ms:
            while plan[0] is DRAW and plan[1:]:
                position, plan, ms_left = position.moved(DRAW), plan[1:], ms_left - self.pace_ms
        return _results(
            position, plan, self.observation.unseen, ms_left, self.pace_ms, seed, batch, noise
        )

    def reason(self, plan: MoveSequence) -> str:
        return reason_for(self.observation, plan)


def plans_in(position: KlondikePosition) -> Iterator[MoveSequence]:
    """Yield each card move, and the draws that lead to each move of a stock card.

    While any stock card is unseen, a single draw replaces the stock cards' plans.
    """
    yield from ((move,) for move in _distinct(position) if move.card)
    if MASK in position.stock:
        yield (DRAW,)
        return
    talon = position.waste + position.stock
    for place, draws in places_in_reach(position):
        if draws:
            drawn = position._replace(waste=talon[: place + 1], stock=())
            moves = (move for move in _distinct(drawn) if move.card is talon[place])
            yield from ((DRAW,) * draws + (move,) for move in moves)


def _distinct(position: KlondikePosition) -> list[Move]:
    """Return the legal moves, leaving out those to any empty column but the first."""
    spare = [number for number, (_, up) in enumerate(position.columns, 1) if not up][1:]
    return [move for move in position.legal_moves() if move.target not in spare]


def _changes_nothing(position: KlondikePosition, move: Move) -> bool:
    """Whether the move takes a whole column to an empty one."""
    found = position.find(move.card) if move.card else None
    if not found or not isinstance(move.target, int) or position.columns[move.target - 1].up:
        return False
    return not found[1] and not position.columns[found[0]].down


def setting_of(rules: KlondikeRules, pace_ms: int) -> KlondikeSetting:
    return KlondikeSetting(
        rules.draw,
        ALL if rules.empty_column == "any" else KINGS,
        rules.partial_runs,
        rules.passes is None,
        rules.multipliers,
        rules.foundation_points,
        rules.turn_up_points,
        rules.stock_points,
        rules.solved_points,
        rules.bonus_start,
        limit_ms(rules),
        pace_ms,
    )


@lru_cache(maxsize=8192)
def _results(
    position: KlondikePosition,
    plan: MoveSequence,
    unseen: tuple[Card, ...],
    ms_left: int,
    pace_ms: int,
    seed: int,
    batch: int,
    noise: float,
) -> PlayoutResults:
    setting, runs, hidden, talon, on_foundations = _start(position, pace_ms)
    policies = _policies(
        f"{'timed' if pace_ms else 'untimed'}_{position.rules.empty_column}", noise
    )
    steps = [_step(move) for move in plan]
    in_waste, turns = len(position.waste), position.passes_left or 0
    guesses = _guesses(unseen, hidden, seed, batch)[: None if noise or len(unseen) > 1 else 1]
    return [
        playout.play_out(
            policies[number % len(policies)], setting, steps, [*runs], [*hidden], downs,
            talon + stock, in_waste, on_foundations, turns, ms_left,
        )
        for number, (downs, stock) in enumerate(guesses, batch * _BATCH_SIZE)
    ]  # fmt: skip


@lru_cache(maxsize=64)
def _start(
    position: KlondikePosition, pace_ms: int
) -> tuple[KlondikeSetting, list[int], tuple[int, ...], list[int], int]:
    rules = position.rules
    return (
        setting_of(rules, pace_ms),
        [mask(up) for _, up in position.columns],
        tuple(len(down) for down, _ in position.columns),
        [BIT[card] for card in position.waste + position.stock if card is not MASK],
        foundation_of(position),
    )


@cache
def _policies(name: str, noise: float) -> list[KlondikeWeights]:
    return [KlondikeWeights(**weights) for weights in tuned_weights(__package__, name, noise)]


def _step(move: Move) -> playout.PlayoutMove:
    if move.card is None:
        return 0, 0, 1, 0
    return BIT[move.card], move.target - 1 if isinstance(move.target, int) else FOUNDATION, 0, 0


@lru_cache(maxsize=512)
def _guesses(
    unseen: tuple[Card, ...], hidden: tuple[int, ...], seed: int, batch: int
) -> list[tuple[list[list[int]], list[int]]]:
    """Deal the unseen cards at random, to the columns and to the stock."""
    rng, guesses = random.Random(f"{seed} {batch} {unseen}"), []
    for _ in range(_BATCH_SIZE):
        cards = iter(rng.sample([BIT[card] for card in unseen], len(unseen)))
        downs = [[next(cards) for _ in range(count)] for count in hidden]
        guesses.append((downs, list(cards)))
    return guesses
