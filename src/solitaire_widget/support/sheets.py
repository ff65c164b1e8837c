"""Results that show as tables, and go to a spreadsheet or to pandas."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from .extras import require
from .files import FilePath, write_atomically
from .grids import Row, html_grid, text_grid

Grid = tuple[str, Row, list[Row]]  # a title, a header and rows


class Sheet:
    def _sheet(self) -> tuple[Row, list[Row]]:
        """The header and the rows that are exported."""
        raise NotImplementedError

    def _grids(self) -> Iterator[Grid]:
        """The tables that are shown."""
        raise NotImplementedError

    def to_pandas(self) -> Any:
        """The rows as a pandas DataFrame."""
        header, rows = self._sheet()
        return require("pandas", "to_pandas()").DataFrame(rows, columns=header)

    def to_csv(self, path: FilePath | None = None) -> str | None:
        """Save the rows for a spreadsheet; with no path, return the text."""
        text = io.StringIO()
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        header, rows = self._sheet()
        writer.writerows([header, *(map(_defused, row) for row in rows)])
        if path is None:
            return text.getvalue()
        write_atomically(path, "\ufeff" + text.getvalue())  # Excel needs the mark to read UTF-8
        return None

    def __repr__(self) -> str:
        tables = [f"{title}\n{text_grid(header, rows)}" for title, header, rows in self._grids()]
        return "\n\n".join(tables) or "Nothing was handed in."

    def _repr_html_(self) -> str | None:
        return "".join(html_grid(head, rows, title) for title, head, rows in self._grids()) or None


def _defused(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))  # noqa: RUF001
    return f"'{cell}" if is_formula else cell
