"""The public `Room`."""

from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any, TypeVar

from ..classroom.room.folder import latest_game, open_game
from ..classroom.room.standings import RoomRow, Standings
from ..classroom.room.watcher import FIRST_LOOK_SECONDS, FolderWatcher
from ..game.game import Game, require_game
from ..support import checks
from ..support.files import FilePath
from ..support.public_objects import PublicObject
from ..words import say
from ..words.language import language_for
from .projector import Projector

R = TypeVar("R", bound="Room")

# In Jupyter a room has one projector, however often its cell is run.
_PROJECTORS: dict[Path, Projector] = {}


class Room(PublicObject[FolderWatcher]):
    """A live contest in a folder that every player can reach. A cell shows it as the standings.

    The teacher calls `Room(folder).open(game)`, and each player `SolitaireWidget(Room(folder))`.
    `language` is that of the standings. `students_folder` is the path that the standings tell
    students to use, if they reach the folder by another path than yours.
    """

    def __init__(
        self,
        folder: FilePath,
        *,
        language: FilePath = "en",
        students_folder: FilePath | None = None,
    ) -> None:
        self._language = language_for(language)
        self._engine = FolderWatcher(Path(folder).expanduser().absolute())
        self._join_path = str(students_folder or _without_home(Path(folder)))
        self._has_opened = False

    def open(self: R, game: Game) -> R:
        """Offer everybody the cards and rules of `game`, and return the room.

        If the room has already had those, as when a cell is run again, nothing changes. Otherwise
        the previous game is closed as soon as its players have finished.
        """
        if previous := open_game(self._engine.room, require_game("open", game)):
            with suppress(PermissionError):  # somebody else opened it
                Standings(previous).close(when_finished=True)
        self._has_opened = True
        return self

    def close(self, *, when_finished: bool = False) -> None:
        """End the room's game, and make its result final. Nobody can start it after this.

        Anyone who is still playing keeps their score so far, as if their time had run out. With
        `when_finished=True` they play to the end instead.
        """
        if not self._engine.room.is_dir() or not (game := latest_game(self._engine.room)):
            raise ValueError(f"No game has been opened in {str(self._engine.room)!r}.")
        Standings(game).close(checks.flag("when_finished", when_finished))

    @property
    def rows(self) -> list[RoomRow]:
        """The standings now. Each row has `rank`, `name`, `score`, `status` and `note`."""
        self._engine.look()
        rows = self._engine.standings.rows.values() if self._engine.standings else ()
        return [one._replace(name=str(one.name), note=str(one.note)) for one in rows]

    def __repr__(self) -> str:
        return f"<Room {self._engine.room.name}>"

    def _shown_on(self, projector: Projector) -> Any:
        projector.language, projector.join_path = self._language, self._join_path
        projector.can_close |= self._has_opened
        projector.refresh(FIRST_LOOK_SECONDS)
        return projector.widget

    def _display_(self) -> Any:
        """marimo's way to show an object."""
        return self._shown_on(Projector(self._engine.room))._display_()

    def _ipython_display_(self, **kwargs: Any) -> None:
        from IPython.display import display

        room = self._engine.room
        if room not in _PROJECTORS or _PROJECTORS[room].widget.comm is None:
            _PROJECTORS[room] = Projector(room)
        model_id = self._shown_on(_PROJECTORS[room]).model_id
        view = {"version_major": 2, "version_minor": 0, "model_id": model_id}
        shown = {
            "application/vnd.jupyter.widget-view+json": view,
            "text/html": f"<p>{escape(self._language.text(say('room.run_the_cell')))}</p>",
            "text/plain": repr(self),
        }
        display(shown, raw=True)  # type: ignore[no-untyped-call]


def _without_home(folder: Path) -> str:
    """Students cannot enter the teacher's home folder, but may have the same folder in theirs."""
    with suppress(ValueError, RuntimeError):
        return f"~/{folder.relative_to(Path.home()).as_posix()}"
    return folder.as_posix()
