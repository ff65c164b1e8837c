"""Adds up the games in a player's history."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from ..core.clock import ManualClock
from ..core.definition import AnyDefinition
from ..core.engine import Engine
from ..core.referee import OVER
from ..core.rules import Rules, changed_rules
from ..experiments.play_out import play_through
from ..game.registry import BY_NAME
from ..records import record
from ..storage import history
from ..storage.data_folder import DataFolder
from ..support import files, json_text
from ..support.errors import InvalidRecord
from ..support.jobs import Steps
from ..words import PHRASES
from .opponent import Computer, Opponent, match_result

_FILES_A_STEP = 200
_OPPONENT_MOVED = "opponent_moved"


class PastGame(NamedTuple):
    """The result of one game in the history."""

    game: str
    rules: str  # those that differ from the usual, as JSON
    score: int
    result: str  # "win", "loss", "draw", or "none" if the opponent never finished
    attempt: int
    discarded: bool
    opponent: str  # as `history_text` describes it, or empty for a game played alone
    opponent_score: int | None
    file: str

    @property
    def won(self) -> bool:
        return self.result == "win"

    @property
    def rules_played(self) -> Rules:
        return BY_NAME[self.game].rules_with(json.loads(self.rules))


def history_text(game: Engine, opponent: str, details: Mapping[str, object] = {}) -> str:
    """A game's file in the history, which is its record and who it was played against.

    `opponent` is "bot:" and a built-in player, "name:" and anybody else, "best" for the player's
    own best game, "room", or empty.
    """
    return record.as_json(
        record.write(game) | ({"opponent": opponent, **details} if opponent else {})
    )


def match_text(game: Engine, opponent: Opponent | None) -> str:
    """The history's file for a game that was played on a table."""
    if not opponent:
        return history_text(game, "")
    opponent.note_score()
    name = f"{'bot' if opponent.is_built_in else 'name'}:{opponent.game.player_name}"
    details: dict[str, object] = {}
    if game.opponent_score is not None:
        details = {_OPPONENT_MOVED: bool(opponent.game.referee.history)}
    elif isinstance(opponent.who, Computer) and not game.is_discarded:
        details = opponent.who.stored()  # so that it can play later if Python stops first
    return history_text(game, "best" if opponent.is_own_best else name, details)


def results_by_opponent(games: Iterable[PastGame]) -> dict[tuple[str, str], Counter[str]]:
    """The number of wins, draws and losses, for each kind of game and each opponent."""
    results: dict[tuple[str, str], Counter[str]] = {}
    for past in games:
        if past.opponent and past.result != "none":
            results.setdefault((past.game, past.opponent), Counter())[past.result] += 1
    return results


@dataclass
class GameStatistics:
    """The games of one kind under one set of rules, oldest first."""

    kind: AnyDefinition
    rules: Rules
    played: list[PastGame] = field(default_factory=list)

    @property
    def best(self) -> PastGame | None:
        finished = (past for past in self.played if not past.discarded)
        return max(finished, key=lambda past: past.score, default=None)

    @property
    def streaks(self) -> tuple[int, int]:
        """The wins in a row now, and the most ever."""
        decided = (past.won for past in self.played if past.result != "none")
        runs = [sum(wins) for _, wins in groupby(decided)] or [0]
        return runs[-1], max(runs)


def summaries(folder: DataFolder) -> Steps[list[GameStatistics]]:
    groups: dict[tuple[str, str], GameStatistics] = {}
    for past in (yield from past_games(folder)):
        if (key := (past.game, past.rules)) not in groups:
            groups[key] = GameStatistics(BY_NAME[past.game], past.rules_played)
        groups[key].played.append(past)
    return [groups[key] for key in sorted(groups, key=lambda key: (key[0], len(key[1]), key[1]))]


def best_score(folder: DataFolder, game: Engine, own_file: str) -> Steps[int | None]:
    """The best score of the other games under the same rules."""
    kind = game.definition.name, json.dumps(changed_rules(game.position.rules))
    games = yield from past_games(folder, own_file)
    return max(
        (past.score for past in games if past[:2] == kind and not past.discarded), default=None
    )


def past_games(folder: DataFolder, apart_from: str = "") -> Steps[list[PastGame]]:
    """The games in the history that count, oldest first."""
    entries = [file for file in history.game_files(folder) if file.name != apart_from]
    yield
    index = history.read_index(folder)
    # The index is saved each time that it has doubled. An interrupted scan then loses at most
    # half of its work, and the amount written stays in proportion to the number of games.
    saved_length, has_changed = len(index), False
    found: list[PastGame] = []
    for count, file in enumerate(entries):
        if not count % _FILES_A_STEP:
            yield
        try:
            status = file.stat()
            stamp = f"{status.st_size} {status.st_mtime_ns}"
            if not _is_entry(index.get(file.name), stamp):
                fields = yield from _summary(folder, file.name)
                index[file.name], has_changed = [stamp, *fields], True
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
            folder, {file.name: index[file.name] for file in entries if file.name in index}
        )
    return found


def _is_entry(entry: object, stamp: str) -> bool:
    match entry:
        case [str(), str(game), str(), int(), str(), int(), bool(), str(), int() | None]:
            return entry[0] == stamp and game in BY_NAME
    return entry == [stamp]


def _summary(folder: DataFolder, file: str) -> Steps[list[object]]:
    """The fields of a `PastGame` apart from the file. Empty for a game that does not count."""
    try:
        stored: Any = json_text.parse(files.read_bytes(history.path_of(folder, file)))
        game = record.read(stored, BY_NAME)
    except InvalidRecord:
        return []
    if game.status is not OVER or game.assisted or not game.on_real_clock or not game.deal:
        return []
    rules = json.dumps(changed_rules(game.position.rules))
    opponent = _opponent(stored, game)
    if "computer" in stored and game.opponent_score is None:
        yield from _add_computers_score(game, stored)
        if game.opponent_score is not None:
            with suppress(OSError, ValueError):  # the computer's game can be played again later
                history.replace(
                    folder,
                    file,
                    history_text(game, opponent, {_OPPONENT_MOVED: stored[_OPPONENT_MOVED]}),
                )
    # Earlier releases did not store whether the opponent moved, and nearly every one does.
    result = _result(game, opponent, stored.get(_OPPONENT_MOVED) is not False)
    name = game.definition.name
    return [
        name,
        rules,
        game.score,
        result,
        game.attempt,
        game.is_discarded,
        opponent,
        game.opponent_score,
    ]


def _add_computers_score(game: Engine, stored: dict[str, Any]) -> Steps[None]:
    """Play the game that the computer had not finished when Python stopped."""
    with suppress(ValueError, TypeError):  # if the stored field is damaged, there is no result
        theirs = game.fresh_copy(ManualClock())
        yield from play_through(theirs, *Computer.from_stored(stored))
        game.opponent_score, stored[_OPPONENT_MOVED] = theirs.score, bool(theirs.referee.history)


def _opponent(stored: object, game: Engine) -> str:
    """Who the game was against. Earlier releases stored the opponent's score but no name."""
    match stored:
        case {"opponent": str(opponent)}:
            kind, _, name = opponent.partition(":")
            return opponent if kind != "bot" or f"match.bot.{name}" in PHRASES else "name:"
    return "" if game.opponent_score is None else "name:"


def _result(game: Engine, opponent: str, has_opponent_moved: bool) -> str:
    if game.opponent_score is not None:
        return match_result(game, game.opponent_score, has_opponent_moved)
    if game.is_discarded:
        return "loss"
    if opponent:
        return "none"
    return "win" if game.won and game.referee.history else "loss"
