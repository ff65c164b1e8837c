"""A tournament, and its result."""

import random
import sys
import warnings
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
from ...game.players import Player, find_player
from ...game.registry import require_kind
from ...support import checks
from ...support.errors import quoted
from ...support.exports import csv_file
from ...support.grids import Row
from ...support.progress import with_progress
from ..matching import Assign, matching_options
from ..platforms import PlatformChoice
from ..report import ClassDetails, Report, Section, count_of, ranks
from ..roster import RosterSource
from . import confinement
from .competitors import Competitor, Players, are_files, baselines_for, competitors_in
from .limits import Limits
from .notes import notes_for
from .process import sent_by_value
from .running import Failure, Run, Runner

_KINDS_OF_FAILURE_SHOWN = 3


class TournamentRow(NamedTuple):
    """One competitor's results over all the deals."""

    rank: int | None  # None for a baseline
    name: str
    mean: Estimate
    win_rate: Estimate
    over_greedy: Estimate
    beats_greedy: bool
    failures: int
    file: str
    student_id: str | None


class Tournament(Report):
    """The result of `tournament`. It shows a ranking, and then what went wrong.

    Each of `rows` has `rank`, `name`, `mean`, `win_rate`, `over_greedy`, `beats_greedy`, `failures`
    (a count of games), `file` and `student_id`. A baseline's rank is None. Each of `failures` has
    `name`, `deal`, `line` and `reason`. `deals` is the deals that were played, and each of `notes`
    has a `name` and a `note`.
    """

    _csv_kind = csv_file("a tournament's results", "rank", "name", "mean")
    _assignment = "Tournament"
    rows: list[TournamentRow]

    def __init__(self, runs: list[Run], greedy: Run, rest: ClassDetails) -> None:
        self._runs, self._details = {run.competitor.name: run for run in runs}, rest
        self._greedy, self._title = _results(greedy), greedy.conditions.kind.__name__
        self.deals = self._greedy.deals
        self.failures = [failure for run in runs for failure in run.failures.values()]
        self.notes = [*notes_for(runs)]
        rows = sorted(map(self._row, runs), key=lambda row: -row.mean)
        places = iter(ranks(row.mean for row in rows if row.rank))
        self.rows = [row._replace(rank=next(places)) if row.rank else row for row in rows]
        self._students = [self._runs[row.name].competitor.student for row in rows]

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
            raise ValueError(
                f"No player is named {quoted(name)}. The players are {quoted([*self._runs])}."
            )
        return self._runs[name]

    def _row(self, run: Run) -> TournamentRow:
        results, who = _results(run), run.competitor
        lead = results.compare(self._greedy).difference
        student_id = who.student.student_id if who.student else None
        rank, figures = 1 if who.student else None, (results.mean, results.win_rate, lead)
        return TournamentRow(
            rank, who.name, *figures, lead.low > 0, len(run.failures), who.file, student_id
        )

    def _heading(self) -> tuple[str, str]:
        players = count_of(sum(bool(row.rank) for row in self.rows), "player")
        return (
            f"Tournament: {self._title}, {count_of(len(self.deals), 'deal')}",
            f"{players} ranked{self._counts_of_absent()}. "
            f"The built-in greedy player scores {float(self._greedy.mean):,.0f} on average.",
        )

    def _export(self) -> tuple[Row, list[Row]]:
        notes = defaultdict(list)
        for name, note in self.notes:
            notes[name].append(note)
        fields = TournamentRow._fields
        return (*fields[:3], "low", "high", *fields[3:], "note"), [
            (
                *(rank, name, float(mean), mean.low, mean.high, float(won), float(lead), *rest),
                " ".join(notes[name])
                if rank
                else "This player is a baseline, shown only for comparison.",
            )
            for rank, name, mean, won, lead, *rest in self.rows
        ]

    def _sections(self) -> Iterator[Section]:
        yield Section(
            "Ranking",
            ("Rank", "Name", "Mean", "95% interval", "Cleared", "Beats greedy", "Failures", "Id"),
            [
                (
                    row.rank or "–",
                    row.name,
                    round(float(row.mean)),
                    f"{row.mean.low:,.0f} to {row.mean.high:,.0f}",
                    f"{+row.win_rate:.0%}",
                    _verdict(row, len(self.deals)),
                    row.failures,
                    row.student_id,
                )
                for row in self.rows
            ],
            "A player with no rank is a baseline, shown only for comparison."
            * any(not row.rank for row in self.rows),
        )
        headings = ("Name", "Games", "First deal", "Line", "What happened")
        yield Section("Failures", headings, [*self._kinds_of_failure()])
        yield Section("Notes", ("Name", "Note"), self.notes)
        yield from self._student_sections()
        yield self._file_section()

    def _kinds_of_failure(self) -> Iterator[Row]:
        for run in self._runs.values():
            alike: dict[object, list[Failure]] = defaultdict(list)
            for _, failure in sorted(run.failures.items()):
                alike[failure.line or failure.reason.partition(",")[0]].append(failure)
            for failures in sorted(alike.values(), key=len, reverse=True)[:_KINDS_OF_FAILURE_SHOWN]:
                name, deal, line, reason = failures[0]
                yield name, len(failures), str(deal), line or "", reason


