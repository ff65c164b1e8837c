"""A class leaderboard, from the games that were handed in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from ..game.game import Game
from ..support import checks
from ..support.exports import csv_file
from ..support.files import FilePath
from ..support.grids import Row
from .archives import in_natural_order
from .entries import Contest, DealsThatCount, Entry
from .matching import Assign, matching_options
from .platforms import PlatformChoice
from .report import ClassDetails, Note, Report, Section, count_of, ranks
from .room.results import RoomResults
from .roster import RosterSource
from .students import Student, Submission, Work
from .submissions import Collected, alike_pairs, collect_records, notes_on
from .totals import RankedGame, Totals


class LeaderboardRow(NamedTuple):
    """One game in the ranking of its contest."""

    contest: str  # the game, cards and rules
    rank: int | None  # None only in `unranked`
    name: str
    score: int
    seconds: float
    file: str
    student_id: str | None


class _Listed(NamedTuple):
    """A game that appears on the leaderboard."""

    student: Student
    work: Work[Entry]
    is_ranked: bool


class Leaderboard(Report):
    """The result of `leaderboard`. It shows a ranking for each deal.

    Each of `rows` has `contest`, `rank`, `name`, `score`, `seconds`, `file` and `student_id`.
    `unranked` has the later attempts in the same form, with None for the rank. Each of `notes` has
    `file` and `note`.
    """

    _csv_kind = csv_file("a leaderboard", "contest", "rank")
    _assignment = "Leaderboard"
    rows: list[LeaderboardRow]

    def __init__(self, games: list[_Listed], named: set[Contest], rest: ClassDetails) -> None:
        self._details, self._named = rest, named
        self._results = [RankedGame(one.student, one.work) for one in games if one.is_ranked]
        lines = [*_lines(games)]
        self._lines = [(row, note) for _, row, note in lines]
        self._students = [student for student, row, _ in lines if row.rank]
        self.rows = [row for row, _ in self._lines if row.rank]
        self.unranked = [row for row, _ in self._lines if not row.rank]
        self.notes = [Note(row.file, note) for row, note in self._lines if row.rank and note]

    def totals(self) -> Totals:
        """Add up each student's ranked scores, counting every deal once.

        If a deal was played under several sets of rules, the rules that you gave in `deals` count,
        or else those that most students used.

        Each row has `rank`, `name`, `total`, `deals` and `student_id`.
        """
        return Totals(self._results, self._named, self._details)

    def _heading(self) -> tuple[str, str]:
        students = count_of(len({one.student for one in self._results}), "student")
        return "Leaderboard", f"{students} ranked{self._counts_of_absent()}."

    def _export(self) -> tuple[Row, list[Row]]:
        rows: list[Row] = [(*row, note) for row, note in self._lines if row.rank]
        return (*LeaderboardRow._fields, "note"), rows

    def _rows_without_a_result(self) -> Iterator[dict[str, object]]:
        yield from (row._asdict() | {"note": note} for row, note in self._lines if not row.rank)
        files = {row.file for row in self.unranked}
        yield from (one for one in super()._rows_without_a_result() if one.get("file") not in files)

    def _sections(self) -> Iterator[Section]:
        contests: dict[str, list[Row]] = defaultdict(list)
        for row, note in self._lines:
            flags = {
                "⚠ Faster than a person can play": note.startswith("⚠"),
                "A later attempt, not ranked": not row.rank,
                "See below": bool(note),
            }
            flag = next((text for text, holds in flags.items() if holds), "")
            cells = row.rank or "–", row.name, row.score, int(row.seconds), row.student_id, flag
            contests[row.contest].append(cells)
        for contest, rows in contests.items():
            yield Section(contest, ("Rank", "Name", "Score", "Seconds", "Id", "Note"), rows)
        notes = [(row.name, row.student_id, note, row.file) for row, note in self._lines if note]
        yield Section("Notes", ("Name", "Id", "Note", "File"), notes)
        files = {row.file for row in self.unranked}
        yield from self._student_sections(files)
        yield self._file_section(files)


def _lines(games: list[_Listed]) -> Iterator[tuple[Student, LeaderboardRow, str]]:
    """Each game's student, its row and its note, contest by contest."""
    contests: dict[Contest, list[_Listed]] = defaultdict(list)
    for game in games:
        contests[game.work.content.contest].append(game)
    titles: Counter[str] = Counter()
    for contest, listed in sorted(contests.items()):
        titles[title := str(contest)] += 1
        title += f" ({titles[title]})" * (titles[title] > 1)  # two different hand-made layouts
        listed.sort(key=lambda one: in_natural_order(one.work.file))
        listed.sort(key=lambda one: (not one.is_ranked, -one.work.content.score))
        places = ranks(one.work.content.score for one in listed)
        for place, (student, work, is_ranked) in zip(places, listed, strict=True):
            entry, rank = work.content, place if is_ranked else None
            row = LeaderboardRow(
                title, rank, student.name, entry.score, entry.seconds, work.file, student.student_id
            )
            yield student, row, notes_on(student, work)


