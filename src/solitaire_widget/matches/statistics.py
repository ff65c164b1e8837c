"""Adds up the games in a player's history."""

import json
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from ..core.definition import AnyDefinition
from ..core.engine import Engine
from ..core.referee import OVER
from ..core.rules import Rules, changed_rules
from ..game.loading import read_file
from ..game.registry import BY_NAME
from ..storage import history
from ..storage.data_folder import DataFolder
from ..support.errors import InvalidRecord
from ..support.jobs import Steps

_FILES_A_STEP = 200


class PastGame(NamedTuple):
    """The result of one game in the history."""

    game: str
    rules: str  # those that differ from the usual, as JSON
    score: int
    won: bool
    attempt: int
    discarded: bool
    file: str


@dataclass
class GameStatistics:
    """The games of one kind under one set of rules, oldest first."""

    kind: AnyDefinition
    rules: Rules
    played: list[PastGame] = field(default_factory=list)

    @property
    def best(self) -> PastGame | None:
        finished = (outcome for outcome in self.played if not outcome.discarded)
        return max(finished, key=lambda outcome: outcome.score, default=None)

    @property
    def streaks(self) -> tuple[int, int]:
        """The wins in a row now, and the most ever."""
        runs = [sum(wins) for _, wins in groupby(outcome.won for outcome in self.played)]
        return runs[-1], max(runs)


def summaries(folder: DataFolder) -> Steps[list[GameStatistics]]:
    groups: dict[tuple[str, str], GameStatistics] = {}
    for past in (yield from past_games(folder)):
        if (key := (past.game, past.rules)) not in groups:
            kind = BY_NAME[past.game]
            groups[key] = GameStatistics(kind, kind.rules_with(json.loads(past.rules)))
        groups[key].played.append(past)
    return [groups[key] for key in sorted(groups, key=lambda key: (key[0], len(key[1]), key[1]))]


def past_games(folder: DataFolder) -> Steps[list[PastGame]]:
    """The games in the history that count, from the oldest."""
    files = history.game_files(folder)
    yield
    index = history.read_index(folder)
    # The index is saved each time that it has doubled. An interrupted scan then loses at most
    # half of its work, and the amount written stays in proportion to the number of games.
    saved_length, has_changed = len(index), False
    found: list[PastGame] = []
    for count, file in enumerate(files):
        if not count % _FILES_A_STEP:
            yield
        try:
            status = file.stat()
            stamp = f"{status.st_size} {status.st_mtime_ns}"
            if not _is_entry(index.get(file.name), stamp):
                index[file.name], has_changed = [stamp, *_summary(file.path)], True
                yield
        except OSError:
            continue  # it may be readable next time
        if summary := index[file.name][1:]:
            found.append(PastGame._make([*summary, file.name]))
        if len(index) >= max(_FILES_A_STEP, 2 * saved_length):
            history.write_index(folder, index)
            saved_length, has_changed = len(index), False
    if has_changed:
        history.write_index(
            folder, {one.name: index[one.name] for one in files if one.name in index}
        )
    return found


def _is_entry(entry: object, stamp: str) -> bool:
    match entry:
        case [str(), str(game), str(), int(), bool(), int(), bool()]:
            return entry[0] == stamp and game in BY_NAME
    return entry == [stamp]


def _summary(path: str) -> list[object]:
    """The fields of a `PastGame` apart from the file. Empty for a game that does not count."""
    try:
        game = read_file(path)
    except InvalidRecord:
        return []
    if game.status is not OVER or game.assisted or not game.on_real_clock:
        return []
    rules = json.dumps(changed_rules(game.position.rules))
    return [game.definition.name, rules, game.score, _won(game), game.attempt, game.is_discarded]


def _won(game: Engine) -> bool:
    if game.is_discarded or not game.referee.history:
        return False
    return game.won if game.opponent_score is None else game.score > game.opponent_score
