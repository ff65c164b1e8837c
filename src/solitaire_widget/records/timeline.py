"""A game's past, worked out again from its events."""

from typing import Any, NamedTuple

from ..core.referee import Referee
from ..game.game import Game


class Moment(NamedTuple):
    round: int
    round_ms: int
    ms: int
    score: int


def timeline(game: Game[Any]) -> list[Moment]:
    """The score at the start, and after each event."""
    referee = Referee(game._referee.opening, game._referee.carried)
    moments = [Moment(referee.position.round, 0, 0, referee.score)]
    for ms, action in list(game._referee.events):
        referee.repeat(ms, action)
        moments.append(Moment(referee.position.round, referee.round_ms(ms), ms, referee.score))
    return moments
