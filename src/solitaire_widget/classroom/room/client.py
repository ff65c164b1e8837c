"""One player's place in a room: it posts their score, and knows everybody's."""

import json
import secrets
import time
from contextlib import suppress

from ...core.engine import Engine
from ...core.referee import OVER
from ...records import record
from ...support.jobs import BackgroundTask
from .folder import RoomGame, ScoreUpdate, write
from .standings import RoomRow
from .watcher import LOOK_SECONDS, FolderWatcher

# A score that stands still is posted again now and then, to show that its player is there.
_SECONDS_BETWEEN_SIGNS_OF_LIFE = 15


class RoomClient:
    def __init__(
        self, opened: RoomGame, player: str = "", sitting: int = 1, joined: int | None = None
    ) -> None:
        self.opened, self.watcher = opened, FolderWatcher(opened.path.parent, opened)
        self.player, self.sitting, self.joined = player or secrets.token_hex(8), sitting, joined
        self._wanted: tuple[ScoreUpdate, record.Record] | None = None
        self._posted: ScoreUpdate | None = None
        self._state: object = None
        self.cannot_post = False
        self._serial = self._events = 0
        self._noted_at = self._looked_at = float("-inf")
        self._errand = BackgroundTask(self._call_at_the_folder)

    @property
    def places(self) -> dict[str, RoomRow]:
        return self.watcher.standings.places if self.watcher.standings else {}

    def exchange(self, game: Engine) -> None:
        """Report how `game` stands, and hear of the others. It returns at once."""
        referee, now = game.settled(), time.monotonic()
        state = referee.status, referee.score, referee.status is OVER and game.player_name
        is_due = now > self._noted_at + _SECONDS_BETWEEN_SIGNS_OF_LIFE
        is_news = state != self._state or (is_due and len(referee.events) != self._events)
        if is_news and referee.events:
            self._serial += 1
            post = ScoreUpdate(self.player, self.sitting, self._serial, str(state[0]), state[1])
            with suppress(ValueError):  # too long for a record
                self._wanted = post, record.to_hand_in(game)
            self._state, self._events, self._noted_at = state, len(referee.events), now
        elif now < self._looked_at + LOOK_SECONDS:
            return
        self._looked_at = now
        self._errand.run_soon()

    def _call_at_the_folder(self) -> None:
        if self.joined is None:
            self.watcher.look()
        if self._wanted and self._wanted[0] != self._posted:
            post, stored = self._wanted
            self.joined = len(self.places) if self.joined is None else self.joined
            with suppress(OSError):  # it is tried again at the next call
                write(self.opened.path / post.file, json.dumps(stored | {"joined": self.joined}))
                self._posted = post
                for path in self.opened.path.glob(f"{self.player}_*"):
                    if (old := ScoreUpdate.named(path.name)) and old < post:
                        path.unlink()
            self.cannot_post = self._posted != post
        self.watcher.look()
