"""A quick proof that a position is lost, for rules where only kings fill empty columns.

It shows that even an easier game cannot be won. In that game, a card that has once been in a place
can still be used there, and a stock card that was once reachable stays reachable. One limit is
kept: two cards of the same rank and colour need two separate cards to be placed on, until either of
them can go to its foundation.
"""

from collections.abc import Iterator

from ...core.cards import PACK, card_of
from ...support.jobs import Steps
from ..position import KlondikePosition
from .bits import BIT, KINGS, PAIRS, each, foundation_of, mask, with_twins

_MOST_TRIES = 300
_FOLLOWS = {BIT[card]: BIT[card_of(card.rank - 1, card.suit)] for card in PACK if card.rank > 1}


def is_deadlocked(position: KlondikePosition) -> Steps[bool]:
    if position.rules.empty_column != "king":
        return False
    for tries, is_lost in enumerate(_endings(position)):
        if not is_lost or tries >= _MOST_TRIES:
            return False
        yield
    return True


def _twins_of(cards: int) -> int:
    return (cards & PAIRS) << 1 | cards >> 1 & PAIRS


def _in_reach(talon: list[int], in_waste: int, draw: int, gone: int) -> int:
    """Return the cards that a draw could leave on top, if any of `gone` may have been played."""
    cards = gone_before = 0
    for place, card in enumerate(talon):
        in_this_pass = place + 1 >= in_waste and (place + 1 - in_waste) % draw == 0
        is_uncovered = place + 1 == len(talon) or talon[place + 1] & gone
        if in_this_pass or is_uncovered or (place + 1) % draw <= gone_before:
            cards |= card
        gone_before += bool(card & gone)
    return cards


def _endings(position: KlondikePosition) -> Iterator[bool]:
    """Yield whether the easier game is lost, for each choice of which twin gets a shared place."""
    talon = [BIT[card] for card in position.waste + position.stock]
    under: dict[int, int] = {}
    shown = placed = bottoms = 0
    for down, up in position.columns:
        cards = [BIT[card] for card in down + up[:1]]
        under.update(zip(cards[1:], cards, strict=False))
        bottoms |= sum(cards[:1])
        shown |= mask(up)
        placed |= mask(up[1:])
    has_space = bottoms.bit_count() < len(position.columns)
    covers, in_play = sum(under), sum(talon) | shown | sum(under.values())

    # A branch has four sets: the cards that can be face up in a column, that can be placed on
    # another card, that can reach a foundation, and that gave up a place to their twin.
    branches = [(shown, placed, foundation_of(position), 0)]
    while branches:
        shown, placed, on_foundations, waiting = branches.pop()
        before = None
        while before != (shown, placed, on_foundations):
            before = shown, placed, on_foundations
            in_reach = _in_reach(
                talon, len(position.waste), position.rules.draw, placed | on_foundations
            )
            for card in each((shown | in_reach) & ~on_foundations):
                if not _FOLLOWS.get(card, 0) & ~on_foundations:
                    on_foundations |= card
            one_place, two_places = (
                with_twins(shown) >> 4,
                with_twins(shown & _twins_of(shown)) >> 4,
            )
            kings = KINGS if has_space or bottoms & (on_foundations | placed & ~KINGS) else 0
            wanting = (shown | in_reach | on_foundations) & ~placed
            is_sure = (
                two_places | kings | one_place & (with_twins(on_foundations) | _twins_of(waiting))
            )
            placed |= wanting & is_sure
            shown |= placed
            for card in each((placed | on_foundations) & covers):
                shown |= under[card]
        contested = wanting & one_place & ~waiting & ~_twins_of(placed)
        if not in_play & ~on_foundations or not contested:
            yield bool(in_play & ~on_foundations)
            continue
        card = 1 << contested.bit_length() - 1
        branches += [
            (shown, placed, on_foundations, waiting | loser) for loser in (card, _twins_of(card))
        ]
