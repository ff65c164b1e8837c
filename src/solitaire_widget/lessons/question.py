"""A step of a lesson that asks for a number or a choice."""

from collections.abc import Sequence
from fractions import Fraction

from ..game.game import Game, require_game
from .exercise import Exercise
from .goals import read_line
from .replies import ExpectedChoice, ExpectedNumber, ExpectedReply
from .step import PointAt, Step


class Question(Step):
    """A step that asks for a number, or for one of up to eight `choices`.

    `then` is moves that the table plays once the question is passed, or its answer is shown. If you
    give no `answer`, it is the points that those moves earn. A number is right if it is within
    `tolerance` of the answer. `point_at`, `wrong` and `right` are as for a `Step`.

    >>> Question(Klondike(deal=7), "How many points will this earn?", then="QD>7").answer
    3
    """

    def __init__(
        self,
        game: Game,
        text: str,
        answer: float | Fraction | str | None = None,
        *,
        choices: Sequence[str | float] | None = None,
        tolerance: float = 0,
        then: str | Sequence[str] | None = None,
        point_at: PointAt = (),
        wrong: str = "",
        right: str = "",
    ) -> None:
        self._engine = exercise = Exercise(require_game("Question", game), wrong, right)
        self.text = text
        moves, points = exercise.outcome([] if then is None else read_line("then", then))
        if answer is None and not moves:
            raise ValueError(
                'A Question needs an answer, or moves whose points it asks for, as in then="7H>3".'
            )
        if choices is not None and tolerance:
            raise ValueError("tolerance is for a number, so it cannot be used with choices.")
        expected = points if answer is None else answer
        self._expected: ExpectedReply = (
            ExpectedNumber(expected, tolerance, moves)
            if choices is None
            else ExpectedChoice(choices, expected, moves)
        )
        exercise.ask(self._expected, point_at, is_about_points=answer is None)

    @property
    def answer(self) -> float | str:  # type: ignore[override]
        """The right number, or the text of the right choice."""
        answer = self._expected.answer
        return str(answer) if isinstance(answer, str) else answer

    @property
    def choices(self) -> list[str]:
        """The choices, in order. The list is empty if the question asks for a number."""
        return [*map(str, self._expected.choices)]
