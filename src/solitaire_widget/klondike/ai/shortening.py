"""Shortens a winning sequence of moves, so that a person can follow it."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import nsmallest
from typing import Any

from ...core.moves import DRAW, Move
from ...core.solving import Budget
from ...support.jobs import Steps
from ..position import KlondikePosition
from .bits import ALL, reachable
from .line import MoveWriter
from .spaces import Runs, Sets, Space

_WIDTHS = (12, 200)
_SECONDS_TO_TIDY = 0.08
# The estimated extra moves that each kind of card needs, besides its move to a foundation.
_HIDDEN, _ANCHOR, _IN_TALON = 1.5, 1.0, 1.5

# How a state was reached: the previous trail and one step, or an index into the known solution.
_Trail = tuple["_Trail", int, int] | int


def shortened(position: KlondikePosition, moves: list[Move], budget: Budget) -> Steps[list[Move]]:
    for width in _WIDTHS:
        moves = yield from _tidied(position, moves, budget)
        moves = yield from _by_beam(position, moves, width, budget)
    return (yield from _tidied(position, moves, budget))


def _tidied(start: KlondikePosition, moves: list[Move], budget: Budget) -> Steps[list[Move]]:
    """Remove the moves to columns that the solution does not need, and any needless draws."""
    moves = _replayed(start, moves) or moves
    before = None
    while len(moves) != before:
        before, at, position = len(moves), 0, start
        while at < len(moves) and budget.seconds_left > 0:
            if isinstance(moves[at].target, int):
                yield
                first = at
                while first and moves[first - 1] is DRAW:
                    first -= 1
                rest = _replayed(position, moves[at + 1 :])
                if rest is not None and first + len(rest) < len(moves):
                    moves, at = moves[:first] + rest, first
                    continue
            at += 1
            if moves[at - 1] is not DRAW:
                position = _after(position, moves, at)
    return moves


def _after(position: KlondikePosition, moves: list[Move], end: int) -> KlondikePosition:
    """Return the position after the move at `end - 1` and the draws that lead up to it."""
    first = end - 1
    while first and moves[first - 1] is DRAW:
        first -= 1
    for move in moves[first:end]:
        position = position.moved(move)
    return position


def _replayed(position: KlondikePosition, moves: list[Move]) -> list[Move] | None:
    """Replay the card moves in order, working out the draws again and skipping cards that have no
    column to go to. Return the moves made, or None if they do not clear the cards.
    """
    made: list[Move] = []
    for move in moves:
        if not (card := move.card) or (
            move.target == "F" and position.foundation_rank(card.suit) >= card.rank
        ):
            continue
        if card in position.stock or card in position.waste[:-1]:
            talon, turns = position.waste + position.stock, position.passes_left != 0
            reach = dict(reachable(len(talon), len(position.waste), position.rules.draw, turns))
            if (draws := reach.get(talon.index(card))) is None:
                return None
            for _ in range(draws):
                position = position.moved(DRAW)
            made += [DRAW] * draws
        legal = [one for one in position.legal_moves() if one.card is card]
        if move not in legal:
            if move.target == "F":
                return None
            if not (others := [one for one in legal if one.target != "F"]):
                continue
            move = others[0]
        position = position.moved(move)
        made.append(move)
    return made if position.is_won else None


class _Counted(Space):
    """A state space in which draws count as moves, so a state always has the waste's length."""

    def talon_of(self, cards: int, in_waste: int, turns: int) -> int:
        return super().talon_of(cards, in_waste, turns) | in_waste << 52

    def plays(self, talon: int) -> tuple[int, int, dict[int, int]]:
        in_reach, _, after = super().plays(talon)
        return in_reach, 0, after

    def draws(self, talon: int) -> dict[int, int]:
        count = (talon & ALL).bit_count()
        order = [card for card in self.order if card & talon]
        return {order[at]: n for at, n in reachable(count, talon >> 52 & 63, self.rules.draw)}


class _CountedSets(_Counted, Sets):
    """The `Sets` state space, with draws counted as moves."""

    def parts(self, state: int) -> tuple[int, int, int]:
        return state >> 104 & ALL, state >> 156, (state >> 52 & ALL).bit_count()


class _CountedRuns(_Counted, Runs):
    """The `Runs` state space, with draws counted as moves."""

    def parts(self, state: tuple[int, ...]) -> tuple[int, int, int]:
        return state[0], state[1], len(state) - 2


def _by_beam(
    start: KlondikePosition, moves: list[Move], width: int, budget: Budget
) -> Steps[list[Move]]:
    """Look for a shorter solution by beam search. The known solution's states stay in the beam."""
    rules = replace(start.rules, take_back=False)
    kind = _CountedSets if rules.partial_runs else _CountedRuns
    space: Any = kind(start._replace(rules=rules))
    points = [*_points(start, moves)]
    beam: list[tuple[float, int, object, _Trail]] = []
    fewest: dict[object, int] = {}
    best, known = moves, iter(points)
    cards = space.cards_in_play.bit_count()
    while True:
        for count, position in [point] if (point := next(known, None)) else []:
            beam.append((0, count, kind(position).start, count))
        if not beam:
            return best
        reached: dict[object, tuple[float, int, object, _Trail]] = {}
        for _, cost, state, trail in beam:
            draws = space.draws(space.parts(state)[1])
            for after, card, goal in space.steps(state):
                spent = cost + 1 + draws.get(card, 0)
                on_foundations, talon, anchors = space.parts(after)
                least = spent + cards - on_foundations.bit_count()
                if least >= len(best) or fewest.get(after, spent + 1) <= spent:
                    continue
                fewest[after] = spent
                if least == spent:
                    best = min(best, _line(dict(points), moves, (trail, card, goal)), key=len)
                    continue
                guess = _HIDDEN * space.distance(after)[0] + _ANCHOR * anchors
                guess += _IN_TALON * (talon & ALL).bit_count()
                reached[after] = least + guess, spent, after, (trail, card, goal)
        beam = nsmallest(width, reached.values(), key=lambda entry: entry[0])
        if budget.seconds_left <= _SECONDS_TO_TIDY:
            return best
        yield


def _points(
    position: KlondikePosition, moves: list[Move]
) -> Iterator[tuple[int, KlondikePosition]]:
    yield 0, position
    for count, move in enumerate(moves, 1):
        position = position.moved(move)
        if move.card:
            yield count, position


def _line(points: dict[int, KlondikePosition], known: list[Move], trail: _Trail) -> list[Move]:
    steps = []
    while not isinstance(trail, int):
        trail, card, goal = trail
        steps.append((card, goal))
    return known[:trail] + MoveWriter(points[trail]).follow(steps[::-1])
