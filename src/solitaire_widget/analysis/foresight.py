"""Finds what a few moves of the visible cards can achieve, whatever the hidden cards are."""

from collections import defaultdict
from typing import NamedTuple

from ..core.awards import total
from ..core.cards import Card
from ..core.difficulty import PuzzleGoal, PuzzleKit
from ..core.lines import MoveSequence
from ..core.position import Position
from ..support.jobs import Steps

POINTS = "points"
_MOST_TRIES = 600  # a position with more moves to consider is too complex for a puzzle


class Solution(NamedTuple):
    """A shortest move sequence to a goal, and the chance of finding one by moving at random."""

    goal: PuzzleGoal
    line: MoveSequence
    odds: float


class _Reached(NamedTuple):
    """A move sequence that reaches a position, and the chance that random moves reach it."""

    line: MoveSequence
    odds: float


def solutions(
    kit: PuzzleKit[Position], start: Position, on_show: frozenset[Card], most_moves: int
) -> Steps[list[Solution]]:
    """Return a shortest way to each goal that can be reached within `most_moves`.

    No move draws, moves an unseen card or plays on one, so no solution depends on luck.
    """
    level = {(start, 0): _Reached((), 1.0)}
    found: dict[PuzzleGoal, Solution] = {}
    most_points = tries = 0
    firm, seen = {None, *on_show}, set(level)
    for _ in range(most_moves):
        following: dict[tuple[Position, int], _Reached] = {}
        for (position, points), (line, odds) in level.items():
            moves = [
                move
                for move in position.legal_moves()
                if move.card in on_show and kit.lands_on(position, move) in firm
            ]
            for move in moves:
                after = position.moved(move)
                key = after, points + total(position.awards(move, position.limit_ms))
                if key not in seen and not after.is_finished:
                    known = following.get(key, _Reached((*line, move), 0))
                    following[key] = known._replace(odds=known.odds + odds / len(moves))
            if (tries := tries + len(moves)) > _MOST_TRIES:
                return [*found.values()]
            yield
        level = following
        seen.update(level)
        best = max((points for _, points in level), default=0)
        lines: dict[PuzzleGoal, MoveSequence] = {}
        chances: dict[PuzzleGoal, float] = defaultdict(float)
        for (position, points), (line, odds) in level.items():
            goals = [
                *kit.goals(start, position),
                *[PuzzleGoal(POINTS, best)] * (most_points < best == points),
            ]
            for goal in goals:
                lines.setdefault(goal, line)
                chances[goal] += odds
        most_points = max(most_points, best)
        for goal, line in lines.items():
            found.setdefault(goal, Solution(goal, line, chances[goal]))
    return [*found.values()]
