"""What a teacher does to a game's picture, and how a position is written as code."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..game.game import Game
from ..support import checks
from .pointing import on_show, read_marks
from .position import P, changed_rules
from .referee import Referee
from .scene import Marks, Scene


class Showable(Game[P]):
    _is_revealed = False
    # Marks hold for one position, so that none is left on a card that has moved.
    _marks: tuple[object, Marks] = (None, Marks())

    def reveal(self, shown: bool = True) -> None:
        """Show the face-down cards of a practice game, which marks it as assisted."""
        if checks.flag("shown", shown):
            if self.timed:
                raise ValueError(
                    "Only a practice game can be revealed: use timed=False, or copy()."
                )
            self._act(Referee.assist)
        with self._lock:
            self._is_revealed = shown
        self._changed.send()

    def point_at(self, *things: str) -> None:
        """Ring cards and piles, and draw moves as arrows, until the cards move.

        For example `point_at("7H", "stock", "QD>7", "5H>6S")`. With nothing, it clears the marks.
        """
        with self._lock:
            self._marks = self._place_in_game, read_marks(things, self._scene())
        self._changed.send()

    def to_layout(self) -> str:
        """The `from_layout` call that rebuilds this position, as code."""
        position = self.position
        arguments = {name: _code(v) for name, v in self._dealer.layout_of(position).items()}
        if changed := changed_rules(position.rules):
            rules = ", ".join(f"{name}={_code(value)}" for name, value in changed.items())
            arguments["rules"] = f"sw.{type(position.rules).__name__}({rules})"
        if not self.timed:
            arguments["timed"] = "False"
        lines = "".join(f"    {name}={code},\n" for name, code in arguments.items())
        return f"sw.{type(self).__name__}.from_layout(\n{lines})"

    def _with_marks(self, scene: Scene) -> Scene:
        scene = scene.revealed() if self._is_revealed else scene
        place, marks = self._marks
        return (
            replace(scene, marks=on_show(marks, scene)) if place == self._place_in_game else scene
        )

    @property
    def _place_in_game(self) -> object:
        return len(self._referee.history), self.position

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if self._marks[0] == self.position:  # as release 0.1 placed them
            self._marks = self._place_in_game, self._marks[1]


def _code(value: object) -> str:
    if isinstance(value, list):
        return "[\n" + "".join(f"        {_code(item)},\n" for item in value) + "    ]"
    return f'"{value}"' if isinstance(value, str) else repr(value)
