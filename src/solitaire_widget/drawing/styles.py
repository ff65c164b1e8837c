"""The colours of a picture."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ..support.checks import one_of
from .art import INKS
from .backs import BACK_FOR_LOOK

StyleName = Literal["table", "light"]


class Style(NamedTuple):
    name: str  # of its background
    background: tuple[str, str]  # in the middle, and at the edge
    back: str
    flat: str  # in place of both
    text: str = "#fff"
    accent: str = "#ffd977"
    faded: str = "#b9cfc9"
    mark: str = "#ff8a1f"
    mark_edge: str = "#2a1400"
    inks: Mapping[str, str] = INKS
    card_edge: str = ""


# Each brings its own background, so it reads the same in a light or a dark notebook.
_TABLES = {
    "felt": Style("felt", ("#1c7a52", "#0f5238"), BACK_FOR_LOOK["felt"], "#176a48"),
    "night": Style("night", ("#262a66", "#0b0d2a"), BACK_FOR_LOOK["night"], "#1a1d4c"),
}
# In grey, its red suits are clearly paler than its black ones, and its marks are black.
_LIGHT = Style(
    "white",
    ("#fff", "#fff"),
    "plain",
    "#fff",
    text="#111",
    accent="#111",
    faded="#777",
    mark="#111",
    mark_edge="#fff",
    inks={"C": "#000", "S": "#000", "D": "#f0504a", "H": "#f0504a"},
    card_edge="#555",
)


def style_for(look: str, name: str = "table") -> Style:
    return _LIGHT if one_of("style", name, ("table", "light")) == "light" else _TABLES[look]
