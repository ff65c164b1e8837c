"""Sets of cards as integers, for searches.

A rank has four bits: two pairs of twins, which share a colour. The pairs change places from rank
to rank, so the two cards that a card lies on are always the pair four bits higher.
"""

from collections.abc import Iterable, Iterator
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


def home_of(position: KlondikePosition) -> int:
    return mask(card for card in PACK if card.rank <= position.home_rank(card.suit))


_SUIT_MASKS = [mask(card for card in PACK if card.suit == suit) for suit in SUITS]


@cache
def foundations(home: int, take_back: bool) -> tuple[int, int, int]:
    """The cards that go home next, those of them that are safe to send, and those on top.

    A card is safe when whatever could lie on it, and on that, can go home instead. If no card comes
    back, it is enough that the two that could lie on it are home.
    """
    ranks = [(home & suit).bit_count() for suit in _SUIT_MASKS]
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
) -> tuple[tuple[int, int], ...]:
    """For the waste and stock laid end to end: each place that drawing brings up, and its draws.

    None takes more than one turn of the waste.
    """
    found: dict[int, int] = {}
    visited: set[int] = set()
    while in_waste not in visited:
        if in_waste:
            found[in_waste - 1] = len(visited)
        visited.add(in_waste)
        in_waste = 0 if in_waste == count and may_turn else min(count, in_waste + draw)
    return tuple(found.items())


def draws_in_pass(in_stock: int, draw: int) -> int:
    """The draws that come before the waste must be turned over."""
    return -(-in_stock // draw)


def places_in_reach(position: KlondikePosition) -> tuple[tuple[int, int], ...]:
    rules, _, stock, waste, _, _ = position
    return reachable(len(waste) + len(stock), len(waste), rules.draw, position.passes_left != 0)
