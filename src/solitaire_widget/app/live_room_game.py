"""A game in a room. Once it has started, it follows the time of day until it ends."""

from ..classroom.room.client import RoomClient
from ..classroom.room.standings import BREAK_SECONDS
from ..core.engine import Engine
from ..core.referee import BETWEEN_ROUNDS, PAUSED, PLAYING, Referee
from ..storage import history
from ..storage.data_folder import DataFolder
from ..support.errors import IllegalMove
from ..support.scheduling import Scheduler
from .live_game import LiveGame
from .options import GameOptions

# A smaller difference between the two kinds of time is only the inexactness of reading them.
_LEAST_CORRECTION_MS = 500


class LiveRoomGame(LiveGame):
    """Its clock runs whatever happens to its pages, and even while its kernel is gone."""

    can_pause = False

    def __init__(
        self,
        game: Engine,
        client: RoomClient,
        scheduler: Scheduler,
        started_at: float | None = None,
    ) -> None:
        super().__init__(game, GameOptions.of(game), scheduler)
        self.client, self._unix_time = client, scheduler.unix_time
        # The Unix time at which the game started, plus the breaks between its rounds.
        self._started_at = started_at
        self._round = game.position.round

    def should_run(self) -> bool:
        return True

    def _game_changed(self) -> None:
        was_paused = self.game.referee.status is PAUSED
        super()._game_changed()
        if was_paused:  # this reaches the code that called `game.pause()`
            raise IllegalMove("A game in a room cannot be paused.")

    @property
    def is_in_progress(self) -> bool:
        return bool(self.game.referee.events) and not self.is_finished

    @property
    def _changes_by_itself(self) -> bool:
        return self.is_in_progress or self.client.has_unsent_result

    def throw_away(self) -> None:
        """The game is ended, so that the room does not go on waiting for this player."""
        if self.is_in_progress:
            self.game.is_discarded = True
            self.game.act(Referee.done)

    def catch_up(self) -> None:
        if self.game.timed and self.game.referee.events:
            self._follow_the_time_of_day()
        if self.is_in_progress and self.client.must_stop:
            self.game.run_out_the_clock()

    def _follow_the_time_of_day(self) -> None:
        game, now = self.game, self._unix_time()
        # If the player has started a round, the game's clock sets the starting time.
        if self._started_at is None or game.position.round != self._round:
            self._started_at = now - game.now() / 1000
        while True:
            self._round = game.position.round
            behind_ms = round((now - self._started_at) * 1000) - game.now()
            if game.status is BETWEEN_ROUNDS and behind_ms >= BREAK_SECONDS * 1000:
                self._round += 1
                self._started_at += BREAK_SECONDS
                game.act(Referee.start)
            elif game.status is PLAYING and behind_ms > _LEAST_CORRECTION_MS:
                game.use_up_time(behind_ms)
                game.check_time()
            else:
                break

    def _write(self, folder: DataFolder) -> None:
        self.catch_up()
        if self.tables:  # otherwise another table may have continued the game
            self.client.exchange(self.game)
        super()._write(folder)

    def _details(self) -> dict[str, object]:
        client = self.client
        return super()._details() | {
            "room": [str(client.game.path), client.player, client.session_number, client.joined],
            "is_repeat": client.is_repeat,
            "zero": self._started_at,
            "shown_at": self._unix_time() if any(self.tables.values()) else None,
        }

    def _add_to_history(self, folder: DataFolder) -> str | None:
        if name := super()._add_to_history(folder):
            history.await_room_result(folder, name, self.client.game.path, self.client.player)
        return name
