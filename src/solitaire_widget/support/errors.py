"""The errors that callers catch, and a safe way to quote what caused them."""

import reprlib


class IllegalMove(ValueError):
    """A move that is forbidden or cannot be read. The game is as it was."""


class InvalidRecord(ValueError):
    """A record or challenge code that cannot be read, or whose moves or score do not hold."""


class PlayerError(RuntimeError):
    """A player raised an error, made an illegal move, or went round in circles."""

    deed = ""  # just what the player did, without the position


def quoted(value: object) -> str:
    """A repr that stays short, however large the value."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number of more than 38 digits"
    return reprlib.repr(value)


class PatienceError(RuntimeError):
    """A mistake in a game of your own. The message names the method, and what went wrong in it."""
