"""A game's past, worked out again from its events."""

from typing import NamedTuple

from ..core.engine import Engine


class Moment(NamedTuple):
    round: int
    round_ms: int
    ms: int
    score: int


def timeline(game: Engine) -> list[Moment]:
    """The score at the start, and after each event."""
    referee = game.referee.replayed(())
    moments = [Moment(referee.position.round, 0, 0, referee.score)]
    for ms, _ in referee.replay(list(game.referee.events)):
        moments.append(Moment(referee.position.round, referee.round_ms(ms), ms, referee.score))
    return moments
