"""A room, as users hold it."""

from pathlib import Path
from typing import Any, TypeVar

from ..classroom.room.folder import open_game
from ..classroom.room.standings import RoomRow
from ..classroom.room.watcher import FolderWatcher
from ..game.game import Game, require_game
from ..support.files import FilePath
from ..support.public_objects import PublicObject
from ..words.language import language_for
from . import projector

R = TypeVar("R", bound="Room")


class Room(PublicObject[FolderWatcher]):
    """A live contest, in a folder that every player can reach. Shown, it is the standings.

    One person calls `Room(folder).open(game)`, and each player `SolitaireWidget(Room(folder))`.
    `language` is that of the standings; each table has its own.
    """

    def __init__(self, folder: FilePath, *, language: FilePath = "en") -> None:
        self._language = language_for(language)
        self._engine = FolderWatcher(Path(folder).expanduser().absolute())

    def open(self: R, game: Game) -> R:
        """Offer everybody the cards and rules of `game`, and return the room.

        If those are on offer already, as when a cell is run again, nothing changes.
        """
        open_game(self._engine.room, require_game("open", game))
        return self

    @property
    def rows(self) -> list[RoomRow]:
        """The standings now. Each row has `rank`, `name`, `score`, `status` and `note`."""
        watcher = self._engine
        watcher.look()
        places = watcher.standings.places.values() if watcher.standings else ()
        return [one._replace(name=str(one.name), note=str(one.note)) for one in places]

    def __repr__(self) -> str:
        return f"<Room {self._engine.room.name}>"

    def _ipython_display_(self, **kwargs: Any) -> None:
        projector.show(self._engine.room, self._language, repr(self))
