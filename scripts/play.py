"""Set everything up, and open the play notebook in JupyterLab. Arguments go to JupyterLab."""

import json
import os
import shutil
import sys
from pathlib import Path

from environment import ROOT, run, set_up

WIDGET = "application/vnd.jupyter.widget-view+json"
# Defaults for this JupyterLab alone: its question about news would cover the table's buttons.
DEFAULTS = Path(__file__).resolve().with_name("lab-settings")


def clear_dead_widgets(path):
    """A widget ends with its kernel, and its saved output would reopen as an error."""
    try:
        notebook = json.loads(path.read_bytes())
        dead = [
            (cell["outputs"], output)
            for cell in notebook["cells"]
            for output in cell.get("outputs", [])
            if WIDGET in output.get("data", {})
        ]
        if not dead or "widgets" in notebook["metadata"]:  # then they were saved on purpose
            return
        for outputs, output in dead:
            outputs.remove(output)
        draft = path.with_name(f".{path.name}.new")
        draft.write_bytes(json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n")
        shutil.copymode(path, draft)
        draft.replace(path)
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        pass  # JupyterLab will say what is wrong with the file


set_up("lab")

# JupyterLab saves as it goes, so the player gets copies, and what they write in them stays.
folder = ROOT / "my-notebooks"
folder.mkdir(exist_ok=True)
for original in (ROOT / "notebooks").glob("[!.]*.*"):
    if (folder / original.name).exists():
        clear_dead_widgets(folder / original.name)
    else:
        shutil.copy(original, folder)

as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
print("In JupyterLab, click the cell and press Shift+Enter. Ctrl+C here stops it.", flush=True)
try:
    run(
        "-m",
        "jupyterlab",
        f"--ServerApp.root_dir={folder}",
        "--LabApp.default_url=/lab/tree/play.ipynb",
        f"--LabApp.app_settings_dir={DEFAULTS}",
        *as_root,
        *sys.argv[1:],
    )
except KeyboardInterrupt:
    sys.exit(0)
