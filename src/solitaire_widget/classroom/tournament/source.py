"""Reading a student's Python file or notebook, without running any of it."""

import ast
import re
import warnings
from contextlib import suppress

from ...support.files import text_of
from ...support.notebooks import CodeCell, code_cells, read_notebook

PLAYER = "player"
# For code that cannot be parsed, or that a cell only writes to a file.
DEFINES_PLAYER = re.compile(rf"(?m)^(?:def +{PLAYER}\b|{PLAYER} *[:=])")
_RUNS_ITS_CODE = re.compile(r"(?m)\A\s*%%(time|capture)\b.*|^%time +")


class Source:
    """The code of a .py file or a notebook, and what it defines and imports."""

    def __init__(self, name: str, data: bytes) -> None:
        """Raises ValueError for a damaged notebook."""
        self.cells = [CodeCell(None, text_of(data).lstrip("\ufeff"))]
        if ".ipynb" in name.lower():
            cells = code_cells(read_notebook(data))
            self.cells = [cell for cell in cells if "skip-execution" not in cell.tags]
        bodies = {cell: _parse(as_python(_RUNS_ITS_CODE.sub("", cell.code))) for cell in self.cells}
        statements = [statement for body in bodies.values() for statement in body or ()]
        functions = {node.name for node in statements if isinstance(node, ast.FunctionDef)}
        self.has_one_function = len(functions) == 1
        self.defines_player = PLAYER in _defined(statements) or any(
            DEFINES_PLAYER.search(cell.code) for cell in self.cells
        )
        self.player_name = min(functions) if self.has_one_function else PLAYER
        if self.defines_player:
            self.player_name = PLAYER
        written = re.compile(rf"(?m)^\s*(def +{self.player_name}\b|{self.player_name} *=)")
        defining = [
            cell.number
            for cell, body in bodies.items()
            if (written.search(cell.code) if body is None else self.player_name in _defined(body))
        ]
        self.last_definition = defining[-1] if defining else None  # the number of a cell
        self.imports = {
            word
            for statement in statements
            for node in ast.walk(statement)
            if isinstance(node, ast.Import | ast.ImportFrom)
            for word in re.findall(r"\w+", ast.unparse(node))
        }


def as_python(code: str) -> str:
    """Turn magics and shell lines into calls to `get_ipython()`, as a notebook does."""
    if _parse(code) is not None:
        return code
    from IPython.core.inputtransformer2 import TransformerManager  # it is slow to import

    text = re.sub(r"(?m)^pip install ", "%pip install ", code)
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")  # which IPython drops
    with suppress(Exception):  # it is then the student's own text that fails to compile
        code = "\n" * blank_lines + TransformerManager().transform_cell(text)  # type: ignore[no-untyped-call]
    return code


def _parse(code: str) -> list[ast.stmt] | None:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(code).body
    return None


def _defined(statements: list[ast.stmt]) -> set[str]:
    """The global names that statements define. A loop's variable is not meant as a definition."""
    names, waiting = set(), list[ast.AST](statements)
    while waiting:
        match node := waiting.pop():
            case ast.FunctionDef() | ast.ClassDef():
                names.add(node.name)
            case ast.alias():
                names.add(node.asname or node.name)
            case ast.Name(ctx=ast.Store()):
                names.add(node.id)
            case ast.For():
                waiting += node.body
            case ast.stmt() | ast.Tuple() | ast.ExceptHandler():
                waiting += ast.iter_child_nodes(node)
    return names
