"""The list of a class, read from names, a CSV file or a DataFrame."""

import csv
import io
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise
from pathlib import Path
from typing import IO, Any, NamedTuple

from ..support.errors import quoted
from ..support.files import MOST_BYTES, FilePath, read_bytes, text_of
from .names import NameIndex, spellings

RosterSource = Iterable[str] | FilePath | IO[str] | IO[bytes] | None
Cells = list[list[str]]

MOODLE, CANVAS, BLACKBOARD, NO_PLATFORM = "moodle", "canvas", "blackboard", "none"
# What Moodle calls a student in anonymous marking, and before each id in a grading worksheet.
MOODLE_PARTICIPANT = r"(?i:participante?|teilnehmer\D{0,5}?|deelnemer|partecipante)"
MOST_STUDENTS = 100_000
POINTS_POSSIBLE = "Points Possible"
_MOST_TITLE_ROWS = 10
# Headings, in lower case and without accents, spaces or punctuation. The first that is found wins.
_FULL_NAME = (
    "fullname studentname student name names students studentsname pupil pupils learner learners "
    "vollstandigername schuler schulerin nombrecompleto alumno estudiante nomcomplet eleve "
    "etudiant nombre nom"
)
_FIRST_NAME = "firstname first givenname givennames forename vorname nombre prenom"
_LAST_NAME = (
    "lastname last surname familyname nachname familienname apellidos apellido nomdefamille nom "
    "name"
)
# Moodle's "ID number" is left out on purpose: it is not the id in the names of Moodle's files.
_ID = "id studentid userid username identifier identificador identifiant participantid"
_MOODLE_GRADE = "grade bewertung calificacion note"
_MOODLE_ID = re.compile(rf"{MOODLE_PARTICIPANT}\s*\d+")
_MOODLE_MAXIMUM_OR_SCALE = re.compile(r"\d+[.,]\d+|.+(\r?\n.+)+")
# In any language: the id, the maximum or scale, whether the mark can be changed, and a date.
_MOODLE_ROW = re.compile(
    r"[^\d\t]+\d+\t.*\t(\d+[.,]\d+|[^\t]+\n[^\t]+)\t([^\t\d]+\t){1,2}(-|[^\t]*\d:\d\d)"
)


@dataclass(frozen=True, eq=False)
class RosterEntry:
    """One student on a roster. Two entries with the same name are two students."""

    name: str
    student_id: str | None = None


@dataclass
class Roster:
    """The students of a class. One that came from a spreadsheet also keeps all of its cells."""

    entries: list[RosterEntry] = field(default_factory=list)
    platform: str | None = None
    cells: Cells = field(default_factory=list)  # starting with the headings
    entry_in_row: dict[int, RosterEntry] = field(default_factory=dict)
    separator: str = ","
    name_columns: tuple[int, ...] = ()  # an anonymous Moodle worksheet has none
    id_column: int | None = None
    path: Path | None = None
    is_generated: bool = False  # its cells were made for an export, and are not the teacher's

    @cached_property
    def by_id(self) -> dict[str, RosterEntry]:
        return {one.student_id.lower(): one for one in self.entries if one.student_id}

    @cached_property
    def names(self) -> NameIndex:
        return NameIndex([one.name for one in self.entries])


class _Columns(NamedTuple):
    """Where a spreadsheet has the parts of each name, and the id."""

    name: tuple[int, ...]
    id: int | None = None
    platform: str | None = None


def read_roster(source: object) -> Roster:
    if source is None:
        return Roster()
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        if not os.path.isfile(path):  # noqa: PTH113 (Path's own raises an error on a long text)
            kind = FileNotFoundError if path.suffix else ValueError
            raise kind(
                "roster must be a list of names or a CSV file, but there is no file called "
                f"{source!r}."
            )
        roster = _from_csv(read_bytes(path))
        roster.path = path.resolve()
        return roster
    if hasattr(source, "columns"):
        return _from_data_frame(source)
    if hasattr(source, "read"):
        return _from_open_file(source)
    if isinstance(source, Iterable) and not isinstance(source, Mapping):
        names = [*islice(source, MOST_STUDENTS + 1)]
        if all(isinstance(name, str) or not _text(name) for name in names):
            _check_size(names)
            return Roster([RosterEntry(name) for name in map(_name, names) if name])
    raise ValueError(
        f"roster must be a list of names, a CSV file or a DataFrame, not {quoted(source)}."
    )


