"""Runs slow work in short steps, so that it can be stopped and does not block other work."""

import sys
import threading
import time
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

T = TypeVar("T")

# A generator that yields about every millisecond, and returns the result of its work.
Steps = Generator[None, None, T]

_SLICE_SECONDS, _REST_SECONDS = 0.015, 0.001


def finish(steps: Steps[T]) -> T:
    """Run all the steps in the calling thread, and return the result."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result


def one_step(work: Callable[..., T], *arguments: object) -> Steps[T]:
    """Wrap an ordinary function call as `Steps`, for work that is quick or cannot be split."""
    yield
    return work(*arguments)


def running_loop() -> "AbstractEventLoop | None":
    asyncio = sys.modules.get("asyncio")
    try:
        return asyncio.get_running_loop() if asyncio else None
    except RuntimeError:
        return None


class Job(Generic[T]):
    """Runs the steps of `work()` on a thread, or on the event loop if there are no threads."""

    def __init__(self, work: Callable[[], Steps[T]]) -> None:
        self._work = work
        self._steps: Steps[T] | None = work()
        self._results: list[T] = []
        self.error: BaseException | None = None
        self._is_wanted = self._is_scheduled = self._has_thread = False
        self._listeners: list[Callable[[], object]] = []
        self._state = threading.Condition()
        self.start()

    @property
    def is_done(self) -> bool:
        """Whether the job has finished, with a result or with an `error`."""
        return self._steps is None

    def start(self) -> None:
        """Start the job, or resume it from where it was stopped."""
        with self._state:
            self._is_wanted = True
            if self._is_scheduled or self.is_done:
                return
            try:
                threading.Thread(target=self._run, name="solitaire-job", daemon=True).start()
                self._is_scheduled = self._has_thread = True
            except RuntimeError:  # Pyodide has no threads
                if loop := running_loop():
                    self._is_scheduled = True
                    loop.call_later(_REST_SECONDS, self._run_slice, loop)

    def stop(self) -> None:
        """Stop the job after its current step."""
        self._is_wanted = False

    def when_done(self, listener: Callable[[], object]) -> None:
        with self._state:
            if not self.is_done:
                self._listeners.append(listener)
                return
        listener()

    def wait(self, seconds: float) -> bool:
        """Wait for up to `seconds`, and return whether the job is done."""
        self.start()
        if self._has_thread:
            with self._state:
                self._state.wait_for(lambda: self.is_done, seconds)
        else:
            self._step_for(seconds)
        return self.is_done

    def result(self) -> T:
        """Wait for the job, and return its result or raise its error."""
        while not self.wait(0.1):
            pass
        if self.error:
            raise self.error
        return self._results[0]

    def _should_continue(self) -> bool:
        with self._state:
            self._is_scheduled = self._is_wanted and not self.is_done
            return self._is_scheduled

    def _run(self) -> None:
        while self._should_continue():
            self._step()
            time.sleep(0)  # yield to other threads, so that the widget's messages are handled

    def _run_slice(self, loop: "AbstractEventLoop") -> None:
        if self._should_continue():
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
        except BaseException as error:  # a student's player function may call sys.exit()
            if isinstance(error, KeyboardInterrupt) and not self._has_thread:
                # The interrupt was meant for the notebook cell, but it also ended the generator, so
                # the work starts again.
                self._steps = self._work()
                raise
            self.error = error
        with self._state:
            self._steps, listeners, self._listeners = None, self._listeners, []
            self._state.notify_all()
        for listener in listeners:
            listener()


class BackgroundTask:
    """Runs a function that may block, such as one that reads a network drive, in the background.

    Any number of requests that arrive while it is running cause just one more run.
    """

    def __init__(self, work: Callable[[], object]) -> None:
        self._work = work
        self._job: Job[None] | None = None
        self._is_wanted = self._is_running = False
        self._lock = threading.Lock()

    def run_soon(self) -> Job[None]:
        with self._lock:
            self._is_wanted = True
            if not (self._job and self._is_running and not self._job.is_done):
                self._is_running, self._job = True, Job(self._steps)
            return self._job

    def _steps(self) -> Steps[None]:
        while self._take_request():
            self._work()
            yield

    def _take_request(self) -> bool:
        with self._lock:
            self._is_running, self._is_wanted = self._is_wanted, False
            return self._is_running
