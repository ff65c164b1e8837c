"""Checks the browser's messages, and makes sure that each is taken at most once."""

import re
from dataclasses import fields, replace
from typing import Any, get_args

from .protocol import Intent, IntentKind, LastSeen

_LONGEST_VALUE, _LONGEST_LIST = 100_000, 100
_VIEWS_REMEMBERED, _VIEWS_ANSWERED = 1000, 8
_FIELDS = [field.name for field in fields(Intent)]


def read_intent(message: Any) -> Intent | None:
    """The intent in `message`, or None if it is malformed."""
    try:
        intent = Intent(**{name: message[name] for name in _FIELDS if name in message})
        reports = [*filter(None, map(_read_last_seen, intent.last_seen[:_LONGEST_LIST]))]
    except (TypeError, LookupError):
        return None
    numbers = (
        intent.n,
        intent.last_answered,
        intent.deal_serial,
        0 if intent.ms_left is None else intent.ms_left,
    )
    is_valid = (
        intent.kind in get_args(IntentKind)
        and all(map(_is_count, numbers))
        and all(_is_text(text, 64) for text in (intent.client, intent.text, intent.visitor))
        and _is_text(intent.languages, _LONGEST_VALUE)
        and intent.client
        and intent.n
        and re.fullmatch("([0-9a-f]{32})?", intent.visitor)  # it becomes a folder's name
        and isinstance(intent.values, dict)
        and all(_is_text(value, _LONGEST_VALUE) for value in intent.values.values())
    )
    return replace(intent, last_seen=reports) if is_valid else None


def _read_last_seen(stored: Any) -> LastSeen | None:
    """It comes from the browser's storage, so a damaged one must not spoil the whole intent."""
    try:
        seen = LastSeen(*(stored[field.name] for field in fields(LastSeen)))
        moves = [(text, ms_left) for text, ms_left in seen.moves[:_LONGEST_LIST]]
    except (TypeError, ValueError, LookupError):
        return None
    counts = (seen.events, seen.ms_left, seen.moves_after, *(ms for _, ms in moves))
    is_valid = all(map(_is_count, counts)) and all(_is_text(text, 64) for text, _ in moves)
    return replace(seen, moves=moves) if is_valid else None


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**53


def _is_text(value: object, longest: int) -> bool:
    # Half of a surrogate pair could not be sent back.
    return (
        isinstance(value, str)
        and len(value) <= longest
        and value.encode(errors="replace").decode() == value
    )


class Inbox:
    """Remembers the number of each view's latest intent, and of its latest refused move."""

    def __init__(self) -> None:
        self._last: dict[str, int] = {}
        self._refused: dict[str, int] = {}

    def is_new(self, intent: Intent) -> bool:
        """Returns True only the first time that it is asked about an intent."""
        if intent.n <= self._last.get(intent.client, 0):
            return False
        self._last.pop(intent.client, None)
        self._last[intent.client] = intent.n
        if len(self._last) > _VIEWS_REMEMBERED:
            oldest = next(iter(self._last))
            del self._last[oldest]
            self._refused.pop(oldest, None)
        return True

    def refuse(self, intent: Intent) -> None:
        if not intent.is_unpredicted:
            self._refused[intent.client] = intent.n

    def follows_a_refusal(self, intent: Intent) -> bool:
        """Whether the player made this move before learning that an earlier one was refused."""
        return intent.last_answered < self._refused.get(intent.client, 0)

    def answered(self) -> dict[str, int]:
        return dict(list(self._last.items())[-_VIEWS_ANSWERED:])
