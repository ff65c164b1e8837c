"""Lists the sensible plans in a Klondike position, and evaluates them with play-outs."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache

from ...core.cards import PACK, SUITS, Card
from ...core.lines import MoveSequence
from ...core.moves import DRAW, Move
from ...core.observation import MASK
from ...core.sampling import Sampler
from ...support.compiling import Kernel
from ...support.jobs import Steps
from ...support.weights import tuned_weights
from ...words import joined, say
from ..position import Column, KlondikePosition
from ..rules import COLUMNS, KlondikeRules, limit_ms
from ..view import KlondikeObservation
from . import playout, progress
from .bits import ALL, BIT, KINGS, mask
from .contrasts import KlondikeLine, about_an_empty_column, contrasts
from .policy import KlondikeSetting, KlondikeWeights
from .reasons import reason_for

_COMPILED_BATCHES_A_STEP = 32
# The value of clearing the cards in an untimed game, where that is the expert's only aim.
WIN_POINTS = 1000


class KlondikeSampler(Sampler[KlondikePosition]):
    """Plays its samples with the tuned policy."""

    effort, batch_size = 8, 4

    def __init__(
        self, observation: KlondikeObservation, pace_ms: int, seed: int = 0, win_points: int = 0
    ) -> None:
        super().__init__(observation, pace_ms)
        self._unseen, self._win_points = _as_bytes(observation.unseen), win_points
        self._seed = zlib.crc32(f"{seed} {self._unseen!r}".encode())
        self._compiled: Callable[..., list[float]] | None = None

    def plans(self) -> list[MoveSequence]:
        return [*progress.plans_in(self.observation.masked)]

    def useful_plans(self) -> Steps[list[MoveSequence]]:
        return progress.useful_plans(self.observation)

    def line(self, plan: MoveSequence) -> MoveSequence:
        return progress.line_for(self.observation.masked, plan)

    def ways_to_show(self, line: KlondikeLine) -> list[MoveSequence]:
        if line.shows_a_card:
            return [line.moves]
        return progress.ways_to_show(self.observation.masked, line.moves)

    def point_of(self, line: KlondikeLine) -> str:
        if column := progress.column_turned_up(line.positions[-2], line.moves[-1]):
            point = say("contrast.point.turns_up", column=column, count=line.points)
        elif line.moves[-1].card in line.positions[-2].waste and not line.end.is_won:
            point = say("contrast.point.stock", card=line.positions[-2].waste[-1].label)
        else:
            point = super().point_of(line)
        return point and joined([point, about_an_empty_column(line)])

    def contrasts(self, played: KlondikeLine, better: KlondikeLine) -> Iterator[str | None]:
        note = about_an_empty_column(better)
        return (reason and joined([reason, note]) for reason in contrasts(played, better))

    def batches_a_step(self) -> int:
        self._compiled = self._compiled or KERNEL.compiled()
        return _COMPILED_BATCHES_A_STEP if self._compiled else 1

    def points(self, plan: MoveSequence, batches: range, noise: float) -> list[float]:
        position, ms_left = self.observation.masked, self.observation.ms_left
        # Known draws are made first, so that the results are still cached after each of them.
        if len(plan) > 1 and MASK not in position.stock and ms_left > len(plan) * self.pace_ms:
            while plan[0] is DRAW and plan[1:]:
                position, plan, ms_left = position.moved(DRAW), plan[1:], ms_left - self.pace_ms
        play = self._compiled or playout.play_samples
        samples = (
            self._unseen,
            self._seed,
            batches.start * self.batch_size,
            len(batches) * self.batch_size,
        )
        return _results(
            play, position, plan, ms_left, self.pace_ms, self._win_points, noise, samples
        )

    def reason(self, plan: MoveSequence) -> str:
        return reason_for(self.observation, plan)


@lru_cache(maxsize=64)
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
    play: Callable[..., list[float]],
    position: KlondikePosition,
    plan: MoveSequence,
    ms_left: int,
    pace_ms: int,
    win_points: int,
    noise: float,
    samples: tuple[bytes, int, int, int],
) -> list[float]:
    name = f"{'timed' if pace_ms else 'untimed'}_{position.rules.empty_column}"
    runs, hidden, on_foundations = _columns(position.columns, position.foundations)
    turns = position.passes_left or 0
    start = playout.KlondikeStart(
        runs, hidden, len(position.waste), on_foundations, turns, ms_left, win_points
    )
    steps = bytes(number for move in plan for number in _step(move))
    talon = _as_bytes(position.waste + position.stock)
    return play(
        _policies(name, noise), setting_of(position.rules, pace_ms), start, steps, talon, *samples
    )


@lru_cache(maxsize=64)
def _columns(
    columns: tuple[Column, ...], foundations: tuple[int, ...]
) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    tops = dict(zip(SUITS, foundations, strict=True))
    on_foundations = mask(card for card in PACK if card.rank <= tops[card.suit])
    return (
        tuple(mask(up) for _, up in columns),
        tuple(len(down) for down, _ in columns),
        on_foundations,
    )


_NUMBER = {card: bit.bit_length() - 1 for card, bit in BIT.items()}


def _as_bytes(cards: Iterable[Card]) -> bytes:
    return bytes([_NUMBER[card] for card in cards if card is not MASK])


@cache
def _policies(name: str, noise: float) -> list[KlondikeWeights]:
    return [KlondikeWeights(**weights) for weights in tuned_weights(__package__, name, noise)]


def _step(move: Move) -> tuple[int, int]:
    column = move.target - 1 if isinstance(move.target, int) else playout.NOTHING
    return _NUMBER[move.card] if move.card else playout.NOTHING, column


def new_deals(
    face_up: Sequence[Card], rules: KlondikeRules, pace_ms: int, win_points: int = 0
) -> tuple[object, ...]:
    """The arguments of `play_samples`, from its setting to its unseen cards, for a new game."""
    runs, hidden = tuple(BIT[card] for card in face_up), tuple(range(COLUMNS))
    start = playout.KlondikeStart(runs, hidden, 0, 0, 0, limit_ms(rules), win_points)
    unseen = _as_bytes(card for card in PACK if card not in face_up)
    return setting_of(rules, pace_ms), start, b"", b"", unseen


KERNEL = Kernel(
    playout.play_samples,
    lambda: (_policies("timed_any", 0), *new_deals(PACK[:COLUMNS], KlondikeRules(), 0), 0, 0, 1),
)
