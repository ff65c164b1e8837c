"""The two sources of time."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ..support.checks import duration
from .signal import Signal

# One lock serves all real clocks, which keeps them picklable.
_LOCK = threading.RLock()


class RealClock:
    _holders: frozenset[object] = frozenset()

    def __init__(self) -> None:
        self.ms_held = 0
        self._held_at = 0

    def now_ms(self) -> int:
        with _LOCK:
            if self._holders:
                return self._held_at
            return time.monotonic_ns() // 1_000_000 - self.ms_held

    @contextmanager
    def held(self) -> Iterator[None]:
        """Stand still until the last holder lets go, and then go on from the same time."""
        holder = object()
        try:
            with _LOCK:
                self._held_at = self.now_ms()
                self._holders |= {holder}
            yield
        finally:
            with _LOCK:
                if holder in self._holders:
                    self.ms_held = time.monotonic_ns() // 1_000_000 - self._held_at
                    self._holders -= {holder}

    def __reduce__(self) -> tuple[type["RealClock"], tuple[()]]:
        return RealClock, ()


class ManualClock:
    """A clock that moves only when it is told to: for tests, lessons and simulations."""

    def __init__(self) -> None:
        # Finer than the games count, so that many small steps add up exactly.
        self._nanoseconds = 0
        self._changed = Signal()

    def advance(self, seconds: float) -> None:
        """Let `seconds` pass. Time never runs backwards."""
        self._nanoseconds += round(duration("seconds", seconds, low=0, high=10**12) * 10**9)
        self._changed.send()

    def now_ms(self) -> int:
        return self._nanoseconds // 1_000_000

    def __repr__(self) -> str:
        return f"<ManualClock at {self.now_ms() / 1000:g} s>"


Clock = RealClock | ManualClock


def clock_face(ms: int) -> str:
    """Time left as `4:59`, rounded up so that 0:00 means none."""
    minutes, seconds = divmod(-(-ms // 1000), 60)
    return f"{minutes}:{seconds:02}"
