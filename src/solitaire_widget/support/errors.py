"""The errors that callers catch, and a safe way to quote what caused them."""

import reprlib


class IllegalMove(ValueError):
    """A move that is forbidden or cannot be read. The game is as it was."""


class InvalidRecord(ValueError):
    """A record or challenge code that cannot be read, or whose moves or score do not hold."""


def quoted(value: object) -> str:
    """A repr that stays short, however large the value."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number of more than 38 digits"
    return reprlib.repr(value)
