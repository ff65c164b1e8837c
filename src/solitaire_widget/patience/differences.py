"""Compares what two of a user's games do in one position, and describes any difference."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..core.cards import Card
from ..core.moves import DRAW, Move, Target, move_from
from ..support.errors import PatienceError
from .mechanics import Action, Mechanics, Stack, State
from .piles import Pile
from .plan import Plan
from .position import PatiencePosition, place_of

_MOST_CARDS_NAMED = 3
# Over this many deals, each gap in a mean is more than six standard errors.
_DEALS_COMPARED, _MOST_RANK_GAP, _MOST_SUIT_GAP = 200, 2.5, 0.35

Deals = dict[Target, tuple[Pile, ...]]


class Difference(NamedTuple):
    """One way in which the games differ. `move` is the move that it is about, in either game."""

    kind: str  # a key of `GameCheck.differences`
    sentence: str
    move: Move | None = None

    @property
    def can_shrink(self) -> bool:
        """False if the position would no longer make sense with fewer cards."""
        return self.kind not in ("wins", "error")


def error_in_candidate(error: PatienceError) -> Difference:
    return Difference("error", f"The candidate has an error. {error}")


def difference_in_piles(candidate: Plan, reference: Plan) -> Difference | None:
    """With other piles, the candidate cannot be set to the reference's positions at all."""
    for name in dict.fromkeys([*reference.names, *candidate.names]):
        if name not in candidate.index or name not in reference.index:
            owner, rival = _owners(name in reference.index)
            sentence = f"The {owner} has a pile named {name!r}, but the {rival} does not."
            return Difference("deal", sentence)
    for name, pile in zip(reference.names, reference.piles, strict=True):
        if bool(pile.draws_to) != bool(candidate.piles[candidate.index[name]].draws_to):
            owner, rival = _owners(bool(pile.draws_to))
            sentence = f"Pile {name!r} is the stock in the {owner}, but not in the {rival}."
            return Difference("deal", sentence)
    return None


def differences_in_deal(candidate: Plan, reference: Plan) -> Iterator[Difference]:
    """Compare the packs, and what each pile is dealt. The order of dealing does not matter."""
    sizes = len(candidate.user_rules.pack), len(reference.user_rules.pack)
    found_cards, wanted_cards = candidate.cards_in_play, reference.cards_in_play
    extra = sorted((found_cards - wanted_cards) + (wanted_cards - found_cards))
    if extra and sizes[0] != sizes[1]:
        sentence = f"The candidate's pack has {sizes[0]} cards, but the reference's has {sizes[1]}."
        yield Difference("pack", sentence)
    ours, theirs = _deals(reference), _deals(candidate)
    for name, piles in ours.items():
        wanted, found = (
            {(len(p.cards), p.face_down) for p in deals[name]} for deals in (ours, theirs)
        )
        if found != wanted and len(wanted) == 1:
            (size, down), (right_size, right_down) = min(found - wanted), min(wanted)
            yield Difference(
                "deal",
                f"The candidate deals {_cards(size)} to pile {name!r}, with {down} face down. The "
                f"reference deals {_cards(right_size)}, with {right_down} face down.",
            )
        elif not extra and (place := _place_with_other_odds(theirs[name], piles)):
            yield Difference(
                "deal",
                f"Over many deals, card {place} of pile {name!r} has other ranks or suits in the "
                "candidate than in the reference. One of them sorts or picks out cards.",
            )
    if not extra and (rank := _rank_with_other_odds(theirs, ours, reference)):
        yield Difference(
            "deal",
            f"Over many deals, cards of rank {rank} lie at other depths in the candidate's piles "
            "than in the reference's.",
        )
    if extra and Counter(candidate.user_rules.pack) != Counter(reference.user_rules.pack):
        yield Difference("pack", _copies(extra[0], found_cards, wanted_cards))
    elif extra:
        yield Difference("deal", _copies(extra[0], found_cards, wanted_cards))


def _copies(card: Card, found: Counter[Card], wanted: Counter[Card]) -> str:
    return (
        f"The number of copies of {card.label} is {found[card]} in the candidate, but "
        f"{wanted[card]} in the reference."
    )


