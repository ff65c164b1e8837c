"""Plays every competitor's games, on all cores. The referee stays in this process.

Everybody plays one deal before anybody moves far beyond it, so that an interrupted tournament
still has deals on which all the competitors can be compared.
"""

import heapq
import threading
import time
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from queue import Empty, SimpleQueue
from typing import NamedTuple

from ...core.engine import Engine
from ...experiments.play_out import play_through, stopped_at_once
from ...experiments.trial import Conditions, Outcome, outcome_of
from ...support.errors import PlayerError
from ...support.jobs import finish
from . import loading
from .competitors import Competitor
from .limits import Limits
from .process import Fault, LaunchFailure, PlayerProcess
from .programs import Program
from .worker import MOST_PRINTED

NOT_AGAIN = "could not be started again"
# Waiting processes use memory. A larger class starts them again, so each of its turns brings the
# number of deals played to ten times as many.
_MOST_WAITING_PROCESSES, _GROWTH_OF_TURNS = 40, 10


class Failure(NamedTuple):
    """A game in which a player crashed, was too slow, or made an illegal move."""

    name: str
    deal: int
    line: int | None
    reason: str


@dataclass(eq=False)
class Run:
    """One competitor's games. Each is stored under the position of its deal in the list."""

    competitor: Competitor
    conditions: Conditions
    outcomes: dict[int, Outcome] = field(default_factory=dict)
    failures: dict[int, Failure] = field(default_factory=dict)
    stopped_at_once: set[int] = field(default_factory=set)
    printed: str = ""
    cannot_start: Fault | None = None
    log: loading.LoadingLog = field(default_factory=loading.LoadingLog)
    has_died: bool = False  # its last process ended through its own fault
    seconds_restarting: float = 0

    def keep_only(self, places: set[int]) -> None:
        self.outcomes = {place: self.outcomes[place] for place in sorted(places)}
        self.failures = {place: self.failures[place] for place in sorted(places & {*self.failures})}
        self.stopped_at_once &= places


