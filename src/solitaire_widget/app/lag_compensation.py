"""How far behind Python's clock a message from the browser may honestly be."""

import sys
from collections import deque
from functools import cache
from typing import Any

from ..core.clock import RealClock

BASE_TOLERANCE_MS = 2_000
MOST_TOLERANCE_MS = 15_000
BEAT_MS = 250


def notebook_shell() -> Any:
    """The running IPython shell, if there is one."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


class _Cells:
    """Knows whether a cell is running. One that awaits lets timers fire, but no message in."""

    def __init__(self) -> None:
        self.running = False
        if shell := notebook_shell():
            shell.events.register("pre_run_cell", lambda _: setattr(self, "running", True))
            shell.events.register("post_run_cell", lambda _: setattr(self, "running", False))


_cells = cache(_Cells)


class Tolerance:
    """Counts beats of the event loop. The tolerance reaches back over two seconds' worth."""

    def __init__(self) -> None:
        self._clock = RealClock()
        self._cells = _cells()
        self._beats: deque[int] = deque(maxlen=BASE_TOLERANCE_MS // BEAT_MS)
        self.restart()

    def restart(self) -> None:
        now = self._clock.now_ms()
        self._beats.extend(range(now - BASE_TOLERANCE_MS + BEAT_MS, now + 1, BEAT_MS))

    def beat(self) -> None:
        if not self._cells.running:
            self._beats.append(self._clock.now_ms())

    def tolerance_ms(self) -> int:
        reach = self._clock.now_ms() - self._beats[0]
        return min(max(reach, BASE_TOLERANCE_MS), MOST_TOLERANCE_MS)
