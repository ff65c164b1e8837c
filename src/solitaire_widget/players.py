"""The computer players. Each is a function from a view to a move, or to None for Done.

They see only the view, and always make the same move in the same one.
"""

from .core.moves import Move
from .game.advice import AnyView, advise
from .support.jobs import finish

__all__ = ["expert", "greedy", "random", "steady"]


def random(view: AnyView) -> Move | None:
    """Any legal move."""
    return finish(advise("random", view)).move


def greedy(view: AnyView) -> Move | None:
    """The move that earns most now."""
    return finish(advise("greedy", view)).move


def steady(view: AnyView) -> Move | None:
    """A good player's rules of thumb, with no search."""
    return finish(advise("steady", view)).move


def expert(view: AnyView, seed: int = 0) -> Move | None:
    """Looks ahead over samples of the unseen cards, and plays for score against the clock."""
    return finish(advise("expert", view, seed=seed)).move
