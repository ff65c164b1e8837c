"""A game against somebody else's score on the same cards."""

from __future__ import annotations

from ..core.clock import ManualClock
from ..core.engine import Engine
from ..core.referee import OVER
from ..experiments.play_out import SECONDS_PER_MOVE
from ..game.game import Game, game_of, require_game
from ..game.players import Player, find_player
from ..game.registry import BY_NAME
from ..records.codes import from_code
from ..support.checks import duration
from ..support.public_objects import PublicObject, engine_of
from ..words import say
from .opponent import Computer, Opponent, Result


class Match(PublicObject[Opponent]):
    """A match of `game` against `opponent`: a player function, its name, or a finished game.

    A player function plays the same cards in the background, taking `seconds_per_move` for each
    move.

    >>> match = Match(Klondike(deal=7), "greedy")
    >>> table = SolitaireWidget(match)
    """

    def __init__(
        self,
        game: Game,
        opponent: Game | Player | str = "greedy",
        *,
        seconds_per_move: float = SECONDS_PER_MOVE,
    ) -> None:
        ours = require_game("Match", game)
        pace = duration("seconds_per_move", seconds_per_move, low=0)
        if isinstance(opponent, Game):
            _require_comparable(ours, engine_of(opponent))
            self._engine = Opponent(ours, engine_of(opponent))
        else:
            self._engine = Opponent(ours, Computer(find_player(opponent), pace))

    @classmethod
    def from_code(
        cls, code: str, *, clock: ManualClock | None = None, player_name: str = ""
    ) -> Match:
        """A match against the game in a challenge code. A bad one raises `InvalidRecord`."""
        theirs = from_code(code, BY_NAME)
        return cls(game_of(theirs.fresh_copy(clock, player_name)), game_of(theirs))

    @property
    def game(self) -> Game:
        """Your game."""
        return game_of(self._engine.ours)

    @property
    def opponent(self) -> Game:
        """The opponent's finished game. This waits for a computer that is still thinking."""
        return game_of(self._engine.finished_game())

    @property
    def result(self) -> Result | None:
        """Your result: "win", "loss" or "draw". None until your game ends, or if it is assisted.

        If the opponent is a player function that raised an error, this raises a `PlayerError`.
        """
        return self._engine.result()

    def __repr__(self) -> str:
        name = self._engine.game.player_name or "an unnamed player"
        return f"<Match against {name}: {self.game!r}>"


def _require_comparable(game: Engine, rival: Engine) -> None:
    ours, theirs = game.referee, rival.up_to_date()
    if rival is game or theirs.status is not OVER:
        problem = "unfinished"
    elif rival.assisted:
        problem = "assisted"
    elif type(ours.opening) is type(theirs.opening) and ours.opening.rules != theirs.opening.rules:
        problem = "rules"
    elif (ours.opening, ours.carried) != (theirs.opening, theirs.carried):
        problem = "cards"
    elif game.timed != rival.timed:
        problem = "practice"
    else:
        return
    raise ValueError(say(f"match.refused.{problem}"))
