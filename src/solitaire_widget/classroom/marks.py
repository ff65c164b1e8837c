"""A file of marks, in the format that the roster came in."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any

from ..support.errors import quoted
from ..support.exports import check_path, csv_file, export, not_a_formula
from ..support.files import FilePath
from .earlier_export import NO_MARK, merge_earlier_export, value_of
from .mark_column import MarkColumn
from .roster import CANVAS, POINTS_POSSIBLE, Cells, Roster, RosterEntry
from .students import Student

Rows = list[tuple[Student, Any]]  # a report's rows, each with its student

_MOST_NAMED = 10


def generated_roster(
    names: Roster, rows: Rows, absent: list[dict[str, Any]], heading: str
) -> tuple[Roster, Rows]:
    """A spreadsheet for a list of names, or for the students who handed in if there is none."""
    entries, reasons = names.entries, {student["name"]: student for student in absent}
    # With no roster, only the name and the id together tell who an earlier row was.
    roster = Roster(name_columns=(0,) if entries else (0, 1), is_generated=True)
    if not entries:
        listed = {who: replace(who, entries=[RosterEntry(who.name)]) for who, _ in rows}
        rows = [(listed[who], row) for who, row in rows]
        others = [RosterEntry(name) for name in reasons if name not in {who.name for who in listed}]
        entries = [*(who.entries[0] for who in listed.values()), *others]
    marked = {entry: who for who, _ in rows for entry in who.entries}
    roster.cells = [["name", "student_id", heading, "note"]]
    for number, entry in enumerate(entries, 1):
        who, other = marked.get(entry), reasons.get(entry.name, {})
        student_id = who.student_id if who else other.get("student_id")
        note = " ".join(who.notes) if who else other.get("note", "")
        roster.cells.append([entry.name, student_id or "", "", note])
        roster.entry_in_row[number] = entry
    return roster, rows


def marks_of(
    rows: Rows,
    mark: Callable[[Any], object],
    scale: tuple[str, ...],
    out_of: float,
) -> dict[Student, str]:
    """Each student's mark, as the text of its cell."""
    counts = Counter(student for student, _ in rows)
    if repeated := [student.name for student, count in counts.items() if count > 1]:
        raise ValueError(
            f"A student can have only one mark, but these have several rows: {_listed(repeated)}. "
            "Export the marks from totals(), which has one row for each student."
        )
    marks = {}
    for student, row in rows:
        value = mark(row)
        if isinstance(value, str) and value in scale:
            marks[student] = value
        elif isinstance(value, Real) and 0 <= float(value) <= 1 and not scale:
            marks[student] = _number(float(value) * out_of)
        elif value is not None:
            raise ValueError(
                f"This assignment is graded on a scale of words, which {student.name}'s mark is "
                f"not in. Pass mark=, a function of a row that returns one of {[*scale]}."
                if scale
                else f"mark must return a share from 0 to 1, or None, but for {student.name} it "
                f"returned {quoted(value)}. A word needs a Moodle worksheet that has a scale."
            )
    return marks


def write_marks(
    path: FilePath,
    roster: Roster,
    column: MarkColumn,
    marks: Mapping[Student, str],
    out_of: float,
    existing: str | None,
) -> None:
    target, at = Path(path).expanduser(), column.position
    if roster.path == target.resolve():
        raise FileExistsError(
            f"{str(path)!r} is your roster. Choose a different file name for the marks."
        )
    cells = [[*map(_safe, row)] for row in roster.cells]
    if at == len(cells[0]):
        cells = [[*row, _number(out_of) * (row[0].strip() == POINTS_POSSIBLE)] for row in cells]
        cells[0][at] = _safe(column.heading)
    kind = csv_file("a file of marks for this roster", *cells[0][:2])
    check_path(path, kind, "export_marks()")
    earlier = merge_earlier_export(target, cells, roster, at)
    # A spreadsheet that separates cells with semicolons would read 7.5 as a date.
    point = "," if roster.separator == ";" and not roster.platform else "."
    new = {entry: text.replace(".", point) for who, text in marks.items() for entry in who.entries}
    if (changes := _enter(cells, roster, at, earlier, new, existing)) and not existing:
        raise ValueError(
            "Nothing was written, because that would change marks in the roster or in "
            f'{str(path)!r}: {_listed(changes)}. Pass existing="keep" to leave those marks as they '
            'are, or existing="replace" to change them. To start afresh, use a new file.'
        )
    text = io.StringIO()
    # Platforms import commas, even if a spreadsheet has since saved the roster with semicolons.
    writer = csv.writer(text, delimiter="," if roster.platform else roster.separator)
    writer.writerows(map(_safe, row) for row in cells)
    # Excel needs a byte order mark to read UTF-8, but it hides the first heading from Canvas.
    byte_order_mark = "" if roster.platform == CANVAS else "\ufeff"
    export(path, byte_order_mark + text.getvalue(), kind, "export_marks()")
    if column.maximum and column.maximum != out_of:
        warnings.warn(
            f"These marks are out of {out_of:g}, but the roster says that the maximum is "
            f"{column.maximum:g}. Omit out_of to use that maximum.",
            stacklevel=3,
        )
    if unmatched := [f"{who.name} ({text})" for who, text in marks.items() if not who.entries]:
        warnings.warn(
            "These marks were not exported, because the work is not matched to the roster: "
            f"{_listed(unmatched)}. See the report's unmatched list, and pass assign=.",
            stacklevel=3,
        )


def _enter(
    cells: Cells,
    roster: Roster,
    at: int,
    earlier: Mapping[int, str],
    marks: Mapping[RosterEntry, str],
    existing: str | None,
) -> list[str]:
    """Put each row's mark in its cell, and return the rows whose marks disagree."""
    changes = []
    for number, row in enumerate(cells[1:], 1):
        entry = roster.entry_in_row.get(number)
        new = [marks[entry]] if entry and entry in marks else []
        old = [text for text in (row[at], earlier.get(number, "")) if text.strip() not in NO_MARK]
        if len(old) == 2 and value_of(old[1]) in map(value_of, new):
            del old[1]  # the file has only this report's mark, so the roster's is the one to keep
        versions = [*old, *new]
        if len({*map(value_of, versions)}) > 1:
            name = entry.name if entry else row[0].strip()
            student_id = f", id {entry.student_id}" if entry and entry.student_id else ""
            changes.append(f"{name} ({' to '.join(versions)}{student_id})")
        if versions:
            row[at] = old[-1] if old and existing != "replace" else versions[-1]
        if versions and roster.is_generated:  # the reason for having no mark is out of date
            row[3] = re.sub(r"^(Missing|Not counted)\..*", "", row[3])
    return changes


def _listed(names: list[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return "; ".join(names[:_MOST_NAMED]) + f"; and {rest:,} more" * (rest > 0)


def _number(mark: float) -> str:
    return f"{mark:.2f}".rstrip("0").removesuffix(".")


def _safe(cell: str) -> str:
    """Platforms write "-" in an empty cell and read it back, so signs and numbers are kept."""
    return cell if re.fullmatch(r"[+-]+|[+-]?[\d.,\s]*", cell.strip()) else str(not_a_formula(cell))
