"""Watching the computer play, with its reasons."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ... import advisers, players
from ...autoplay import SECONDS_PER_MOVE, Player, name_of, take_turn
from ...core.advice import Hint
from ...core.background import Job
from ...core.clock import ManualClock
from ...core.game import Game
from ...core.pointing import with_move
from ...core.position import playable
from ...core.referee import BETWEEN_ROUNDS, OVER, PLAYING
from ...core.scene import Scene
from ...words import say
from ..panels import Button, Json
from .closing import closing_panel
from .screen import Playback

if TYPE_CHECKING:
    from ..stage import Stage

_LOOK_SECONDS = 0.05


class Watch(Playback):
    """Each move is shown with its reason first, and played one beat later."""

    def __init__(self, stage: Stage, cards: Game[Any], player: Player) -> None:
        self._player = player
        super().__init__(stage, cards._again(clock=ManualClock(), player_name=name_of(player)))
        self._next: Hint | None = None
        self._said = say("review.about_to_play")
        self._thinking: Job[Hint] | None = None
        self._is_step_asked = False
        self.game.start()

    def _advice(self, view: Any) -> Hint:
        name = name_of(self._player)
        if getattr(players, name, None) is self._player:
            return advisers.advise(name, view)
        move = self._player(view)
        if move is None:
            return Hint(None, say("review.chose", move=say("klondike.done")))
        return Hint(playable(view._masked, move), say("review.chose", move=move))

    def wait(self) -> float | None:
        if self.game.status is OVER or self.stage.is_covered:
            return None
        if self._next is None and self.game.status is PLAYING:
            return _LOOK_SECONDS
        return 0 if self._is_step_asked else self._paced(SECONDS_PER_MOVE)

    def tick(self) -> bool:
        game = self.game
        if game.status is PLAYING and self._next is None:
            return self._think()
        self._is_step_asked = False
        if self._next is None:
            game.start()
        else:
            take_turn(game, self._next.move, SECONDS_PER_MOVE)
        self._next = None
        return True

    def _think(self) -> bool:
        if self._thinking is None:
            view = self.game.view()
            self._thinking = Job(lambda: self._advice(view))
        if not self._thinking.is_done:
            return False
        thought, self._thinking = self._thinking, None
        try:
            self._next = thought.result()
            self._said = self._next.reason
        except Exception as error:  # a student's player may raise anything
            self._said = f"{type(error).__name__}: {error}"
            self.game.done()
        return True

    def scene(self) -> Scene:
        return with_move(super().scene(), self._next.move if self._next else None)

    def coach(self) -> Json:
        return {"title": say("review.watching", name=self.game.player_name), "text": self._said}

    def controls(self) -> list[Button]:
        return [
            self._toggle_button(),
            Button("step", self._step, icon="next", key=".", repeats=True),
            self._speed_button(),
        ]

    def _step(self, press: object) -> None:
        self._is_playing, self._is_step_asked = False, True

    def panel(self) -> Json | None:
        if self.game.status is BETWEEN_ROUNDS:
            return closing_panel(self.game, [])
        again = Button("new_game", self._again, style="primary")
        return closing_panel(self.game, [again]) if self.game.status is OVER else None

    def _again(self, press: object) -> None:
        self.stage.show(Watch(self.stage, self.game._another(), self._player))
