"""What a player can see. A view holds no hidden card, not even privately."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from ..game.game import Game
from ..support.errors import quoted
from ..words import say
from .awards import Award, total
from .cards import HIDDEN, Card, pack_order
from .moves import Move
from .position import P, playable
from .referee import PAUSED, PLAYING, READY, Carried, Played, Status

G = TypeVar("G", bound=Game[Any])
V = TypeVar("V", bound="View[Any, Any]")

# HIDDEN, where it stands in for a card inside a masked position.
MASK = cast(Card, HIDDEN)
_USUAL_PACE_MS = 1500


@dataclass(frozen=True, repr=False)
class View(ABC, Generic[P, G]):
    score: int
    history: tuple[Played, ...]
    unseen: tuple[Card, ...]
    _masked: P
    _memory: Any
    _status: Status
    _ms_left: int
    _timed: bool
    _game_type: type[G]

    @classmethod
    def _of(cls: type[V], game: Game[Any]) -> V:
        ms_left = game._ms_left()
        referee = game._referee
        with game._lock:
            masked, unseen = cls._mask(referee.position, referee.memory)
            return cls(
                referee.score,
                tuple(referee.history),
                tuple(sorted(unseen, key=pack_order)),
                masked,
                referee.memory,
                referee.status,
                ms_left,
                game.timed,
                type(game),
            )

    @staticmethod
    @abstractmethod
    def _mask(position: P, memory: Any) -> tuple[P, list[Card]]:
        """The position with MASK for each unseen card, and those cards."""

    @abstractmethod
    def _unmask(self, cards: Iterator[Card], rng: random.Random) -> P:
        """The position with `cards` in the unseen places."""

    @property
    def seconds_left(self) -> float:
        return self._ms_left / 1000

    def legal_moves(self) -> list[Move]:
        return self._masked.legal_moves() if self._status in (READY, PLAYING) else []

    def points_for(self, move: str) -> int:
        """What `move` would earn now, without closing bonuses."""
        return total(self._masked.awards(playable(self._masked, move), self._ms_left))

    def sample(self, rng: random.Random) -> G:
        """A practice game to look ahead in, with the unseen cards dealt at random."""
        so_far = (Award(self.score, "carried", say("game.carried")),) if self.score else ()
        status = PLAYING if self._status is PAUSED else self._status
        return self._game_type._at(self._guess(rng), carried=Carried(so_far, self._memory, status))

    @property
    def _pace_ms(self) -> int:
        """How long this player takes for a move, going by the game so far."""
        if not self._timed or not self.history:
            return _USUAL_PACE_MS if self._timed else 0
        return round(self.history[-1].seconds * 1000 / len(self.history))

    def _rng(self, seed: int = 0) -> random.Random:
        """Chance for a computer player: the same for the same view, in any process."""
        return random.Random(f"{seed} {len(self.history)} {self._masked}")

    def _guess(self, rng: random.Random) -> P:
        if not callable(getattr(rng, "shuffle", None)):
            raise ValueError(f"rng must be a random.Random, not {quoted(rng)}.")
        cards = list(self.unseen)
        rng.shuffle(cards)
        return self._unmask(iter(cards), rng)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: score {self.score}, {len(self.unseen)} cards unseen>"
