"""Klondike as two compact state spaces, for the solver.

In both, draws are merged into playing the stock card that they reach, and a safe move to a
foundation is the only move considered when there is one. A step is a card and where it goes:
FOUNDATION, SPACE (an empty column) or BUILD (on a card). See bits.py for the terms "twin" and
"parent".
"""

from __future__ import annotations

from collections.abc import Iterator

from ..position import KlondikePosition
from .bits import (
    ALL,
    BIT,
    KINGS,
    PAIRS,
    draws_in_pass,
    each,
    foundation_of,
    foundations,
    mask,
    reachable,
    with_twins,
)

FOUNDATION, BUILD, SPACE = 0, -1, -2
_PLACED = (1 << 208) - 1
_SHORTFALL_AT = 58
_TALONS_KEPT = 30_000


class Space:
    """The base of the state spaces. It handles the talon: the waste followed by the stock.

    A talon is one integer. From the lowest bits, it has its cards, the waste's length, and its
    shortfall: the number of cards minus the number of times that the waste may still be turned
    over. No card takes more than one such turn to reach, so without a shortfall the limit on passes
    has no effect.
    """

    def __init__(self, position: KlondikePosition) -> None:
        self.rules = rules = position.rules
        self.columns = len(position.columns)
        self.fills = ALL if rules.empty_column == "any" else KINGS
        self.order = [BIT[card] for card in position.waste + position.stock]
        self._talons: dict[int, tuple[int, int, dict[int, int]]] = {}
        turns = len(self.order) if position.passes_left is None else position.passes_left
        self.talon = self.talon_of(sum(self.order), len(position.waste), turns)
        self.on_foundations = foundation_of(position)
        on_table = mask(card for down, up in position.columns for card in down + up)
        self.cards_in_play = self.on_foundations | self.talon & ALL | on_table
        # For each card that lies on a face-down one: that card, and all those under it.
        self.under: dict[int, int] = {}
        self.buried: dict[int, int] = {}
        for down, up in position.columns:
            cards = down + up[:1]
            for depth in range(1, len(cards)):
                self.under[BIT[cards[depth]]] = BIT[cards[depth - 1]]
                self.buried[BIT[cards[depth]]] = mask(cards[:depth])

    def talon_of(self, cards: int, in_waste: int, turns: int) -> int:
        if (shortfall := cards.bit_count() - turns) > 0:
            return cards | in_waste << 52 | shortfall << _SHORTFALL_AT
        # If drawing from the start would recreate this waste, treat the waste as empty.
        comes_again = in_waste % self.rules.draw == 0 or in_waste == cards.bit_count()
        return cards if comes_again else cards | in_waste << 52

    def _haste(self, talon: int) -> int:
        """Return a penalty for how much of a limited stock has been drawn without being played."""
        shortfall = talon >> _SHORTFALL_AT
        return 4 * shortfall + (talon >> 52 & 63) // 3 if shortfall else 0

    def plays(self, talon: int) -> tuple[int, int, dict[int, int]]:
        """Return the reachable cards, the harmless ones, and the talon left by playing each card.

        A card is harmless if playing it does not change which other cards are reachable.
        """
        if known := self._talons.get(talon):
            return known
        cards = talon & ALL
        order = [card for card in self.order if card & cards]
        count, draw = len(order), self.rules.draw
        in_waste, turns = talon >> 52 & 63, count - (talon >> _SHORTFALL_AT)
        this_pass = draws_in_pass(count - in_waste, draw)
        after = {
            order[place]: self.talon_of(cards ^ order[place], place, turns - (draws > this_pass))
            for place, draws in reachable(count, in_waste, draw, turns > 0)
        }
        harmless = 0 if not order or cards != talon else cards if draw == 1 else order[-1]
        if len(self._talons) > _TALONS_KEPT:
            self._talons.clear()
        self._talons[talon] = known = sum(after), harmless, after
        return known


