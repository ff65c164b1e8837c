"""What Universe hides from its player."""

import random
from collections.abc import Iterator

from ..core.cards import Card
from ..core.observation import MASK, Observation
from .dealing import shuffled_packs
from .position import UniversePosition

UniverseObservation = Observation[UniversePosition]


def mask(position: UniversePosition, memory: object) -> tuple[UniversePosition, list[Card]]:
    unseen = [*position.deck, *position.unused]
    places = list(position.table)
    for place, card in enumerate(places):
        if card and position.is_face_down(place):
            unseen.append(card)
            places[place] = MASK
    masked = position._replace(
        table=tuple(places),
        deck=(MASK,) * len(position.deck),
        unused=(),
        later_packs=((),) * len(position.later_packs),
    )
    return masked, unseen


def unmask(masked: UniversePosition, cards: Iterator[Card], rng: random.Random) -> UniversePosition:
    return masked._replace(
        table=tuple(next(cards) if card is MASK else card for card in masked.table),
        deck=tuple(next(cards) for _ in masked.deck),
        unused=tuple(cards),
        later_packs=shuffled_packs(rng, len(masked.later_packs)),
    )
