"""The computer players and the hint, with their reasons, for any game."""

from ..core.default_players import at_random
from ..core.engine import Engine
from ..core.hint import Hint
from ..core.observation import Observation
from ..core.phrasing import choice_in_words
from ..core.position import Position
from ..core.referee import Referee
from ..support.jobs import Steps, finish
from ..words import say

NAMES = ("random", "greedy", "steady", "expert")


def advise(
    name: str, observation: Observation[Position], seed: int = 0, effort: int = 1
) -> Steps[Hint]:
    """Return the named computer player's move and reason. The name "hint" gives a hint."""
    definition = observation.definition
    if not observation.legal_moves():
        return Hint(None, say("advice.no_moves"))
    if name == "expert":
        return (yield from definition.expert(observation, seed, effort))
    if name in ("steady", "hint"):
        return (
            yield from (definition.steady if name == "steady" else definition.hint)(observation)
        )
    return definition.greedy(observation) if name == "greedy" else at_random(observation, seed)


def hint(game: Engine) -> Hint:
    if not game.up_to_date().is_open:
        return Hint(None, game.why_not("draw") or "")
    game.act(Referee.assist)
    with game.off_the_clock():
        return finish(advise("hint", game.observation()))


def in_words(hint: Hint, observation: Observation[Position]) -> str:
    """Describe a hint's move, followed by its reason."""
    move = choice_in_words(hint.move, "told", observation)
    return say("review.advice", move=move, reason=hint.reason)
