"""Whether a Klondike position can be won, seeing every card."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from heapq import heappop, heappush
from typing import Protocol, TypeVar

from ...core.cards import Card
from ...core.moves import DRAW, MOVES, Move
from ...core.solving import Answer, Budget, Spent
from ...support.jobs import Steps
from ..position import KlondikePosition
from ..rules import KlondikeRules
from ..tableau import FITS_ON
from .bits import CARD
from .deadlock import is_deadlocked
from .spaces import HOME, SPACE, Runs, Sets

_Path = list[tuple[int, int]]
_Search = Generator[int, None, _Path | None]
_STEPS_A_TURN = 32

S = TypeVar("S", int, tuple[int, ...])


class _Space(Protocol[S]):
    start: S

    def is_won(self, state: S) -> bool: ...

    def distance(self, state: S) -> tuple[int, int]: ...

    def steps(self, state: S) -> Iterator[tuple[S, int, int]]: ...


def solve(position: KlondikePosition, budget: Budget) -> Steps[Answer]:
    """Searches take turns. A win under stricter rules counts, as does a loss under looser ones."""
    if (yield from is_deadlocked(position)):
        return Answer("unwinnable")
    rules = position.rules

    def under(other: KlondikeRules) -> _Search:
        changed = position._replace(rules=other)
        return _search(Sets(changed)) if other.partial_runs else _search(Runs(changed))

    # Each search, whether its wins count, and whether its losses do.
    searches = [(under(rules), True, True)]
    if rules.take_back:
        searches.append((under(replace(rules, take_back=False)), True, False))
    if not rules.partial_runs:
        searches.append((under(replace(rules, partial_runs=True)), False, True))
    if rules.passes:
        searches.append((under(replace(rules, partial_runs=True, passes=None)), False, True))
    sizes: dict[_Search, int] = {}
    try:
        while True:
            for entry in searches.copy():
                search, wins_count, losses_count = entry
                try:
                    sizes[search] = next(search)
                except StopIteration as end:
                    if end.value is None and losses_count:
                        return Answer("unwinnable", positions=sum(sizes.values()))
                    if end.value is not None and wins_count:
                        moves = _Line(position).follow(end.value)
                        return Answer("winnable", moves, moves.copy(), sum(sizes.values()))
                    searches.remove(entry)
                    sizes.pop(search, 0)
            budget.check(sum(sizes.values()))
            yield
    except (Spent, MemoryError):
        return Answer("unknown", positions=sum(sizes.values()))


def _search(space: _Space[S]) -> _Search:
    """Best first, with a queue for each number of face-down cards. Yields its size now and then.

    Every other step is taken from the queues in rotation. Otherwise one early mistake would hold
    the search in the many positions that follow it.
    """
    came_from: dict[S, S | None] = {space.start: None}
    queues: list[list[tuple[int, int, S]]] = [[] for _ in range(52)]
    best, distance = space.distance(space.start)
    queues[best].append((distance, 0, space.start))
    levels, waiting, step, turn = best + 1, 1, 0, 0
    while waiting:
        step += 1
        if step % _STEPS_A_TURN == 0:
            yield len(came_from)
        if step % 2:
            while not queues[best]:
                best += 1
            queue = queues[best]
        else:
            while not queues[turn := (turn + 1) % levels]:
                pass
            queue = queues[turn]
        state = heappop(queue)[2]
        waiting -= 1
        if space.is_won(state):
            return _steps_to(state, came_from, space)
        for after, _, _ in space.steps(state):
            if after not in came_from:
                came_from[after] = state
                hidden, distance = space.distance(after)
                heappush(queues[hidden], (distance, -len(came_from), after))
                waiting += 1
                if hidden < best:
                    best = hidden
    return None


def _steps_to(state: S, came_from: dict[S, S | None], space: _Space[S]) -> _Path:
    steps = []
    while (before := came_from[state]) is not None:
        steps.append(next((card, to) for after, card, to in space.steps(before) if after == state))
        state = before
    return steps[::-1]


class _Line:
    """Turns a search's steps into moves, with the draws and shifted runs that they imply."""

    def __init__(self, position: KlondikePosition) -> None:
        self.position = position
        self.moves: list[Move] = []

    def follow(self, steps: _Path) -> list[Move]:
        for bit, goal in steps:
            card = CARD[bit]
            while card in self.position.stock or card in self.position.waste[:-1]:
                self._play(DRAW)
            if goal == HOME:
                self._uncover(card)
                self._play(MOVES[card]["F"])
            elif goal == SPACE:
                self._play(MOVES[card][next(self._spaces())])
            elif goal in CARD:
                self._play(MOVES[card][self._column_of(CARD[goal])])
            else:
                self._put_down(card)
        return self.moves

    def _play(self, move: Move) -> None:
        self.position = self.position.moved(move)
        self.moves.append(move)

    def _column_of(self, card: Card) -> int:
        found = self.position.find(card)
        return found[0] + 1 if found else 0

    def _spaces(self) -> Iterator[int]:
        return (number for number, (_, up) in enumerate(self.position.columns, 1) if not up)

    def _parent_of(self, card: Card) -> int | None:
        columns = enumerate(self.position.columns, 1)
        return next((number for number, (_, up) in columns if up and card in FITS_ON[up[-1]]), None)

    def _uncover(self, card: Card) -> None:
        if found := self.position.find(card):
            for child in self.position.columns[found[0]].up[found[1] + 1 :][:1]:
                self._put_down(child)

    def _put_down(self, card: Card) -> None:
        """On a parent, or else in a space, which may have to be made by joining two runs."""
        target = self._parent_of(card) or next(self._spaces(), None)
        if target is None:
            target, run = next(
                (number, up)
                for number, (down, up) in enumerate(self.position.columns, 1)
                if not down and self._parent_of(up[0])
            )
            self._put_down(run[0])
        self._play(MOVES[card][target])
