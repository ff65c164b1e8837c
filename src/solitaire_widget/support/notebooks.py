"""Reads a notebook's file. Everything in the package that opens one does so here.

The script that builds a site uses it with nothing installed, so reading needs no other library.
"""

import ast
import json
import re
import warnings
from contextlib import suppress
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


def as_python(code: str) -> str:
    """Turn magics and shell lines into calls to `get_ipython()`, as a notebook does."""
    if statements_of(code) is not None:
        return code
    from IPython.core.inputtransformer2 import TransformerManager  # it is slow to import

    text = re.sub(r"(?m)^pip install ", "%pip install ", code)
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")  # which IPython drops
    with suppress(Exception):  # it is then the author's own text that fails to compile
        code = "\n" * blank_lines + TransformerManager().transform_cell(text)  # type: ignore[no-untyped-call]
    return code


def statements_of(code: str) -> list[ast.stmt] | None:
    """None if the code is not valid Python."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(code).body
    return None
