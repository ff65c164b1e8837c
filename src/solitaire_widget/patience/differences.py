"""Compares what two of a user's games do in one position, and describes any difference."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..core.moves import DRAW, Move, Target, move_from
from ..support.errors import PatienceError
from .mechanics import Action, Mechanics, Stack, State
from .plan import Plan
from .position import PatiencePosition, place_of

_MOST_CARDS_NAMED = 3


class Difference(NamedTuple):
    """One way in which the games differ. `move` is the move that it is about, in either game."""

    sentence: str
    move: Move | None = None
    can_shrink: bool = True  # False if the position would no longer make sense with fewer cards


def difference_in_deal(candidate: Plan, reference: Plan) -> str | None:
    """Compare the piles' names and sizes, and the packs. The order of dealing does not matter."""
    for name in reference.names:
        if name not in candidate.index:
            return f"The reference has a pile named {name!r}, but the candidate does not."
    for name in candidate.names:
        if name not in reference.index:
            return f"The candidate has a pile named {name!r}, but the reference does not."
    for name, pile in zip(reference.names, reference.piles, strict=True):
        other = candidate.piles[candidate.index[name]]
        if bool(pile.draws_to) != bool(other.draws_to):
            owner, rival = _owners(bool(pile.draws_to))
            return f"Pile {name!r} is the stock in the {owner}, but not in the {rival}."
    sizes = len(candidate.user_rules.pack), len(reference.user_rules.pack)
    if sizes[0] != sizes[1] and candidate.cards_in_play != reference.cards_in_play:
        return f"The candidate's pack has {sizes[0]} cards, but the reference's has {sizes[1]}."
    candidate_sizes = _dealt_sizes(candidate)
    for name, wanted in _dealt_sizes(reference).items():
        found = candidate_sizes[name]
        if found != wanted and len(wanted) == 1:
            (size, down), (right_size, right_down) = min(found - wanted), min(wanted)
            return (
                f"The candidate deals {_cards(size)} to pile {name!r}, with {down} face down. The "
                f"reference deals {_cards(right_size)}, with {right_down} face down."
            )
    found_cards, wanted_cards = candidate.cards_in_play, reference.cards_in_play
    if extra := sorted((found_cards - wanted_cards) + (wanted_cards - found_cards)):
        return (
            f"The number of copies of {extra[0].label} is {found_cards[extra[0]]} in the "
            f"candidate, but {wanted_cards[extra[0]]} in the reference."
        )
    return None


def _dealt_sizes(plan: Plan) -> dict[Target, set[tuple[int, int]]]:
    """For each pile, how many cards it gets in a few deals, and how many of them are face down."""
    deals = [plan.dealt(deal) for deal in (1, 2, 3)]
    return {
        name: {(len(piles[index].cards), piles[index].face_down) for piles in deals}
        for name, index in plan.index.items()
    }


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
        mechanics, state, legal = position.mechanics, position.state, _legal(position)
        results = {_key(action): mechanics.after(state, action) for action in legal}
        points = {_key(action): mechanics.points(state, action) for action in legal}
        try:
            yield from self._differences(position, self._twin(position), results, points)
        except PatienceError as error:
            yield Difference(f"The candidate has an error. {error}", can_shrink=False)

    def _twin(self, position: PatiencePosition) -> PatiencePosition:
        return PatiencePosition(
            position.game,
            position.rules,
            tuple(position.cards[index] for index in self._order),
            tuple(position.face_down[index] for index in self._order),
            self._candidate,
            min(position.redeals_used, self._limits[0] or 0),
        )

    def _differences(
        self,
        position: PatiencePosition,
        twin: PatiencePosition,
        results: dict[object, State],
        points: dict[object, int],
    ) -> Iterator[Difference]:
        if twin.is_won != position.is_won:
            owner, rival = _owners(position.is_won)
            sentence = f"The {owner} says that this position is won, but the {rival} does not."
            yield Difference(sentence, can_shrink=False)
        if position.is_won:
            return
        theirs = {_key(action): action for action in _legal(twin)}
        for action in _legal(position):
            if _key(action) not in theirs:
                yield _only_allowed_by(position, action, twin, is_reference=True)
        for key, action in theirs.items():
            if key not in results:
                yield _only_allowed_by(twin, action, position, is_reference=False)
        for key, action in theirs.items():
            if key not in results:
                continue
            if (earned := twin.mechanics.points(twin.state, action)) != points[key]:
                move = twin.move_for(action)
                yield Difference(
                    f"The points for {move} are {earned} in the candidate, but {points[key]} in "
                    "the reference.",
                    move,
                )
            after = twin.mechanics.after(twin.state, action)
            pairs = [
                (stack, results[key][at]) for stack, at in zip(after, self._order, strict=True)
            ]
            unequal = [(a, b) for a, b in pairs if (a.cards, a.down) != (b.cards, b.down)]
            if unequal:
                # The smallest pile is the easiest to describe.
                stack, wanted = min(unequal, key=lambda pair: len(pair[1].cards))
                move, name = twin.move_for(action), position.plan.names[wanted.index]
                yield Difference(
                    f"After {_in_words(move)}, pile {name!r} {_contents(stack, wanted)} in the "
                    f"candidate, but {_contents(wanted, stack)} in the reference.",
                    move,
                )
        if None in results and not position.cards[position.plan.stock or 0]:
            yield from self._in_redeals()

    def _in_redeals(self) -> Iterator[Difference]:
        """A redeal is legal here in both games, so their limits on redeals can be compared."""
        if self._limits[0] != self._limits[1]:
            found, wanted = (
                "any number of redeals" if one is None else f"{one} redeal{'s' * (one != 1)}"
                for one in self._limits
            )
            yield Difference(
                f"The candidate allows {found}, but the reference allows {wanted}.", DRAW
            )


def _legal(position: PatiencePosition) -> list[Action]:
    return [] if position.is_won else [*position.actions.values()]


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
