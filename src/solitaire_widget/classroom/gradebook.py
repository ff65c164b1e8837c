"""A class's work on a lesson, marked by replaying it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import partial
from typing import NamedTuple

from ..lessons import marking
from ..lessons.lesson import Lesson
from ..lessons.tutor import Progress, Tutor
from ..records import homework
from ..records.record import Record
from ..support.errors import InvalidRecord, quoted
from ..support.exports import csv_file
from ..support.files import FilePath
from ..support.grids import Row
from ..support.public_objects import engine_of
from ..words import shortened
from .marks import write_marks
from .report import Note, Omissions, Report, Section, count_of
from .roster import Roster, RosterSource, read_roster
from .students import Student, Work
from .submissions import Collected, Rejected, collect_records, notes_on

_HARDEST_SHOWN, _LONGEST_TEXT = 5, 60
_LEGEND = (
    "Each numbered column is a step. ✓ passed, ✗ tried but not passed, – not tried. "
    "A number after the sign counts wrong tries, and * means that the student saw the answer."
)


class GradebookRow(NamedTuple):
    """One student's best work on the lesson."""

    name: str
    passed: int
    steps: list[Progress]
    file: str
    student_id: str | None


class StepStatistics(NamedTuple):
    """How the class did at one step. `passed` and `saw_answer` count students."""

    step: int
    text: str
    passed: int
    wrong_tries: int
    saw_answer: int


class _Marked(NamedTuple):
    """The result of replaying one hand-in."""

    steps: list[Progress]
    tries: list[list[str]]
    notes: list[str]
    task: Hashable = "lesson"

    @property
    def fingerprint(self) -> Hashable:
        return tuple(map(tuple, self.tries))

    @property
    def passed(self) -> int:
        return sum(step.passed for step in self.steps)


class Gradebook(Report):
    """The result of `gradebook`. It shows each student's steps, and then the hardest steps.

    Each of `rows` has `name`, `passed` (a count of steps), `steps` (like a lesson's `progress`),
    `file` and `student_id`. Each of `notes` has `file` and `note`.

    `hardest` lists every step, starting with the hardest for those who tried it. Each has `step`,
    `text`, and the class's totals of `passed`, `wrong_tries` and `saw_answer`.
    """

    _csv_kind = csv_file("a gradebook", "name", "passed")

    def __init__(
        self, lesson: Lesson, best: dict[Student, Work[_Marked]], roster: Roster, rest: Omissions
    ) -> None:
        self.title = lesson.title
        self.rows = [
            GradebookRow(who.name, one.content.passed, one.content.steps, one.file, who.student_id)
            for who, one in best.items()
        ]
        self.hardest = _hardest(lesson, self.rows)
        self._row_notes = [notes_on(student, work) for student, work in best.items()]
        pairs = zip(self.rows, self._row_notes, strict=True)
        self.notes = [Note(row.file, note) for row, note in pairs if note]
        self._students, self._roster, self._omissions = [*best], roster, rest

    def export_marks(
        self, path: FilePath, out_of: float | None = None, *, column: str | None = None
    ) -> None:
        """Write a CSV file of marks that your course platform can import.

        A mark is the share of steps passed, times `out_of`. By default `out_of` is the maximum
        that the roster gives, or else the number of steps. A roster from a file comes back with
        all its columns, and with the marks under the heading `column`. By default that is Moodle's
        "Grade", or else the lesson's title. A student with no row gets no mark.
        """
        steps = len(self.hardest)
        pairs = zip(self._students, self.rows, strict=True)
        shares = {student: row.passed / steps for student, row in pairs}
        others = [*self._rows_without_a_result()]
        write_marks(path, self._roster, shares, others, self.title, steps, out_of, column)

    def _heading(self) -> tuple[str, str]:
        summary = f"{count_of(len(self.rows), 'student')} marked{self._counts_of_absent()}."
        if self.rows:
            mean = sum(row.passed for row in self.rows) / len(self.rows)
            summary += f" On average they passed {mean:.1f} of {len(self.hardest)} steps."
        return f"Gradebook: {self.title}", summary

    def _export(self) -> tuple[Row, list[Row]]:
        steps = [f"step_{number}" for number in range(1, len(self.hardest) + 1)]
        last = ("wrong_tries", "saw_answer", "file", "student_id", "note")
        return ("name", "passed", *steps, *last), [
            (
                row.name,
                row.passed,
                *(int(step.passed) for step in row.steps),
                sum(step.wrong_tries for step in row.steps),
                sum(step.saw_answer for step in row.steps),
                row.file,
                row.student_id,
                note,
            )
            for row, note in zip(self.rows, self._row_notes, strict=True)
        ]

    def _sections(self) -> Iterator[Section]:
        steps = len(self.hardest)
        yield Section(
            "Marks",
            ("Name", "Passed", *map(str, range(1, steps + 1)), "Id", "Note"),
            [
                (
                    row.name,
                    row.passed,
                    *map(_cell, row.steps),
                    row.student_id,
                    "See below" * bool(note),
                )
                for row, note in zip(self.rows, self._row_notes, strict=True)
            ],
            _LEGEND if self.rows else "",
        )
        pairs = zip(self.rows, self._row_notes, strict=True)
        notes = [(row.name, row.student_id, note, row.file) for row, note in pairs if note]
        yield Section("Notes", ("Name", "Id", "Note", "File"), notes)
        yield from self._student_sections()
        hard = [one for one in self.hardest if one.wrong_tries or one.saw_answer][:_HARDEST_SHOWN]
        yield Section(
            "The hardest steps",
            ("Step", "Text", "Students who passed", "Wrong tries", "Saw the answer"),
            [one._replace(text=shortened(one.text, _LONGEST_TEXT)) for one in hard],
        )
        yield self._file_section()


