"""A tournament, and its result."""

import random
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from numbers import Integral
from typing import Any, NamedTuple

from ...core.rules import Rules
from ...experiments.estimates import Estimate
from ...experiments.play_out import SECONDS_PER_MOVE
from ...experiments.plotting import ranking
from ...experiments.results import Results
from ...experiments.simulation import MOST_DEALS, read_deals
from ...experiments.trial import Conditions
from ...game.game import Game
from ...game.registry import require_kind
from ...support import checks
from ...support.errors import quoted
from ...support.grids import Row
from ...support.progress import with_progress
from ...support.sheets import Grid, Sheet
from ..extraction import LeftOut
from ..people import loose_ends, ranks
from .entrants import Players, entrants_in, of_function
from .running import Failure, Run, Runner

_KINDS_OF_FAILURE_SHOWN = 3


class TournamentRow(NamedTuple):
    rank: int
    name: str
    mean: Estimate
    win_rate: Estimate
    over_greedy: Estimate
    beats_greedy: bool
    failures: int
    file: str


class Remark(NamedTuple):
    name: str
    note: str


class Tournament(Sheet):
    """What `tournament` found. It shows as a ranking, and then what went wrong.

    Each of `rows` has `rank`, `name`, `mean`, `win_rate`, `over_greedy`, `beats_greedy`, `failures`
    (a count of games) and `file`. Each of `failures` has `name`, `deal`, `line` and `reason`.
    `deals` is those that were played, `left_out` the files that are not players, and each of
    `notes` has a `name` and a `note`.
    """

    def __init__(self, runs: list[Run], greedy: Run, left_out: list[LeftOut]) -> None:
        self._runs = {run.entrant.name: run for run in runs}
        self._greedy, self._title = _results(greedy), greedy.conditions.kind.__name__
        self.deals, self.left_out = self._greedy.deals, left_out
        self.failures = [run.failures[place] for run in runs for place in sorted(run.failures)]
        self.notes = [*_notes(runs)]
        rows = sorted(map(self._placing, runs), key=lambda row: -row.mean)
        places = ranks(row.mean for row in rows)
        self.rows = [row._replace(rank=rank) for row, rank in zip(rows, places, strict=True)]

    def results(self, name: str) -> Results:
        """One player's scores, as `simulate` gives them, to `compare` or `plot`."""
        return _results(self._run(name))

    def game(self, name: str, deal: int) -> Game:
        """That player's finished game of that deal. A table offers its replay."""
        return self.results(name).game(deal)

    def printed(self, name: str) -> str:
        """The first 10,000 characters that a player printed."""
        return self._run(name).printed

    def plot(self, ax: Any = None) -> Any:
        """A matplotlib chart of each mean and its interval, beside greedy's. Returns the axes."""
        means = [(row.name, row.mean) for row in self.rows]
        return ranking(means, float(self._greedy.mean), self._title, ax)

    def _run(self, name: str) -> Run:
        if name not in self._runs:
            raise ValueError(f"No player is named {quoted(name)}: try {quoted([*self._runs])}.")
        return self._runs[name]

    def _placing(self, run: Run) -> TournamentRow:
        results, (name, file, *_) = _results(run), run.entrant
        lead = results.compare(self._greedy).difference
        return TournamentRow(
            0, name, results.mean, results.win_rate, lead, lead.low > 0, len(run.failures), file
        )

    def _sheet(self) -> tuple[Row, list[Row]]:
        return (*TournamentRow._fields[:3], "low", "high", *TournamentRow._fields[3:]), [
            (rank, name, float(mean), mean.low, mean.high, float(won), float(lead), *rest)
            for rank, name, mean, won, lead, *rest in self.rows
        ]

    def _grids(self) -> Iterator[Grid]:
        count, greedy = len(self.deals), float(self._greedy.mean)
        yield (
            f"{self._title}, {count:,} deal{'s' * (count > 1)}; greedy scores {greedy:,.1f}",
            ("Rank", "Name", "Mean score (95% interval)", "Won", "Beats greedy", "Failures"),
            [
                (
                    *row[:2],
                    f"{row.mean:,.1f}",
                    f"{+row.win_rate:.0%}",
                    _verdict(row, count),
                    row.failures,
                )
                for row in self.rows
            ],
        )
        if self.failures:
            header = ("Name", "Games", "First deal", "Line", "What happened")
            yield "Failures", header, [*self._kinds_of_failure()]
        if self.notes:
            yield "Notes", ("Name", "Note"), [*self.notes]
        yield from loose_ends(self.left_out, [])

    def _kinds_of_failure(self) -> Iterator[Row]:
        for run in self._runs.values():
            alike: dict[object, list[Failure]] = defaultdict(list)
            for _, failure in sorted(run.failures.items()):
                alike[failure.line or failure.reason.partition(",")[0]].append(failure)
            for failures in sorted(alike.values(), key=len, reverse=True)[:_KINDS_OF_FAILURE_SHOWN]:
                name, deal, line, reason = failures[0]
                yield name, len(failures), str(deal), line or "", reason


