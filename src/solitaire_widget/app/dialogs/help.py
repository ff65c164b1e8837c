"""How to play the game that is on the table."""

from dataclasses import replace
from functools import lru_cache

from ...core.definition import AnyDefinition
from ...core.engine import Engine
from ...core.pointing import read_marks, with_verdicts
from ...drawing.svg import scene_svg
from ...words import say
from ...words.language import Language
from .. import panels
from ..protocol import Block, Panel
from ..screen_stack import ScreenStack


def help_panel(stack: ScreenStack, game: Engine) -> Panel:
    keys = [
        game.definition.say("help.keys"),
        *(say(f"table.keys.{n}") for n in ("arrows", "letters", "out")),
    ]
    definition, pointer = game.definition, say(f"table.pointer.{stack.session.settings['click']}")
    rules = panels.bullets([*definition.how_to_play(game.position.rules, game.timed), pointer])
    pictures = _pictures(definition, stack.language)
    blocks = [
        panels.columns(*pictures, rules) if pictures else rules,
        panels.folded(say("table.keys"), keys),
    ]
    title = say("table.help", game=game.definition.title)
    return panels.panel("help", title, blocks, [stack.back_button()], "wide")


@lru_cache(maxsize=8)
def _pictures(definition: AnyDefinition, language: Language) -> tuple[Block, ...]:
    pictures = []
    for position, highlights, caption in definition.help_pictures():
        scene = Engine(definition, position).scene()
        marks = with_verdicts(read_marks([highlights], scene), scene, position)
        svg = scene_svg(replace(scene, marks=marks).in_language(language))
        pictures.append(panels.image(svg, caption, is_captioned=True))
    return tuple(pictures)
