"""Two timed solitaire games, Klondike and Universe, that live in a Jupyter cell."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import players
from .analysis.review import review
from .analysis.solve import solve, winnable_deal
from .contests.leaderboard import leaderboard
from .contests.match import Match
from .core.cards import HIDDEN, Card
from .core.clock import ManualClock
from .core.moves import Move
from .experiments.play_out import PlayerError
from .experiments.simulation import simulate
from .game.loading import from_json, load
from .klondike.game import Klondike
from .klondike.rules import KlondikeRules
from .lessons.lesson import Lesson
from .lessons.step import Step
from .support.errors import IllegalMove, InvalidRecord
from .universe.game import Universe
from .universe.rules import UniverseRules

if TYPE_CHECKING:
    from .widget.explorer import rules_explorer
    from .widget.slider import clock_slider
    from .widget.table import SolitaireWidget

__all__ = [
    "HIDDEN",
    "Card",
    "IllegalMove",
    "InvalidRecord",
    "Klondike",
    "KlondikeRules",
    "Lesson",
    "ManualClock",
    "Match",
    "Move",
    "PlayerError",
    "SolitaireWidget",
    "Step",
    "Universe",
    "UniverseRules",
    "clock_slider",
    "from_json",
    "leaderboard",
    "load",
    "players",
    "review",
    "rules_explorer",
    "simulate",
    "solve",
    "winnable_deal",
]

_WIDGETS = {"SolitaireWidget": "table", "clock_slider": "slider", "rules_explorer": "explorer"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # The games load without ipywidgets, which takes most of a second to import.
        if name in _WIDGETS:
            return getattr(import_module(f".widget.{_WIDGETS[name]}", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
