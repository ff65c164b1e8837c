"""The public `Universe` and `UniverseView` classes."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import cast

from ..core.cards import Card, Hidden
from ..core.clock import ManualClock
from ..game.game import Game, View
from . import dealing
from .definition import UniverseDefinition
from .position import UniversePosition
from .rules import UniverseRules


class UniverseView(View):
    """What a player can see of Universe. A card that they have not seen is `HIDDEN`.

    >>> view = Universe(deal=7).view()
    >>> len(view.free_cards), view.deck_count
    (9, 23)
    """

    @property
    def _masked(self) -> UniversePosition:
        return cast(UniversePosition, self._engine.masked)

    @property
    def rules(self) -> UniverseRules:
        """The rules that the game is played by."""
        return self._masked.rules

    @property
    def pyramids(self) -> tuple[tuple[Card | Hidden | None, ...], ...]:
        """Each pyramid's cards in dealing order, with None where a card is gone."""
        return self._masked.pyramids

    @property
    def free_cards(self) -> tuple[Card, ...]:
        """The cards that nothing covers."""
        return tuple(self._masked.free_cards())

    @property
    def bases(self) -> tuple[Card, ...]:
        """The open base cards, from base 1."""
        return self._masked.bases

    @property
    def series(self) -> int:
        """The correct plays since the last draw."""
        return self._masked.series

    @property
    def deck_count(self) -> int:
        """How many cards are left to draw."""
        return len(self._masked.deck)

    @property
    def round(self) -> int:
        """The round, counted from 1."""
        return self._masked.round

    def sample(self, rng: random.Random) -> Universe:
        """A separate game to look ahead in, with the unseen cards dealt by `rng`. See `View`."""
        return cast(Universe, super().sample(rng))


_DEFINITION = UniverseDefinition(UniverseView)


class Universe(Game, definition=_DEFINITION):
    """Universe: clear three pyramids, one rank up or down at a time, in five timed rounds.

    `deal` is the deal number, which fixes the order of the cards; by default it is random.
    `timed=False` is practice, with no clock. Pass a `ManualClock` as `clock` to control the time
    yourself. See `Game` for what every game can do.

    >>> game = Universe(deal=7, timed=False)
    >>> awards = game.play("draw")
    >>> table = SolitaireWidget(game)
    """

    def __init__(
        self,
        deal: int | None = None,
        *,
        rules: UniverseRules | None = None,
        timed: bool = True,
        clock: ManualClock | None = None,
        player_name: str = "",
    ) -> None:
        super().__init__(deal, rules=rules, timed=timed, clock=clock, player_name=player_name)

    @classmethod
    def from_layout(
        cls,
        pyramids: Sequence[str],
        *,
        bases: str,
        deck: str = "",
        seen: str = "",
        series: int = 0,
        round: int = 1,
        rules: UniverseRules | None = None,
        timed: bool = True,
        clock: ManualClock | None = None,
        player_name: str = "",
    ) -> Universe:
        """One round set up by hand; the game ends with it.

        A pyramid is in dealing order (top; middle left, right; front left, centre, right), with
        `-` for a card that is gone. The deck runs from the first card drawn. `seen` is the cards
        that have been played or drawn in this round, so a view knows that they cannot come.
        """
        rules = _DEFINITION.checked_rules(rules)
        position = dealing.laid_out(rules, pyramids, bases, deck, series, round, seen)
        return cls._at(position, timed, clock, player_name)

    @property
    def position(self) -> UniversePosition:
        """The complete position, including hidden cards. To play fairly, use `view()` instead."""
        return cast(UniversePosition, self._engine.position)

    @property
    def rules(self) -> UniverseRules:
        """The rules that this game is played by."""
        return self.position.rules

    @property
    def stars(self) -> int:
        """How many pyramids are cleared in this round."""
        return self.position.stars

    @property
    def bases(self) -> tuple[Card, ...]:
        """The open base cards, from base 1."""
        return self.position.bases

    def view(self) -> UniverseView:
        """What a player can see."""
        return cast(UniverseView, super().view())
