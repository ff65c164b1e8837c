"""A smaller state space, without reversible moves, for rules where only kings fill empty columns.

A card is in the "pool" once it is on a foundation, on a parent card or in an empty column. With
take-back and partial runs, pool cards can mostly be rearranged freely, so a state need not record
their arrangement: it is enough that one exists. This makes an easier game with far fewer states. A
loss in it is a real loss, but a win is only a plan that must be tried in the real game. See bits.py
and spaces.py for the other terms.
"""

from collections.abc import Iterator
from functools import cache

from ...core.cards import PACK
from ..position import KlondikePosition
from .bits import ALL, BIT, KINGS, PAIRS, each, foundations, mask
from .spaces import Sets

_NEXT = {
    BIT[card]: mask(c for c in PACK if c.suit == card.suit and c.rank == card.rank + 1)
    for card in PACK
}
_FROM = {
    BIT[card]: mask(c for c in PACK if c.suit == card.suit and c.rank >= card.rank) for card in PACK
}
_BELOW_KINGS = ALL ^ KINGS


def _arranged(loose: int, on_foundations: int, anchors: int, room: int, spare: int = 0) -> int:
    """Take cards off the foundations until every loose card has a place to lie.

    Return the cards that remain on the foundations, or -1 if no arrangement exists.

    `spare` cards may be used as parents, but need no place otherwise.
    """
    shown, children = loose | anchors, (loose & _BELOW_KINGS) << 4
    lacking = PAIRS & (
        (children | children >> 1) & ~(shown | shown >> 1)
        | children & children >> 1 & ~(shown & shown >> 1)
    )
    if not lacking:
        return on_foundations if (loose & KINGS).bit_count() <= room else -1
    parents = (lacking & -lacking) * 3 & (on_foundations | spare) & ~loose
    while parents:
        parent = parents & -parents
        parents ^= parent
        back = on_foundations & _FROM[parent]
        found = _arranged(
            loose | parent | back & ~spare, on_foundations ^ back, anchors, room, spare
        )
        if found >= 0:
            return found
    return -1


def _with(card: int, pool: int, ready: int) -> int:
    """Return the ready cards after `card`, the next one of its suit, has joined the pool."""
    while card & pool:
        ready |= card
        card = _NEXT[card]
    return ready


def _ready(pool: int) -> int:
    return sum(_with(ace, pool, 0) for ace in (1, 2, 4, 8))


@cache
def _near_home(ready: int) -> tuple[int, int]:
    """Return the next foundation cards, and all the cards that a take-back could make room for."""
    twins = ((ready | ready >> 1) & PAIRS) * 3
    coming = foundations(ready, True)[0]
    return coming, coming | twins | twins >> 4 | (KINGS if ready & KINGS else 0)


class Pool(Sets):
    """The easier game's states. From the lowest bits: the pool, anchors, ready cards and talon.

    A pool card is ready if all the lower ones of its suit are in the pool too.
    """

    def __init__(self, position: KlondikePosition) -> None:
        super().__init__(position)
        pool = self.start & ALL | self.on_foundations
        self.start = pool | self.start & ALL << 52 | _ready(pool) << 104 | self.talon << 156

    def is_won(self, state: int) -> bool:
        return state >> 104 == self.cards_in_play

    def distance(self, state: int) -> tuple[int, int]:
        in_talon, anchors = (state >> 156 & ALL).bit_count(), (state >> 52 & ALL).bit_count()
        pool = (state & ALL).bit_count()
        hidden = self._count - pool - anchors - in_talon
        guess = 4 * hidden + 2 * (in_talon + anchors) + pool - (state >> 104 & ALL).bit_count()
        return hidden, guess + self._haste(state >> 156) if self.rules.passes else guess

    def steps(self, state: int) -> Iterator[tuple[int, int, int]]:
        pool, anchors, ready = state & ALL, state >> 52 & ALL, state >> 104 & ALL
        talon, room = state >> 156, self.columns - anchors.bit_count()
        in_reach, harmless, talon_after = self.plays(talon)
        coming, doubtful = _near_home(ready)
        on_foundations = _arranged(pool ^ ready, ready, anchors, room)
        loose = pool ^ on_foundations
        shown, children = loose | anchors, loose << 4
        uncovered = 3 * (
            (shown | shown >> 1) & ~(children | children >> 1) & PAIRS
            | shown & shown >> 1 & ~(children & children >> 1) & PAIRS
        )
        sure = uncovered >> 4 | (KINGS if (loose & KINGS).bit_count() < room else 0)
        if forced := foundations(on_foundations, True)[1] & (anchors & uncovered | harmless):
            sure = cards = forced & -forced
        else:
            cards = (sure | doubtful) & (anchors | in_reach)
        while cards:
            card = cards & -cards
            cards ^= card
            joined, left = pool | card, anchors & ~card
            now_ready = _with(card, joined, ready) if card & coming else ready
            if not card & sure and _arranged(joined ^ now_ready, now_ready, left, room) < 0:
                continue
            if card & in_reach:
                yield joined | left << 52 | now_ready << 104 | talon_after[card] << 156, card, 0
                continue
            below = self.under.get(card, 0)
            if below & KINGS and below not in self.under:
                joined |= below
                now_ready |= below & _near_home(now_ready)[0]
            else:
                left |= below
            yield joined | left << 52 | now_ready << 104 | talon << 156, card, 0


class OpenStock(Pool):
    """An even easier game, in which any stock card may be borrowed, so only the columns matter."""

    def is_won(self, state: int) -> bool:
        return not state >> 52 & ALL

    def steps(self, state: int) -> Iterator[tuple[int, int, int]]:
        pool, anchors, spare = state & ALL, state >> 52 & ALL, self.talon & ALL
        room = self.columns - anchors.bit_count()
        for card in each(anchors):
            joined, left = pool | card, anchors ^ card
            ready = _ready(joined | spare)
            if _arranged(joined & ~ready, ready, left, room, spare) >= 0:
                below = self.under.get(card, 0)
                turned = below if below & KINGS and below not in self.under else below << 52
                yield joined | left << 52 | turned | self.talon << 156, card, 0


class Planned(Sets):
    """The real game, restricted so that cards join the pool only in a given order."""

    def __init__(self, position: KlondikePosition, order: list[int]) -> None:
        super().__init__(position)
        self._plan = order

    def steps(self, state: int) -> Iterator[tuple[int, int, int]]:
        pool, steps = (state | state >> 104) & ALL, [*super().steps(state)]
        allowed = pool | next((card for card in self._plan if not card & pool), 0)
        return (step for step in steps if step[1] & allowed or len(steps) == 1)
