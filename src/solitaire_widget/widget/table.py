"""The widget."""

from __future__ import annotations

from html import escape
from typing import Any

import anywidget
import traitlets

from ..contests.match import Match
from ..drawing.svg import as_image
from ..experiments.play_out import Player, find_player
from ..game.game import Game
from ..klondike.game import Klondike
from ..lessons.lesson import Lesson
from ..support.errors import quoted
from ..words import say
from .activities import Study
from .bundle import bundle
from .connection import LOCK, Croupier
from .director import Director
from .panels import Json
from .settings import OPTIONS, Settings, remember, remembered
from .terms import Terms

_READINGS = ("score", "status", "round")


class _Reading(traitlets.TraitType[Any, Any]):
    """A read-only trait that is brought up to date when read, as time may have run out unheard."""

    read_only = True

    def get(self, obj: Any, cls: Any = None) -> Any:
        obj._report()
        return super().get(obj, cls)


class SolitaireWidget(anywidget.AnyWidget, Settings):
    """A card table. With no game, it offers a choice of them."""

    _esm = bundle()

    scene = traitlets.Dict(read_only=True).tag(sync=True)
    score = _Reading(0)
    status = _Reading("ready")
    round = _Reading(1)

    _croupier: Croupier | None = None

    def __init__(self, game: Game[Any] | Match | Lesson | None = None, **kwargs: Any) -> None:
        if game is not None and not isinstance(game, Game | Match | Lesson):
            raise TypeError(
                f"SolitaireWidget shows a game, such as Klondike(deal=7), a Match or a Lesson, "
                f"not {quoted(game)}."
            )
        super().__init__(**remembered() | kwargs)
        self._croupier = croupier = Croupier(Director(self), self._show, self._report)
        self.observe(self._setting_changed, list(OPTIONS))
        if game is None:
            croupier.publish()
        else:
            self._put(game)

    @property
    def game(self) -> Game[Any] | None:
        """The game now on the table; None before one is chosen."""
        return self._croupier.stage.game if self._croupier else None

    @property
    def lesson(self) -> Lesson | None:
        """The lesson or course now on the table, if there is one."""
        activity = self._croupier.stage.sitting.current if self._croupier else None
        return activity.lesson if isinstance(activity, Study) else None

    def watch(self, player: Player | str) -> None:
        """Have a player play the cards on the table from the start, as a game of its own."""
        if not self._croupier or not self.game:
            raise ValueError("There is no game to watch: use SolitaireWidget(Klondike()).watch(…).")
        sitting, found = self._croupier.stage.sitting, find_player(player)
        terms = sitting.terms or Terms.of(self.game)
        self._croupier.change(lambda: sitting.watch(terms, found, discards=False))

    def _put(self, game: Game[Any] | Match | Lesson) -> None:
        if croupier := self._croupier:
            croupier.change(lambda: croupier.stage.sitting.take(game))

    def _setting_changed(self, change: Any) -> None:
        remember(change.name, change.new)
        if self._croupier:
            self._croupier.publish()

    def _show(self, scene: Json) -> None:
        self.set_trait("scene", scene | {"model": self.model_id})

    def _report(self) -> None:
        if game := self.game:
            with LOCK:
                self.set_trait("score", game.score)
                self.set_trait("round", game.position.round)
                self.set_trait("status", game.status.value)

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        super().observe(handler, names, type)
        listed = [names] if isinstance(names, str) else names
        if self._croupier and (names is traitlets.All or any(n in _READINGS for n in listed)):
            self._croupier.is_observed = True

    def _handle_custom_msg(self, content: object, buffers: object) -> None:
        # anywidget's own handler raises on a malformed command, and a table has no commands.
        if self._croupier:
            self._croupier.receive(content)

    def set_state(self, sync_data: object) -> None:
        """The browser may write no trait: it is sent the true values back."""
        if isinstance(sync_data, dict):
            self.send_state([name for name in sync_data if name in self.keys])

    def close(self) -> None:
        if self._croupier:
            self._croupier.close()
        super().close()

    def __repr__(self) -> str:
        return f"<SolitaireWidget: {say('table.run_the_cell')}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """The live table, and a picture of it for pages that cannot run one."""
        shown = super()._repr_mimebundle_(**kwargs)
        if shown and self._croupier:
            self._croupier.wake()
            screen = self._croupier.stage.screen
            # Before a game is chosen, any deal shows what the table is.
            scene = screen.scene() if screen else Klondike(1, timed=False)._scene()
            shown[0]["text/html"] = f"{as_image(scene)}<p>{escape(say('table.run_the_cell'))}</p>"
        return shown
