"""The front end, with the card art and the words that Python shares with it."""

import json
from importlib.resources import files

from ..app.scenes import browsers_words
from ..core.scene import FACE_DOWN_STEP, FACE_UP_STEP, SIDEWAYS_STEP
from ..drawing.art import FOUR_INKS, INKS, definitions
from ..drawing.backs import BACK_FOR_LOOK
from ..words.language import ENGLISH


def bundle() -> str:
    shared = {
        "art": definitions(),
        "inks": INKS,
        "fourInks": FOUR_INKS,
        "backs": BACK_FOR_LOOK,
        "steps": {"down": FACE_DOWN_STEP, "up": FACE_UP_STEP, "sideways": SIDEWAYS_STEP},
        "words": browsers_words(ENGLISH),
    }
    script = files(__package__).joinpath("static/table.js").read_text(encoding="utf-8")
    return f"const FROM_PYTHON = {json.dumps(shared, separators=(',', ':'))};\n{script}"
