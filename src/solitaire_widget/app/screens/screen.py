"""What every screen has. A screen only shows: the sitting starts and keeps the games."""

from ...core.engine import Engine
from ...core.referee import PAUSED, READY
from ...core.scene import Scene
from ..panels import Button, Json


class Screen:
    """A game on the table, to be looked at but not played."""

    takes_moves = False

    def __init__(self, game: Engine) -> None:
        self._game = game

    @property
    def game(self) -> Engine:
        return self._game

    @property
    def shown(self) -> Engine:
        """What is drawn. A replay draws an earlier state of its game."""
        return self.game

    @property
    def dealing(self) -> object:
        """It changes whenever fresh cards are dealt."""
        return self.shown.position.round

    @property
    def hides_faces(self) -> bool:
        """Nobody may plan while the clock stands still."""
        return self.game.timed and self.game.status in (READY, PAUSED)

    def scene(self) -> Scene:
        scene = self.shown.scene()
        return scene.turned_down() if self.hides_faces else scene

    def controls(self) -> list[Button]:
        return []

    def panel(self) -> Json | None:
        return None

    def coach(self) -> Json | None:
        """A title and a line of text, to stand above the cards."""
        return None

    def wait(self) -> float | None:
        """The seconds until `tick` is due; None if it is not."""
        return None

    def tick(self) -> bool:
        """Returns whether there is anything new to show."""
        return False

    def rest(self) -> None:
        """Stop any slow work. The next `tick` takes it up again."""

    def play(self, move: str, ms_ago: int, is_ahead: bool) -> str | None:
        """Take the player's move. Returns why it was not a good one, if it was not.

        `is_ahead` says that they had not yet seen the answer to their move before.
        """
        raise NotImplementedError
