"""The computer players and the hint, with their reasons, for any game."""

from ..core.default_players import at_random
from ..core.engine import Engine
from ..core.hint import Hint
from ..core.observation import Sight
from ..core.position import Position
from ..core.referee import Referee
from ..support.jobs import Steps, finish
from ..words import say
from .registry import described

NAMES = ("random", "greedy", "steady", "expert")


def advise(name: str, sight: Sight[Position], seed: int = 0) -> Steps[Hint]:
    """What the player of that name would do, or with "hint", a person should."""
    description = described(sight.dealer)
    if not sight.legal_moves():
        return Hint(None, say("advice.no_moves"))
    if name == "expert":
        return (yield from description.expert(sight, seed))
    if name in ("steady", "hint"):
        return (yield from (description.steady if name == "steady" else description.hint)(sight))
    return description.greedy(sight) if name == "greedy" else at_random(sight)


def hint(game: Engine) -> Hint:
    if not game.settled().is_open:
        return Hint(None, game.why_not("draw") or "")
    game.act(Referee.assist)
    with game.off_the_clock():
        return finish(advise("hint", game.sight()))
