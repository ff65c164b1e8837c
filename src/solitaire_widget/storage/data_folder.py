"""The user's data folder. Play goes on whether or not it can be written."""

import os
import sys
from pathlib import Path

from ..support import files, json_text

VARIABLE = "SOLITAIRE_WIDGET_HOME"


def folder() -> Path | None:
    """None if keeping anything has been turned off."""
    chosen = os.environ.get(VARIABLE, "")
    if chosen.lower() == "off":
        return None
    if chosen:
        return Path(chosen).expanduser()
    if sys.platform == "emscripten":  # JupyterLite, where only this drive outlasts a reload
        return Path("/drive/.solitaire-widget")
    from platformdirs import user_data_path  # late, as the games need it only on a table

    return user_data_path("solitaire-widget", False)


def keep(name: str, text: str) -> bool:
    """Write a file there, and return whether that worked."""
    if (home := folder()) is None:
        return False
    try:
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        files.write_atomically(home / name, text)
    except OSError:
        return False
    return True


def read(name: str) -> dict[str, object]:
    """A JSON object that is kept there. One that is missing or damaged is empty."""
    home = folder()
    try:
        stored = json_text.parse(files.read_bytes(home / name)) if home else None
    except (OSError, ValueError):
        return {}
    return stored if isinstance(stored, dict) else {}
