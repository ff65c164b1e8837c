"""Chooses a play-out's next move, by adding up a tuned weight for each feature of each move.

It knows the order of the stock, as a player does after one pass, but no face-down card. See bits.py
for how cards are stored. Numba may compile this module, so it uses only numbers, lists and tuples,
and no `:=`.
"""

from typing import NamedTuple

from .bits import ALL, PAIRS, reachable

# A move's target is a column's index, or one of these.
FOUNDATION, ON_A_PARENT, EMPTY_COLUMN = -1, -2, -3
_LOW_PAIRS, _ACES, _ACES_AND_TWOS = int("0011" * 13, 2), 0xF, 0xFF
_HIGH_PAIRS = _LOW_PAIRS << 2


class KlondikeWeights(NamedTuple):
    """What each feature adds to the rating of a move.

    A "cover" is the first card of a run that lies on face-down cards. A run is "grounded" if
    nothing lies under it. A card's "children" are the two cards that can be placed on it.
    """

    # A column whose cover is moved
    multiplier_per_hidden: float
    hidden: float
    last_hidden_multiplier: float
    # A cover
    cover_to_foundation: float
    cover_to_parent: float
    cover_to_space: float
    cover_to_space_column: float
    cover_to_space_rank: float
    cover_to_space_parent_in_stock: float
    cover_to_space_child_is_cover: float
    # Any card that goes to its foundation
    safe: float
    unsafe_rank: float
    unsafe_child_is_cover: float
    unsafe_child_in_stock: float
    next_is_cover: float
    next_is_top: float
    next_in_reach: float
    # A column's top card that goes to its foundation
    top: float
    top_early: float
    top_empties_column: float
    top_twin_is_wanted: float
    # A card from the stock
    draws: float
    draws_early: float
    place: float
    behind: float
    card_below_plays: float
    stock_to_foundation: float
    stock_to_foundation_early: float
    stock_to_parent: float
    stock_to_parent_early: float
    stock_to_parent_rank: float
    stock_to_space: float
    stock_to_space_early: float
    stock_to_space_rank: float
    child_is_cover: float
    child_is_cover_column: float
    grandchild_is_cover: float
    child_is_grounded: float
    child_in_reach: float
    # Any card that goes to a column
    blocks_foundation_move: float
    spare_space: float
    # A grounded run that goes on to a parent
    grounded: float
    grounded_space_is_wanted: float
    # A card that is moved aside, so that the one under it can go to its foundation
    aside_to_parent: float
    aside_to_space: float


class KlondikeSetting(NamedTuple):
    """The rules and the pace, as plain numbers."""

    draw: int
    fills: int  # the cards that may fill an empty column
    partial_runs: bool
    turns_freely: bool
    multipliers: tuple[int, ...]
    foundation_points: tuple[int, ...]
    turn_up_points: int
    stock_points: int
    solved_points: int
    bonus_start: int
    limit_ms: int
    pace_ms: int