def leaderboard(
    folder: FilePath,
    *,
    progress: bool = True,
    keep: Literal["first", "best", "all"] = "first",
    roster: RosterSource = None,
    platform: PlatformChoice = "auto",
    assign: Assign = None,
    deals: Iterable[int | Game] | int | Game | None = None,
) -> Leaderboard:
    """Replay every game in a folder, a zip or a file, and rank those of the same cards and rules.

    `keep` says which of a student's attempts at a deal are ranked. `deals` is the deals that count,
    as numbers or games. `roster`, `platform` and `assign` are the same as for `gradebook`.
    Every file that is not used is listed with the reason.
    """
    keep = checks.one_of("keep", keep, ("first", "best", "all"))
    counting, options = DealsThatCount(deals), matching_options(roster, platform, assign)
    found: Collected[Entry] = collect_records(
        "leaderboard", folder, options, RoomResults(folder, counting).check, progress
    )
    games = [game for one in found.submissions for game in _games_of(one, keep, found)]
    played = ((game.student, game.work) for game in games if game.work.content.moves)
    for work, _, other in alike_pairs(played, lambda work: work.fingerprint):
        work.notes.append(f"It has the same moves at the same times as {other.file}.")
    return Leaderboard(games, counting.contests, found.details())


def _games_of(submission: Submission[Entry], keep: str, found: Collected[Entry]) -> list[_Listed]:
    contests: dict[Contest, list[Work[Entry]]] = defaultdict(list)
    for work in found.without_copies(submission.works):
        contests[work.content.contest].append(work)
    student, listed = submission.student, []
    for attempts in contests.values():
        attempts.sort(key=_order_of_play)
        best = keep == "best" and found.choose(
            attempts, lambda work: work.content.score, "best game"
        )
        for work in [best] if best else attempts:
            later = _why_later(work, attempts[0])
            is_ranked = keep != "first" or not later
            work.notes[:0] = filter(None, [*_warnings(work.content), work.content.note, later])
            if not is_ranked:
                work.notes.append("Only a first attempt is ranked.")
                found.leave_out(work.file, _why_unranked(work))
            listed.append(_Listed(student, work, is_ranked))
    if not any(one.is_ranked for one in listed):
        found.does_not_count(student, listed[0].work.file, _why_unranked(listed[0].work))
    return listed


def _order_of_play(work: Work[Entry]) -> tuple[float, ...]:
    """If nothing shows which game came first, the lower score is taken to be the first."""
    uploaded = work.upload.order if work.upload else 0
    _, _, number = work.file.rpartition(" #")
    in_file = int(number) if number.isdecimal() else 1
    entry = work.content
    return entry.attempt, not entry.is_from_room, uploaded, work.modified, in_file, entry.score


def _why_later(work: Work[Entry], first: Work[Entry]) -> str:
    if work.content.attempt > 1:
        return f"This is attempt {work.content.attempt} at this deal."
    return "" if work is first else f"This is a later attempt than {first.file}."


def _why_unranked(work: Work[Entry]) -> str:
    return f"It scored {work.content.score:,}. {' '.join(work.notes)}"


def _warnings(entry: Entry) -> Iterator[str]:
    if entry.is_too_fast:
        time = "less than a second" if entry.seconds < 1 else f"{entry.seconds:.1f} seconds"
        yield f"⚠ This is faster than a person can play: {entry.moves:,} moves in {time}."
    if entry.is_discarded:
        yield "The student abandoned this game before it ended."
