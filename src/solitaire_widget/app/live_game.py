"""The one owner of a game while people play it, however many tables show it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from ..core.engine import Engine
from ..core.referee import OVER, PAUSED, PLAYING, Referee
from ..core.rules import changed_rules
from ..matches.opponent import Computer, Opponent
from ..storage.data_folder import DataFolder
from ..storage.saved_games import TakenOver
from ..support.scheduling import Scheduler
from .activities import LOCK, DealtGame
from .automatic_moves import AutomaticMoves
from .autosave import GameAutosave
from .lag_compensation import BEAT_MS, LagCompensation
from .options import GameOptions
from .protocol import LastSeen
from .recovery import seen_in, set_clock_back

# The id of each page that has one table open, and whether that page shows it now.
Pages = dict[str, bool]

# A running clock is saved this often, which limits the time that a crash can give back.
_SECONDS_BETWEEN_SAVES = 1
_UNTIL_RESUME = "until Resume"

# Each LiveGame, by the id of its engine. The engine keeps it alive, as a listener.
OWNERS: WeakValueDictionary[int, LiveGame] = WeakValueDictionary()


class LiveGame(DealtGame):
    """One person's game, alone or against an opponent.

    It knows which pages show the game and why it is paused, and it runs the clock and the autosave
    to match. Whatever changes those does so inside `_event`.
    """

    can_pause = True
    history_file: str | None = None  # once the game is in the history
    autosave: GameAutosave

    def __init__(
        self,
        game: Engine,
        options: GameOptions,
        scheduler: Scheduler,
        opponent: Opponent | None = None,
    ) -> None:
        super().__init__(game, options)
        self.opponent = opponent
        self.against = options.against  # in this game, whatever the menu says later
        self.moves, self.autosave = AutomaticMoves(game), GameAutosave(game)
        self.tables: dict[object, Pages] = {}
        self.is_counted = False  # as an attempt
        self._is_shown = False
        self._pause_reasons: set[object] = set()
        self._events_seen = 0  # how many events the game had when a page last sent a message
        self._folder = DataFolder(None)
        self._lag = LagCompensation(scheduler)
        self._beat_alarm = scheduler.alarm(self._beat)
        self._save_alarm = scheduler.alarm(self._save_unasked, even_when_busy=True)
        OWNERS[id(game)] = self
        game.grace_ms = lambda: self._lag.tolerance_ms() if self._is_shown else 0
        game.changed.connect(self._game_changed)

    # What kind of game it is

    @property
    def is_one_of_two(self) -> bool:
        """Whether two people are taking turns at one table."""
        return self.against == "friend"

    @property
    def is_first_of_two(self) -> bool:
        return self.is_one_of_two and self.opponent is None

    @property
    def is_guest(self) -> bool:
        return self.is_one_of_two and self.opponent is not None

    @property
    def is_own(self) -> bool:
        """Whether the table's usual user played this game."""
        return self.autosave.is_played and not self.is_one_of_two

    @property
    def counts(self) -> bool:
        """Whether it goes into the statistics. A user's own kind or layout could be made easy."""
        game = self.game
        is_dealt = game.definition.is_built_in and game.deal is not None
        return is_dealt and game.on_real_clock and not self.is_one_of_two

    @property
    def is_finished(self) -> bool:
        return self.game.status is OVER and not self.is_first_of_two

    @property
    def is_in_progress(self) -> bool:
        """Whether leaving now would throw play away."""
        has_begun = self.game.referee.history or self.game.status is OVER or self.is_guest
        return bool(has_begun) and not self.is_finished

    def throw_away(self) -> None:
        """The user is going on to something else, and will not come back."""
        if self.is_in_progress and self.counts:
            self.game.is_discarded = True
            self.game.act(Referee.done)
        elif not self.is_finished:
            self.autosave.is_played = False

    # The clock

    def should_run(self) -> bool:
        """Whether the clock should be running now, if a round is in progress."""
        return not self._pause_reasons

    @contextmanager
    def _event(self) -> Iterator[None]:
        """Make a change, and then bring the clock and its timer into line with `should_run`."""
        game = self.game
        with LOCK, game.lock:
            # Python code, or a button such as Start, may have paused or started the game itself.
            if game.referee.status is PLAYING:
                self._pause_reasons.clear()
            elif game.referee.status is PAUSED and self.should_run():
                self._pause_reasons.add(_UNTIL_RESUME)
            yield
            if game.referee.status is (PAUSED if self.should_run() else PLAYING):
                game.act(Referee.resume if self.should_run() else Referee.pause)
            if not (self.tables and self._is_counting_down):
                self._beat_alarm.cancel()
            elif not self._beat_alarm.is_set:
                self._lag.restart()
                self._beat_alarm.set(BEAT_MS / 1000)

    def pause(self, reason: object = _UNTIL_RESUME) -> None:
        """Stop the clock until `end_pause` is given the same reason, or until Resume."""
        with self._event():
            if self.game.timed:
                self._pause_reasons.add(reason)

    def end_pause(self, reason: object) -> None:
        with self._event():
            self._pause_reasons.discard(reason)

    def resume(self) -> None:
        with self._event():
            self._pause_reasons.clear()

    def backdate_pause(self, ms: int) -> None:
        """Make the present pause begin at this earlier play time."""
        with self._event():
            if self.game.status is PAUSED and ms < self.game.now():
                set_clock_back(self.game, ms)

    def ms_ago(self, ms_left: int | None) -> int:
        """How long ago a page's countdown read `ms_left`, as far as the tolerance allows."""
        if ms_left is None or not self._is_counting_down:
            return 0
        behind = ms_left - (self.game.referee.deadline - self.game.now())
        return min(max(behind, 0), self._lag.tolerance_ms())

    def refund_wait(self, ms_left: int | None) -> None:
        """A page hid the cards at `ms_left`. Give back the time that a running cell held it up."""
        with self._event():
            self._set_time_left(self._time_left_before_wait(ms_left))

    def _time_left_before_wait(self, ms_left: int | None) -> int | None:
        if ms_left is None or not (busy_ms := self._lag.busy_ms()):
            return None
        return min(ms_left, self.game.referee.deadline - self.game.now() + busy_ms)

    def _set_time_left(self, ms_left: int | None) -> None:
        is_running = self._is_counting_down or self._has_unseen_time_up
        if ms_left and is_running and self.can_pause and self.game.on_real_clock:
            set_clock_back(self.game, self.game.referee.deadline - ms_left)
            self._lag.restart()  # so that no wait is given back twice

    @property
    def _is_counting_down(self) -> bool:
        return self.game.on_real_clock and self.game.referee.status is PLAYING

    @property
    def _has_unseen_time_up(self) -> bool:
        """Whether the time ran out and no page has sent a message since. It may have crashed."""
        events = self.game.up_to_date().events
        return self.can_pause and len(events) > self._events_seen and events[-1][1] == "time_up"

    def _beat(self) -> None:
        with self._event():
            self._beat_alarm.set(BEAT_MS / 1000)
            self._lag.beat()
            self.game.up_to_date()

    def _game_changed(self) -> None:
        with self._event():
            if self.autosave.is_played:
                self._save_soon()

    # Tables and their pages

    def add_table(self, table: object, pages: Pages) -> None:
        """The table keeps `pages` up to date, and calls `page_reported` when it has."""
        self.tables[table] = pages
        self._pages_changed(None)

    def page_reported(self, ms_left: int | None) -> None:
        self._pages_changed(self._time_left_before_wait(ms_left))
        self._rest_the_opponent()

    def forget_pages(self, last_seen: Sequence[LastSeen]) -> None:
        """A page has come back, so the earlier ones may have crashed. Live ones report again."""
        seen = seen_in(self.autosave.id, last_seen)
        actions = [action for _, action in self.game.up_to_date().events]
        is_current = seen and actions[seen.events :] in ([], ["time_up"])
        for pages in self.tables.values():
            pages.clear()
        self._pages_changed(seen.ms_left if seen and is_current else None)
        self.game.changed.send()

    def remove_table(self, table: object) -> None:
        if self.tables.pop(table, None) is not None:
            self._pages_changed(None)
            self._rest_the_opponent()
            self._save_unasked()

    def note_message(self) -> None:
        """A page is alive, so its player knows of everything that has happened so far."""
        self._events_seen = len(self.game.up_to_date().events)

    def _pages_changed(self, ms_left: int | None) -> None:
        """When the last page stops showing a person's game, pause it at the time that it showed."""
        with self._event():
            was_shown = self._is_shown
            self._is_shown = any(any(pages.values()) for pages in self.tables.values())
            if was_shown and not self._is_shown and self.autosave.is_played:
                self._set_time_left(ms_left)
                if self._is_counting_down:
                    self._pause_reasons.add(_UNTIL_RESUME)

    def _rest_the_opponent(self) -> None:
        """With no page left, a computer thinks on only if the statistics need its result."""
        if self.opponent and self.opponent.thinking and not any(self.tables.values()):
            is_needed = self.autosave.is_played and self.is_finished and not self.game.is_discarded
            if not is_needed:
                self.opponent.thinking.stop()

    # Saving

    def save(self, folder: DataFolder) -> None:
        self._folder = folder
        try:
            self._write(folder)
        except TakenOver:
            self.autosave.end()
            for table in list(self.tables):
                self.remove_table(table)
            self.game.changed.send()
        finally:
            if self._changes_by_itself:
                self._save_soon()

    def _write(self, folder: DataFolder) -> None:
        autosave = self.autosave
        if self.opponent:
            self.opponent.note_score()
        if autosave.has_ended or self.game.clock_kind == "manual" or self._has_unseen_time_up:
            return
        if not folder.path or not autosave.is_played or (self.is_finished and not self.counts):
            autosave.delete()
        elif self.is_finished:
            self.history_file = self._add_to_history(folder)
        else:
            autosave.write_game(folder, self.opponent, self._details())

    def _add_to_history(self, folder: DataFolder) -> str | None:
        return self.autosave.add_to_history(folder, self.opponent)

    def _details(self) -> dict[str, object]:
        options, against = self.options, self.against
        details: dict[str, object] = {
            "id": self.autosave.id,
            "was_running": self.game.referee.status is PLAYING,
            "rules": changed_rules(options.opening.rules),
            "time": options.time,
            "winnable": options.winnable,
            "difficulty": options.difficulty,
            "two_in_turn": self.is_one_of_two,
            "opponent": self.opponent.game.player_name if self.opponent else None,
        }
        return details | (against.stored() if isinstance(against, Computer) else {})

    @property
    def _changes_by_itself(self) -> bool:
        return self.autosave.is_played and self._is_counting_down

    def _save_soon(self) -> None:
        if self.tables and not self._save_alarm.is_set:
            self._save_alarm.set(_SECONDS_BETWEEN_SAVES)

    def _save_unasked(self) -> None:
        with LOCK, suppress(OSError):  # a table says so when its own next save fails
            self._save_alarm.cancel()
            self.save(self._folder)
