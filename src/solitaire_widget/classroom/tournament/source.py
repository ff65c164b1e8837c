"""Reading a student's Python file or notebook, without running any of it."""

import ast
import dis
import json
import re
import warnings
from collections.abc import Iterator
from types import CodeType
from typing import NamedTuple

from ...support.files import text_of

PLAYER = "player"
_MAGIC_LINE = re.compile(r"(?m)^([ \t]*)(?:[%!][A-Za-z{./].*|[\w.]+\?+|pip install .*)$")
_MAGICS_THAT_RUN_THE_CELL = ("%%time", "%%capture")
_WRITES_A_FILE = re.compile(r"%%(?:writefile|file) +([\w./-]+)\s*?\n")
_DEFINES_PLAYER = re.compile(rf"(?m)^(?:def +{PLAYER}\b|{PLAYER} *[:=])")
_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


class Cell(NamedTuple):
    """A piece of Python code: one code cell of a notebook, or a whole file."""

    number: int | None  # counted among the notebook's code cells; None for a whole file
    code: str


class Source:
    """The code of a .py file or a notebook, and what it defines and imports."""

    def __init__(self, name: str, data: bytes) -> None:
        text = text_of(data).lstrip("\ufeff") if data else ""
        self.is_notebook = ".ipynb" in name.lower()
        # The files that a notebook's %%writefile cells would write.
        self.written_files: dict[str, str] = {}
        self.cells = [*self._code_cells(text)] if self.is_notebook else [Cell(None, text)]
        statements = [one for cell in self.cells for one in _parsed(cell.code) or ()]
        self.defines_player = any(PLAYER in _bound(one) for one in statements) or any(
            _DEFINES_PLAYER.search(cell.code) for cell in self.cells
        )
        self.has_one_function = sum(isinstance(one, ast.FunctionDef) for one in statements) == 1
        self.imports = {name for one in statements for name in _imported_modules(one)}

    def _code_cells(self, text: str) -> Iterator[Cell]:
        try:
            cells = [one for one in json.loads(text)["cells"] if one["cell_type"] == "code"]
            codes = ["".join(cell["source"]) for cell in cells]
        except (ValueError, LookupError, TypeError, RecursionError):
            return
        for number, code in enumerate(codes, 1):
            if target := _WRITES_A_FILE.match(code):
                self.written_files[target[1]] = code[target.end() :]
            elif code.startswith(_MAGICS_THAT_RUN_THE_CELL):
                yield Cell(number, "\n" + code.partition("\n")[2])
            elif not code.startswith("%%"):
                yield Cell(number, code)


def without_magics(code: str) -> str:
    """Replace lines such as `!pip install x`, which only a notebook can run. Line numbers stay."""
    return code if _parse(code) is not None else _MAGIC_LINE.sub(r"\1pass", code)


def needed_for_player(cells: list[Cell]) -> list[tuple[Cell, ast.Module | str]]:
    """The statements of a notebook that its player depends on, in their order.

    The others, which try the player out or show a table, are not run. A cell with a syntax error
    is returned as text if it has the only definition of the player, so that the error is reported.
    """
    parsed = {cell: _parsed(cell.code) for cell in cells}
    statements = [one for body in parsed.values() for one in body or ()]
    functions = {one.name: one for one in statements if isinstance(one, ast.FunctionDef)}
    has_player = any(PLAYER in _bound(one) for one in statements)
    broken = [cell for cell in cells if parsed[cell] is None and _DEFINES_PLAYER.search(cell.code)]
    if broken and not has_player:
        return [(broken[-1], without_magics(broken[-1].code))]
    modules = {name for one in statements if _is_import(one) for name in _bound(one)}
    effects = {one: _bound(one) | _changed(one, functions, modules) for one in statements}
    # After `alias = WEIGHTS`, changing either name may change the other.
    aliases = [
        _bound(one) | {_base_name(one.value)}
        for one in statements
        if isinstance(one, ast.Assign) and _base_name(one.value) not in ("", PLAYER, *functions)
    ]
    needed = {PLAYER, "*"} if has_player else {*functions, "*"}
    kept: set[ast.stmt] = set()
    while fresh := [one for one in statements if one not in kept and effects[one] & needed]:
        kept.update(fresh)
        needed.update(*map(_globals_read, fresh))
        needed.update(*(names for names in aliases if (names - modules) & needed))
    return [
        (cell, ast.Module([one for one in body or () if one in kept], []))
        for cell, body in parsed.items()
    ]


