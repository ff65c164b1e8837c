"""Runs a teacher's file or notebook, and finds the table that it shows."""

import ast
import sys
import traceback
from types import ModuleType
from typing import NoReturn

from ..support.public_objects import engine_of
from .table import SHOWABLE, PageTable

_NEED_A_NOTEBOOK = ("clock_slider", "rules_explorer")


class ProgramError(Exception):
    """The program failed, or shows no table. The message says where and why."""


def run_program(name: str, cells: list[str]) -> PageTable:
    """Return the last table, game, match or lesson that a cell ends with or passes to `display`.

    If there is none, the last table that has been given a name will do.
    """
    shown: list[object] = []
    module = sys.modules["__main__"] = ModuleType("__main__")
    names = vars(module)
    names.update(__file__=name, display=lambda *things, **_: shown.extend(things))
    _replace_notebook_tools(names["display"], any("IPython" in source for source in cells))
    places = places_of(name, cells)
    try:
        for place, source in zip(places, cells, strict=True):
            shown.append(_run_cell(place, source, names))
        named = [value for value in names.values() if isinstance(value, PageTable)]
        for thing in reversed([*named, *shown]):
            if isinstance(thing, (PageTable, *SHOWABLE)):
                return _for_a_learner(thing if isinstance(thing, PageTable) else PageTable(thing))
    except (Exception, SystemExit) as error:
        raise ProgramError(_described(error, places)) from error
    raise ProgramError(
        f"{name} shows no table. Add a last line that shows your game, match or lesson, such as "
        "sw.SolitaireWidget(lesson). The rules explorer and the clock slider need a notebook."
    )


def _for_a_learner(table: PageTable) -> PageTable:
    """The teacher may have tried the lesson from Python, and that is not the learner's work."""
    if table.lesson:
        table.lesson.player_name = ""
        engine_of(table.lesson).start_afresh()
        table.connection.update(table.connection.controller.stack.reset)
    return table


def places_of(name: str, cells: list[str]) -> list[str]:
    """The name that each cell has in a traceback."""
    numbers = range(1, len(cells) + 1)
    return [f"{name}, code cell {n}" if name.endswith(".ipynb") else name for n in numbers]


def _replace_notebook_tools(display: object, uses_ipython: bool) -> None:
    """Whatever only a notebook can show is left out, so that the same file runs in both places."""

    def nothing(*arguments: object, **keywords: object) -> None:
        return None

    def room(*arguments: object, **keywords: object) -> NoReturn:
        raise TypeError("A Room works only in a notebook, because it needs a shared folder.")

    package = vars(sys.modules[__name__.partition(".")[0]])
    package.update(dict.fromkeys(_NEED_A_NOTEBOOK, nothing), Room=room, SolitaireWidget=PageTable)
    if uses_ipython:
        top, displaying = ModuleType("IPython"), ModuleType("IPython.display")
        outputs = ("HTML", "Image", "Latex", "Markdown", "Math", "SVG", "clear_output")
        vars(displaying).update(dict.fromkeys(outputs, nothing), display=display)
        vars(top).update(display=displaying, get_ipython=nothing)
        sys.modules.update({module.__name__: module for module in (top, displaying)})


def _run_cell(place: str, source: str, names: dict[str, object]) -> object:
    tree = ast.parse(source, place)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, place, "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), place, "eval"), names)
    return None


def _described(error: BaseException, places: list[str]) -> str:
    frames = [(one.filename, one.lineno) for one in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno))
    where = [f"{place}, line {line}: " for place, line in frames if place in places]
    message = error.msg if isinstance(error, SyntaxError) else error
    return f"{where[-1] if where else ''}{type(error).__name__}: {message}"
