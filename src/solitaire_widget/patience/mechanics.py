"""Moves the cards of a user's game, and asks the user's rules which moves are allowed.

Positions and searches both use this. It is built for speed: equal piles are one object, and an
answer of the rules is reused when it depended only on the two piles of its move.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Container, Sequence
from operator import attrgetter
from typing import Any

from ..core.cards import Card
from ..core.moves import Target
from ..core.observation import MASK
from ..support.errors import PatienceError, quoted
from .piles import PileMove
from .plan import Plan
from .user_rules import Cards, Piles

MOST_FOLLOWING_MOVES = 1000
_MOST_ANSWERS_KEPT = 500_000
_SEEN = attrgetter("seen")


class Stack:
    """The contents of the pile with this `index`. `seen` is what the user's rules may see of it."""

    __slots__ = ("cards", "down", "index", "redeals", "seen")

    def __init__(self, index: int, cards: tuple[Card, ...], down: int, redeals: int) -> None:
        self.index, self.cards, self.down = index, cards, down
        self.redeals = redeals  # how many of a limited number were used; only a stock counts them
        self.seen = Cards((MASK,) * down + cards[down:])


State = tuple[Stack, ...]


class Transfer:
    """A move of the top `count` cards of one stack to another."""

    __slots__ = ("count", "ends", "move", "must_ask", "points", "source", "target")

    def __init__(self, source: Stack, count: int, target: Stack, move: PileMove) -> None:
        self.source, self.count, self.target, self.move = source, count, target, move
        self.must_ask = False  # whether its legality depends on other piles
        self.points: int | None = None  # set once they are known not to depend on other piles
        self.ends: tuple[Stack, Stack] | None = None  # the two stacks afterwards


# A transfer, or None for a draw.
Action = Transfer | None


class _LazyPiles(Piles):
    """Fetches each pile when it is first asked for, so it holds just the piles that were read."""

    __slots__ = ("index", "state")
    index: dict[Target, int]
    state: Sequence[Stack]

    def __missing__(self, name: Any) -> tuple[Card, ...]:
        if (index := self.index.get(name)) is None:
            return super().__missing__(name)
        cards = self.state[index].seen
        _keep(self, name, cards)
        return cards


def _fetching_all(method: Callable[..., object]) -> Callable[..., object]:
    def with_all(piles: _LazyPiles, *arguments: object) -> object:
        if [*names_read(piles)] != [*piles.index]:
            _forget(piles)
            dict.update(piles, zip(piles.index, map(_SEEN, piles.state), strict=True))
        return method(piles, *arguments)

    return with_all


_keep, _forget, names_read = dict.__setitem__, dict.clear, dict.keys
_WHOLE_DICT = "copy get items keys values __contains__ __eq__ __iter__ __len__ __ne__ __or__"
for _name in (*_WHOLE_DICT.split(), "__repr__", "__reversed__", "__ror__"):
    setattr(_LazyPiles, _name, _fetching_all(getattr(dict, _name)))


