"""What a replay and the computer's play have in common."""

from ...core.engine import Engine
from ...words import say
from ..panels import Button, Press
from ..screen_stack import Stage
from .screen import Screen


class Playback(Screen):
    """A screen that moves by itself, and can be held or hurried."""

    _SPEEDS = (1, 2, 4, 8, 0.5)
    _speed = 0
    _is_playing = True

    def __init__(self, stage: Stage, game: Engine) -> None:
        super().__init__(game)
        self.stage = stage

    @property
    def hides_faces(self) -> bool:
        return False

    def _paced(self, seconds: float) -> float | None:
        is_moving = self._is_playing and not self.stage.is_covered
        return seconds / self._SPEEDS[self._speed] if is_moving else None

    def _toggle_button(self) -> Button:
        icon = "pause" if self._is_playing else "play"
        return Button("toggle", self._toggle, say(f"table.button.{icon}"), icon=icon, key="p")

    def _toggle(self, press: Press) -> None:
        self._is_playing = not self._is_playing

    def _speed_button(self) -> Button:
        label = say("table.button.speed", speed=self._SPEEDS[self._speed])
        return Button("speed", self._change_speed, label, icon="text", repeats=True)

    def _change_speed(self, press: Press) -> None:
        self._speed = (self._speed + 1) % len(self._SPEEDS)
