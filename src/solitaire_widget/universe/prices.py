"""A round's score breakdown: how many awards of each kind, and the points for each."""

from collections import Counter

from ..core.awards import Item, itemised
from ..core.referee import Round
from ..words import say
from .position import UniversePosition


def priced(played: Round) -> list[Item]:
    awards, position = played.awards, played.position
    assert isinstance(position, UniversePosition)
    rules, round = position.rules, position.round
    # Each of these kinds is one combined award, for all the seconds or all the cards.
    units = {"seconds_left": rules.second_points, "deck_left": rules.deck_card_points}
    plays = Counter(award.points for award in awards if award.kind == "base")
    items = []
    for price, count in sorted(plays.items()):
        bases = [str(n) for n, each in enumerate(rules.base_points, 1) if each * round == price]
        label = say("universe.on_base", count=len(bases), base=", ".join(bases))
        items.append(Item(label, count, price, count * price))
    others = [
        one for kind in ("carried", "wrong_card", "star") for one in awards if one.kind == kind
    ]
    items += itemised(others, lambda key: say(f"universe.{key}"))
    for points, kind, _ in awards:
        if price := units.get(kind, 0) * round:
            items.append(Item(say(f"universe.kind.{kind}"), points // price, price, points))
    return items
