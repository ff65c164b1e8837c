"""The referee tracks a game's status, awards, history and undo. Its caller supplies the time."""

from __future__ import annotations

import enum
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..support.errors import IllegalMove
from ..words import say
from .awards import Award, total
from .moves import Move
from .position import Position, playable

# The milliseconds of play so far, and a move or another action.
Event = tuple[int, str]


class Status(str, enum.Enum):
    """The status of a game. Each member equals its text, so `game.status == "over"` works.

    "ready" is before the clock starts, and "between_rounds" waits for `start()`.
    """

    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"
    BETWEEN_ROUNDS = "between_rounds"
    OVER = "over"

    __str__ = str.__str__
    __repr__ = str.__repr__


# Looking a member up on its enum is slow, and these are read on every move.
READY, PLAYING, PAUSED, BETWEEN_ROUNDS, OVER = Status


class Played(NamedTuple):
    """A move, and the seconds of play in the whole game when it was made."""

    move: Move
    seconds: float


class Carried(NamedTuple):
    """The state that a copy inherits from the game that it continues."""

    awards: tuple[Award, ...]
    memory: object
    status: Status
    ms_left: int | None = None  # None gives it the whole time of its round

    @property
    def is_only_memory(self) -> bool:
        """Whether the game is still at its start, though the player knows some hidden cards."""
        return self == ((), self.memory, READY, None)


class Round(NamedTuple):
    """One round of a game: its first and latest positions, and its awards."""

    opening: Position
    position: Position  # the latest position
    awards: tuple[Award, ...]


