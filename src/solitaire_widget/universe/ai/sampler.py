"""Evaluates the moves in a Universe position with play-outs."""

import zlib
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from ...core.cards import PACK
from ...core.lines import MoveSequence
from ...core.observation import MASK
from ...core.sampling import Sampler
from ...support.compiling import Kernel
from ...support.weights import tuned_weights
from ..position import UniversePosition
from ..rules import PLACES, UniverseRules, by_price, fits
from ..view import UniverseObservation
from . import playout
from .bits import places_of
from .contrasts import UniverseLine, contrasts, series_from
from .playout import UniverseSetting, UniverseStart, UniverseWeights
from .reasons import reason_for

_SAMPLES_OF_A_LATER_ROUND, _COMPILED_BATCHES_A_STEP = 300, 50


class UniverseSampler(Sampler[UniversePosition]):
    """Plays its samples with the tuned policy."""

    effort, batch_size = 8, 10
    has_a_stock = False

    def __init__(self, observation: UniverseObservation, pace_ms: int, seed: int = 0) -> None:
        super().__init__(observation, pace_ms)
        position = observation.masked
        self._setting = setting_of(position.rules, position.round, pace_ms)
        self._unseen = bytes(card.rank for card in observation.unseen)
        cards = (*position.table, *position.bases)
        self._known = bytes(0 if card is None or card is MASK else card.rank for card in cards)
        self._seed = zlib.crc32(f"{seed} {self._known[:PLACES]!r} {self._unseen!r}".encode())
        self._compiled: Callable[..., list[int]] | None = None

    def batches_a_step(self) -> int:
        self._compiled = self._compiled or KERNEL.compiled()
        return _COMPILED_BATCHES_A_STEP if self._compiled else 1

    def points(self, plan: MoveSequence, batches: range, noise: float) -> list[int]:
        position, ms_left = self.observation.masked, self.observation.ms_left
        steps, penalty = list[int](), 0
        if plan and position.is_mistake(plan[0]):
            plan, penalty = plan[1:], position.rules.wrong_card_penalty
            ms_left -= self.pace_ms
        for move in plan:
            base = move.target - 1 if isinstance(move.target, int) else 0
            steps += position.table.index(move.card) if move.card else PLACES, base
        start = UniverseStart(
            places_of(position.table), len(position.deck), position.series, ms_left
        )
        results = (self._compiled or playout.play_samples)(
            _policies(self._setting.face_down, noise), self._setting, start, bytes(steps),
            self._known, self._unseen, self._seed, batches.start * self.batch_size,
            len(batches) * self.batch_size,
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


def new_deals(rules: UniverseRules, round: int, pace_ms: int) -> tuple[object, ...]:
    """The arguments of `play_samples`, from its setting to its unseen cards, for a new round."""
    limit_ms = int(1000 * rules.seconds[round - 1])
    start = UniverseStart((1 << PLACES) - 1, rules.deck_sizes[round - 1], 0, limit_ms)
    pack = bytes(card.rank for card in PACK)
    return setting_of(rules, round, pace_ms), start, b"", bytes(PLACES + 1), pack


@lru_cache(maxsize=256)
def _round_samples(rules: UniverseRules, round: int, pace_ms: int) -> list[int]:
    """The scores of a round that has not been dealt yet, on random deals."""
    play: Callable[..., list[int]] = KERNEL.compiled() or playout.play_samples
    policies, deals = _policies(rules.face_down[round - 1], 0), new_deals(rules, round, pace_ms)
    return [
        round * points for points in play(policies, *deals, round, 0, _SAMPLES_OF_A_LATER_ROUND)
    ]


KERNEL = Kernel(
    playout.play_samples, lambda: (_policies(False, 0), *new_deals(UniverseRules(), 1, 0), 0, 0, 1)
)
