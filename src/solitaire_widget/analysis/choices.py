"""The choices in a position, each with the final score to expect from it."""

import math
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from ..core.engine import Engine
from ..core.exact import ExactResult
from ..core.lines import DONE, Line, MoveSequence
from ..core.moves import Move
from ..core.observation import Observation
from ..core.phrasing import choice_in_words
from ..core.pointing import with_labelled_moves
from ..core.position import Position
from ..core.referee import BETWEEN_ROUNDS, OVER, Referee
from ..core.scene import Scene
from ..drawing import Pictured
from ..game.advice import advise
from ..game.game import Game, View
from ..game.registry import example_call
from ..support.errors import quoted
from ..support.grids import Row, html_grid, text_grid
from ..support.jobs import Steps, finish
from ..support.public_objects import engine_of
from ..words import say
from .evaluation import Evaluator, Mean, difference

CHOICES_SHOWN = 3
_CHOOSING, _MEASURING = 0, 1
_BATCHES_TO_CHOOSE, _BATCHES_TO_MEASURE = 16, 10
_ERRORS_IN_95_PERCENT = 1.96
# A gap must be this many standard errors, and this share of the points still to come in the round.
_ERRORS_TO_TELL_APART, _SHARE_TO_TELL_APART = 2.5, 0.02


class _ChoiceFields(NamedTuple):
    """The part of a choice that is a tuple."""

    move: Move | None
    expected: float
    uncertainty: float
    reason: str


class Choice(_ChoiceFields):
    """One thing that the player could do. `move` is None for Done.

    `expected` is the average final score after it. With 95% confidence, more samples would change
    that by less than `uncertainty`. `reason` says what the move does.

    `rank` counts from 1, and choices that the samples cannot tell apart share a rank. `line` is a
    tuple of moves that starts with `move`, and ends with the one that achieves something or shows a
    new card. It is empty for Done.
    """

    rank: int
    line: MoveSequence


class Analysis(Pictured, list[Choice]):
    """The result of `analyse`: a list of choices, from the best. It displays as a picture."""

    def __init__(self, choices: Iterable[Choice], observation: Observation[Position]) -> None:
        super().__init__(
            _choice(*choice[:3], str(choice.reason), choice.rank, choice.line) for choice in choices
        )
        self._position = observation.scene()
        self._names = {one.move: choice_in_words(one.move, "told", observation) for one in self}

    def _scene(self) -> Scene:
        return with_choices(self._position, self)

    def _grid(self) -> tuple[Row, list[Row]]:
        names = ("rank", "choice", "expected", "reason")
        return [say(f"review.column.{name}") for name in names], [
            (choice.rank, self._names[choice.move], round(choice.expected), choice.reason)
            for choice in self
        ]

    def __repr__(self) -> str:
        return text_grid(*self._grid())

    __str__ = __repr__

    def _repr_html_(self) -> str:
        return super()._repr_html_() + html_grid(*self._grid())


def best_moves(choices: list[Choice]) -> list[Choice]:
    """The few that are worth showing. Done is not a move."""
    return [choice for choice in choices if choice.move][:CHOICES_SHOWN]


def with_choices(scene: Scene, choices: list[Choice]) -> Scene:
    """Return the scene with the best few moves as arrows, each labelled with its rank."""
    return with_labelled_moves(
        scene, {one.move: str(one.rank) for one in best_moves(choices) if one.move}
    )


def analyse(game: Game | View) -> Analysis:
    """List every sensible choice in a game or a view, from the best, with its expected score.

    It uses only what the player can see, counts the clock, and always gives the same answer.
    Like a hint, it marks a game as assisted.

    >>> done = analyse(Klondike(deal=7))[-1]
    >>> done.move, done.expected
    (None, 20.0)
    """
    if isinstance(game, View):
        observation = engine_of(game)
        _check_can_move(observation)
        choices = finish(choices_in(observation))
    elif isinstance(game, Game):
        engine: Engine = engine_of(game)
        with engine.off_the_clock():
            _check_can_move(observation := engine.observation())
            engine.act(Referee.assist)
            choices = finish(choices_in(observation))
    else:
        raise TypeError(
            f"analyse takes a game or a view, such as {example_call()}, not {quoted(game)}."
        )
    return Analysis(choices, observation)


def _check_can_move(observation: Observation[Position]) -> None:
    if observation.status is OVER:
        raise ValueError(
            "This game is over, so there is no choice to analyse. Use review(game) for the whole "
            "game, or analyse(game.at(10)) for the position after 10 moves."
        )
    if observation.status is BETWEEN_ROUNDS:
        raise ValueError("This round is over. Call start() to deal the next one, and analyse that.")


