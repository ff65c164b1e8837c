"""Universe's configurable rules and scoring, and the shape of its pyramids."""

from dataclasses import dataclass
from functools import partial

from ..core.rules import Rules, variant
from ..support import checks
from ..support.errors import OutOfRange

ROUNDS = 5
PYRAMIDS = 3
PYRAMID_SIZE = 6
PLACES = PYRAMIDS * PYRAMID_SIZE
BASES = 3
LARGEST_DECK = 52 - PLACES - 1
LONGEST_SERIES = 30
# How far a card's rank may be from its base's: without wrap, and with it.
_STEPS = ((1, -1), (1, -1, 12, -12))

# For each place in the pyramids, in dealing order: the places that overlap it.
COVERS = tuple(
    tuple(first + cover for cover in covers)
    for first in range(0, PLACES, PYRAMID_SIZE)
    for covers in ((1, 2), (3, 4), (4, 5), (), (), ())
)


@dataclass(frozen=True, repr=False)
class UniverseRules(Rules):
    """The rules of a game of Universe. Name only those that you want to change.

    seconds: the time limit of each of the five rounds.
    deck_sizes: how many cards each round's deck holds, from 0 to 33.
    face_down: for each round, whether covered cards lie face down.
    wrong_card_penalty: what a wrong card costs, times the round's number.
    rounds: how many rounds are played, from 1 to 5.
    wrap: whether king and ace are neighbours.
    series: the plays of a series that open bases 2 and 3.
    base_points: what a card earns on each base. All points are multiplied by the round.
    star_points: what a cleared pyramid earns.
    second_points: what each second left earns, once the table is clear.
    deck_card_points: what each card left in the deck earns then.

    >>> game = Universe(rules=UniverseRules(wrong_card_penalty=0))
    """

    seconds: tuple[float, ...] = (75, 70, 65, 60, 55)
    deck_sizes: tuple[int, ...] = (23, 21, 19, 17, 15)
    face_down: tuple[bool, ...] = (False, True, False, True, False)
    wrong_card_penalty: int = 500
    rounds: int = variant(ROUNDS, choices=(1, 2, 3, 4, 5))
    wrap: bool = variant(True)
    series: tuple[int, ...] = variant((3, 6))
    base_points: tuple[int, ...] = variant((500, 1000, 1500))
    star_points: int = variant(5000)
    second_points: int = variant(500)
    deck_card_points: int = variant(500)

    def __post_init__(self) -> None:
        deck_size = partial(checks.whole_number, low=0, high=LARGEST_DECK)
        plays = partial(checks.whole_number, low=1, high=LONGEST_SERIES)
        rounds = checks.whole_number("rounds", self.rounds, 1, ROUNDS)
        for name in ("seconds", "deck_sizes", "face_down"):  # these may leave out unplayed rounds
            if isinstance(row := getattr(self, name), list | tuple) and len(row) == rounds:
                vars(self)[name] = (*row, *getattr(UniverseRules, name)[rounds:])
        vars(self).update(
            seconds=checks.row("seconds", self.seconds, ROUNDS, checks.duration),
            deck_sizes=checks.row("deck_sizes", self.deck_sizes, ROUNDS, deck_size),
            face_down=checks.row("face_down", self.face_down, ROUNDS, checks.flag),
            wrong_card_penalty=checks.points("wrong_card_penalty", self.wrong_card_penalty),
            rounds=rounds,
            wrap=checks.flag("wrap", self.wrap),
            series=checks.row("series", self.series, BASES - 1, plays),
            base_points=checks.row("base_points", self.base_points, BASES, checks.points),
            star_points=checks.points("star_points", self.star_points),
            second_points=checks.points("second_points", self.second_points),
            deck_card_points=checks.points("deck_card_points", self.deck_card_points),
        )
        if self.series[0] >= self.series[1]:
            raise OutOfRange(
                "series must be two numbers with the smaller one first, such as (3, 6), not "
                f"{self.series}."
            ).about("series", "rising", 3, 6)


def fits(rank: int, base_rank: int, wrap: bool) -> bool:
    return rank - base_rank in _STEPS[wrap]


def neighbours(rank: int, wrap: bool) -> list[int]:
    """The ranks one lower and one higher."""
    return [other for other in ((rank - 2) % 13 + 1, rank % 13 + 1) if fits(other, rank, wrap)]


def opens_a_base(rules: UniverseRules, series: int, open_bases: int) -> bool:
    """Whether the play that makes the series this long earns another base."""
    return series in rules.series[open_bases - 1 :]


def by_price(rules: UniverseRules) -> tuple[int, ...]:
    """For each base, how many others pay less."""
    return tuple(sorted(rules.base_points).index(points) for points in rules.base_points)
