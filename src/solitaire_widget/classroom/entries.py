"""The games that count in a contest, out of all that were handed in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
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
from ..support.faces import engine_of
from .extraction import LeftOut, Paper
from .people import Roster, person_of

_MOST_DEALS = 100_000


class Contest(NamedTuple):
    """It sorts by game, rules and deal."""

    game: str
    rules: tuple[str, ...]
    deal: int  # 0 for cards that were set up by hand

    @classmethod
    def of(cls, game: Engine) -> Contest:
        changed = changed_rules(game.position.rules).items()
        rules = tuple(f"{name}={value}" for name, value in changed)
        return cls(game.dealer.title, rules, game.deal or 0)

    def __str__(self) -> str:
        cards = f"deal {self.deal}" if self.deal else "set up by hand"
        return ", ".join([self.game, cards, *self.rules])


@dataclass
class Entry:
    file: str
    modified: float
    contest: Contest
    opening: Hashable
    play: int  # a hash of the moves and their times
    own_name: str
    name: str
    attempt: int
    score: int
    seconds: float
    notes: list[str]


def why_it_does_not_count(game: Engine) -> list[str]:
    reasons = {
        "assisted": game.assisted,
        "unfinished": game.status is not OVER,
        "practice": not game.timed,
        "on a manual clock": game.clock_kind == "manual",
    }
    return [reason for reason, holds in reasons.items() if holds]


def deals_that_count(deals: object) -> Callable[[Engine], bool]:
    """A number stands for that deal under any rules, and a game for its cards and its rules."""
    if deals is None:
        return lambda game: True
    listed = [deals] if isinstance(deals, Game | Integral) else deals
    if not isinstance(listed, Iterable) or isinstance(listed, str):
        raise ValueError(f"deals must be deal numbers or games, such as [7], not {quoted(deals)}.")
    listed = [*islice(listed, _MOST_DEALS + 1)]
    if not 0 < len(listed) <= _MOST_DEALS or None in listed:
        raise ValueError(f"deals must hold from 1 to {_MOST_DEALS:,} deal numbers or games.")
    openings = {engine_of(one).referee.opening for one in listed if isinstance(one, Game)}
    numbers = {deal_number(one) for one in listed if not isinstance(one, Game)}
    return lambda game: game.deal in numbers or game.referee.opening in openings


def entry_of(paper: Paper, roster: Roster, is_set: Callable[[Engine], bool]) -> Entry | LeftOut:
    if paper.record["format"] == homework.FORMAT:
        return LeftOut(paper.file, "work on a lesson, which gradebook marks")
    try:
        game = record.read(paper.record, BY_NAME)
    except InvalidRecord as error:
        return LeftOut(paper.file, f"damaged: {error}")
    if reasons := why_it_does_not_count(game):
        return LeftOut(paper.file, ", ".join(reasons))
    name, referee = roster.name_for(game.player_name, paper.file), game.referee
    if not is_set(game):
        return LeftOut(paper.file, f"not a deal that counts: {name} played {Contest.of(game)}")
    return Entry(
        paper.file,
        paper.modified,
        Contest.of(game),
        referee.opening,
        hash(tuple(referee.events)),
        person_of(game.player_name),
        name,
        game.attempt,
        game.score,
        referee.ms / 1000,
        [*filter(None, [str(record.notes(game))]), *roster.remarks_on(name)],
    )


def sifted(entries: list[Entry], keep: str, left_out: list[LeftOut]) -> list[Entry]:
    """Of one contest's entries, those that rank. The rest go to `left_out`."""
    kept = _without_copies(entries, left_out)
    for alike in _grouped(kept, lambda entry: entry.play):
        for entry in alike:
            other = next((one for one in alike if one.own_name != entry.own_name), None)
            if other:
                entry.notes.append(f"the same moves at the same times as {other.file}")
    ranked = []
    for games in _grouped(kept, lambda entry: person_of(entry.name)):
        games.sort(key=lambda entry: (entry.attempt, entry.modified))
        for later in games[1:]:
            if later.attempt == 1:
                later.notes.append(f"a further attempt, after {games[0].file}")
        if keep == "all":
            ranked += games
            continue
        chosen = max(games, key=lambda entry: entry.score) if keep == "best" else games[0]
        reason = f"not the {keep} game of {chosen.name}, which is {chosen.file}"
        left_out += [LeftOut(entry.file, reason) for entry in games if entry is not chosen]
        ranked.append(chosen)
    return ranked


def _without_copies(entries: list[Entry], left_out: list[LeftOut]) -> list[Entry]:
    originals = []
    for alike in _grouped(entries, lambda entry: (entry.play, entry.own_name, entry.attempt)):
        original = min(alike, key=lambda entry: len(entry.file))  # x.json, before x (1).json
        reason = f"a copy of {original.file}"
        left_out += [LeftOut(entry.file, reason) for entry in alike if entry is not original]
        originals.append(original)
    return originals


def _grouped(entries: list[Entry], key: Callable[[Entry], Hashable]) -> list[list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[key(entry)].append(entry)
    return [*groups.values()]
