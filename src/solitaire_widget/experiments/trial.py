"""One game of a simulation. It comes out the same in any process, after any other games."""

from __future__ import annotations

import json
import zlib
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..core.clock import ManualClock
from ..game.game import Game
from ..support.jobs import finish
from .packing import unpacked
from .play_out import Player, PlayerError, circling, play_through

# A game whose last moves, this many, reached no new position was going round in circles.
_MOVES_IN_CIRCLES = 60


class Outcome(NamedTuple):
    deal: int
    score: int
    won: bool
    moves: int
    seconds: float
    events: bytes


@dataclass(frozen=True)
class Conditions:
    kind: type[Any]
    rules: Any
    timed: bool
    pace: float
    name: str

    def game(self, deal: int) -> Game[Any]:
        options = {"rules": self.rules, "timed": self.timed, "player_name": self.name}
        game: Game[Any] = self.kind(deal, clock=ManualClock(), **options)
        return game

    def replayed(self, outcome: Outcome) -> Game[Any]:
        game = self.game(outcome.deal)
        game._repeat(json.loads(zlib.decompress(outcome.events)))
        return game


def play(conditions: Conditions, packed: bytes | Player, deal: int) -> tuple[Outcome, str]:
    """The outcome, and a remark if the player went round in circles until time ran out."""
    game = conditions.game(deal)
    with unpacked(packed, deal) as player:
        in_circles = finish(play_through(game, player, conditions.pace))
    referee = game._referee
    events = zlib.compress(json.dumps(referee.events).encode())
    outcome = Outcome(
        deal, game.score, game._is_cleared, len(referee.history), referee.ms / 1000, events
    )
    return outcome, circling(game, player) if in_circles >= _MOVES_IN_CIRCLES else ""


def attempt(
    conditions: Conditions, packed: bytes | Player, deal: int
) -> tuple[Outcome | None, str]:
    """A failure is returned, so that the first in the deals' order is the one reported."""
    try:
        return play(conditions, packed, deal)
    except PlayerError as error:
        return None, str(error)