def column_named(headings: list[str], choices: str) -> int | None:
    """The position of the first of the space-separated `choices` that is among the headings."""
    plain = ["".join(spellings(heading)[0]) for heading in headings]
    return next((plain.index(choice) for choice in choices.split() if choice in plain), None)


def moodle_grade_column(cells: Cells) -> int | None:
    """In any language, it comes just before the maximum or the scale, which every row repeats."""
    repeated = [
        len({*column}) == 1 and bool(_MOODLE_MAXIMUM_OR_SCALE.fullmatch(column[0]))
        for column in zip(*cells[1:], strict=False)
    ]
    # Everybody may also have the same mark.
    found = (
        at for at, pair in enumerate(pairwise([*repeated[1:], False])) if pair == (True, False)
    )
    return column_named(cells[0], _MOODLE_GRADE) or next(found, None)


def _from_open_file(file: Any) -> Roster:
    if getattr(file, "seekable", bool)():
        file.seek(0)  # it may have been read already, when the same cell ran before
    return _from_csv(file.read(MOST_BYTES + 1))


def _from_csv(data: str | bytes) -> Roster:
    if len(data) > MOST_BYTES:
        raise ValueError(f"The roster file is too large: the limit is {MOST_BYTES:,} bytes.")
    if isinstance(data, bytes) and data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise ValueError("The roster is not a CSV file. In your spreadsheet, save it as CSV.")
    text = data if isinstance(data, str) else text_of(data)
    try:
        readings = {separator: csv_cells(text, separator) for separator in ",;\t|"}
    except csv.Error as error:
        raise ValueError(f"The roster cannot be read as a CSV file: {error}.") from None
    # A title such as "Students" may stand above the headings, so the widest headings win.
    found = [
        (sum(map(bool, cells[row])), -row, separator)
        for separator, cells in readings.items()
        for row in range(min(len(cells), _MOST_TITLE_ROWS))
        if _columns(cells[row : row + 4])
    ]
    if not found:
        return _from_lines(readings)
    _, row, separator = max(found, key=lambda one: one[:2])
    return _from_cells(readings[separator][-row:], separator)


def csv_cells(text: str, separator: str) -> Cells:
    rows = csv.reader(io.StringIO(text.strip("\ufeff\0\x1a"), newline=""), delimiter=separator)
    cells = [*islice((row for row in rows if "".join(row).strip(",; \t\xa0")), MOST_STUDENTS + 99)]
    return cells[1:] if cells and cells[0][0].startswith("sep=") else cells


def _from_lines(readings: dict[str, Cells]) -> Roster:
    """With no headings, each line must be one name, such as `Ann Lee` or `Lee, Ann`."""
    names = []
    for row in readings[","]:
        line = ",".join(row).strip(",;\t ")
        if re.search(r"[;\t@|]|,\S|,.*\d", line):
            raise _no_names(line)
        names.append(line)
    if not names:
        raise ValueError("The roster is empty.")
    return read_roster(names)


def _no_names(first_row: object) -> ValueError:
    return ValueError(
        f"No column of names was found in the roster, whose first row is {quoted(first_row)}. "
        'Give that column the heading "Name", or use two columns headed "First name" and "Last '
        'name".'
    )


def _from_data_frame(frame: Any) -> Roster:
    if any(getattr(getattr(frame, "index", None), "names", ())):
        frame = frame.reset_index()
    headings = [*map(_text, frame.columns)]
    rows = [[*map(_text, row)] for row in frame.to_numpy().tolist()[: MOST_STUDENTS + 1]]
    cells = [headings, *(row for row in rows if "".join(row).strip())]
    if _columns(cells):
        return _from_cells(cells, ",")
    # A heading of several words is probably the first student, whom pandas took for a heading.
    if len(headings) == 1 and headings[0].isalnum():
        return read_roster([row[0] for row in rows])
    raise _no_names(headings)