class Mechanics:
    """The legal transfers in a state, and their results."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.rules = plan, plan.user_rules
        # For each pile, the piles that its cards might be able to move to.
        self.targets = [
            [other for other in plan.indexes if plan.stock not in (index, other) and other != index]
            for index in plan.indexes
        ]
        self._stacks: dict[object, Stack] = {}
        self._options: dict[Stack, dict[Stack, tuple[Transfer, ...]]] = {}
        self._transfers: dict[tuple[Stack, int, Stack], Transfer] = {}
        self._answers_kept = 0
        self.has_read_other_piles = False  # whether `refusal` has looked beyond a move's two piles

    def __reduce__(self) -> tuple[Any, ...]:
        return Mechanics, (self.plan,)

    @property
    def stack_count(self) -> int:
        return len(self._stacks)

    def forget_everything(self) -> None:
        """Free the memory. Old states still work, but no longer equal new ones."""
        self._stacks, self._options, self._transfers, self._answers_kept = {}, {}, {}, 0

    def stack(self, index: int, cards: tuple[Card, ...], down: int, redeals: int = 0) -> Stack:
        key = index, down, redeals, *map(id, cards)
        return self._stacks.get(key) or self._stacks.setdefault(
            key, Stack(index, cards, down, redeals)
        )

    def state(self, cards: Sequence[tuple[Card, ...]], down: Sequence[int], redeals: int) -> State:
        stock = self.plan.stock
        return tuple(
            self.stack(index, cards[index], down[index], redeals if index == stock else 0)
            for index in self.plan.indexes
        )

    def piles(self, state: Sequence[Stack]) -> Piles:
        """The argument for the user's methods. It hides face-down cards, so no rule reveals one."""
        piles = _LazyPiles()
        piles.state, piles.index = state, self.plan.index
        return piles

    def covers_of(self, state: Sequence[Stack], index: int) -> list[int]:
        return [cover for cover in self.plan.covers[index] if state[cover].cards]

    def actions(self, state: State) -> list[Action]:
        """Every legal transfer, and then None if a draw is legal."""
        if self._answers_kept > _MOST_ANSWERS_KEPT:
            self._options, self._transfers, self._answers_kept = {}, {}, 0
        covered = self._covered(state)
        piles, refusal, options = self.piles(state), self.rules.refusal, self._options
        found: list[Action] = []
        for source in state:
            if not source.cards or source.index in covered:
                continue
            known = options.get(source) or options.setdefault(source, {})
            for index in self.targets[source.index]:
                if index in covered:
                    continue
                if (transfers := known.get(state[index])) is None:
                    transfers = known[state[index]] = self._possible_transfers(
                        piles, source, state[index]
                    )
                for transfer in transfers:
                    if not transfer.must_ask or not refusal(piles, transfer.move):
                        found.append(transfer)
        if self.can_draw(state):
            found.append(None)
        return found

    def _covered(self, state: State) -> Container[int]:
        if not self.plan.overlapping:
            return ()
        beneath = self.plan.beneath
        return {index for one in state if one.cards for index in beneath[one.index]}

    def _possible_transfers(
        self, piles: Piles, source: Stack, target: Stack
    ) -> tuple[Transfer, ...]:
        """The transfers between two stacks that are legal, or may be if other piles differ."""
        self._answers_kept += 1
        transfers, own = [], {self.plan.names[source.index], self.plan.names[target.index]}
        most = len(source.cards) - source.down if self.plan.piles[source.index].fanned else 1
        for count in range(most, 0, -1):
            _forget(piles)
            move = self.pile_move(source, count, source.index, target.index)
            is_refused = self.rules.refusal(piles, move)
            must_ask = not own.issuperset(names_read(piles))
            self.has_read_other_piles |= must_ask
            if must_ask or not is_refused:
                transfers.append(Transfer(source, count, target, move))
                transfers[-1].must_ask = must_ask
        return tuple(transfers)

    def pile_move(self, holder: Stack, count: int, source: int, target: int) -> PileMove:
        """Describe a move of the cards that are on top of `holder`."""
        cards = holder.seen[-count:]
        return PileMove(cards[0], cards, self.plan.names[source], self.plan.names[target])

    def transfer(self, source: Stack, count: int, target: Stack) -> Transfer:
        """A transfer that may or may not be legal."""
        if not (transfer := self._transfers.get((source, count, target))):
            self._answers_kept += 2
            move = self.pile_move(source, count, source.index, target.index)
            transfer = self._transfers[source, count, target] = Transfer(
                source, count, target, move
            )
        return transfer

    def points(self, state: State, action: Action) -> int:
        if action is None or "points" not in self.rules.defined:
            return 0
        if action.points is not None:
            return action.points
        piles, move = self.piles(state), action.move
        points = self.rules.points(piles, move)
        if {move.source, move.target}.issuperset(names_read(piles)):
            action.points = points
        return points

    def draw_transfers(self, state: Sequence[Stack]) -> list[Transfer]:
        """The transfers of a draw or a redeal, if the cards allow one."""
        plan = self.plan
        if plan.stock is None:
            return []
        stock, waste = state[plan.stock], state[plan.draws_to[0]]
        if left := len(stock.cards):
            count = min(plan.piles[plan.stock].draw, left)
            return [self.transfer(stock, count, state[index]) for index in plan.draws_to[:left]]
        can_redeal = waste.cards and stock.redeals != plan.most_redeals
        return [self.transfer(waste, len(waste.cards), stock)] if can_redeal else []

    def draw_refusal(self, state: State) -> str | None:
        asks = "draw_refusal" in self.rules.defined
        return self.rules.draw_refusal(self.piles(state)) if asks else None

    def can_draw(self, state: State) -> bool:
        plan = self.plan
        if plan.stock is None or not (state[plan.stock].cards or self.draw_transfers(state)):
            return False
        return not self.draw_refusal(state)

    def after(self, state: State, action: Action) -> State:
        """The state after a legal action, and after any moves that follow by themselves."""
        stacks = list(state)
        made = [self._make(stacks, action)] if action else self._draw(stacks)
        if "after_move" in self.rules.defined:
            self._follow(stacks, deque(made))
        return tuple(stacks)

    def _draw(self, stacks: list[Stack]) -> list[Transfer]:
        first, *others = self.draw_transfers(stacks)
        made = [self._make(stacks, first)]
        made += (
            self._make_between(stacks, one.source.index, 1, one.target.index) for one in others
        )
        if first.target.index == self.plan.stock and self.plan.most_redeals:
            stock = stacks[first.target.index]
            stacks[stock.index] = self.stack(
                stock.index, stock.cards, stock.down, stock.redeals + 1
            )
        return made

    def _make_between(self, stacks: list[Stack], source: int, count: int, target: int) -> Transfer:
        return self._make(stacks, self.transfer(stacks[source], count, stacks[target]))

    def _make(self, stacks: list[Stack], transfer: Transfer) -> Transfer:
        if not transfer.ends:
            transfer.ends = self._ends(transfer)
        source, target = transfer.ends
        stacks[source.index], stacks[target.index] = source, target
        if not source.cards:
            for index in self.plan.beneath[source.index]:
                one = stacks[index]
                if one.down == len(one.cards) > 0 and not self.covers_of(stacks, index):
                    stacks[index] = self.stack(index, one.cards, one.down - 1)
        return transfer

    def _ends(self, transfer: Transfer) -> tuple[Stack, Stack]:
        source, target, stock = transfer.source, transfer.target, self.plan.stock
        rest, moved = source.cards[: -transfer.count], source.cards[-transfer.count :]
        # Cards are turned over when they leave the stock or go back to it.
        cards = target.cards + (moved[::-1] if stock in (source.index, target.index) else moved)
        down = len(rest) if source.index == stock else min(source.down, max(0, len(rest) - 1))
        target_down = len(cards) if target.index == stock else target.down
        return (
            self.stack(source.index, rest, down, source.redeals),
            self.stack(target.index, cards, target_down, target.redeals),
        )

    def _follow(self, stacks: list[Stack], waiting: deque[Transfer]) -> None:
        """Call `after_move` once for each transfer, including the transfers that it returns."""
        made = 0
        while waiting:
            transfer = waiting.popleft()
            move = transfer.move
            if transfer.ends and transfer.source.down > len(transfer.source.cards) - transfer.count:
                # The cards were face down before the transfer, but can be seen where they landed.
                move = self.pile_move(
                    transfer.ends[1], transfer.count, transfer.source.index, transfer.target.index
                )
            for source, target, count in self.rules.after_move(self.piles(tuple(stacks)), move):
                if problem := self._problem(stacks, source, target, count, made):
                    raise PatienceError(
                        f"{self.plan.name}.after_move returned {(source, target, count)!r} after "
                        f"the move {move.card}>{move.target}, but {problem}. Remember that "
                        "after_move is also called after a draw, and after each move that it "
                        "returns, so it must return None when nothing should follow."
                    )
                if count:
                    made += 1
                    index = self.plan.index
                    waiting.append(self._make_between(stacks, index[source], count, index[target]))

    def _problem(
        self, stacks: list[Stack], source: Target, target: Target, count: int, made: int
    ) -> str:
        index = self.plan.index
        for name in source, target:
            if name not in index:
                return f"there is no pile {quoted(name)}"
            if count and self.covers_of(stacks, index[name]):
                return f"pile {name!r} is under another pile's card"
        if source == target:
            return "the source and the target are the same pile"
        if count > (size := len(stacks[index[source]].cards)):
            return f"the number of cards in pile {source!r} is {size}"
        if made >= MOST_FOLLOWING_MOVES:
            return f"{made:,} moves have already followed by themselves, so they would never stop"
        return ""
