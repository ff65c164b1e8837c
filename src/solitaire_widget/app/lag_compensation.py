"""Decides how much delay in a message from the browser is not charged to the player's clock."""

from collections import deque

from ..support.scheduling import Scheduler

BASE_TOLERANCE_MS = 2_000
MOST_TOLERANCE_MS = 15_000
BEAT_MS = 250


class LagCompensation:
    """Measures how long the kernel could not receive messages, from the gaps in a regular timer."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._beats: deque[int] = deque(maxlen=BASE_TOLERANCE_MS // BEAT_MS)
        self.restart()

    def restart(self) -> None:
        now = self._now_ms()
        self._beats.extend(range(now - BASE_TOLERANCE_MS + BEAT_MS, now + 1, BEAT_MS))

    def beat(self) -> None:
        if not self._scheduler.is_busy:
            self._beats.append(self._now_ms())

    def busy_ms(self) -> int:
        """For how long the kernel has recently been unable to receive messages."""
        return max(0, self._now_ms() - self._beats[0] - BASE_TOLERANCE_MS)

    def tolerance_ms(self) -> int:
        return min(BASE_TOLERANCE_MS + self.busy_ms(), MOST_TOLERANCE_MS)

    def _now_ms(self) -> int:
        return self._scheduler.nanoseconds() // 1_000_000
