"""What Klondike hides from its player."""

import random
from collections.abc import Iterator

from ..core.cards import Card
from ..core.observation import MASK, Observation
from .position import Column, KlondikePosition, Memory

KlondikeObservation = Observation[KlondikePosition]


def mask(position: KlondikePosition, memory: object) -> tuple[KlondikePosition, list[Card]]:
    rules, columns, stock, waste, foundations, turned_over = position
    unseen = [card for column in columns for card in column.down]
    columns = tuple(Column((MASK,) * len(down), up) for down, up in columns)
    if not (isinstance(memory, Memory) and memory.stock_seen):
        unseen += stock
        stock = (MASK,) * len(stock)
    return KlondikePosition(rules, columns, stock, waste, foundations, turned_over), unseen


def unmask(masked: KlondikePosition, cards: Iterator[Card], rng: random.Random) -> KlondikePosition:
    def fill(pile: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(next(cards) if card is MASK else card for card in pile)

    columns = tuple(Column(fill(down), up) for down, up in masked.columns)
    return masked._replace(columns=columns, stock=fill(masked.stock))


def idle_passes(observation: KlondikeObservation) -> int:
    return observation.memory.idle_passes if isinstance(observation.memory, Memory) else 0
