"""The front end, with the card art and the words that Python shares with it."""

import json
from functools import lru_cache
from pathlib import Path

from ..app.scenes import browsers_words
from ..core.scene import FACE_DOWN_STEP, FACE_UP_STEP, SIDEWAYS_STEP
from ..drawing.art import FOUR_INKS, INKS, definitions
from ..drawing.backs import BACK_FOR_LOOK
from ..words.language import ENGLISH

STATIC = Path(__file__).with_name("static")
_SCRIPT = STATIC / "table.js"


def bundle() -> str:
    """The script is read again if it has been rebuilt, so that the kernel needs no restart."""
    return _bundle(_SCRIPT.stat().st_mtime_ns)


@lru_cache(maxsize=1)
def _bundle(modified_at: int) -> str:
    shared = {
        "art": definitions().replace('"', "'"),  # JSON would escape thousands of double quotes
        "inks": INKS,
        "fourInks": FOUR_INKS,
        "backs": BACK_FOR_LOOK,
        "steps": {"down": FACE_DOWN_STEP, "up": FACE_UP_STEP, "sideways": SIDEWAYS_STEP},
        "words": browsers_words(ENGLISH),
    }
    script = _SCRIPT.read_text(encoding="utf-8")
    return f"const FROM_PYTHON = {json.dumps(shared, separators=(',', ':'))};\n{script}"
