"""Keeps a stage and its browsers in step: hears intents and changes, and sends scenes."""

import threading
import time
from collections.abc import Callable

from ..core.engine import Engine
from ..core.referee import PLAYING
from ..game.game import Game
from ..lessons.lesson import Lesson
from ..matches.match import Match
from ..widget.room import Room
from ..widget.scheduler import Alarm
from .controller import Director
from .intents import read_intent
from .lag_compensation import BEAT_MS, Tolerance, notebook_shell
from .panels import Json

# Messages, cells and timers may each have a thread. Tables share one lock, and take it before any
# game's, so that two tables on one game cannot deadlock.
LOCK = threading.RLock()

# The server drops messages past its rate limit, so a burst of changes is sent as a few scenes.
_BURST = 5
_SECONDS_PER_SCENE = 0.1


class Connection:
    def __init__(
        self, director: Director, send: Callable[[Json], None], report: Callable[[], None]
    ) -> None:
        """`send` gets some of the scenes; `report` is called after every change."""
        self.director, self.stage = director, director.stage
        self.is_observed = False
        self._send, self.report = send, report
        self._tolerance = Tolerance()
        self._has_browser = self._is_asleep = self._is_closed = self._is_busy = False
        self._followed: Engine | None = None
        self._was_running = self._has_changed = False
        self._serial = 0
        self._credit, self._credit_at = float(_BURST), time.monotonic()
        self._ticker = Alarm(self._tick)
        # On a thread, these go on while a cell is running.
        in_notebook = notebook_shell() is not None
        self._animator = Alarm(self._animate, prefer_thread=in_notebook)
        self._flusher = Alarm(self.publish, prefer_thread=in_notebook)

    def receive(self, message: object) -> None:
        intent = read_intent(message)
        with LOCK:
            if intent is None or self._is_closed or not self.director.inbox.take(intent):
                return
            # A view that is still there answers a sleeping table with a hello.
            self._is_asleep = intent.kind == "bye"
            self._has_browser = not self._is_asleep
            self._follow()
            self._do(lambda: self.director.handle(intent, self._tolerance.tolerance_ms()))

    def wake(self) -> None:
        with LOCK:
            self._is_asleep = False
            self.publish()

    def publish(self) -> None:
        self._do(lambda: None)

    def change(self, work: Callable[[], object]) -> None:
        """Let Python change what the sitting is at."""
        with LOCK:
            work()
            self.stage.follow_sitting()
            self.publish()

    def take(self, thing: Game | Match | Lesson | Room) -> None:
        self.change(lambda: self.stage.sitting.take(thing))

    def close(self) -> None:
        # The garbage collector closes a table again, perhaps while a game's lock is held.
        if self._is_closed:
            return
        with LOCK:
            self._is_closed = True
            self.director.close()
            self._follow()
            for alarm in (self._ticker, self._animator, self._flusher):
                alarm.cancel()

    def _do(self, work: Callable[[], object]) -> None:
        """Do `work`, then send one scene for all that it changed."""
        with LOCK:
            if self._is_closed or self._is_busy:
                return
            self._is_busy = True
            try:
                work()
            finally:
                try:
                    self._flusher.cancel()
                    self._send_scene()
                    # After the scene, so that a slow drive does not hold up the cards. An
                    # observer of the scene may have changed the game, too.
                    if self.director.keep() or self._has_changed:
                        self._send_scene()
                    self._keep_time()
                    self._keep_moving()
                finally:
                    self._is_busy = False
            self.report()

    def _send_scene(self) -> None:
        scene = self.director.describe()
        self._follow()
        self._serial += 1
        self._has_changed = False
        self._send(scene | {"serial": self._serial, "asleep": self._is_asleep})

    def _changed(self) -> None:
        with LOCK:
            self._has_changed = True
            if self._is_busy:
                return
            now = time.monotonic()
            self._credit = min(_BURST, self._credit + (now - self._credit_at) / _SECONDS_PER_SCENE)
            self._credit_at = now
            if self._credit >= 1:
                self._credit -= 1
                self.publish()
                return
            if not self._flusher.is_set:
                self._flusher.set(_SECONDS_PER_SCENE)
            self.report()

    def _follow(self) -> None:
        """Listen to the game on the stage, unless nobody is there to be told."""
        is_idle = self._is_closed or (self._is_asleep and not self.is_observed)
        game = None if is_idle else self.stage.game
        if game is self._followed:
            return
        if old := self._followed:
            old.allowances.remove(self._allowance)
            for signal in old.signals:
                signal.disconnect(self._changed)
        self._followed = game
        if game:
            game.allowances.append(self._allowance)
            for signal in game.signals:
                signal.connect(self._changed)

    def _allowance(self) -> int:
        return self._tolerance.tolerance_ms() if self._has_browser else 0

    def _keep_time(self) -> None:
        game = self._followed
        is_running = bool(game and game.on_real_clock and game.referee.status is PLAYING)
        is_listening = is_running and self._has_browser
        if is_listening and not self._was_running:
            self._tolerance.restart()
            self._ticker.cancel()
        self._was_running = is_listening
        if not game or not is_running:
            self._ticker.cancel()
        elif not is_listening:
            self._ticker.set(max(0, game.referee.deadline - game.now()) / 1000 + 0.002)
        elif not self._ticker.is_set:
            self._ticker.set(BEAT_MS / 1000)

    def _tick(self) -> None:
        with LOCK:
            self._tolerance.beat()
            if self._followed:
                self._followed.settled()
            self._keep_time()

    def _keep_moving(self) -> None:
        wait = self.stage.wait() if self._has_browser and not self._is_closed else None
        if wait is None:
            self._animator.cancel()
        else:
            self._animator.set(wait)

    def _animate(self) -> None:
        with LOCK:
            self._is_busy = True
            try:
                has_news = not self._is_closed and self.director.tick()
            finally:
                self._is_busy = False
            if has_news:
                self.publish()
            else:
                self._keep_moving()
