"""Finishing a game that cannot be lost."""

from functools import lru_cache

from ..core.moves import DRAW, Move
from ..core.solving import Budget
from ..support.jobs import finish
from .ai.solver import solve
from .position import KlondikePosition
from .view import KlondikeObservation

_MOST_POSITIONS = 300  # so that it takes no time that a player would notice


def finishing_moves(position: KlondikePosition, observation: KlondikeObservation) -> list[Move]:
    """Return moves that clear the cards, once every card of the columns is face up.

    All such lines earn the same points. The list is empty if the result depends on an unseen card.
    """
    all_comes_round = position.rules.draw == 1 and position.rules.passes is None
    if any(column.down for column in position.columns) or (
        observation.unseen and not all_comes_round
    ):
        return []
    return _straight_home(position) or [*_searched(position)]


@lru_cache(maxsize=4)
def _searched(position: KlondikePosition) -> tuple[Move, ...]:
    return tuple(finish(solve(position, Budget(most=_MOST_POSITIONS))).moves)


def _straight_home(position: KlondikePosition) -> list[Move]:
    """Only draws, and moves to the foundations."""
    moves: list[Move] = []
    since_last_home: set[KlondikePosition] = set()
    while not position.is_won:
        to_foundations = [move for move in position.legal_moves() if move.target == "F"]
        if to_foundations:
            since_last_home.clear()
        elif position in since_last_home or not position.can_draw:
            return []
        since_last_home.add(position)
        moves.append(
            min(to_foundations, key=lambda move: move.card or move) if to_foundations else DRAW
        )
        position = position.moved(moves[-1])
    return moves
