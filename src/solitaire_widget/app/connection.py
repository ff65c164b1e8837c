"""Connects a session to its pages: it receives intents, and sends scenes within a rate limit.

This is all that an adapter, such as the notebook widget, has to create.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ..core.signal import Signal
from .activities import LOCK
from .controller import Controller
from .intents import read_intent
from .session import Session

# The server drops messages past its rate limit, so a burst of changes is sent as a few scenes.
_BURST, _SECONDS_PER_SCENE = 5, 0.1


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
        self._send, self._on_change = send, on_change
        self._expects_page = True
        self._is_changing = self._has_news = False
        self._signals: list[Signal] = []
        scheduler = session.scheduler
        self._send_tokens, self._send_tokens_at = float(_BURST), scheduler.nanoseconds()
        self._send_alarm = scheduler.alarm(self.update, even_when_busy=True)
        self._tick_alarm = scheduler.alarm(self._tick, even_when_busy=True)

    def receive(self, message: object) -> None:
        intent = read_intent(message)
        with self._changing():
            if intent and not self.session.is_closed and self.controller.inbox.is_new(intent):
                self._has_news, self._expects_page = True, False
                self.controller.stack.guarded(lambda: self.controller.handle(intent))

    def update(self, change: Callable[[], object] = lambda: None) -> None:
        with self._changing():
            self._has_news = True
            change()

    def display(self) -> None:
        """The table is about to be shown again, so it must follow its game again."""
        self._expects_page = True
        self.update()

    def close(self) -> None:
        with self._changing():
            self.controller.stack.stop_background_work()
            self.session.close()
            self._listen_to([])
            self._send_alarm.cancel()
            self._tick_alarm.cancel()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Make a change, and then send one scene for everything that it affected."""
        with LOCK:
            if self._is_changing:  # an observer has called this, and the outer call sends the scene
                yield
                return
            self._is_changing = True
            try:
                yield
            finally:
                has_news = self._has_news and not self.session.is_closed
                try:
                    if has_news:
                        self._answer()
                finally:
                    self._is_changing = False
            if has_news:
                self._on_change()

    def _answer(self) -> None:
        session, stack = self.session, self.controller.stack
        self._send_alarm.cancel()
        self._send_scene()
        # Saving comes after sending, so that a slow disk does not delay the cards.
        notice = stack.notice
        stack.guarded(session.save)
        if self._has_news or session.warning or stack.notice is not notice:
            self._send_scene()
        if self._has_news:
            self._send_alarm.set(_SECONDS_PER_SCENE)
        self._set_tick_alarm()

    def _send_scene(self) -> None:
        scene, game = self.controller.scene(), self.session.activity.game
        has_audience = self.session.pages or self._expects_page or self.is_observed
        self._listen_to(game.signals if game and has_audience else [])
        self._has_news = False
        self._send(scene)

    def _listen_to(self, signals: list[Signal]) -> None:
        if signals != self._signals:
            for signal in self._signals:
                signal.disconnect(self._game_changed)
            for signal in signals:
                signal.connect(self._game_changed)
            self._signals = signals

    def _game_changed(self) -> None:
        with LOCK:
            self._has_news = True
            if self._is_changing:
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

    def _tick(self) -> None:
        """Let the screen change by itself, as a replay does."""
        with self._changing():
            if not self.session.is_closed and self.controller.tick():
                self._has_news = True
            else:
                self._set_tick_alarm()

    def _set_tick_alarm(self) -> None:
        seconds = self.controller.stack.seconds_to_next_tick() if self.session.pages else None
        if seconds is None:
            self._tick_alarm.cancel()
        else:
            self._tick_alarm.set(seconds)
