"""A class's work on a lesson, marked by replaying it."""

from collections.abc import Hashable, Iterator
from operator import attrgetter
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
from .matching import Assign, matching_options
from .platforms import PlatformChoice
from .report import ClassDetails, Note, Report, Section, count_of
from .roster import RosterSource
from .students import Student, Work
from .submissions import Collected, Rejected, alike_pairs, collect_records, notes_on

_HARDEST_SHOWN, _LONGEST_TEXT = 5, 60
_LEGEND = (
    "Each numbered column is a step. ✓ passed, ✗ tried but not passed, – not tried. "
    "A number after the sign counts wrong tries, and * means that the student saw the answer. "
    "A step earns no mark if its answer was shown before its first pass."
)


class _RowFields(NamedTuple):
    """The part of a gradebook's row that is a tuple."""

    name: str
    passed: int
    steps: list[Progress]
    file: str
    student_id: str | None


class GradebookRow(_RowFields):
    """One student's best work on the lesson."""

    earned: int  # the steps that were passed before their answers were shown

    @property
    def share(self) -> float:
        """The share of the full mark that this work earns, from 0 to 1."""
        return self.earned / len(self.steps)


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
    earned: int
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
    `file` and `student_id`. Its `earned` counts only the steps that were passed before their
    answers were shown, and its `share` is that as a share of all the steps. Each of `notes` has
    `file` and `note`.

    `hardest` lists every step, starting with the hardest for those who tried it. Each has `step`,
    `text`, and the class's totals of `passed`, `wrong_tries` and `saw_answer`.
    """

    _csv_kind = csv_file("a gradebook", "name", "passed")

    _usual_mark = attrgetter("share")
    rows: list[GradebookRow]

    def __init__(
        self, lesson: Lesson, best: dict[Student, Work[_Marked]], rest: ClassDetails
    ) -> None:
        self.title = self._assignment = lesson.title
        self.rows = [_row(student, work) for student, work in best.items()]
        self.hardest, self._usual_maximum = _hardest(lesson, self.rows), len(lesson.steps)
        self._row_notes = [notes_on(student, work) for student, work in best.items()]
        pairs = zip(self.rows, self._row_notes, strict=True)
        self.notes = [Note(row.file, note) for row, note in pairs if note]
        self._students, self._details = [*best], rest

    def _heading(self) -> tuple[str, str]:
        summary = f"{count_of(len(self.rows), 'student')} marked{self._counts_of_absent()}."
        if self.rows:
            mean = sum(row.earned for row in self.rows) / len(self.rows)
            summary += f" The average mark is {mean:.1f} of {len(self.hardest)}."
        return f"Gradebook: {self.title}", summary

    def _export(self) -> tuple[Row, list[Row]]:
        steps = [f"step_{number}" for number in range(1, len(self.hardest) + 1)]
        last = ("wrong_tries", "saw_answer", "earned", "file", "student_id", "note")
        return ("name", "passed", *steps, *last), [
            (
                row.name,
                row.passed,
                *(int(step.passed) for step in row.steps),
                sum(step.wrong_tries for step in row.steps),
                sum(step.saw_answer for step in row.steps),
                row.earned,
                row.file,
                row.student_id,
                note,
            )
            for row, note in zip(self.rows, self._row_notes, strict=True)
        ]

    def _sections(self) -> Iterator[Section]:
        steps, unmatched = len(self.hardest), {work.file for work in self.unmatched}
        yield Section(
            "Marks",
            ("Name", "Mark", "Passed", *map(str, range(1, steps + 1)), "Id", "Note"),
            [
                (
                    row.name,
                    row.earned,
                    row.passed,
                    *map(_cell, row.steps),
                    row.student_id,
                    "⚠ Not matched" if row.file in unmatched else "See below" * bool(note),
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
    folder: FilePath,
    lesson: Lesson,
    *,
    roster: RosterSource = None,
    platform: PlatformChoice = "auto",
    assign: Assign = None,
    progress: bool = True,
) -> Gradebook:
    """Mark the work in a folder, a zip or a file, by replaying its tries in your own `lesson`.

    Each student gets one row, for the hand-in with the highest mark. `roster` is the class: a list
    of names, a CSV file or a DataFrame. `platform` is where the files were downloaded from.
    `assign` maps a file or a typed name to a name or an id on the roster, for work that is in
    `unmatched`. Every file that is not used is listed with the reason.
    """
    if not isinstance(lesson, Lesson):
        raise TypeError(f"gradebook takes a folder and then your Lesson, not {quoted(lesson)}.")
    options = matching_options(roster, platform, assign)
    found: Collected[_Marked] = collect_records(
        "gradebook", folder, options, lambda record, _: _mark(engine_of(lesson), record), progress
    )
    best = {
        who.student: found.choose(who.works, _merit, "best hand-in") for who in found.submissions
    }
    for work in best.values():
        work.notes += work.content.notes
    # Two students can make the same tries honestly, but not under one name in one data folder.
    traceable = (pair for pair in best.items() if pair[1].folder_id)
    for work, other, _ in alike_pairs(
        traceable, attrgetter("typed_name", "folder_id", "fingerprint")
    ):
        work.notes.append(f"{other.label} handed in the same file.")
    return Gradebook(lesson, best, found.details())


def _row(student: Student, work: Work[_Marked]) -> GradebookRow:
    marked = work.content
    row = GradebookRow(student.name, marked.passed, marked.steps, work.file, student.student_id)
    row.earned = marked.earned
    return row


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
    return _Marked(tutor.progress, tutor.tries, tutor.earned, [*_doubts(work, tutor)])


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
    if helped := tutor.steps_passed_after_a_free_answer():
        yield (
            f"The student saw the answer before passing {_steps(helped)}. That costs no mark, "
            "because they were not warned: it was in practice, or in an earlier version."
        )


def _merit(work: Work[_Marked]) -> tuple[float, ...]:
    """The best hand-in has the highest mark, then the most passed or tried, and then is newest."""
    marked = work.content
    return marked.earned, marked.passed, sum(map(len, marked.tries)), work.modified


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
