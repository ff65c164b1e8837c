"""A choice of move, with its reason."""

from typing import NamedTuple

from .moves import Move


class Hint(NamedTuple):
    """What to do, and why. `move` is None for Done.

    >>> move, reason = Klondike(deal=7).hint()
    >>> reason
    'Move Q♦: that turns up a face-down card.'
    """

    move: Move | None
    reason: str
