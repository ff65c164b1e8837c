"""The games on offer, by the name that menus and records use."""

from typing import Any

from ..klondike.game import Klondike
from ..support.errors import quoted
from ..universe.game import Universe
from .game import Game

AnyGame = Klondike | Universe

GAMES: dict[str, type[Any]] = {game._name: game for game in (Klondike, Universe)}


def require_game(name: str, value: object) -> None:
    if not isinstance(value, Game):
        raise TypeError(f"{name} takes a game, such as Klondike(deal=7), not {quoted(value)}.")


def require_kind(name: str, value: object) -> None:
    if not any(value is kind for kind in GAMES.values()):
        raise TypeError(
            f"{name} takes Klondike or Universe itself, with no (), not {quoted(value)}."
        )