def _columns(cells: Cells) -> _Columns | None:
    """Recognise the headings in the first row, if they are headings."""
    headings = cells[0]
    first, last = column_named(headings, _FIRST_NAME), column_named(headings, _LAST_NAME)
    full, id_column = column_named(headings, _FULL_NAME), column_named(headings, _ID)
    name: tuple[int, ...] = () if full is None else (full,)
    if first is not None and last is not None:
        name = first, last
    ids = [row[id_column] for row in cells[1:4] if id_column is not None and id_column < len(row)]
    if any(_MOODLE_ID.fullmatch(text.strip()) for text in ids):
        return _Columns(name or _moodle_name_column(cells), id_column, MOODLE)
    is_worksheet = (
        _MOODLE_ID.fullmatch(row[0]) or _MOODLE_ROW.match("\t".join(row)[:2000])
        for row in cells[1:2]
    )
    if any(is_worksheet) and len(headings) > 2 and not re.search(r"\d", headings[0]):
        return _Columns(name or _moodle_name_column(cells), 0, MOODLE)
    if not name:
        return None
    is_canvas = column_named(headings, "id") is not None and (
        column_named(headings, "sisloginid sisuserid") is not None
        or (column_named(headings, "student"), column_named(headings, "section")) == (0, 2)
    )
    if is_canvas:
        return _Columns(name, id_column, CANVAS)
    if (last, first, column_named(headings, "username benutzername")) == (0, 1, 2):
        return _Columns(name, 2, BLACKBOARD)
    return _Columns(name, id_column)


def _moodle_name_column(cells: Cells) -> tuple[int, ...]:
    """The names come second, unless marking is anonymous. Then a status does, which repeats."""
    second = {"".join(row[1:2]) for row in cells[1:]}
    return (
        (1,) if (moodle_grade_column(cells) or 0) > 2 and 2 * len(second) > len(cells) - 1 else ()
    )


def _from_cells(cells: Cells, separator: str) -> Roster:
    _check_size(cells[1:])
    columns, width = _columns(cells), max(map(len, cells))
    assert columns
    cells = [row + [""] * (width - len(row)) for row in cells]
    roster = Roster([], columns.platform, cells, {}, separator, columns.name, columns.id)
    known: dict[tuple[str, str], RosterEntry] = {}
    for number, row in enumerate(cells[1:], 1):
        name = _name(" ".join(row[at] for at in columns.name))
        student_id = "" if columns.id is None else row[columns.id].strip().removesuffix(".0")
        if columns.platform == MOODLE:
            found = re.fullmatch(r"\D+(\d+)", student_id)
            name, student_id = name or student_id, found[1] if found else ""
        # In a platform's export, a row with no id is something else, such as "Points Possible".
        is_student = student_id or (not columns.platform and any(map(str.isalnum, name)))
        if row == cells[0] or not is_student or name == POINTS_POSSIBLE:
            continue
        if columns.platform == CANVAS and _is_canvas_test_student(name, row):
            continue
        # A student who is in two sections has two rows.
        if not student_id or (student_id, name) not in known:
            known[student_id, name] = RosterEntry(name or student_id, student_id or None)
            roster.entries.append(known[student_id, name])
        roster.entry_in_row[number] = known[student_id, name]
    if not roster.entries:
        raise ValueError("The roster is empty: it has headings, but no students.")
    for one in roster.entries:
        if one.student_id and (other := roster.by_id[one.student_id.lower()]) is not one:
            raise ValueError(
                f"The roster gives the id {one.student_id!r} to both {one.name} and {other.name}."
            )
    return roster


def _is_canvas_test_student(name: str, row: list[str]) -> bool:
    has_generated_login = any(re.fullmatch("[0-9a-f]{40}", cell) for cell in row[:6])
    return name in ("Student, Test", "Test Student") or has_generated_login


def _check_size(rows: list[Any]) -> None:
    if len(rows) > MOST_STUDENTS:
        raise ValueError(f"A roster may have at most {MOST_STUDENTS:,} students.")


def _text(cell: object) -> str:
    """pandas has NaN for an empty cell, and then turns that column's whole numbers into floats."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    is_empty = not isinstance(cell, str) and str(cell) in ("None", "nan", "<NA>", "NaT")
    return "" if is_empty else str(cell)


def _name(cell: object) -> str:
    return " ".join(_text(cell).replace("\ufeff", "").split())
