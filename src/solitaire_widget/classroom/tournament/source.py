"""Reading a student's Python file or notebook, without running any of it."""

import ast
import re

from ...support.files import text_of
from ...support.notebooks import CodeCell, as_python, code_cells, read_notebook, statements_of

PLAYER = "player"
# For code that cannot be parsed, or that a cell only writes to a file.
DEFINES_PLAYER = re.compile(rf"(?m)^(?:def +{PLAYER}\b|{PLAYER} *[:=])")
_DEFINITION = re.compile(r"(?m)^(?:\s*def +|(?=\w+ *=))(\w+)")
_CHANGES_THE_PROGRAM = re.compile(r"(?m)^%(run|load|autoreload|cd|store)\b|^%%(prun|timeit)\b")
_RUNS_ITS_CODE = re.compile(r"(?m)\A\s*%%(time|capture)\b.*|^%time +")


class Source:
    """The code of a .py file or a notebook, and what it defines and imports."""

    def __init__(self, name: str, data: bytes) -> None:
        """Raises ValueError for a damaged notebook."""
        cells = [CodeCell(None, text_of(data).lstrip("\ufeff"))]
        if ".ipynb" in name.lower():
            cells = code_cells(read_notebook(cells[0].code))
        self.cells = [cell for cell in cells if "skip-execution" not in cell.tags]
        bodies = {
            cell: statements_of(as_python(_RUNS_ITS_CODE.sub("", cell.code))) for cell in self.cells
        }
        statements = [statement for body in bodies.values() for statement in body or ()]
        self.has_one_function = sum(isinstance(node, ast.FunctionDef) for node in statements) == 1
        # For each name, the number of the last cell that defines it.
        self.definitions = {
            name: cell.number or 0
            for cell, body in bodies.items()
            for name in (_DEFINITION.findall(cell.code) if body is None else _defined(body))
        }
        self.defines_player = PLAYER in self.definitions or any(
            DEFINES_PLAYER.search(cell.code) for cell in self.cells
        )
        self.doubts = [
            f"Code cell {cell.number} {doubt}"
            for cell in cells
            if cell.number and (doubt := _doubt(cell, is_skipped=cell not in bodies))
        ]
        self.imports = {
            word
            for statement in statements
            for node in ast.walk(statement)
            if isinstance(node, ast.Import | ast.ImportFrom)
            for word in re.findall(r"\w+", ast.unparse(node))
        }


def _doubt(cell: CodeCell, is_skipped: bool) -> str:
    """Why the student may have seen a different program from the one that is run."""
    if is_skipped:
        return "defines a player, but is tagged to be skipped." * bool(
            DEFINES_PLAYER.search(cell.code)
        )
    magic = _CHANGES_THE_PROGRAM.search(cell.code)
    return f"uses {magic[0]}, which does nothing here." if magic else ""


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
