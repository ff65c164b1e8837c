"""The steps of Klondike's built-in "Learn to play" lesson."""

from ..core.definition import Course, CourseStep
from .dealing import laid_out
from .position import KlondikePosition
from .rules import COLUMNS, KlondikeRules

# Filler columns. Their top cards are black and of odd rank, so none can be placed on another.
_FILLER_COLUMNS = (
    "<2D> <4D> JC",
    "<QH> KC",
    "<8C> <TC> <QC> JS",
    "<4H> KS",
    "<JH> <QS> 3C",
    "<TS> 3S",
)
_USUAL = KlondikeRules()


def _columns(
    *columns: str,
    stock: str | None = None,
    waste: str = "",
    foundations: str = "",
    under: KlondikeRules = _USUAL,
) -> KlondikePosition:
    return laid_out(under, [*columns, *_FILLER_COLUMNS][:COLUMNS], stock, waste, foundations)


def course() -> Course:
    run = "<5D> 9S 8D 7C"
    two_bonuses = _columns("8S", "<AH> 7D", "5C", "5S", "9C", "9S", "<AD> 7H")
    ending = _columns("KC", "KD", "KH", "KS", "", "", "", foundations="QC QD QH QS")
    classic = _columns("4C", "<9H> 2S", "", foundations="3H", under=KlondikeRules.classic())
    no_stock = _columns("6S", stock="", waste="9H 7D AH 8H 9D")
    steps = [
        CourseStep("home", _columns("2S", "AS"), "AS>F 2S>F", "AS 2S"),
        CourseStep("build", _columns("6D", "5H", "6S"), "5H>3", "5H 6D 6S"),
        CourseStep("turn_up", _columns("7H", "<9H> <KD> 6S"), "6S>1", "6S"),
        CourseStep("run", _columns(run, "TD", "9C"), "9S>2", "9S"),
        CourseStep("top", _columns(run, "8H", "9C"), "7C>2", "7C"),
        CourseStep("space", _columns("", "<AH> <9H> 5S"), "5S>1", "5S column-1"),
        CourseStep("draw", _columns("6S", stock="9H 4C 5D AH 7D 8H"), "draw 5D>1 4C>1", "stock"),
        CourseStep("again", no_stock, "draw draw AH>F", "stock"),
        CourseStep("stays", _columns("4C", "<9H> 2S", foundations="3H"), "draw", "3H 2S"),
        CourseStep("bonus", two_bonuses, 100, "7D 7H", seconds=0, within=1),
        CourseStep("clock", _columns("8S", "5C", "5S", "<AH> 7D"), "7D>1", "7D", seconds=75),
        CourseStep("done", _columns("9S", stock=""), "done", "", seconds=120),
        CourseStep("solve", ending, None, "KC KD KH KS"),
        CourseStep("classic", classic, "3H>1 2S>1", "3H 2S"),
    ]
    return Course(steps, {"klondike": _USUAL})
