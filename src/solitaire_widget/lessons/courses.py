"""Learn to play: a course for each game. The sentences are in `words`, under each step's name."""

from collections.abc import Callable
from typing import Any

from ..core.clock import ManualClock
from ..game.game import Game
from ..klondike import rules as klondike_rules
from ..klondike.game import Klondike
from ..klondike.rules import COLUMNS, KlondikeRules
from ..universe import rules as universe_rules
from ..universe.game import Universe
from ..universe.rules import PYRAMID_SIZE, UniverseRules
from ..words import say
from .lesson import Lesson
from .step import Step

# The sentences take their figures from the rules.
_FIGURES = {
    "klondike": KlondikeRules(),
    "universe": UniverseRules(),
    "k": klondike_rules,
    "u": universe_rules,
}
# Black odd cards fit on none of each other, so these columns are only scenery.
_SCENERY = ("<2D> <4D> JC", "<QH> KC", "<8C> <TC> <QC> JS", "<4H> KS", "<JH> <QS> 3C", "<TS> 3S")


def _step(name: str, game: Game[Any], goal: Any, point_at: str, **options: Any) -> Step:
    text, right = (say(f"course.{game._name}.{name}{end}", **_FIGURES) for end in ("", ".right"))
    return Step(game, text, goal, point_at=point_at, right=right, **options)


def _after(seconds: float | None, make: Callable[..., Game[Any]], **layout: Any) -> Game[Any]:
    """A practice game, or one whose clock has run for `seconds`."""
    clock = ManualClock()
    game = make(timed=seconds is not None, clock=clock, **layout)
    game.start()
    clock.advance(seconds or 0)
    return game


def _columns(*columns: str, seconds: float | None = None, **layout: Any) -> Game[Any]:
    filled = [*columns, *_SCENERY][:COLUMNS]
    return _after(seconds, Klondike.from_layout, columns=filled, **layout)


def _pyramids(*pyramids: str, seconds: float | None = None, **layout: Any) -> Game[Any]:
    filled = [(pyramid.split() + ["-"] * PYRAMID_SIZE)[:PYRAMID_SIZE] for pyramid in pyramids]
    layout = {"pyramids": filled, "deck": "JD 2S QH 4H KH"} | layout
    return _after(seconds, Universe.from_layout, **layout)


def klondike_course() -> Lesson:
    run = "<5D> 9S 8D 7C"
    two_bonuses = ("8S", "<AH> 7D", "5C", "5S", "9C", "9S", "<AD> 7H")
    ending = ("KC", "KD", "KH", "KS", "", "", "")
    classic = KlondikeRules.classic()
    steps = [
        _step("home", _columns("2S", "AS"), "AS>F 2S>F", "AS 2S"),
        _step("build", _columns("6D", "5H", "6S"), "5H>3", "5H 6D 6S"),
        _step("turn_up", _columns("7H", "<9H> <KD> 6S"), "6S>1", "6S"),
        _step("run", _columns(run, "TD", "9C"), "9S>2", "9S"),
        _step("top", _columns(run, "8H", "9C"), "7C>2", "7C"),
        _step("space", _columns("", "<AH> <9H> 5S"), "5S>1", "5S column-1"),
        _step("draw", _columns("6S", stock="9H 4C 5D AH 7D 8H"), "draw 5D>1 4C>1", "stock"),
        _step("again", _columns("6S", stock="", waste="9H 7D AH 8H 9D"), "draw draw AH>F", "stock"),
        _step("stays", _columns("4C", "<9H> 2S", foundations="3H"), "draw", "3H 2S"),
        _step("bonus", _columns(*two_bonuses, seconds=0), 100, "7D 7H", within=1),
        _step("clock", _columns("8S", "5C", "5S", "<AH> 7D", seconds=75), "7D>1", "7D"),
        _step("done", _columns("9S", stock="", seconds=120), "done", ""),
        _step("solve", _columns(*ending, foundations="QC QD QH QS"), _is_won, "KC KD KH KS"),
        _step(
            "classic",
            _columns("4C", "<9H> 2S", "", foundations="3H", rules=classic),
            "3H>1 2S>1",
            "3H 2S",
        ),
    ]
    return Lesson(steps, say("klondike.title"))


def _is_won(game: Game[Any]) -> bool:
    return bool(game.position.is_won)


def universe_course() -> Lesson:
    left, middle, right = "KC 2D 9H 5C 8D JS", "7H 9D 5H 3C JH 3D", "QS 3H TC AD 4S QC"
    steps = [
        _step("play", _pyramids(left, middle, right, bases="7S"), "8D", "8D 7S"),
        _step("wrap", _pyramids(left, middle, right, bases="KS"), "AD", "AD KS"),
        _step("free", _pyramids("KC 6D 9H 4C 5D JS", middle, right, bases="3S"), "4C 5D 6D", "6D"),
        _step("draw", _pyramids(left, middle, "QS 3H TC", bases="AS"), "draw", "deck"),
        _step(
            "series", _pyramids("KC 2D 9H 8D 9C TS", middle, right, bases="7S"), "8D 9C TS", "8D"
        ),
        _step(
            "third",
            _pyramids("KC 2D 9H 5C 8D KD", middle, right, bases="7S 9S", series=5, deck="6H 2S JD"),
            "8D>2 5C>3",
            "8D",
        ),
        _step("drag", _pyramids(left, middle, right, bases="7S 9S", series=3), "8D>1", "8D>1"),
        _step("ends", _pyramids(left, middle, right, bases="7S 9S 6H", series=6), "draw", "deck"),
        _step("wrong", _pyramids(left, middle, right, bases="7S"), "JS", "JS"),
        _step(
            "round",
            _pyramids("KC 2D 9H 7C 8D JS", middle, right, bases="6S", round=2),
            "7C 8D",
            "7C",
        ),
        _step("star", _pyramids("8D", "QS 3H TC", "KC", bases="7S", deck=""), "8D", "8D"),
        _step("clear", _pyramids("8D", "9C", "TS", bases="7S", seconds=45), _is_won, "8D 9C TS"),
        _step("give_up", _pyramids(left, "", right, bases="7S", seconds=20), "done", ""),
    ]
    return Lesson(steps, say("universe.title"))


COURSES = {"klondike": klondike_course, "universe": universe_course}
