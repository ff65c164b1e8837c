"""Universe's rounds and prices."""

from dataclasses import dataclass
from functools import partial

from ..core.rules import Rules
from ..support import checks

ROUNDS = 5
PYRAMIDS = 3
PYRAMID_SIZE = 6
PLACES = PYRAMIDS * PYRAMID_SIZE
BASES = 3
PLAYS_FOR_A_BASE = 3
LARGEST_DECK = 52 - PLACES - 1

# Each is multiplied by the round's number.
BASE_POINTS = 500
STAR_POINTS = 5000
SECOND_POINTS = 500
DECK_CARD_POINTS = 500

# For each place in the pyramids, in dealing order: the places that overlap it.
COVERS = tuple(
    tuple(first + cover for cover in covers)
    for first in range(0, PLACES, PYRAMID_SIZE)
    for covers in ((1, 2), (3, 4), (4, 5), (), (), ())
)


@dataclass(frozen=True)
class UniverseRules(Rules):
    """The rules of a game of Universe. Name only those that you want to change.

    seconds: the time limit of each of the five rounds.
    deck_sizes: how many cards each round's deck holds, from 0 to 33.
    face_down: for each round, whether covered cards lie face down.
    wrong_card_penalty: what a wrong card costs, times the round's number.

    >>> game = Universe(rules=UniverseRules(wrong_card_penalty=0))
    """

    seconds: tuple[float, ...] = (75, 70, 65, 60, 55)
    deck_sizes: tuple[int, ...] = (23, 21, 19, 17, 15)
    face_down: tuple[bool, ...] = (False, True, False, True, False)
    wrong_card_penalty: int = 500

    def __post_init__(self) -> None:
        deck_size = partial(checks.whole_number, low=0, high=LARGEST_DECK)
        vars(self).update(
            seconds=checks.row("seconds", self.seconds, ROUNDS, checks.duration),
            deck_sizes=checks.row("deck_sizes", self.deck_sizes, ROUNDS, deck_size),
            face_down=checks.row("face_down", self.face_down, ROUNDS, checks.flag),
            wrong_card_penalty=checks.whole_number(
                "wrong_card_penalty", self.wrong_card_penalty, 0, 1_000_000
            ),
        )


def neighbours(rank: int) -> tuple[int, int]:
    """The ranks one lower and one higher; king and ace are neighbours."""
    return (rank - 2) % 13 + 1, rank % 13 + 1


def fits(rank: int, base_rank: int) -> bool:
    return (rank - base_rank) % 13 in (1, 12)


def opens_a_base(series: int, open_bases: int) -> bool:
    """Whether the play that makes the series this long earns another base."""
    earned, extra_plays = divmod(series, PLAYS_FOR_A_BASE)
    return not extra_plays and open_bases <= earned < BASES
