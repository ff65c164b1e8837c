"""Fast Klondike games, played to the end by the tuned policy, to estimate what a move is worth.

Numba may compile `play_samples`, so all that it calls uses only numbers, bytes, lists and tuples,
and no `:=`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...support.shuffling import shuffled
from ..rules import COLUMNS
from .bits import ALL, PAIRS
from .policy import EMPTY_COLUMN, FOUNDATION, ON_A_PARENT, KlondikeSetting, KlondikeWeights, choose

# Of two ways to the same score, the quicker one is preferred by this much for each millisecond.
_HASTE = 1e-8
NOTHING = 255

PlayoutMove = tuple[int, int, int, int]  # as `choose` returns it. With no card, it only draws.


class KlondikeStart(NamedTuple):
    """The columns and the counts that the player can see."""

    runs: tuple[int, ...]
    hidden: tuple[int, ...]
    in_waste: int
    on_foundations: int
    turns: int
    ms_left: int
    win_points: int  # what clearing the cards is worth, apart from its points


def play_samples(
    policies: Sequence[KlondikeWeights],
    setting: KlondikeSetting,
    start: KlondikeStart,
    plan: bytes,
    talon: bytes,
    unseen: bytes,
    seed: int,
    first: int,
    count: int,
) -> list[float]:
    """Deal the unseen cards anew for each sample, and play it out.

    `plan` has two bytes for each move: its card, and its column. Either may be NOTHING. In bytes,
    a card is the number of its bit.
    """
    steps = [(0, 0, 0, 0)][:0]  # this tells Numba the type
    for at in range(0, len(plan), 2):
        target = FOUNDATION if plan[at + 1] == NOTHING else plan[at + 1] + 0
        steps.append((0, 0, 1, 0) if plan[at] == NOTHING else (1 << plan[at], target, 0, 0))
    results = []
    for sample in range(first, first + count):
        cards = [1 << card for card in shuffled(unseen, seed, sample)]
        dealt = sum(start.hidden)
        points, is_won = play_out(
            policies[sample % len(policies)], setting, steps, list(start.runs), list(start.hidden),
            cards, [1 << card for card in talon] + cards[dealt:], start.in_waste,
            start.on_foundations, start.turns, start.ms_left,
        )  # fmt: skip
        results.append(points + is_won * start.win_points)
    return results


def play_out(
    weights: KlondikeWeights,
    setting: KlondikeSetting,
    first_steps: list[PlayoutMove],
    runs: list[int],
    hidden: list[int],
    downs: list[int],
    talon: list[int],
    in_waste: int,
    on_foundations: int,
    turns: int,
    ms_left: int,
) -> tuple[float, bool]:
    """Play `first_steps`, and then follow the policy. This changes `runs`, `hidden` and `talon`.

    Return the points from pressing Done at the best moment, and whether the cards were cleared.
    `downs` has the face-down cards of each column in turn.
    `turns` is how often the waste may still be turned over, if that is limited.
    """
    pace, start, limit = setting.pace_ms, setting.bonus_start, setting.limit_ms
    tops = covers = grounded = spaces = 0
    firsts = [0] * COLUMNS  # where each column starts in `downs`
    for index in range(1, COLUMNS):
        firsts[index] = firsts[index - 1] + hidden[index - 1]
    for index in range(COLUMNS):
        run = runs[index]
        if not run:
            spaces += 1
        elif hidden[index]:
            covers |= 1 << run.bit_length() - 1
        else:
            grounded |= 1 << run.bit_length() - 1
        tops |= run & -run
    points = then = taken = 0
    best = -1e18
    while True:
        if taken < len(first_steps):
            card, target, draws, _ = first_steps[taken]
            taken += 1
        else:
            stop = points - -start * ms_left // limit + ms_left * _HASTE
            if not (talon or tops):
                return max(best, stop + setting.solved_points), True
            if stop > best:
                best = stop
            if not (covers or talon):
                rest = _ending(setting, runs, on_foundations, ms_left)
                if rest >= 0:
                    return max(best, points + rest), True
            if then:
                card, target, draws, then = then, FOUNDATION, 0, 0
            else:
                card, target, draws, then = choose(
                    weights, setting, runs, hidden, talon, in_waste, on_foundations, tops, covers,
                    grounded, spaces,
                )  # fmt: skip
            if not card:
                if not (turns and in_waste):
                    return best, False
                draws = 1 - (in_waste - len(talon)) // setting.draw
        ms_left -= pace * (draws + 1 if card else draws)
        if ms_left <= 0:
            return max(best, float(points)), False
        for _ in range(draws):
            if in_waste == len(talon):
                in_waste, turns = 0, max(0, turns - 1)
            else:
                in_waste = min(len(talon), in_waste + setting.draw)
        if not card:
            continue

        moving = card
        if in_waste and talon[in_waste - 1] == card:
            in_waste -= 1
            del talon[in_waste]
            points += setting.stock_points
        elif card & on_foundations:
            on_foundations ^= card
            points -= setting.foundation_points[card.bit_length() - 1 >> 2]
        else:
            index = 0
            while not runs[index] & card:
                index += 1
            moving = runs[index] & (card << 1) - 1
            run = runs[index] ^ moving
            if card & covers:
                hidden[index] = left = hidden[index] - 1
                run = downs[firsts[index] + left]
                points += setting.turn_up_points
                if left:
                    covers ^= card | run
                else:
                    covers, grounded = covers ^ card, grounded | run
                    points -= setting.multipliers[index] * (-start * ms_left // limit)
            elif not run:
                grounded, spaces = grounded ^ card, spaces + 1
            tops &= ~moving
            if target == ON_A_PARENT:
                target = _parent_column(runs, tops, card)
            runs[index], tops = run, tops | run & -run

        if target == FOUNDATION:
            on_foundations |= card
            points += setting.foundation_points[card.bit_length() - 1 >> 2]
            continue
        if target == ON_A_PARENT:
            target = _parent_column(runs, tops, card)
        elif target == EMPTY_COLUMN:
            target = runs.index(0)
        run = runs[target]
        if not run:
            grounded, spaces = grounded | card, spaces - 1
        runs[target], tops = run | moving, tops ^ (run & -run | moving & -moving)


def _parent_column(runs: list[int], tops: int, card: int) -> int:
    parents, index = ((card | card >> 1) & PAIRS) * 3 << 4 & tops, 0
    while not runs[index] & parents:
        index += 1
    return index


def _ending(setting: KlondikeSetting, runs: list[int], on_foundations: int, ms_left: int) -> float:
    """The points for playing all the runs to the foundations, or -1 if that cannot be done."""
    left = sum(runs)
    ms_left -= setting.pace_ms * left.bit_count()
    if left | on_foundations != ALL or ms_left <= 0:
        return -1.0
    points = setting.solved_points - -setting.bonus_start * ms_left // setting.limit_ms
    for rank in range(13):
        points += setting.foundation_points[rank] * (left >> 4 * rank & 15).bit_count()
    return points + ms_left * _HASTE
