"""Fast, approximate Klondike games, played to the end by rules of thumb to evaluate a move."""

from __future__ import annotations

from ...core.cards import Card
from ..position import KlondikePosition
from ..rules import COLUMNS, limit_ms
from .bits import ALL, BIT, KINGS, PAIRS, draws_in_pass, foundation_of, foundations, mask, reachable

FOUNDATION = -1
_COLUMNS = range(COLUMNS)


class Playout:
    """A game in which every card is known. Cards are bits, and `talon` is waste then stock."""

    def __init__(self, position: KlondikePosition, ms_left: int, pace_ms: int) -> None:
        """The position may be masked, in which case `dealt` supplies the unseen cards."""
        self.rules = rules = position.rules
        self.fills = ALL if rules.empty_column == "any" else KINGS
        self.runs = [mask(up) for _, up in position.columns]
        self.hidden = [len(down) for down, _ in position.columns]
        self.downs: list[list[int]] = []
        self.home = foundation_of(position)
        self.talon = [
            BIT[card] for card in position.waste + position.stock if isinstance(card, Card)
        ]
        self.in_waste = len(position.waste)
        # If passes are limited, the waste is turned over only when there is no other move.
        self.turns_freely, self.turns = rules.passes is None, position.passes_left or 0
        self.points = 0.0
        # The Bonus Factor, treated as continuous, and how much it falls with each move.
        self.factor = rules.bonus_start * ms_left / limit_ms(rules)
        self.fall = rules.bonus_start * pace_ms / limit_ms(rules)

    def dealt(self, downs: list[list[int]], stock: list[int]) -> Playout:
        """A copy, with these face-down cards and unseen stock."""
        clone = Playout.__new__(Playout)
        clone.rules, clone.fills, clone.home, clone.in_waste = (
            self.rules,
            self.fills,
            self.home,
            self.in_waste,
        )
        clone.points, clone.factor, clone.fall = self.points, self.factor, self.fall
        clone.turns_freely, clone.turns = self.turns_freely, self.turns
        clone.runs, clone.hidden = self.runs.copy(), self.hidden.copy()
        clone.downs, clone.talon = downs, self.talon + stock
        return clone

    def draw(self) -> None:
        count = len(self.talon)
        self.in_waste = 0 if self.in_waste == count else min(count, self.in_waste + self.rules.draw)
        self.factor -= self.fall

    def play(self, card: int, target: int) -> None:
        """Move a card from a column or the waste. `target` is a column index or FOUNDATION."""
        runs, moving = self.runs, card
        self.factor -= self.fall
        for index in _COLUMNS:
            if runs[index] & card:
                moving = runs[index] & (card << 1) - 1
                runs[index] ^= moving
                if not runs[index] and self.hidden[index]:
                    self.hidden[index] = left = self.hidden[index] - 1
                    runs[index] = self.downs[index][left]
                    bonus = 0 if left else self.rules.multipliers[index] * self.factor
                    self.points += self.rules.turn_up_points + bonus
                break
        else:
            self.in_waste -= 1
            del self.talon[self.in_waste]
            self.points += self.rules.stock_points
        if target == FOUNDATION:
            self.home |= card
            self.points += self.rules.foundation_points[card.bit_length() - 1 >> 2]
        else:
            runs[target] |= moving

    def finish(self) -> float:
        """Play on, and return the points from stopping at the most profitable moment."""
        best = 0.0
        while self.factor >= 0:
            best = max(best, self.points + self.factor)
            if not (self._step() or self._turn_over()):
                return best if self.talon or any(self.runs) else best + self.rules.solved_points
        return best

    def _turn_over(self) -> bool:
        if not (self.turns and self.in_waste):
            return False
        draws = draws_in_pass(len(self.talon) - self.in_waste, self.rules.draw) + 1
        self.turns, self.in_waste = self.turns - 1, 0
        self.factor -= draws * self.fall
        return True

    def _step(self) -> bool:
        runs, hidden = self.runs, self.hidden
        tops = covers = grounded = 0
        space = FOUNDATION
        for index in _COLUMNS:
            if run := runs[index]:
                tops |= run & -run
                if hidden[index]:
                    covers |= 1 << run.bit_length() - 1
                else:
                    grounded |= 1 << run.bit_length() - 1
            else:
                space = index
        coming, safe, _ = foundations(self.home, False)
        builds = ((tops | tops >> 1) & PAIRS) * 3 >> 4
        fills = 0 if space == FOUNDATION else self.fills

        # In a timed game, column bonuses come first, and a safe foundation move can wait.
        if cards := tops & safe if not (self.fall and covers) else 0:
            self.play(cards & -cards, FOUNDATION)
        elif cards := covers & (builds | coming & tops | fills & KINGS):
            card = self._best_cover(cards)
            self.play(
                card, FOUNDATION if card & coming & tops else self._place_for(card, builds, space)
            )
        else:
            talon = self.talon
            in_reach = 0
            for place, _ in reachable(
                len(talon), self.in_waste, self.rules.draw, self.turns_freely
            ):
                in_reach |= talon[place]
            # Find the stock cards that a run covering face-down cards could be placed on, either
            # directly or through a chain of other stock cards.
            wanted, link = 0, covers
            while link := ((link | link >> 1) & PAIRS) * 3 << 4 & in_reach:
                wanted |= link
            if cards := wanted & builds:
                card = self._fetch(cards)
            elif (covers | in_reach) & self.fills and not fills and (cards := grounded & builds):
                card = cards & -cards
            elif cards := wanted & fills:
                card = self._fetch(cards)
            elif cards := covers & fills:
                card = self._best_cover(cards)
            elif cards := tops & safe:
                self.play(cards & -cards, FOUNDATION)
                return True
            elif cards := in_reach & safe or (not in_reach & builds and in_reach & coming):
                self.play(self._fetch(cards), FOUNDATION)
                return True
            elif cards := in_reach & builds or in_reach & fills:
                card = self._fetch(cards)
            else:
                return self._play_to_foundation(coming, tops, builds, fills, space)
            self.play(card, self._place_for(card, builds, space))
        return True

    def _play_to_foundation(
        self, coming: int, tops: int, builds: int, fills: int, space: int
    ) -> bool:
        """As a last resort, play any card to its foundation, uncovering it first if necessary."""
        for run in self.runs:
            if cards := run & coming:
                card = cards & -cards
                if not card & tops:
                    child = 1 << (run & card - 1).bit_length() - 1
                    if not (child & (builds | fills) and (self.rules.partial_runs or child & tops)):
                        continue
                    self.play(child, self._place_for(child, builds, space))
                self.play(card, FOUNDATION)
                return True
        return False

    def _best_cover(self, cards: int) -> int:
        """Choose a run to move off its face-down cards.

        A timed game prefers the column closest to a good bonus, and an untimed game the column with
        the most face-down cards.
        """
        if not cards & cards - 1:
            return cards
        best, most = 0, -99.0
        for index, run in enumerate(self.runs):
            if run & cards:
                hidden = self.hidden[index]
                worth = (
                    3 * self.rules.multipliers[index] / hidden - 2 * hidden if self.fall else hidden
                )
                if worth > most:
                    best, most = run & cards, worth
        return best

    def _fetch(self, cards: int) -> int:
        """Draw until one of `cards` is on top of the waste."""
        reach = reachable(len(self.talon), self.in_waste, self.rules.draw)
        place, draws = next(found for found in reach if self.talon[found[0]] & cards)
        self.in_waste = place + 1
        self.factor -= draws * self.fall
        return self.talon[place]

    def _place_for(self, card: int, builds: int, space: int) -> int:
        if card & builds:
            parents = ((card | card >> 1) & PAIRS) * 3 << 4
            for index, run in enumerate(self.runs):
                if run & -run & parents:
                    return index
        return space
