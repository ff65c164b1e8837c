"""What a player is told when something cannot be done."""

import logging

from ..support.errors import IllegalMove, PatienceError
from ..words import say, words_of

_LOG = logging.getLogger("solitaire_widget")
# Without a handler, Python would print each error into the notebook.
_LOG.addHandler(logging.NullHandler())


class Problem(Exception):
    """An error whose message is a sentence for the player."""


def in_words(error: BaseException) -> str:
    """A sentence for the player. An unexpected error also goes to the log."""
    if isinstance(error, Problem | IllegalMove | PatienceError):
        return words_of(error)
    log(error)
    return say("table.went_wrong")


def log(error: BaseException) -> None:
    _LOG.error("An error occurred in a table.", exc_info=error)
