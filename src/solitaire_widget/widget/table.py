"""The widget."""

from __future__ import annotations

from html import escape
from inspect import signature
from typing import Any

import anywidget
import traitlets

from ..app.activities import Study
from ..app.connection import LOCK, Connection
from ..app.controller import Director
from ..app.options import Terms
from ..app.panels import Json
from ..app.settings import OPTIONS, Settings, remember, remembered
from ..core.engine import Engine
from ..core.scene import Scene
from ..drawing.svg import as_image
from ..game.game import Game, game_of
from ..game.players import Player, find_player
from ..game.registry import example_call, on_offer
from ..lessons.lesson import Lesson
from ..matches.match import Match
from ..support.errors import quoted
from ..support.public_objects import PublicObject, engine_of
from ..words import say
from ..words.language import language_for
from .bundle import bundle
from .room import Room

_READINGS = ("score", "status", "round")


class _Reading(traitlets.Any):
    """A read-only trait that is brought up to date when read, as time may have run out unheard."""

    read_only = True

    def get(self, obj: Any, cls: Any = None) -> Any:
        if connection := engine_of(obj):
            connection.report()
        return super().get(obj, cls)


def _any_deal() -> Scene:
    kind = on_offer()[0]
    return Engine(kind, kind.dealt(1, kind.usual_rules())).scene()


class SolitaireWidget(anywidget.AnyWidget, Settings, PublicObject[Connection | None]):
    """A card table for a game, `Match`, `Lesson` or `Room`. With none, it offers a choice.

    Make it the last line of a cell to show it. `score`, `status` and `round` are traits that you
    can read and observe. The settings are traits too, and keywords here: `language`, `theme`,
    `card_back`, `four_colour`, `size`, `sound`, `click`, `auto_home` and `keep_statistics`.

    >>> table = SolitaireWidget(Klondike(deal=7), size="small")
    """

    _esm = bundle()

    scene = traitlets.Dict(read_only=True).tag(sync=True)
    score = _Reading(0)
    status = _Reading("ready")
    round = _Reading(1)

    _engine: Connection | None = None

    def __init__(self, game: Game | Match | Lesson | Room | None = None, **kwargs: object) -> None:
        if game is not None and not isinstance(game, Game | Match | Lesson | Room):
            raise TypeError(
                f"SolitaireWidget shows a game, such as {example_call()}, a Match, a Lesson "
                f"or a Room, not {quoted(game)}."
            )
        self._require_known(kwargs)
        if kwargs.get("language", "auto") != "auto":
            language_for(kwargs["language"])  # an error now leaves no half-made widget
        super().__init__(**remembered() | kwargs)
        self._engine = connection = Connection(Director(self), self._show, self._report)
        self.observe(self._setting_changed, list(OPTIONS))
        if game is None:
            connection.publish()
        else:
            connection.take(game)

    @classmethod
    def _require_known(cls, keywords: dict[str, object]) -> None:
        unknown = [name for name in keywords if name not in (*cls.class_trait_names(), "model_id")]
        if not unknown:
            return
        if set(unknown) <= set(signature(Game).parameters):
            arguments = ", ".join(f"{name}={quoted(keywords[name])}" for name in unknown)
            advice = f"Give it to the game: SolitaireWidget({on_offer()[0].title}({arguments}))."
        else:
            advice = f"Its settings are {', '.join(OPTIONS)}."
        raise TypeError(f"SolitaireWidget has no keyword {unknown[0]!r}. {advice}")

    @property
    def game(self) -> Game | None:
        """The game now on the table; None before one is chosen."""
        engine = self._engine.stage.game if self._engine else None
        return game_of(engine) if engine else None

    @property
    def lesson(self) -> Lesson | None:
        """The lesson or course now on the table, if there is one."""
        activity = self._engine.stage.sitting.current if self._engine else None
        return activity.lesson if isinstance(activity, Study) else None

    def watch(self, player: Player | str) -> None:
        """Have a player play the cards on the table from the start, as a game of its own."""
        if not self._engine or not self.game:
            raise ValueError(
                f"There is no game to watch: use SolitaireWidget({example_call()}).watch(…)."
            )
        sitting, found = self._engine.stage.sitting, find_player(player)
        terms = sitting.terms or Terms.of(engine_of(self.game))
        self._engine.change(lambda: sitting.watch(terms, found, discards=False))

    def _setting_changed(self, change: Any) -> None:
        if change.name != "language":  # that belongs to one table, unless its player picks it
            remember(change.name, change.new)
        if self._engine:
            self._engine.publish()

    def _show(self, scene: Json) -> None:
        self.set_trait("scene", scene | {"model": self.model_id})

    def _report(self) -> None:
        if game := self.game:
            with LOCK:
                self.set_trait("score", game.score)
                self.set_trait("round", game.round)
                self.set_trait("status", game.status.value)

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        super().observe(handler, names, type)
        listed = [names] if isinstance(names, str) else names
        if self._engine and (names is traitlets.All or any(n in _READINGS for n in listed)):
            self._engine.is_observed = True

    def _handle_custom_msg(self, content: object, buffers: object) -> None:
        # anywidget's own handler raises on a malformed command, and a table has no commands.
        if self._engine:
            self._engine.receive(content)

    def set_state(self, sync_data: object) -> None:
        """The browser may write no trait: it is sent the true values back."""
        if isinstance(sync_data, dict):
            self.send_state([name for name in sync_data if name in self.keys])

    def close(self) -> None:
        if self._engine:
            self._engine.close()
        super().close()

    def __repr__(self) -> str:
        return f"<SolitaireWidget: {say('table.run_the_cell')}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """The live table, and a picture of it for pages that cannot run one."""
        shown = super()._repr_mimebundle_(**kwargs)
        if shown and self._engine:
            self._engine.wake()
            screen = self._engine.stage.screen
            # Before a game is chosen, any deal shows what the table is.
            scene = screen.scene() if screen else _any_deal()
            language = self._engine.stage.language
            note = escape(language.text(say("table.run_the_cell")))
            shown[0]["text/html"] = f"{as_image(scene.in_language(language))}<p>{note}</p>"
        return shown

    if hasattr(anywidget.AnyWidget, "_ipython_display_"):

        def _ipython_display_(self, **kwargs: Any) -> None:
            """ipywidgets 7, which Colab has, displays through this, and would drop the picture."""
            from IPython.display import display

            if shown := self._repr_mimebundle_():
                display(shown[0], metadata=shown[1], raw=True)  # type: ignore[no-untyped-call]
                self._handle_displayed(**kwargs)
