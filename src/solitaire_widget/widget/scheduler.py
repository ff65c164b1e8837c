"""Calling a function later, on the kernel's event loop or, failing that, on a thread."""

import asyncio
import contextlib
import threading
from collections.abc import Callable

from ..support.jobs import running_loop


class Alarm:
    """At most one pending call of `ring`. It may be set and cancelled from any thread."""

    def __init__(self, ring: Callable[[], None], prefer_thread: bool = False) -> None:
        self._ring = ring
        self._loop = running_loop()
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
