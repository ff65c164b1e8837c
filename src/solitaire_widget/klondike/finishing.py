"""Finishing a game that cannot be lost."""

from ..core.moves import DRAW, Move
from .position import KlondikePosition
from .view import KlondikeObservation


def finishing_moves(position: KlondikePosition, observation: KlondikeObservation) -> list[Move]:
    """Return the draws and foundation moves that clear the cards.

    The list is empty if other moves are needed, or if the result depends on an unseen card.
    """
    all_comes_round = position.rules.draw == 1 and position.rules.passes is None
    if any(column.down for column in position.columns) or (
        observation.unseen and not all_comes_round
    ):
        return []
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
