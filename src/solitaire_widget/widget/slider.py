"""A slider that moves a game's manual clock."""

from typing import Any

import ipywidgets

from ..core.clock import ManualClock
from ..core.referee import PLAYING
from ..game.game import Game
from ..game.registry import require_game
from ..words import say


def clock_slider(game: Game[Any]) -> Any:
    """An ipywidgets slider for the seconds played in this round. It starts the game.

    It goes back no further than the last move, and its far end is time-up.
    """
    require_game("clock_slider", game)
    clock = game._clock
    if not isinstance(clock, ManualClock) or not game.timed:
        raise ValueError("clock_slider needs a timed game that was made with clock=ManualClock().")
    slider = ipywidgets.FloatSlider(
        description=say("lesson.slider"),
        step=1,
        readout_format=".0f",
        style={"description_width": "initial"},
        layout={"width": "min(100%, 640px)"},
    )

    is_following = False

    def played_ms() -> int:
        return int(game.position.limit_ms - game._ms_left())

    def can_slide() -> bool:
        return game.status is PLAYING or game._referee.ended_by == "time"

    def follow() -> None:
        nonlocal is_following
        # Reading the game may end its round, which calls this again.
        limit_ms, ms, is_live = game.position.limit_ms, played_ms(), can_slide()
        is_following = True
        try:
            slider.max, slider.value, slider.disabled = limit_ms / 1000, ms / 1000, not is_live
        finally:
            is_following = False

    def slide(change: Any) -> None:
        if is_following:
            return
        ahead = round(change.new * 1000) - played_ms()
        if ahead < 0 and can_slide():
            # The clock itself never runs backwards, since other games may be on it.
            events = game._referee.events
            game._repeat(events if game.status is PLAYING else events[:-1], game._now() + ahead)
        clock.advance(max(ahead, 0) / 1000)

    game.start()
    slider.observe(slide, "value")
    game._changed.connect(follow)
    clock._changed.connect(follow)
    follow()
    return slider
