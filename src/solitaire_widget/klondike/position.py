"""A Klondike position: its moves, and what they earn."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..core import position
from ..core.awards import Award
from ..core.cards import SUITS, Card, card_of
from ..core.moves import DRAW, Move, Moves
from ..support.errors import IllegalMove
from ..words import say
from .refusals import cannot_leave, refusal
from .rules import KlondikeRules, bonus_factor, limit_ms
from .tableau import tableau_of

_SUIT_INDEX = {suit: index for index, suit in enumerate(SUITS)}
_new = tuple.__new__  # twice as fast as a named tuple's own constructor
# Caches the last `find`, which each move calls three times: to check, score and apply it.
_latest_find: tuple[object, object, tuple[int, int] | None] = None, None, None


class Column(NamedTuple):
    """Face-down cards, then the face-up run on them, each from the bottom."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]


class Memory(NamedTuple):
    """What the player knows beyond the visible cards.

    That is whether the whole stock has been seen, and how many times the waste has been turned over
    since the last award.
    """

    stock_seen: bool = False
    idle_passes: int = 0


class KlondikePosition(NamedTuple):
    """A `Position` of Klondike."""

    rules: KlondikeRules
    columns: tuple[Column, ...]
    stock: tuple[Card, ...]  # from the first card drawn
    waste: tuple[Card, ...]  # from the bottom
    foundations: tuple[int, ...]  # the top rank of each suit, in the order CDHS
    turned_over: int = 0  # times the waste was turned over; counted only if passes are limited

    def __repr__(self) -> str:
        shown = zip(self._fields, self if self.turned_over else self[:-1], strict=False)
        return f"KlondikePosition({', '.join(f'{name}={value!r}' for name, value in shown)})"

    @property
    def passes_left(self) -> int | None:
        limit = self.rules.passes
        return None if limit is None else limit - 1 - self.turned_over

    @property
    def can_draw(self) -> bool:
        return bool(self.stock or (self.waste and self.passes_left != 0))

    @property
    def round(self) -> int:
        return 1

    @property
    def limit_ms(self) -> int:
        return limit_ms(self.rules)

    @property
    def is_won(self) -> bool:
        return not (self.stock or self.waste or any(column.up for column in self.columns))

    @property
    def is_finished(self) -> bool:
        return not (self.stock or self.waste) and self.is_won

    def next_round(self) -> None:
        return None

    def foundation_rank(self, suit: str) -> int:
        return self.foundations[_SUIT_INDEX[suit]]

    def find(self, card: Card) -> tuple[int, int] | None:
        """The column that shows `card`, counted from 0, and its place in the face-up run."""
        global _latest_find
        columns, asked, found = _latest_find
        if columns is self.columns and asked is card:
            return found
        found, rank = None, card.rank
        for index, (_, run) in enumerate(self.columns):
            if run and run[-1].rank <= rank and card in run:
                found = index, run.index(card)
                break
        _latest_find = self.columns, card, found
        return found

    def legal_moves(self) -> list[Move]:
        rules, columns, stock, waste, foundations, _ = self
        tableau = tableau_of(rules, columns, foundations)
        moves = Moves(tableau.moves_of(waste[-1]) if waste else ())
        moves += tableau.moves
        if stock or self.can_draw:
            moves.append(DRAW)
        return moves

    def click(self, card: Card) -> Move:
        card = Card(card)
        moves = [move for move in self.legal_moves() if move.card is card]
        if not moves:
            raise IllegalMove(cannot_leave(self, card) or self._fits_nowhere(card))
        return min(moves, key=self._is_to_empty_column)

    def _is_to_empty_column(self, move: Move) -> bool:
        return isinstance(move.target, int) and not self.columns[move.target - 1].up

    def _fits_nowhere(self, card: Card) -> str:
        if card.rank == 13:
            column = say("klondike.needs_space")
        else:
            suits = "CS" if card.is_red else "DH"
            first, second = (card_of(card.rank + 1, suit).label for suit in suits)
            column = say("klondike.needs_parent", first=first, second=second)
        top_rank = self.foundation_rank(card.suit)
        if top_rank >= card.rank:
            return say("klondike.no_way_back", card=card.label, column=column)
        wanted = card_of(top_rank + 1, card.suit)
        key = "klondike.no_place_for_run" if wanted is card else "klondike.no_place"
        return say(key, card=card.label, column=column, wanted=wanted.label)

    def refusal(self, move: Move) -> str | None:
        return None if move is DRAW and self.stock else refusal(self, move)

    def is_mistake(self, move: Move) -> bool:
        return False

    def awards(self, move: Move, ms_left: int) -> tuple[Award, ...]:
        card = move.card
        if card is None:
            return ()
        rules, awards = self.rules, []
        worth = rules.foundation_points[card.rank - 1]
        if move.target == "F" and worth:
            awards.append(_award(worth, "foundation", card=card.label))
        found = self.find(card)
        if found:
            index, place = found
            hidden = len(self.columns[index].down)
            if hidden and place == 0:
                if rules.turn_up_points:
                    awards.append(_award(rules.turn_up_points, "turn_up", column=index + 1))
                multiplier = rules.multipliers[index]
                if hidden == 1 and multiplier:
                    factor = bonus_factor(rules, ms_left)
                    values = {"column": index + 1, "multiplier": multiplier, "factor": factor}
                    awards.append(_award(multiplier * factor, "column_bonus", **values))
        elif self.waste and self.waste[-1] is card:
            if rules.stock_points:
                awards.append(_award(rules.stock_points, "stock", card=card.label))
        elif worth:
            awards.append(_award(-worth, "take_back", card=card.label))
        return tuple(awards)

    def closing_awards(self, ms_left: int) -> tuple[Award, ...]:
        time = _award(bonus_factor(self.rules, ms_left), "time_bonus")
        solved = self.rules.solved_points if self.is_won else 0
        return (time, _award(solved, "solved")) if solved else (time,)

    def after(self, move: str) -> KlondikePosition:
        """The position after a move. It raises IllegalMove if `play` would refuse that."""
        return position.after(self, move)

    def successors(self) -> list[tuple[Move, KlondikePosition]]:
        """Each legal move, with the position after it."""
        return position.successors(self)

    def moved(self, move: Move) -> KlondikePosition:
        rules, columns, stock, waste, foundations, turned_over = self
        card = move.card
        if card is None:
            if stock:
                stock, waste = stock[rules.draw :], waste + stock[: rules.draw]
            else:
                stock, waste = waste, ()
                turned_over += rules.passes is not None
            return _new(KlondikePosition, (rules, columns, stock, waste, foundations, turned_over))

        changed = list(columns)
        moving: tuple[Card, ...] = (card,)
        found = self.find(card)
        if found:
            index, place = found
            down, run = columns[index]
            moving = run[place:]
            changed[index] = _new(Column, (down, run[:place]) if place else (down[:-1], down[-1:]))
        elif waste and waste[-1] is card:
            waste = waste[:-1]
        else:
            foundations = _with_top(foundations, card.suit, card.rank - 1)
        if isinstance(move.target, int):
            down, run = columns[move.target - 1]
            changed[move.target - 1] = _new(Column, (down, run + moving))
        else:
            foundations = _with_top(foundations, card.suit, card.rank)
        fields = rules, tuple(changed), stock, waste, foundations, turned_over
        return _new(KlondikePosition, fields)

    def remember(self, memory: object, move: Move, earned: bool) -> object:
        if move is DRAW and not self.stock:
            return Memory(True, memory.idle_passes + 1 if isinstance(memory, Memory) else 1)
        return Memory(memory.stock_seen, 0) if earned and isinstance(memory, Memory) else memory


def _with_top(foundations: tuple[int, ...], suit: str, rank: int) -> tuple[int, ...]:
    index = _SUIT_INDEX[suit]
    return (*foundations[:index], rank, *foundations[index + 1 :])


@lru_cache(maxsize=1024)
def _award(points: int, kind: str, **values: object) -> Award:
    return Award(points, kind, say(f"klondike.award.{kind}", **values))
