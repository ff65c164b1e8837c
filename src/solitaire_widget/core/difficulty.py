"""Types and defaults for a game's opponent levels, deal difficulties and puzzles."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple

from .cards import Card
from .moves import Move
from .position import P

DIFFICULTIES = ("easy", "medium", "hard")


class LadderLevel(NamedTuple):
    """One level of computer opponent: the name of its player function, and its speed."""

    player: str
    seconds_per_move: float


# The opponent levels, weakest first. A game may set its own speeds.
LADDER = {
    "random": LadderLevel("random", 5),
    "greedy": LadderLevel("greedy", 1.5),
    "careful": LadderLevel("steady", 3),
    "steady": LadderLevel("steady", 1.5),
    "expert": LadderLevel("expert", 1.2),
}
# For each difficulty, the lowest and highest fraction of rounds that an error-prone computer player
# clears (see analysis/grades.py).
GRADES = {"easy": (0.7, 1.0), "medium": (0.2, 0.4), "hard": (0.0, 0.0)}


class PuzzleGoal(NamedTuple):
    """Something that a puzzle asks for, such as uncovering column 3. `kind` selects its text."""

    kind: str
    what: int | Card
    pile: str = ""  # the id of the pile to highlight


class PuzzleKit(Generic[P]):
    """The two game-specific functions that the puzzle generator needs."""

    def __init__(
        self,
        lands_on: Callable[[P, Move], Card | None],
        goals: Callable[[P, P], Iterator[PuzzleGoal]],
    ) -> None:
        self.lands_on = lands_on  # returns the card that a move is played on, if any
        self.goals = goals  # yields the goals achieved between an earlier position and a later one
