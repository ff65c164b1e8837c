"""Chooses which of a teacher's files go on a site. Anybody who has its address can read them."""

import ast
import json
import re
import sys
from pathlib import Path
from typing import Any

from ..support.notebooks import Notebook, as_python, read_notebook, source_of

_REMOVAL_TAGS = ("remove-cell", "remove_cell")
# What `as_python` makes of a magic or a shell line.
_MAGIC = re.compile(
    r"(?m)^(?P<indent>[ \t]*)(?P<target>.*?= *)??get_ipython\(\)\."
    r"(?P<method>run_line_magic|run_cell_magic|system|getoutput)\((?P<arguments>['\"].*['\"])\)$"
)


def files_to_publish(
    folder: Path | None, named: list[Path], notebooks: bool = True
) -> dict[Path, Path]:
    """The notebooks directly in `folder`, and the `named` files, each under its path on the site.

    Subfolders are not searched, because that is where students' handed-in notebooks are kept.
    """
    found = sorted(folder.glob("[!.]*.ipynb")) if folder and notebooks else []
    chosen = {Path(path.name): path for path in found if path.is_file()}
    for name in named:
        path = folder / name if folder and (folder / name).exists() else name
        if not path.is_file():
            sys.exit(f"--include takes the names of files, and {name} is not a file.")
        target = Path(path.name)
        if folder and path.resolve().is_relative_to(folder.resolve()):
            target = path.resolve().relative_to(folder.resolve())
        if not chosen.setdefault(target, path).samefile(path):
            sys.exit(f"{path} and {chosen[target]} would both be published as {target}.")
    return chosen


def copy_for_publishing(
    files: dict[Path, Path], site_folder: Path, code_only: bool = False
) -> None:
    for target, path in files.items():
        (site_folder / target).parent.mkdir(parents=True, exist_ok=True)
        (site_folder / target).write_bytes(contents_to_publish(path, code_only))


def contents_to_publish(path: Path, code_only: bool = False) -> bytes:
    """A web page shows no notebook, so it gets only the code that it would run."""
    if path.suffix.lower() != ".ipynb":
        return path.read_bytes()
    notebook = _without_outputs(path)
    kept = [cell for cell in notebook["cells"] if not _is_removed(cell)]
    if code_only:
        empty: dict[str, Any] = {
            "cell_type": "code",
            "metadata": {},
            "outputs": [],
            "execution_count": None,
        }
        kept = [{**empty, "source": code} for code in cells_to_run(path) if code]
        notebook = {"metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps({**notebook, "cells": kept}).encode()


def cells_to_run(path: Path) -> list[str]:
    """A cell that is tagged for removal is left empty, so that the others keep their numbers."""
    cells = (cell for cell in _without_outputs(path)["cells"] if cell["cell_type"] == "code")
    return ["" if _is_removed(cell) else without_magics(source_of(cell)) for cell in cells]


def without_magics(code: str) -> str:
    """Drop what only a notebook can run. The statements that a magic only times are kept."""

    def replacement(found: re.Match[str]) -> str:
        magic, line, body = (*ast.literal_eval(f"({found['arguments']},)"), "", "")[:3]
        if found["method"] == "run_cell_magic" and magic in ("time", "capture"):
            return "\n" + without_magics(body)
        if found["method"] == "run_line_magic" and magic == "time":
            return f"{found['indent']}{found['target'] or ''}{line}"
        return f"{found['indent']}pass"

    python = as_python(code)
    return code if python == code else _MAGIC.sub(replacement, python)


def _is_removed(cell: dict[str, Any]) -> bool:
    return any(tag in _REMOVAL_TAGS for tag in cell.get("metadata", {}).get("tags", ()))


def _without_outputs(path: Path) -> Notebook:
    """An output may show a class's marks, and so may the saved state of a widget."""
    try:
        notebook = read_notebook(path.read_bytes())
    except ValueError:
        sys.exit(f"{path} is not a notebook that Jupyter can open.")
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return notebook
