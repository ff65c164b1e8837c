"""A list of functions to call when something changes."""

from collections.abc import Callable


class Signal:
    """Calls each connected listener when `send` is called."""

    def __init__(self) -> None:
        self.listeners: tuple[Callable[[], None], ...] = ()

    def connect(self, listener: Callable[[], None]) -> None:
        self.listeners += (listener,)

    def disconnect(self, listener: Callable[[], None]) -> None:
        self.listeners = tuple(other for other in self.listeners if other != listener)

    def send(self) -> None:
        for listener in self.listeners:
            listener()
