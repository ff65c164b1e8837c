"""Universe's expert player, which simulates each move on many random guesses at unseen cards."""

from functools import cache

from ...core.hint import Hint
from ...core.moves import Move
from ...core.observation import MASK
from ...support.jobs import Steps
from ...support.successive_halving import best_of
from ..rules import PYRAMIDS, UniverseRules, by_price
from ..view import UniverseObservation
from .bits import NEAR, free_places, places_of, stars
from .players import explain

_BATCH = 25
_BATCHES_A_MOVE, _BATCHES_A_HINT = 72, 24


def expert(
    observation: UniverseObservation, seed: int = 0, batches: int = _BATCHES_A_MOVE
) -> Steps[Hint]:
    position, moves = observation.masked, observation.legal_moves()
    if len(moves) == 1:
        return explain(position, moves[0])
    rng, unseen = observation.rng(seed), [card.rank for card in observation.unseen]
    needed = position.table.count(MASK) + len(position.deck)
    known = [0 if card is None or card is MASK else card.rank for card in position.table]
    face_down = [place for place, card in enumerate(position.table) if card is MASK]
    bases = [base.rank for base in position.bases]
    left, rules = places_of(position.table), position.rules
    liking = [2 * cheaper for cheaper in by_price(rules)]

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
        start = (left, position.series, place, base, observation.ms_left, observation.pace_ms)
        return sum(
            _play_out(rules, liking, *guess, bases.copy(), *start) for guess in guesses(batch)
        )

    best, _ = yield from best_of(moves, worth, batches)
    return explain(position, best)


def hint(observation: UniverseObservation) -> Steps[Hint]:
    return expert(observation, batches=_BATCHES_A_HINT)


def _play_out(
    rules: UniverseRules,
    liking: list[int],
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
    """Play the card at `place` on `base` (-1 draws), then finish the round by rules of thumb."""
    points, in_deck = 0, len(deck)
    prices, openers, neighbours = rules.base_points, rules.series, NEAR[rules.wrap]
    while (ms_left := ms_left - pace_ms) > 0:
        if place >= 0:
            left ^= 1 << place
            points += prices[base]
            if not left:
                points += PYRAMIDS * rules.star_points + in_deck * rules.deck_card_points
                return points + ms_left // 1000 * rules.second_points
            bases[base] = ranks[place]
            series += 1
            if series in openers and in_deck and series in openers[len(bases) - 1 :]:
                in_deck -= 1
                bases.append(deck[in_deck])
        elif in_deck:
            in_deck -= 1
            bases, series = [deck[in_deck]], 0
        else:
            break
        # Prefer a card that another can follow, then a higher-scoring base, then a card further
        # forward.
        place, most = -1, -1
        for free in free_places(left):
            near = neighbours[ranks[free]]
            for index, rank in enumerate(bases):
                if near[rank]:
                    appeal = liking[index] + (free % 6 > 2)
                    for follower in free_places(left ^ 1 << free):
                        if near[ranks[follower]]:
                            appeal += 5
                            break
                    if appeal > most:
                        place, base, most = free, index, appeal
    return points + stars(left) * rules.star_points
