"""What all reports share: showing in a notebook, exporting, and listing who is not in them."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from html import escape
from numbers import Real
from typing import Any, Literal, NamedTuple

from ..support import checks
from ..support.errors import quoted
from ..support.exports import FileKind, export, not_a_formula
from ..support.extras import require
from ..support.files import FilePath
from ..support.grids import Row, cell_text, text_grid
from .mark_column import mark_column
from .marks import generated_roster, marks_of, write_marks
from .roster import NO_PLATFORM, Roster, RosterEntry
from .students import Student

# Inline styles, because an untrusted notebook drops a style sheet. They suit light and dark themes.
_FRAME = "max-width:100%;border:1px solid #8884;border-radius:12px;overflow:hidden;line-height:1.4"
_BANNER = "background-color:#14573b;color:#fff;padding:.7em 1em"
_CELL = "padding:.3em .5em;border:0;border-bottom:1px solid #8883;vertical-align:top;max-width:none"
_CODE = "margin:.4em 0;padding:.5em;white-space:pre-wrap;background-color:#8882;user-select:all"
_SHADES = {"✓": "#2ea04340", "✗": "#e5534b40", "⚠": "#d2992240"}


class Note(NamedTuple):
    """Something that the teacher should know about a file that still counts."""

    file: str
    note: str


class LeftOut(NamedTuple):
    """A file that was not used."""

    file: str
    reason: str


class NotCounted(NamedTuple):
    """A student who handed something in, none of which counts."""

    name: str
    reason: str
    file: str
    student_id: str | None


class MissingStudent(NamedTuple):
    """A student on the roster to whom no work was matched."""

    name: str
    student_id: str | None
    note: str


class UnmatchedWork(NamedTuple):
    """Work that gives nobody a mark, because it is not certain whose it is."""

    name: str
    file: str
    suggestions: list[str]  # names from the roster


class ClassDetails(NamedTuple):
    """What a report knows about the class and its files, apart from the results."""

    missing: list[MissingStudent]
    not_counted: list[NotCounted]
    left_out: list[LeftOut]
    for_other_reports: frozenset[str]
    unmatched: list[tuple[Student, str]]  # with each file
    assign: dict[str, RosterEntry | None]
    platform: str
    roster: Roster


class Section(NamedTuple):
    """One titled grid of a report. A column that has nothing in it is not shown."""

    title: str
    headings: Row
    rows: Sequence[Row]
    legend: str = ""
    code: str = ""  # a line to paste

    def without_empty_columns(self) -> "Section":
        used = [
            column
            for column in range(len(self.headings))
            if any(row[column] not in ("", None) for row in self.rows)
        ]
        rows = [["" if row[n] is None else row[n] for n in used] for row in self.rows]
        return self._replace(headings=[self.headings[n] for n in used], rows=rows)


class Report:
    """The base of the gradebook, the leaderboard, its totals and the tournament."""

    _csv_kind: FileKind
    _details: ClassDetails
    _students: Sequence[Student | None]  # one for each row; a baseline has None
    _assignment = ""  # the heading of the column for marks on Canvas and Blackboard
    _usual_mark: Callable[[Any], float] | None = None
    _usual_maximum = 0
    rows: Sequence[Any]

    @property
    def platform(self) -> str:
        """The course platform that named the files: "moodle", "canvas", "blackboard" or "none"."""
        return self._details.platform

    @property
    def unmatched(self) -> list[UnmatchedWork]:
        """Work that is not matched to the roster. Each has `name`, `file` and `suggestions`."""
        return [
            UnmatchedWork(student.name, file, [entry.name for entry in student.suggestions])
            for student, file in self._details.unmatched
        ]

    @property
    def missing(self) -> list[str]:
        """The names of the students on the roster to whom no work was matched."""
        return [student.name for student in self._details.missing]

    @property
    def not_counted(self) -> list[NotCounted]:
        """Students whose work does not count. Each has `name`, `reason`, `file`, `student_id`."""
        return self._details.not_counted

    @property
    def left_out(self) -> list[LeftOut]:
        """The files that were not used. Each has `file` and `reason`."""
        return self._details.left_out

    def to_pandas(self) -> Any:
        """The rows as a pandas DataFrame."""
        headings, rows = self._export()
        return require("pandas", "to_pandas()").DataFrame(rows, columns=headings)

    def to_csv(self, path: FilePath | None = None) -> str | None:
        """Save the rows for a spreadsheet, followed by the students who have no row.

        With no path, it returns the text.
        """
        headings, rows = self._export()
        rows += ([one.get(str(name)) for name in headings] for one in self._rows_without_a_result())
        text = io.StringIO()
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([headings, *(map(not_a_formula, row) for row in rows)])
        if path is None:
            return text.getvalue()
        # Excel reads a file as UTF-8 only if it starts with a byte order mark.
        export(path, "\ufeff" + text.getvalue(), self._csv_kind, "to_csv()")
        return None

    def export_marks(
        self,
        path: FilePath,
        out_of: float | None = None,
        *,
        column: str | None = None,
        mark: Callable[[Any], float | str | None] | None = None,
        existing: Literal["keep", "replace"] | None = None,
    ) -> None:
        """Write a CSV file of marks that your course platform can import.

        `mark` is a function of a row. It returns a share from 0 to 1, a word of the assignment's
        scale, or None for no mark. Only a gradebook has a default, which is `row.share`. A share is
        multiplied by `out_of`, which by default is the maximum that the roster gives.

        A roster from a file comes back with all its columns, and with the marks under the heading
        `column`. If the roster or an earlier export has another mark for a student, nothing is
        written, unless `existing` says to "keep" or "replace" such marks.
        """
        if not callable(mark := mark or self._usual_mark):
            raise TypeError(
                "export_marks() needs mark=, a function of a row that returns a share from 0 to 1, "
                "such as lambda row: 1 if row.rank <= 3 else 0.5."
            )
        if out_of is not None and not (isinstance(out_of, Real) and 0 < float(out_of) <= 1e6):
            raise ValueError(f"out_of must be a number above 0, such as 10, not {quoted(out_of)}.")
        if existing is not None:
            checks.one_of("existing", existing, ("keep", "replace"))
        rows = [(who, row) for who, row in zip(self._students, self.rows, strict=True) if who]
        roster = self._details.roster
        if not roster.cells:
            roster, rows = generated_roster(
                roster, rows, [*self._rows_without_a_result()], column or "mark"
            )
        place = mark_column(roster, self._assignment, column)
        maximum = float(out_of or place.maximum or (0 if roster.platform else self._usual_maximum))
        if not maximum and not place.scale:
            raise ValueError(
                f"The maximum mark for {place.heading!r} could not be read from a roster. Pass it, "
                "as in export_marks(..., out_of=10). Or choose another column with column=."
            )
        write_marks(
            path, roster, place, marks_of(rows, mark, place.scale, maximum), maximum, existing
        )

    def _heading(self) -> tuple[str, str]:
        """The report's title, and a sentence that sums it up."""
        raise NotImplementedError

    def _sections(self) -> Iterator[Section]:
        raise NotImplementedError

    def _export(self) -> tuple[Row, list[Row]]:
        """The headings and the rows for pandas and for a spreadsheet."""
        raise NotImplementedError

    def _rows_without_a_result(self) -> Iterator[dict[str, object]]:
        for student in self.not_counted:
            yield student._asdict() | {"note": f"Not counted. {student.reason}"}
        for missing in self._details.missing:
            yield missing._asdict() | {"note": f"Missing. {missing.note}"}

    def _student_sections(self, already_shown: Container[str] = ()) -> Iterator[Section]:
        rows: list[Row] = [
            (one.name, one.student_id, one.reason, one.file)
            for one in self.not_counted
            if one.file not in already_shown
        ]
        yield Section("Handed in, but not counted", ("Name", "Id", "Why", "File"), rows)
        yield Section("Missing", ("Name", "Id", "Note"), self._details.missing)

    def _file_section(self, already_shown: Iterable[str] = ()) -> Section:
        shown = {*already_shown, *(student.file for student in self.not_counted)}
        others = self._details.for_other_reports - shown
        rows = [one for one in self.left_out if one.file not in shown and one.file not in others]
        verb = "belongs" if len(others) == 1 else "belong"
        legend = (
            f"{count_of(len(others), 'other file')} {verb} in a different report. This report's "
            "left_out attribute has the details."
        )
        return Section("Files that were left out", ("File", "Why"), rows, legend * bool(others))

    def _counts_of_absent(self) -> str:
        counts = {
            "of them not matched to the roster": len({who for who, _ in self._details.unmatched}),
            "with no result": len(self.not_counted),
            "missing": len(self.missing),
        }
        return "".join(f", {count:,} {what}" for what, count in counts.items() if count)

    def _shown(self) -> list[Section]:
        sections = self._unmatched_section(), *self._sections()
        return [part.without_empty_columns() for part in sections if part.rows or part.legend]

    def _unmatched_section(self) -> Section:
        details = self._details
        names = Counter(entry.name for entry in details.roster.entries)

        def called(entry: RosterEntry) -> str:
            return entry.student_id if entry.student_id and names[entry.name] > 1 else entry.name

        rows, assign = [], dict(details.assign)
        for student, file in details.unmatched:
            likely = student.suggestions
            labels = (e.name + f" (id {called(e)})" * (called(e) != e.name) for e in likely)
            rows.append((student.name, "; ".join(labels) or "–", file))
            assign.setdefault(file, likely[0] if len(likely) == 1 else None)
        legend = (
            "This work gives nobody a mark. Check the line below, and add it to your call. Put a "
            "name or an id from the roster in place of None, which means nobody."
        )
        code = f"assign={ {key: entry and called(entry) for key, entry in assign.items()}!r}"
        headings = ("Name", "Likely students", "File")
        return Section("Not matched to the roster", headings, rows, legend * bool(rows), code)

    def _banner(self) -> tuple[str, str]:
        title, summary = self._heading()
        if self.platform == NO_PLATFORM:
            return title, f"{summary} Students are recognised by name."
        return title, f"{summary} The files are a download from {self.platform.title()}."

    def __repr__(self) -> str:
        parts = ["\n".join(self._banner())]
        for title, headings, rows, legend, code in self._shown():
            lines = [title, text_grid(headings, rows), legend, code] if rows else [legend]
            parts.append("\n".join(filter(None, lines)))
        return "\n\n".join(parts)

    def _repr_html_(self) -> str:
        title, summary = map(escape, self._banner())
        # The classes stop a notebook from reading $...$ in a name as mathematics.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore" style="{_FRAME}"><div style="{_BANNER}">'
            f'<div role="heading" aria-level="3" style="font-size:1.4em;font-weight:700">{title}'
            f'</div><div style="color:#ffd977">{summary}</div></div>'
            f'<div style="padding:0 .8em 1em">{"".join(map(_as_html, self._shown()))}</div></div>'
        )


