"""A game against somebody else's score on the same cards."""

from __future__ import annotations

from typing import Any

from ..core.clock import ManualClock
from ..core.referee import OVER
from ..experiments.play_out import SECONDS_PER_MOVE, Player, find_player
from ..game.game import Game
from ..game.registry import GAMES, require_game
from ..records.codes import from_code
from ..support.checks import duration
from ..words import say
from .opponent import Computer, Opponent, Result


class Match:
    """`game` against `opponent`: a player, a player's name, or a finished game.

    A player plays the same cards in the background, taking `seconds_per_move` for each move.
    """

    def __init__(
        self,
        game: Game[Any],
        opponent: Game[Any] | Player | str = "greedy",
        *,
        seconds_per_move: float = SECONDS_PER_MOVE,
    ) -> None:
        require_game("Match", game)
        self._game = game
        pace = duration("seconds_per_move", seconds_per_move, low=0)
        if isinstance(opponent, Game):
            _require_comparable(game, opponent)
            self._opponent = Opponent(game, opponent)
        else:
            self._opponent = Opponent(game, Computer(find_player(opponent), pace))

    @classmethod
    def from_code(
        cls, code: str, *, clock: ManualClock | None = None, player_name: str = ""
    ) -> Match:
        """A match against the game in a challenge code. A bad one raises `InvalidRecord`."""
        rival = from_code(code, GAMES)
        return cls(rival._again(clock=clock, player_name=player_name), rival)

    @property
    def game(self) -> Game[Any]:
        return self._game

    @property
    def opponent(self) -> Game[Any]:
        """The opponent's finished game. This waits for a computer that is still thinking."""
        return self._opponent.finished_game()

    @property
    def result(self) -> Result | None:
        """None until your game is over, and for an assisted game, which does not count."""
        return self._opponent.result_of(self._game)

    def __repr__(self) -> str:
        name = self._opponent.game.player_name or "a finished game"
        return f"<Match against {name}: {self._game!r}>"


def _require_comparable(game: Game[Any], rival: Game[Any]) -> None:
    ours, theirs = game._referee, rival._settled()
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
