"""What a player is told when something cannot be done."""

import logging

from ..support.errors import IllegalMove, PatienceError
from ..words import say, words_of

_LOG = logging.getLogger("solitaire_widget")


class Problem(Exception):
    """Its text is a sentence for the player."""


def in_words(error: BaseException) -> str:
    """Python's own words are for programmers, who find them in the log."""
    if isinstance(error, Problem | IllegalMove | PatienceError):
        return words_of(error)
    log(error)
    return say("table.went_wrong")


def log(error: BaseException) -> None:
    # Any higher level would print into the notebook.
    _LOG.info("The table kept an error from its player.", exc_info=error)
