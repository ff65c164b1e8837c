"""Keeps what an earlier file of marks has in it, when marks are exported to that file again."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path

from ..support.files import read_bytes, text_of
from .names import name_key
from .roster import MOODLE, Cells, Roster, csv_cells

# What the platforms write in a cell that has no mark.
NO_MARK = ("", "-", "Needs Grading", "In Progress")


def merge_earlier_export(path: Path, cells: Cells, roster: Roster, at: int) -> dict[int, str]:
    """Add the file's other rows, columns and cells to `cells`, and return its marks by row."""
    if not path.is_file() or not path.stat().st_size:
        return {}
    old = _with_the_same_columns(text_of(read_bytes(path)), cells)
    numbers = {key: number for number, key in enumerate(_identities(cells, roster))}
    keys, marks = [*_identities(old, roster)], {}
    if roster.platform and not any(numbers.get(key) in roster.entry_in_row for key in keys):
        raise FileExistsError(
            f"{str(path)!r} has none of the students' ids, so it is for another class or "
            "assignment. Choose another file name."
        )
    for key, row in zip(keys, old, strict=True):
        if key not in numbers:
            cells.append(row)
            continue
        new, marks[numbers[key]] = cells[numbers[key]], row[at]
        for column, cell in enumerate(row):
            if column == at or value_of(cell) in (*NO_MARK, value_of(new[column])):
                continue
            if not new[column] or (roster.is_generated and column not in roster.name_columns):
                new[column] = cell
            elif not _may_be_refreshed(roster, column, at, new[column]):
                raise FileExistsError(
                    f"{str(path)!r} has {cell!r} under {cells[0][column]!r}, where your roster "
                    f"has {new[column]!r}. So that neither is lost, choose another file name."
                )
    return marks


def value_of(cell: str) -> object:
    """The same for "5", "5.00" and "5,0", because a spreadsheet may have saved the file again."""
    text = cell.strip().replace(",", ".")
    return float(text) if re.fullmatch(r"\d+(\.\d*)?", text) else text


def _with_the_same_columns(text: str, cells: Cells) -> Cells:
    """The file's cells, in the order of the columns of `cells`, which gains those that it lacks."""
    old = max((csv_cells(text, separator) for separator in ",;\t"), key=lambda rows: len(rows[0]))
    headings = old[0] + [""] * (max(map(len, old)) - len(old[0]))
    columns = {key: column for column, key in enumerate(_numbered(cells[0]))}
    places = [columns.setdefault(key, len(columns)) for key in _numbered(headings)]
    for row in cells:
        row += [""] * (len(columns) - len(row))
    by_place = (dict(zip(places, row, strict=False)) for row in old)
    return [[row.get(column, "") for column in range(len(columns))] for row in by_place]


def _identities(cells: Cells, roster: Roster) -> Iterator[Hashable]:
    ids = ["" if roster.id_column is None else row[roster.id_column].strip() for row in cells]
    names = [name_key(" ".join(row[column] for column in roster.name_columns)) for row in cells]
    return _numbered([student_id or name for student_id, name in zip(ids, names, strict=True)])


def _numbered(keys: Sequence[Hashable]) -> Iterator[Hashable]:
    """Equal keys are paired in order, but only with a list that has as many of them."""
    counts, seen = Counter(keys), Counter[Hashable]()
    for key in keys:
        seen[key] += 1
        yield key, seen[key], counts[key]


def _may_be_refreshed(roster: Roster, column: int, at: int, cell: str) -> bool:
    """Whether the teacher did not write the cell: it is a name, or Moodle's status or date."""
    is_moodles = roster.platform == MOODLE and (column < at or re.search(r"\d:\d\d", cell))
    return bool(is_moodles) or column in roster.name_columns
