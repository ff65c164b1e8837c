"""The Universe game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from ..core.awards import Item
from ..core.cards import Card
from ..core.clock import ManualClock
from ..core.deals import deal_number
from ..core.hint import Hint
from ..core.position import Dealer
from ..core.referee import Round
from ..core.scene import Scene
from ..core.showing import Showable
from ..drawing import Pictured
from ..support.checks import rules_or_default
from ..support.jobs import finish
from . import dealing
from .ai.expert import hint
from .help import how_to_play
from .layout import scene
from .position import UniversePosition
from .prices import priced
from .rules import UniverseRules
from .view import UniverseView


class Universe(Pictured, Showable[UniversePosition]):
    """A game of Universe. With no `deal`, a random one; `timed=False` is practice."""

    _name = "universe"
    _dealer: ClassVar[Dealer] = dealing

    def __init__(
        self,
        deal: int | None = None,
        *,
        rules: UniverseRules | None = None,
        timed: bool = True,
        clock: ManualClock | None = None,
        player_name: str = "",
    ) -> None:
        deal = deal_number(deal)
        position = dealing.dealt(deal, rules_or_default(rules, UniverseRules))
        self._set_up(position, deal, timed, clock, player_name)

    @classmethod
    def from_layout(
        cls,
        pyramids: Sequence[str],
        *,
        bases: str,
        deck: str = "",
        series: int = 0,
        round: int = 1,
        rules: UniverseRules | None = None,
        timed: bool = True,
        clock: ManualClock | None = None,
        player_name: str = "",
    ) -> Universe:
        """One round set up by hand; the game ends with it.

        A pyramid is in dealing order (top; middle left, right; front left, centre, right), with
        `-` for a card that is gone. The deck runs from the first card drawn.
        """
        rules = rules_or_default(rules, UniverseRules)
        position = dealing.laid_out(rules, pyramids, bases, deck, series, round)
        return cls._at(position, timed=timed, clock=clock, player_name=player_name)

    @property
    def rules(self) -> UniverseRules:
        return self.position.rules

    @property
    def round(self) -> int:
        return self.position.round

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
        return UniverseView._of(self)

    def _scene(self) -> Scene:
        return self._with_marks(scene(self.position, self.score, self._ms_left(), self.timed))

    def _how_to_play(self) -> list[str]:
        return how_to_play(self.rules)

    def _itemised(self, played: Round) -> list[Item]:
        return priced(played.awards, played.position.round)

    def _hint(self, view: UniverseView) -> Hint:
        return finish(hint(view))