class Referee:
    """Applies a player's actions to a game, and keeps its score and history.

    Each action takes the milliseconds of play so far, which must be less than `deadline`.
    """

    def __init__(self, position: Position, carried: Carried | None = None) -> None:
        self.opening = self.position = position
        self.carried = carried
        self.status = carried.status if carried else READY
        self.memory = carried.memory if carried else None
        self.awards = list(carried.awards) if carried else []
        self.score = total(self.awards)
        self.history: list[Played] = []
        self.assisted = False
        # Every event, including moves that were undone. The game can be rebuilt from this list.
        self.events: list[Event] = []
        self.latest_awards: tuple[Award, ...] = ()
        self.ms = 0
        self.deadline = position.limit_ms
        if carried and carried.ms_left is not None:
            self.deadline = carried.ms_left
        self.earlier_rounds: list[Round] = []
        self.round_starts_at_award = 0
        self.round_opening = position
        self.ended_by: str | None = None
        self._before: list[tuple[Position, object, int]] = []
        self.undone: tuple[Move, ...] = ()

    def replay(self, events: Iterable[Event]) -> Iterator[Event]:
        """Apply `events` in order, yielding each one after it has been applied."""
        for event in events:
            ms, action = event
            if action == "time_up":
                self.time_up()
            elif action in ("start", "pause", "resume", "done", "undo", "assist"):
                getattr(self, action)(ms)
            else:
                self.play(ms, action)
            yield event

    def replayed(self, events: Iterable[Event]) -> Referee:
        """Return a new referee that has applied `events` to the same opening position."""
        referee = Referee(self.opening, self.carried)
        deque(referee.replay(events), maxlen=0)
        return referee

    def fork(self) -> Referee:
        """Return an independent copy of this referee."""
        clone = Referee.__new__(Referee)
        for name, value in vars(self).items():
            setattr(clone, name, value.copy() if isinstance(value, list) else value)
        return clone

    def to_carry(self) -> Carried:
        """Return what a practice game needs to continue from here. A pause is not carried over."""
        status = PLAYING if self.status is PAUSED else self.status
        return Carried(tuple(self.awards), self.memory, status)

    @property
    def is_open(self) -> bool:
        return self.status is PLAYING or self.status is READY

    @property
    def can_undo(self) -> bool:
        return bool(self._before) and (self.is_open or self.ended_by == "cards")

    @property
    def can_redo(self) -> bool:
        return bool(self.undone) and self.is_open

    @property
    def rounds(self) -> list[Round]:
        """Each round so far, with this one last."""
        awards = tuple(self.awards[self.round_starts_at_award :])
        return [*self.earlier_rounds, Round(self.round_opening, self.position, awards)]

    @property
    def moves_of_round(self) -> list[Move]:
        return [entry.move for entry in self.history[len(self.history) - len(self._before) :]]

    @property
    def last_move_was_a_mistake(self) -> bool:
        return bool(self._before) and self._before[-1][0].is_mistake(self.history[-1].move)

    def round_ms(self, ms: int) -> int:
        """Convert play time in the whole game to play time in this round."""
        return ms - self.deadline + self.position.limit_ms

    def require_open(self) -> None:
        if not self.is_open:
            late = "late_" if self.ended_by == "time" else ""
            raise IllegalMove(say(f"game.refused.{late}{self.status.value}"))

    def start(self, ms: int) -> None:
        if self.status is PAUSED:
            self.resume(ms)
            return
        if self.status is BETWEEN_ROUNDS:
            self.earlier_rounds.append(self.rounds[-1])
            self.round_opening = self.position = self.position.next_round() or self.position
            self.deadline = ms + self.position.limit_ms
            self.round_starts_at_award = len(self.awards)
            self.memory = self.ended_by = None
            self._before.clear()
            self.undone = ()
        elif self.status is not READY:
            return
        self._log(ms, "start", PLAYING)
        if self.position.is_finished:
            self._end_round("cards")

    def pause(self, ms: int) -> None:
        if self.status is PLAYING:
            self._log(ms, "pause", PAUSED)

    def resume(self, ms: int) -> None:
        if self.status is PAUSED:
            self._log(ms, "resume", PLAYING)

    def done(self, ms: int) -> None:
        if self.status is OVER:
            return
        in_a_round = self.status is not BETWEEN_ROUNDS
        self._log(ms, "done", OVER)
        if in_a_round:
            self._pay(self.position.closing_awards(self.deadline - ms))
        self.ended_by = "done"

    def time_up(self) -> None:
        self._log(self.deadline, "time_up", PLAYING)
        self._end_round("time")

    def assist(self, ms: int) -> None:
        """Note that the player had help."""
        if not self.assisted and self.status is not OVER:
            self.assisted = True
            self._log(ms, "assist", self.status)

    def play(self, ms: int, text: object) -> tuple[Award, ...]:
        if self.status is not PLAYING:
            self.require_open()
        move = playable(self.position, text)
        self.undone = ()
        return self._make(ms, move)

    def undo(self, ms: int) -> None:
        if not self.can_undo:
            self.require_open()
            raise IllegalMove(say("game.nothing_to_undo"))
        self.position, self.memory, award_count = self._before.pop()
        self.score -= total(self.awards[award_count:])
        del self.awards[award_count:]
        self.undone += (self.history.pop().move,)
        self.assisted = True
        self.ended_by = None
        self._log(ms, "undo", PLAYING)

    def redo(self, ms: int) -> tuple[Award, ...]:
        self.require_open()
        if not self.undone:
            raise IllegalMove(say("game.nothing_to_redo"))
        move, self.undone = self.undone[-1], self.undone[:-1]
        return self._make(ms, move)

    def _make(self, ms: int, move: Move) -> tuple[Award, ...]:
        position = self.position
        awards = position.awards(move, self.deadline - ms)
        self._before.append((position, self.memory, len(self.awards)))
        self.memory = position.remember(self.memory, move, bool(awards))
        self.position = position.moved(move)
        # `Played()` and `_log` are inlined for speed, since this runs on every move.
        self.history.append(tuple.__new__(Played, (move, ms / 1000)))
        self.events.append((ms, move))
        self.ms, self.status, self.latest_awards = ms, PLAYING, ()
        if awards:
            self._pay(awards)
        if self.position.is_finished:
            self._end_round("cards")
        return self.latest_awards

    def _end_round(self, cause: str) -> None:
        self._pay(self.position.closing_awards(self.deadline - self.ms))
        self.ended_by = cause
        self.status = BETWEEN_ROUNDS if self.position.next_round() else OVER

    def _log(self, ms: int, action: str, status: Status) -> None:
        self.events.append((ms, action))
        self.ms = ms
        self.status = status
        self.latest_awards = ()

    def _pay(self, awards: tuple[Award, ...]) -> None:
        self.awards += awards
        self.latest_awards += awards
        for award in awards:
            self.score += award.points
