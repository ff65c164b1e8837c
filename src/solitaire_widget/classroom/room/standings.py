"""The ranking in a room's game. A score is checked by replay only when its game is over."""

import os
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from ...core.engine import Engine
from ...core.referee import BETWEEN_ROUNDS, OVER
from ...game.registry import BY_NAME
from ...records import record
from ...support import checks
from ...support.errors import InvalidRecord
from ...words import joined, say
from ..names import name_key
from ..report import ranks
from . import folder
from .folder import Ending, RoomGame, ScoreUpdate, read_record

AWAY_SECONDS = 60
BREAK_SECONDS = 30  # between two rounds
# A result that is sent as the time runs out needs a moment to arrive.
_GRACE_SECONDS = 2


class RoomRow(NamedTuple):
    """One player. `status` is "playing", "away", "finished", or "void" if it does not count."""

    rank: int | None
    name: str
    score: int
    status: str
    note: str

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "void")


class _Replayed(NamedTuple):
    """What a player's record showed when it was last read. The times are monotonic."""

    update: ScoreUpdate
    score: int  # if the player makes no further move
    round_ends_at: float
    game_ends_at: float
    note: str
    is_void: bool


class _Player(NamedTuple):
    """Everything that is known about one player."""

    update: ScoreUpdate
    heard_at: float
    name: str
    folder_id: str | None
    joined: int  # how many players had started before
    is_repeat: bool
    replayed: _Replayed

    def is_over(self, now: float) -> bool:
        is_current = self.replayed.update == self.update
        is_out_of_time = is_current and now > self.replayed.game_ends_at + _GRACE_SECONDS
        return self.update.status == OVER or is_out_of_time


