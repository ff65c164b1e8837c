"""Builds a game's built-in courses as lessons."""

from collections.abc import Mapping

from ..core.clock import ManualClock
from ..core.definition import CLEARED, FIRST_COURSE, AnyDefinition, CourseQuestion, CourseStep
from ..core.engine import Engine
from ..core.referee import Referee
from ..game.game import Game, game_of
from ..game.registry import require_kind
from ..support.checks import one_of
from ..support.public_objects import engine_of
from ..words import say
from .lesson import Lesson
from .question import Question
from .step import Step


def course(game: type[Game], name: str = FIRST_COURSE) -> Lesson:
    """Return one of a game's courses as a new lesson, to set as homework or take steps from.

    The "rules" course is Learn to play. The "scoring" course asks questions.

    >>> lesson = course(Klondike, "scoring")
    >>> key = [step.answer for step in lesson.steps]
    """
    definition = require_kind("course", game)
    if not definition.courses:
        raise ValueError(
            f"{definition.title} has no built-in course. You can write your own with sw.Step and "
            "sw.Lesson."
        )
    return course_of(definition, one_of("The course's name", name, [*definition.courses]))


def course_of(definition: AnyDefinition, name: str = FIRST_COURSE) -> Lesson:
    steps, figures = definition.courses[name]()
    topic = f"{'course' if name == FIRST_COURSE else name}.{definition.name}"
    built = [_step(definition, step, f"{topic}.{step.name}", figures) for step in steps]
    lesson = Lesson(built, course_title(definition, name))
    engine_of(lesson).course = definition.name, name
    engine_of(lesson).key = stored_title(definition, name)
    return lesson


def course_title(definition: AnyDefinition, name: str) -> str:
    return definition.title if name == FIRST_COURSE else say(f"{name}.title", game=definition.title)


def stored_title(definition: AnyDefinition, name: str) -> str:
    return str(definition.title) if name == FIRST_COURSE else f"{definition.title} {name}"


def _step(
    definition: AnyDefinition,
    step: CourseStep | CourseQuestion,
    key: str,
    figures: Mapping[str, object],
) -> Step:
    clock = ManualClock()
    engine = Engine(definition, step.position, timed=step.seconds is not None, clock=clock)
    engine.act(Referee.start)
    clock.advance(step.seconds or 0)
    game, text = game_of(engine), say(key, **figures)
    if isinstance(step, CourseQuestion):
        choices = {name: say(f"{key}.choice.{name}", **figures) for name in step.choices}
        built: Step = Question(
            game,
            text,
            choices.get(str(step.answer), step.answer),
            choices=[*choices.values()] or None,
            then=step.then,
            point_at=step.point_at,
            right=say(f"{key}.right", **figures),
        )
    else:
        built = Step(
            game,
            text,
            _is_cleared if step.goal == CLEARED else step.goal,
            point_at=step.point_at,
            within=step.within,
            right="" if step.goal is None else say(f"{key}.right", **figures),
        )
    engine_of(built).set_key(key)
    return built


def _is_cleared(game: Game) -> bool:
    return game.position.is_won
