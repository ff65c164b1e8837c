"""The internal object behind a lesson's `Step`."""

import hashlib
import json
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..core.clock import ManualClock
from ..core.engine import Engine
from ..core.moves import Move, move_of
from ..core.pointing import read_marks, with_move, with_verdicts
from ..core.referee import BETWEEN_ROUNDS, Referee
from ..core.rules import changed_rules
from ..core.scene import Marks
from ..support.checks import sentence, whole_number
from ..support.errors import IllegalMove
from ..support.jobs import Steps, finish
from .goals import DONE, BrokenGoal, Goal, MoveSequence, Score, make, read_goal, read_line
from .replies import ExpectedReply

_TRIES_FOR_AN_ANSWER, _TRIES_FOR_A_CHECK = 5000, 1000
EXPLANATION, QUESTION = "explanation", "question"  # how the digests of such steps begin


class Search(NamedTuple):
    """The result of searching for an answer: its moves, if found, and whether all were tried."""

    answer: list[str] | None
    tried_everything: bool = False


class Exercise:
    """A step's starting position and goal. It decides whether a game has met or missed the goal."""

    text = ""
    key = ""  # identifies a built-in step in stored work, so that its text can be reworded
    _old_digest: str | None = None
    goal: Goal
    answer: list[str] | None = None
    reasons: Sequence[str] = ()  # for a puzzle, a sentence about each move of its answer
    _within: int | None = None

    def __init__(self, game: Engine, wrong: str, right: str) -> None:
        """`set_goal` or `ask` completes it."""
        self.wrong, self.right = sentence("wrong", wrong), sentence("right", right)
        # Time does not pass in a lesson. A manual clock's time is kept, to demonstrate bonuses.
        source = game.copy() if game.on_real_clock else game
        self._opening = opening = source.fresh_copy(ManualClock())
        opening.repeat(source.up_to_date().events, source.now())
        opening.is_revealed, opening.marks = game.is_revealed, game.marks
        if opening.status is not BETWEEN_ROUNDS:  # the end of a round may be what is explained
            opening.act(Referee.start)

    def set_goal(self, goal: object, point_at: object, within: object, answer: object) -> None:
        if goal is None and (within is not None or answer is not None or self.wrong or self.right):
            raise ValueError(
                "A Step with no goal is an explanation, so it takes no within, answer, wrong or "
                "right. Give it a goal, or use sw.Question to ask for a reply."
            )
        if goal is not None:
            self._require_play()
        opening = self._opening
        self.goal = read_goal(goal, opening.position)
        self._within = None if within is None else whole_number("within", within, 1, 10_000)
        opening.marks = with_verdicts(self._marks(point_at), opening.scene(), opening.position)
        if answer is not None:
            line = read_line("answer", answer)
            self.goal.takes_done |= DONE in line
            self.answer = self._checked("answer", line)
        elif goal is not None:
            self._check_goal()

    def ask(self, expected: ExpectedReply, point_at: object, is_about_points: bool) -> None:
        self.goal = expected
        marks, scene = self._marks(point_at), self._opening.scene()
        if is_about_points and not marks.arrows:  # the learner must know which moves are meant
            for move in expected.then:
                if isinstance(move, Move):
                    marks = marks.with_those_of(with_move(scene, move).marks)
        # A dotted arrow would tell the learner that a move is illegal, which may be the question.
        self._opening.marks = marks._replace(arrows=marks.arrows + marks.removed, removed=())

    def outcome(self, line: list[str]) -> tuple[list[str], int]:
        """The moves of `line` as they are recorded, and the points that they earn."""
        if line:
            self._require_play()
        game = self.begun()
        for move in line:
            _make_given("The moves of then=", game, move)
        return self.made(game) if line else [], game.score - self._opening.score

    @property
    def expected(self) -> ExpectedReply | None:
        """The goal, if this is a question."""
        return self.goal if isinstance(self.goal, ExpectedReply) else None

    def _require_play(self) -> None:
        self._opening.act(Referee.start)
        if not self._opening.referee.is_open:
            raise ValueError(
                "This game is already over. A step needs a game that can still be played."
            )

    def _marks(self, point_at: object) -> Marks:
        things = point_at if isinstance(point_at, list | tuple) else [point_at]
        return self._opening.marks.with_those_of(read_marks(things, self._opening.scene()))

    def _check_goal(self) -> None:
        if isinstance(self.goal, MoveSequence):
            self.answer = self._checked("goal", self.goal.moves)
        elif self.goal.is_met(self.begun(), []):
            raise ValueError(
                "The goal is already met before any move is made. Change the goal or the starting "
                "position."
            )
        elif self._within or isinstance(self.goal, Score):
            with suppress(BrokenGoal):  # the goal may still work on the learner's moves
                if finish(self._search(_TRIES_FOR_A_CHECK)).tried_everything:
                    limit = f" with within={self._within}" if self._within else ""
                    advice = ' If the learner should press Done, give answer="… done".'
                    raise ValueError(
                        f"The goal cannot be met{limit}: every possible sequence of moves was "
                        f"tried.{advice * isinstance(self.goal, Score)}"
                    )

    def digests(self) -> tuple[str, str]:
        """Return hashes of the starting position and the task. They are stable across releases."""
        game = self._opening
        definition, position = game.definition, game.position
        start = [definition.name, definition.write_cards(position), changed_rules(position.rules)]
        return _digest([*start, game.score]), self._task_digest(self.key or self.text)

    def short_digests(self) -> tuple[str, str]:
        """Hashes of the cards with the goal, and of those with the text too."""
        cards, task = self.digests()
        then = self.expected.then if self.expected else None
        return _digest([cards, self.goal.written, self._within, then]), _digest([cards, task])

    def _task_digest(self, name: str) -> str:
        if not (expected := self.expected):
            kind = "" if self.goal.is_marked else f"{EXPLANATION}:"
            return kind + _digest([name, self.goal.written, self._within])
        # These are apart, so that a question is still known after its text or its answer changes.
        asked = [name, expected.then, self._opening.marks[:2], self._opening.ms_left()]
        return f"{QUESTION}:{_digest(asked)}:{_digest([expected.written, expected.then])}"

    def set_key(self, key: str, **values: object) -> None:
        """Mark this step as built in. `values` are those in a puzzle's sentence."""
        definition = self._opening.definition
        self.key, self._old_digest = key, definition.old_course_digests.get(key)
        if old_text := definition.old_puzzle_texts.get(key):
            self._old_digest = self._task_digest(old_text.format_map(values))

    def has_task(self, digest: str) -> bool:
        """Whether stored work with this digest was done on the same task."""
        is_old = bool(self.key) and digest == self._old_digest
        return is_old or digest == self._task_digest(self.key or self.text)

    def may_have_been(self, digest: str) -> bool:
        """Whether stored work on the same cards could be on this step, from before an edit."""
        ours, theirs = self._task_digest(self.key or self.text).split(":"), digest.split(":")
        if len(ours) != len(theirs):
            return False
        return not self.expected or ours[1] == theirs[1] or ours[2] == theirs[2]

    def begun(self) -> Engine:
        game = self._opening.fresh_copy(ManualClock())
        self.rewind(game)
        game.is_revealed, game.marks = self._opening.is_revealed, self._opening.marks
        return game

    def rewind(self, game: Engine) -> None:
        game.restore_state(self._opening.referee.fork(), self._opening.now())

    def made(self, game: Engine) -> list[str]:
        moves: list[str] = [
            entry.move for entry in game.referee.history[len(self._opening.referee.history) :]
        ]
        return [*moves, DONE] if game.referee.ended_by == DONE else moves

    def is_met(self, game: Engine, by_old_rules: bool = False) -> bool:
        made = self.made(game)
        takes_done = self.goal.takes_done or (by_old_rules and isinstance(self.goal, Score))
        return (takes_done or DONE not in made) and self.goal.is_met(game, made)

    def is_missed(self, game: Engine) -> bool:
        made = self.made(game)
        is_spent = self._within is not None and len(made) >= self._within
        return is_spent or self.goal.is_missed(made) or not game.referee.is_open

    def _checked(self, name: str, line: list[str]) -> list[str]:
        game = self.begun()
        for move in line:
            if self.is_missed(game):
                raise ValueError(
                    f"The {name} is too long: the step ends before {move} can be played."
                )
            _make_given(f"The {name}", game, move)
        if not self.is_met(game):
            raise ValueError(f"The {name}, {' '.join(line)}, does not meet the goal.")
        return self.made(game)

    def find_answer(self) -> Steps[list[str] | None]:
        """The fewest moves that meet the goal, if a short search finds any."""
        if not self.goal.takes_moves:
            return None
        return self.answer or (yield from self._search(_TRIES_FOR_AN_ANSWER)).answer

    def _search(self, tries: int) -> Steps[Search]:
        lines: deque[list[str]] = deque([[]])
        seen = set()
        # A goal function may inspect anything, such as the history, so two move sequences that
        # reach the same position must both be tried.
        tells_lines_apart = self._within and not isinstance(self.goal, Score)
        for _ in range(tries):
            if not lines:
                return Search(None, tried_everything=True)
            yield
            game, line = self.begun(), lines.popleft()
            for move in line:
                make(game, move)
            if line and self.is_met(game):
                self.answer = line
                return Search(line)
            state = tuple(line) if tells_lines_apart else (game.position, game.score)
            if not self.is_missed(game) and state not in seen:
                seen.add(state)
                mistakes = _mistakes(game) if tells_lines_apart else []
                lines.extend([*line, move] for move in (*game.legal_moves(), *mistakes, DONE))
        return Search(None)


def _make_given(name: str, game: Engine, move: str) -> None:
    try:
        game.referee.require_open()
        make(game, move)
    except IllegalMove as refusal:
        raise IllegalMove(f"{name} cannot be played. {refusal}") from None


def _digest(parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:8]


def _mistakes(game: Engine) -> list[Move]:
    piles = game.scene().piles
    cards = [card for pile in piles if pile.grab for card in pile.faces_in_view()]
    moves = (move_of(card, pile.target) for card in cards for pile in piles if pile.target)
    return [move for move in moves if game.position.is_mistake(move)]
