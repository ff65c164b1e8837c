"""Explains why a Klondike move is illegal, in words that a learner understands."""

from typing import Protocol

from ..core.cards import Card, card_of, rank_label
from ..core.moves import Move
from ..words import say
from .rules import COLUMNS, KlondikeRules
from .tableau import CardRun, Columns


class Layout(Protocol):
    """The parts of a position that are needed to explain an illegal move."""

    @property
    def rules(self) -> KlondikeRules: ...

    @property
    def columns(self) -> Columns:
        """Each column's face-down cards and face-up cards."""

    @property
    def stock(self) -> CardRun: ...

    @property
    def waste(self) -> CardRun: ...

    @property
    def can_draw(self) -> bool: ...

    def foundation_rank(self, suit: str) -> int: ...

    def find(self, card: Card) -> tuple[int, int] | None: ...


def refusal(position: Layout, move: Move) -> str | None:
    card = move.card
    if card is None:
        if position.stock or position.can_draw:
            return None
        if position.waste:
            return say("klondike.last_pass", count=position.rules.passes)
        return say("klondike.nothing_to_draw")
    if isinstance(move.target, int):
        return cannot_leave(position, card) or _cannot_join(position, card, move.target)
    if move.target != "F":
        return say("game.not_a_target", text=repr(move.target))
    return _cannot_go_to_foundation(position, card)


def cannot_leave(position: Layout, card: Card) -> str | None:
    """Why `card` cannot be picked up, wherever it is going."""
    if position.waste and position.waste[-1] is card:
        return None
    found = position.find(card)
    if found:
        run = position.columns[found[0]][1]
        if position.rules.partial_runs or card is run[0] or card is run[-1]:
            return None
        return say("klondike.partial_run", card=card.label, top=run[-1].label, base=run[0].label)
    top_rank = position.foundation_rank(card.suit)
    if top_rank >= card.rank:
        if not position.rules.take_back:
            return say("klondike.stays_home", card=card.label)
        return None if top_rank == card.rank else _under(card, card_of(top_rank, card.suit))
    if card in position.waste:
        return say("klondike.under_waste", card=card.label, top=position.waste[-1].label)
    # The message is the same for stock, face-down and absent cards, so that it reveals nothing.
    return say("game.not_on_show", card=card.label)


def cannot_build(card: Card, top: Card) -> str | None:
    """Why `card` does not go on `top` in a column."""
    if top.rank == 1:
        return say("klondike.on_ace", top=top.label)
    if card.rank != top.rank - 1:
        wanted = rank_label(top.rank - 1)
        return say("klondike.wrong_rank", card=card.label, top=top.label, wanted=wanted)
    if card.is_red == top.is_red:
        key = "klondike.both_red" if card.is_red else "klondike.both_black"
        return say(key, card=card.label, top=top.label)
    return None


def _cannot_join(position: Layout, card: Card, number: int) -> str | None:
    if number > COLUMNS:
        return say("klondike.no_such_column", column=number)
    run = position.columns[number - 1][1]
    if not run:
        allowed = card.rank == 13 or position.rules.empty_column == "any"
        return None if allowed else say("klondike.kings_only", card=card.label)
    if card.rank >= run[-1].rank and card in run:
        return say("klondike.already_there", card=card.label, column=number)
    return cannot_build(card, run[-1])


def _cannot_go_to_foundation(position: Layout, card: Card) -> str | None:
    top_rank = position.foundation_rank(card.suit)
    if top_rank >= card.rank:
        return say("klondike.already_home", card=card.label)
    found = position.find(card)
    if found:
        top = position.columns[found[0]][1][-1]
        if top is not card:
            return _under(card, top)
    elif reason := cannot_leave(position, card):
        return reason
    if card.rank != top_rank + 1:
        return say(
            "klondike.not_next", card=card.label, wanted=card_of(top_rank + 1, card.suit).label
        )
    return None


def _under(card: Card, top: Card) -> str:
    return say("klondike.under", card=card.label, top=top.label)
