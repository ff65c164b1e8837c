"""Importing this registers the Gymnasium environments of both games."""

from ..support.extras import require

for _game in ("Klondike", "Universe"):
    require("gymnasium", "solitaire_widget.envs").register(
        f"Solitaire/{_game}-v0",
        entry_point=f"{__name__}.games:{_game}Env",
        # With no clock, or no time for a move, nothing else need end an episode.
        max_episode_steps=1000,
    )
