"""The steps of Klondike's built-in courses."""

from functools import partial

from ..core.definition import (
    CLEARED,
    FIRST_COURSE,
    SCORING_COURSE,
    Course,
    CourseQuestion,
    CourseStep,
)
from .dealing import laid_out
from .position import KlondikePosition
from .rules import COLUMNS, KlondikeRules, bonus_factor

# Filler columns. Their top cards are black and of odd rank, so none can be placed on another.
_FILLER_COLUMNS = (
    "<2D> <4D> JC",
    "<QH> KC",
    "<8C> <TC> <QC> JS",
    "<4H> KS",
    "<JH> <QS> 3C",
    "<TS> 3S",
)
# These have no heart and no low card, so that the foundations can hold those.
_HIGH_FILLER = ("<TD> JC", "<QD> KC", "<8C> <TC> JS", "<QC> KS", "<9D> <QS> 9C", "<TS> 9S")
_USUAL = KlondikeRules()


def _columns(
    *columns: str,
    stock: str | None = None,
    waste: str = "",
    foundations: str = "",
    under: KlondikeRules = _USUAL,
    filler: tuple[str, ...] = _FILLER_COLUMNS,
) -> KlondikePosition:
    return laid_out(under, [*columns, *filler][:COLUMNS], stock, waste, foundations)


def _rules_course() -> Course:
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
        CourseStep("solve", ending, CLEARED, "KC KD KH KS"),
        CourseStep("classic", classic, "3H>1 2S>1", "3H 2S"),
    ]
    return Course(steps, {"klondike": _USUAL})


def _scoring_course() -> Course:
    columns = partial(_columns, filler=_HIGH_FILLER)
    jack = columns("JH", foundations="TH")
    covering = columns("<9H> <KD> 5S", foundations="4S")
    from_stock = columns("6S", waste="7D 8H 4C", foundations="3C")
    last_hidden = columns("8S", "9C", "5S", "<AH> 7D")
    sevens = columns("8S", "5C", "<AH> 7D", "5S", "9C", "<AD> 7H")
    stuck = columns("7S", stock="9H 7H 5D")
    last_king = columns("KS", *[""] * 6, foundations="KC KD KH QS")
    classic = columns("7C", "<9H> 5S", foundations="6H", under=KlondikeRules.classic())
    factor = bonus_factor(_USUAL, 120_000)
    cards, waits = ("left", "right", "same"), ("draw", "wait", "now")
    steps: list[CourseStep | CourseQuestion] = [
        CourseStep("intro", jack, None, "score"),
        CourseQuestion("home", jack, "JH>F"),
        CourseQuestion("turn_up", covering, "5S>F"),
        CourseQuestion("stock", from_stock, "4C>F"),
        CourseStep("falls", last_hidden, None, "clock bonus", seconds=0),
        CourseQuestion("factor", last_hidden, None, "bonus", seconds=150, answer=factor),
        CourseQuestion("column", last_hidden, "7D>1", "bonus", seconds=75),
        CourseQuestion("multiplier", sevens, "7H>1", "7D 7H", 150, "right", cards),
        CourseQuestion("done", stuck, "done", "bonus", 120, "now", waits),
        CourseQuestion("solved", last_king, "KS>F", seconds=210),
        CourseQuestion(
            "take_back", classic, "6H>1", "6H>1", answer="rank", choices=("half", "rank", "double")
        ),
    ]
    return Course(steps, {"klondike": _USUAL, "step": int(_USUAL.seconds / _USUAL.bonus_start)})


COURSES = {FIRST_COURSE: _rules_course, SCORING_COURSE: _scoring_course}