def gradebook(
    folder: FilePath, lesson: Lesson, *, roster: RosterSource = None, progress: bool = True
) -> Gradebook:
    """Mark the work in a folder, a zip or a file, by replaying its tries in your own `lesson`.

    Each student gets one row, for their best hand-in. `roster` is the class: a list of names, a
    CSV file or a DataFrame. Every file that is not used is listed with the reason.
    """
    if not isinstance(lesson, Lesson):
        raise TypeError(f"gradebook takes a folder and then your Lesson, not {quoted(lesson)}.")
    students = read_roster(roster)
    found: Collected[_Marked] = collect_records(
        "gradebook", folder, students, partial(_mark, engine_of(lesson)), progress
    )
    best = {one.student: _best(one.works, found) for one in found.submissions}
    _note_shared_files(best)
    return Gradebook(lesson, best, students, found.omissions())


def _mark(lesson: Tutor, record: Record) -> _Marked | Rejected:
    if record["format"] != homework.FORMAT:
        return Rejected(
            "This is a game, not work on a lesson. Use sw.leaderboard to rank it.", True
        )
    try:
        work = homework.read(record)
    except InvalidRecord as error:
        return Rejected(f"The file is damaged. {error}")
    if not marking.is_for(work, lesson):
        title = shortened(work.title, _LONGEST_TEXT)
        return Rejected(f"This is work on another lesson, “{title}”.")
    tutor = Tutor(lesson.steps, lesson.stored_title)
    marking.replay(work, tutor)
    return _Marked(tutor.progress, tutor.tries, [*_doubts(work, tutor)])


def _doubts(work: homework.Homework, tutor: Tutor) -> Iterator[str]:
    if changed := marking.changed_steps(work, tutor):
        yield (
            "This was done on a different version of the lesson, which differs at "
            f"{_steps(changed)}."
        )
    elif (work.title, len(work.steps)) != (tutor.title, len(tutor.steps)):
        title, size = shortened(work.title, _LONGEST_TEXT), count_of(len(work.steps), "step")
        yield f"This was done on a different version of the lesson, “{title}”, with {size}."
    pairs = enumerate(zip(marking.matched(work, tutor), tutor.progress, strict=True), 1)
    if claimed := [number for number, (done, now) in pairs if done and done.passed > now.passed]:
        yield (
            f"The file says that the student passed {_steps(claimed)}, but the moves in it do not "
            "meet your goal. Either the goal or the file was edited."
        )


def _best(works: list[Work[_Marked]], found: Collected[_Marked]) -> Work[_Marked]:
    """Choose the hand-in with the most steps passed, then the most tries, then the newest."""
    distinct = found.without_copies(works)
    best = max(
        distinct,
        key=lambda one: (one.content.passed, sum(map(len, one.content.tries)), one.modified),
    )
    for work in (one for one in distinct if one is not best):
        found.leave_out(work.file, f"The same student's best hand-in is {best.file}.")
    best.notes += best.content.notes
    return best


def _note_shared_files(best: dict[Student, Work[_Marked]]) -> None:
    """Two students can make the same tries honestly, but not under one name in one data folder."""
    alike = defaultdict(list)
    for student, work in best.items():
        if work.folder_id:
            alike[work.typed_name, work.folder_id, work.fingerprint].append((student, work))
    for group in (group for group in alike.values() if len(group) > 1):
        for student, work in group:
            other = next(one for one, _ in group if one is not student)
            work.notes.append(f"{other.label} handed in the same file.")


def _hardest(lesson: Lesson, rows: list[GradebookRow]) -> list[StepStatistics]:
    def difficulty(one: StepStatistics) -> tuple[int, int]:
        tried = sum(row.steps[one.step - 1] != Progress() for row in rows)
        return tried - one.passed + one.saw_answer, one.wrong_tries

    steps = [
        StepStatistics(
            at + 1, step.text, *(sum(row.steps[at][n] for row in rows) for n in range(3))
        )
        for at, step in enumerate(lesson.steps)
    ]
    return sorted(steps, key=difficulty, reverse=True)


def _cell(step: Progress) -> str:
    if step == Progress():
        return "–"
    return f"{'✓' if step.passed else '✗'}{step.wrong_tries or ''}{'*' * step.saw_answer}"


def _steps(numbers: list[int]) -> str:
    return f"step{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
