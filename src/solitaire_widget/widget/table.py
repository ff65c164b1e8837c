"""The notebook widget. It only passes messages between anywidget and the application."""

from __future__ import annotations

from html import escape
from inspect import signature
from typing import Any

import anywidget
import traitlets

from ..app.activities import LOCK
from ..app.connection import Connection
from ..app.session import Session
from ..app.settings import OPTIONS
from ..drawing.svg import as_image
from ..front_end.bundle import bundle
from ..game.game import Game, game_of
from ..game.players import Player, find_player
from ..game.registry import built_in_games, example_call
from ..lessons.lesson import Lesson
from ..matches.match import Match
from ..support.errors import quoted
from ..support.kernels import runs_unattended
from ..support.public_objects import PublicObject, engine_of
from ..support.scheduling import Scheduler
from ..words import say
from ..words.language import language_for
from .hosts import serves_many_visitors
from .room import Room

_READINGS = ("score", "status", "round")
_WIDGET_MIME_TYPE = "application/vnd.jupyter.widget-view+json"


class _Reading(traitlets.Any):
    """A read-only trait that is brought up to date when read, because time may have run out."""

    read_only = True

    def get(self, obj: Any, cls: Any = None) -> Any:
        obj._copy_to_traits()  # noqa: SLF001
        return super().get(obj, cls)


def _choice(setting: str) -> Any:
    return traitlets.Enum(OPTIONS[setting], OPTIONS[setting][0])


class SolitaireWidget(anywidget.AnyWidget, PublicObject[Connection | None]):
    """A card table for a game, `Match`, `Lesson` or `Room`. With none, it offers a choice.

    Make it the last line of a cell to show it. `score`, `status` and `round` are traits that you
    can read and observe. The settings are traits too, and keywords here: `language`, `theme`,
    `card_back`, `four_colour`, `size`, `left_handed`, `sound`, `click`, `auto_home` and
    `keep_statistics`.

    It is an ipywidget, so you can put it inside boxes with other widgets.

    >>> table = SolitaireWidget(Klondike(deal=7), size="small")
    """

    _esm = bundle()

    scene = traitlets.Dict(read_only=True).tag(sync=True)
    score = _Reading(0)
    status = _Reading("ready")
    round = _Reading(1)

    language = traitlets.Any("auto")
    theme, card_back = _choice("theme"), _choice("card_back")
    size, click = _choice("size"), _choice("click")
    four_colour = traitlets.Bool(False)
    left_handed = traitlets.Bool(False)
    sound = traitlets.Bool(False)
    auto_home = traitlets.Bool(False)
    keep_statistics = traitlets.Bool(True)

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
        if type(self) is SolitaireWidget:  # a subclass may have a front end of its own
            self._esm = bundle()
        super().__init__(**kwargs)
        given = {name: getattr(self, name) for name in OPTIONS if name in kwargs}
        session = Session(given, Scheduler(), serves_many_visitors())
        self._engine = Connection(session, self._show, self._copy_to_traits)
        self.observe(self._setting_changed, list(OPTIONS))
        thing = engine_of(game) if isinstance(game, Room) else game
        self._engine.update(lambda: None if thing is None else session.open(thing))

    @classmethod
    def _require_known(cls, keywords: dict[str, object]) -> None:
        unknown = [name for name in keywords if name not in (*cls.class_trait_names(), "model_id")]
        if not unknown:
            return
        if set(unknown) <= set(signature(Game).parameters):
            arguments = ", ".join(f"{name}={quoted(keywords[name])}" for name in unknown)
            advice = (
                "Pass it to the game instead: "
                f"SolitaireWidget({built_in_games()[0].title}({arguments}))."
            )
        else:
            advice = f"Its settings are {', '.join(OPTIONS)}."
        raise TypeError(f"SolitaireWidget has no argument called {unknown[0]!r}. {advice}")

    @property
    def game(self) -> Game | None:
        """The game now on the table; None before one is chosen."""
        engine = self._engine.session.activity.game if self._engine else None
        return game_of(engine) if engine else None

    @property
    def lesson(self) -> Lesson | None:
        """The lesson or course now on the table, if there is one."""
        return self._engine.session.activity.lesson if self._engine else None

    def watch(self, player: Player | str) -> None:
        """Have a player play the cards on the table from the start, as a game of its own."""
        assert self._engine
        session, found = self._engine.session, find_player(player)
        self._engine.update(lambda: session.watch_these_cards(found))

    @traitlets.validate("language")
    def _check_language(self, proposal: Any) -> object:
        if proposal.value != "auto":
            language_for(proposal.value)
        return proposal.value

    def _setting_changed(self, change: Any) -> None:
        if (
            not self._engine
            or (session := self._engine.session).settings[change.name] == change.new
        ):
            return
        with LOCK:
            # A language that is set from Python belongs to this table alone.
            session.change_setting(change.name, change.new, remember=change.name != "language")
            self._engine.update()

    def _show(self, scene: dict[str, Any]) -> None:
        self.set_trait("scene", scene | {"model": self.model_id})

    def _copy_to_traits(self) -> None:
        if not self._engine:
            return
        with LOCK:
            for name in OPTIONS:
                if getattr(self, name) != (value := self._engine.session.settings[name]):
                    setattr(self, name, value)
            if game := self.game:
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

    def __del__(self) -> None:
        # An open table is collected only when Python shuts down, and it is too late to save then.
        super().close()

    def __repr__(self) -> str:
        return f"<SolitaireWidget: {say('table.run_the_cell')}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """The live table, and a picture of it for pages that cannot run one."""
        shown = super()._repr_mimebundle_(**kwargs)
        if shown and self._engine:
            self._engine.display()
            scene = self._engine.controller.still_picture()
            note = escape(scene.language.text(say("table.run_the_cell")))
            shown[0]["text/html"] = f"{as_image(scene)}<p>{note}</p>"
            if runs_unattended():  # an export would show nothing in place of the live table
                shown[0].pop(_WIDGET_MIME_TYPE, None)
        return shown

    if hasattr(anywidget.AnyWidget, "_ipython_display_"):

        def _ipython_display_(self, **kwargs: Any) -> None:
            """ipywidgets 7, which Colab has, displays through this, and would drop the picture."""
            from IPython.display import display

            if shown := self._repr_mimebundle_():
                display(shown[0], metadata=shown[1], raw=True)  # type: ignore[no-untyped-call]
                self._handle_displayed(**kwargs)
