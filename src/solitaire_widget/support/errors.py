"""The errors that callers catch, and a safe way to quote what caused them."""

import reprlib


class IllegalMove(ValueError):
    """A move that is forbidden or cannot be parsed. The game is left unchanged."""


class InvalidRecord(ValueError):
    """A record or challenge code that cannot be read, or whose moves or score are invalid."""


class OutOfRange(ValueError):
    """A value that is not a number of the wanted kind. A screen can reword it from its parts."""

    name, kind, low, high = "", "", 0.0, 0.0

    def about(self, name: str, kind: str, low: float, high: float) -> "OutOfRange":
        self.name, self.kind, self.low, self.high = name, kind, low, high
        return self


class PlayerError(RuntimeError):
    """A player function raised an error, made an illegal move, or got stuck in a loop."""

    mistake = ""  # what the player function did wrong, without the description of the position


def quoted(value: object) -> str:
    """A repr that stays short, however large the value."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number of more than 38 digits"
    return reprlib.repr(value)


class PatienceError(RuntimeError):
    """A mistake in a game of your own. The message names the method, and what went wrong in it."""
