"""How the players of a room's game stand. A score is taken on trust until the game is over."""

import os
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from ...core.referee import OVER, PLAYING
from ...game.registry import BY_NAME
from ...records import record
from ...support import checks
from ...support.errors import InvalidRecord
from ...words import joined, say
from ..names import name_key
from ..report import ranks
from .folder import RoomGame, ScoreUpdate, read_record

AWAY_SECONDS = 60


class RoomRow(NamedTuple):
    """`status` is "playing", "paused", "away", "finished", or "void" if it does not count."""

    rank: int | None
    name: str
    score: int
    status: str
    note: str


class _Player(NamedTuple):
    post: ScoreUpdate
    heard_at: float
    name: str
    joined: int  # how many were there before
    note: str
    is_void: bool


class Standings:
    def __init__(self, opened: RoomGame) -> None:
        self.opened = opened
        # By each player's id, from the first. It is replaced whole, so any thread may read it.
        self.places: dict[str, RoomRow] = {}
        self._players: dict[str, _Player] = {}
        self._seen: set[str] = set()
        self._unsound: dict[str, object] = {}  # files that could not be read, and how they stood
        self._missed: set[str] = set()
        self._looks_again_at = 0.0

    def refresh(self) -> None:
        """Raises OSError if the folder cannot be reached."""
        listed = set(os.listdir(self.opened.path))  # noqa: PTH208
        fresh = (listed - self._seen) | (listed & self._unsound.keys())
        has_news = (
            self._forget_the_removed(listed) if self._missed or listed != self._seen else False
        )
        self._seen = listed
        for post in sorted(filter(None, map(ScoreUpdate.named, fresh)), reverse=True):
            known = self._players.get(post.player)
            if not known or post > known.post:
                has_news |= self._hear(post, known)
        if has_news or time.monotonic() >= self._looks_again_at:
            self._rank()

    def _forget_the_removed(self, listed: set[str]) -> bool:
        """One listing may miss a file while it is being replaced, so it takes two."""
        missed = self._players.keys() - {file.partition("_")[0] for file in listed}
        gone, self._missed = missed & self._missed, missed - self._missed
        for player in gone:
            del self._players[player]
        return bool(gone)

    def _hear(self, post: ScoreUpdate, known: _Player | None) -> bool:
        if known and post.status != OVER and post.sitting == known.post.sitting:
            self._players[post.player] = known._replace(post=post, heard_at=time.monotonic())
            return True
        path, stamp = self.opened.path / post.file, None
        try:
            stamp = path.stat().st_size
            if self._unsound.get(post.file) == stamp:
                return False
            self._players[post.player] = self._read(post, read_record(path))
        except (OSError, ValueError) as error:
            self._unsound[post.file] = stamp if isinstance(error, ValueError) else None
            return False
        self._unsound.pop(post.file, None)
        return True

    def _read(self, post: ScoreUpdate, stored: record.Record) -> _Player:
        name = checks.person("name", stored.get("player_name")).strip() or say("room.player")
        before = checks.whole_number("joined", stored.get("joined"), 0, 10**9)
        attempt, note, is_void = stored.get("attempt"), "", False
        if post.status == OVER:
            note, is_void = self._verdict(post, stored)
        elif isinstance(attempt, int):
            note = say("match.note.attempt", number=attempt)
        return _Player(post, time.monotonic(), name, before, note, is_void)

    def _verdict(self, post: ScoreUpdate, stored: record.Record) -> tuple[str, bool]:
        with suppress(InvalidRecord):
            game = record.read(stored, BY_NAME)
            is_claimed = (game.status, game.score) == (OVER, post.score)
            if is_claimed and self.opened.is_like(game) and game.clock_kind != "manual":
                return (
                    (say("room.assisted"), True) if game.assisted else (record.notes(game), False)
                )
        return say("room.does_not_hold"), True

    def _rank(self) -> None:
        now, names = time.monotonic(), {}
        seen: Counter[object] = Counter()
        players = sorted(self._players.values(), key=lambda one: (one.joined, one.post.player))
        for one in players:
            seen[person := name_key(one.name)] += 1
            names[one.post.player] = joined([one.name, f"({seen[person]})" * (seen[person] > 1)])
        players.sort(key=lambda one: (one.is_void, -one.post.score))
        self.places = {
            one.post.player: RoomRow(
                None if one.is_void else rank,
                names[one.post.player],
                one.post.score,
                _status(one, now),
                one.note,
            )
            for one, rank in zip(players, ranks(one.post.score for one in players), strict=True)
        }
        self._looks_again_at = now + AWAY_SECONDS / 10


def _status(player: _Player, now: float) -> str:
    if player.post.status == OVER:
        return "void" if player.is_void else "finished"
    if now - player.heard_at > AWAY_SECONDS:
        return "away"
    return "paused" if player.post.status == "paused" else str(PLAYING)


def is_final(places: list[RoomRow]) -> bool:
    return bool(places) and all(place.status in ("finished", "void") for place in places)
