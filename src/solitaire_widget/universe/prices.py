"""A round's awards as counts and prices."""

from collections import Counter
from collections.abc import Sequence

from ..core.awards import Award, Item, itemised
from ..words import say
from .rules import BASE_POINTS, DECK_CARD_POINTS, SECOND_POINTS

# These come as one award for all the seconds, or all the cards.
_UNIT_POINTS = {"seconds_left": SECOND_POINTS, "deck_left": DECK_CARD_POINTS}


def priced(awards: Sequence[Award], round: int) -> list[Item]:
    plays = Counter(award.points for award in awards if award.kind == "base")
    items = [
        Item(say("universe.on_base", base=price // round // BASE_POINTS), n, price, n * price)
        for price, n in sorted(plays.items())
    ]
    items += itemised("universe", (a for a in awards if a.kind not in ("base", *_UNIT_POINTS)))
    for points, kind, _ in awards:
        if kind in _UNIT_POINTS:
            price = _UNIT_POINTS[kind] * round
            items.append(Item(say(f"universe.kind.{kind}"), points // price, price, points))
    return items
