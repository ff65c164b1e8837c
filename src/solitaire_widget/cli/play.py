"""Opens JupyterLab on the player's own copies of the example notebooks."""

import json
import os
import shutil
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from ..support.files import write_atomically
from ..support.notebooks import read_notebook

_WIDGET = "application/vnd.jupyter.widget-view+json"
# Defaults for this JupyterLab alone: its question about news would cover the table's buttons.
_DEFAULTS = Path(__file__).with_name("lab-settings")
_PACKAGE = Path(__file__).parents[1]


def play(folder: Path, lab_arguments: list[str]) -> None:
    if not find_spec("jupyterlab"):
        sys.exit(
            "This command needs JupyterLab. Install solitaire-widget again with its [lab] extra, "
            "or run: pip install jupyterlab matplotlib pandas"
        )
    copy_examples(folder)
    as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    print(f"Your notebooks are in {folder.resolve()}.")
    print("In JupyterLab, click the cell and press Shift+Enter. Ctrl+C here stops it.", flush=True)
    settings = {
        "ServerApp.root_dir": folder.resolve(),
        # Under /lab, the file browser would open too, and on a phone it covers the notebook.
        "LabApp.default_url": "/doc/tree/play.ipynb",
        "LabApp.app_settings_dir": _DEFAULTS,
    }
    arguments = [f"--{name}={value}" for name, value in settings.items()]
    import_module("jupyterlab.labapp").main([*arguments, *as_root, *lab_arguments])


def copy_examples(folder: Path) -> None:
    """JupyterLab saves as it goes, so the player gets copies, and what they write in them stays."""
    # A wheel has the notebooks inside the package. In a checkout they are beside its source.
    places = _PACKAGE / "examples", _PACKAGE.parents[1] / "notebooks"
    folder.mkdir(parents=True, exist_ok=True)
    for original in next(place for place in places if place.is_dir()).glob("[!.]*.*"):
        if (folder / original.name).exists():
            _clear_dead_widgets(folder / original.name)
        else:
            shutil.copyfile(original, folder / original.name)


def _clear_dead_widgets(path: Path) -> None:
    """A widget ends with its kernel, and its saved output would reopen as an error."""
    try:
        notebook = read_notebook(path.read_bytes())
        dead = [
            (cell["outputs"], output)
            for cell in notebook["cells"]
            for output in cell.get("outputs", [])
            if _WIDGET in output.get("data", {})
        ]
        if not dead or "widgets" in notebook["metadata"]:  # then they were saved on purpose
            return
        for outputs, output in dead:
            outputs.remove(output)
        text = json.dumps(notebook, indent=1, ensure_ascii=False)
        write_atomically(path, f"{text}\n", mode=path.stat().st_mode)
    except (OSError, ValueError):
        pass  # JupyterLab will say what is wrong with the file
