"""Counting a player's goes at the same cards."""

import hashlib
import json
from collections import Counter

from ..core.engine import Engine
from . import data_folder


class Attempts:
    """The goes at one table, and those that the data folder knows of."""

    def __init__(self) -> None:
        self._here: Counter[tuple[str, bool]] = Counter()

    def forget(self) -> None:
        """Somebody else has sat down."""
        self._here.clear()

    def knows_of(self, game: Engine) -> None:
        key = _cards(game), False
        self._here[key] = max(self._here[key], game.attempt)

    def has_seen(self, game: Engine, name: str, is_guest: bool, is_stored: bool) -> bool:
        """Whether playing these cards would be a second or later attempt."""
        cards = _cards(game)
        if self._here[cards, is_guest]:
            return True
        return is_stored and not is_guest and _total(_stored(cards), name) > 0

    def count(self, game: Engine, name: str, is_guest: bool, is_stored: bool) -> int:
        """Note that somebody has seen these cards, and return which of their goes this is."""
        key = _cards(game), is_guest
        self._here[key] += 1
        if is_stored and not is_guest:
            self._here[key] = max(self._here[key], _store(key[0], name))
        return self._here[key]


def _cards(game: Engine) -> str:
    """The same under any rules."""
    cards = game.deal or game.definition.write_cards(game.referee.opening)
    return hashlib.sha256(json.dumps([game.definition.name, cards]).encode()).hexdigest()[:20]


def _stored(cards: str) -> dict[str, int]:
    stored = data_folder.read(f"attempts/{cards}.json")
    return {who: count for who, count in stored.items() if type(count) is int}


def _store(cards: str, name: str) -> int:
    counts = _stored(cards)
    counts[_key(name)] = counts.get(_key(name), 0) + 1
    data_folder.keep(f"attempts/{cards}.json", json.dumps(counts))
    return _total(counts, name)


def _total(counts: dict[str, int], name: str) -> int:
    """People who share a folder are told apart by name. An unnamed attempt may be anybody's."""
    return sum(count for who, count in counts.items() if who in (_key(name), "") or not name)


def _key(name: str) -> str:
    return " ".join(name.casefold().split())
