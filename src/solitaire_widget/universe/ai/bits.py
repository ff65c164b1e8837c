"""Universe's pyramids as a bit set of occupied places, for searches."""

from functools import cache

from ..rules import PLACES, PYRAMID_SIZE, fits

# NEAR[wrap][a][b] is whether ranks a and b are neighbours. Rank 0 is a base that is not open.
NEAR = [
    [[bool(a and b) and fits(a, b, wrap) for b in range(14)] for a in range(14)]
    for wrap in (False, True)
]
TOP_ROW, _MIDDLE_ROW, FRONT_ROW = (int(row * 3, 2) for row in ("000001", "000110", "111000"))


def places_of(cards: tuple[object, ...]) -> int:
    return sum(1 << place for place, card in enumerate(cards) if card)


@cache
def free_places(left: int) -> tuple[int, ...]:
    return tuple(place for place in range(PLACES) if free_mask(left) >> place & 1)


# Numba may compile the next two functions.
@cache
def free_mask(left: int) -> int:
    pairs = left | left >> 1  # each card is covered by two neighbouring places
    return left & ~(pairs >> 1 & TOP_ROW | pairs >> 2 & _MIDDLE_ROW)


@cache
def stars(left: int) -> int:
    count = 0
    for first in range(0, PLACES, PYRAMID_SIZE):
        count += not left >> first & (1 << PYRAMID_SIZE) - 1
    return count