class Runs(Space):
    """A state space that records each column.

    A state is the foundation cards, the talon, and the sorted columns.

    A column is its face-up cards, with `_ON_HIDDEN` set if face-down cards lie under them.
    """

    _ON_HIDDEN = 1 << 52

    def __init__(self, position: KlondikePosition) -> None:
        super().__init__(position)
        columns = [mask(up) | bool(down) << 52 for down, up in position.columns if up]
        self.start: tuple[int, ...] = (self.on_foundations, self.talon, *sorted(columns))

    def is_won(self, state: tuple[int, ...]) -> bool:
        return len(state) == 2 and not state[1]

    def distance(self, state: tuple[int, ...]) -> tuple[int, int]:
        """Return the number of face-down cards, and an estimate of the distance to a win."""
        hidden = 0
        for column in state[2:]:
            if column > ALL:
                hidden += self.buried[1 << (column & ALL).bit_length() - 1].bit_count()
        in_talon = (state[1] & ALL).bit_count()
        guess = 4 * hidden + 2 * in_talon + (52 - state[0].bit_count()) + 2 * len(state)
        return hidden, guess + self._haste(state[1]) if self.rules.passes else guess

    def steps(self, state: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], int, int]]:
        """Each next state, with its card and FOUNDATION, SPACE, or the card that it is built on."""
        on_foundations, talon, *columns = state
        coming, safe, on_top = foundations(on_foundations, self.rules.take_back)
        in_reach, harmless, talon_after = self.plays(talon)
        by_top = {column & -column: column for column in columns}
        tops = sum(by_top)
        forced = safe & (tops | harmless)
        for card in each(forced & -forced or coming & (tops | in_reach)):
            if card & tops:
                left = self._without(columns, by_top[card], card)
                yield (on_foundations | card, talon, *sorted(left)), card, FOUNDATION
            else:
                yield (on_foundations | card, talon_after[card], *columns), card, FOUNDATION
        if forced:
            return

        fits = with_twins(tops) >> 4
        fills = self.fills if len(columns) < self.columns else 0
        # Each run that could move: its lowest card, all its cards, and what it would leave.
        lifts = [
            (card, card, on_foundations, talon_after[card], columns)
            for card in each(in_reach & (fits | fills))
        ]
        for column in columns:
            run = column & ALL
            for card in each((run & -run | 1 << run.bit_length() - 1) & (fits | fills)):
                cards = run & (card << 1) - 1
                if cards != column or card & fits:  # skip moving a whole column to an empty one
                    lifts.append(
                        (card, cards, on_foundations, talon, self._without(columns, column, cards))
                    )
        if self.rules.take_back:
            lifts += [
                (card, card, on_foundations ^ card, talon, columns)
                for card in each(on_top & (fits | fills))
            ]
        for card, cards, new_home, new_talon, left in lifts:
            if card & fills:
                yield (new_home, new_talon, *sorted([*left, cards])), card, SPACE
            for parent in each(with_twins(card) << 4 & tops):
                built = [other | cards if other & parent else other for other in left]
                yield (new_home, new_talon, *sorted(built)), card, parent

    def _without(self, columns: list[int], column: int, cards: int) -> list[int]:
        left = columns.copy()
        left.remove(column)
        rest = column ^ cards
        if rest == self._ON_HIDDEN:
            turned = self.under[1 << cards.bit_length() - 1]
            rest = turned | self._ON_HIDDEN if turned in self.under else turned
        if rest:
            left.append(rest)
        return left


class Sets(Space):
    """A state space for rules that allow partial runs. A state records only sets of cards.

    A run can be moved between two twins and back, so it never matters which twin it is on. All that
    matters is how many cards of each rank and colour are face up, and how many cards lie on them. A
    face-up card is an "anchor" if moving it cannot be reversed. Any other is "loose", and is taken
    to lie on a parent if one is free. From the lowest bits, a state is the loose cards, the
    anchors, the foundation cards and the talon.
    """

    def __init__(self, position: KlondikePosition) -> None:
        super().__init__(position)
        loose = anchors = 0
        for down, up in position.columns:
            if up and (down or not BIT[up[0]] & self.fills):
                anchors |= BIT[up[0]]
            loose |= mask(up) & ~anchors
        self.start = loose | anchors << 52 | self.on_foundations << 104 | self.talon << 156
        self._count = self.cards_in_play.bit_count()
        # The bits to flip when an anchor moves: it is removed, and the card under it turns up.
        self._lifted = {
            card: card << 52
            | (below if below & self.fills and below not in self.under else below << 52)
            for card, below in self.under.items()
        }

    def is_won(self, state: int) -> bool:
        return state == self.cards_in_play << 104

    def distance(self, state: int) -> tuple[int, int]:
        in_talon = (state >> 156 & ALL).bit_count()
        hidden = self._count - (state & _PLACED).bit_count()
        anchors = (state >> 52 & ALL).bit_count()
        guess = 4 * hidden + 2 * in_talon + (state & ALL).bit_count() + 2 * anchors
        return hidden, guess + self._haste(state >> 156) if self.rules.passes else guess

    def steps(self, state: int) -> Iterator[tuple[int, int, int]]:
        loose, anchors, talon = state & ALL, state >> 52 & ALL, state >> 156
        coming, safe, on_top = foundations(state >> 104 & ALL, self.rules.take_back)
        in_reach, harmless, talon_after = self.plays(talon)
        shown, children = loose | anchors, loose << 4
        one_parent, two_parents = (shown | shown >> 1) & PAIRS, shown & shown >> 1 & PAIRS
        one_child, two_children = (
            (children | children >> 1) & PAIRS,
            children & children >> 1 & PAIRS,
        )
        uncovered = (one_parent & ~one_child | two_parents & ~two_children) * 3
        grounded = (one_child & ~one_parent).bit_count() + (two_children & ~two_parents).bit_count()
        fills = self.fills if anchors.bit_count() + grounded < self.columns else 0

        if forced := safe & (shown & uncovered | harmless):
            to_home, to_table = forced & -forced, 0
        else:
            # If there is an empty column that takes any card, any card can be uncovered.
            to_home = coming & (shown & (uncovered | fills << 4 | fills & 15) | in_reach)
            returning = on_top if self.rules.take_back else 0
            to_table = (uncovered >> 4 | fills) & (anchors | in_reach | returning)
        for cards, shift, goal in ((to_table, 0, BUILD), (to_home, 104, FOUNDATION)):
            while cards:
                card = cards & -cards
                cards ^= card
                if card & in_reach:
                    left = state ^ (talon ^ talon_after[card]) << 156
                elif card & anchors:
                    left = state ^ self._lifted.get(card, card << 52)
                else:
                    left = state ^ (card if goal == FOUNDATION else card << 104)
                yield left | card << shift, card, goal
