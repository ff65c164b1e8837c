"""What the browser asks for: numbered messages, each checked and taken at most once."""

from dataclasses import dataclass
from typing import Any

_KINDS = ("hello", "bye", "move", "press", "time_up")
_LONGEST_VALUE = 100_000
_BROWSERS_REMEMBERED = 1000
_BROWSERS_ANSWERED = 8


@dataclass(frozen=True)
class Intent:
    client: str
    n: int
    kind: str
    seen: int  # the last of this client's intents whose answer it had
    deal: int  # which cards it was looking at
    ms_left: int | None  # on its own countdown
    text: str  # a move, or a button's id
    values: dict[str, str]  # the fields of the panel
    doomed: bool  # the browser did not show this move as made, so no later move rests on it


def read_intent(message: Any) -> Intent | None:
    """The intent in `message`; None if it is malformed."""
    if not isinstance(message, dict):
        return None
    intent = Intent(
        client=message.get("client", ""),
        n=message.get("n", 0),
        kind=message.get("kind", ""),
        seen=message.get("seen", 0),
        deal=message.get("deal", 0),
        ms_left=message.get("ms_left"),
        text=message.get("text", ""),
        values=message.get("values", {}),
        doomed=message.get("doomed") is True,
    )
    numbers = (intent.n, intent.seen, intent.deal, 0 if intent.ms_left is None else intent.ms_left)
    is_sound = (
        intent.kind in _KINDS
        and all(type(number) is int and 0 <= number < 2**53 for number in numbers)
        and all(_is_text(text, 64) for text in (intent.client, intent.text))
        and intent.client
        and intent.n
        and isinstance(intent.values, dict)
        and all(_is_text(value, _LONGEST_VALUE) for value in intent.values.values())
    )
    return intent if is_sound else None


def _is_text(value: object, longest: int) -> bool:
    # Half of a surrogate pair could not be sent back.
    return (
        isinstance(value, str)
        and len(value) <= longest
        and value.encode(errors="replace").decode() == value
    )


class Inbox:
    """Each browser's place in its own numbering."""

    def __init__(self) -> None:
        self._last: dict[str, int] = {}
        self._refused: dict[str, int] = {}

    def take(self, intent: Intent) -> bool:
        """Whether `intent` is new."""
        if intent.n <= self._last.get(intent.client, 0):
            return False
        self._last.pop(intent.client, None)
        self._last[intent.client] = intent.n
        if len(self._last) > _BROWSERS_REMEMBERED:
            oldest = next(iter(self._last))
            del self._last[oldest]
            self._refused.pop(oldest, None)
        return True

    def refuse(self, intent: Intent) -> None:
        if not intent.doomed:
            self._refused[intent.client] = intent.n

    def follows_a_refusal(self, intent: Intent) -> bool:
        """Whether the player made this move believing in one that was refused."""
        return intent.seen < self._refused.get(intent.client, 0)

    def answered(self) -> dict[str, int]:
        return dict(list(self._last.items())[-_BROWSERS_ANSWERED:])
