"""What a Klondike puzzle can ask for."""

from collections.abc import Iterator

from ..core.cards import SUITS, Card, card_of
from ..core.difficulty import PuzzleGoal, PuzzleKit
from ..core.moves import Move
from .position import KlondikePosition


def _lands_on(position: KlondikePosition, move: Move) -> Card | None:
    run = position.columns[move.target - 1].up if isinstance(move.target, int) else ()
    return run[-1] if run else None


def _goals_achieved(start: KlondikePosition, now: KlondikePosition) -> Iterator[PuzzleGoal]:
    for number, (before, after) in enumerate(zip(start.columns, now.columns, strict=True), 1):
        if len(after.down) < len(before.down):
            yield PuzzleGoal(
                "uncover" if len(before.down) == 1 else "turn_up", number, f"column-{number}"
            )
    for suit, then, rank in zip(SUITS, start.foundations, now.foundations, strict=True):
        yield from (PuzzleGoal("home", card_of(each, suit)) for each in range(then + 1, rank + 1))


KIT = PuzzleKit(_lands_on, _goals_achieved)
