"""How to play the game that is on the table."""

from ...core.engine import Engine
from ...words import say
from .. import panels
from ..protocol import Panel
from ..screen_stack import ScreenStack


def help_panel(stack: ScreenStack, game: Engine) -> Panel:
    keys = [
        game.definition.say("help.keys"),
        *(say(f"table.keys.{n}") for n in ("arrows", "letters", "out")),
    ]
    blocks = [
        panels.bullets(
            [
                *game.definition.how_to_play(game.position.rules, game.timed),
                say(f"table.pointer.{stack.session.settings['click']}"),
            ]
        ),
        panels.heading(say("table.keys")),
        panels.bullets(keys),
    ]
    title = say("table.help", game=game.definition.title)
    return panels.panel("help", title, blocks, [stack.back_button()], "wide")
