"""A choice of move, with its reason."""

from typing import NamedTuple

from .moves import Move


class Hint(NamedTuple):
    """What to do, and why. `move` is None for Done."""

    move: Move | None
    reason: str
