"""Steps in order, and one learner's way through them."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from ..core.awards import total
from ..core.position import playable
from ..game.game import Game
from ..support.checks import sentence
from ..support.errors import IllegalMove, quoted
from ..support.grids import Row, html_table, text_table
from ..words import say
from .goals import DONE, BrokenGoal, in_words, make
from .step import Step

_MOST_STEPS = 200


class Progress(NamedTuple):
    passed: bool = False
    wrong_tries: int = 0
    saw_answer: bool = False


class Lesson:
    """Show it with `SolitaireWidget(lesson)`. It keeps the learner's `progress`."""

    # Why the latest try was wrong.
    _complaint: str | None
    _broken: BrokenGoal | None = None

    def __init__(self, steps: Iterable[Step], title: str = "") -> None:
        listed = tuple(islice(steps, _MOST_STEPS + 1)) if isinstance(steps, Iterable) else ()
        if not 0 < len(listed) <= _MOST_STEPS or not all(isinstance(s, Step) for s in listed):
            raise ValueError(
                f"steps must be a list of 1 to {_MOST_STEPS} Steps, not {quoted(steps)}."
            )
        self._steps = listed
        self.title = sentence("title", title) or say("lesson.title")
        self._progress = [Progress()] * len(listed)
        self._begin(0)

    @property
    def steps(self) -> tuple[Step, ...]:
        return self._steps

    @property
    def progress(self) -> list[Progress]:
        """For each step: `passed`, `wrong_tries` and `saw_answer`."""
        return self._progress.copy()

    @property
    def finished(self) -> bool:
        """Whether every step has been passed."""
        return all(step.passed for step in self._progress)

    @property
    def game(self) -> Game[Any]:
        """The game of the present step."""
        return self._game

    def play(self, move: str) -> str | None:
        """Try a move, or `"done"`. Returns why it was wrong; None if it was not."""
        game, self._complaint, self._broken = self._game, None, None
        try:
            if self._is_passed:
                return say("lesson.already")
            if str(move).lower() == DONE:
                move = DONE
            else:
                move = playable(game.position, move)
                # A wrong card is refused here, and costs nothing, unless the step is about it.
                reason = game.why_not(move)
                if reason and self._step._goal.is_missed([*self._step._made(game), move]):
                    raise IllegalMove(reason)
            make(game, move)
        except IllegalMove as refusal:
            self._count_wrong(str(refusal))
        return self._complaint

    def next_step(self) -> None:
        """Go on, passed or not. After the last step, nothing changes."""
        if self._index + 1 < len(self._steps):
            self._go(self._index + 1)

    @property
    def _step(self) -> Step:
        return self._steps[self._index]

    def _begin(self, index: int) -> None:
        self._index = index
        self._game = self._step._begun()
        self._game._changed.connect(self._judge)
        self._is_passed = self._shows_answer = False
        self._complaint = None

    def _go(self, index: int) -> None:
        old = self._game
        old._changed.disconnect(self._judge)
        self._begin(index)
        old._changed.send()  # a table is still listening to that one

    def _retry(self) -> None:
        self._step._rewind(self._game)
        self._is_passed = False

    def _show_answer(self) -> None:
        self._retry()
        self._shows_answer = True
        self._note(saw_answer=True)

    def _judge(self) -> None:
        step, game = self._step, self._game
        if self._is_passed or not (made := step._made(game)):
            return
        try:
            self._is_passed = step._is_met(game)
        except BrokenGoal as broken:
            self._complaint, self._broken = say("lesson.broken", error=broken), broken
            self._retry()
            return
        if self._is_passed:
            self._note(passed=True)
        elif step._is_missed(game):
            points = total(game._referee.latest_awards)
            key = "lesson.earns" if points else "lesson.earns_nothing"
            what = say(key, move=in_words(made[-1], game), points=points)
            self._count_wrong(f"{what} {step._goal.shortfall(game)}")
            self._retry()

    def _count_wrong(self, reason: str) -> None:
        self._complaint = f"{reason} {self._step._wrong}".strip()
        self._note(wrong_tries=self._progress[self._index].wrong_tries + 1)

    def _note(self, **changes: Any) -> None:
        self._progress[self._index] = self._progress[self._index]._replace(**changes)

    def _table(self) -> tuple[Row, list[Row]]:
        header = [say(f"lesson.column.{name}") for name in ("step", *Progress._fields)]
        no, yes = say("lesson.no"), say("lesson.yes")
        return header, [
            (number, yes if passed else no, tries, yes if saw_answer else no)
            for number, (passed, tries, saw_answer) in enumerate(self._progress, 1)
        ]

    def __repr__(self) -> str:
        return f"{self.title}\n{text_table(*self._table())}"

    def _repr_html_(self) -> str:
        return html_table(*self._table(), caption=self.title)
