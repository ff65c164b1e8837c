"""Whether a Klondike position can be won, seeing every card."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from heapq import heappop, heappush
from typing import Protocol, TypeVar

from ...core.cards import PACK, Card
from ...core.solving import Answer, Budget, Spent
from ...support.jobs import Steps
from ...words import say
from ..position import KlondikePosition
from .deadlock import is_deadlocked
from .line import MoveWriter
from .pool import OpenStock, Planned, Pool
from .spaces import Runs, Sets

_Path = list[tuple[int, int]]
_Search = Generator[int, None, _Path | None]
_STEPS_A_TURN = 32

S = TypeVar("S", int, tuple[int, ...])


class _Space(Protocol[S]):
    """What `_search` needs from a state space."""

    start: S

    def is_won(self, state: S) -> bool: ...

    def distance(self, state: S) -> tuple[int, int]: ...

    def steps(self, state: S) -> Iterator[tuple[S, int, int]]: ...


def solve(position: KlondikePosition, budget: Budget) -> Steps[Answer]:
    """Run several searches in turn until one gives a verdict.

    A win under stricter rules proves a win, and a loss under looser rules proves a loss.
    """
    if missing := _missing(position):
        cards = ", ".join(card.label for card in missing)
        return Answer("unwinnable", reason=say("klondike.missing", cards=cards, count=len(missing)))
    if (yield from is_deadlocked(position)):
        return Answer("unwinnable")
    search, size = _in_turns([*_searches(position)]), 0
    try:
        while True:
            budget.check(size := next(search))
            yield
    except StopIteration as end:
        if end.value is None:
            return Answer("unwinnable", positions=size)
        moves = MoveWriter(position).follow(end.value)
        return Answer("winnable", moves, moves.copy(), size)
    except (Spent, MemoryError):
        return Answer("unknown", positions=size)


def _in_turns(searches: list[tuple[_Search, bool, bool]]) -> _Search:
    """Interleave the searches. Each has two flags: whether its win, and its loss, is conclusive."""
    sizes: dict[_Search, int] = {}
    while True:
        for entry in searches.copy():
            search, wins_count, losses_count = entry
            try:
                sizes[search] = next(search)
            except StopIteration as end:
                path: _Path | None = end.value
                if losses_count if path is None else wins_count:
                    return path
                searches.remove(entry)
                sizes.pop(search, 0)
        yield sum(sizes.values())


def _missing(position: KlondikePosition) -> list[Card]:
    """Return the cards that are missing from the layout but needed by a higher card of the suit."""
    there = {*position.stock, *position.waste}
    there.update(card for down, up in position.columns for card in down + up)
    tops = {card.suit: card.rank for card in PACK if card in there}
    return [
        card
        for card in sorted(PACK, key=lambda card: card.suit)
        if card not in there
        and position.foundation_rank(card.suit) < card.rank < tops.get(card.suit, 0)
    ]


def _searches(position: KlondikePosition) -> Iterator[tuple[_Search, bool, bool]]:
    rules = position.rules

    def under(**changes: bool | None) -> KlondikePosition:
        return position._replace(rules=replace(rules, **changes))  # type: ignore[arg-type]

    def plain(changed: KlondikePosition) -> _Search:
        return _search(Sets(changed)) if changed.rules.partial_runs else _search(Runs(changed))

    has_pool = rules.empty_column == "king"
    if has_pool:
        yield _search(OpenStock(position)), False, True
    if has_pool and rules.take_back and rules.partial_runs:
        yield _by_plan(position), True, True
    else:
        yield plain(position), True, True
        if rules.take_back:
            yield plain(under(take_back=False)), True, False
        if has_pool:
            yield _search(Pool(position)), False, True
        elif not rules.partial_runs:
            yield plain(under(partial_runs=True)), False, True
    if rules.passes:
        loose = under(partial_runs=True, passes=None)
        yield _search(Pool(loose)) if has_pool else plain(loose), False, True


def _by_plan(position: KlondikePosition) -> _Search:
    if (plan := (yield from _search(Pool(position)))) is None:
        return None
    path = yield from _search(Planned(position, [card for card, _ in plan]))
    if path is not None:
        return path
    strict = position._replace(rules=replace(position.rules, take_back=False))
    searches = [(_search(Sets(position)), True, True), (_search(Sets(strict)), True, False)]
    return (yield from _in_turns(searches))


def _search(space: _Space[S]) -> _Search:
    """Run a best-first search, regularly yielding the number of states visited.

    There is a queue for each number of face-down cards, and every other step takes from the queues
    in rotation. Otherwise one early mistake would trap the search in the many positions that follow
    it.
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
