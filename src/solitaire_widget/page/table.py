"""What `SolitaireWidget` is on a web page, where there is no ipywidgets."""

from collections.abc import Callable
from typing import Any

from ..app.connection import Connection
from ..app.session import Session
from ..app.settings import OPTIONS
from ..game.game import Game, game_of
from ..game.players import Player, find_player
from ..game.registry import example_call
from ..lessons.lesson import Lesson
from ..matches.match import Match
from ..support.errors import quoted
from ..support.scheduling import Scheduler

SHOWABLE = (Game, Match, Lesson)
_READINGS = {"score": 0, "status": "ready", "round": 1}


class PageTable:
    """It takes the same arguments as the widget. `layout` is ignored, since it fills the page."""

    connection: Connection
    send: Callable[[dict[str, Any]], None]

    def __init__(self, game: Game | Match | Lesson | None = None, **settings: object) -> None:
        if game is not None and not isinstance(game, SHOWABLE):
            raise TypeError(
                f"On a web page, SolitaireWidget shows a game, such as {example_call()}, a Match "
                f"or a Lesson, not {quoted(game)}."
            )
        settings.pop("layout", None)
        for name, value in settings.items():
            _check_setting(name, value)
        session = Session(settings, Scheduler())
        self.send = lambda scene: None
        self.connection = Connection(session, lambda scene: self.send(scene))
        self.connection.update(lambda: None if game is None else session.open(game))

    @property
    def game(self) -> Game | None:
        engine = self.connection.session.activity.game
        return game_of(engine) if engine else None

    @property
    def lesson(self) -> Lesson | None:
        return self.connection.session.activity.lesson

    def watch(self, player: Player | str) -> None:
        found = find_player(player)
        self.connection.update(lambda: self.connection.session.watch_these_cards(found))

    def __getattr__(self, name: str) -> object:
        if name in OPTIONS:
            return self.connection.session.settings[name]
        if name in _READINGS:
            return getattr(self.game, name, _READINGS[name])
        raise AttributeError(f"On a web page, a SolitaireWidget has no attribute {name!r}.")

    def __setattr__(self, name: str, value: object) -> None:
        if name in OPTIONS:
            _check_setting(name, value)
            session = self.connection.session
            self.connection.update(lambda: session.change_setting(name, value, remember=False))
        else:
            super().__setattr__(name, value)


def _check_setting(name: str, value: object) -> None:
    if name not in OPTIONS:
        raise TypeError(
            f"SolitaireWidget has no argument called {name!r}. Its settings are "
            f"{', '.join(OPTIONS)}."
        )
    if name != "language" and value not in OPTIONS[name]:
        allowed = ", ".join(map(repr, OPTIONS[name]))
        raise ValueError(f"{name} must be one of {allowed}, not {quoted(value)}.")
