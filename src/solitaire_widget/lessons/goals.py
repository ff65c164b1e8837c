"""The goals of lesson steps. A goal is given the game and the moves made since the step began."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from numbers import Integral

from ..core.engine import Engine
from ..core.moves import Move, read_move
from ..core.phrasing import move_in_words
from ..core.position import Position, playable
from ..core.referee import Referee
from ..game.game import game_of
from ..support.errors import IllegalMove, quoted
from ..words import say

DONE = "done"
_MOST_MOVES = 500


class BrokenGoal(Exception):
    """A teacher's goal function raised an error, which is available as `__cause__`."""

    def __str__(self) -> str:
        return f"{type(self.__cause__).__name__}: {self.__cause__}"


class Goal:
    """A goal that allows any moves, and is met when a function of the game returns true."""

    written: object = None  # the goal's form for hashing; a function has no stable one
    is_marked = takes_moves = takes_done = True
    refuses_wrong_cards = False

    def __init__(self, is_met: Callable[[Engine], object]) -> None:
        self._is_met = is_met

    def is_met(self, game: Engine, made: Sequence[str]) -> bool:
        try:
            return bool(self._is_met(game))
        except (Exception, SystemExit) as error:
            raise BrokenGoal from error

    def is_missed(self, made: Sequence[str]) -> bool:
        return False

    def shortfall(self, game: Engine) -> str:
        return say("lesson.not_met")


class NoGoal(Goal):
    """An explanation has this. The learner reads it and goes on."""

    is_marked = takes_moves = takes_done = False

    def __init__(self) -> None:
        super().__init__(lambda game: False)


class Score(Goal):
    """A goal that is met by reaching a given score.

    Done pays a bonus, so it counts only if the teacher's own answer has it.
    """

    takes_done = False

    def __init__(self, score: int) -> None:
        super().__init__(lambda game: game.score >= score)
        self._score = self.written = score

    def shortfall(self, game: Engine) -> str:
        return say("lesson.short", score=game.score, goal=self._score)


class MoveSequence(Goal):
    """A goal that is met by playing the given moves in order.

    A card on its own matches any legal move of that card, or a mistake if it has no legal move.
    """

    def __init__(self, moves: list[str], start: Position) -> None:
        self.moves, self._start, self.written = moves, start, moves
        self.takes_done = DONE in moves

    def is_met(self, game: Engine, made: Sequence[str]) -> bool:
        return len(made) == len(self.moves) and not self.is_missed(made)

    def is_missed(self, made: Sequence[str]) -> bool:
        position = self._start
        for asked, move in zip(self.moves, made, strict=False):
            if not isinstance(move, Move):
                return asked != move
            with suppress(IllegalMove):
                asked = playable(position, asked) if isinstance(asked, Move) else asked
            legal = [one for one in position.legal_moves() if one.card is asked]
            if asked != move and (move.card is not asked or (legal and move not in legal)):
                return True
            position = position.moved(move)
        return False

    def shortfall(self, game: Engine) -> str:
        return say("lesson.not_asked")


def read_goal(goal: object, start: Position) -> Goal:
    if goal is None or isinstance(goal, Goal):
        return goal or NoGoal()
    if isinstance(goal, Integral) and not isinstance(goal, bool):
        return Score(int(goal))
    if isinstance(goal, str | list | tuple):
        return MoveSequence(read_line("goal", goal), start)
    if callable(goal):
        return Goal(lambda game: goal(game_of(game)))
    raise TypeError(
        f'goal must be a move such as "7H>3", a score, or a function of the game, '
        f"not {quoted(goal)}."
    )


def read_line(name: str, line: object) -> list[str]:
    if isinstance(line, str):
        try:
            return [read_move(line)]
        except IllegalMove:
            line = line.replace(",", " ").split()
    if not isinstance(line, list | tuple) or not 0 < len(line) <= _MOST_MOVES:
        raise ValueError(f"{name} must contain from 1 to {_MOST_MOVES} moves, not {quoted(line)}.")
    return [DONE if str(word).lower() == DONE else read_move(word) for word in line]


def make(game: Engine, move: str) -> None:
    if move == DONE:
        game.act(Referee.done)
    else:
        game.act(Referee.play, move)


def in_words(move: str, game: Engine) -> str:
    if isinstance(move, Move):
        return move_in_words(move, "told", game.scene())
    return game.definition.say("done")
