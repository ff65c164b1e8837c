"""Searches with no pruning, through the positions' own moves. The solvers are held to them."""

import time
from functools import cache

from solitaire_widget.core.awards import total


def can_be_won(start, seconds=float("inf")):
    """Depth first, with a table of the Klondike positions seen. None if time runs out."""
    deadline, seen, stack = time.monotonic() + seconds, set(), [start]
    while stack:
        position = stack.pop()
        if position.is_won:
            return True
        if time.monotonic() > deadline:
            return None
        moves = position.legal_moves()
        if seconds < float("inf"):  # in a hurry, what earns most is tried first
            moves.sort(key=lambda move: (total(position.awards(move, 0)), move.is_draw))
        for after in map(position.moved, moves):
            key = (frozenset(after.columns), after.stock, after.waste, after.turned_over)
            if key not in seen:
                seen.add(key)
                stack.append(after)
    return False


def best_round(start):
    """The most points of a Universe round without the time bonus, and whether it can be cleared."""

    @cache
    def best(table, bases, deck, series):
        position = start._replace(table=table, bases=bases, deck=deck, series=series)
        moves = [] if position.is_won else position.legal_moves()
        if not moves:
            return total(position.closing_awards(0)), position.is_won
        ways = [(total(position.awards(m, 0)), *best(*position.moved(m)[2:6])) for m in moves]
        return max(now + later for now, later, _ in ways), any(clears for _, _, clears in ways)

    return best(*start[2:6])
