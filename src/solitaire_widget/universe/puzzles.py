"""What a Universe puzzle can ask for."""

from collections.abc import Iterator

from ..core.cards import Card
from ..core.difficulty import PuzzleGoal, PuzzleKit
from ..core.moves import Move
from .position import UniversePosition


def _lands_on(position: UniversePosition, move: Move) -> Card | None:
    return position.bases[move.target - 1] if isinstance(move.target, int) else None


def _goals_achieved(start: UniversePosition, now: UniversePosition) -> Iterator[PuzzleGoal]:
    for number, (before, after) in enumerate(zip(start.pyramids, now.pyramids, strict=True), 1):
        if any(before) and not any(after):
            yield PuzzleGoal("star", number)
    for card, still in zip(start.table, now.table, strict=True):
        if card and not still:
            yield PuzzleGoal("play", card)


KIT = PuzzleKit(_lands_on, _goals_achieved)
