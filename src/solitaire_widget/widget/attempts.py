"""Counting a player's goes at the same cards."""

import hashlib
import json
from collections import Counter

from ..core.engine import Engine
from ..storage import data_folder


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

    def count(self, game: Engine, name: str, is_guest: bool, is_stored: bool) -> int:
        """Note that somebody has seen these cards, and return which of their goes this is."""
        key = _cards(game), is_guest
        self._here[key] += 1
        if is_stored and not is_guest:
            self._here[key] = max(self._here[key], _store(key[0], name))
        return self._here[key]


def _cards(game: Engine) -> str:
    """The same under any rules."""
    cards = game.deal or game.dealer.write_cards(game.referee.opening)
    return hashlib.sha256(json.dumps([game.dealer.name, cards]).encode()).hexdigest()[:20]


def _store(cards: str, name: str) -> int:
    """People who share a folder are told apart by name. A go with no name may be anybody's."""
    file, name = f"attempts/{cards}.json", " ".join(name.casefold().split())
    goes = {who: count for who, count in data_folder.read(file).items() if type(count) is int}
    goes[name] = goes.get(name, 0) + 1
    data_folder.keep(file, json.dumps(goes))
    return sum(count for who, count in goes.items() if who in (name, "") or not name)
