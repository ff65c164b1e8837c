"""A player's own games: ordinary records in their data folder, and what those add up to."""

import json
import os
import secrets
import time
from dataclasses import dataclass, field
from datetime import datetime, timezone
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from ..core.definition import AnyDefinition
from ..core.engine import Engine
from ..core.referee import OVER
from ..core.rules import Rules, changed_rules
from ..game.loading import read_file
from ..game.registry import BY_NAME
from ..storage import data_folder
from ..support.errors import InvalidRecord
from ..support.jobs import Steps

# What each record came to, so that it is replayed only once. It can always be made again.
_INDEX, _INDEX_VERSION = "statistics-index.json", 1
_SECONDS_BETWEEN_SAVES = 2
_FILES_A_STEP = 200


class PastGame(NamedTuple):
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


def new_path(folder: Path) -> Path:
    """Each game gets a file of its own, so two kernels never clash. Names sort by time."""
    now = datetime.now(timezone.utc)
    return folder / "games" / f"{now:%Y%m%dT%H%M%S.%f}-{secrets.token_hex(4)}.json"


def game_in(outcome: PastGame) -> Engine:
    return read_file((data_folder.folder() or Path()) / "games" / outcome.file)


def summaries() -> Steps[list[GameStatistics]]:
    groups: dict[tuple[str, str], GameStatistics] = {}
    for outcome in (yield from outcomes()):
        if (key := (outcome.game, outcome.rules)) not in groups:
            kind = BY_NAME[outcome.game]
            groups[key] = GameStatistics(kind, kind.rules_with(json.loads(outcome.rules)))
        groups[key].played.append(outcome)
    return [groups[key] for key in sorted(groups, key=lambda key: (key[0], len(key[1]), key[1]))]


def outcomes() -> Steps[list[PastGame]]:
    """The kept games that count, oldest first."""
    folder = data_folder.folder()
    if folder is None:
        return []
    try:
        files = sorted(os.scandir(folder / "games"), key=lambda file: file.name)
    except OSError:
        return []
    yield
    index, saved_at, is_saved = _read_index(folder), time.monotonic(), True
    found: list[PastGame] = []
    for count, file in enumerate(file for file in files if file.name.endswith(".json")):
        if not count % _FILES_A_STEP:
            yield
        try:
            status = file.stat()
            stamp = f"{status.st_size} {status.st_mtime_ns}"
            if not _is_entry(index.get(file.name), stamp):
                index[file.name], is_saved = [stamp, *_summary(file.path)], False
                yield
        except OSError:
            continue  # it may be readable next time
        if summary := index[file.name][1:]:
            found.append(PastGame._make([*summary, file.name]))
        if not is_saved and time.monotonic() > saved_at + _SECONDS_BETWEEN_SAVES:
            _save_index(index)
            saved_at, is_saved = time.monotonic(), True
    if not is_saved:
        _save_index({file.name: index[file.name] for file in files if file.name in index})
    return found


def _read_index(folder: Path) -> dict[str, Any]:
    try:
        stored = json.loads((folder / _INDEX).read_bytes())
        return dict(stored["files"]) if stored["version"] == _INDEX_VERSION else {}
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _save_index(index: dict[str, Any]) -> None:
    data_folder.keep(_INDEX, json.dumps({"version": _INDEX_VERSION, "files": index}))


def _is_entry(entry: object, stamp: str) -> bool:
    match entry:
        case [str(), str(game), str(), int(), bool(), int(), bool()]:
            return entry[0] == stamp and game in BY_NAME
    return entry == [stamp]


def _summary(path: str) -> list[object]:
    """The fields of its outcome but the last; none for a game that does not count."""
    try:
        game = read_file(path)
    except InvalidRecord:
        return []
    if game.status is not OVER or game.assisted or not game.on_real_clock:
        return []
    rules = json.dumps(changed_rules(game.position.rules))
    return [game.definition.name, rules, game.score, _won(game), game.attempt, game.is_discarded]


def _won(game: Engine) -> bool:
    if game.is_discarded:
        return False
    return game.won if game.opponent_score is None else game.score > game.opponent_score
