"""The internal object behind a `Lesson`."""

import hashlib
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote, unquote

from ..core.awards import total
from ..core.moves import Move, read_move
from ..core.position import playable
from ..core.referee import Referee
from ..records.homework import ANSWER, FREE_ANSWER, OLD
from ..support.errors import IllegalMove
from ..support.public_objects import engine_of
from ..words import joined, say, words_of
from ..words.language import ENGLISH, Language
from .exercise import Exercise
from .goals import DONE, BrokenGoal, make
from .replies import UnreadableReply
from .step import Step

# The entries in `tries` other than moves, Done and answers. The last is for text that is no move.
_RETRY, _UNDO, _NONSENSE = "retry", "undo", "?"
# This entry says that a test was begun on a computer that already had an attempt with no name.
AFTER_UNNAMED = "after_unnamed"
SEEN_BY, _REPLY = "seen_by:", "reply:"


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
    is_on_platform = False  # a course platform keeps its progress and takes its mark
    # Stored work names a built-in puzzle set by this key, so that its title can be reworded.
    key = ""
    course: tuple[str, str] | None = None  # the names of the game and of its built-in course
    puzzles: tuple[str, int, int] | None = None  # the game's name, the level and the seed

    _old = ""  # while an entry from an earlier version is replayed, this is its prefix

    def __init__(
        self,
        steps: Sequence[Step],
        title: str,
        most_tries: int | None = None,
        offers_answers: bool = True,
    ) -> None:
        self.steps, self.title = tuple(steps), title
        self.most_tries, self.offers_answers = most_tries, offers_answers
        # The indexes of the steps that are not explanations.
        self.marked = [at for at, step in enumerate(steps) if engine_of(step).goal.is_marked]
        self.start_afresh()

    def start_afresh(self) -> None:
        steps = self.steps
        # For each question, the wrong replies before its first pass.
        self.wrong_replies: list[list[str]] = [[] for _ in steps]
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
    def is_test(self) -> bool:
        return bool(self.most_tries) or not self.offers_answers

    def unstarted(self) -> "Tutor":
        """The same lesson with no work on it, for replaying somebody's tries."""
        return Tutor(self.steps, self.stored_title, self.most_tries, self.offers_answers)

    @property
    def stored_title(self) -> str:
        return self.key or str(self.title)

    @property
    def exercise(self) -> Exercise:
        return engine_of(self.steps[self.index])

    @property
    def finished(self) -> bool:
        return self.passed == len(self.marked)

    @property
    def passed(self) -> int:
        return sum(step.passed for step in self.progress)

    def tries_left(self, index: int) -> int | None:
        """None if there is no limit, or if the step has been passed."""
        progress = self.progress[index]
        if self.most_tries is None or progress.passed or index not in self.marked:
            return None
        return max(0, self.most_tries - progress.wrong_tries)

    @property
    def open_steps(self) -> list[int]:
        """The indexes of the steps that have yet to be passed, and still can be."""
        unpassed = (at for at in self.marked if not self.progress[at].passed)
        return [at for at in unpassed if self.tries_left(at) != 0]

    @property
    def is_open(self) -> bool:
        """Whether the present step takes a try now."""
        return self._why_no_try() is None

    def _why_no_try(self) -> str | None:
        if self.is_passed:
            return say("lesson.already")
        if self.index not in self.marked:
            return say("lesson.only_read")
        return say("lesson.closed") if self.tries_left(self.index) == 0 else None

    @property
    def earned(self) -> int:
        """The number of steps that earn a mark."""
        return sum(
            step.passed and not self.is_forfeited(at) for at, step in enumerate(self.progress)
        )

    @property
    def percentage(self) -> float:
        """The share of the full mark that the gradebook would give, from 0 to 100."""
        return round(100 * self.earned / len(self.marked), 2)

    def is_forfeited(self, index: int) -> bool:
        return not self.early_answers[index].isdisjoint((ANSWER, seen_by(self.player_name)))

    @property
    def answer_costs_a_mark(self) -> bool:
        is_settled = self.index not in self.open_steps or self.is_forfeited(self.index)
        return not self.is_practice and not is_settled

    def steps_passed_after_a_free_answer(self) -> list[int]:
        return [
            at + 1
            for at, step in enumerate(self.progress)
            if step.passed and FREE_ANSWER in self.early_answers[at] and not self.is_forfeited(at)
        ]

    def play(self, move: str) -> str | None:
        game, self._complaint, self.broken = self.game, None, None
        goal = self.exercise.goal
        if refused := self._why_no_try() or (not goal.takes_moves and say("lesson.wants_reply")):
            return refused
        try:
            if str(move).lower() == DONE:
                move = DONE
            else:
                move = playable(game.position, move)
                # A wrong card is refused without a penalty, unless the step's goal allows it.
                reason, is_wrong = game.why_not(move), game.position.is_mistake(move)
                is_refused = goal.refuses_wrong_cards and not self._old
                if reason and (is_refused or goal.is_missed([*self.exercise.made(game), move])):
                    raise IllegalMove(
                        joined([reason, say("lesson.no_penalty")]) if is_wrong else reason
                    )
            make(game, move)
        except IllegalMove as refusal:
            self.tries[self.index].append(self._old + _written(move))
            self._count_wrong(words_of(refusal))
        return self._complaint

    def reply(self, reply: object, language: Language = ENGLISH) -> str | None:
        if refused := self._why_no_try():
            return refused
        if not (expected := self.exercise.expected):
            return say("lesson.wants_move")
        try:
            read = expected.read(reply, language)
        except UnreadableReply as advice:
            return words_of(advice)
        self._complaint, progress = None, self.progress[self.index]
        self.tries[self.index].append(_REPLY + quote(read))
        if expected.is_right(read):
            self.is_passed, self.progress[self.index] = True, progress._replace(passed=True)
            self._play_what_follows()
        else:
            self.wrong_replies[self.index] += [read] * (not progress.passed)
            key = "lesson.reply.wrong_choice" if expected.choices else "lesson.reply.wrong"
            self._count_wrong(say(key, reply=expected.in_words(read)))
        self.game.changed.send()
        return self._complaint

    def _play_what_follows(self) -> None:
        expected = self.exercise.expected
        if expected and self.exercise.made(self.game) != expected.then:
            self.exercise.rewind(self.game)
            for move in expected.then:
                make(self.game, move)

    def repeat(self, action: str) -> None:
        """Replay one action that was recorded in `tries`."""
        if action == _RETRY:
            self.retry()
        elif action in (ANSWER, FREE_ANSWER) or action.startswith(SEEN_BY):
            self.note_answer(self.index, action)
        elif action == AFTER_UNNAMED:
            self.tries[self.index].append(action)
        elif action == _UNDO:
            with suppress(IllegalMove):
                self.game.act(Referee.undo)
        elif action.startswith(_REPLY):
            self.reply(unquote(action.removeprefix(_REPLY)))
        else:
            self._old = OLD * action.startswith(OLD)
            self.play(action.removeprefix(OLD))
            self._old = ""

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
        self.shows_answer &= not self.exercise.expected

    def _note_retry(self) -> None:
        if self.is_passed or self.exercise.made(self.game):
            self.tries[self.index].append(_RETRY)

    def _rewind(self) -> None:
        self.exercise.rewind(self.game)
        self.is_passed, self._heard = False, len(self.game.referee.events)

    def show_answer(self) -> None:
        self.note_answer(self.index, FREE_ANSWER if self.is_practice else ANSWER)
        self.shows_answer = True
        self._play_what_follows()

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
        if not self.is_open or not exercise.goal.takes_moves:
            return
        self.tries[self.index] += (
            self._old + action
            for _, action in news
            if isinstance(action, Move) or action in (DONE, _UNDO)
        )
        if not exercise.made(game):
            return
        try:
            self.is_passed = exercise.is_met(game, by_old_rules=bool(self._old))
        except BrokenGoal as broken:
            self._complaint, self.broken = say("lesson.broken", error=broken), broken
            self._rewind()
            return
        if self.is_passed:
            self.progress[self.index] = self.progress[self.index]._replace(passed=True)
        elif exercise.is_missed(game):
            self._count_wrong(self._shortfall())
            self._rewind()

    def _shortfall(self) -> str:
        goal, game = self.exercise.goal, self.game
        if game.referee.ended_by == DONE and not goal.takes_done:
            return say("lesson.not_by_done", button=game.definition.say("done"))
        points = total(game.referee.latest_awards)
        key = "earns" if points > 0 else "costs" if points else "earns_nothing"
        return joined([say(f"lesson.{key}", count=abs(points)), goal.shortfall(game)])

    def _count_wrong(self, reason: str) -> None:
        so_far = self.progress[self.index]
        self.progress[self.index] = so_far._replace(wrong_tries=so_far.wrong_tries + 1)
        self._complaint = joined([reason, self.exercise.wrong, self._why_no_try() or ""])


def _written(refused: str) -> str:
    try:
        return DONE if refused == DONE else read_move(refused)
    except IllegalMove:
        return _NONSENSE
