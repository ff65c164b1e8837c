"""Finds progress through moves that look useless on their own, using only the visible cards."""

from collections import deque
from collections.abc import Collection

from ...core.cards import Card
from ...core.moves import Move
from ...support.jobs import Steps
from ..position import KlondikePosition
from ..tableau import FITS_ON
from .bits import places_in_reach

_MOST_POSITIONS = 1200


def detour(
    start: KlondikePosition, gone_home: Collection[object]
) -> Steps[tuple[Move, Card] | None]:
    """Return the first move of the shortest sequence that makes progress, and the card it helps.

    Progress means turning up a card, playing a stock card, or moving a card to its foundation for
    the first time.
    """
    talon = start.waste + start.stock
    in_reach = [talon[place] for place, _ in places_in_reach(start)]
    seen = {frozenset(start.columns)}
    queue: deque[tuple[KlondikePosition, Move | None]] = deque()
    queue.append((start._replace(stock=(), waste=()), None))
    while queue and len(seen) < _MOST_POSITIONS:
        yield
        position, first = queue.popleft()
        for move in position.legal_moves():
            assert move.card
            after = position.moved(move)
            if (shape := frozenset(after.columns)) in seen:
                continue
            turns_up = _hidden(after) < _hidden(position)
            is_new_home = move.target == "F" and move.card not in gone_home
            if turns_up or (is_new_home and move.card.rank > start.foundation_rank(move.card.suit)):
                return first or move, move.card
            if card := next((card for card in in_reach if _has_a_place(after, card)), None):
                return first or move, card
            seen.add(shape)
            queue.append((after, first or move))
    return None


def _hidden(position: KlondikePosition) -> int:
    return sum(len(down) for down, _ in position.columns)


def _has_a_place(position: KlondikePosition, card: Card) -> bool:
    fills = card.rank == 13 or position.rules.empty_column == "any"
    return any(card in FITS_ON[up[-1]] if up else fills for _, up in position.columns)
