"""Keeps an eye on a room. The folder may be slow or gone, so nobody is made to wait for it."""

import threading
from contextlib import suppress
from pathlib import Path

from ...support.jobs import BackgroundTask
from ...words import say, words_of
from .folder import RoomGame, latest_game
from .standings import Standings

LOOK_SECONDS = 0.4


class FolderWatcher:
    """It follows the room's latest game, or `stays_with` one."""

    def __init__(self, room: Path, stays_with: RoomGame | None = None) -> None:
        self.room = room
        self.latest: RoomGame | None = stays_with
        self.standings = Standings(stays_with) if stays_with else None
        self.earlier: Standings | None = None  # of the last game that anybody played
        self.trouble = ""
        self.errand = BackgroundTask(self.look)
        self._follows = stays_with is None
        self._lock = threading.Lock()

    def look(self) -> None:
        with self._lock:
            trouble = ""
            try:
                self.latest = latest_game(self.room, self.latest)
            except FileNotFoundError:
                trouble = say("room.no_folder", folder=self.room)
            except OSError as error:
                trouble = say("room.unreachable", folder=self.room, why=error.strerror)
            except ValueError as error:
                trouble = words_of(error)
            if self._follows and self.latest is not (self.standings and self.standings.opened):
                if self.standings and self.standings.places:
                    self.earlier = self.standings
                self.standings = Standings(self.latest) if self.latest else None
            with suppress(OSError):
                if self.earlier:
                    self.earlier.refresh()
            try:
                if self.standings:
                    self.standings.refresh()
            except OSError as error:
                trouble = say("room.unreachable", folder=self.room, why=error.strerror)
            self.trouble = trouble
