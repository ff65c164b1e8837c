"""What the application needs from its host: the time, and a way to be called later."""

import time
from collections.abc import Callable
from typing import NamedTuple, Protocol


class TimeSource(NamedTuple):
    """The two kinds of real time. Tests pass functions of their own."""

    nanoseconds: Callable[[], int] = time.monotonic_ns
    unix_time: Callable[[], float] = time.time  # this one stays valid after a restart


class Alarm(Protocol):
    """At most one pending call of a function. Any thread may set or cancel it."""

    @property
    def is_set(self) -> bool: ...

    def set(self, seconds: float) -> None: ...

    def cancel(self) -> None: ...


class Scheduler(Protocol):
    """Makes alarms."""

    @property
    def is_busy(self) -> bool:
        """Whether the user's own code is running, so that no message can be received."""

    def alarm(self, ring: Callable[[], None], even_when_busy: bool = False) -> Alarm: ...
