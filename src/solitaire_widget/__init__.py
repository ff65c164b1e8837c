"""Two timed solitaire games, Klondike and Universe, that live in a Jupyter cell.

>>> import solitaire_widget as sw
>>> table = sw.SolitaireWidget()
"""

from importlib import import_module
from typing import TYPE_CHECKING

from . import players
from .analysis.choices import Analysis, Choice, analyse
from .analysis.findings import Mistake
from .analysis.puzzles import puzzles
from .analysis.review import Review, review
from .analysis.solve import solve, winnable_deal
from .classroom.gradebook import Gradebook, gradebook
from .classroom.leaderboard import Leaderboard, leaderboard
from .classroom.tournament.tournament import Tournament, tournament
from .core.awards import Award
from .core.cards import HIDDEN, PACK, Card
from .core.clock import ManualClock
from .core.hint import Hint
from .core.moves import Move
from .core.position import Position
from .core.referee import Status
from .core.solving import Answer
from .experiments.estimates import Estimate
from .experiments.play_out import play_out
from .experiments.results import Comparison, Results
from .experiments.simulation import simulate
from .game.game import Game, View
from .game.loading import from_json, load
from .game.players import Player
from .game.side_by_side import Picture, side_by_side

# The one list of our games: each registers itself, and the opening screen has them in this order.
from .klondike.game import Klondike, KlondikeView
from .klondike.rules import KlondikeRules
from .lessons.courses import course
from .lessons.lesson import Lesson
from .lessons.question import Question
from .lessons.step import Step
from .matches.match import Match
from .patience.checking import GameCheck, check_game
from .patience.game import Patience, PatienceView
from .patience.piles import PatienceRules, Pile, PileMove
from .support.errors import IllegalMove, InvalidRecord, PatienceError, PlayerError
from .universe.game import Universe, UniverseView
from .universe.rules import UniverseRules

if TYPE_CHECKING:
    from .widget.explorer import rules_explorer
    from .widget.room import Room
    from .widget.slider import clock_slider
    from .widget.table import SolitaireWidget

__version__ = "0.3.0"

__all__ = [
    "HIDDEN",
    "PACK",
    "Analysis",
    "Answer",
    "Award",
    "Card",
    "Choice",
    "Comparison",
    "Estimate",
    "Game",
    "GameCheck",
    "Gradebook",
    "Hint",
    "IllegalMove",
    "InvalidRecord",
    "Klondike",
    "KlondikeRules",
    "KlondikeView",
    "Leaderboard",
    "Lesson",
    "ManualClock",
    "Match",
    "Mistake",
    "Move",
    "Patience",
    "PatienceError",
    "PatienceRules",
    "PatienceView",
    "Picture",
    "Pile",
    "PileMove",
    "Player",
    "PlayerError",
    "Position",
    "Question",
    "Results",
    "Review",
    "Room",
    "SolitaireWidget",
    "Status",
    "Step",
    "Tournament",
    "Universe",
    "UniverseRules",
    "UniverseView",
    "View",
    "analyse",
    "check_game",
    "clock_slider",
    "course",
    "from_json",
    "gradebook",
    "leaderboard",
    "load",
    "play_out",
    "players",
    "puzzles",
    "review",
    "rules_explorer",
    "side_by_side",
    "simulate",
    "solve",
    "tournament",
    "winnable_deal",
]

_WIDGETS = {
    "Room": "room",
    "SolitaireWidget": "table",
    "clock_slider": "slider",
    "rules_explorer": "explorer",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # The games load without ipywidgets, which takes most of a second to import.
        if name in _WIDGETS:
            return getattr(import_module(f".widget.{_WIDGETS[name]}", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