def _deals(plan: Plan) -> Deals:
    """Each pile, as it is in many deals."""
    deals = map(plan.dealt, range(1, _DEALS_COMPARED + 1))
    return dict(zip(plan.names, zip(*deals, strict=True), strict=True))


def _place_with_other_odds(theirs: Sequence[Pile], ours: Sequence[Pile]) -> int | None:
    """The first place in a pile whose ranks or suits differ by far more than chance allows."""
    places = (zip(*(pile.cards for pile in piles), strict=False) for piles in (theirs, ours))
    for place, (found, wanted) in enumerate(zip(*places, strict=False), 1):
        rank_gap = abs(sum(a.rank - b.rank for a, b in zip(found, wanted, strict=True)))
        suits = Counter(card.suit for card in found)
        suits.subtract(card.suit for card in wanted)
        # Cards that are picked out, such as aces, may go to their piles in any order.
        suit_gap = max(map(abs, suits.values())) * (len({card.rank for card in wanted}) > 1)
        if rank_gap > _MOST_RANK_GAP * len(found) or suit_gap > _MOST_SUIT_GAP * len(found):
            return place
    return None


def _rank_with_other_odds(theirs: Deals, ours: Deals, plan: Plan) -> int | None:
    """Piles that look alike are counted together, which shows a rule such as burying the kings."""
    found, wanted = (
        Counter(
            (family, len(pile.cards), place, card.rank)
            for name, family in zip(plan.names, plan.families, strict=True)
            for pile in deals[name]
            for place, card in enumerate(pile.cards)
        )
        for deals in (theirs, ours)
    )
    unlikely = (
        key for key, both in (found + wanted).items() if (found[key] - wanted[key]) ** 2 > 36 * both
    )
    return next((rank for *_, rank in unlikely), None)


def _owners(is_reference: bool) -> tuple[str, str]:
    return ("reference", "candidate") if is_reference else ("candidate", "reference")


def _cards(count: int) -> str:
    return f"{count} card{'s' * (count != 1)}"


class PositionComparer:
    """Sets the candidate to positions of the reference. Piles are matched by their names."""

    def __init__(self, candidate: Plan, reference: Plan) -> None:
        self._candidate = Mechanics(candidate)
        self._order = [reference.index[name] for name in candidate.names]
        self._limits = candidate.most_redeals, reference.most_redeals

    def differences(self, position: PatiencePosition) -> Iterator[Difference]:
        """An error in the candidate is a difference. An error in the reference is raised."""
        twin, mechanics, state = self._twin(position), position.mechanics, position.state
        legal = [] if position.is_won else position.actions.values()
        results = {_key(action): mechanics.after(state, action) for action in legal}
        points = {_key(action): mechanics.points(state, action) for action in legal}
        # Each kind is compared apart, so that an error in one method hides no other difference.
        for found in (
            _in_wins(position, twin),
            _in_moves(position, twin),
            _in_points(twin, points),
            self._in_cards(position, twin, results),
        ):
            try:
                yield from found
            except PatienceError as error:
                yield error_in_candidate(error)

    def _twin(self, position: PatiencePosition) -> PatiencePosition:
        return PatiencePosition(
            position.game,
            position.rules,
            tuple(position.cards[index] for index in self._order),
            tuple(position.face_down[index] for index in self._order),
            self._candidate,
            min(position.redeals_used, self._limits[0] or 0),
        )

    def _in_cards(
        self, position: PatiencePosition, twin: PatiencePosition, results: dict[object, State]
    ) -> Iterator[Difference]:
        for move, action in twin.actions.items() if results else ():
            if not (result := results.get(_key(action))):
                continue
            after = twin.mechanics.after(twin.state, action)
            pairs = [(stack, result[at]) for stack, at in zip(after, self._order, strict=True)]
            if unequal := [(a, b) for a, b in pairs if (a.cards, a.down) != (b.cards, b.down)]:
                # The smallest pile is the easiest to describe.
                stack, wanted = min(unequal, key=lambda pair: len(pair[1].cards))
                name = position.plan.names[wanted.index]
                yield Difference(
                    "cards" if action else "draws",
                    f"After {_in_words(move)}, pile {name!r} {_contents(stack, wanted)} in the "
                    f"candidate, but {_contents(wanted, stack)} in the reference.",
                    move,
                )
            if not action and not position.cards[position.plan.stock or 0]:
                yield from self._in_redeals()

    def _in_redeals(self) -> Iterator[Difference]:
        """A redeal is legal here in both games, so their limits on redeals can be compared."""
        if self._limits[0] != self._limits[1]:
            found, wanted = (
                "any number of redeals" if one is None else f"{one} redeal{'s' * (one != 1)}"
                for one in self._limits
            )
            yield Difference(
                "draws", f"The candidate allows {found}, but the reference allows {wanted}.", DRAW
            )


