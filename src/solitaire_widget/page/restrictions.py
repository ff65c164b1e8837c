"""Makes a rehearsal fail wherever its program would fail in a browser."""

import builtins
import errno
import mimetypes
import os
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path

from .runtime import NEEDED_FOR_PLAY, OPTIONAL_PACKAGES

_PACKAGES = (__name__.partition(".")[0], *NEEDED_FOR_PLAY, *OPTIONAL_PACKAGES)
# The modules of the standard library that work in our release of Pyodide.
STANDARD_MODULES = Path(__file__).with_name("modules.txt").read_text("ascii").split()


def restrict(own_folder: Path) -> None:
    """From now on, this process can open only the files in `own_folder`, and Python's own."""
    own_modules = {path.stem for path in Path().iterdir()}
    _restrict_standard_library(own_modules)
    sys.meta_path.insert(0, _OnlyWhatAPageHas(own_modules))
    installed = [folder for folder in sys.path if folder.endswith("-packages")]
    specs = filter(None, map(find_spec, _PACKAGES))
    installed += [folder for spec in specs for folder in spec.submodule_search_locations or ()]
    roots: list[Path | str] = [
        own_folder,
        Path(os.__file__).parent,
        *installed,
        "/dev",
        "/proc",
        "/sys",
    ]
    roots += map(str, mimetypes.knownfiles)  # it reads those that exist
    allowed = [Path(root).resolve() for root in roots]

    def check(event: str, arguments: tuple[object, ...]) -> None:
        if event == "open" and isinstance(name := arguments[0], str | bytes | os.PathLike):
            path = Path(os.fsdecode(name))
            if str(path) != os.devnull and not any(map(path.resolve().is_relative_to, allowed)):
                reason = "A web page cannot open a file on this computer"
                raise FileNotFoundError(errno.ENOENT, reason, str(path))

    sys.addaudithook(check)


def _restrict_standard_library(own_modules: set[str]) -> None:
    """Only the program's own imports are checked, since this Python's library differs inside."""
    lacking = sys.stdlib_module_names - {*STANDARD_MODULES, *own_modules}
    plain_import = builtins.__import__

    def checked_import(
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> object:
        importer = str((globals or {}).get("__name__")).partition(".")[0]
        if (
            not level
            and name.partition(".")[0] in lacking
            and importer in {"__main__", *own_modules}
        ):
            raise ModuleNotFoundError(f"A web page cannot import {name}.", name=name)
        return plain_import(name, globals, locals, fromlist, level)

    vars(builtins)["__import__"] = checked_import


class _OnlyWhatAPageHas:
    """An import hook that refuses the installed packages that a browser will not have."""

    def __init__(self, own_modules: set[str]) -> None:
        self._allowed = {*_PACKAGES, *sys.stdlib_module_names, *own_modules}
        self._installed = [folder for folder in sys.path if folder.endswith("-packages")]

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if not path and name not in self._allowed and PathFinder.find_spec(name, self._installed):
            raise ModuleNotFoundError(f"A web page cannot import {name}.", name=name)
