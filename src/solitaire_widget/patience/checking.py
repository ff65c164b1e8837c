"""`check_game`, which looks for a position in which two of a user's games play differently."""

from __future__ import annotations

import random
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from itertools import islice
from typing import cast

from ..core.moves import DRAW, Move
from ..core.pointing import with_move
from ..core.solving import Budget
from ..drawing.svg import as_image
from ..drawing.text import scene_text
from ..game.registry import require_kind
from ..support import checks
from ..support.errors import PatienceError, quoted
from ..support.jobs import finish
from . import layout, solver
from .built_positions import dealt_from, one_move_from, with_each_pile_empty
from .definition import PatienceDefinition
from .differences import (
    Difference,
    PositionComparer,
    difference_in_piles,
    differences_in_deal,
    error_in_candidate,
    smaller_positions,
)
from .evaluation import Evaluation
from .game import Patience
from .position import PatiencePosition

# The limits count positions and not seconds, so that a seed gives the same result on any machine.
_RANDOM_DEALS, _RANDOM_MOVES = 6, 100
_WINS_WANTED, _DEALS_TO_SOLVE, _SMALL_SEARCH, _LARGE_SEARCH = 3, 5, 20_000, 80_000
_DETOURS_FROM_A_LINE, _DETOUR_MOVES, _LAST_MOVES = 16, 12, 3


@dataclass(frozen=True, repr=False)
class GameCheck:
    """The result of `check_game`. It is true if no difference was found.

    `differences` has a sentence about the first difference of each kind: "pack", "deal", "moves",
    "points", "cards", "draws", "wins" and "error". `game` is the reference game in a position that
    shows the very first, and `move` is the move that it is about; either may be None. `positions`
    is how many positions were compared, and `wins` is how many of them were won. If `positions` is
    0, the candidate could not be played, so the kinds that are not listed were not checked.
    """

    differences: dict[str, str]
    game: Patience | None = None
    move: Move | None = None
    positions: int = 0
    wins: int = 0

    @property
    def difference(self) -> str | None:
        """A sentence about the first difference, or None."""
        return next(iter(self.differences.values()), None)

    def __bool__(self) -> bool:
        return not self.differences

    def _sentences(self) -> list[str]:
        if self.differences:
            unchecked = ["Nothing else could be checked."] * (not self.positions)
            first, *others = self.differences.values()
            heading = ["These differences were found in other positions:"] * bool(
                others and self.game
            )
            return [first, *heading, *others, *unchecked]
        found = f"No difference was found in {self.positions:,} positions"
        if self.wins:
            return [f"{found}, of which {self.wins:,} {'was' if self.wins == 1 else 'were'} won."]
        return [f"{found}. None of them was won, so is_won was not checked on a finished game."]

    def __repr__(self) -> str:
        parts = self._sentences()
        if self.game:
            parts.insert(1, scene_text(layout.scene(self.game.position, 0, 0, False)))
        return "\n\n".join(parts)

    def _repr_html_(self) -> str:
        parts = [f"<p>{escape(sentence)}</p>" for sentence in self._sentences()]
        if self.game:
            scene = layout.scene(self.game.position, 0, 0, False)
            parts.insert(1, as_image(with_move(scene, self.move)))
        return "".join(parts)


def check_game(candidate: type[Patience], reference: type[Patience], *, seed: int = 0) -> GameCheck:
    """Check whether two games play alike, such as a student's and the teacher's.

    Both are set to the same positions, from random play, from the solver's wins, and with each
    pile emptied in turn. Their deals, legal moves, points, draws, wins and the results of each move
    are compared. Their piles must have the same names.
    The order of dealing, the places, the labels and the refusals' words may differ.

    >>> class Kings(Patience):
    ...     def lay_out(self, pack):
    ...         return {"hand": Pile(pack[:3], at=(1, 1)), "box": Pile(at=(2, 1))}
    ...     def refusal(self, piles, move):
    ...         return None if move.target == "box" else "A card stays in the box."
    ...     def is_won(self, piles):
    ...         return not piles["hand"]
    >>> class Hasty(Kings):
    ...     def is_won(self, piles):
    ...         return len(piles["box"]) == 2
    >>> check_game(Hasty, Kings).difference
    'The candidate says that this position is won, but the reference does not.'
    """
    rng = random.Random(checks.whole_number("seed", seed, 0, 10**18))
    theirs, ours = _definition("candidate", candidate), _definition("reference", reference)
    plan, found = ours.dealt(1, ours.usual_rules()).plan, dict[str, str]()
    try:
        their_plan = theirs.dealt(1, theirs.usual_rules()).plan
        obstacle = difference_in_piles(their_plan, plan)
        for kind, sentence, _ in () if obstacle else differences_in_deal(their_plan, plan):
            found.setdefault(kind, sentence)
    except PatienceError as error:
        obstacle = error_in_candidate(error)
    if obstacle:
        return GameCheck({obstacle.kind: obstacle.sentence})
    comparer, game, move = PositionComparer(their_plan, plan), None, None
    positions = dict.fromkeys(_positions(ours, rng))
    for position in positions:
        for difference in comparer.differences(position):
            if not found:
                small = ours.layout_of(_shrunk(comparer, position, difference), None)
                game, move = reference.from_layout(**small, timed=False), difference.move  # type: ignore[arg-type]
            found.setdefault(difference.kind, difference.sentence)
    wins = sum(position.is_won for position in positions)
    report = GameCheck(found, game, move, len(positions), wins)
    if report and not wins:
        warnings.warn(repr(report), stacklevel=2)  # an `assert` would hide the report
    return report


