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
from ..support.notebooks import code_cells
from ..words import PHRASES
from ..words.language import NAMES, language_for
from .publishing import contents_to_publish, files_to_publish, without_outputs
from .rehearsal import Rehearsal, rehearse
from .runtime import runtime_files

MANIFEST = "page.json"
_OPENING_SCREEN = "import solitaire_widget as sw\n\nsw.SolitaireWidget()\n"


def build_page(
    source: Path | None, output: Path, include: list[Path], shared_runtime: Path | None = None
) -> tuple[str, list[str]]:
    """Build the page, or exit with the reason. Return its title and what it publishes."""
    name, cells = (source.name, _cells_of(source)) if source else ("page.py", [_OPENING_SCREEN])
    included = files_to_publish(source.parent if source else Path(), include, notebooks=False)
    earlier = _files_of_earlier_page(output)
    shown = rehearse(name, cells, included)
    runtime_folder, runtime = shared_runtime or output / "runtime", runtime_files(shown.packages)
    own = {f"files/{path.as_posix()}": contents_to_publish(real) for path, real in included.items()}
    if not shared_runtime:
        own |= {f"runtime/{path}": data for path, data in runtime.items()}
    own["index.html"] = _index_page(shown)
    for path in own.keys() - earlier:
        if (output / path).exists():
            sys.exit(f"The page would replace {output / path}. Choose another --output.")
    manifest = {
        "name": name,
        "cells": cells,
        "included": [path.as_posix() for path in included],
        "runtime": f"{quote(Path(os.path.relpath(runtime_folder, output)).as_posix())}/",
        "sizes": {path: len(data) for path, data in runtime.items()},
        "written": sorted(own),
    }
    if shared_runtime:
        _write(shared_runtime, runtime)
    _write(output, {**own, MANIFEST: json.dumps(manifest, indent=1).encode()})
    _remove(output, earlier - own.keys())
    return shown.title, [*([name] if source else []), *manifest["included"]]


def _cells_of(source: Path) -> list[str]:
    if not source.is_file():
        sys.exit(f"There is no file called {source}.")
    if source.suffix.lower() not in (".py", ".ipynb"):
        sys.exit(f"A page is built from a .py file or an .ipynb notebook, and {source} is neither.")
    if source.suffix.lower() == ".ipynb":
        return [cell.code for cell in code_cells(without_outputs(source))]
    if source.stat().st_size > MOST_BYTES:
        sys.exit(f"{source} is larger than a program may be, which is {MOST_BYTES:,} bytes.")
    try:
        with tokenize.open(source) as file:
            return [file.read()]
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
        needs_scripts=escape(words["en"]["page.needs_scripts"]),
    )
    return page.encode()


def _write(folder: Path, contents: dict[str, bytes]) -> None:
    for path, data in contents.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / path, data, sync=False)


def _remove(folder: Path, paths: set[str]) -> None:
    for path in paths:
        (folder / path).unlink(missing_ok=True)
        with suppress(OSError):  # the folder still has other files
            os.removedirs((folder / path).parent)
