"""Every player's games, shared out over the cores. The referee stays in this process."""

import threading
from collections import deque
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from queue import Empty, SimpleQueue
from typing import NamedTuple

from ...core.engine import Engine
from ...core.referee import PLAYING, Referee
from ...experiments.play_out import play_through, stopped_at_once
from ...experiments.trial import Conditions, Outcome, outcome_of
from ...support.errors import PlayerError
from ...support.jobs import finish
from .entrants import Entrant
from .process import Fault, PlayerProcess
from .worker import MOST_PRINTED


class Failure(NamedTuple):
    name: str
    deal: int
    line: int | None
    reason: str


@dataclass
class Run:
    """One player's games, by the place of their deals."""

    entrant: Entrant
    conditions: Conditions
    waiting: deque[tuple[int, int]]
    outcomes: dict[int, Outcome] = field(default_factory=dict)
    failures: dict[int, Failure] = field(default_factory=dict)
    printed: str = ""
    stopped_at_once: int = 0
    workers: int = 0
    cannot_start: Fault | None = None


class Runner:
    def __init__(
        self, entrants: list[Entrant], conditions: Conditions, deals: list[int], time_limit: float
    ) -> None:
        self.runs = [
            Run(entrant, replace(conditions, name=entrant.name), deque(enumerate(deals)))
            for entrant in entrants
        ]
        self.game_count, self._time_limit = len(entrants) * len(deals), time_limit
        self._lock = threading.Lock()
        self._processes: set[PlayerProcess] = set()
        self._news: SimpleQueue[BaseException | None] = SimpleQueue()

    def games(self, workers: int) -> Generator[None, None, None]:
        """Yields as each game ends. However it is left, no process stays behind."""
        threads = [threading.Thread(target=self._work, daemon=True) for _ in range(workers)]
        try:
            for thread in threads:
                thread.start()
            for _ in range(self.game_count):
                self._wait_for_a_game()
                yield
        finally:
            with self._lock:
                for run in self.runs:
                    run.waiting.clear()
                for process in self._processes:
                    process.kill()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()

    def _wait_for_a_game(self) -> None:
        while True:
            with suppress(Empty):  # on Windows, an endless wait cannot be interrupted
                if error := self._news.get(timeout=0.2):
                    raise error
                return

    def _work(self) -> None:
        try:
            while self._use_one_process():
                pass
        except BaseException as error:
            self._news.put(error)

    def _use_one_process(self) -> bool:
        """For the player who has the fewest, until it dies or its deals run out."""
        with self._lock:
            unfinished = [run for run in self.runs if run.waiting]
            if not unfinished:
                return False
            run = min(unfinished, key=lambda run: (run.workers, -len(run.waiting)))
            process = PlayerProcess(run.entrant, run.conditions.kind, self._time_limit)
            self._processes.add(process)
            run.workers += 1
        try:
            with process:
                self._play_in(process, run)
        finally:
            with self._lock:
                self._processes.remove(process)
                run.printed = (run.printed + process.printed)[:MOST_PRINTED]
                run.workers -= 1
        return True

    def _play_in(self, process: PlayerProcess, run: Run) -> None:
        try:
            if not run.cannot_start:
                process.start()
        except Fault as error:
            run.cannot_start = Fault(f"cannot start: it {error.reason}", error.line)
        while turn := self._next_deal(run):
            place, deal = turn
            game = run.conditions.game(deal)
            process.begin_game(place)
            if fault := run.cannot_start or _played(game, process, run.conditions.pace):
                _end_with_what_it_has(game)
                run.failures[place] = Failure(run.entrant.name, deal, fault.line, fault.reason)
            elif stopped_at_once(game, process):
                run.stopped_at_once += 1
            run.outcomes[place] = outcome_of(game, deal)
            self._news.put(None)
            if not process.is_alive and not run.cannot_start:
                return

    def _next_deal(self, run: Run) -> tuple[int, int] | None:
        with self._lock:
            return run.waiting.popleft() if run.waiting else None


def _played(game: Engine, process: PlayerProcess, pace: float) -> Fault | None:
    try:
        finish(play_through(game, process, pace))
    except PlayerError as error:
        return error.__cause__ if isinstance(error.__cause__, Fault) else Fault(error.deed)
    return None


def _end_with_what_it_has(game: Engine) -> None:
    """Its time runs out, which pays no bonus for time, and no further round is played."""
    if not game.referee.events:
        game.act(Referee.start)
    if game.status is PLAYING:
        game.charge(game.ms_left())
    game.act(Referee.done)