def _verdict(row: TournamentRow, deals: int) -> str:
    if not row.rank and row.name == "greedy":
        return ""
    is_close = row.over_greedy.low < 0 < row.over_greedy.high and row.failures < deals
    return "yes" if row.beats_greedy else "too close to tell" if is_close else "no"


def _results(run: Run) -> Results:
    return Results(run.conditions, [outcome for _, outcome in sorted(run.outcomes.items())])


def tournament(
    game: type[Game],
    players: Players,
    deals: int | Iterable[int] = 100,
    *,
    roster: RosterSource = None,
    platform: PlatformChoice = "auto",
    assign: Assign = None,
    baselines: Iterable[Player | str] = (),
    trusted: bool = False,
    rules: Rules | None = None,
    seconds_per_move: float = SECONDS_PER_MOVE,
    time_limit: float = 2,
    memory_limit_mb: int = 2048,
    folder_limit_mb: int = 256,
    process_limit: int = 32,
    workers: int | None = None,
    progress: bool = True,
) -> Tournament:
    """Have every player play the same deals, each in a process that is only ever sent views.

    `players` is a folder or a zip of students' `.py` files or notebooks that define `player(view)`,
    or a dict of your own functions. `deals` is a count of secret random deals, or their numbers.
    `baselines` is players to show for comparison, such as `["greedy", "steady"]`. A player may
    think for `time_limit` seconds a move, and 30 times that in a game. The other limits are on its
    memory, its scratch folder and its processes. A failure costs only that game. A notebook's cells
    are run in order, once. An interrupt returns the finished deals.

    On Linux, a handed-in program cannot read or change your files, or use the network. Other
    systems cannot confine it, so there it runs only if you pass `trusted=True`.

    `rules`, `seconds_per_move`, `workers` and `progress` are the same as for `simulate`. `roster`,
    `platform` and `assign` are the same as for `gradebook`.
    """
    from joblib import cpu_count  # imported here because it loads NumPy

    if isinstance(players, type):
        raise TypeError("tournament takes the game first, and then the players.")
    definition = require_kind("tournament", game)
    pace = checks.duration("seconds_per_move", seconds_per_move, low=0)
    conditions = Conditions(game, definition.checked_rules(rules), True, pace, "")
    numbers = _secret_deals(deals) if isinstance(deals, Integral) else read_deals(deals)
    limits = Limits(
        checks.duration("time_limit", time_limit, low=0.01),
        checks.whole_number("memory_limit_mb", memory_limit_mb, 100, 10**8),
        checks.whole_number("folder_limit_mb", folder_limit_mb, 1, 10**8),
        checks.whole_number("process_limit", process_limit, 1, 10**5),
    )
    cores = cpu_count() if workers is None else checks.whole_number("workers", workers, 1, 1000)
    if sys.platform == "emscripten":
        raise RuntimeError(
            "A tournament cannot run when Python itself runs in the browser, because it needs "
            "separate processes. Use sw.simulate instead."
        )
    is_trusted = checks.flag("trusted", trusted)
    competitors, details = competitors_in(players, matching_options(roster, platform, assign))
    if are_files(players) and not is_trusted and (reason := confinement.why_unavailable()):
        raise RuntimeError(
            f"The handed-in files were not run, because {reason}. Here, a student's code could "
            "read, change or delete any of your files. Run the tournament on an ordinary, recent "
            "Linux computer or virtual machine. Or pass trusted=True, if you have read the files "
            "or this machine has nothing that you need to protect."
        )
    competitors += baselines_for(baselines, [one.name for one in competitors])
    greedy = Competitor("greedy", find_player("greedy"))
    runner = Runner([*competitors, greedy], conditions, numbers, limits)
    try:
        with sent_by_value(game), closing(runner.games(cores)) as games:
            for _ in with_progress(games, runner.game_count, "game", progress):
                pass
    except KeyboardInterrupt:
        if not (count := runner.keep_complete_deals()):
            raise
        warnings.warn(
            f"The tournament was interrupted. The results cover the {count:,} of {len(numbers):,} "
            "deals that every player finished.",
            stacklevel=2,
        )
    if fault := runner.runs[-1].cannot_start:
        raise RuntimeError(
            f"The tournament failed, because even the built-in player {fault.reason}."
        )
    runner.keep_complete_deals()
    return Tournament(runner.runs[:-1], runner.runs[-1], details)


def _secret_deals(count: object) -> list[int]:
    """Choose deals from a range too large for a player to search for the visible cards."""
    chance = random.SystemRandom()
    wanted = checks.whole_number("deals", count, 1, MOST_DEALS)
    return [*{chance.randrange(10**12, 10**18): None for _ in range(wanted)}]
