"""The base of every screen. A screen shows one activity, and offers buttons that change it."""

from ..core.engine import Engine
from ..core.referee import PAUSED, READY
from ..core.scene import Scene
from .activities import Activity
from .protocol import Button, Coach, Panel


class Screen:
    """Shows the cards of the activity's game, if it has one."""

    plays_on_click = False  # if True, a click plays a card whatever the settings say

    def __init__(self, activity: Activity) -> None:
        self.activity = activity

    @property
    def takes_moves(self) -> bool:
        return False

    @property
    def game(self) -> Engine:
        assert self.activity.game
        return self.activity.game

    @property
    def shown(self) -> Engine:
        """The game that is drawn. A replay draws an earlier state of its game."""
        return self.game

    @property
    def dealing(self) -> object:
        """A value that changes whenever fresh cards are dealt."""
        return self.activity.game and self.shown.position.round

    @property
    def hides_faces(self) -> bool:
        """The cards are face down while the clock is stopped, so that nobody plans for free."""
        return self.game.timed and self.game.status in (READY, PAUSED)

    def scene(self) -> Scene:
        scene = self.shown.scene()
        return scene.turned_down() if self.hides_faces else scene

    def controls(self) -> list[Button]:
        return []

    def panel(self) -> Panel | None:
        return None

    def coach(self) -> Coach | None:
        return None

    def seconds_to_next_tick(self) -> float | None:
        """None if nothing on the screen changes by itself."""
        return None

    def tick(self) -> bool:
        """Returns whether there is anything new to show."""
        return False

    def stop_background_work(self) -> None:
        """Stop this screen's background job, if it has one. The next `tick` starts it again."""

    def play(self, move: str, ms_ago: int, is_ahead: bool) -> str | None:
        """Take the player's move. Returns why it was not a good one, if it was not.

        `is_ahead` means that the player had not yet seen the answer to their previous move.
        """
        raise NotImplementedError
