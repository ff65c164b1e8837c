"""Sets of cards as integers, for searches.

Each rank has four bits, in two pairs. A pair holds "twins": the two cards of the same rank and
colour. The pairs swap places from one rank to the next, so a card's "parents" (the two cards that
it can be placed on) are always the pair four bits higher. In the search code, `talon` is the waste
followed by the stock.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from ...core.cards import PACK, SUITS, Card, card_of
from ..position import KlondikePosition

BIT = {
    card: 1 << 4 * (card.rank - 1) + 2 * ((card.is_red + card.rank) % 2) + (card.suit in "HS")
    for card in PACK
}
CARD = {bit: card for card, bit in BIT.items()}
ALL = (1 << 52) - 1
KINGS = 15 << 48
# The lower bit of each pair of twins.
PAIRS = int("01" * 28, 2)


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def each(cards: int) -> Iterator[int]:
    while cards:
        lowest = cards & -cards
        yield lowest
        cards ^= lowest


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & PAIRS) * 3


def foundation_of(position: KlondikePosition) -> int:
    return mask(card for card in PACK if card.rank <= position.foundation_rank(card.suit))


_SUIT_MASKS = [mask(card for card in PACK if card.suit == suit) for suit in SUITS]


@cache
def foundations(on_foundations: int, take_back: bool) -> tuple[int, int, int]:
    """Return the cards that the foundations need next, those that are safe, and the top cards.

    A card is safe to play when the cards that could be placed on it, and on those, could go to the
    foundations instead. Without take-back, it is enough that the two cards that could be placed on
    it are already on the foundations.
    """
    ranks = [(on_foundations & suit).bit_count() for suit in _SUIT_MASKS]
    coming = safe = tops = 0
    for index, (suit, rank) in enumerate(zip(SUITS, ranks, strict=True)):
        tops |= BIT[card_of(rank, suit)] if rank else 0
        if rank < 13:
            bit = BIT[card_of(rank + 1, suit)]
            coming |= bit
            other_colour = min(ranks[0], ranks[3]) if suit in "DH" else min(ranks[1], ranks[2])
            if other_colour >= rank - 1 and ranks[3 - index] >= rank - 2:
                safe |= bit
            if other_colour >= rank and not take_back:
                safe |= bit
    return coming, safe, tops


@cache
def reachable(
    count: int, in_waste: int, draw: int, may_turn: bool = True
) -> Sequence[tuple[int, int]]:
    """Return (index, draws needed) for each card that drawing can bring to the top of the waste.

    An index counts through the waste and then the stock. No card needs the waste to be turned over
    more than once.
    """
    found, visited, draws = [(0, 0)][:0], 0, 0  # Numba may compile this, and needs the list's type
    while not visited >> in_waste & 1:
        if in_waste:
            found.append((in_waste - 1, draws))
        visited, draws = visited | 1 << in_waste, draws + 1
        in_waste = 0 if in_waste == count and may_turn else min(count, in_waste + draw)
    return found


def draws_in_pass(in_stock: int, draw: int) -> int:
    """Return how many draws are possible before the waste must be turned over."""
    return -(-in_stock // draw)


def places_in_reach(position: KlondikePosition) -> Sequence[tuple[int, int]]:
    rules, _, stock, waste, _, _ = position
    return reachable(len(waste) + len(stock), len(waste), rules.draw, position.passes_left != 0)
