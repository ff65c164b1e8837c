"""A move in words."""

from collections.abc import Callable

from ..words import say
from .cards import Card
from .moves import Move
from .scene import Scene


def move_in_words(
    move: Move,
    scene: Scene,
    is_mistake: bool = False,
    name: Callable[[Card], str] = lambda card: card.label,
) -> str:
    pile = scene.pile_for(move)
    if not move.card or not pile:
        return say("table.said.draw")
    key = "table.said.mistake" if is_mistake else "table.said.move"
    return say(key, card=name(move.card), pile=pile.name)
