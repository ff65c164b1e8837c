"""Slow work. It goes in short steps, so that it can be stopped and holds nothing up."""

import sys
import threading
import time
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

T = TypeVar("T")

# Work that yields every millisecond or so, and returns its result.
Steps = Generator[None, None, T]

_SLICE_SECONDS, _REST_SECONDS = 0.015, 0.001


def finish(steps: Steps[T]) -> T:
    """Do all the steps here and now."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result


def one_step(work: Callable[..., T], *arguments: object) -> Steps[T]:
    """Work that is quick, or somebody else's, as steps."""
    yield
    return work(*arguments)


def running_loop() -> "AbstractEventLoop | None":
    asyncio = sys.modules.get("asyncio")
    try:
        return asyncio.get_running_loop() if asyncio else None
    except RuntimeError:
        return None


class Job(Generic[T]):
    """Takes the steps of `work()` on a thread or, where there are none, between other events."""

    def __init__(self, work: Callable[[], Steps[T]]) -> None:
        self._work = work
        self._steps: Steps[T] | None = work()
        self._results: list[T] = []
        self.error: BaseException | None = None
        self._is_wanted = self._is_driven = self._has_thread = False
        self._listeners: list[Callable[[], object]] = []
        self._state = threading.Condition()
        self.start()

    @property
    def is_done(self) -> bool:
        """Whether it has a result, or an `error`."""
        return self._steps is None

    def start(self) -> None:
        """Go on from where it was stopped."""
        with self._state:
            self._is_wanted = True
            if self._is_driven or self.is_done:
                return
            try:
                threading.Thread(target=self._run, name="solitaire-job", daemon=True).start()
                self._is_driven = self._has_thread = True
            except RuntimeError:  # Pyodide has no threads
                if loop := running_loop():
                    self._is_driven = True
                    loop.call_later(_REST_SECONDS, self._run_slice, loop)

    def stop(self) -> None:
        """Take no step after this one."""
        self._is_wanted = False

    def when_done(self, listener: Callable[[], object]) -> None:
        with self._state:
            if not self.is_done:
                self._listeners.append(listener)
                return
        listener()

    def wait(self, seconds: float) -> bool:
        """Give it up to `seconds`, and return whether it is done."""
        self.start()
        if self._has_thread:
            with self._state:
                self._state.wait_for(lambda: self.is_done, seconds)
        else:
            self._step_for(seconds)
        return self.is_done

    def result(self) -> T:
        """Waits for the work, and raises what it raised."""
        while not self.wait(0.1):
            pass
        if self.error:
            raise self.error
        return self._results[0]

    def _goes_on(self) -> bool:
        with self._state:
            self._is_driven = self._is_wanted and not self.is_done
            return self._is_driven

    def _run(self) -> None:
        while self._goes_on():
            self._step()
            time.sleep(0)  # lets the table's messages through

    def _run_slice(self, loop: "AbstractEventLoop") -> None:
        if self._goes_on():
            try:
                self._step_for(_SLICE_SECONDS)
            finally:
                loop.call_later(_REST_SECONDS, self._run_slice, loop)

    def _step_for(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while not self.is_done and time.monotonic() < until:
            self._step()

    def _step(self) -> None:
        try:
            if self._steps is not None:
                next(self._steps)
            return
        except StopIteration as end:
            self._results.append(end.value)
        except BaseException as error:  # a student's player may call sys.exit()
            if isinstance(error, KeyboardInterrupt) and not self._has_thread:
                self._steps = self._work()  # the interrupt was for the cell, and broke these steps
                raise
            self.error = error
        with self._state:
            self._steps, listeners, self._listeners = None, self._listeners, []
            self._state.notify_all()
        for listener in listeners:
            listener()


class BackgroundTask:
    """Work that may block, such as a visit to a network drive. Calls that pile up count as one."""

    def __init__(self, work: Callable[[], object]) -> None:
        self._work = work
        self._job: Job[None] | None = None
        self._is_wanted = self._is_out = False
        self._lock = threading.Lock()

    def run_soon(self) -> Job[None]:
        with self._lock:
            self._is_wanted = True
            if not (self._job and self._is_out and not self._job.is_done):
                self._is_out, self._job = True, Job(self._steps)
            return self._job

    def _steps(self) -> Steps[None]:
        while self._goes_out():
            self._work()
            yield

    def _goes_out(self) -> bool:
        with self._lock:
            self._is_out, self._is_wanted = self._is_wanted, False
            return self._is_out