class Runner:
    """Hands out games to a few threads, each of which referees one player's process at a time."""

    def __init__(
        self, players: list[Competitor], conditions: Conditions, deals: list[int], limits: Limits
    ) -> None:
        self.runs = [Run(one, replace(conditions, name=one.name)) for one in players]
        self.game_count = len(players) * len(deals)
        self._deals, self._limits = deals, limits
        self._turns = [(0, index) for index in range(len(players))]  # a heap of (place, run)
        self._lock = threading.Lock()
        self._is_stopped = False
        self._processes: dict[PlayerProcess, Run] = {}
        self._waiting: list[PlayerProcess] = []
        self._news: SimpleQueue[BaseException | None] = SimpleQueue()

    def games(self, workers: int) -> Generator[None, None, None]:
        """Yields as each game ends. All the processes are stopped when the generator ends."""
        threads = [threading.Thread(target=self._work, daemon=True) for _ in range(workers)]
        try:
            for thread in threads:
                thread.start()
            for _ in range(self.game_count):
                self._wait_for_a_game()
                yield
        finally:
            with self._lock:
                self._is_stopped = True
                for process in self._processes:
                    process.kill()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()
            for process in [*self._processes]:
                self._close(process)

    def keep_complete_deals(self) -> int:
        """Drop the deals that somebody has not finished, and return how many are left."""
        places = set.intersection(*({*run.outcomes} for run in self.runs))
        for run in self.runs:
            run.keep_only(places)
        return len(places)

    def _wait_for_a_game(self) -> None:
        while True:
            with suppress(Empty):  # on Windows, an endless wait cannot be interrupted
                if error := self._news.get(timeout=0.2):
                    raise error
                return

    def _work(self) -> None:
        try:
            while self._take_next_turn():
                pass
        except BaseException as error:
            self._news.put(error)

    def _take_next_turn(self) -> bool:
        with self._lock:
            if self._is_stopped or not self._turns:
                return False
            first, index = heapq.heappop(self._turns)
        run, is_large = self.runs[index], len(self.runs) > _MOST_WAITING_PROCESSES
        end = min(len(self._deals), max(first, 1) * _GROWTH_OF_TURNS if is_large else first + 1)
        # A notebook has only one process at a time, so that its cells are run only once.
        can_overlap = not (isinstance(code := run.competitor.code, Program) and code.is_notebook)
        if can_overlap:
            self._add_turn(end, index)
        self._take_turn(run, range(first, end))
        if not can_overlap:
            self._add_turn(end, index)
        return True

    def _add_turn(self, first: int, index: int) -> None:
        with self._lock:
            if first < len(self._deals):
                heapq.heappush(self._turns, (first, index))

    def _take_turn(self, run: Run, places: range) -> None:
        process = None
        for place in places:
            process = process or self._process_for(run)
            self._play(run, place, process)
            if process and not process.is_alive:
                self._close(process)
                process, run.has_died = None, True
            if self._is_stopped:
                return
        if process:
            process.suspend()
            with self._lock:
                if len(self._waiting) < _MOST_WAITING_PROCESSES:
                    self._waiting.append(process)
                    return
            self._close(process)

    def _process_for(self, run: Run) -> PlayerProcess | None:
        with self._lock:
            if run.cannot_start or self._is_stopped:
                return None
            if waiting := next((one for one in self._waiting if self._processes[one] is run), None):
                self._waiting.remove(waiting)
                return waiting
        began, process = time.monotonic(), None
        try:
            if run.has_died and run.seconds_restarting > loading.NOTEBOOK_SECONDS:
                raise Fault(f"has already taken {loading.NOTEBOOK_SECONDS:g} s to start again")
            run.log.seconds_left = loading.NOTEBOOK_SECONDS
            with suppress(LaunchFailure):  # the system's own failure gets a second try
                process = self._start(run)
            while not (process := process or self._start(run)):
                pass  # a cell has ended the process, and is left out from now on
        except Fault as error:
            what = NOT_AGAIN if run.outcomes else "could not start"
            run.cannot_start = Fault(f"{what}: it {error.reason}", error.line)
            return None
        run.seconds_restarting += (time.monotonic() - began) * run.has_died
        run.has_died = False
        return process

    def _start(self, run: Run) -> PlayerProcess | None:
        process, code = (
            PlayerProcess(run.competitor, run.conditions.kind, self._limits),
            run.competitor.code,
        )
        with self._lock:
            if self._is_stopped:
                raise Fault("was stopped")
            self._processes[process] = run
        is_ready = False
        try:
            process.start()
            is_ready = not isinstance(code, Program) or loading.run_program(process, code, run.log)
        finally:
            if not is_ready:
                self._close(process)
        return process if is_ready else None

    def _play(self, run: Run, place: int, process: PlayerProcess | None) -> None:
        deal = self._deals[place]
        game, fault = run.conditions.game(deal), run.cannot_start
        if process:
            process.begin_game(place)
            fault = _played(game, process, run.conditions.pace)
        if self._is_stopped:
            return  # the game was cut short, which is not the player's failure
        if fault:
            game.run_out_the_clock()
            run.failures[place] = Failure(run.competitor.name, deal, fault.line, fault.reason)
        elif process and stopped_at_once(game, process):
            run.stopped_at_once.add(place)
        run.outcomes[place] = outcome_of(game, deal)
        self._news.put(None)

    def _close(self, process: PlayerProcess) -> None:
        process.close()
        with self._lock:
            run = self._processes.pop(process)
            run.printed = (run.printed + process.printed)[:MOST_PRINTED]


def _played(game: Engine, process: PlayerProcess, pace: float) -> Fault | None:
    try:
        finish(play_through(game, process, pace))
        process.check_limits()
    except Fault as fault:
        return fault
    except PlayerError as error:
        return error.__cause__ if isinstance(error.__cause__, Fault) else Fault(error.mistake)
    return None
