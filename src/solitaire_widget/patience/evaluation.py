"""Estimates how near a user's game is to a win. This guides searches, and proves nothing."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import product
from typing import Generic, TypeVar

from ..core.cards import Card
from ..support.errors import PatienceError
from ..support.floats import add_up
from .mechanics import Mechanics, Stack, State
from .piles import PileMove
from .plan import Plan
from .user_rules import Cards, Piles

K = TypeVar("K")
V = TypeVar("V")

# The default estimate adds up these costs. A card that is not yet where it belongs costs 1.
_FACE_DOWN = 1.5
_IN_A_CELL = 1.2
_IN_THE_STOCK, _STILL_TO_DEAL = 1.5, 2.0
_OUT_OF_SEQUENCE = 0.4
_ABOVE_A_LOWER_CARD = 0.6
_COLUMN_IN_USE = 2.0
_SPARING_THE_STOCK = 0.5
_PILE_TO_MERGE, _CUT_OFF = 5, 100


class Memo(dict[K, V], Generic[K, V]):
    """A dict that computes a missing value, and keeps it."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        value = self[key] = self._compute(key)
        return value


class Evaluation:
    """Gives the value of a state: the user's `evaluate`, or else a default. Higher is better."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.is_default = "evaluate" not in plan.user_rules.defined
        self._costs: Memo[Stack, float] = Memo(self._cost)
        self._fits: Memo[tuple[Card, Card], bool] = Memo(self._may_be_built)

    def value(self, mechanics: Mechanics, state: State) -> float:
        if not self.is_default:
            return mechanics.rules.evaluate(mechanics.piles(state))
        if self._is_merging_game:
            return self._merging_value(mechanics, state)
        return -add_up(map(self._costs.__getitem__, state))

    def _merging_value(self, mechanics: Mechanics, state: State) -> float:
        """Value a state by how many moves are legal. Cards that fit no other card are penalised."""
        tops = [state[index].cards[-1] for index in self._goals if state[index].cards]
        apart = [card for card in tops if type(card) is Card]
        linked = [apart.pop()] if apart else []
        for card in linked:
            linked += (near := [one for one in apart if self._fits[card, one]])
            apart = [one for one in apart if one not in near] if near else apart
        moves = len(mechanics.actions(state))
        return moves - _PILE_TO_MERGE * len(tops) - _CUT_OFF * bool(apart)

    def _cost(self, stack: Stack) -> float:
        plan, index, size = self.plan, stack.index, len(stack.cards)
        if index in self._goals:
            # If the stock need not be cleared, its cards are chances that should not be wasted.
            return -self._worth_of_a_stock_card * size if index == plan.stock else 0
        if not size:
            return 0
        pile = plan.piles[index]
        if index == plan.stock and len(plan.draws_to) > 1:
            return _STILL_TO_DEAL * size
        if index == plan.stock or (plan.draws_to == [index] and not pile.fanned):
            return _IN_THE_STOCK * size
        cost = size + _FACE_DOWN * stack.down
        if not pile.fanned and not pile.cards:
            # A pile that starts empty is a foundation or a cell. Only a foundation grows.
            is_cell = size == 1 and type(stack.cards[0]) is Card and stack.cards[0].rank > 1
            return _IN_A_CELL + 1 if is_cell else 0
        if not pile.fanned or not self._is_building_game:
            return cost
        # A search may have forgotten some cards, and a hint must not use face-down ones.
        cards = [card for card in stack.cards[stack.down :] if type(card) is Card]
        for depth in range(1, len(cards)):
            card, fits = cards[depth], self._fits[cards[depth], cards[depth - 1]]
            is_blocking = card.rank > min(other.rank for other in cards[:depth])
            cost += _OUT_OF_SEQUENCE * (not fits) + _ABOVE_A_LOWER_CARD * is_blocking
        return cost + _COLUMN_IN_USE

    @cached_property
    def _goals(self) -> set[int]:
        """The piles where cards may stay: the game would be won if one of them held every card."""
        plan, goals = self.plan, set()
        cards = tuple(card for pile in plan.piles for card in pile.cards)
        for index in plan.indexes:
            with suppress(PatienceError):
                if plan.user_rules.is_won(self._imagined({index: cards})):
                    goals.add(index)
        return goals

    @cached_property
    def _is_merging_game(self) -> bool:
        """Whether the cards may end up in any pile. Then it is best to keep many moves open."""
        plan = self.plan
        dealt_to = {index for index in plan.indexes if plan.piles[index].cards}
        return len(dealt_to) > 2 and dealt_to - {plan.stock} <= self._goals

    @cached_property
    def _worth_of_a_stock_card(self) -> float:
        plan = self.plan
        if plan.stock is None or plan.most_redeals != 0:
            return 0
        to_clear = sum(len(plan.piles[one].cards) for one in plan.indexes if one not in self._goals)
        return _SPARING_THE_STOCK * to_clear / max(1, len(plan.piles[plan.stock].cards))

    @cached_property
    def _columns(self) -> list[int]:
        fanned = [index for index in self.plan.indexes if self.plan.piles[index].fanned]
        return sorted(self._goals) if self._is_merging_game else fanned

    @cached_property
    def _is_building_game(self) -> bool:
        cards = sorted(set(self.plan.user_rules.pack))
        pairs = product(cards, cards[len(cards) // 2 :][:2])
        return len(self._columns) > 1 and any(map(self._fits.__getitem__, pairs))

    def _may_be_built(self, pair: tuple[Card, Card]) -> bool:
        """Ask the rules whether one card may move on to another in the columns."""
        (card, under), (source, target) = pair, self._columns[-2:]
        move = PileMove(card, (card,), self.plan.names[source], self.plan.names[target])
        piles = self._imagined({source: (card,), target: (under,)})
        with suppress(PatienceError):
            return not self.plan.user_rules.refusal(piles, move)
        return False

    def _imagined(self, cards: Mapping[int, tuple[Card, ...]]) -> Piles:
        """Build piles that may never occur in a game. The user's rules may raise errors on them."""
        return Piles((name, Cards(cards.get(at, ()))) for name, at in self.plan.index.items())
