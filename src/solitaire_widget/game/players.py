"""The four built-in player functions, and looking one up by name."""

from functools import partial
from typing import Any, Protocol, runtime_checkable

from ..core.moves import Move
from ..core.observation import Observation
from ..core.position import Position
from ..support.checks import whole_number
from ..support.errors import quoted
from ..support.jobs import Steps, finish
from ..support.public_objects import engine_of
from .advice import advise
from .game import View, view_of


@runtime_checkable
class Player(Protocol):
    """A function that is given a view, and returns a move, or None to press Done.

    >>> def first_move(view):
    ...     return view.legal_moves()[0]
    >>> play_out(Universe(deal=7, timed=False), first_move).is_over
    True
    """

    # The view is typed as Any so that a player function can declare its own game's view type.
    def __call__(self, view: Any, /) -> str | None: ...


def random(view: View, seed: int = 0) -> Move | None:
    """Choose a legal move at random. The same view and `seed` always give the same move."""
    return _move("random", view, seed)


def greedy(view: View) -> Move | None:
    """Choose the move that earns the most points immediately."""
    return _move("greedy", view)


def steady(view: View) -> Move | None:
    """Choose a move by a good player's rules of thumb."""
    return _move("steady", view)


def expert(view: View, seed: int = 0, effort: int = 1) -> Move | None:
    """Look ahead over samples of the unseen cards, and play for points against the clock.

    Another `seed` gives other samples. `effort`, from 1 to 1,000, multiplies their number.
    """
    return _move("expert", view, seed, whole_number("effort", effort, 1, 1000))


_OWN: dict[str, Player] = {"expert": expert, "greedy": greedy, "random": random, "steady": steady}


def _move(name: str, view: View, seed: int = 0, effort: int = 1) -> Move | None:
    if not isinstance(view, View):
        raise TypeError(f"A player function takes a view, such as game.view(), not {quoted(view)}.")
    return finish(advise(name, engine_of(view), seed, effort)).move


def find_player(player: Player | str) -> Player:
    found = _OWN.get(player, player) if isinstance(player, str) else player
    if not callable(found) or isinstance(found, type):
        names = ", ".join(map(repr, _OWN))
        raise ValueError(
            f"The player must be a function that takes a view, or one of the names {names}. You "
            f"gave {quoted(player)}."
        )
    return found


def name_of(player: Player) -> str:
    name = getattr(player, "__name__", type(player).__name__)
    if isinstance(player, partial) and name == "partial" and player.keywords:
        settings = ", ".join(f"{key}={value!r}" for key, value in player.keywords.items())
        name = f"{name_of(player.func)}({settings})"
    return "".join(filter(str.isprintable, str(name)))[:100]


def built_in_name(player: Player) -> str | None:
    """Return the name of a built-in player function, or None for any other function."""
    return next((name for name, own in _OWN.items() if own is player), None)


def choice_of(player: Player, observation: Observation[Position]) -> Steps[str | None]:
    """Ask for a move. A built-in player runs in many steps, and any other function in one."""
    yield
    if name := built_in_name(player):
        return (yield from advise(name, observation)).move
    return player(view_of(observation))