def _definition(role: str, kind: object) -> PatienceDefinition:
    if not (isinstance(kind, type) and issubclass(kind, Patience) and kind is not Patience):
        raise TypeError(
            f"The {role} must be a subclass of sw.Patience, written without () after its name, "
            f"not {quoted(kind)}."
        )
    return cast(PatienceDefinition, require_kind("check_game", kind))


def _positions(definition: PatienceDefinition, rng: random.Random) -> Iterator[PatiencePosition]:
    """Positions that can really occur in the game."""
    first = definition.dealt(1, definition.usual_rules())

    evaluation = Evaluation(first.plan)

    def new_deal() -> PatiencePosition:
        # The deals share their mechanics, so that they share the answers of the rules.
        dealt = definition.dealt(rng.randrange(1, 10**9), first.rules)
        return first.with_state(dealt.state_for(first.mechanics))

    for number in range(_RANDOM_DEALS):
        start = new_deal()
        yield from _random_play(start, _RANDOM_MOVES, rng)
        yield from _sensible_play(start, evaluation)
        if number < 2:
            yield from _draws(start)
    for position in with_each_pile_empty(first, rng):
        yield from _random_play(position, _DETOUR_MOVES, rng)

    lines = (_winning_line(new_deal(), _SMALL_SEARCH) for _ in range(_DEALS_TO_SOLVE))
    found = list(islice(filter(None, lines), _WINS_WANTED))
    if not found:
        # A hard game is often easy when its pack has not been shuffled.
        by_rank = sorted(first.plan.user_rules.pack)
        # The second order starts in the middle, for a game whose first card sets a base rank.
        turned = sorted(by_rank, key=lambda card: (card.rank + 6) % 13)
        for order in (by_rank, turned):
            by_suit = sorted(order, key=lambda card: card.suit)
            packs = order, order[::-1], by_suit, by_suit[::-1]
            lines = (_winning_line(dealt_from(first, pack), _SMALL_SEARCH) for pack in packs)
            found += islice(filter(None, lines), 1)
    if not found:
        harder = (_winning_line(new_deal(), _LARGE_SEARCH) for _ in range(_WINS_WANTED))
        found = list(islice(filter(None, harder), 1))
    for line in found:
        yield from line
        yield from one_move_from(line[-1])
        # Random play from a winning line reaches empty piles, long runs and near wins.
        for position in [*line[-_LAST_MOVES - 1 :], *rng.choices(line, k=_DETOURS_FROM_A_LINE)]:
            yield from _random_play(position, _DETOUR_MOVES, rng)


def _winning_line(start: PatiencePosition, most_positions: int) -> list[PatiencePosition]:
    line = [start]
    for move in finish(solver.solve(start, Budget(most=most_positions))).moves:
        line.append(line[-1].moved(move))
    return line if line[-1].is_won else []


def _random_play(
    position: PatiencePosition, moves: int, rng: random.Random
) -> Iterator[PatiencePosition]:
    """Play at random, preferring new positions so that moves are not just made and reversed."""
    seen = {position}
    yield position
    for _ in range(moves):
        if position.is_finished:
            return
        for move in rng.sample(position.legal_moves(), len(position.actions)):
            if (after := position.moved(move)) not in seen:
                break
        seen.add(position := after)
        yield position


def _sensible_play(
    position: PatiencePosition, evaluation: Evaluation
) -> Iterator[PatiencePosition]:
    """Draw as late as possible, which reaches empty piles while the stock still has cards."""

    def value(one: PatiencePosition) -> float:
        return evaluation.value(one.mechanics, one.state)

    for _ in range(_RANDOM_MOVES):
        moves = dict(position.successors())
        drawn = moves.pop(DRAW, None)
        best = max(moves.values(), key=value, default=position)
        if not (after := best if value(best) > value(position) else drawn):
            return
        yield (position := after)


def _draws(position: PatiencePosition) -> Iterator[PatiencePosition]:
    """Draw through the stock and its redeals."""
    seen = set()
    while position not in seen and not position.is_won and DRAW in position.actions:
        seen.add(position)
        yield (position := position.moved(DRAW))


def _shrunk(
    comparer: PositionComparer, position: PatiencePosition, found: Difference
) -> PatiencePosition:
    """Remove every card that can go without changing the difference."""
    indexes = list(position.plan.indexes) if found.can_shrink else []
    # Each pile is tried twice, because a pile can often be emptied only after the ones beneath it.
    for index in indexes * 2:
        for smaller in smaller_positions(position, index):
            with suppress(PatienceError):
                if not smaller.is_won and found in comparer.differences(smaller):
                    position = smaller
                    break
    return position
