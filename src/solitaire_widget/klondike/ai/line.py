"""Converts the steps that a search finds into playable moves."""

from collections.abc import Iterator

from ...core.cards import Card
from ...core.moves import DRAW, MOVES, Move
from ..position import KlondikePosition
from ..tableau import FITS_ON
from .bits import CARD
from .spaces import FOUNDATION, SPACE


class MoveWriter:
    """Turns a search's steps into moves, adding the draws and run moves that they imply."""

    def __init__(self, position: KlondikePosition) -> None:
        self.position = position
        self.moves: list[Move] = []

    def follow(self, steps: list[tuple[int, int]]) -> list[Move]:
        for bit, goal in steps:
            card = CARD[bit]
            while card in self.position.stock or card in self.position.waste[:-1]:
                self._play(DRAW)
            if goal == FOUNDATION:
                self._uncover(card)
                self._play(MOVES[card]["F"])
            elif goal == SPACE:
                self._play(MOVES[card][next(self._spaces())])
            elif goal in CARD:
                self._play(MOVES[card][self._column_of(CARD[goal])])
            else:
                self._put_down(card)
        return self.moves

    def _play(self, move: Move) -> None:
        self.position = self.position.moved(move)
        self.moves.append(move)

    def _column_of(self, card: Card) -> int:
        found = self.position.find(card)
        return found[0] + 1 if found else 0

    def _spaces(self) -> Iterator[int]:
        return (number for number, (_, up) in enumerate(self.position.columns, 1) if not up)

    def _parent_of(self, card: Card) -> int | None:
        columns = enumerate(self.position.columns, 1)
        return next((number for number, (_, up) in columns if up and card in FITS_ON[up[-1]]), None)

    def _uncover(self, card: Card) -> None:
        if found := self.position.find(card):
            for child in self.position.columns[found[0]].up[found[1] + 1 :][:1]:
                self._put_down(child)

    def _put_down(self, card: Card) -> None:
        """Move a card on to a card that takes it, or else to an empty column.

        If no column is empty, one is emptied by joining two runs.
        """
        target = self._parent_of(card) or next(self._spaces(), None)
        if target is None:
            target, run = next(
                (number, up)
                for number, (down, up) in enumerate(self.position.columns, 1)
                if not down and self._parent_of(up[0])
            )
            self._put_down(run[0])
        self._play(MOVES[card][target])
