"""A position of a user's game: its moves as text, and the reasons why others are refused."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from ..core import position
from ..core.awards import Award
from ..core.cards import Card
from ..core.moves import DRAW, Move, Moves, Target, move_from, move_of
from ..support.errors import IllegalMove, PatienceError, quoted
from ..words import joined, say, words_of
from .mechanics import Action, Mechanics, Stack, State, Transfer
from .piles import PatienceRules, PileMove
from .plan import Plan
from .user_rules import Cards, Piles

_MOST_STACKS_KEPT, _MOST_REASONS = 20_000, 3
_LONGEST_TRAIL = 250  # more than one pass through the largest stock

# For each pile: how many cards are face down, the redeals used, and the face-up cards.
VisibleCards = tuple[tuple[int, int, tuple[Card, ...]], ...]


class Trail(NamedTuple):
    """How a position was reached, so that a computer player does not go round in circles.

    It holds only what was visible.
    """

    earlier_cards: tuple[VisibleCards, ...] = ()
    idle_moves: int = 0  # since points were earned, or a face-down card on the table turned up


def visible_cards(state: State) -> VisibleCards:
    return tuple((one.down, one.redeals, one.cards[one.down :]) for one in state)


@dataclass(frozen=True, repr=False)
class PatiencePosition:
    """A `Position` of a game of your own. `piles` has each pile's cards, from the bottom."""

    game: str
    rules: PatienceRules
    cards: tuple[tuple[Card, ...], ...]  # each pile's cards, in the order of `plan.names`
    face_down: tuple[int, ...]
    mechanics: Mechanics = field(compare=False)
    redeals_used: int = 0  # counted only if there is a limit
    trail: Trail = field(default=Trail(), compare=False)

    round = 1

    def __getstate__(self) -> dict[str, object]:
        return {name: vars(self)[name] for name in self.__dataclass_fields__}

    @property
    def plan(self) -> Plan:
        return self.mechanics.plan

    @property
    def piles(self) -> Piles:
        return Piles(zip(self.plan.names, self.cards, strict=True))

    @cached_property
    def state(self) -> State:
        if self.mechanics.stack_count > _MOST_STACKS_KEPT:
            self.mechanics.forget_everything()
        return self.state_for(self.mechanics)

    def state_for(self, mechanics: Mechanics) -> State:
        return mechanics.state(self.cards, self.face_down, self.redeals_used)

    def with_state(self, state: State, trail: Trail = Trail()) -> PatiencePosition:  # noqa: B008
        cards, down = tuple([one.cards for one in state]), tuple([one.down for one in state])
        redeals = 0 if self.plan.stock is None else state[self.plan.stock].redeals
        return PatiencePosition(self.game, self.rules, cards, down, self.mechanics, redeals, trail)

    @property
    def seen(self) -> Piles:
        """The piles with face-down cards hidden."""
        return Piles(zip(self.plan.names, (one.seen for one in self.state), strict=True))

    @property
    def limit_ms(self) -> int:
        return round(self.rules.seconds * 1000)

    @cached_property
    def is_won(self) -> bool:
        return self.plan.user_rules.is_won(self.seen)

    @property
    def is_finished(self) -> bool:
        return self.is_won or not self.actions

    def next_round(self) -> None:
        return None

    def legal_moves(self) -> list[Move]:
        return Moves(self.actions)

    @cached_property
    def actions(self) -> dict[Move, Action]:
        """Each legal move, spelt with just enough detail to tell it from the others."""
        legal = self.mechanics.actions(self.state)
        transfers = sorted(filter(None, legal), key=lambda one: (one.source.index, -one.count))
        alike: defaultdict[Move, list[Transfer]] = defaultdict(list)
        for transfer in transfers:
            alike[move_of(transfer.move.card, transfer.move.target)].append(transfer)
        moves: dict[Move, Action] = {}
        for transfer in transfers:
            card, _, source, target = transfer.move
            move = move_of(card, target)
            if len(alike[move]) > 1:
                shares_pile = sum(other.source is transfer.source for other in alike[move]) > 1
                move = move_from(card, source, place_of(transfer) if shares_pile else None, target)
            moves[move] = transfer
        return moves | {DRAW: None} if None in legal else moves

    def move_for(self, action: Action) -> Move:
        """The legal move between the same piles as `action`, which may be from another search."""
        return next(move for move, own in self.actions.items() if route(own) == route(action))

    def identify(self, move: Move) -> Move:
        """Return the legal move that `move` means, or raise IllegalMove.

        `move` may give more detail than it needs. With no target, it means a click on its card.
        """
        if move in self.actions:
            return move
        if move.card is None:
            raise IllegalMove(self._why_no_draw())
        return self._identify(move.card, move.source, move.place, move.target)

    def click(self, card: Card) -> Move:
        return self._identify(Card(card), None, None, None)

    def _identify(
        self, card: Card, source: Target | None, place: int | None, target: Target | None
    ) -> Move:
        for name in source, target:
            if name is not None and name not in self.plan.targets:
                piles = ", ".join(map(str, self.plan.targets))
                raise IllegalMove(say("patience.no_such_pile", name=quoted(name), piles=piles))
        # For each copy of the card, its best-scoring move. A tie goes to a pile that is not empty.
        best: dict[tuple[int, int], tuple[tuple[int, bool], Move]] = {}
        for move, transfer in self.actions.items():
            if not transfer or move.card is not card or target not in (None, move.target):
                continue
            if source in (None, transfer.move.source) and place in (None, place_of(transfer)):
                worth = self.mechanics.points(self.state, transfer), bool(transfer.target.cards)
                copy = transfer.source.index, transfer.count
                if copy not in best or worth > best[copy][0]:
                    best[copy] = worth, move
        moves = [move for _, move in best.values()]
        if len(moves) > 1:
            choices = joined((f'"{move}"' for move in moves), ", ")
            raise IllegalMove(say("patience.ambiguous", card=card.label, moves=choices))
        if not moves:
            raise IllegalMove(self._why_not(card, source, place, target))
        return moves[0]

    def _why_no_draw(self) -> str:
        if self.mechanics.draw_transfers(self.state):
            return self.mechanics.draw_refusal(self.state) or ""
        plan = self.plan
        if plan.most_redeals and self.cards[plan.draws_to[0]]:
            return say("patience.no_redeal", count=plan.most_redeals)
        return say("patience.nothing_to_draw")

    def _why_not(
        self, card: Card, source: Target | None, place: int | None, target: Target | None
    ) -> str:
        copies = [
            (stack, len(stack.cards) - depth)
            for name, stack in zip(self.plan.names, self.state, strict=True)
            for depth in range(stack.down, len(stack.cards))
            if stack.cards[depth] is card and source in (None, name) and place in (None, depth + 1)
        ]
        if not copies:
            if source:
                return say("patience.not_there", card=card.label, pile=pile_name(source))
            return say("game.not_on_show", card=card.label)
        # Of several equal cards, the player probably means the one that is easiest to reach.
        stack, count = min(copies, key=lambda one: (bool(self._why_stuck(*one)), one[1]))
        if stuck := self._why_stuck(stack, count):
            return stuck
        if target:
            return self._why_refused(stack, count, self.plan.index[target])
        return joined([say("patience.no_place", card=card.label), *self._reasons(stack, count)])

    def _reasons(self, stack: Stack, count: int) -> list[str]:
        """What a drag would be told, for each kind of pile that takes some card from this one.

        If no kind of pile takes any card, it gives the reason of every kind.
        """
        kinds: defaultdict[str, list[int]] = defaultdict(list)
        for name in self.plan.targets:
            index = self.plan.index[name]
            if index != stack.index and not self.mechanics.covers_of(self.state, index):
                kinds[str(name).rstrip("0123456789")].append(index)

        def usual_reason(piles: list[int]) -> str:
            reasons = Counter(self._why_refused(stack, count, index) for index in piles)
            return max(reasons, key=reasons.__getitem__)

        likely = [piles for piles in kinds.values() if self._takes_a_card(stack, piles)]
        return [*dict.fromkeys(map(usual_reason, likely or kinds.values()))][:_MOST_REASONS]

    def _takes_a_card(self, source: Stack, targets: list[int]) -> bool:
        names, cards = self.plan.names, dict.fromkeys(self.plan.user_rules.pack)
        for card, target in product(cards, targets):
            piles = Piles(self.seen | {names[source.index]: Cards((*source.seen[:-1], card))})
            move = PileMove(card, Cards([card]), names[source.index], names[target])
            with suppress(PatienceError):  # the rules need not expect a card that is not there
                if not self.plan.user_rules.refusal(piles, move):
                    return True
        return False

    def _why_stuck(self, stack: Stack, count: int) -> str | None:
        card = stack.cards[-count].label
        if self.mechanics.covers_of(self.state, stack.index):
            return say("patience.covered", card=card)
        if count > 1 and not self.plan.piles[stack.index].fanned:
            return say("patience.under", card=card, top=stack.cards[-1].label)
        return None

    def _why_refused(self, stack: Stack, count: int, target: int) -> str:
        if target == stack.index:
            return say("patience.already_there", card=stack.cards[-count].label)
        if self.mechanics.covers_of(self.state, target):
            return say("patience.target_covered")
        move = self.mechanics.pile_move(stack, count, stack.index, target)
        return self.plan.user_rules.refusal(self.seen, move) or say("patience.inconsistent")

    def refusal(self, move: Move) -> str | None:
        try:
            self.identify(move)
        except IllegalMove as refusal:
            return words_of(refusal)
        return None

    def is_mistake(self, move: Move) -> bool:
        return False

    def awards(self, move: Move, ms_left: int) -> tuple[Award, ...]:
        transfer = self.actions[self.identify(move)]
        if not transfer or not (points := self.mechanics.points(self.state, transfer)):
            return ()
        pile = self.name_in_sentence(transfer.target.index)
        return (Award(points, "move", say("game.move", card=transfer.move.card.label, pile=pile)),)

    def name_in_sentence(self, index: int) -> str:
        """What the player would call a pile. In a pyramid, that is the card on it."""
        label, cards = self.plan.piles[index].label, self.cards[index]
        if not label and index in self.plan.overlapping and len(cards) > self.face_down[index]:
            return cards[-1].label
        return (
            label if label and any(map(str.isalpha, label)) else pile_name(self.plan.names[index])
        )

    def closing_awards(self, ms_left: int) -> tuple[Award, ...]:
        return ()

    def after(self, move: str) -> PatiencePosition:
        """The position after a move. It raises IllegalMove if `play` would refuse that."""
        return position.after(self, move)

    def successors(self) -> list[tuple[Move, PatiencePosition]]:
        """Each legal move, with the position after it."""
        return position.successors(self)

    def moved(self, move: Move) -> PatiencePosition:
        action = self.actions[self.identify(move)]
        state = self.mechanics.after(self.state, action)
        turns_up = action and turns_up_a_card(self.state, state)
        is_useful = turns_up or self.mechanics.points(self.state, action) > 0
        idle_moves = 0 if is_useful else self.trail.idle_moves + 1
        return self.with_state(state, Trail(self._earlier_cards, idle_moves))

    @cached_property
    def _earlier_cards(self) -> tuple[VisibleCards, ...]:
        return (*self.trail.earlier_cards[-_LONGEST_TRAIL:], visible_cards(self.state))

    def with_cards(self, cards: Iterable[Iterable[Card]]) -> PatiencePosition:
        return replace(self, cards=tuple(map(tuple, cards)))

    def __repr__(self) -> str:
        piles = ", ".join(
            f"{name}: {' '.join(map(str, cards)) or '-'}" for name, cards in self.piles.items()
        )
        redeals = f"; redeals used: {self.redeals_used}" if self.redeals_used else ""
        return f"<{self.game} position; {piles}{redeals}>"

    def remember(self, memory: object, move: Move, earned: bool) -> None:
        return None


def route(action: Action) -> tuple[int, int, int] | None:
    return (action.source.index, action.count, action.target.index) if action else None


def place_of(transfer: Transfer) -> int:
    """Where the transfer's card is in its pile, counted from 1 at the bottom."""
    return len(transfer.source.cards) - transfer.count + 1


def turns_up_a_card(before: State, after: State) -> bool:
    return any(new.down < old.down for old, new in zip(before, after, strict=False))


def pile_name(name: Target) -> str:
    return say("patience.pile", number=name) if isinstance(name, int) else name
