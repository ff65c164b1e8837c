"""Turns a Python file or a notebook into a folder for any static web host."""

import json
import os
import sys
import tokenize
from contextlib import suppress
from html import escape
from importlib.resources import files as package_files
from pathlib import Path, PurePosixPath
from string import Template
from urllib.parse import quote

from ..support.files import MOST_BYTES, write_atomically
from ..words import PHRASES
from ..words.language import NAMES, language_for
from .publishing import cells_to_run, contents_to_publish, files_to_publish, without_magics
from .rehearsal import Rehearsal, rehearse
from .runtime import runtime_files

MANIFEST = "page.json"
_OPENING_SCREEN = "import solitaire_widget as sw\n\nsw.SolitaireWidget()\n"


class Page:
    """A program that has been rehearsed, and the files of its page. It exits if that fails."""

    def __init__(self, source: Path | None, include: list[Path]) -> None:
        self.name = source.name if source else "page.py"
        self.cells = _cells_of(source) if source else [_OPENING_SCREEN]
        included = files_to_publish(source.parent if source else Path(), include, notebooks=False)
        self.shown = rehearse(self.name, self.cells, included)
        self.included = {
            path.as_posix(): contents_to_publish(real, code_only=True)
            for path, real in included.items()
        }
        self.published = [*([self.name] if source else []), *self.included]
        self.runtime = runtime_files(self.shown.packages)

    def files(self, shared_runtime: str = "", **settings: object) -> dict[str, bytes]:
        """Each file by its path. `shared_runtime` is the path to a runtime that is kept apart."""
        own = {f"files/{path}": data for path, data in self.included.items()}
        if not shared_runtime:
            own |= {f"runtime/{path}": data for path, data in self.runtime.items()}
        own["index.html"] = _index_page(self.shown)
        manifest = {
            "name": self.name,
            "cells": self.cells,
            "included": [*self.included],
            "runtime": f"{quote(shared_runtime or 'runtime')}/",
            "sizes": {path: len(data) for path, data in self.runtime.items()},
            "written": sorted(own),
        }
        return own | {MANIFEST: json.dumps(manifest | settings, indent=1).encode()}


def build_page(
    source: Path | None, output: Path, include: list[Path], shared_runtime: Path | None = None
) -> tuple[str, list[str]]:
    """Build the page, or exit with the reason. Return its title and what it publishes."""
    earlier, page = _files_of_earlier_page(output), Page(source, include)
    files = page.files(
        Path(os.path.relpath(shared_runtime, output)).as_posix() if shared_runtime else ""
    )
    for path in files.keys() - earlier - {MANIFEST}:
        if (output / path).exists() and (output / path).read_bytes() != files[path]:
            sys.exit(f"The page would replace {output / path}. Choose another --output.")
    # The shared folder may be the one that held this page's own runtime.
    shared = {shared_runtime / path for path in page.runtime} if shared_runtime else set()
    unused = {(output / path).resolve() for path in earlier - files.keys()}
    if shared_runtime:
        _write(shared_runtime, page.runtime)
    _write(output, files)
    (output / ".nojekyll").touch()  # without it, GitHub Pages leaves some files out
    _remove(unused - set(map(Path.resolve, shared)))
    return page.shown.title, page.published


def _cells_of(source: Path) -> list[str]:
    if not source.is_file():
        sys.exit(f"There is no file called {source}.")
    if source.suffix.lower() not in (".py", ".ipynb"):
        sys.exit(f"A page is built from a .py file or an .ipynb notebook, and {source} is neither.")
    if source.suffix.lower() == ".ipynb":
        return cells_to_run(source)
    if source.stat().st_size > MOST_BYTES:
        sys.exit(f"{source} is larger than a program may be, which is {MOST_BYTES:,} bytes.")
    try:
        with tokenize.open(source) as file:
            return [without_magics(file.read())]
    except (SyntaxError, UnicodeError):
        sys.exit(f"{source} is not saved as UTF-8, so Python cannot read it. Save it as UTF-8.")


def _files_of_earlier_page(output: Path) -> set[str]:
    """These are the only files that a new build may replace or remove."""
    if output.is_file():
        sys.exit(f"--output takes a folder, and {output} is a file.")
    if not (output / MANIFEST).exists():
        return set()
    try:
        paths = list(map(PurePosixPath, json.loads((output / MANIFEST).read_bytes())["written"]))
    except (ValueError, KeyError, TypeError):
        sys.exit(f"The page would replace {output / MANIFEST}. Choose another --output.")
    return {
        str(path) for path in paths if (output / path).resolve().is_relative_to(output.resolve())
    }


def _index_page(shown: Rehearsal) -> bytes:
    keys = [key for key in PHRASES if key.startswith("page.")]
    words = {code: {key: language_for(code).template(key) for key in keys} for code in NAMES}
    template = Template(package_files(__package__).joinpath("index.html").read_text("utf-8"))
    page = template.substitute(
        title=escape(shown.title),
        picture=shown.picture,
        words=json.dumps(words).replace("<", "\\u003c"),
        not_started=escape(words["en"]["page.not_started"]),
    )
    return page.encode()


def _write(folder: Path, contents: dict[str, bytes]) -> None:
    for path, data in contents.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / path, data, sync=False)


def _remove(paths: set[Path]) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
        with suppress(OSError):  # the folder still has other files
            os.removedirs(path.parent)