def _parse(code: str) -> list[ast.stmt] | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(code).body
    except _UNPARSABLE:
        return None


def _parsed(code: str) -> list[ast.stmt] | None:
    return _parse(without_magics(code))


def _outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    """The parts of a statement that run when the statement does."""
    waiting = [node]
    while waiting:
        yield (part := waiting.pop())
        if not isinstance(part, ast.FunctionDef | ast.ClassDef | ast.Lambda):
            waiting += ast.iter_child_nodes(part)


def _bound(statement: ast.stmt) -> set[str]:
    """The names that a statement defines. A loop's variable is not meant as a definition."""
    parts = [*_outside_functions(statement)]
    loops = [one.target for one in parts if isinstance(one, ast.For | ast.comprehension)]
    loop_variables = {name for target in loops for name in ast.walk(target)}
    names = set()
    for part in parts:
        if isinstance(part, ast.FunctionDef | ast.ClassDef):
            names.add(part.name)
        elif isinstance(part, ast.alias):
            names.add(part.asname or part.name.partition(".")[0])
        elif isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
            names |= set() if part in loop_variables else {part.id}
    return names


def _changed(
    statement: ast.AST, functions: dict[str, ast.FunctionDef], modules: set[str]
) -> set[str]:
    """The objects that a statement may change, as `WEIGHTS["draw"] = 2` or `train()` does."""
    names = set()
    for part in _outside_functions(statement):
        if isinstance(part, ast.Attribute | ast.Subscript) and isinstance(part.ctx, ast.Store):
            names.add(_base_name(part))
        elif isinstance(part, ast.Expr) and isinstance(call := part.value, ast.Call):
            is_method = isinstance(call.func, ast.Attribute)
            if is_method and (_base_name(call.func) not in modules or _is_set_up(call)):
                names.add(_base_name(call.func))
        elif isinstance(part, ast.Global):
            names.update(part.names)
        if isinstance(part, ast.Call) and getattr(part.func, "id", None) in functions:
            names |= _changed_by_call(part, functions, modules)
    return names


def _changed_by_call(
    call: ast.Call, functions: dict[str, ast.FunctionDef], modules: set[str]
) -> set[str]:
    function = functions[_base_name(call.func)]
    # Calling the player only tries it out, even if the player fills a cache as it goes.
    if function.name == PLAYER:
        return set()
    others = {name: one for name, one in functions.items() if one is not function}
    changed = set().union(*(_changed(one, others, modules) for one in function.body))
    arguments = dict(zip((one.arg for one in function.args.args), call.args, strict=False))
    own = set().union(*map(_bound, function.body))
    own -= {name for one in ast.walk(function) if isinstance(one, ast.Global) for name in one.names}
    return {_base_name(arguments[name]) if name in arguments else name for name in changed - own}


def _is_set_up(call: ast.Call) -> bool:
    return ast.unparse(call.func).startswith(("sys.path.", "sys.setrecursionlimit"))


def _base_name(node: ast.AST) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _globals_read(statement: ast.stmt) -> set[str]:
    try:
        waiting = [compile(ast.Module([statement], []), "", "exec")]
    except _UNPARSABLE:
        return set()  # running it reports the error
    names = set()
    while waiting:
        code = waiting.pop()
        waiting += (one for one in code.co_consts if isinstance(one, CodeType))
        loads = (one for one in dis.get_instructions(code) if one.opname in _GLOBAL_LOADS)
        names |= {one.argval for one in loads}
    return names


_GLOBAL_LOADS = ("LOAD_GLOBAL", "LOAD_NAME")


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def _imported_modules(statement: ast.stmt) -> Iterator[str]:
    for part in ast.walk(statement):
        if isinstance(part, ast.Import | ast.ImportFrom):
            dotted = [getattr(part, "module", None) or "", *(one.name for one in part.names)]
            yield from (word for name in dotted for word in name.split("."))
