"""Reads a room's folder again and again. That can be slow, so it is done in the background."""

import threading
from contextlib import suppress
from pathlib import Path

from ...support.jobs import BackgroundTask
from ...words import say, words_of
from .folder import RoomGame, latest_game
from .standings import Standings

LOOK_SECONDS = 0.4
# How long a cell waits for the first reading, before it shows the room without one.
FIRST_LOOK_SECONDS = 1


class FolderWatcher:
    """Follows the standings of the room's latest game, or else only those that it is given."""

    def __init__(self, room: Path, standings: Standings | None = None) -> None:
        self.room = room
        self.latest: RoomGame | None = standings.game if standings else None
        self.standings = standings
        self.earlier: Standings | None = None  # of the last game that anybody played
        self.error_message = ""
        self.task = BackgroundTask(self.look)
        self._follows = standings is None
        self._lock = threading.Lock()

    def look(self) -> None:
        with self._lock:
            error_message = ""
            try:
                self.latest = latest_game(self.room, self.latest)
            except FileNotFoundError:
                error_message = say("room.no_folder", folder=self.room)
            except OSError as error:
                error_message = say("room.unreachable", folder=self.room, why=error.strerror)
            except ValueError as error:
                error_message = words_of(error)
            if self._follows and self.latest is not (self.standings and self.standings.game):
                if self.standings and self.standings.rows:
                    self.earlier = self.standings
                self.standings = Standings(self.latest) if self.latest else None
            with suppress(OSError):
                if self.earlier:
                    self.earlier.refresh()
            try:
                if self.standings:
                    self.standings.refresh()
            except OSError as error:
                error_message = say("room.unreachable", folder=self.room, why=error.strerror)
            self.error_message = error_message
