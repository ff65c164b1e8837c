"""Computer players and a solver that work for any game, using only the `Position` protocol."""

from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from itertools import takewhile

from ..support.jobs import Steps
from ..words import say
from .awards import total
from .hint import Hint
from .moves import DRAW, Move
from .observation import Observation
from .position import P
from .solving import Answer, Budget, Spent

# In an untimed game, a player function that does not look ahead might never stop.
MOST_MOVES = 500
# A full position object takes this many times the memory of one packed into an integer.
_WEIGHT = 4

_Trail = dict[Hashable, tuple[Hashable, Move] | None]


def at_random(observation: Observation[P]) -> Hint:
    if len(observation.history) >= MOST_MOVES:
        return Hint(None, say("advice.gives_up"))
    return Hint(observation.rng().choice(observation.legal_moves()), say("advice.random"))


def greedy(observation: Observation[P]) -> Hint:
    best = max(observation.legal_moves(), key=observation.points_for)
    if (points := observation.points_for(best)) > 0 and len(observation.history) < MOST_MOVES:
        return Hint(best, say("advice.most_points", points=points))
    return draw_or_stop(observation)


def draw_or_stop(observation: Observation[P]) -> Hint:
    """Draw, or give up if enough draws in a row have shown that no card helps."""
    draws = sum(
        1 for _ in takewhile(lambda entry: entry.move.is_draw, reversed(observation.history))
    )
    cards = sum(len(pile.cards) for pile in observation.scene().piles if pile.fan != "down")
    if DRAW in observation.legal_moves() and draws <= 2 * cards:
        return Hint(DRAW, say("advice.nothing_earns"))
    return Hint(None, say("advice.gives_up"))


def solve(
    start: P, budget: Budget, key: Callable[[P], Hashable] = lambda same: same
) -> Steps[Answer]:
    """Search for a win, visiting each position once and the highest-scoring positions first.

    Positions with the same `key` count as one.
    """
    came_from: _Trail = {key(start): None}
    waiting = [(0, 0, 0, start)]
    try:
        while waiting:
            cost, depth, _, position = heappop(waiting)
            here = key(position)
            if position.is_won:
                moves = _line_to(here, came_from)
                return Answer("winnable", moves, moves.copy(), len(came_from))
            for move, after in position.successors():
                if (there := key(after)) not in came_from:
                    came_from[there] = here, move
                    earned = total(position.awards(move, 0))
                    heappush(waiting, (cost - earned, depth + 1, -len(came_from), after))
            budget.check(_WEIGHT * len(came_from))
            yield
    except (Spent, MemoryError):
        return Answer("unknown", positions=len(came_from))
    return Answer("unwinnable", positions=len(came_from))


def _line_to(end: Hashable, came_from: _Trail) -> list[Move]:
    moves = []
    while step := came_from[end]:
        end, move = step
        moves.append(move)
    return moves[::-1]
