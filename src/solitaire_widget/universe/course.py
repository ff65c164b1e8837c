"""The steps of Universe's built-in "Learn to play" lesson."""

from ..core.definition import Course, CourseStep
from .dealing import laid_out
from .position import UniversePosition
from .rules import PYRAMID_SIZE, UniverseRules

_LEFT, _MIDDLE, _RIGHT = "KC 2D 9H 5C 8D JS", "7H 9D 5H 3C JH 3D", "QS 3H TC AD 4S QC"


def _pyramids(
    bases: str,
    left: str = _LEFT,
    middle: str = _MIDDLE,
    right: str = _RIGHT,
    *,
    deck: str = "JD 2S QH 4H KH",
    series: int = 0,
    round: int = 1,
) -> UniversePosition:
    filled = [(one.split() + ["-"] * PYRAMID_SIZE)[:PYRAMID_SIZE] for one in (left, middle, right)]
    return laid_out(UniverseRules(), filled, bases, deck, series, round)


def course() -> Course:
    nearly_three = _pyramids("7S 9S", "KC 2D 9H 5C 8D KD", series=5, deck="6H 2S JD")
    steps = [
        CourseStep("play", _pyramids("7S"), "8D", "8D 7S"),
        CourseStep("wrap", _pyramids("KS"), "AD", "AD KS"),
        CourseStep("free", _pyramids("3S", "KC 6D 9H 4C 5D JS"), "4C 5D 6D", "6D"),
        CourseStep("draw", _pyramids("AS", right="QS 3H TC"), "draw", "deck"),
        CourseStep("series", _pyramids("7S", "KC 2D 9H 8D 9C TS"), "8D 9C TS", "8D"),
        CourseStep("third", nearly_three, "8D>2 5C>3", "8D"),
        CourseStep("drag", _pyramids("7S 9S", series=3), "8D>1", "8D>1"),
        CourseStep("ends", _pyramids("7S 9S 6H", series=6), "draw", "deck"),
        CourseStep("wrong", _pyramids("7S"), "JS", "JS"),
        CourseStep("round", _pyramids("6S", "KC 2D 9H 7C 8D JS", round=2), "7C 8D", "7C"),
        CourseStep("star", _pyramids("7S", "8D", "QS 3H TC", "KC", deck=""), "8D", "8D"),
        CourseStep("clear", _pyramids("7S", "8D", "9C", "TS"), None, "8D 9C TS", seconds=45),
        CourseStep("give_up", _pyramids("7S", middle=""), "done", "", seconds=20),
    ]
    return Course(steps, {"universe": UniverseRules()})
