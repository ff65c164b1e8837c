"""The internal object behind a public `Game`."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from ..support import checks
from ..support.errors import IllegalMove, quoted
from ..support.public_objects import engine_of
from ..words import words_of
from .cards import pack_order
from .clock import Clock, ManualClock, RealClock
from .definition import AnyDefinition
from .moves import Move, Moves
from .observation import Observation
from .pointing import on_show
from .position import Position, playable
from .referee import PLAYING, Carried, Event, Referee, Status
from .scene import Marks, Scene
from .signal import Signal

T = TypeVar("T")


class Engine:
    """One game in progress: a referee, a clock, and a lock that protects both."""

    # These three values are saved in the game's record.
    attempt = 1
    is_discarded = False
    opponent_score: int | None = None
    # The player's name and the data folder's id in the record that the game was loaded from.
    handed_in_by: tuple[str, str | None] = ("", None)

    is_revealed = False
    public_game: object = None  # the public Game that wraps this engine, once there is one
    # Highlights are stored with the move count and position that they apply to, so that none stays
    # on a card that has moved.
    _marks: tuple[object, Marks] = (None, Marks())

    def __init__(
        self,
        definition: AnyDefinition,
        position: Position,
        *,
        deal: int | None = None,
        timed: bool = False,
        clock: Clock | None = None,
        player_name: str = "",
        carried: Carried | None = None,
    ) -> None:
        if clock is not None and not isinstance(clock, Clock):
            raise ValueError(f"clock must be a ManualClock or None, not {quoted(clock)}.")
        self.definition, self.deal = definition, deal
        self.referee = Referee(position, carried)
        # A game that begins part way through is never played against the real clock.
        self.timed = checks.flag("timed", timed) and (
            not self.begins_part_way or isinstance(clock, ManualClock)
        )
        self.clock = clock or RealClock()
        self.player_name = checks.person("player_name", player_name)
        # The clock reading that corresponds to zero play time. None while the clock is stopped.
        self.origin: int | None = None
        # Returns how long after a real clock's deadline a move that was made in time may arrive.
        self.grace_ms: Callable[[], int] | None = None
        self.changed = Signal()
        self.lock = threading.RLock()

    @property
    def begins_part_way(self) -> bool:
        return bool(self.referee.carried and not self.referee.carried.is_only_memory)

    @property
    def status(self) -> Status:
        return self.up_to_date().status

    @property
    def score(self) -> int:
        return self.up_to_date().score

    @property
    def position(self) -> Position:
        return self.referee.position

    @property
    def assisted(self) -> bool:
        return self.referee.assisted

    @property
    def won(self) -> bool:
        """Whether the cards were cleared in most of the game's rounds."""
        played = self.up_to_date().rounds
        position, rounds = self.position.next_round(), len(played)
        while position is not None:
            position, rounds = position.next_round(), rounds + 1
        return 2 * sum(result.position.is_won for result in played) > rounds

    def legal_moves(self) -> list[Move]:
        referee = self.up_to_date()
        is_open = referee.status is PLAYING or referee.is_open
        return referee.position.legal_moves() if is_open else Moves()

    def why_not(self, move: str) -> str | None:
        referee = self.up_to_date()
        position = referee.position
        try:
            referee.require_open()
            return position.refusal(playable(position, move))
        except IllegalMove as refusal:
            return words_of(refusal)

    def observation(self) -> Observation[Position]:
        ms_left = self.ms_left()
        with self.lock:
            referee = self.referee
            masked, unseen = self.definition.mask(referee.position, referee.memory)
            return Observation(
                self.definition,
                masked,
                referee.memory,
                tuple(sorted(unseen, key=pack_order)),
                referee.score,
                tuple(referee.history),
                referee.status,
                ms_left,
                self.timed,
            )

    def scene(self) -> Scene:
        scene = self.definition.scene(self.position, self.score, self.ms_left(), self.timed)
        scene = scene.revealed() if self.is_revealed else scene
        return replace(scene, marks=on_show(self.marks, scene)) if any(self.marks) else scene

    @property
    def marks(self) -> Marks:
        return self.marks_at(len(self.referee.history), self.position)

    @marks.setter
    def marks(self, marks: Marks) -> None:
        self._marks = (len(self.referee.history), self.position), marks

    def marks_at(self, moves: int, position: Position) -> Marks:
        point, marks = self._marks
        return marks if point == (moves, position) else Marks()

    def fresh_copy(
        self, clock: ManualClock | None = None, player_name: str | None = None
    ) -> Engine:
        """Return a new game with the same cards. It uses a real clock unless `clock` is given."""
        return Engine(
            self.definition,
            self.referee.opening,
            deal=self.deal,
            timed=self.timed,
            clock=clock,
            player_name=self.player_name if player_name is None else player_name,
            carried=self.referee.carried,
        )

    @classmethod
    def continuing(cls, definition: AnyDefinition, position: Position, carried: Carried) -> Engine:
        """A game that begins part way through. Any time that it has left is on a manual clock."""
        clock = None if carried.ms_left is None else ManualClock()
        game = cls(definition, position, timed=bool(clock), clock=clock, carried=carried)
        game.restore_state(game.referee, 0)
        return game

    def copy(self) -> Engine:
        """A practice game that carries on from this position and score."""
        self.up_to_date()
        with self.lock:
            referee = self.referee
            clone = Engine(
                self.definition,
                referee.position,
                deal=self.deal,
                player_name=self.player_name,
                carried=referee.to_carry(),
            )
            clone.referee.assisted = referee.assisted
        return clone

    def repeat(self, events: Iterable[Event], now_ms: int = 0) -> None:
        """Replay `events` from the opening position, and set the play time to `now_ms`."""
        referee = self.referee.replayed(events)
        referee.assisted |= self.referee.assisted
        self.restore_state(referee, now_ms)

    def restore_state(self, referee: Referee, now_ms: int) -> None:
        is_running = self.timed and referee.status is PLAYING
        with self.lock:
            self.referee = referee
            self.origin = self.clock.now_ms() - max(now_ms, referee.ms) if is_running else None

    @property
    def on_real_clock(self) -> bool:
        return self.timed and not isinstance(self.clock, ManualClock)

    @property
    def clock_kind(self) -> str:
        return "real" if self.on_real_clock else "manual" if self.timed else "none"

    @property
    def signals(self) -> list[Signal]:
        """The signals that a display must listen to: the game's, and its manual clock's if any."""
        if isinstance(self.clock, ManualClock):
            return [self.changed, engine_of(self.clock)]
        return [self.changed]

    def now(self) -> int:
        """Return the milliseconds of play so far, as measured in Python and not in the browser."""
        origin = self.origin
        return self.referee.ms if origin is None else self.clock.now_ms() - origin

    def ms_left(self) -> int:
        return max(0, self.up_to_date().deadline - self.now())

    def use_up_time(self, ms: int) -> None:
        """Take `ms` off the time that is left, if the clock is running."""
        with self.lock:
            if self.origin is not None:
                self.origin -= ms

    def run_out_the_clock(self) -> None:
        """End the game as if its time were up. That pays no time bonus, and skips later rounds."""
        if not self.referee.events:
            self.act(Referee.start)
        self.act(Referee.resume)
        if self.status is PLAYING:
            self.use_up_time(self.ms_left())
        self.act(Referee.done)

    @contextmanager
    def off_the_clock(self) -> Iterator[None]:
        """Freeze a real clock, so that the computer's thinking costs the player no time."""
        if not isinstance(self.clock, RealClock) or self.origin is None:
            yield
            return
        try:
            with self.clock.held():
                yield
        finally:
            self.changed.send()

    def up_to_date(self) -> Referee:
        """Return the referee, first ending the round if its time is up.

        Checking on each access means that no timer or thread is needed.
        """
        if (origin := self.origin) is not None:
            overdue = self.clock.now_ms() - origin - self.referee.deadline
            if overdue >= 0 and overdue >= self._allowance():
                self.check_time()
        return self.referee

    def check_time(self) -> None:
        """End the round if its time is up, without waiting for moves that are still in transit."""
        self.act(lambda referee, ms: None)

    def _allowance(self) -> int:
        return self.grace_ms() if self.grace_ms and self.on_real_clock else 0

    def act(self, action: Callable[..., T], *arguments: object, ms_ago: int = 0) -> T:
        """Call a referee action, timed `ms_ago` in the past but never before the previous one.

        The action is atomic: if it raises an exception, its changes are rolled back.
        """
        event_count = len(self.referee.events)
        try:
            with self.lock:
                referee = self.referee
                before = len(referee.events), referee.undone, referee.assisted, self.origin
                try:
                    ms = self.now() - ms_ago
                    if ms < referee.ms:
                        ms = referee.ms
                    if ms >= referee.deadline and referee.status is PLAYING:
                        referee.time_up()
                        self.origin, ms = None, referee.ms
                    result = action(referee, ms, *arguments)
                    if referee.status is not PLAYING:
                        self.origin = None
                    elif self.origin is None and self.timed:
                        self.origin = self.clock.now_ms() - ms
                    return result
                except IllegalMove:
                    raise  # the referee refuses before it changes anything
                except BaseException:
                    self._roll_back(*before)
                    raise
        finally:
            # Outside the lock, since listeners take locks of their own.
            if self.changed.listeners and len(self.referee.events) != event_count:
                self.changed.send()

    def _roll_back(
        self, event_count: int, undone: tuple[Move, ...], assisted: bool, origin: int | None
    ) -> None:
        referee = self.referee.replayed(self.referee.events[:event_count])
        referee.undone, referee.assisted = undone, assisted
        self.referee, self.origin = referee, origin
