"""The internal object behind a `Lesson`."""

import hashlib
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..core.awards import total
from ..core.moves import Move, read_move
from ..core.position import playable
from ..core.referee import Referee
from ..records.homework import ANSWER, FREE_ANSWER
from ..support.errors import IllegalMove
from ..support.public_objects import engine_of
from ..words import joined, say, words_of
from .exercise import Exercise
from .goals import DONE, BrokenGoal, make
from .step import Step

# The entries in `tries` other than moves, Done and answers. The last is for text that is no move.
_RETRY, _UNDO, _NONSENSE = "retry", "undo", "?"
SEEN_BY = "seen_by:"


def seen_by(name: str) -> str:
    """The entry for an answer that was shown in other work, which counts only under that name."""
    surname, _, given = unicodedata.normalize("NFKD", name).casefold().partition(",")
    letters = "".join(filter(str.isalnum, given + surname))
    return SEEN_BY + hashlib.sha256(letters.encode()).hexdigest()[:8]


class Progress(NamedTuple):
    """How a learner has done at one step."""

    passed: bool = False
    wrong_tries: int = 0
    saw_answer: bool = False


class Tutor:
    """Takes a learner through a lesson's steps, and records and judges each attempt."""

    player_name = ""
    is_practice = False  # the table made it for the learner, so its answers cost nothing
    # Stored work names a built-in puzzle set by this key, so that its title can be reworded.
    key = ""
    course: str | None = None  # the game's name, for a built-in course
    puzzles: tuple[str, int, int] | None = None  # the game's name, the level and the seed

    def __init__(self, steps: Sequence[Step], title: str) -> None:
        self.steps, self.title = tuple(steps), title
        self.progress = [Progress()] * len(steps)
        # For each step, all that the learner did there.
        self.tries: list[list[str]] = [[] for _ in steps]
        # For each step, the entries for the answers that were shown before its first pass.
        self.early_answers: list[set[str]] = [set() for _ in steps]
        # Why the latest attempt was wrong, or could not be judged.
        self._complaint: str | None = None
        self.broken: BrokenGoal | None = None
        self._begin(0)

    @property
    def stored_title(self) -> str:
        return self.key or str(self.title)

    @property
    def exercise(self) -> Exercise:
        return engine_of(self.steps[self.index])

    @property
    def finished(self) -> bool:
        return all(step.passed for step in self.progress)

    @property
    def earned(self) -> int:
        """The number of steps that earn a mark."""
        return sum(
            step.passed and not self.is_forfeited(at) for at, step in enumerate(self.progress)
        )

    def is_forfeited(self, index: int) -> bool:
        return not self.early_answers[index].isdisjoint((ANSWER, seen_by(self.player_name)))

    @property
    def answer_costs_a_mark(self) -> bool:
        is_settled = self.progress[self.index].passed or self.is_forfeited(self.index)
        return not self.is_practice and not is_settled

    def steps_passed_after_a_free_answer(self) -> list[int]:
        return [
            at + 1
            for at, step in enumerate(self.progress)
            if step.passed and FREE_ANSWER in self.early_answers[at] and not self.is_forfeited(at)
        ]

    def play(self, move: str) -> str | None:
        game, self._complaint, self.broken = self.game, None, None
        try:
            if self.is_passed:
                return say("lesson.already")
            if str(move).lower() == DONE:
                move = DONE
            else:
                move = playable(game.position, move)
                # A wrong card is refused without a penalty, unless the step's goal allows it.
                reason, is_wrong = game.why_not(move), game.position.is_mistake(move)
                if reason and self.exercise.goal.is_missed([*self.exercise.made(game), move]):
                    raise IllegalMove(
                        joined([reason, say("lesson.no_penalty")]) if is_wrong else reason
                    )
            make(game, move)
        except IllegalMove as refusal:
            self.tries[self.index].append(_written(move))
            self._count_wrong(words_of(refusal))
        return self._complaint

    def repeat(self, action: str) -> None:
        """Replay one action that was recorded in `tries`."""
        if action == _RETRY:
            self.retry()
        elif action in (ANSWER, FREE_ANSWER) or action.startswith(SEEN_BY):
            self.note_answer(self.index, action)
        elif action == _UNDO:
            with suppress(IllegalMove):
                self.game.act(Referee.undo)
        else:
            self.play(action)

    def next_step(self) -> None:
        if self.index + 1 < len(self.steps):
            self.go(self.index + 1)

    def go(self, index: int) -> None:
        old = self.game
        self._note_retry()
        old.changed.disconnect(self._judge)
        self._begin(index)
        old.changed.send()  # a widget is still listening to the previous step's game

    def retry(self) -> None:
        self._note_retry()
        self._rewind()

    def _note_retry(self) -> None:
        if self.is_passed or self.exercise.made(self.game):
            self.tries[self.index].append(_RETRY)

    def _rewind(self) -> None:
        self.exercise.rewind(self.game)
        self.is_passed, self._heard = False, len(self.game.referee.events)

    def show_answer(self) -> None:
        self.note_answer(self.index, FREE_ANSWER if self.is_practice else ANSWER)
        self.shows_answer = True

    def note_answer(self, index: int, entry: str) -> None:
        self.tries[index].append(entry)
        if not self.progress[index].passed:
            self.early_answers[index].add(entry)
        if not entry.startswith(SEEN_BY):
            self.progress[index] = self.progress[index]._replace(saw_answer=True)

    def _begin(self, index: int) -> None:
        self.index = index
        self.game = self.exercise.begun()
        self.game.changed.connect(self._judge)
        self.is_passed = self.shows_answer = False
        self._heard = len(self.game.referee.events)

    def _judge(self) -> None:
        exercise, game = self.exercise, self.game
        # Read the game's own events, since code may play the game without calling the lesson.
        news, self._heard = game.referee.events[self._heard :], len(game.referee.events)
        if self.is_passed:
            return
        self.tries[self.index] += (
            action for _, action in news if isinstance(action, Move) or action in (DONE, _UNDO)
        )
        if not exercise.made(game):
            return
        try:
            self.is_passed = exercise.is_met(game)
        except BrokenGoal as broken:
            self._complaint, self.broken = say("lesson.broken", error=broken), broken
            self._rewind()
            return
        if self.is_passed:
            self.progress[self.index] = self.progress[self.index]._replace(passed=True)
        elif exercise.is_missed(game):
            points = total(game.referee.latest_awards)
            key = "earns" if points > 0 else "costs" if points else "earns_nothing"
            what = say(f"lesson.{key}", count=abs(points))
            self._count_wrong(joined([what, exercise.goal.shortfall(game)]))
            self._rewind()

    def _count_wrong(self, reason: str) -> None:
        self._complaint = joined([reason, self.exercise.wrong])
        so_far = self.progress[self.index]
        self.progress[self.index] = so_far._replace(wrong_tries=so_far.wrong_tries + 1)


def _written(refused: str) -> str:
    try:
        return DONE if refused == DONE else read_move(refused)
    except IllegalMove:
        return _NONSENSE
