"""One exercise of a lesson: a position, a sentence and a goal."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from ..game.game import Game, game_of, require_game
from ..support.checks import sentence
from ..support.jobs import finish
from ..support.public_objects import PublicObject
from .exercise import Exercise
from .goals import BrokenGoal

G = TypeVar("G", bound=Game)
PointAt = str | Mapping[str, str] | Sequence[str | Mapping[str, str]]


class Step(PublicObject[Exercise]):
    """One exercise of a `Lesson`: a game's position, a sentence, and a goal.

    `goal` is a move, moves in order, a score to reach, or a function of the game. With no goal,
    the step is an explanation, which is not marked. `point_at` names things to highlight, as for a
    game, and `within` limits the moves. `answer` is moves that meet the goal; without it, a short
    one is looked for. `wrong` and `right` are shown after an attempt.

    >>> Step(Klondike(deal=7), "Put the queen on a king.", goal="QD>7", point_at="QD")
    <Step: Put the queen on a king.>
    """

    def __init__(
        self,
        game: G,
        text: str,
        goal: str | Sequence[str] | int | Callable[[G], object] | None = None,
        *,
        point_at: PointAt = (),
        within: int | None = None,
        answer: str | Sequence[str] | None = None,
        wrong: str = "",
        right: str = "",
    ) -> None:
        self._engine = Exercise(require_game("Step", game), wrong, right)
        self.text = text
        try:
            self._engine.set_goal(goal, point_at, within, answer)
            return
        except BrokenGoal as broken:
            cause = broken.__cause__ or broken
        raise cause  # the teacher's own error, with its own traceback

    @property
    def text(self) -> str:
        """What the step asks. You can change it."""
        return str(self._engine.text)

    @text.setter
    def text(self, text: str) -> None:
        self._engine.text, self._engine.key = sentence("text", text), ""

    @property
    def game(self) -> Game:
        """A separate game at the step's starting position."""
        return game_of(self._engine.begun())

    @property
    def answer(self) -> list[str] | None:
        """Moves that meet the goal. None if none was given, and a short search finds none."""
        line = finish(self._engine.find_answer())
        return None if line is None else list(line)

    @property
    def explanation(self) -> str:
        """The text shown once the step is passed. For a puzzle, it explains the answer."""
        return str(self._engine.right)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.text}>"
