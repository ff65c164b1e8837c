"""Fast Klondike games, played to the end by the tuned policy, to estimate what a move is worth.

`scripts/tune.py` compiles `play_out` with Numba, so it uses only numbers, lists and named tuples,
and no `:=`.
"""

from ..rules import COLUMNS
from .bits import ALL, PAIRS
from .policy import EMPTY_COLUMN, FOUNDATION, ON_A_PARENT, KlondikeSetting, KlondikeWeights, choose

# Of two ways to the same score, the quicker one is preferred by this much for each millisecond.
_HASTE = 1e-8

PlayoutMove = tuple[int, int, int, int]  # as `choose` returns it. With no card, it only draws.


def play_out(
    weights: KlondikeWeights,
    setting: KlondikeSetting,
    first_steps: list[PlayoutMove],
    runs: list[int],
    hidden: list[int],
    downs: list[list[int]],
    talon: list[int],
    in_waste: int,
    on_foundations: int,
    turns: int,
    ms_left: int,
) -> tuple[float, bool]:
    """Play `first_steps`, and then follow the policy. This changes `runs`, `hidden` and `talon`.

    Return the points from pressing Done at the best moment, and whether the cards were cleared.
    `turns` is how often the waste may still be turned over, if that is limited.
    """
    pace, start, limit = setting.pace_ms, setting.bonus_start, setting.limit_ms
    tops = covers = grounded = spaces = 0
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
                run = downs[index][left]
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
