"""Fast Universe rounds, played to the end by a tuned policy, to estimate what a move is worth.

The policy adds up a weight for each feature of each play, and sees no face-down card.
Numba may compile this module, so it uses only numbers, bytes, lists and tuples, and no `:=`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...support.shuffling import shuffled
from ..rules import PLACES, PYRAMIDS
from .bits import FRONT_ROW, TOP_ROW, free_mask, stars

DRAWING = (0, 0)
PlayoutMove = tuple[int, int]  # the bit of a card's place and the index of a base, or DRAWING


class UniverseWeights(NamedTuple):
    """What each feature adds to the rating of a play."""

    price: float
    front_row: float
    frees: float
    star: float
    followers: float
    followed: float
    followed_twice: float
    strands: float
    keeps_another_play: float
    twins: float
    neighbours_left: float


class UniverseSetting(NamedTuple):
    """The rules, the pace and the ranks that are neighbours, as plain numbers."""

    below: tuple[int, ...]  # for each rank, the one under it, or 0
    above: tuple[int, ...]
    face_down: bool
    series: tuple[int, ...]
    base_points: tuple[int, ...]
    by_price: tuple[int, ...]
    star_points: int
    second_points: int
    deck_card_points: int
    pace_ms: int


class UniverseStart(NamedTuple):
    """The counts that the player can see."""

    left: int
    in_deck: int
    series: int
    ms_left: int


def play_samples(
    policies: Sequence[UniverseWeights],
    setting: UniverseSetting,
    start: UniverseStart,
    plan: bytes,
    known: bytes,
    unseen: bytes,
    seed: int,
    first: int,
    count: int,
) -> list[int]:
    """Deal the unseen ranks anew for each sample, and play it out.

    `known` has the rank at each place and then those of the bases, with 0 for an unseen card.
    `plan` has two bytes for each move: its place, which is PLACES for a draw, and its base.
    """
    steps = [DRAWING][:0]  # this tells Numba the type
    for at in range(0, len(plan), 2):
        steps.append(DRAWING if plan[at] == PLACES else (1 << plan[at], plan[at + 1] + 0))
    seen = [rank + 0 for rank in known]
    gaps = [
        at for at in range(len(seen)) if not seen[at] and (at >= PLACES or start.left >> at & 1)
    ]
    results, fitting = [], places_that_fit(setting, seen)
    for sample in range(first, first + count):
        deck, ranks = shuffled(unseen, seed, sample), seen.copy()
        for at in gaps:
            ranks[at] = deck.pop()
        if gaps:
            fitting = places_that_fit(setting, ranks)
        points = play_out(
            policies[sample % len(policies)], setting, steps, ranks, fitting, deck[: start.in_deck],
            ranks[PLACES:], start.left, start.series, start.ms_left,
        )  # fmt: skip
        results.append(points)
    return results


def places_that_fit(setting: UniverseSetting, ranks: list[int]) -> list[int]:
    fitting = [0] * 14
    for place in range(PLACES):
        fitting[setting.below[ranks[place]]] |= 1 << place
        fitting[setting.above[ranks[place]]] |= 1 << place
    return fitting


def play_out(
    w: UniverseWeights,
    setting: UniverseSetting,
    first_steps: list[PlayoutMove],
    ranks: list[int],
    fitting: list[int],
    deck: list[int],
    bases: list[int],
    left: int,
    series: int,
    ms_left: int,
) -> int:
    """Play `first_steps`, and then follow the policy. Return the points, as they are in round 1.

    `ranks` has the rank at each place, and `fitting` has the places whose cards fit each rank.
    """
    points, in_deck, pace, prices = 0, len(deck), setting.pace_ms, setting.base_points
    taken, given, open_bases = 0, len(first_steps), len(bases)
    second_opens_at, third_opens_at = setting.series
    free = free_mask(left)
    while ms_left > pace:
        ms_left -= pace
        if taken < given:
            place, base = first_steps[taken]
            taken += 1
        else:
            place, base, has_choice = free & fitting[bases[0]], 0, False
            if open_bases > 1:
                for other in range(1, open_bases):
                    plays = free & fitting[bases[other]]
                    if plays:
                        place, base, has_choice = plays, other, has_choice or place > 0
            if has_choice or place & place - 1:
                place, base = choose(w, setting, ranks, fitting, bases, left, free)
        if place:
            left ^= place
            points += prices[base]
            if not left:
                points += PYRAMIDS * setting.star_points + in_deck * setting.deck_card_points
                return points + ms_left // 1000 * setting.second_points
            bases[base], free = ranks[place.bit_length() - 1], free_mask(left)
            series += 1
            opens = series == third_opens_at or (series == second_opens_at and open_bases == 1)
            if opens and in_deck and open_bases < 3:
                in_deck, open_bases = in_deck - 1, open_bases + 1
                bases.append(deck[in_deck])
        elif in_deck:
            in_deck -= 1
            bases, open_bases, series = [deck[in_deck]], 1, 0
        else:
            break
    return points + stars(left) * setting.star_points


def choose(
    w: UniverseWeights,
    setting: UniverseSetting,
    ranks: list[int],
    fitting: list[int],
    bases: list[int],
    left: int,
    free: int,
) -> PlayoutMove:
    most, best = -1e9, DRAWING
    known = free if setting.face_down else left
    for base in range(len(bases)):
        old = fitting[bases[base]]
        plays = free & old
        if not plays:
            continue
        elsewhere = 0
        for other in range(len(bases)):
            if other != base:
                elsewhere |= fitting[bases[other]]
        price = w.price * setting.by_price[base]
        while plays:
            place = plays & -plays
            plays ^= place
            rank, after = ranks[place.bit_length() - 1], left ^ place
            now_free = free_mask(after)
            shown = now_free & known
            rating = price + w.frees * (now_free & ~free).bit_count()
            if place & FRONT_ROW:
                rating += w.front_row
            elif place & TOP_ROW:
                rating += w.star
            near = fitting[rank]
            rating += w.neighbours_left * (near & known).bit_count()
            followers = near & shown
            if followers:
                rating += w.followed + w.followers * followers.bit_count()
                while followers:
                    follower = followers & -followers
                    followers ^= follower
                    further = fitting[ranks[follower.bit_length() - 1]]
                    if further & free_mask(after ^ follower) & known:
                        rating += w.followed_twice
                        break
            if elsewhere & shown:
                rating += w.keeps_another_play
            if old & shown & ~near & ~elsewhere:
                rating += w.strands
            twins = fitting[setting.below[rank]] & fitting[setting.above[rank]] & known
            rating += w.twins * twins.bit_count()
            if rating > most:
                most, best = rating, (place, base)
    return best
