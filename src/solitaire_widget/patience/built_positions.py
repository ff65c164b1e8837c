"""Positions that random play rarely reaches. Each is built so that it can really occur."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ..core.cards import Card
from ..support.errors import PatienceError
from .position import PatiencePosition

_SWAPS_FOR_EACH_CARD = 40


def dealt_from(first: PatiencePosition, pack: Sequence[Card]) -> PatiencePosition:
    piles = first.plan.laid_out(pack)
    cards, down = [tuple(pile.cards) for pile in piles], [pile.face_down for pile in piles]
    return first.with_state(first.mechanics.state(cards, down, 0))


def with_each_pile_empty(first: PatiencePosition, rng: random.Random) -> Iterator[PatiencePosition]:
    """For each pile that is dealt cards, a position in which play has just emptied it.

    Whenever a card cannot leave the pile, it changes places with another in the pack.
    """
    plan = first.plan
    for index in plan.indexes:
        if index == plan.stock or plan.covers[index] or not first.cards[index]:
            continue
        pack = plan.shuffled(rng.randrange(10**9))
        best = _played_from(dealt_from(first, pack), index)
        for _ in range(_SWAPS_FOR_EACH_CARD * len(first.cards[index])):
            if not best.cards[index]:
                break
            copies = [place for place, card in enumerate(pack) if card is best.cards[index][-1]]
            stuck, other, changed = rng.choice(copies), rng.randrange(len(pack)), list(pack)
            changed[stuck], changed[other] = pack[other], pack[stuck]
            position = _played_from(dealt_from(first, changed), index)
            if len(position.cards[index]) <= len(best.cards[index]):
                pack, best = changed, position
        yield best


def _played_from(position: PatiencePosition, index: int) -> PatiencePosition:
    """Move cards off one pile for as long as that makes it smaller."""
    mechanics, state = position.mechanics, position.state
    while not position.is_won:
        moves = (move for move in mechanics.actions(state) if move and move.source.index == index)
        after = mechanics.after(state, move) if (move := next(moves, None)) else state
        if len(after[index].cards) >= len(state[index].cards):
            break
        position = position.with_state(state := after)
    return position


def one_move_from(won: PatiencePosition) -> Iterator[PatiencePosition]:
    """A won position with one card put back, wherever a legal move would win with that card."""
    plan = won.plan
    # A pile that overlaps others cannot be the last to have a card.
    homes = [n for n in plan.indexes if plan.piles[n].cards and not won.cards[n]]
    homes = [n for n in homes if n != plan.stock and not plan.beneath[n]]
    for source in (n for n in plan.indexes if len(won.cards[n]) > won.face_down[n]):
        for home in homes:
            cards = list(won.cards)
            cards[source], cards[home] = cards[source][:-1], cards[source][-1:]
            position = replace(won, cards=tuple(cards))
            with suppress(PatienceError):
                if not position.is_won and any(after == won for _, after in position.successors()):
                    yield position
