"""What a replay and the computer's play have in common."""

from ...words import say
from ..activities import Activity
from ..protocol import Button, Press
from ..screen import Screen
from ..screen_stack import ScreenStack


class PlaybackScreen(Screen):
    """A screen that moves by itself, and can be paused or sped up."""

    _SPEEDS = (1, 2, 4, 8, 0.5)
    _speed = 0
    _is_playing = True

    def __init__(self, stack: ScreenStack, activity: Activity) -> None:
        super().__init__(activity)
        self.stack = stack

    @property
    def hides_faces(self) -> bool:
        return False

    def _paced(self, seconds: float) -> float | None:
        is_moving = self._is_playing and not self.stack.dialog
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