def choose(
    w: KlondikeWeights,
    setting: KlondikeSetting,
    runs: list[int],
    hidden: list[int],
    talon: list[int],
    in_waste: int,
    on_foundations: int,
    tops: int,
    covers: int,
    grounded: int,
    spaces: int,
) -> tuple[int, int, int, int]:
    """Return the card to move (0 if there is none), its target, and the draws that come first.

    The fourth value is a card that goes to its foundation straight afterwards, or 0.
    """
    coming = (
        ((on_foundations & _LOW_PAIRS) << 6 | (on_foundations & _HIGH_PAIRS) << 2 | _ACES)
        & ALL
        & ~on_foundations
    )
    safe = (on_foundations & on_foundations >> 1 & PAIRS) * 3 << 4 | _ACES_AND_TWOS
    ready = tops & coming
    if ready & safe and not (covers and setting.pace_ms):
        return ready & safe & -(ready & safe), FOUNDATION, 0, 0

    builds = ((tops | tops >> 1) & PAIRS) * 3 >> 4
    fills = setting.fills if spaces else 0
    reach = reachable(len(talon), in_waste, setting.draw, setting.turns_freely)
    in_reach = 0
    for place, _ in reach:
        in_reach |= talon[place]
    others = tops ^ ready
    blocking = ~(((others | others >> 1) & PAIRS) * 3 >> 4)
    stuck = covers & ~builds
    holds_cover = ((stuck | stuck >> 1) & PAIRS) * 3 << 4
    holds_stock = ((in_reach | in_reach >> 1) & PAIRS) * 3 << 4
    spare = w.spare_space if spaces > 1 else 0.0
    most, best = -1e9, (0, 0, 0, 0)

    for index in range(7):
        run = runs[index]
        card = run & covers
        if card & (builds | fills | ready):
            column = _column_rating(w, setting, hidden, index)
            if card & ready:
                rating = w.cover_to_foundation + column
                rating += _foundation_rating(w, card, safe, tops, covers, in_reach)
                target = FOUNDATION
            elif card & builds:
                rating = w.cover_to_parent + column
                rating += w.blocks_foundation_move if card & blocking else 0.0
                target = ON_A_PARENT
            else:
                rating = w.cover_to_space + w.cover_to_space_column * column + spare
                rating += w.cover_to_space_rank * (card.bit_length() - 25) / 24
                if ((card | card >> 1) & PAIRS) * 3 << 4 & in_reach:
                    rating += w.cover_to_space_parent_in_stock
                if run & -run & holds_cover:
                    rating += w.cover_to_space_child_is_cover
                target = EMPTY_COLUMN
            if rating > most:
                most, best = rating, (card, target, 0, 0)
        elif run & coming:
            card = run & coming & -(run & coming)
            rating = _foundation_rating(w, card, safe, tops, covers, in_reach)
            if card & tops:
                rating += w.top + (w.top_early if covers else 0.0)
                if card == run:
                    rating += w.top_empties_column
                elif ((card | card >> 1) & PAIRS) * 3 & stuck:
                    rating += w.top_twin_is_wanted
                if rating > most:
                    most, best = rating, (card, FOUNDATION, 0, 0)
                continue
            child = 1 << (run & card - 1).bit_length() - 1
            if child & (builds | fills) and (setting.partial_runs or child & tops):
                rating += w.aside_to_parent if child & builds else w.aside_to_space + spare
                if rating > most:
                    target = ON_A_PARENT if child & builds else EMPTY_COLUMN
                    most, best = rating, (child, target, 0, card)

    cards = grounded & builds
    if cards:
        rating = w.grounded
        if not spaces and (stuck | in_reach & ~builds) & setting.fills:
            rating += w.grounded_space_is_wanted
        if rating > most:
            most, best = rating, (cards & -cards, ON_A_PARENT, 0, 0)

    playable = in_reach & (coming | builds | fills)
    if not playable:
        return best
    links = holds_cover & in_reach
    holds_link = ((links | links >> 1) & PAIRS) * 3 << 4
    holds_grounded = ((grounded | grounded >> 1) & PAIRS) * 3 << 4
    each_draw = w.draws + (w.draws_early if covers else 0.0)
    for place, draws in reach:
        card = talon[place]
        if not card & playable:
            continue
        fetching = each_draw * draws / 4 + w.place * place / len(talon)
        if place + 1 < in_waste:
            fetching += w.behind
        if place and talon[place - 1] & (coming | builds):
            fetching += w.card_below_plays
        if card & coming:
            rating = fetching + w.stock_to_foundation
            rating += w.stock_to_foundation_early if covers else 0.0
            rating += _foundation_rating(w, card, safe, tops, covers, in_reach)
            if rating > most:
                most, best = rating, (card, FOUNDATION, draws, 0)
        if card & builds:
            rating = w.stock_to_parent + (w.stock_to_parent_early if covers else 0.0)
            rating += w.stock_to_parent_rank * (card.bit_length() - 25) / 24
            rating += w.blocks_foundation_move if card & blocking else 0.0
            target = ON_A_PARENT
        elif card & fills:
            rating = w.stock_to_space + (w.stock_to_space_early if covers else 0.0) + spare
            rating += w.stock_to_space_rank * (card.bit_length() - 25) / 24
            target = EMPTY_COLUMN
        else:
            continue
        if card & holds_cover:
            children = ((card | card >> 1) & PAIRS) * 3 >> 4 & stuck
            for index in range(7):
                if runs[index] & children:
                    column = _column_rating(w, setting, hidden, index)
                    rating += w.child_is_cover + w.child_is_cover_column * column
                    break
        elif card & holds_link:
            rating += w.grandchild_is_cover
        if card & holds_grounded:
            rating += w.child_is_grounded
        if card & holds_stock:
            rating += w.child_in_reach
        if rating + fetching > most:
            most, best = rating + fetching, (card, target, draws, 0)
    return best


def _column_rating(
    w: KlondikeWeights, setting: KlondikeSetting, hidden: list[int], index: int
) -> float:
    count, multiplier = hidden[index], min(setting.multipliers[index], 6) / 3
    rating = w.multiplier_per_hidden * multiplier / count + w.hidden * count / 3
    return rating + w.last_hidden_multiplier * multiplier if count == 1 else rating


def _foundation_rating(
    w: KlondikeWeights, card: int, safe: int, tops: int, covers: int, in_reach: int
) -> float:
    if card & safe:
        rating = w.safe
    else:
        children = ((card | card >> 1) & PAIRS) * 3 >> 4
        rating = w.unsafe_rank * card.bit_length() / 24
        if children & covers:
            rating += w.unsafe_child_is_cover
        if children & in_reach:
            rating += w.unsafe_child_in_stock
    following = card << 6 if card & _LOW_PAIRS else card << 2
    if following & tops:
        return rating + (w.next_is_cover if following & covers else w.next_is_top)
    return rating + w.next_in_reach if following & in_reach else rating
