"""The review of a finished game."""

from collections.abc import Callable
from functools import partial

from ...analysis.review import Review, TurningPoint, review_in_steps, rounds_grid
from ...core.engine import Engine
from ...words import say
from .. import panels
from ..panels import Button, Json, Press
from ..screen_stack import Stage


def review_button(stage: Stage, game: Engine, show: Callable[[TurningPoint], None]) -> Button:
    def review_panel(found: Review) -> Json:
        blocks, buttons = [panels.text(found.summary)], [stage.back_button()]
        if found.rounds:
            blocks.append(panels.grid(*rounds_grid(found)))
        if point := found.turning_point:
            buttons.append(Button("show_me", lambda _: show(point)))
        return panels.panel("review", say("review.title"), blocks, buttons)

    def begin(press: Press) -> None:
        def finish(found: Review) -> None:
            stage.open(partial(review_panel, found))

        stage.work(say("review.working"), partial(review_in_steps, game), finish)

    return Button("review", begin, style="link")
