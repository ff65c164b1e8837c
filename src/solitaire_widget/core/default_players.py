"""The computer player that chooses at random, which is the same for every game."""

from ..words import say
from .hint import Hint
from .observation import Observation
from .position import P

# In an untimed game, a player function that does not look ahead might never stop.
MOST_MOVES = 500


def at_random(observation: Observation[P], seed: int = 0) -> Hint:
    if len(observation.history) >= MOST_MOVES:
        return Hint(None, say("advice.gives_up"))
    return Hint(observation.rng(seed).choice(observation.legal_moves()), say("advice.random"))
