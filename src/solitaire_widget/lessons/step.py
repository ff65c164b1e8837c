"""One exercise: a position, a sentence and a goal."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..core.clock import ManualClock
from ..core.moves import MOVES, Move
from ..core.pointing import read_marks
from ..core.scene import Marks
from ..core.showing import Showable
from ..game.game import Game
from ..game.registry import require_game
from ..support.checks import sentence, whole_number
from ..support.errors import IllegalMove
from ..support.jobs import Steps, finish
from .goals import DONE, BrokenGoal, Line, Score, make, read_goal, read_line

_TRIES_FOR_AN_ANSWER, _TRIES_FOR_A_CHECK = 5000, 1000


class Search(NamedTuple):
    answer: list[str] | None
    tried_everything: bool = False


class Step:
    """`goal` is a move, moves in order, a score to reach, or a function of the game.

    `point_at` names cards to ring, and `within` limits the moves. `answer` is moves that meet the
    goal; without it, a short one is looked for. `wrong` and `right` are said after a try.
    """

    def __init__(
        self,
        game: Game[Any],
        text: str,
        goal: str | Sequence[str] | int | Callable[[Any], object],
        *,
        point_at: str | Sequence[str] = (),
        within: int | None = None,
        answer: str | Sequence[str] | None = None,
        wrong: str = "",
        right: str = "",
    ) -> None:
        require_game("Step", game)
        self.text = sentence("text", text)
        self._wrong, self._right = sentence("wrong", wrong), sentence("right", right)
        self._within = None if within is None else whole_number("within", within, 1, 10_000)
        # No clock runs in a lesson. A manual one keeps its time, so that bonuses can be shown.
        source = game.copy() if game._on_real_clock else game
        opening = source._again(clock=ManualClock())
        assert isinstance(game, Showable) and isinstance(opening, Showable)
        self._opening = opening
        opening._repeat(source._settled().events, source._now())
        opening.start()
        if not opening._referee.is_open:
            raise ValueError("A step needs a game that can be played, and this one is over.")
        self._goal = read_goal(goal, opening.position)
        opening._is_revealed = game._is_revealed
        things = point_at if isinstance(point_at, list | tuple) else [point_at]
        own = game._scene().marks if game.position == opening.position else Marks()
        asked = read_marks(things, opening._scene())
        marks = Marks(own.rings + asked.rings, own.arrows + asked.arrows)
        opening._marks = opening._place_in_game, marks
        self._answer: list[str] | None = None
        try:
            self._check_goal(answer)
            return
        except BrokenGoal as broken:
            cause = broken.__cause__ or broken
        raise cause

    def _check_goal(self, answer: str | Sequence[str] | None) -> None:
        if answer is not None:
            self._answer = self._checked("answer", read_line("answer", answer))
        elif isinstance(self._goal, Line):
            self._answer = self._checked("goal", self._goal.moves)
        elif self._goal.is_met(self._begun(), []):
            raise ValueError("The goal is met before any move is made.")
        elif self._within or isinstance(self._goal, Score):
            with suppress(BrokenGoal):  # it may hold on the learner's own way
                if finish(self._search(_TRIES_FOR_A_CHECK)).tried_everything:
                    limit = f" with within={self._within}" if self._within else ""
                    raise ValueError(f"The goal cannot be met{limit}: every line was tried.")

    def _begun(self) -> Game[Any]:
        game = self._opening._again(clock=ManualClock())
        game._is_revealed, game._marks = self._opening._is_revealed, self._opening._marks
        self._rewind(game)
        return game

    def _rewind(self, game: Game[Any]) -> None:
        game._stand_at(self._opening._referee.fork(), self._opening._now())

    def _made(self, game: Game[Any]) -> list[str]:
        moves: list[str] = [entry.move for entry in game.history[len(self._opening.history) :]]
        return [*moves, DONE] if game._referee.ended_by == DONE else moves

    def _is_met(self, game: Game[Any]) -> bool:
        return self._goal.is_met(game, self._made(game))

    def _is_missed(self, game: Game[Any]) -> bool:
        made = self._made(game)
        is_spent = self._within is not None and len(made) >= self._within
        return is_spent or self._goal.is_missed(made) or not game._referee.is_open

    def _checked(self, name: str, line: list[str]) -> list[str]:
        game = self._begun()
        for move in line:
            if self._is_missed(game):
                raise ValueError(f"The step is over before {move}, in the {name}, can be played.")
            try:
                make(game, move)
            except IllegalMove as refusal:
                raise IllegalMove(f"The {name} cannot be played. {refusal}") from None
        if not self._is_met(game):
            raise ValueError(f"The {name}, {' '.join(line)}, does not meet the goal.")
        return self._made(game)

    def _find_answer(self) -> Steps[list[str] | None]:
        """The fewest moves that meet the goal, if a short search finds any."""
        return self._answer or (yield from self._search(_TRIES_FOR_AN_ANSWER)).answer

    def _search(self, tries: int) -> Steps[Search]:
        lines: deque[list[str]] = deque([[]])
        seen = set()
        # A function may look at anything, such as the history, so no two lines are alike to it.
        tells_lines_apart = self._within and not isinstance(self._goal, Score)
        for _ in range(tries):
            if not lines:
                return Search(None, tried_everything=True)
            yield
            game, line = self._begun(), lines.popleft()
            for move in line:
                make(game, move)
            if line and self._is_met(game):
                self._answer = line
                return Search(line)
            state = tuple(line) if tells_lines_apart else (game.position, game.score)
            if not self._is_missed(game) and state not in seen:
                seen.add(state)
                mistakes = _mistakes(game) if tells_lines_apart else []
                lines.extend([*line, move] for move in (*game.legal_moves(), *mistakes, DONE))
        return Search(None)

    def __repr__(self) -> str:
        return f"<Step: {self.text}>"


def _mistakes(game: Game[Any]) -> list[Move]:
    piles = game._scene().piles
    cards = [card for pile in piles if pile.grab for card in pile.faces_in_view()]
    moves = (MOVES[card][pile.target] for card in cards for pile in piles if pile.target)
    return [move for move in moves if game.position.is_mistake(move)]
