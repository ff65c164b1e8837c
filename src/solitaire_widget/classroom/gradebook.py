"""A class's work on a lesson, marked by replaying it."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..game.registry import BY_NAME
from ..lessons import marking
from ..lessons.lesson import Lesson
from ..lessons.tutor import Progress, Tutor
from ..records import homework
from ..support.errors import InvalidRecord, quoted
from ..support.faces import engine_of
from ..support.files import FilePath
from ..support.grids import Row
from ..support.sheets import Grid, Sheet
from .archives import in_natural_order
from .extraction import LeftOut, Paper, papers_in
from .people import Note, Roster, loose_ends, person_of

_HARDEST_SHOWN, _LONGEST_TEXT = 5, 60


class Mark(NamedTuple):
    name: str
    passed: int
    steps: list[Progress]
    file: str


class StepStatistics(NamedTuple):
    """How the class did at one step. All but `wrong_tries` count learners."""

    step: int
    text: str
    passed: int
    wrong_tries: int
    saw_answer: int


@dataclasses.dataclass(frozen=True, repr=False)
class Gradebook(Sheet):
    """What `gradebook` found. It shows as learners by steps, and then the hardest steps.

    Each of `rows` has `name`, `passed` (a count of steps), `steps` (as a lesson's `progress`) and
    `file`. `hardest` is every step, from the hardest. `left_out`, `notes` and `missing` are as in a
    `Leaderboard`.
    """

    title: str
    rows: list[Mark]
    hardest: list[StepStatistics]
    left_out: list[LeftOut]
    notes: list[Note]
    missing: list[str]

    def _sheet(self) -> tuple[Row, list[Row]]:
        steps = [f"step_{number}" for number in range(1, len(self.hardest) + 1)]
        notes = dict(self.notes)
        return ("name", "passed", *steps, "wrong_tries", "saw_answer", "file", "note"), [
            (
                row.name,
                row.passed,
                *(int(step.passed) for step in row.steps),
                sum(step.wrong_tries for step in row.steps),
                sum(step.saw_answer for step in row.steps),
                row.file,
                notes.get(row.file, ""),
            )
            for row in self.rows
        ]

    def _grids(self) -> Iterator[Grid]:
        if self.rows:
            numbers = map(str, range(1, len(self.hardest) + 1))
            yield (
                f"{self.title}: ✓ passed, ✗ not; a number is wrong tries, * saw the answer",
                ("Name", "Passed", *numbers),
                [(row.name, row.passed, *map(_cell, row.steps)) for row in self.rows],
            )
        count = len(self.rows)
        hard = [one for one in self.hardest if one.wrong_tries or one.saw_answer][:_HARDEST_SHOWN]
        if hard:
            header = ("Step", "Text", f"Passed, of {count}", "Wrong tries", "Saw the answer")
            yield "The hardest steps", header, [one._replace(text=_short(one.text)) for one in hard]
        if self.notes:
            names = {row.file: row.name for row in self.rows}
            yield "Notes", ("Name", "File", "Note"), [(names[n.file], *n) for n in self.notes]
        yield from loose_ends(self.left_out, self.missing)


def _cell(step: Progress) -> str:
    if step == Progress():
        return "–"
    return f"{'✓' if step.passed else '✗'}{step.wrong_tries or ''}{'*' * step.saw_answer}"


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else f"{text[: _LONGEST_TEXT - 1]}…"


class _Marked(NamedTuple):
    mark: Mark
    tries: list[list[str]]
    notes: list[str]


def gradebook(
    folder: FilePath, lesson: Lesson, *, roster: Iterable[str] | None = None, progress: bool = True
) -> Gradebook:
    """Mark the work in a folder, a zip or a file, by replaying its tries in your own `lesson`.

    `roster` is the names that are expected. Whatever is left out is listed with its reason.
    """
    if not isinstance(lesson, Lesson):
        raise TypeError(f"gradebook takes a folder and then your Lesson, not {quoted(lesson)}.")
    people = Roster(roster)
    left_out: list[LeftOut] = []
    by_person: dict[str, list[_Marked]] = defaultdict(list)
    for paper in papers_in("gradebook", folder, BY_NAME, progress):
        marked = paper if isinstance(paper, LeftOut) else _marked(paper, engine_of(lesson), people)
        if isinstance(marked, LeftOut):
            left_out.append(marked)
        else:
            by_person[person_of(marked.mark.name)].append(marked)
    kept = [one for name in sorted(by_person) for one in _latest(by_person[name], left_out)]
    rows = [one.mark for one in kept]
    hardest = [
        StepStatistics(
            index + 1, step.text, *(sum(row.steps[index][n] for row in rows) for n in range(3))
        )
        for index, step in enumerate(lesson.steps)
    ]
    tried = [sum(row.steps[one.step - 1] != Progress() for row in rows) for one in hardest]
    hardest.sort(
        key=lambda one: (one.passed - tried[one.step - 1] - one.saw_answer, -one.wrong_tries)
    )
    notes = [Note(one.mark.file, "; ".join(one.notes)) for one in kept if one.notes]
    left_out.sort(key=lambda one: in_natural_order(one.file))
    missing = people.missing(row.name for row in rows)
    return Gradebook(lesson.title, rows, hardest, left_out, notes, missing)


def _marked(paper: Paper, lesson: Tutor, people: Roster) -> _Marked | LeftOut:
    if paper.record["format"] != homework.FORMAT:
        return LeftOut(paper.file, "a game, which leaderboard ranks")
    try:
        work = homework.read(paper.record)
    except InvalidRecord as error:
        return LeftOut(paper.file, f"damaged: {error}")
    name = people.name_for(work.player_name, paper.file)
    if not marking.is_for(work, lesson):
        return LeftOut(paper.file, f"another lesson: {name} did “{_short(work.title)}”")
    tutor = Tutor(lesson.steps, lesson.title)
    marking.replay(work, tutor)
    mark = Mark(name, sum(step.passed for step in tutor.progress), tutor.progress, paper.file)
    return _Marked(mark, tutor.tries, [*_doubts(work, tutor), *people.remarks_on(name)])


def _doubts(work: homework.Homework, tutor: Tutor) -> Iterator[str]:
    if changed := marking.changed_steps(work, tutor):
        yield f"done on an edited lesson, which differs at {_steps(changed)}"
    elif (work.title, len(work.steps)) != (tutor.title, len(tutor.steps)):
        yield f"done on an edited lesson, “{_short(work.title)}”, of {len(work.steps)} steps"
    pairs = enumerate(zip(marking.matched(work, tutor), tutor.progress, strict=True), 1)
    if claimed := [number for number, (done, now) in pairs if done and done.passed > now.passed]:
        yield f"claims {_steps(claimed)}, which its tries do not pass: goal or work was edited"


def _steps(numbers: list[int]) -> str:
    return f"step{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"


def _latest(works: list[_Marked], left_out: list[LeftOut]) -> list[_Marked]:
    """Work that a later hand-in carries on from is left out. Other work may be a namesake's."""
    kept: list[_Marked] = []
    for work in sorted(works, key=lambda one: (-sum(map(len, one.tries)), len(one.mark.file))):
        later = next((one for one in kept if _carries_on(one, work)), None)
        if later:
            what = "a copy" if later.tries == work.tries else "an earlier state"
            left_out.append(LeftOut(work.mark.file, f"{what} of {later.mark.file}"))
        else:
            kept.append(work)
    for work in kept if len(kept) > 1 else ():
        work.notes.append(f"one of {len(kept)} different hand-ins under this name")
    return kept


def _carries_on(later: _Marked, earlier: _Marked) -> bool:
    return all(a[: len(b)] == b for a, b in zip(later.tries, earlier.tries, strict=True))