class _Valued(NamedTuple):
    """A plan, with the final score in each sample."""

    plan: MoveSequence
    scores: list[float]
    is_won: bool = False  # this is known only if the search was exact

    @property
    def worth(self) -> tuple[float, bool]:
        return fmean(self.scores), self.is_won


def choices_in(observation: Observation[Position]) -> Steps[list[Choice]]:
    evaluator = Evaluator(observation)
    if exact := (yield from evaluator.exact_outcomes()):
        valued, leaders = _exactly(evaluator, exact), None
    else:
        valued, leaders = yield from _by_sampling(evaluator)
    choices: list[Choice] = []
    while valued:
        # A move that leads nowhere cannot be better than the moves that it only puts off.
        may_lead = [one for one in valued if choices or leaders is None or one.plan in leaders]
        best, rank = max(may_lead, key=lambda one: one.worth), len(choices) + 1
        least = min(one.worth for one in valued if not _is_worse(one, best, evaluator, bool(exact)))
        equals = [one for one in valued if one.worth >= least]
        valued = [one for one in valued if one not in equals]
        choices += (_described(one, rank, evaluator, bool(exact)) for one in equals)
    return choices


def _exactly(evaluator: Evaluator, outcomes: dict[Move | None, ExactResult]) -> list[_Valued]:
    """The shortest line comes first, so that following the first choice ends the game."""
    score, listed = evaluator.observation.score, {None, *(plan[0] for plan in evaluator.plans)}
    by_length = sorted(outcomes.items(), key=lambda pair: -pair[1].haste)
    return [
        _Valued(line, [score + points + evaluator.later_rounds.value * bool(line)], is_won)
        for move, (points, is_won, _, line) in by_length
        if move in listed
    ]


def _by_sampling(evaluator: Evaluator) -> Steps[tuple[list[_Valued], list[MoveSequence]]]:
    """Every choice, in the order that suits equals, and the plans that may come first."""
    useful = yield from evaluator.sampler.useful_plans()
    hint = (yield from advise("hint", evaluator.observation)).move
    valued = [_Valued(DONE, (yield from evaluator.samples(DONE, 1, _MEASURING)))]
    for move in dict.fromkeys(plan[0] for plan in (*useful, *evaluator.plans)):
        ways = [plan for plan in useful if plan[0] == move] or evaluator.plans_starting(move)
        plan = yield from evaluator.best(ways, _BATCHES_TO_CHOOSE, _CHOOSING)
        valued.append(
            _Valued(plan, (yield from evaluator.samples(plan, _BATCHES_TO_MEASURE, _MEASURING)))
        )

    def preference(one: _Valued) -> tuple[object, ...]:
        is_useful = one.plan in useful
        is_hint = is_useful and one.plan[0] == hint
        return (
            is_hint,
            is_useful and evaluator.has_a_point(one.plan),
            is_useful,
            not one.plan,
            one.worth,
        )

    return sorted(valued, key=preference, reverse=True), [DONE, *useful]


def _is_worse(valued: _Valued, best: _Valued, evaluator: Evaluator, is_exact: bool) -> bool:
    if is_exact:
        return valued.worth < best.worth
    gap, error = difference(best.scores, valued.scores)
    for_done = evaluator.observation.score + evaluator.sampler.points_for_done()
    to_come = fmean(best.scores) - for_done - evaluator.later_rounds.value
    return gap > max(_ERRORS_TO_TELL_APART * error, _SHARE_TO_TELL_APART * to_come, 0.01)


def _described(valued: _Valued, rank: int, evaluator: Evaluator, is_exact: bool) -> Choice:
    plan, (score, error) = valued.plan, Mean.of(valued.scores)
    line = Line(evaluator.observation, plan) if is_exact else evaluator.line(plan)
    length = next((n for n, points in enumerate(line.earnings, 1) if points > 0), None)
    moves = line.moves[: length if is_exact else None]
    error = math.hypot(error, evaluator.later_rounds.error) if plan else 0
    figures = round(score, 1), round(_ERRORS_IN_95_PERCENT * error, 1)
    return _choice(
        plan[0] if plan else None, *figures, evaluator.sampler.reason(moves), rank, moves
    )


def _choice(
    move: Move | None,
    expected: float,
    uncertainty: float,
    reason: str,
    rank: int,
    line: MoveSequence,
) -> Choice:
    choice = Choice(move, expected, uncertainty, reason)
    choice.rank, choice.line = rank, line
    return choice
