"""Evaluates the moves in a Universe position with play-outs."""

import random
from collections.abc import Iterator
from functools import cache, lru_cache

from ...core.cards import PACK
from ...core.lines import MoveSequence
from ...core.observation import MASK
from ...core.sampling import Sampler
from ...support.weights import tuned_weights
from ..position import UniversePosition
from ..rules import PLACES, UniverseRules, by_price, fits
from ..view import UniverseObservation
from . import playout
from .bits import places_of
from .contrasts import UniverseLine, contrasts, series_from
from .playout import DRAWING, UniverseSetting, UniverseWeights
from .reasons import reason_for

_BATCH_SIZE = 10
_SAMPLES_OF_A_LATER_ROUND = 300

# The rank at each place, the places whose cards fit each rank, and the deck.
_Guess = tuple[list[int], list[int], list[int]]


class UniverseSampler(Sampler[UniversePosition]):
    """Plays its samples with the tuned policy."""

    effort = 8
    has_a_stock = False

    def __init__(self, observation: UniverseObservation, pace_ms: int, seed: int = 0) -> None:
        super().__init__(observation, pace_ms)
        position = observation.masked
        self._setting = setting_of(position.rules, position.round, pace_ms)
        self._seed = f"{seed} {position.table} {observation.unseen}"
        self._guesses: dict[int, list[_Guess]] = {}

    def points(self, plan: MoveSequence, batch: int, noise: float = 0) -> list[int]:
        position, ms_left = self.observation.masked, self.observation.ms_left
        steps, penalty = [], 0
        if plan and position.is_mistake(plan[0]):
            plan, penalty = plan[1:], position.rules.wrong_card_penalty
            ms_left -= self.pace_ms
        for move in plan:
            base = move.target - 1 if isinstance(move.target, int) else 0
            steps.append((1 << position.table.index(move.card), base) if move.card else DRAWING)
        bases, left = [base.rank for base in position.bases], places_of(position.table)
        if batch not in self._guesses:
            self._guesses[batch] = self._guess(batch)
        policies = _policies(self._setting.face_down, noise)
        results = (
            playout.play_out(
                policies[number % len(policies)], self._setting, steps, *guess, [*bases], left,
                position.series, ms_left,
            )
            for number, guess in enumerate(self._guesses[batch], batch * _BATCH_SIZE)
        )  # fmt: skip
        return [position.round * (points - penalty) for points in results]

    def line(self, plan: MoveSequence) -> MoveSequence:
        return series_from(self.observation.masked, plan[0]).moves

    def contrasts(self, played: UniverseLine, better: UniverseLine) -> Iterator[str | None]:
        return contrasts(played, better)

    def later_rounds(self) -> list[int]:
        position = self.observation.masked
        later = range(position.round + 1, position.round + 1 + len(position.later_packs))
        # The pace is rounded, so that these are seldom worked out again.
        rounds = [
            _round_samples(position.rules, number, round(self.pace_ms, -2)) for number in later
        ]
        return [sum(samples) for samples in zip(*rounds, strict=True)] or [0]

    def reason(self, plan: MoveSequence) -> str:
        return reason_for(self.observation, plan)

    def _guess(self, batch: int) -> list[_Guess]:
        position, rng = self.observation.masked, random.Random(f"{batch} {self._seed}")
        unseen = [card.rank for card in self.observation.unseen]
        known = [0 if card is None or card is MASK else card.rank for card in position.table]
        face_down = [place for place, card in enumerate(position.table) if card is MASK]
        guesses, fitting = [], _fitting(self._setting, known)
        for _ in range(_BATCH_SIZE):
            deck, ranks = rng.sample(unseen, len(face_down) + len(position.deck)), known
            if face_down:
                ranks = known.copy()
                for place in face_down:
                    ranks[place] = deck.pop()
                fitting = _fitting(self._setting, ranks)
            guesses.append((ranks, fitting, deck))
        return guesses


@lru_cache(maxsize=64)
def setting_of(rules: UniverseRules, round: int, pace_ms: int) -> UniverseSetting:
    def neighbours(step: int) -> tuple[int, ...]:
        others = {rank: (rank + step - 1) % 13 + 1 for rank in range(1, 14)}
        return 0, *(other * fits(rank, other, rules.wrap) for rank, other in others.items())

    return UniverseSetting(
        neighbours(-1),
        neighbours(1),
        rules.face_down[round - 1],
        rules.series,
        rules.base_points,
        by_price(rules),
        rules.star_points,
        rules.second_points,
        rules.deck_card_points,
        pace_ms,
    )


@cache
def _policies(face_down: bool, noise: float) -> list[UniverseWeights]:
    variants = tuned_weights(__package__, "face_down" if face_down else "face_up", noise)
    return [UniverseWeights(**weights) for weights in variants]


def _fitting(setting: UniverseSetting, ranks: list[int]) -> list[int]:
    fitting = [0] * 14
    for place in range(PLACES):
        fitting[setting.below[ranks[place]]] |= 1 << place
        fitting[setting.above[ranks[place]]] |= 1 << place
    return fitting


@lru_cache(maxsize=256)
def _round_samples(rules: UniverseRules, round: int, pace_ms: int) -> list[int]:
    """The scores of a round that has not been dealt yet, on random deals."""
    setting, rng = setting_of(rules, round, pace_ms), random.Random(round)
    weights, limit_ms = _policies(setting.face_down, 0)[0], int(1000 * rules.seconds[round - 1])
    scores = []
    for _ in range(_SAMPLES_OF_A_LATER_ROUND):
        ranks = [card.rank for card in rng.sample(PACK, PLACES + 1 + rules.deck_sizes[round - 1])]
        cards = ranks, _fitting(setting, ranks), ranks[PLACES + 1 :], [ranks[PLACES]]
        points = playout.play_out(weights, setting, [], *cards, (1 << PLACES) - 1, 0, limit_ms)
        scores.append(round * points)
    return scores
