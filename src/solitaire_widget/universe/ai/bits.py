"""Universe's pyramids as a set of places, for searches."""

from functools import cache

from ..rules import (
    BASE_POINTS,
    COVERS,
    DECK_CARD_POINTS,
    PLACES,
    PYRAMID_SIZE,
    SECOND_POINTS,
    STAR_POINTS,
    fits,
)

# Searches count in plays on base 1.
STAR, DECK_CARD, SECOND = (
    points // BASE_POINTS for points in (STAR_POINTS, DECK_CARD_POINTS, SECOND_POINTS)
)
# NEAR[a][b] is whether ranks a and b are neighbours. Rank 0 is a base that is not open.
NEAR = [[bool(a and b) and fits(a, b) for b in range(14)] for a in range(14)]


def places_of(cards: tuple[object, ...]) -> int:
    return sum(1 << place for place, card in enumerate(cards) if card)


@cache
def free_places(left: int) -> tuple[int, ...]:
    return tuple(
        place
        for place, covers in enumerate(COVERS)
        if left >> place & 1 and not any(left >> cover & 1 for cover in covers)
    )


@cache
def star_points(left: int) -> int:
    pyramid = (1 << PYRAMID_SIZE) - 1
    return STAR * sum(not left >> first & pyramid for first in range(0, PLACES, PYRAMID_SIZE))
