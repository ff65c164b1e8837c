"""The opponent in a match: a finished game, or a computer player that may still be playing."""

from __future__ import annotations

from bisect import bisect_right
from typing import Any, Literal, NamedTuple

from ..core.clock import ManualClock
from ..core.definition import AnyDefinition
from ..core.engine import Engine
from ..core.referee import BETWEEN_ROUNDS, OVER, READY
from ..experiments.play_out import SECONDS_PER_MOVE, play_through
from ..game.past import Moment, timeline
from ..game.players import Player, built_in_name, find_player, name_of
from ..support import checks
from ..support.jobs import Job, Steps
from ..words import PHRASES, Phrase, say

Result = Literal["win", "loss", "draw"]


class Computer(NamedTuple):
    """A computer opponent: a player function, and the game time that it takes for each move."""

    player: Player
    seconds_per_move: float = SECONDS_PER_MOVE

    @classmethod
    def on_ladder(cls, kind: AnyDefinition, level: str) -> Computer:
        player, pace = kind.ladder[level]
        return cls(find_player(player), pace)

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> Computer:
        """Read the field that `stored` wrote."""
        name, pace = stored["computer"]
        return cls(find_player(name), checks.duration("pace", pace, low=0))

    def stored(self) -> dict[str, object]:
        """The field for a stored game. It is empty for a user's function, which cannot be saved."""
        name = built_in_name(self.player)
        return {"computer": [name, self.seconds_per_move]} if name else {}

    def level_in(self, kind: AnyDefinition) -> str | None:
        return next((level for level in kind.ladder if self.on_ladder(kind, level) == self), None)


def match_result(ours: Engine, their_score: int, have_they_moved: bool) -> Result:
    """The result of a finished match, both on the table and in the statistics."""
    if ours.is_discarded:
        return "loss"
    # Done earns points by itself, but nobody wins without making a move.
    if ours.score > their_score and ours.referee.history:
        return "win"
    return "loss" if ours.score < their_score and have_they_moved else "draw"


def computers_name(name: str) -> str:
    return say(f"match.name.{name}") if f"match.name.{name}" in PHRASES else name


def shown_name(name: str) -> str:
    """A player's name for the table. A built-in player is called, for example, "Greedy bot"."""
    return say(f"match.bot.{name}") if _is_built_in(name) else name


def _is_built_in(name: str) -> bool:
    return isinstance(name, Phrase) and name.key.startswith("match.name.")


class Opponent:
    """The internal object behind a `Match`. `game` is the opponent's game so far.

    A computer opponent plays that game in the background job `thinking`.
    """

    game: Engine

    def __init__(self, ours: Engine, who: Engine | Computer) -> None:
        self.ours, self.who = ours, who
        self._moments: list[Moment] = []
        self.thinking: Job[int] | None = None
        if isinstance(who, Computer):
            self.thinking = Job(lambda: self._play(ours, who))
        else:
            self.game = who

    def _play(self, ours: Engine, computer: Computer) -> Steps[int]:
        name = computer.level_in(ours.definition) or name_of(computer.player)
        self.game = ours.fresh_copy(ManualClock(), computers_name(name))
        return play_through(self.game, *computer)

    @property
    def is_built_in(self) -> bool:
        """Whether it is one of the bots, and not a person or a function with the same name."""
        return _is_built_in(self.game.player_name)

    @property
    def is_own_best(self) -> bool:
        name = self.game.player_name
        return isinstance(name, Phrase) and name.key == "match.statistics.your_best"

    @property
    def is_thinking(self) -> bool:
        return self.thinking is not None and not self.thinking.is_done

    @property
    def failure(self) -> BaseException | None:
        return self.thinking.error if self.thinking else None

    @property
    def has_finished(self) -> bool:
        return not self.is_thinking and not self.failure

    def note_score(self) -> None:
        """Once both games are over, put the opponent's score in the record of ours."""
        if self.has_finished and self.ours.status is OVER:
            self.ours.opponent_score = self.game.score

    def finished_game(self) -> Engine:
        """Return the opponent's game, waiting for a computer to finish and raising its error."""
        if self.thinking:
            self.thinking.result()
        return self.game

    def result(self) -> Result | None:
        ours = self.ours
        if ours.status is not OVER or ours.assisted or self.finished_game().assisted:
            return None
        return match_result(ours, self.game.score, bool(self.game.referee.history))

    def score_so_far(self) -> int:
        """Return the opponent's score at the round and time that the player has reached."""
        if len(self._moments) != len(self.game.referee.events) + 1:
            self._moments = timeline(self.game)
        ours, moments = self.ours, self._moments
        if ours.status in (READY, OVER):
            return moments[0 if ours.status is READY else -1].score
        at_its_end = ours.status is BETWEEN_ROUNDS
        round_ms = ours.position.limit_ms if at_its_end else ours.referee.round_ms(ours.now())
        now = (ours.position.round, round_ms)
        return moments[bisect_right(moments, now, key=lambda moment: moment[:2]) - 1].score
