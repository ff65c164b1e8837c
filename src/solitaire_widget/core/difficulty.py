"""What a game says of its opponents, its grades of deal, and its puzzles."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple

from .cards import Card
from .moves import Move
from .position import P

DIFFICULTIES = ("easy", "medium", "hard")


class LadderLevel(NamedTuple):
    player: str
    seconds_per_move: float


# From the weakest. A game may change the paces.
LADDER = {
    "random": LadderLevel("random", 5),
    "greedy": LadderLevel("greedy", 1.5),
    "careful": LadderLevel("steady", 3),
    "steady": LadderLevel("steady", 1.5),
    "expert": LadderLevel("expert", 1.2),
}
# For each grade, the least and the most of its rounds that a slapdash player clears.
GRADES = {"easy": (0.7, 1.0), "medium": (0.2, 0.4), "hard": (0.0, 0.0)}


class PuzzleGoal(NamedTuple):
    """Something that a line achieves, such as uncovering column 3. `kind` names its phrases."""

    kind: str
    what: int | Card
    pile: str = ""  # to point at


class PuzzleKit(Generic[P]):
    def __init__(
        self,
        lands_on: Callable[[P, Move], Card | None],
        feats: Callable[[P, P], Iterator[PuzzleGoal]],
    ) -> None:
        self.lands_on = lands_on  # the card that a move's legality rests on, if any
        self.feats = feats  # those of a position, since an earlier one