def _notes(runs: list[Run]) -> Iterator[Remark]:
    firsts: dict[str, str] = {}
    for run in runs:
        name, _, source, *_ = run.entrant
        if count := run.stopped_at_once:
            question = "Is a `return` missing?"
            yield Remark(name, f"gave None for its first move in {count:,} games. {question}")
        if source and (first := firsts.setdefault("".join(source.split()), name)) != name:
            yield Remark(name, f"the same code as {first}")


def _verdict(row: TournamentRow, deals: int) -> str:
    is_close = row.over_greedy.low < 0 < row.over_greedy.high and row.failures < deals
    return "yes" if row.beats_greedy else "too close to tell" if is_close else "no"


def _results(run: Run) -> Results:
    return Results(run.conditions, [outcome for _, outcome in sorted(run.outcomes.items())])


def tournament(
    game: type[Game],
    players: Players,
    deals: int | Iterable[int] = 100,
    *,
    rules: Rules | None = None,
    seconds_per_move: float = SECONDS_PER_MOVE,
    time_limit: float = 2,
    workers: int | None = None,
    progress: bool = True,
) -> Tournament:
    """Have every player play the same deals, each in a process that is only ever sent views.

    `players` is a folder or a zip of `.py` files that each define `player(view)`, or a dict of
    functions. `deals` is a count of secret random deals, or their numbers. A player may think for
    `time_limit` seconds a move, and 30 times that a game. A failure costs only that game.

    This stops accidents and easy cheats. It is no sandbox: the code runs with your rights.
    """
    from joblib import cpu_count  # late, as it loads NumPy

    if isinstance(players, type):
        raise TypeError("tournament takes the game first, and then the players.")
    description = require_kind("tournament", game)
    pace = checks.duration("seconds_per_move", seconds_per_move, low=0)
    conditions = Conditions(game, description.checked_rules(rules), True, pace, "")
    numbers = _secret_deals(deals) if isinstance(deals, Integral) else read_deals(deals)
    limit = checks.duration("time_limit", time_limit, low=0.01)
    cores = cpu_count() if workers is None else checks.whole_number("workers", workers, 1, 1000)
    if sys.platform == "emscripten":
        raise RuntimeError("A tournament needs processes, and a browser has none. Use simulate.")
    entrants, left_out = entrants_in(players)
    runner = Runner([*entrants, of_function("greedy", "greedy")], conditions, numbers, limit)
    with closing(runner.games(cores)) as games:
        for _ in with_progress(games, runner.game_count, "game", progress):
            pass
    return Tournament(runner.runs[:-1], runner.runs[-1], left_out)


def _secret_deals(count: object) -> list[int]:
    """From far more than could be tried one by one against the cards on show."""
    chance = random.SystemRandom()
    wanted = checks.whole_number("deals", count, 1, MOST_DEALS)
    return [*{chance.randrange(10**12, 10**18): None for _ in range(wanted)}]
