"""Checks one handed-in game, and decides whether it can be ranked."""

from __future__ import annotations

import json
from collections.abc import Hashable, Iterable
from itertools import islice
from numbers import Integral
from typing import NamedTuple

from ..core.deals import deal_number
from ..core.engine import Engine
from ..core.referee import OVER
from ..core.rules import changed_rules
from ..game.game import Game
from ..game.registry import BY_NAME
from ..records import homework, record
from ..support.errors import InvalidRecord, quoted
from ..support.public_objects import engine_of
from .submissions import Rejected

_MOST_DEALS = 100_000
# Averages that nobody keeps up over a game. Holding a key down makes draws much quicker.
_FASTEST_MOVE_MS, _FASTEST_DRAW_MS, _FEWEST_MOVES_TO_JUDGE = 200, 30, 10


class Contest(NamedTuple):
    """The game, rules and deal that make scores comparable. Contests sort in this order."""

    game: str
    rules: tuple[str, ...]
    deal: int  # 0 for cards that were set up by hand
    cards: str  # only for cards that were set up by hand

    @classmethod
    def of(cls, game: Engine) -> Contest:
        changed = changed_rules(game.position.rules).items()
        rules = tuple(f"{name}={value}" for name, value in changed)
        cards = "" if game.deal else json.dumps(game.definition.write_cards(game.referee.opening))
        return cls(game.definition.title, rules, game.deal or 0, cards)

    @property
    def under_any_rules(self) -> Contest:
        return self._replace(rules=())

    def __str__(self) -> str:
        cards = f"deal {self.deal}" if self.deal else "set up by hand"
        return ", ".join([self.game, cards, *self.rules])


class Entry(NamedTuple):
    """A finished game that has been replayed."""

    contest: Contest
    attempt: int
    fingerprint: Hashable  # a hash of the moves and their times
    score: int
    seconds: float
    moves: int
    is_too_fast: bool
    is_discarded: bool
    is_from_room: bool = False
    note: str = ""

    @property
    def task(self) -> Hashable:
        return self.contest, self.attempt


class DealsThatCount:
    """The teacher's `deals`. A number allows any rules, and a game allows only its own."""

    def __init__(self, deals: object) -> None:
        self.contests: set[Contest] = set()
        self._numbers: set[int] = set()
        if deals is None:
            return
        listed = [deals] if isinstance(deals, Game | Integral) else deals
        if not isinstance(listed, Iterable) or isinstance(listed, str):
            raise ValueError(
                f"deals must be deal numbers or games, such as [7], not {quoted(deals)}."
            )
        listed = [*islice(listed, _MOST_DEALS + 1)]
        if not 0 < len(listed) <= _MOST_DEALS or None in listed:
            raise ValueError(f"deals must contain from 1 to {_MOST_DEALS:,} deal numbers or games.")
        self.contests = {Contest.of(engine_of(one)) for one in listed if isinstance(one, Game)}
        self._numbers = {deal_number(one) for one in listed if not isinstance(one, Game)}

    def __contains__(self, contest: Contest) -> bool:
        is_open = not self.contests and not self._numbers
        return is_open or contest.deal in self._numbers or contest in self.contests


def entry_of(deals: DealsThatCount, stored: record.Record) -> Entry | Rejected | None:
    """None for the file in which a room keeps its cards, which nobody handed in."""
    if stored["format"] == homework.FORMAT:
        return Rejected("This is work on a lesson, not a game. Use sw.gradebook to mark it.", True)
    if "room" in stored and not stored.get("events"):
        return None
    try:
        game = record.read(stored, BY_NAME)
    except InvalidRecord as error:
        return Rejected(f"The file is damaged. {error}")
    # A room's clock cannot be paused, so a player who left simply let the time run out.
    if "joined" in stored:
        game.run_out_the_clock()
    problems = {
        "The game was assisted: a hint or an undo was used.": game.assisted,
        "The game is unfinished.": game.status is not OVER,
        "The game was practice, with no clock.": not game.timed,
        "The game was played on a ManualClock, not in real time.": game.clock_kind == "manual",
    }
    if any(problems.values()):
        return Rejected(" ".join(problem for problem, holds in problems.items() if holds))
    if (contest := Contest.of(game)) not in deals:
        if contest.under_any_rules in {one.under_any_rules for one in deals.contests}:
            rules = ", ".join(contest.rules) or "the standard rules"
            return Rejected(
                f"This is the right deal, but it was played with different rules: {rules}."
            )
        return Rejected(f"This is not one of the deals that you asked for: it is {contest}.")
    referee = game.referee
    moves = len(referee.history)
    fastest_ms = sum(
        _FASTEST_DRAW_MS if one.move.is_draw else _FASTEST_MOVE_MS for one in referee.history
    )
    return Entry(
        contest,
        game.attempt,
        hash((contest, *referee.events)),
        game.score,
        referee.ms / 1000,
        moves,
        moves >= _FEWEST_MOVES_TO_JUDGE and referee.ms < fastest_ms,
        game.is_discarded,
    )
