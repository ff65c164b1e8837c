"""The colours of a picture."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ..support.checks import one_of
from .art import INKS
from .backs import BACK_FOR_LOOK

StyleName = Literal["table", "light"]


class Style(NamedTuple):
    """The colours and the card back that a picture is drawn with."""

    name: str  # the id of its background gradient
    background: tuple[str, str]  # the gradient's colours at the centre and at the edge
    back: str
    flat: str  # a single background colour, for when a gradient cannot be used
    text: str = "#fff"
    accent: str = "#ffd977"
    faded: str = "#b9cfc9"
    mark: str = "#ff8a1f"
    wrong_mark: str = "#ff4f8b"
    mark_edge: str = "#2a1400"
    inks: Mapping[str, str] = INKS
    card_edge: str = ""


# Each style has its own background, so it looks the same in a light or a dark notebook.
_TABLES = {
    "felt": Style("felt", ("#1c7a52", "#0f5238"), BACK_FOR_LOOK["felt"], "#176a48"),
    "night": Style("night", ("#262a66", "#0b0d2a"), BACK_FOR_LOOK["night"], "#1a1d4c"),
}
# Printed in greyscale, this style's red suits are clearly paler than its black suits, and its
# highlights are black.
_LIGHT = Style(
    "white",
    ("#fff", "#fff"),
    "plain",
    "#fff",
    text="#111",
    accent="#111",
    faded="#777",
    mark="#111",
    wrong_mark="#111",
    mark_edge="#fff",
    inks={"C": "#000", "S": "#000", "D": "#f0504a", "H": "#f0504a"},
    card_edge="#555",
)


def style_for(look: str, name: str = "table") -> Style:
    return _LIGHT if one_of("style", name, ("table", "light")) == "light" else _TABLES[look]
