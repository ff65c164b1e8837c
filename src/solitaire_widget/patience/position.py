"""A position of a user's game. It moves the cards, and asks the user's rules what is allowed."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from ..core import position
from ..core.awards import Award
from ..core.cards import Card
from ..core.moves import DRAW, Move, Moves, Target, move_of
from ..core.observation import MASK
from ..support.errors import IllegalMove, quoted
from ..words import joined, say, words_of
from .piles import PatienceRules, PileMove
from .plan import Plan
from .user_rules import Cards as Shown
from .user_rules import Piles, dealt_to

Cards = tuple[Card, ...]


@dataclass(frozen=True, repr=False)
class PatiencePosition:
    """A `Position` of a game of your own. `piles` has each pile's cards, from the bottom."""

    game: str
    rules: PatienceRules
    cards: tuple[Cards, ...]  # each pile's cards, in the order of `plan.names`
    face_down: tuple[int, ...]
    plan: Plan = field(compare=False, repr=False)

    round = 1

    @property
    def piles(self) -> Piles:
        return Piles(zip(self.plan.names, self.cards, strict=True))

    @cached_property
    def seen(self) -> Piles:
        """The piles with face-down cards hidden.

        The user's methods receive only these, so no rule or message can reveal a card.
        """
        return Piles(
            (name, Shown((MASK,) * down + cards[down:] if down else cards))
            for name, cards, down in zip(self.plan.names, self.cards, self.face_down, strict=True)
        )

    @property
    def outline(self) -> Hashable:
        """A key that is equal for positions that probably play the same way.

        It leaves out the order of buried cards, and which of two piles a card is on.
        """
        piles = zip(self.cards, self.plan.piles.values(), strict=True)
        return frozenset(
            (pile.fanned, len(cards), cards if pile.fanned else cards[-1:]) for cards, pile in piles
        )

    def source_of(self, move: Move) -> Target | None:
        return next((name for name, cards in self.seen.items() if move.card in cards), None)

    @property
    def limit_ms(self) -> int:
        return round(self.rules.seconds * 1000)

    @cached_property
    def is_won(self) -> bool:
        return self.plan.user_rules.is_won(self.seen)

    @property
    def is_finished(self) -> bool:
        return self.is_won or not self._legal_moves

    def next_round(self) -> None:
        return None

    def legal_moves(self) -> list[Move]:
        return Moves(self._legal_moves)

    @cached_property
    def _legal_moves(self) -> tuple[Move, ...]:
        refusal, seen, targets = self.plan.user_rules.refusal, self.seen, self.plan.targets
        moves = [
            move_of(run[0], target)
            for source, run in self._runs()
            for target in targets
            if target != source and not refusal(seen, PileMove(run[0], run, source, target))
        ]
        return (*moves, DRAW) if self.next_draw() else tuple(moves)

    def _runs(self) -> Iterator[tuple[Target, Cards]]:
        """Each card that can be picked up, with those on it."""
        for name, cards, down in zip(self.plan.names, self.cards, self.face_down, strict=True):
            first = down if self.plan.piles[name].fanned else max(down, len(cards) - 1)
            for depth in range(first, len(cards)):
                yield name, cards[depth:]

    def next_draw(self) -> list[tuple[Target, Target, int]]:
        """Return (source, target, number of cards) for each transfer that a draw would make."""
        if (stock := self.plan.stock) is None:
            return []
        pile, cards = self.plan.piles[stock], self.seen
        targets, left = dealt_to(pile), len(cards[stock])
        if left:
            return [(stock, target, min(pile.draw, left)) for target in targets[:left]]
        waste = cards[targets[0]]
        return [(targets[0], stock, len(waste))] if pile.again and waste else []

    def _pile_move(self, card: Card, target: Target) -> PileMove:
        for name, cards in self.seen.items():
            if card in cards:
                if not self.plan.piles[name].fanned and cards[-1] is not card:
                    raise IllegalMove(say("patience.under", card=card.label, top=cards[-1].label))
                return PileMove(card, cards[cards.index(card) :], name, target)
        raise IllegalMove(say("game.not_on_show", card=card.label))

    def refusal(self, move: Move) -> str | None:
        if move.card is None or move.target is None:
            return None if self.next_draw() else say("patience.nothing_to_draw")
        if move.target not in self.plan.targets:
            piles = ", ".join(map(str, self.plan.targets))
            return say("patience.no_such_pile", name=quoted(move.target), piles=piles)
        try:
            asked = self._pile_move(move.card, move.target)
        except IllegalMove as refusal:
            return words_of(refusal)
        if asked.source == asked.target:
            return say("patience.already_there", card=move.card.label)
        return self.plan.user_rules.refusal(self.seen, asked)

    def click(self, card: Card) -> Move:
        """Return the card's best-scoring move. In a tie, choose the first to a non-empty pile."""
        card = Card(card)
        moves = [move for move in self._legal_moves if move.card is card]
        if not moves:
            raise IllegalMove(self._goes_nowhere(card))
        return max(moves, key=lambda move: (self._points(move), bool(self.seen[move.target or 0])))

    def _goes_nowhere(self, card: Card) -> str:
        """Explain why a card has no move.

        The least common refusal message is used, because it is probably about the pile that the
        player had in mind.
        """
        source = self._pile_move(card, 0).source
        others = [target for target in self.plan.targets if target != source]
        reasons = [self.refusal(move_of(card, target)) or "" for target in others]
        rarest = min(reasons, key=reasons.count, default="")
        return joined([say("patience.no_place", card=card.label), rarest])

    def is_mistake(self, move: Move) -> bool:
        return False

    def _points(self, move: Move) -> int:
        if move.card is None or move.target is None:
            return 0
        return self.plan.user_rules.points(self.seen, self._pile_move(move.card, move.target))

    def awards(self, move: Move, ms_left: int) -> tuple[Award, ...]:
        if not (points := self._points(move)) or not move.card or not move.target:
            return ()
        reason = say("game.move", card=move.card.label, pile=pile_name(move.target))
        return (Award(points, "move", reason),)

    def closing_awards(self, ms_left: int) -> tuple[Award, ...]:
        return ()

    def after(self, move: str) -> PatiencePosition:
        """The position after a move. It raises IllegalMove if `play` would refuse that."""
        return position.after(self, move)

    def successors(self) -> list[tuple[Move, PatiencePosition]]:
        """Each legal move, with the position after it."""
        return position.successors(self)

    def moved(self, move: Move) -> PatiencePosition:
        if move.card and move.target:
            _, run, source, target = self._pile_move(move.card, move.target)
            transfers, order = [(source, target, len(run))], 1
        else:
            transfers, order = self.next_draw(), -1
        cards, down = list(self.cards), list(self.face_down)
        for source, target, count in transfers:
            start, end = self.plan.index[source], self.plan.index[target]
            cards[end] += cards[start][-count:][::order]
            cards[start] = cards[start][:-count]
            down[start] = min(down[start], max(0, len(cards[start]) - 1))
        if self.plan.stock is not None:
            stock = self.plan.index[self.plan.stock]
            down[stock] = len(cards[stock])
        return PatiencePosition(self.game, self.rules, tuple(cards), tuple(down), self.plan)

    def __repr__(self) -> str:
        piles = ", ".join(
            f"{name}: {' '.join(map(str, cards)) or '-'}" for name, cards in self.piles.items()
        )
        return f"<{self.game} position; {piles}>"

    def remember(self, memory: object, move: Move, earned: bool) -> None:
        return None


def pile_name(name: Target) -> str:
    return say("patience.pile", number=name) if isinstance(name, int) else name
