"""How to play the game that is on the table."""

from ...core.engine import Engine
from ...game.registry import described
from ...words import say
from .. import panels
from ..panels import Button, Json


def help_panel(game: Engine, click: str, back: Button) -> Json:
    keys = [
        game.dealer.say("help.keys"),
        *(say(f"table.keys.{n}") for n in ("arrows", "letters", "out")),
    ]
    blocks = [
        panels.bullets(
            [
                *described(game.dealer).how_to_play(game.position.rules),
                say(f"table.pointer.{click}"),
            ]
        ),
        panels.heading(say("table.keys")),
        panels.bullets(keys),
    ]
    title = say("table.help", game=game.dealer.title)
    return panels.panel("help", title, blocks, [back], "wide")
