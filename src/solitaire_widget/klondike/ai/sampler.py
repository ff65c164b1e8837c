"""Lists the sensible plans in a Klondike position, and evaluates them with play-outs."""

import random
from collections.abc import Iterator
from functools import cache, lru_cache

from ...core.cards import Card
from ...core.lines import Line, MoveSequence
from ...core.moves import DRAW, Move
from ...core.observation import MASK
from ...core.sampling import Sampler
from ...support.jobs import Steps
from ...support.weights import tuned_weights
from ...words import say
from ..position import KlondikePosition
from ..rules import KlondikeRules, limit_ms
from . import playout, progress
from .bits import ALL, BIT, KINGS, foundation_of, mask
from .contrasts import KlondikeLine, contrasts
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
        return [*progress.plans_in(self.observation.masked)]

    def useful_plans(self) -> Steps[list[MoveSequence]]:
        return progress.useful_plans(self.observation)

    def line(self, plan: MoveSequence) -> MoveSequence:
        return progress.line_for(self.observation.masked, plan)

    def point_of(self, line: Line[KlondikePosition]) -> str:
        if column := progress.column_turned_up(line.positions[-2], line.moves[-1]):
            return say("contrast.point.turns_up", column=column, count=line.points)
        if line.moves[-1].card in line.positions[-2].waste and not line.end.is_won:
            return say("contrast.point.stock", card=line.positions[-2].waste[-1].label)
        return super().point_of(line)

    def contrasts(self, played: KlondikeLine, better: KlondikeLine) -> Iterator[str | None]:
        return contrasts(played, better)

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
