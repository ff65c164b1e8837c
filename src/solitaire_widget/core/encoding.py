"""What a learning agent sees of a game, as arrays of small whole numbers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from .cards import HIDDEN, PACK
from .moves import Target
from .observation import Observation
from .position import P
from .scene import Scene

CODES: dict[object, int] = {card: code for code, card in enumerate((None, *PACK, HIDDEN))}
LAST_CODE = len(CODES) - 1


@dataclass(frozen=True)
class Encoding(Generic[P]):
    """A game's move targets and observation arrays, for a reinforcement learning environment."""

    targets: tuple[Target, ...]
    # For each array: its shape, and its largest value.
    arrays: Mapping[str, tuple[tuple[int, ...], int]]
    read: Callable[[Observation[P]], Mapping[str, Sequence[object]]]


def coded(cards: Sequence[object], length: int) -> list[int]:
    return [CODES[card] for card in cards] + [CODES[None]] * (length - len(cards))


def plain_encoding(scene: Scene) -> Encoding[P]:
    """Return the default encoding, which lists each pile's cards from the bottom."""

    def read(observation: Observation[P]) -> dict[str, Sequence[object]]:
        return {"piles": [coded(pile.cards, len(PACK)) for pile in observation.scene().piles]}

    targets = tuple(dict.fromkeys(pile.target for pile in scene.piles if pile.target))
    return Encoding(targets, {"piles": ((len(scene.piles), len(PACK)), LAST_CODE)}, read)
