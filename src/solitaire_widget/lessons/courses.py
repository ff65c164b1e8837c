"""Learn to play: a game's own course, as a lesson."""

from collections.abc import Mapping

from ..core.clock import ManualClock
from ..core.engine import Engine
from ..core.referee import Referee
from ..game.description import AnyDescription, CourseStep
from ..game.game import Game, game_of
from ..words import say
from .lesson import Lesson
from .step import Step


def course_of(description: AnyDescription) -> Lesson:
    steps, figures = description.course()
    return Lesson([_step(description, step, figures) for step in steps], description.title)


def _step(description: AnyDescription, step: CourseStep, figures: Mapping[str, object]) -> Step:
    clock = ManualClock()
    game = Engine(description, step.position, timed=step.seconds is not None, clock=clock)
    game.act(Referee.start)
    clock.advance(step.seconds or 0)
    key = f"course.{description.name}.{step.name}"
    return Step(
        game_of(game),
        say(key, **figures),
        _is_cleared if step.goal is None else step.goal,
        point_at=step.point_at,
        within=step.within,
        right=say(f"{key}.right", **figures),
    )


def _is_cleared(game: Game) -> bool:
    return game.position.is_won
