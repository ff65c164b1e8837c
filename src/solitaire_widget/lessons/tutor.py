"""The engine of a lesson: it takes a learner through the steps, and judges each try."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.awards import total
from ..core.position import playable
from ..support.errors import IllegalMove
from ..support.faces import engine_of
from ..words import say
from .exercise import Exercise
from .goals import DONE, BrokenGoal, in_words, make
from .step import Step


class Progress(NamedTuple):
    """How a learner has done at one step."""

    passed: bool = False
    wrong_tries: int = 0
    saw_answer: bool = False


class Tutor:
    def __init__(self, steps: Sequence[Step], title: str) -> None:
        self.steps, self.title = tuple(steps), title
        self.progress = [Progress()] * len(steps)
        # Why the latest try was wrong, or could not be judged.
        self._complaint: str | None = None
        self.broken: BrokenGoal | None = None
        self._begin(0)

    @property
    def exercise(self) -> Exercise:
        return engine_of(self.steps[self.index])

    @property
    def finished(self) -> bool:
        return all(step.passed for step in self.progress)

    def play(self, move: str) -> str | None:
        game, self._complaint, self.broken = self.game, None, None
        try:
            if self.is_passed:
                return say("lesson.already")
            if str(move).lower() == DONE:
                move = DONE
            else:
                move = playable(game.position, move)
                # A wrong card is refused here, and costs nothing, unless the step is about it.
                reason = game.why_not(move)
                if reason and self.exercise.goal.is_missed([*self.exercise.made(game), move]):
                    raise IllegalMove(reason)
            make(game, move)
        except IllegalMove as refusal:
            self._count_wrong(str(refusal))
        return self._complaint

    def next_step(self) -> None:
        if self.index + 1 < len(self.steps):
            self.go(self.index + 1)

    def go(self, index: int) -> None:
        old = self.game
        old.changed.disconnect(self._judge)
        self._begin(index)
        old.changed.send()  # a table is still listening to that one

    def retry(self) -> None:
        self.exercise.rewind(self.game)
        self.is_passed = False

    def show_answer(self) -> None:
        self.retry()
        self.shows_answer = True
        self.progress[self.index] = self.progress[self.index]._replace(saw_answer=True)

    def _begin(self, index: int) -> None:
        self.index = index
        self.game = self.exercise.begun()
        self.game.changed.connect(self._judge)
        self.is_passed = self.shows_answer = False

    def _judge(self) -> None:
        exercise, game = self.exercise, self.game
        if self.is_passed or not (made := exercise.made(game)):
            return
        try:
            self.is_passed = exercise.is_met(game)
        except BrokenGoal as broken:
            self._complaint, self.broken = say("lesson.broken", error=broken), broken
            self.retry()
            return
        if self.is_passed:
            self.progress[self.index] = self.progress[self.index]._replace(passed=True)
        elif exercise.is_missed(game):
            points = total(game.referee.latest_awards)
            key = "lesson.earns" if points else "lesson.earns_nothing"
            what = say(key, move=in_words(made[-1], game), points=points)
            self._count_wrong(f"{what} {exercise.goal.shortfall(game)}")
            self.retry()

    def _count_wrong(self, reason: str) -> None:
        self._complaint = f"{reason} {self.exercise.wrong}".strip()
        so_far = self.progress[self.index]
        self.progress[self.index] = so_far._replace(wrong_tries=so_far.wrong_tries + 1)
