"""Chooses which of a teacher's files go on a site. Anybody who has its address can read them."""

import json
import sys
from pathlib import Path

from ..support.notebooks import Notebook, read_notebook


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


def copy_for_publishing(files: dict[Path, Path], site_folder: Path) -> None:
    for target, path in files.items():
        (site_folder / target).parent.mkdir(parents=True, exist_ok=True)
        (site_folder / target).write_bytes(contents_to_publish(path))


def contents_to_publish(path: Path) -> bytes:
    is_notebook = path.suffix.lower() == ".ipynb"
    return json.dumps(without_outputs(path)).encode() if is_notebook else path.read_bytes()


def without_outputs(path: Path) -> Notebook:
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
