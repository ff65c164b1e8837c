"""Finds the best way on after each move by trying everything, when no card is hidden."""

from collections import deque
from typing import NamedTuple

from ..support.jobs import Steps
from .awards import total
from .lines import DONE, MoveSequence
from .moves import Move
from .observation import MASK, Observation
from .position import P, Position

_MOST_POSITIONS = 1500


class ExactResult(NamedTuple):
    """The most that a line can still earn in this round. A greater outcome is a better one."""

    points: int
    is_won: bool
    haste: int  # minus the number of moves
    line: MoveSequence


def outcomes(
    observation: Observation[P], pace_ms: int, most_positions: int = _MOST_POSITIONS
) -> Steps[dict[Move | None, ExactResult] | None]:
    """The outcome of each legal move, and of Done. None if a short search cannot tell."""
    start, ms_left = observation.masked, observation.ms_left
    if any(MASK in pile.cards for pile in observation.scene().piles):
        return None
    found: dict[Move | None, ExactResult] = {}
    # A position is looked at again only if it is reached with more points than before.
    most: dict[tuple[Move, Position], int] = {}
    waiting = deque([(start, 0, DONE)])
    while waiting:
        position, points, line = waiting.popleft()
        ms = ms_left - pace_ms * len(line)
        final = ExactResult(
            points + total(position.closing_awards(ms)), position.is_won, -len(line), line
        )
        first = line[0] if line else None
        found[first] = max(found.get(first, final), final, key=lambda outcome: outcome[:3])
        for move in () if position.is_won or ms <= pace_ms else position.legal_moves():
            after, earned = (
                position.moved(move),
                points + total(position.awards(move, ms - pace_ms)),
            )
            if earned > most.get(key := (first or move, after), earned - 1):
                most[key] = earned
                waiting.append((after, earned, (*line, move)))
                most_positions -= 1
        if most_positions < 0:
            return None
        yield
    return found


def best_outcome(found: dict[Move | None, ExactResult]) -> ExactResult:
    return max(found.values(), key=lambda outcome: outcome[:3])
