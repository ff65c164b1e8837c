"""The review of a finished game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...analysis.review import Review, TurningPoint, review_in_steps
from ...game.game import Game
from ...words import say
from .. import panels
from ..panels import Button, Json, Press
from ..stage import Stage


def review_button(stage: Stage, game: Game[Any], show: Callable[[TurningPoint], None]) -> Button:
    def review_panel(found: Review) -> Json:
        blocks, buttons = [panels.text(found.summary)], [stage.back_button()]
        if found.rounds:
            blocks.append(panels.table(*found._table()))
        if point := found.turning_point:
            buttons.append(Button("show_me", lambda _: show(point)))
        return panels.panel("review", say("review.title"), blocks, buttons)

    def begin(press: Press) -> None:
        def finish(found: Review) -> None:
            stage.open(partial(review_panel, found))

        stage.work(say("review.working"), partial(review_in_steps, game), finish)

    return Button("review", begin, style="link")