def _in_wins(position: PatiencePosition, twin: PatiencePosition) -> Iterator[Difference]:
    if twin.is_won != position.is_won:
        owner, rival = _owners(position.is_won)
        sentence = f"The {owner} says that this position is won, but the {rival} does not."
        yield Difference("wins", sentence)


def _in_moves(position: PatiencePosition, twin: PatiencePosition) -> Iterator[Difference]:
    for owner, other in () if position.is_won else ((position, twin), (twin, position)):
        allowed = {*map(_key, other.actions.values())}
        for action in (action for action in owner.actions.values() if _key(action) not in allowed):
            yield _only_allowed_by(owner, action, other, is_reference=owner is position)


def _in_points(twin: PatiencePosition, points: dict[object, int]) -> Iterator[Difference]:
    for move, action in twin.actions.items() if points else ():
        wanted = points.get(_key(action))
        if wanted is not None and (earned := twin.mechanics.points(twin.state, action)) != wanted:
            yield Difference(
                "points",
                f"The points for {move} are {earned} in the candidate, but {wanted} in the "
                "reference.",
                move,
            )


def _key(action: Action) -> object:
    return (action.move.source, action.count, action.move.target) if action else None


def _in_words(move: Move) -> str:
    return "a draw" if move.is_draw else str(move)


def _only_allowed_by(
    position: PatiencePosition, action: Action, other: PatiencePosition, is_reference: bool
) -> Difference:
    move = exact = position.move_for(action)
    if action:
        exact = move_from(
            action.move.card, action.move.source, place_of(action), action.move.target
        )
    owner, rival = _owners(is_reference)
    return Difference(
        "moves" if action else "draws",
        f"The {owner} allows {_in_words(move)}, but the {rival} refuses it. The {rival} says: "
        f"{other.refusal(exact)}",
        move,
    )


def _contents(stack: Stack, other: Stack) -> str:
    if stack.cards == other.cards:
        return f"has {_cards(stack.down)} face down"
    if not stack.cards:
        return "is empty"
    top = " ".join(card.label for card in stack.cards[-_MOST_CARDS_NAMED:])
    return (
        f"has {top}"
        if len(stack.cards) <= _MOST_CARDS_NAMED
        else f"has {_cards(len(stack.cards))} ending with {top}"
    )


def smaller_positions(position: PatiencePosition, index: int) -> Iterator[PatiencePosition]:
    """The position with fewer cards in one pile, from the fewest.

    A foundation keeps all of its cards or none, because rules often count them.
    """
    plan, cards = position.plan, position.cards[index]
    can_trim = plan.piles[index].fanned or bool(plan.piles[index].cards) or index in plan.draws_to
    for removed in range(len(cards), 0 if can_trim else len(cards) - 1, -1):
        if removed <= 0:
            return
        piles, down = list(position.cards), list(position.face_down)
        piles[index], down[index] = cards[removed:], max(0, down[index] - removed)
        for beneath in plan.beneath[index]:
            is_covered = any(piles[cover] for cover in plan.covers[beneath])
            if not is_covered:
                down[beneath] = min(down[beneath], max(0, len(piles[beneath]) - 1))
        yield replace(position, cards=tuple(piles), face_down=tuple(down))
