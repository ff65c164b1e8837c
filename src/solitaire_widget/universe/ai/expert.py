"""Universe's expert: each move is played out on many guesses at the unseen cards."""

from functools import cache

from ...core.hint import Hint
from ...core.moves import Move
from ...core.view import MASK
from ...support.halving import best_of
from ...support.jobs import Steps
from ..rules import opens_a_base
from ..view import UniverseSight
from .bits import DECK_CARD, NEAR, SECOND, free_places, places_of, star_points
from .players import explain

_BATCH = 25
_BATCHES_A_MOVE, _BATCHES_A_HINT = 72, 24
_OPENS = [[opens_a_base(series, bases) for bases in range(4)] for series in range(40)]


def expert(sight: UniverseSight, seed: int = 0, batches: int = _BATCHES_A_MOVE) -> Steps[Hint]:
    position, moves = sight.masked, sight.legal_moves()
    if len(moves) == 1:
        return explain(position, moves[0])
    rng, unseen = sight.rng(seed), [card.rank for card in sight.unseen]
    needed = position.table.count(MASK) + len(position.deck)
    known = [0 if card is None or card is MASK else card.rank for card in position.table]
    face_down = [place for place, card in enumerate(position.table) if card is MASK]
    bases = [base.rank for base in position.bases]
    left = places_of(position.table)

    @cache
    def guesses(batch: int) -> list[tuple[list[int], list[int]]]:
        made = []
        for _ in range(_BATCH):
            deck, ranks = rng.sample(unseen, needed), known.copy()
            for place in face_down:
                ranks[place] = deck.pop()
            made.append((ranks, deck))
        return made

    def worth(move: Move, batch: int) -> float:
        place = position.table.index(move.card) if move.card else -1
        base = move.target - 1 if isinstance(move.target, int) else 0
        start = (left, position.series, place, base, sight.ms_left, sight.pace_ms)
        return sum(_play_out(ranks, deck, bases.copy(), *start) for ranks, deck in guesses(batch))

    best, _ = yield from best_of(moves, worth, batches)
    return explain(position, best)


def hint(sight: UniverseSight) -> Steps[Hint]:
    return expert(sight, batches=_BATCHES_A_HINT)


def _play_out(
    ranks: list[int],
    deck: list[int],
    bases: list[int],
    left: int,
    series: int,
    place: int,
    base: int,
    ms_left: int,
    pace_ms: int,
) -> int:
    """Play `place` on `base`, or draw for -1; then finish the round by rules of thumb."""
    points, in_deck = 0, len(deck)
    while (ms_left := ms_left - pace_ms) > 0:
        if place >= 0:
            left ^= 1 << place
            points += base + 1
            if not left:
                return points + star_points(0) + DECK_CARD * in_deck + SECOND * (ms_left // 1000)
            bases[base] = ranks[place]
            series += 1
            if in_deck and _OPENS[series][len(bases)]:
                in_deck -= 1
                bases.append(deck[in_deck])
        elif in_deck:
            in_deck -= 1
            bases, series = [deck[in_deck]], 0
        else:
            break
        # Prefer a card that another can follow, then a higher base, then a card further forward.
        place, most = -1, -1
        for free in free_places(left):
            near = NEAR[ranks[free]]
            for index, rank in enumerate(bases):
                if near[rank]:
                    appeal = 2 * index + (free % 6 > 2)
                    for follower in free_places(left ^ 1 << free):
                        if near[ranks[follower]]:
                            appeal += 5
                            break
                    if appeal > most:
                        place, base, most = free, index, appeal
    return points + star_points(left)
