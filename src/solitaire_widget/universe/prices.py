"""A round's awards as counts and prices."""

from collections import Counter

from ..core.awards import Item, itemised
from ..core.referee import Round
from ..words import say
from .rules import BASE_POINTS, DECK_CARD_POINTS, SECOND_POINTS

# These come as one award for all the seconds, or all the cards.
_UNIT_POINTS = {"seconds_left": SECOND_POINTS, "deck_left": DECK_CARD_POINTS}


def priced(played: Round) -> list[Item]:
    awards, round = played.awards, played.position.round
    plays = Counter(award.points for award in awards if award.kind == "base")
    items = [
        Item(say("universe.on_base", base=price // round // BASE_POINTS), n, price, n * price)
        for price, n in sorted(plays.items())
    ]
    others = (award for award in awards if award.kind not in ("base", *_UNIT_POINTS))
    items += itemised(others, lambda key: say(f"universe.{key}"))
    for points, kind, _ in awards:
        if kind in _UNIT_POINTS:
            price = _UNIT_POINTS[kind] * round
            items.append(Item(say(f"universe.kind.{kind}"), points // price, price, points))
    return items
