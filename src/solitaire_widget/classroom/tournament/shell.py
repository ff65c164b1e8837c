"""Runs a student's cells in the player's process, as a notebook would, but shows nothing."""

import ast
import builtins
import inspect
import io
import os
import sys
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from types import ModuleType

from ...game.players import Player
from ...support.notebooks import CodeCell, as_python
from .source import DEFINES_PLAYER, PLAYER

_TABLES = ("SolitaireWidget", "clock_slider", "rules_explorer")


class NoPlayer(Exception):
    """The program has no function that could be its player."""


class _Nothing:
    """Stands in for whatever only a notebook can do. Any call or attribute gives it back."""

    def __getattr__(self, name: str) -> "_Nothing":
        return self

    def __call__(self, *arguments: object, **keywords: object) -> "_Nothing":
        return self


class Shell(_Nothing):
    """One program's names. It is also what `get_ipython()` returns."""

    def __init__(self, main: str, is_notebook: bool) -> None:
        import cloudpickle

        self._main = Path(main).absolute()
        sys.path[:0] = [str(self._main.parent), str(Path.cwd())]
        os.chdir(self._main.parent)
        # A file is imported, so its `if __name__ == "__main__":` part does not run.
        module = ModuleType("__main__" if is_notebook else "handed_in")
        module.__file__, sys.modules[module.__name__] = str(self._main), module
        cloudpickle.register_pickle_by_value(module)  # for a file that tries itself with `simulate`
        vars(builtins).update(get_ipython=lambda: self, display=_Nothing())
        vars(sys.modules[__name__.partition(".")[0]]).update(dict.fromkeys(_TABLES, _Nothing()))
        self.cell_numbers: dict[str, int | None] = {}  # by the file name that tracebacks give them
        self._names, self._file, self._written_player = vars(module), "", ""
        self._defined_in: dict[str, int] = {}  # the cell that last changed each name

    def run_cell(self, cell: CodeCell) -> None:
        self._file = f"{self._main}, cell {cell.number}" if cell.number else str(self._main)
        self.cell_numbers[self._file], before = cell.number, dict(self._names)
        if "IPython" in cell.code:
            shown = dict.fromkeys(("display", "clear_output"), _Nothing())
            vars(import_module("IPython.display")).update(shown)
        try:
            self._run(cell.code)
        finally:
            changed = (name for name, value in self._names.items() if value is not before.get(name))
            self._defined_in.update(dict.fromkeys(changed, cell.number or 0))

    def player(self, failed: dict[str, int]) -> Player:
        """`failed` has each name whose last definition is in a cell that failed, and that cell."""
        if PLAYER not in self._names and self._written_player:
            self._run(f"from {self._written_player} import {PLAYER}")
        functions = filter(inspect.isfunction, self._names.values())
        own = {function for function in functions if function.__globals__ is self._names}
        player: Player | None = self._names.get(PLAYER) or (own.pop() if len(own) == 1 else None)
        for name in (PLAYER, getattr(player, "__name__", "")):
            if self._defined_in.get(name, 0) < failed.get(name, 0):
                raise NoPlayer(f"defines its player in code cell {failed[name]}, which failed")
        if not callable(player):
            cell = self._defined_in.get(PLAYER)
            raise NoPlayer(
                f"sets player to something other than a function, in code cell {cell}"
                if cell
                else "has no function named player"
            )
        return player

    def run_line_magic(self, magic: str, line: str, *_: object) -> object:
        if magic != "time":
            return _Nothing()
        caller = sys._getframe(1)  # noqa: SLF001
        mode = "eval" if [*map(type, ast.parse(line).body)] == [ast.Expr] else "exec"
        return eval(compile(line, "<timed>", mode), caller.f_globals, caller.f_locals)

    def run_cell_magic(self, magic: str, line: str, cell: str) -> None:
        words = [word.strip("'\"") for word in line.split() if not word.startswith("-")]
        if magic == "time":
            self._run("\n" + cell)
        elif magic == "capture":
            self._names.update(dict.fromkeys(words, _Nothing()))
            with redirect_stdout(io.StringIO()):
                self._run("\n" + cell)
        elif magic in ("writefile", "file"):
            path = Path(" ".join(words))
            with path.open(
                "a" if {"-a", "--append"} & {*line.split()} else "w", encoding="utf-8"
            ) as file:
                file.write(cell)
            if path.suffix == ".py" and DEFINES_PLAYER.search(cell):
                self._written_player = path.stem

    def _run(self, code: str) -> None:
        # In a notebook, `from __future__ import annotations` also holds for the later cells.
        flags = getattr(self._names.get("annotations"), "compiler_flag", 0)
        flags |= ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        if awaited := eval(compile(as_python(code), self._file, "exec", flags), self._names):
            import_module("asyncio").run(awaited)
