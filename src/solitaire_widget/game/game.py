"""A game as its users hold it: a referee, a clock, and a lock around both."""

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Generic, TypeVar

from ..core.awards import Awards, Item, itemised
from ..core.clock import Clock, ManualClock, RealClock
from ..core.hint import Hint
from ..core.moves import Move
from ..core.position import Dealer, P, playable
from ..core.referee import PAUSED, PLAYING, Carried, Played, Referee, Round, Status
from ..core.scene import Scene
from ..core.signal import Signal
from ..records import codes as sharing
from ..records import record
from ..support import checks, files
from ..support.errors import IllegalMove, quoted
from ..words import say

G = TypeVar("G", bound="Game[Any]")
T = TypeVar("T")


class Game(ABC, Generic[P]):
    """What Klondike and Universe have in common."""

    _name: ClassVar[str]
    _dealer: ClassVar[Dealer]
    # Rules that the table offers by name, beside the usual ones.
    _other_rules: ClassVar[dict[str, Any]] = {}
    # Notes in its record: which go at these cards it is, and whether it was thrown away unfinished.
    _attempt = 1
    _is_discarded = False

    def _set_up(
        self: G,
        position: Any,
        deal: int | None = None,
        timed: bool = False,
        clock: Clock | None = None,
        player_name: str = "",
        carried: Carried | None = None,
    ) -> G:
        if clock is not None and not isinstance(clock, Clock):
            raise ValueError(f"clock must be a ManualClock or None, not {quoted(clock)}.")
        self._referee: Referee[P] = Referee(position, carried)
        self._deal = deal
        self._timed = checks.flag("timed", timed)
        self._clock = clock or RealClock()
        self.player_name = player_name
        # The clock's reading at zero play time, while play time is passing.
        self._origin: int | None = None
        # For each table in a browser: how long its moves may still be on their way.
        self._allowances: list[Callable[[], int]] = []
        self._opponent_score: int | None = None
        self._changed = Signal()
        self._lock = threading.RLock()
        return self

    @classmethod
    def _at(cls: type[G], position: Any, **options: Any) -> G:
        """A game that opens at `position`."""
        return cls.__new__(cls)._set_up(position, **options)

    @abstractmethod
    def view(self) -> Any:
        """What a player can see."""

    @abstractmethod
    def _scene(self) -> Scene: ...

    @abstractmethod
    def _how_to_play(self) -> list[str]: ...

    @abstractmethod
    def _hint(self, view: Any) -> Hint: ...

    def _finishing_moves(self) -> list[Move]:
        """The moves that are left, if the game is as good as won."""
        return []

    def _safe_move(self) -> Move | None:
        """A move home that can do no harm."""
        return None

    def _itemised(self, played: Round) -> list[Item]:
        return itemised(self._name, played.awards)

    @property
    def deal(self) -> int | None:
        """The deal number; None for a position that was set up by hand."""
        return self._deal

    @property
    def timed(self) -> bool:
        return self._timed

    @property
    def player_name(self) -> str:
        return self._player_name

    @player_name.setter
    def player_name(self, name: str) -> None:
        self._player_name = checks.person("player_name", name)

    @property
    def status(self) -> Status:
        """`ready`, `playing`, `paused`, `between_rounds` or `over`."""
        return self._settled().status

    @property
    def score(self) -> int:
        return self._settled().score

    @property
    def seconds_left(self) -> float:
        return self._ms_left() / 1000

    @property
    def assisted(self) -> bool:
        """Whether the player had help, such as an undo."""
        return self._referee.assisted

    @property
    def awards(self) -> Awards:
        return Awards(self._settled().awards)

    @property
    def history(self) -> list[Played]:
        return list(self._referee.history)

    @property
    def position(self) -> P:
        """The whole truth, hidden cards too."""
        return self._referee.position

    def start(self) -> None:
        """Start the clock, or the next round."""
        self._act(Referee.start)

    def pause(self) -> None:
        self._act(Referee.pause)

    def resume(self) -> None:
        self._act(Referee.resume)

    def done(self) -> None:
        """End the game now, and take its closing awards."""
        self._act(Referee.done)

    def legal_moves(self) -> list[Move]:
        """The moves that can be played now, in a fixed order."""
        referee = self._settled()
        return referee.position.legal_moves() if referee.is_open else []

    def play(self, move: str) -> Awards:
        """Play a move, or click a card, and return what it earned."""
        return Awards(self._act(Referee.play, move))

    def why_not(self, move: str) -> str | None:
        """Why `move` is not legal now; None if it is."""
        referee = self._settled()
        position = referee.position
        try:
            referee.require_open()
            return position.refusal(playable(position, move))
        except IllegalMove as refusal:
            return str(refusal)

    def undo(self) -> None:
        """Take back the last move of this round. The clock is not wound back."""
        self._act(Referee.undo)

    def redo(self) -> Awards:
        """Play the last undone move again, at the present time."""
        return Awards(self._act(Referee.redo))

    def hint(self) -> Hint:
        """A move and its reason, from the view alone. It marks the game as assisted."""
        referee = self._settled()
        if not referee.is_open:
            return Hint(None, self.why_not("draw") or "")
        self._act(Referee.assist)
        with self._off_the_clock():
            view = self.view()
            return self._hint(view) if view.legal_moves() else Hint(None, say("advice.no_moves"))

    def copy(self: G) -> G:
        """A separate practice game that carries on from this position and score."""
        referee = self._settled()
        with self._lock:
            status = PLAYING if referee.status is PAUSED else referee.status
            carried = Carried(tuple(referee.awards), referee.memory, status)
            twin = self._at(
                referee.position, deal=self._deal, player_name=self.player_name, carried=carried
            )
            twin._referee.assisted = referee.assisted
        return twin

    def to_json(self) -> str:
        """The game's record: its cards, its rules, and everything that happened."""
        return record.as_json(record.write(self))

    def save(self, path: files.FilePath) -> None:
        """Write the record to a file, whole or not at all."""
        files.write_atomically(path, self.to_json())

    def challenge_code(self) -> str:
        """This finished game in at most 2,000 characters, for `Match.from_code`."""
        return sharing.to_code(self)

    def _again(self: G, **changes: Any) -> G:
        """A fresh game on the same cards, under the same conditions but for `changes`."""
        return self._at(self._referee.opening, **self._conditions() | changes)

    def _repeat(self, events: Iterable[tuple[int, str]], now_ms: int = 0) -> None:
        """Go back to the opening, and through `events`, to stand at `now_ms` of play."""
        referee = self._referee.replayed(events)
        referee.assisted |= self._referee.assisted
        self._stand_at(referee, now_ms)

    def _stand_at(self, referee: Referee[P], now_ms: int) -> None:
        is_running = self._timed and referee.status is PLAYING
        with self._lock:
            self._referee = referee
            self._origin = self._clock.now_ms() - max(now_ms, referee.ms) if is_running else None

    def _charge(self, ms: int) -> None:
        """Take `ms` off the time that is left, if the clock is running."""
        with self._lock:
            if self._origin is not None:
                self._origin -= ms

    def _conditions(self) -> dict[str, Any]:
        return {
            "deal": self._deal,
            "timed": self._timed,
            "clock": self._clock if isinstance(self._clock, ManualClock) else None,
            "player_name": self.player_name,
            "carried": self._referee.carried,
        }

    @property
    def _on_real_clock(self) -> bool:
        return self._timed and not isinstance(self._clock, ManualClock)

    @property
    def _clock_kind(self) -> str:
        return "real" if self._on_real_clock else "manual" if self._timed else "none"

    @property
    def _is_cleared(self) -> bool:
        """Whether the table was cleared in most of the game's rounds."""
        played = self._referee.rounds
        position, rounds = self.position.next_round(), len(played)
        while position is not None:
            position, rounds = position.next_round(), rounds + 1
        return 2 * sum(one.position.is_won for one in played) > rounds

    @contextmanager
    def _off_the_clock(self) -> Iterator[None]:
        """The computer's thinking costs the player no time."""
        if not isinstance(self._clock, RealClock) or self._origin is None:
            yield
            return
        try:
            with self._clock.held():
                yield
        finally:
            self._changed.send()

    def _now(self) -> int:
        """Milliseconds of play, by Python's clock."""
        origin = self._origin
        return self._referee.ms if origin is None else self._clock.now_ms() - origin

    def _ms_left(self) -> int:
        return max(0, self._settled().deadline - self._now())

    def _settled(self) -> Referee[P]:
        """The referee, once it has heard of any time-up. This needs no timer and no thread."""
        if self._origin is not None:
            overdue = self._now() - self._referee.deadline
            if overdue >= 0 and overdue >= self._allowance():
                self._check_time()
        return self._referee

    def _check_time(self) -> None:
        """End the round if its time is up, with no allowance for moves on their way."""
        self._act(lambda referee, ms: None)

    def _allowance(self) -> int:
        if not self._on_real_clock:
            return 0
        return max((allowance() for allowance in tuple(self._allowances)), default=0)

    def _act(self, action: Callable[..., T], *arguments: object, ms_ago: int = 0) -> T:
        """Have the referee do `action`, as of `ms_ago`, but never before the last one.

        It happens whole or not at all, whatever is raised meanwhile.
        """
        event_count = len(self._referee.events)
        try:
            with self._lock:
                referee = self._referee
                before = len(referee.events), referee.undone, referee.assisted, self._origin
                try:
                    ms = max(self._now() - ms_ago, referee.ms)
                    if ms >= referee.deadline and referee.status is PLAYING:
                        referee.time_up()
                        self._origin, ms = None, referee.ms
                    result = action(referee, ms, *arguments)
                    if referee.status is not PLAYING:
                        self._origin = None
                    elif self._origin is None and self._timed:
                        self._origin = self._clock.now_ms() - ms
                    return result
                except IllegalMove:
                    raise  # the referee refuses before it changes anything
                except BaseException:
                    self._take_back(*before)
                    raise
        finally:
            # Outside the lock, since listeners take locks of their own.
            if self._changed.listeners and len(self._referee.events) != event_count:
                self._changed.send()

    def _take_back(
        self, event_count: int, undone: tuple[Move, ...], assisted: bool, origin: int | None
    ) -> None:
        referee = self._referee.replayed(self._referee.events[:event_count])
        referee.undone, referee.assisted = undone, assisted
        self._referee, self._origin = referee, origin

    def __repr__(self) -> str:
        cards = "set up by hand" if self._deal is None else f"deal {self._deal}"
        practice = "" if self._timed else ", practice"
        return f"<{type(self).__name__} {cards}{practice}: {self.status.value}, score {self.score}>"

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_lock": None, "_allowances": [], "_elapsed": self._now()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        elapsed = state.pop("_elapsed")
        vars(self).update(state, _lock=threading.RLock())
        if self._origin is not None:
            self._origin = self._clock.now_ms() - elapsed
