"""Importing this module registers a Gymnasium environment for each built-in game."""

from ..game.registry import built_in_games, require_kind
from ..support.extras import require

__all__ = ["register"]


def register(game: type[object]) -> str:
    """Register an environment for a game of your own, and return its id for `gymnasium.make`."""
    is_built_in = require_kind("register", game) in built_in_games()
    gymnasium = require("gymnasium", "solitaire_widget.envs")
    from . import environment, games  # imported here because they need Gymnasium

    name = f"Solitaire/{game.__name__}-v0"
    if is_built_in:
        # With no class among its arguments, the environment's spec can be saved as JSON.
        entry_point, kwargs = f"{games.__name__}:{games.environment_of(game).__name__}", {}
    else:
        # A spawned worker cannot import a class from a notebook, so the class is sent to it.
        entry_point, kwargs = f"{environment.__name__}:Environment", {"kind": game}
    # Gymnasium warns if the name is taken, as it is when a cell is run again.
    gymnasium.registry.pop(name, None)
    # If the game is untimed or moves take no time, only this limit may end an episode.
    gymnasium.register(name, entry_point=entry_point, max_episode_steps=1000, kwargs=kwargs)
    return name


for _definition in built_in_games():
    register(_definition.game_type)
