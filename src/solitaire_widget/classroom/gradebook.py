"""A class's work on a lesson, marked by replaying it."""

from collections import Counter
from collections.abc import Hashable, Iterator
from operator import attrgetter
from typing import NamedTuple

from ..lessons import marking
from ..lessons.lesson import Lesson
from ..lessons.replies import ExpectedReply
from ..lessons.tutor import AFTER_UNNAMED, Progress, Tutor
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
    out_of: int  # the steps that are marked

    @property
    def share(self) -> float:
        """The share of the full mark that this work earns, from 0 to 1."""
        return self.earned / self.out_of


class _StatisticsFields(NamedTuple):
    """The part of a step's statistics that is a tuple."""

    step: int
    text: str
    passed: int
    wrong_tries: int
    saw_answer: int


class StepStatistics(_StatisticsFields):
    """How the class did at one step. `passed` and `saw_answer` count students."""

    wrong_reply: str | None = None  # to a question; the one that most students gave
    gave_wrong_reply = 0

    def __repr__(self) -> str:
        reply = f", wrong_reply={self.wrong_reply!r}" * bool(self.wrong_reply)
        return f"{super().__repr__()[:-1]}{reply})"


class _Marked(NamedTuple):
    """The result of replaying one hand-in."""

    steps: list[Progress]
    tries: list[list[str]]
    earned: int
    notes: list[str]
    wrong_replies: list[list[str]]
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
    answers were shown, and `share` is that divided by `out_of`, the number of marked steps.
    Each of `notes` has `file` and `note`.

    `hardest` lists every marked step, starting with the hardest for those who tried it. Each has
    `step`, `text`, and the class's totals of `passed`, `wrong_tries` and `saw_answer`. A question
    also has its most common `wrong_reply`, and `gave_wrong_reply` counts the students who gave it.
    """

    _csv_kind = csv_file("a gradebook", "name", "passed")

    _usual_mark = attrgetter("share")
    rows: list[GradebookRow]

    def __init__(
        self, lesson: Lesson, best: dict[Student, Work[_Marked]], rest: ClassDetails
    ) -> None:
        self.title = self._assignment = lesson.title
        self._marked = engine_of(lesson).marked
        self._usual_maximum = len(self._marked)
        self.rows = [_row(student, work, len(self._marked)) for student, work in best.items()]
        self.hardest = _hardest(engine_of(lesson), [work.content for work in best.values()])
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
        steps = [f"step_{at + 1}" for at in self._marked]
        last = ("wrong_tries", "saw_answer", "earned", "file", "student_id", "note")
        return ("name", "passed", *steps, *last), [
            (
                row.name,
                row.passed,
                *(int(row.steps[at].passed) for at in self._marked),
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
        unmatched = {work.file for work in self.unmatched}
        yield Section(
            "Marks",
            ("Name", "Mark", "Passed", *(str(at + 1) for at in self._marked), "Id", "Note"),
            [
                (
                    row.name,
                    row.earned,
                    row.passed,
                    *(_cell(row.steps[at]) for at in self._marked),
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
        hard = [step for step in self.hardest if step.wrong_tries or step.saw_answer]
        texts = {step.step: shortened(step.text, _LONGEST_TEXT) for step in hard}
        yield Section(
            "The hardest steps",
            ("Step", "Text", "Students who passed", "Wrong tries", "Saw the answer"),
            [step._replace(text=texts[step.step]) for step in hard[:_HARDEST_SHOWN]],
        )
        yield Section(
            "The most common wrong replies",
            ("Step", "Question", "Wrong reply", "Students who gave it"),
            [
                (step.step, texts[step.step], step.wrong_reply, step.gave_wrong_reply)
                for step in hard
                if step.wrong_reply
            ],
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
    if not engine_of(lesson).marked:
        raise ValueError("This lesson has only explanations, so there is nothing to mark.")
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


def _row(student: Student, work: Work[_Marked], out_of: int) -> GradebookRow:
    marked = work.content
    row = GradebookRow(student.name, marked.passed, marked.steps, work.file, student.student_id)
    row.earned, row.out_of = marked.earned, out_of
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
    tutor = lesson.unstarted()
    marking.replay(work, tutor)
    doubts = [*_doubts(work, tutor)]
    return _Marked(tutor.progress, tutor.tries, tutor.earned, doubts, tutor.wrong_replies)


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
            f"The file says that the student passed {_steps(claimed)}, but the tries in it do not "
            "meet your goal. Either the lesson or the file was edited."
        )
    if any(AFTER_UNNAMED in tries for tries in tutor.tries):
        yield "The test had already been begun on this computer, by somebody who gave no name."
    if helped := tutor.steps_passed_after_a_free_answer():
        yield (
            f"The student saw the answer before passing {_steps(helped)}. That costs no mark, "
            "because they were not warned: it was in practice, or in an earlier version."
        )


def _merit(work: Work[_Marked]) -> tuple[float, ...]:
    """The best hand-in has the highest mark, then the most passed or tried, and then is newest."""
    marked = work.content
    return marked.earned, marked.passed, sum(map(len, marked.tries)), work.modified


def _hardest(lesson: Tutor, works: list[_Marked]) -> list[StepStatistics]:
    def statistics(at: int) -> StepStatistics:
        passed, wrong, helped = (sum(work.steps[at][n] for work in works) for n in range(3))
        step = StepStatistics(at + 1, lesson.steps[at].text, passed, wrong, helped)
        replies = [work.wrong_replies[at] for work in works]
        if (expected := engine_of(lesson.steps[at]).expected) and any(replies):
            step.wrong_reply, step.gave_wrong_reply = _most_common(expected, replies)
        return step

    def difficulty(step: StepStatistics) -> tuple[int, int]:
        tried = sum(work.steps[step.step - 1] != Progress() for work in works)
        return tried - step.passed + step.saw_answer, step.wrong_tries

    return sorted(map(statistics, lesson.marked), key=difficulty, reverse=True)


def _most_common(expected: ExpectedReply, replies: list[list[str]]) -> tuple[str, int]:
    """A student counts once for each of their replies, however often and however they wrote it."""
    written = {expected.meaning(reply): reply for own in replies for reply in own}
    counts = Counter(
        meaning for own in replies for meaning in dict.fromkeys(map(expected.meaning, own))
    )
    ((meaning, count),) = counts.most_common(1)
    return str(expected.in_words(written[meaning])), count


def _cell(step: Progress) -> str:
    if step == Progress():
        return "–"
    return f"{'✓' if step.passed else '✗'}{step.wrong_tries or ''}{'*' * step.saw_answer}"


def _steps(numbers: list[int]) -> str:
    return f"step{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