class Standings:
    """Follows one game's folder. It opens a player's file only when its name is not enough."""

    def __init__(self, game: RoomGame) -> None:
        self.game = game
        # Keyed by player id, in rank order. It is replaced whole, so any thread may read it.
        self.rows: dict[str, RoomRow] = {}
        self.ending: Ending | None = None
        self.is_final = False
        self._players: dict[str, _Player] = {}
        self._listed: set[str] = set()
        self._unreadable: dict[str, int | None] = {}  # with the size that each file had
        self._missed: set[str] = set()
        self._next_ranking_at = 0.0

    def refresh(self) -> None:
        """Raises OSError if the folder cannot be reached."""
        listed = set(os.listdir(self.game.path))  # noqa: PTH208
        fresh = (listed - self._listed) | (listed & self._unreadable.keys())
        has_news = bool(self._missed or listed != self._listed) and self._forget_the_removed(listed)
        self._listed = listed
        if not (self.ending and self.ending.is_immediate):
            old, self.ending = self.ending, folder.read_ending(self.game, listed)
            has_news |= self.ending != old
        for update in sorted(filter(None, map(ScoreUpdate.named, fresh)), reverse=True):
            known = self._players.get(update.player)
            if not known or update > known.update:
                has_news |= self._take(update, known)
        if has_news or time.monotonic() >= self._next_ranking_at:
            self._rank()

    def close(self, when_finished: bool) -> None:
        """Closing a game that is already over changes nothing."""
        self.refresh()
        if self.is_final or (self.ending and when_finished):
            return
        stopped = (
            [] if when_finished else [who for who, row in self.rows.items() if not row.is_over]
        )
        for player in stopped:
            self._read(self._players[player].update)
        scores = {player: self._players[player].replayed.score for player in stopped}
        folder.write_ending(self.game, Ending(not when_finished, frozenset(self.rows), scores))

    def players_like(self, name: str, folder_id: str | None) -> list[str]:
        """The players from this data folder or, if there is none, those with this name."""
        return [
            who
            for who, one in [*self._players.items()]
            if one.folder_id == folder_id and (folder_id or name_key(one.name) == name_key(name))
        ]

    def latest_update(self, player: str) -> ScoreUpdate | None:
        return self._players[player].update if player in self._players else None

    def progress(self) -> str:
        if self.is_final:
            return say("room.final")
        if not (rows := [row for row in self.rows.values() if row.rank]):
            return say("room.nobody")
        return say("room.so_far", finished=sum(row.is_over for row in rows), count=len(rows))

    def _forget_the_removed(self, listed: set[str]) -> bool:
        """One listing may miss a file that is being replaced, so it must be missed twice."""
        missed = self._players.keys() - {file.partition("_")[0] for file in listed}
        gone, self._missed = missed & self._missed, missed - self._missed
        for player in gone:
            del self._players[player]
        return bool(gone)

    def _take(self, update: ScoreUpdate, known: _Player | None) -> bool:
        if known and update.status != OVER and update.session_number == known.update.session_number:
            self._players[update.player] = known._replace(update=update, heard_at=time.monotonic())
            return True
        return self._read(update)

    def _read(self, update: ScoreUpdate) -> bool:
        path, size = self.game.path / update.file, None
        try:
            size = path.stat().st_size
            if self._unreadable.get(update.file) == size:
                return False
            stored = read_record(path)
            heard_at = time.monotonic() - folder.seconds_since_written(self.game, path)
            self._players[update.player] = _Player(
                update,
                heard_at,
                checks.person("name", stored.get("player_name")).strip() or say("room.player"),
                checks.folder_id(stored.get("folder_id")),
                checks.whole_number("joined", stored.get("joined"), 0, 10**9),
                stored.get("is_repeat") is True,
                self._replay(update, stored, heard_at),
            )
        except (OSError, ValueError) as error:
            self._unreadable[update.file] = size if isinstance(error, ValueError) else None
            return False
        self._unreadable.pop(update.file, None)
        return True

    def _replay(self, update: ScoreUpdate, stored: record.Record, sent_at: float) -> _Replayed:
        with suppress(InvalidRecord):
            game = record.read(stored, BY_NAME)
            is_true = update.status != OVER or (game.status, game.score) == (OVER, update.score)
            if is_true and self.game.is_like(game) and game.clock_kind != "manual":
                this_round, whole_game = _seconds_left(game)
                game.run_out_the_clock()
                note = say("room.assisted") if game.assisted else record.notes(game)
                ends = sent_at + this_round, sent_at + whole_game
                return _Replayed(update, game.score, *ends, note, game.assisted)
        return _Replayed(update, update.score, sent_at, sent_at, say("room.does_not_hold"), True)

    def _rank(self) -> None:
        now, ending = time.monotonic(), self.ending
        for one in [*self._players.values()]:
            if one.replayed.update != one.update and now > one.replayed.round_ends_at:
                self._read(one.update)  # to learn when this player's time runs out
        admitted = {
            who: one for who, one in self._players.items() if not ending or who in ending.players
        }
        namesakes: Counter[object] = Counter()
        rows = {}
        for who, one in sorted(admitted.items(), key=lambda pair: (pair[1].joined, pair[0])):
            namesakes[key := name_key(one.name)] += 1
            name = joined([one.name, f"({namesakes[key]})" * (namesakes[key] > 1)])
            rows[who] = _row(one, name, now, ending.scores.get(who) if ending else None)
        order = sorted(rows, key=lambda who: (rows[who].status == "void", -rows[who].score))
        self.rows = {
            who: rows[who]._replace(rank=None if rows[who].status == "void" else rank)
            for who, rank in zip(order, ranks(rows[who].score for who in order), strict=True)
        }
        self.is_final = bool(ending) and all(row.is_over for row in rows.values())
        self._next_ranking_at = now + 1


def _row(player: _Player, name: str, now: float, score_at_closing: int | None) -> RoomRow:
    replayed, score = player.replayed, player.update.score
    if player.is_repeat:
        return RoomRow(None, name, score, "void", say("room.repeat"))
    if score_at_closing is None and not player.is_over(now):
        status = "away" if now - player.heard_at > AWAY_SECONDS else "playing"
        return RoomRow(None, name, score, status, replayed.note)
    score = replayed.score if score_at_closing is None else score_at_closing
    return RoomRow(None, name, score, "void" if replayed.is_void else "finished", replayed.note)


def _seconds_left(game: Engine) -> tuple[float, float]:
    """Until this round ends, and until the game does, if the player makes no further move."""
    if not game.timed:
        return float("inf"), float("inf")
    this_round = total = 0 if game.status in (BETWEEN_ROUNDS, OVER) else game.ms_left() / 1000
    position = game.position
    while game.status is not OVER and (later := position.next_round()):
        position, total = later, total + BREAK_SECONDS + later.limit_ms / 1000
    return this_round, total


def status_of(row: RoomRow) -> str:
    return joined([say(f"room.status.{row.status}"), row.note], ", ")
