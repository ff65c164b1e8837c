"""The moves that the columns and the foundations allow. A draw changes none of them."""

from functools import lru_cache

from ..core.cards import PACK, SUITS, Card, card_of
from ..core.moves import MOVES, Move, Target
from .rules import KlondikeRules

CardRun = tuple[Card, ...]
Columns = tuple[tuple[CardRun, CardRun], ...]  # each column's face-down cards and face-up cards

# For each card, the cards that go on it in a column.
FITS_ON = {
    top: tuple(card for card in PACK if card.rank == top.rank - 1 and card.is_red != top.is_red)
    for top in PACK
}


class Tableau:
    """The legal moves for one arrangement of columns and foundations, reused between draws."""

    def __init__(
        self, rules: KlondikeRules, columns: Columns, foundations: tuple[int, ...]
    ) -> None:
        self.rules, self.columns, self.foundations = rules, columns, foundations
        # Maps each card to the foundation and the non-empty columns that would accept it.
        takers = self._takers = _next_for_foundations(foundations).copy()
        empty: tuple[int, ...] = ()
        free: list[Card] = []
        for number, (_, run) in enumerate(columns, 1):
            if not run:
                empty += (number,)
                continue
            for card in FITS_ON[run[-1]]:
                takers[card] = (*takers[card], number) if card in takers else (number,)
            free += run if rules.partial_runs or len(run) < 3 else (run[0], run[-1])
        self._empty, self._any_card_fills = empty, rules.empty_column == "any"
        if rules.take_back:
            free += foundation_tops(foundations)
        self.moves: list[Move] = []
        for card in free:
            if card in takers or (empty and (self._any_card_fills or card.rank == 13)):
                moves = self.moves_of(card)
                is_stuck = moves and moves[0].target == "F" and self._is_covered(card)
                self.moves += moves[1:] if is_stuck else moves

    def moves_of(self, card: Card) -> tuple[Move, ...]:
        """Return the moves for a card, assuming that it can be picked up."""
        targets = self._takers.get(card, ())
        if self._empty and (self._any_card_fills or card.rank == 13):
            targets += self._empty
        return _moves_to(card, targets) if targets else ()

    def _is_covered(self, card: Card) -> bool:
        return all(run[-1] is not card for _, run in self.columns if run)


@lru_cache(maxsize=1024)
def foundation_tops(foundations: tuple[int, ...]) -> tuple[Card, ...]:
    return tuple(card_of(rank, suit) for rank, suit in zip(foundations, SUITS, strict=True) if rank)


@lru_cache(maxsize=1024)
def _next_for_foundations(foundations: tuple[int, ...]) -> dict[Card, tuple[Target, ...]]:
    return dict.fromkeys(foundation_tops(tuple((rank + 1) % 14 for rank in foundations)), ("F",))


@lru_cache(maxsize=8192)
def _moves_to(card: Card, targets: tuple[Target, ...]) -> tuple[Move, ...]:
    in_order = sorted(targets, key=lambda target: 0 if target == "F" else target)
    return tuple(MOVES[card][target] for target in in_order)


_latest = Tableau(KlondikeRules(), (), (0, 0, 0, 0))


def tableau_of(rules: KlondikeRules, columns: Columns, foundations: tuple[int, ...]) -> Tableau:
    global _latest
    found = _latest
    if (
        found.columns is not columns
        or found.foundations is not foundations
        or found.rules is not rules
    ):
        found = _latest = Tableau(rules, columns, foundations)
    return found
