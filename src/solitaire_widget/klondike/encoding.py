"""What a learning agent sees of Klondike."""

from collections.abc import Sequence

from ..core.encoding import LAST_CODE, Encoding, coded
from .position import KlondikePosition
from .rules import COLUMNS, MOST_PASSES, KlondikeRules
from .view import KlondikeObservation

_LONGEST_COLUMN = COLUMNS - 1 + 13
_STOCK = 52 - COLUMNS * (COLUMNS + 1) // 2


def _read(observation: KlondikeObservation) -> dict[str, Sequence[object]]:
    position = observation.masked
    return {
        "columns": [coded(down + up, _LONGEST_COLUMN) for down, up in position.columns],
        "stock": coded(position.stock, _STOCK),
        "waste": coded(position.waste[::-1], _STOCK),
        "foundations": position.foundations,
        **({} if position.passes_left is None else {"passes_left": [position.passes_left]}),
    }


_ARRAYS = {
    "columns": ((COLUMNS, _LONGEST_COLUMN), LAST_CODE),
    "stock": ((_STOCK,), LAST_CODE),
    "waste": ((_STOCK,), LAST_CODE),
    "foundations": ((4,), 13),
}


def encoding(rules: KlondikeRules) -> Encoding[KlondikePosition]:
    limit = {} if rules.passes is None else {"passes_left": ((1,), MOST_PASSES - 1)}
    return Encoding(("F", *range(1, COLUMNS + 1)), {**_ARRAYS, **limit}, _read)
