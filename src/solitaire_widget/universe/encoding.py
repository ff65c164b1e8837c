"""What a learning agent sees of Universe."""

from collections.abc import Sequence

from ..core.encoding import LAST_CODE, Encoding, coded
from .position import UniversePosition
from .rules import BASES, LARGEST_DECK, PLACES, PYRAMID_SIZE, PYRAMIDS, ROUNDS, UniverseRules
from .view import UniverseObservation


def _read(observation: UniverseObservation) -> dict[str, Sequence[object]]:
    position = observation.masked
    return {
        "pyramids": [coded(pyramid, PYRAMID_SIZE) for pyramid in position.pyramids],
        "bases": coded(position.bases, BASES),
        "deck_count": [len(position.deck)],
        "series": [position.series],
        "round": [position.round],
    }


_ARRAYS = {
    "pyramids": ((PYRAMIDS, PYRAMID_SIZE), LAST_CODE),
    "bases": ((BASES,), LAST_CODE),
    "deck_count": ((1,), LARGEST_DECK),
    "series": ((1,), PLACES),
    "round": ((1,), ROUNDS),
}


def encoding(rules: UniverseRules) -> Encoding[UniversePosition]:
    return Encoding(tuple(range(1, BASES + 1)), _ARRAYS, _read)
