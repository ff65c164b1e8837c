"""What a step asks for. A goal is told the game, and the moves made since the step began."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from numbers import Integral
from typing import Any

from ..core.moves import Move, read_move
from ..core.position import Position
from ..game.game import Game
from ..support.errors import IllegalMove, quoted
from ..words import say

DONE = "done"
_MOST_MOVES = 500


class BrokenGoal(Exception):
    """A teacher's function raised an error, which is this one's cause."""

    def __str__(self) -> str:
        return f"{type(self.__cause__).__name__}: {self.__cause__}"


class Goal:
    """Free play, until a function of the game is true."""

    def __init__(self, is_met: Callable[[Any], object]) -> None:
        self._is_met = is_met

    def is_met(self, game: Game[Any], made: Sequence[str]) -> bool:
        try:
            return bool(self._is_met(game))
        except (Exception, SystemExit) as error:
            raise BrokenGoal from error

    def is_missed(self, made: Sequence[str]) -> bool:
        return False

    def shortfall(self, game: Game[Any]) -> str:
        return say("lesson.not_met")


class Score(Goal):
    def __init__(self, score: int) -> None:
        super().__init__(lambda game: game.score >= score)
        self._score = score

    def shortfall(self, game: Game[Any]) -> str:
        return say("lesson.short", score=game.score, goal=self._score)


class Line(Goal):
    """These moves in order. A card alone stands for any move of it, but a needless mistake."""

    def __init__(self, moves: list[str], start: Position) -> None:
        self.moves, self._start = moves, start

    def is_met(self, game: Game[Any], made: Sequence[str]) -> bool:
        return len(made) == len(self.moves) and not self.is_missed(made)

    def is_missed(self, made: Sequence[str]) -> bool:
        position = self._start
        for asked, move in zip(self.moves, made, strict=False):
            if not isinstance(move, Move):
                return asked != move
            legal = [one for one in position.legal_moves() if one.card is asked]
            if asked != move and (move.card is not asked or (legal and move not in legal)):
                return True
            position = position.after(move)
        return False

    def shortfall(self, game: Game[Any]) -> str:
        return say("lesson.not_asked")


def read_goal(goal: object, start: Position) -> Goal:
    if isinstance(goal, Integral) and not isinstance(goal, bool):
        return Score(int(goal))
    if isinstance(goal, str | list | tuple):
        return Line(read_line("goal", goal), start)
    if callable(goal):
        return Goal(goal)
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
        raise ValueError(f"{name} must be 1 to {_MOST_MOVES} moves, not {quoted(line)}.")
    return [DONE if str(word).lower() == DONE else read_move(word) for word in line]


def make(game: Game[Any], move: str) -> None:
    if move == DONE:
        game.done()
    else:
        game.play(move)


def in_words(move: str, game: Game[Any]) -> str:
    if not isinstance(move, Move):
        return say(f"{game._name}.done")
    pile = game._scene().pile_for(move)
    if not move.card or not pile:
        return say("lesson.draw")
    return say("table.said.move", card=move.card.label, pile=pile.name)
