"""The Klondike game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from ..core.clock import ManualClock
from ..core.deals import deal_number
from ..core.hint import Hint
from ..core.moves import Move
from ..core.position import Dealer
from ..core.scene import Scene
from ..core.showing import Showable
from ..drawing import Pictured
from ..support.checks import rules_or_default
from ..support.jobs import finish
from . import dealing
from .ai.expert import hint
from .finishing import finishing_moves, safe_move
from .help import how_to_play
from .layout import scene
from .position import KlondikePosition
from .rules import COLUMNS, KlondikeRules, bonus_factor
from .view import KlondikeView


class Klondike(Pictured, Showable[KlondikePosition]):
    """A game of Klondike. With no `deal`, a random one; `timed=False` is practice."""

    _name = "klondike"
    _dealer: ClassVar[Dealer] = dealing
    _other_rules: ClassVar = {
        "draw_one": KlondikeRules(draw=1),
        "classic": KlondikeRules.classic(),
        "classic_draw_one": KlondikeRules.classic(draw=1),
    }

    def __init__(
        self,
        deal: int | None = None,
        *,
        rules: KlondikeRules | None = None,
        timed: bool = True,
        clock: ManualClock | None = None,
        player_name: str = "",
    ) -> None:
        deal = deal_number(deal)
        position = dealing.dealt(deal, rules_or_default(rules, KlondikeRules))
        self._set_up(position, deal, timed, clock, player_name)

    @classmethod
    def from_layout(
        cls,
        columns: Sequence[str] = ("",) * COLUMNS,
        *,
        stock: str | None = None,
        waste: str = "",
        foundations: str = "",
        rules: KlondikeRules | None = None,
        timed: bool = True,
        clock: ManualClock | None = None,
        player_name: str = "",
    ) -> Klondike:
        """A position set up by hand.

        Columns and the waste run from bottom to top, with `<3H>` for a face-down card. The stock
        runs from the first card drawn; if it is not given, it holds every card not named.
        `foundations` names their top cards.
        """
        rules = rules_or_default(rules, KlondikeRules)
        position = dealing.laid_out(rules, columns, stock, waste, foundations)
        return cls._at(position, timed=timed, clock=clock, player_name=player_name)

    @property
    def rules(self) -> KlondikeRules:
        return self.position.rules

    @property
    def bonus_factor(self) -> int:
        return bonus_factor(self.rules, self._ms_left())

    @property
    def solved(self) -> bool:
        """Whether every card is on its foundation."""
        return self.position.is_won

    def view(self) -> KlondikeView:
        """What a player can see."""
        return KlondikeView._of(self)

    def _scene(self) -> Scene:
        return self._with_marks(scene(self.position, self.score, self._ms_left(), self.timed))

    def _how_to_play(self) -> list[str]:
        return how_to_play(self.rules)

    def _finishing_moves(self) -> list[Move]:
        return finishing_moves(self.position, self.view().unseen)

    def _safe_move(self) -> Move | None:
        return safe_move(self.position, [entry.move for entry in self.history])

    def _hint(self, view: KlondikeView) -> Hint:
        return finish(hint(view))