def _as_html(section: Section) -> str:
    title, headings, rows, legend, code = section
    legend = f'<div style="margin-top:.5em;opacity:.8">{escape(legend)}</div>' * bool(legend)
    if not rows:
        return legend
    legend += f'<pre style="{_CODE}">{escape(code)}</pre>' * bool(code)
    is_number = [any(isinstance(row[n], int) for row in rows) for n in range(len(headings))]

    def line(tag: str, row: Row) -> str:
        cells = []
        for text, is_right in zip(map(cell_text, row), is_number, strict=True):
            style = f"{_CELL};text-align:{'right' if is_right else 'left'};"
            style += _wrapping(text)
            if shade := _SHADES.get(text[:1]):
                style += f";background-color:{shade}"
            cells.append(f'<{tag} style="{style}">{escape(text)}</{tag}>')
        return f"<tr>{''.join(cells)}</tr>"

    return (
        f'<div style="margin:1em 0 .2em;font-size:1.1em;font-weight:700">{escape(title)}</div>'
        '<div style="overflow-x:auto"><table style="margin:0;border-collapse:collapse;'
        f'table-layout:auto;font-size:1em"><thead>{line("th", headings)}</thead>'
        f"<tbody>{''.join(line('td', row) for row in rows)}</tbody></table></div>{legend}"
    )


def _wrapping(text: str) -> str:
    """Short text stays on one line. A long file name may break anywhere."""
    if len(text) < 32:
        return "white-space:nowrap"
    return "min-width:14em;overflow-wrap:anywhere"


def count_of(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def ranks(scores: Iterable[float]) -> list[int]:
    """The rank of each score, given from the highest. Equal scores share a rank."""
    firsts: dict[float, int] = {}
    return [firsts.setdefault(score, place) for place, score in enumerate(scores, 1)]
