"""How to play the game that is on the table."""

from typing import Any

from ...game.game import Game
from ...words import say
from .. import panels
from ..panels import Button, Json


def help_panel(game: Game[Any], back: Button) -> Json:
    keys = [f"{game._name}.help.keys", *(f"table.keys.{n}" for n in ("arrows", "letters", "out"))]
    blocks = [
        panels.bullets([*game._how_to_play(), say("table.pointer")]),
        panels.heading(say("table.keys")),
        panels.bullets(map(say, keys)),
    ]
    title = say("table.help", game=say(f"{game._name}.title"))
    return panels.panel("help", title, blocks, [back], "wide")
