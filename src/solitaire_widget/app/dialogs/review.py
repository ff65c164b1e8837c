"""The review of a finished game."""

from collections.abc import Callable
from functools import partial

from ...analysis.review import Review, TurningPoint, review_in_steps, rounds_grid
from ...core.engine import Engine
from ...words import say
from .. import panels
from ..protocol import Button, Panel, Press
from ..screen_stack import ScreenStack


def review_button(stack: ScreenStack, game: Engine, show: Callable[[TurningPoint], None]) -> Button:
    def review_panel(found: Review) -> Panel:
        blocks, buttons = [panels.text(found.summary)], [stack.back_button()]
        if found.rounds:
            blocks.append(panels.grid(*rounds_grid(found)))
        if point := found.turning_point:
            buttons.append(Button("show_me", lambda _: show(point)))
        return panels.panel("review", say("review.title"), blocks, buttons)

    def begin(press: Press) -> None:
        def finish(found: Review) -> None:
            stack.open(partial(review_panel, found))

        stack.work(say("review.working"), partial(review_in_steps, game), finish)

    return Button("review", begin, style="link")
