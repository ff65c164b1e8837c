"""The two kinds of clock: real and manual."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..support.checks import duration
from ..support.public_objects import PublicObject
from .signal import Signal


class RealClock:
    """A clock that follows real time. It can be frozen while the computer thinks."""

    def __init__(self, nanoseconds: Callable[[], int] = time.monotonic_ns) -> None:
        self._nanoseconds = nanoseconds
        self.ms_held = 0
        self._held_at: int | None = None
        self._holders: frozenset[object] = frozenset()
        self._lock = threading.RLock()

    def now_ms(self) -> int:
        # Every move calls this, so it takes no lock. Reading the time before `_held_at` ensures
        # that frozen time is never counted as play time.
        now, held_at = self._nanoseconds() // 1_000_000, self._held_at
        return now - self.ms_held if held_at is None else held_at

    @contextmanager
    def held(self) -> Iterator[None]:
        """Freeze the clock until the last `held()` block exits, then continue from that time."""
        holder = object()
        try:
            with self._lock:
                self._holders |= {holder}
                self._held_at = self.now_ms()
            yield
        finally:
            with self._lock:
                self._holders -= {holder}
                if not self._holders and self._held_at is not None:
                    self.ms_held = self._nanoseconds() // 1_000_000 - self._held_at
                    self._held_at = None


class ManualClock(PublicObject[Signal]):
    """A clock that moves only when it is told to: for tests, lessons and simulations.

    >>> clock = ManualClock()
    >>> game = Klondike(deal=7, clock=clock)
    >>> game.start()
    >>> clock.advance(20)
    >>> game.seconds_left
    280.0
    """

    def __init__(self) -> None:
        # Games count milliseconds. Nanoseconds let many small steps add up exactly.
        self._nanoseconds = 0
        self._engine = Signal()  # notifies widgets that time has passed

    def advance(self, seconds: float) -> None:
        """Let `seconds` pass. Time never runs backwards."""
        self._nanoseconds += round(duration("seconds", seconds, low=0, high=10**12) * 10**9)
        self._engine.send()

    def now_ms(self) -> int:
        """The milliseconds that have passed since it was made."""
        return self._nanoseconds // 1_000_000

    def __getstate__(self) -> dict[str, int]:
        return {"_nanoseconds": self._nanoseconds}

    def __setstate__(self, state: dict[str, int]) -> None:
        self._nanoseconds, self._engine = state["_nanoseconds"], Signal()

    def __repr__(self) -> str:
        return f"<ManualClock at {self.now_ms() / 1000:g} s>"


Clock = RealClock | ManualClock


def clock_face(ms: int) -> str:
    """Time left as `4:59`, rounded up so that 0:00 means none."""
    minutes, seconds = divmod(-(-ms // 1000), 60)
    return f"{minutes}:{seconds:02}"
