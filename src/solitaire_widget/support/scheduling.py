"""The time, and alarms. An alarm rings on the event loop or on a thread."""

from __future__ import annotations

import asyncio
import contextlib
import sys
import threading
import time
from collections.abc import Callable
from functools import cache

from .jobs import running_loop


class _Cells:
    """Follows whether IPython is running a cell."""

    def __init__(self) -> None:
        self.is_running = False
        ipython = sys.modules.get("IPython")
        self.shell = ipython.get_ipython() if ipython else None
        if self.shell:
            events = self.shell.events
            events.register("pre_run_cell", lambda _: setattr(self, "is_running", True))
            events.register("post_run_cell", lambda _: setattr(self, "is_running", False))


_cells = cache(_Cells)


class Scheduler:
    """Tells the time, and makes alarms for the event loop that it was made on."""

    nanoseconds = staticmethod(time.monotonic_ns)
    unix_time = staticmethod(time.time)  # this one stays valid after a restart

    def __init__(self) -> None:
        self._loop, self._cells = running_loop(), _cells()

    @property
    def is_busy(self) -> bool:
        """While a cell awaits, alarms still ring, but the kernel receives no messages."""
        return self._cells.is_running

    def alarm(self, ring: Callable[[], None], even_when_busy: bool = False) -> Alarm:
        # In marimo, another thread cannot send messages.
        return Alarm(ring, self._loop, even_when_busy and self._cells.shell is not None)


class Alarm:
    """At most one pending call of `ring`. It may be set and cancelled from any thread."""

    def __init__(
        self, ring: Callable[[], None], loop: asyncio.AbstractEventLoop | None, prefer_thread: bool
    ) -> None:
        self._ring = ring
        self._loop = loop
        self._prefer_thread = prefer_thread
        self._cancel: Callable[[], object] | None = None

    @property
    def is_set(self) -> bool:
        return self._cancel is not None

    def set(self, seconds: float) -> None:
        self.cancel()
        loop = self._loop if self._loop and self._loop.is_running() else None
        if (self._prefer_thread or not loop) and self._set_on_thread(seconds):
            return
        if loop:
            self._set_on_loop(loop, seconds)

    def cancel(self) -> None:
        cancel, self._cancel = self._cancel, None
        if cancel:
            with contextlib.suppress(RuntimeError):  # the loop has closed
                cancel()

    def _fire(self) -> None:
        self._cancel = None
        self._ring()

    def _set_on_thread(self, seconds: float) -> bool:
        timer = threading.Timer(seconds, self._fire)
        timer.daemon = True
        self._cancel = timer.cancel
        try:
            timer.start()
        except RuntimeError:  # Pyodide has no threads
            self._cancel = None
            return False
        return True

    def _set_on_loop(self, loop: asyncio.AbstractEventLoop, seconds: float) -> None:
        when = loop.time() + seconds
        handles: list[asyncio.TimerHandle] = []
        # The loop runs these two in order, so the handle exists by the time it is cancelled.
        self._cancel = lambda: loop.call_soon_threadsafe(lambda: handles[0].cancel())
        loop.call_soon_threadsafe(lambda: handles.append(loop.call_at(when, self._fire)))
