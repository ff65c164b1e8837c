"""One game of a simulation. Its result does not depend on the process or on earlier games."""

from __future__ import annotations

import json
import random
import zlib
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..core.clock import ManualClock
from ..core.engine import Engine
from ..core.rules import Rules
from ..game.game import Game, View
from ..game.players import Player
from ..game.registry import BY_CLASS
from ..support.errors import PlayerError
from ..support.jobs import finish
from ..support.public_objects import engine_of
from .packing import unpacked
from .play_out import circling, play_through, start_round, stopped_at_once, take_turn

# A game is reported as looping if this many of its last moves reached no new position.
_MOVES_IN_CIRCLES = 60


class Outcome(NamedTuple):
    """The result of one simulated game. `events` is compressed JSON, for replaying the game."""

    deal: int
    score: int
    won: bool
    moves: int
    seconds: float
    events: bytes


class PlayerProblem(NamedTuple):
    """A problem with the player function in one game."""

    kind: Literal["failed", "circled", "stopped at once"]
    text: str = ""


@dataclass(frozen=True)
class Conditions:
    """The settings that all games in a simulation share. `pace` is the seconds for each move."""

    kind: type[Game]
    rules: Rules
    timed: bool
    pace: float
    name: str
    view: View | None = None  # the position to play from, in place of a deal
    first_move: str | None = None

    def game(self, deal: int) -> Engine:
        if self.view:
            sample = engine_of(self.view.sample(random.Random(deal)))
            sample.player_name = self.name
            return sample
        definition = BY_CLASS[self.kind]
        position, clock = definition.dealt(deal, self.rules), ManualClock()
        return Engine(
            definition, position, deal=deal, timed=self.timed, clock=clock, player_name=self.name
        )

    def replayed(self, outcome: Outcome) -> Engine:
        game = self.game(outcome.deal)
        game.repeat(json.loads(zlib.decompress(outcome.events)))
        return game


def outcome_of(game: Engine, deal: int) -> Outcome:
    referee = game.referee
    events = zlib.compress(json.dumps(referee.events).encode())
    return Outcome(deal, game.score, game.won, len(referee.history), referee.ms / 1000, events)


def play(
    conditions: Conditions, packed: bytes | Player, deal: int
) -> tuple[Outcome, PlayerProblem | None]:
    game = conditions.game(deal)
    if conditions.first_move and start_round(game):
        take_turn(game, conditions.first_move, conditions.pace)
    with unpacked(packed, deal) as player:
        in_circles = finish(play_through(game, player, conditions.pace))
    outcome = outcome_of(game, deal)
    if in_circles >= _MOVES_IN_CIRCLES:
        return outcome, PlayerProblem("circled", str(circling(game, player)))
    return outcome, PlayerProblem("stopped at once") if stopped_at_once(game, player) else None


def attempt(
    conditions: Conditions, packed: bytes | Player, deal: int
) -> tuple[Outcome | None, PlayerProblem | None]:
    """Play one game, returning a failure instead of raising it.

    That way, the failure that is reported is the first in deal order.
    """
    try:
        return play(conditions, packed, deal)
    except PlayerError as error:
        return None, PlayerProblem("failed", str(error))
