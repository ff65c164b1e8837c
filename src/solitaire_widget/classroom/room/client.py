"""One player's link to a room: it sends their score, and reads everybody else's."""

import json
import secrets
import time
from contextlib import suppress

from ...core.engine import Engine
from ...core.referee import OVER
from ...records import record
from ...storage.data_folder import DataFolder
from ...support.jobs import BackgroundTask
from .folder import RoomGame, ScoreUpdate, write
from .standings import Standings
from .watcher import LOOK_SECONDS, FolderWatcher

# A player who moves without scoring sends an update this often, so as not to be shown as away.
_SECONDS_BETWEEN_UPDATES = 15


class RoomClient:
    """It uses the room's folder only in the background, because that folder may be slow or gone."""

    def __init__(
        self,
        game: RoomGame,
        folder: DataFolder,
        player: str = "",
        session_number: int = 1,
        joined: int | None = None,
    ) -> None:
        self.game, self.folder = game, folder
        self.standings = Standings(game)
        self.watcher = FolderWatcher(game.path.parent, self.standings)
        self.player, self.session_number = player or secrets.token_hex(8), session_number
        self.joined = joined  # how many players had started before this one
        self.is_repeat = False  # whether the player has already made an attempt in this game
        self.cannot_send = False
        self.task = BackgroundTask(self._send_and_read)
        self._to_send: tuple[ScoreUpdate, record.Record] | None = None
        self._sent: ScoreUpdate | None = None
        self._state: object = None
        self._serial = self._events = 0
        self._updated_at = self._looked_at = float("-inf")

    @property
    def has_unsent_result(self) -> bool:
        return bool(self._to_send and self._to_send[0] != self._sent)

    @property
    def must_stop(self) -> bool:
        """Whether the teacher has closed the game, or did so just before this player started."""
        ending = self.standings.ending
        return bool(ending and (ending.is_immediate or self.player not in ending.players))

    def exchange(self, game: Engine) -> None:
        """Start sending the state of `game` and reading the others. It returns at once."""
        referee, now = game.up_to_date(), time.monotonic()
        state = referee.status, referee.score, referee.status is OVER and game.player_name
        is_due = now > self._updated_at + _SECONDS_BETWEEN_UPDATES
        is_news = state != self._state or (is_due and len(referee.events) != self._events)
        if is_news and referee.events:
            self._serial += 1
            update = ScoreUpdate(
                self.player, self.session_number, self._serial, str(state[0]), state[1]
            )
            with suppress(ValueError):  # it is too long for a record
                self._to_send = update, record.write(game)
            self._state, self._events, self._updated_at = state, len(referee.events), now
        elif now < self._looked_at + LOOK_SECONDS:
            return
        self._looked_at = now
        self.task.run_soon()

    def _send_and_read(self) -> None:
        if self._to_send and self._to_send[0] != self._sent:
            update, stored = self._to_send
            self.joined = len(self.standings.rows) if self.joined is None else self.joined
            extra = {
                "joined": self.joined,
                "is_repeat": self.is_repeat,
                "folder_id": self.folder.id(),
            }
            with suppress(OSError):  # it is tried again next time
                write(self.game.path / update.file, json.dumps(stored | extra))
                self._sent = update
                for path in self.game.path.glob(f"{self.player}_*"):
                    if (old := ScoreUpdate.named(path.name)) and old < update:
                        path.unlink()
            self.cannot_send = self._sent != update
        self.watcher.look()
