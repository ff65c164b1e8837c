"""Importing this module registers a Gymnasium environment for each built-in game."""

from ..game.registry import built_in_games, require_kind
from ..support.extras import require

__all__ = ["register"]


def register(game: type[object]) -> str:
    """Register an environment for a game of your own, and return its id for `gymnasium.make`."""
    require_kind("register", game)
    gymnasium = require("gymnasium", "solitaire_widget.envs")
    from . import games  # imported here because it needs Gymnasium

    name = f"Solitaire/{game.__name__}-v0"
    entry_point = f"{games.__name__}:{games.environment_of(game).__name__}"
    # If the game is untimed or moves take no time, only this limit may end an episode.
    gymnasium.register(name, entry_point=entry_point, max_episode_steps=1000)
    return name


for _definition in built_in_games():
    register(_definition.game_type)
