"""The steps of Universe's built-in courses."""

from ..core.definition import (
    CLEARED,
    FIRST_COURSE,
    SCORING_COURSE,
    Course,
    CourseQuestion,
    CourseStep,
)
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


def _rules_course() -> Course:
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
        CourseStep("clear", _pyramids("7S", "8D", "9C", "TS"), CLEARED, "8D 9C TS", seconds=45),
        CourseStep("give_up", _pyramids("7S", middle=""), "done", "", seconds=20),
    ]
    return Course(steps, {"universe": UniverseRules()})


def _scoring_course() -> Course:
    rules, in_a_row = UniverseRules(), _pyramids("7S", "KC 2D 9H 8D 9C TS")
    nearly_three = _pyramids("7S 9S", "KC 2D 9H 5C 8D KD", series=5, deck="6H 2S JD")
    three_bases, third_round = _pyramids("7S 9S 6H", series=6), _pyramids("7S", round=3)
    last_of_round = _pyramids("7S", "8D", "QS 3H TC", "KC", deck="", round=2)
    last_card = _pyramids("7S", "8D", "", "", deck="JD 2S")
    draws, stars = ("costs", "ends", "nothing"), ("now", "end", "all")
    steps: list[CourseStep | CourseQuestion] = [
        CourseStep("intro", in_a_row, None, "score"),
        CourseQuestion("base", in_a_row, "8D 9C TS", "8D>1 9C TS"),
        CourseQuestion("series", nearly_three, "8D>2 5C>3"),
        CourseQuestion("draw", three_bases, "draw", "deck", answer="ends", choices=draws),
        CourseQuestion("round", three_bases, None, "round base-3", answer=4 * rules.base_points[2]),
        CourseQuestion(
            "wrong",
            third_round,
            "JS",
            "JS>1",
            answer="triple",
            choices=("same", "double", "triple"),
        ),
        CourseQuestion("star", _pyramids("7S", "8D"), "8D", "8D>1", answer="end", choices=stars),
        CourseQuestion("paid", last_of_round, "8D", "round"),
        CourseStep("bonuses", last_card, None, "clock deck", seconds=65),
        CourseQuestion("clear", last_card, "8D", "clock deck", seconds=65),
        CourseQuestion("give_up", _pyramids("7S", "", ""), "done", "stars", seconds=20),
    ]
    return Course(steps, {"universe": rules})


COURSES = {FIRST_COURSE: _rules_course, SCORING_COURSE: _scoring_course}
