"""The random id of a data folder. It tells apart students who have the same name."""

import secrets
from contextlib import suppress

from ..support import checks
from . import data_folder

_FILE = "id.txt"


def folder_id() -> str | None:
    """Return the id, making one on first use. It is None if the folder cannot be written."""
    if (folder := data_folder.folder()) is None:
        return None
    path = folder / _FILE
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        # Exclusive creation, so that two kernels that start together get the same id.
        with suppress(FileExistsError), path.open("x", encoding="ascii") as file:
            file.write(secrets.token_hex(6))
    try:
        found = checks.folder_id(path.read_text("latin-1").strip())
    except OSError:
        return None
    if not found and data_folder.keep(_FILE, replacement := secrets.token_hex(6)):
        return replacement
    return found
