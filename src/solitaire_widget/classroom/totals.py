"""Each student's scores added up over several deals."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..support.exports import csv_file
from ..support.grids import Row
from .entries import Contest, Entry
from .report import ClassDetails, Report, Section, count_of, ranks
from .students import Student, Work


class RankedGame(NamedTuple):
    """A student's ranked game."""

    student: Student
    work: Work[Entry]


class TotalsRow(NamedTuple):
    """One student's total, and the number of deals that it comes from."""

    rank: int
    name: str
    total: int
    deals: int
    student_id: str | None


class Totals(Report, list[TotalsRow]):
    """A list of each student's `rank`, `name`, `total`, count of `deals` and `student_id`."""

    _csv_kind = csv_file("a leaderboard's totals", "rank", "name", "total")
    _assignment = "Totals"
    rows: list[TotalsRow]

    def __init__(self, results: list[RankedGame], named: set[Contest], rest: ClassDetails) -> None:
        self._details, self._counted = rest, _one_contest_for_each_deal(results, named)
        games: dict[Student, list[Entry]] = defaultdict(list)
        for student, work in results:
            games[student].append(work.content)
        scores = {student: self._scores(entries) for student, entries in games.items()}
        students = sorted(games, key=lambda one: (-sum(scores[one]), one.name))
        places = ranks(sum(scores[one]) for one in students)
        super().__init__(
            TotalsRow(rank, one.name, sum(scores[one]), len(scores[one]), one.student_id)
            for rank, one in zip(places, students, strict=True)
        )
        self.rows, self._students = list(self), students
        notes = [" ".join([*self._notes_on(games[one]), *one.notes]) for one in students]
        self._lines: list[Row] = [(*row, note) for row, note in zip(self, notes, strict=True)]

    def _scores(self, entries: list[Entry]) -> list[int]:
        """Only `keep="all"` ranks several games of one deal, and then the best one counts."""
        from_lowest = sorted(entries, key=lambda one: one.score)
        best = {one.contest: one.score for one in from_lowest if one.contest in self._counted}
        return [*best.values()]

    def _notes_on(self, entries: list[Entry]) -> Iterator[str]:
        if any(one.is_too_fast for one in entries if one.contest in self._counted):
            yield "⚠ This includes a game that is faster than a person can play."
        for contest in sorted({one.contest for one in entries} - self._counted):
            yield (
                f"The score for {contest} is not in the total, because the total uses different "
                "rules for that deal."
            )

    def _heading(self) -> tuple[str, str]:
        deals, students = count_of(len(self._counted), "deal"), count_of(len(self), "student")
        return f"Totals over {deals}", f"{students} ranked{self._counts_of_absent()}."

    def _export(self) -> tuple[Row, list[Row]]:
        return (*TotalsRow._fields, "note"), [*self._lines]

    def _sections(self) -> Iterator[Section]:
        yield Section("Ranking", ("Rank", "Name", "Total", "Deals", "Id", "Note"), self._lines)
        yield from self._student_sections()


def _one_contest_for_each_deal(results: list[RankedGame], named: set[Contest]) -> set[Contest]:
    """Prefer the teacher's rules, then those of most students, then the nearest to standard."""
    players = Counter(contest for contest, _ in {(w.content.contest, s) for s, w in results})
    least_preferred_first = sorted(
        players.keys() | named, key=lambda one: (one in named, players[one], -len(one.rules), one)
    )
    return {*{one.under_any_rules: one for one in least_preferred_first}.values()}
