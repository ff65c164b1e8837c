"""Connects a session to its pages: it receives intents, sends scenes, and runs the timers.

This is all that an adapter, such as the notebook widget, has to create.
"""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from ..core.engine import Engine
from ..core.referee import PLAYING
from . import clock_policy
from .activities import Playing
from .controller import Controller
from .intents import read_intent
from .lag_compensation import BEAT_MS, LagCompensation
from .protocol import Intent
from .session import Session

# Messages, cells and timers may each have a thread. All tables share one lock, and take it before
# any game's lock, so that two tables on one game cannot deadlock.
LOCK = threading.RLock()

# The server drops messages past its rate limit, so a burst of changes is sent as a few scenes.
_BURST, _SECONDS_PER_SCENE = 5, 0.1
# A running clock is saved this often, which limits the time that a crash can give back.
_SECONDS_BETWEEN_SAVES = 1
_MOST_VIEWERS = 50


class Connection:
    """`send` is given each scene for the browser. `on_change` is called after every change."""

    def __init__(
        self,
        session: Session,
        send: Callable[[dict[str, Any]], None],
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        self.session, self.controller = session, Controller(session)
        self.is_observed = False  # whether Python code wants to hear of changes, even with no page
        scheduler = session.scheduler
        self._scheduler, self._send, self._on_change = scheduler, send, on_change
        self._lag = LagCompensation(session.scheduler)
        self._viewers: list[str] = []
        self._is_abandoned = self._is_closed = self._is_busy = False
        self._followed: Engine | None = None
        self._was_beating = self._has_changed = False
        self._send_tokens, self._send_tokens_at = float(_BURST), session.scheduler.nanoseconds()
        self._beat_alarm = scheduler.alarm(self._beat)
        self._save_alarm = scheduler.alarm(self._save_on_time, even_when_busy=True)
        self._tick_alarm = scheduler.alarm(self._tick, even_when_busy=True)
        self._send_alarm = scheduler.alarm(self.update, even_when_busy=True)

    def receive(self, message: object) -> None:
        intent = read_intent(message)
        with LOCK:
            if intent and not self._is_closed and self.controller.inbox.is_new(intent):
                self.update(partial(self.controller.stack.guarded, partial(self._handle, intent)))

    def update(self, change: Callable[[], object] = lambda: None) -> None:
        """Make a change, and then send one scene for everything that it affected."""
        with LOCK:
            if self._is_closed:
                return
            if self._is_busy:  # an observer has called this, and the outer call sends the scene
                change()
                self._has_changed = True
                return
            self._is_busy = True
            try:
                change()
            finally:
                try:
                    self._send_alarm.cancel()
                    self._send_scene()
                    # Saving comes after sending, so that a slow disk does not delay the cards.
                    if self._save() or self._has_changed:
                        self._send_scene()
                    if self._has_changed:
                        self._send_alarm.set(_SECONDS_PER_SCENE)
                    self._set_alarms()
                finally:
                    self._is_busy = False
            self._on_change()

    def display(self) -> None:
        """The table is about to be shown again, so it must follow its game again."""
        with LOCK:
            self._is_abandoned = False
            self.update()

    def close(self) -> None:
        # The garbage collector closes a table again, perhaps while a game's lock is held.
        if self._is_closed:
            return
        with LOCK:
            self._is_closed, had_viewers = True, bool(self._viewers)
            self._set_viewers([])
            if had_viewers:
                self._stop_the_clock()
            self.controller.stack.stop_background_work()
            self.session.close()
            for alarm in (self._beat_alarm, self._save_alarm, self._tick_alarm, self._send_alarm):
                alarm.cancel()

    def _handle(self, intent: Intent) -> None:
        others = [one for one in self._viewers if one != intent.client][-_MOST_VIEWERS:]
        if intent.kind == "bye":
            was_viewer = intent.client in self._viewers
            self._set_viewers(others)
            if was_viewer and not others:
                self._last_page_left(intent)
        else:
            if intent.is_returning and self._viewers:
                self._page_returned(intent)
                others = []
            elif intent.has_hidden_cards and self._lag.is_past_tolerance():
                self._set_viewers([])
                self._stop_the_clock(self._time_left_when_sent(intent))
            self._set_viewers([*others, intent.client])
            self.controller.handle(intent, self._lag.tolerance_ms())
        activity = self.session.activity
        if activity.autosave and activity.game:
            activity.autosave.events_seen = len(activity.game.up_to_date().events)

    def _time_left_when_sent(self, intent: Intent) -> int | None:
        """The browser's countdown, if the message had to wait for a running cell, or else None.

        It can give back no more time than that cell ran.
        """
        game, busy_ms = self.session.activity.game, self._lag.busy_ms()
        if not game or not busy_ms or intent.ms_left is None:
            return None
        return min(intent.ms_left, game.referee.deadline - game.now() + busy_ms)

    def _last_page_left(self, intent: Intent) -> None:
        self._stop_the_clock(self._time_left_when_sent(intent))
        self.controller.stack.stop_background_work()
        self.session.stop_background_work()

    def _page_returned(self, intent: Intent) -> None:
        """The earlier pages may have crashed or lost their connection without sending "bye"."""
        self._set_viewers([])
        activity, ms_left = self.session.activity, None
        if activity.autosave and activity.game:
            seen = clock_policy.seen_in(activity.autosave.id, intent.last_seen)
            events = [action for _, action in activity.game.up_to_date().events]
            if seen and seen.is_exact and events[seen.events :] in ([], ["time_up"]):
                ms_left = seen.ms_left
        self._stop_the_clock(ms_left)

    def _stop_the_clock(self, ms_left: int | None = None) -> None:
        """Pause a game that a person was playing, unless another table still shows it.

        With `ms_left`, the clock is first set back to that reading.
        """
        playing = self.session.activity
        if not isinstance(playing, Playing) or not playing.autosave.is_played:
            return
        game = playing.game
        is_on_another_page = bool(game.lag_tolerances)  # each table with a page adds one
        if is_on_another_page or not game.on_real_clock or not game.can_pause:
            return
        if ms_left is not None and (game.status is PLAYING or playing.has_unseen_time_up):
            clock_policy.pause_with_time_left(game, ms_left)
        clock_policy.pause(game)

    def _set_viewers(self, viewers: list[str]) -> None:
        self._viewers = viewers
        self.session.is_shown, self._is_abandoned = bool(viewers), not viewers
        self._follow_the_game()

    def _send_scene(self) -> None:
        self._show_warning()
        scene = self.controller.scene(self._viewers)
        self._follow_the_game()
        self._has_changed = False
        self._send(scene)

    def _save(self) -> bool:
        """Returns whether saving has left something new to show."""
        stack = self.controller.stack
        notice = stack.notice
        stack.guarded(self.session.save)
        self._show_warning()
        return stack.notice is not notice

    def _show_warning(self) -> None:
        if warning := self.session.warning:
            self.session.warning = None
            self.controller.stack.show_notice(warning)

    def _follow_the_game(self) -> None:
        """Listen to the session's game, unless there is nobody to tell about its changes."""
        is_idle = self._is_closed or (self._is_abandoned and not self.is_observed)
        old, game = self._followed, None if is_idle else self.session.activity.game
        if (
            old
            and self._lag.tolerance_ms in old.lag_tolerances
            and not (old is game and self._viewers)
        ):
            old.lag_tolerances.remove(self._lag.tolerance_ms)
        if game and self._viewers and self._lag.tolerance_ms not in game.lag_tolerances:
            game.lag_tolerances.append(self._lag.tolerance_ms)
        if game is not old:
            for signal in old.signals if old else ():
                signal.disconnect(self._game_changed)
            for signal in game.signals if game else ():
                signal.connect(self._game_changed)
            self._followed = game

    def _game_changed(self) -> None:
        with LOCK:
            self._has_changed = True
            if self._is_busy:
                return
            now = self.session.scheduler.nanoseconds()
            earned = (now - self._send_tokens_at) / 1e9 / _SECONDS_PER_SCENE
            self._send_tokens, self._send_tokens_at = min(_BURST, self._send_tokens + earned), now
            if self._send_tokens >= 1:
                self._send_tokens -= 1
                self.update()
                return
            if not self._send_alarm.is_set:
                self._send_alarm.set(_SECONDS_PER_SCENE)
            self._on_change()

    def _set_alarms(self) -> None:
        self._set_beat_alarm()
        if not self.session.activity.changes_by_itself:
            self._save_alarm.cancel()
        elif not self._save_alarm.is_set:
            self._save_alarm.set(_SECONDS_BETWEEN_SAVES)
        self._set_tick_alarm()

    def _set_beat_alarm(self) -> None:
        """With a page, the alarm repeats to measure lag. With none, it is set for the deadline."""
        game = self._followed
        is_running = bool(game and game.on_real_clock and game.referee.status is PLAYING)
        is_beating = is_running and bool(self._viewers)
        if is_beating and not self._was_beating:
            self._lag.restart()
            self._beat_alarm.cancel()
        self._was_beating = is_beating
        if not game or not is_running:
            self._beat_alarm.cancel()
        elif not is_beating:
            self._beat_alarm.set(max(0, game.referee.deadline - game.now()) / 1000 + 0.002)
        elif not self._beat_alarm.is_set:
            self._beat_alarm.set(BEAT_MS / 1000)

    def _set_tick_alarm(self) -> None:
        seconds = self.controller.stack.seconds_to_next_tick() if self._viewers else None
        if seconds is None:
            self._tick_alarm.cancel()
        else:
            self._tick_alarm.set(seconds)

    def _beat(self) -> None:
        with LOCK:
            if not self._scheduler.is_busy:
                self._lag.beat()
            if self._followed:
                self._followed.up_to_date()
            self._set_beat_alarm()

    def _tick(self) -> None:
        if not self._run_and_send_if_changed(self.controller.tick):
            self._set_tick_alarm()

    def _save_on_time(self) -> None:
        if (
            not self._run_and_send_if_changed(self._save)
            and self.session.activity.changes_by_itself
        ):
            self._save_alarm.set(_SECONDS_BETWEEN_SAVES)

    def _run_and_send_if_changed(self, work: Callable[[], bool]) -> bool:
        """Do `work`. Returns True if the caller need not set its alarm again."""
        with LOCK:
            if self._is_closed:
                return True
            self._is_busy = True
            try:
                has_news = work() or self._has_changed
            finally:
                self._is_busy = False
            if has_news:
                self.update()
            return has_news
