"""The public `Klondike` and `KlondikeView` classes."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import cast

from ..core.cards import SUITS, Card, Hidden
from ..core.clock import ManualClock
from ..game.game import Game, View
from ..support import checks
from . import dealing
from .definition import KlondikeDefinition
from .position import KlondikePosition, Memory
from .rules import COLUMNS, KlondikeRules, bonus_factor
from .view import KlondikeObservation, idle_passes


class KlondikeView(View):
    """What a player can see of Klondike. A card that they have not seen is `HIDDEN`.

    >>> Klondike(deal=7).view().columns[2]
    (HIDDEN, HIDDEN, Card('QD'))
    """

    @property
    def _masked(self) -> KlondikePosition:
        return cast(KlondikePosition, self._engine.masked)

    @property
    def rules(self) -> KlondikeRules:
        """The rules that the game is played by."""
        return self._masked.rules

    @property
    def columns(self) -> tuple[tuple[Card | Hidden, ...], ...]:
        """The seven columns, each from the bottom."""
        return tuple(down + up for down, up in self._masked.columns)

    @property
    def waste(self) -> tuple[Card, ...]:
        """The waste, from the bottom. Only the last card can be played."""
        return self._masked.waste

    @property
    def stock(self) -> tuple[Card | Hidden, ...]:
        """The stock, next card first. Cards seen on an earlier pass are not `HIDDEN`."""
        return self._masked.stock

    @property
    def foundations(self) -> dict[str, int]:
        """For each suit, the rank on top of its foundation; 0 if that is empty."""
        return dict(zip(SUITS, self._masked.foundations, strict=True))

    @property
    def bonus_factor(self) -> int:
        """The Bonus Factor, which multiplies the bonuses and falls as time passes."""
        return bonus_factor(self.rules, self._engine.ms_left)

    @property
    def passes_left(self) -> int | None:
        """How many more times the waste may be turned over; None if there is no limit."""
        return self._masked.passes_left

    @property
    def idle_passes(self) -> int:
        """How often the waste was turned over since the last award."""
        return idle_passes(cast(KlondikeObservation, self._engine))

    def sample(self, rng: random.Random) -> Klondike:
        """A separate game to look ahead in, with the unseen cards dealt by `rng`. See `View`."""
        return cast(Klondike, super().sample(rng))


_DEFINITION = KlondikeDefinition(KlondikeView)


class Klondike(Game, definition=_DEFINITION):
    """Klondike: build the four foundations from ace to king, against the clock.

    `deal` is the deal number, which fixes the order of the cards; by default it is random.
    `timed=False` is practice, with no clock. Pass a `ManualClock` as `clock` to control the time
    yourself. See `Game` for what every game can do.

    >>> game = Klondike(deal=7, timed=False)
    >>> awards = game.play("draw")
    >>> table = SolitaireWidget(game)
    """

    def __init__(
        self,
        deal: int | None = None,
        *,
        rules: KlondikeRules | None = None,
        timed: bool = True,
        clock: ManualClock | None = None,
        player_name: str = "",
    ) -> None:
        super().__init__(deal, rules=rules, timed=timed, clock=clock, player_name=player_name)

    @classmethod
    def from_layout(
        cls,
        columns: Sequence[str] = ("",) * COLUMNS,
        *,
        stock: str | None = None,
        waste: str = "",
        foundations: str = "",
        turned_over: int = 0,
        stock_seen: bool = False,
        rules: KlondikeRules | None = None,
        timed: bool = True,
        clock: ManualClock | None = None,
        player_name: str = "",
    ) -> Klondike:
        """A position set up by hand.

        Columns and the waste run from bottom to top, with `<3H>` for a face-down card. The stock
        runs from the first card drawn; if it is not given, it holds every card not named.
        `foundations` names their top cards. Where `passes` is limited, `turned_over` is how often
        the waste has already been turned over. With `stock_seen`, the player has been through the
        stock, so a view shows its cards.
        """
        rules = _DEFINITION.checked_rules(rules)
        position = dealing.laid_out(rules, columns, stock, waste, foundations, turned_over)
        memory = Memory(stock_seen=True) if checks.flag("stock_seen", stock_seen) else None
        return cls._at(position, timed, clock, player_name, memory)

    @property
    def position(self) -> KlondikePosition:
        """The complete position, including hidden cards. To play fairly, use `view()` instead."""
        return cast(KlondikePosition, self._engine.position)

    @property
    def rules(self) -> KlondikeRules:
        """The rules that this game is played by."""
        return self.position.rules

    @property
    def bonus_factor(self) -> int:
        """The Bonus Factor, which multiplies the bonuses and falls as time passes."""
        return bonus_factor(self.rules, self._engine.ms_left())

    @property
    def passes_left(self) -> int | None:
        """How many more times the waste may be turned over; None if there is no limit."""
        return self.position.passes_left

    @property
    def solved(self) -> bool:
        """Whether every card is on its foundation."""
        return self.position.is_won

    def view(self) -> KlondikeView:
        """What a player can see."""
        return cast(KlondikeView, super().view())
