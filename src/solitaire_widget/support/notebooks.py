"""Reads a notebook's file. Everything in the package that opens one does so here.

The script that builds a site uses it with nothing installed, so it needs no other library.
"""

import json
from typing import Any, NamedTuple

Notebook = dict[str, Any]


class CodeCell(NamedTuple):
    """One code cell of a notebook, or a whole Python file."""

    number: int | None  # counted among the notebook's code cells; None for a whole file
    code: str
    tags: tuple[object, ...] = ()


def read_notebook(data: bytes | str) -> Notebook:
    """Return its JSON, whose cells and outputs are safe to look at. Or else raise ValueError."""
    try:
        notebook: Notebook = json.loads(data)
        notebook["metadata"] = dict(notebook.get("metadata", {}))
        code_cells(notebook), shown_text(notebook)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ValueError("it is not a notebook that Jupyter can open") from None
    return notebook


def source_of(cell: dict[str, Any]) -> str:
    return "".join(cell.get("source", ""))


def code_cells(notebook: Notebook) -> list[CodeCell]:
    cells = (cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    return [
        CodeCell(number, source_of(cell), tuple(cell.get("metadata", {}).get("tags", ())))
        for number, cell in enumerate(cells, 1)
    ]


def shown_text(notebook: Notebook) -> str:
    """The text of its cells and of their outputs."""
    parts = []
    for cell in notebook["cells"]:
        parts.append(source_of(cell))
        for output in cell.get("outputs", ()):
            shown = output.get("data", {})
            parts += [output.get("text", ""), *(shown[kind] for kind in shown if "text/" in kind)]
    return "\n".join("".join(part) for part in parts)
