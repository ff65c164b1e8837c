"""Playing a game: its buttons, and the panels before, between and after."""

from __future__ import annotations

from functools import partial
from typing import Any

from ... import home, personal
from ...core.errors import IllegalMove
from ...core.game import Game
from ...core.moves import Move
from ...core.pointing import with_move
from ...core.position import Position, playable
from ...core.referee import BETWEEN_ROUNDS, OVER, PAUSED, PLAYING, READY, Referee
from ...core.scene import Scene
from ...words import say
from .. import panels
from ..panels import Button, Json, Press
from .challenges import next_player_panel, share_panel
from .closing import closing_panel
from .replay import Replay
from .reviewing import review_button
from .screen import Screen


class Play(Screen):
    takes_moves = True
    _hinted: tuple[int, Move | None] = (0, None)
    _was_played_here = _was_kept = False

    def catch_up(self) -> None:
        if self._was_kept or not self._is_settled():
            return
        self._was_kept = True
        counts = self._was_played_here and self.game._on_real_clock
        if (
            counts
            and self.stage.settings.keep_statistics
            and home.folder()
            and not personal.keep(self.game)
        ):
            self.stage.tell(say("match.statistics.not_kept"))

    def _is_settled(self) -> bool:
        return self.game.status is OVER

    def play(self, move: str, ms_ago: int) -> str | None:
        game = self.game
        before: Position = game.position
        try:
            game._act(Referee.play, move, ms_ago=ms_ago)
        except IllegalMove as refusal:
            return str(refusal)
        self._was_played_here = True
        return before.refusal(playable(before, move))

    def controls(self) -> list[Button]:
        game, referee = self.game, self.game._referee
        if game.timed:
            is_running = game.status is PLAYING
            own = [
                Button(
                    "pause",
                    self.stage.pause,
                    icon="pause",
                    key="p",
                    enabled=is_running,
                    pauses=True,
                )
            ]
        else:
            own = [
                Button(
                    "undo",
                    lambda _: game.undo(),
                    icon="undo",
                    key="u",
                    enabled=referee.can_undo,
                    repeats=True,
                ),
                Button(
                    "redo",
                    lambda _: game.redo(),
                    icon="redo",
                    key="r",
                    enabled=referee.can_redo,
                    repeats=True,
                ),
            ]
        can_hint = referee.is_open and not self.hides_faces
        return [
            self._done_button(),
            *own,
            Button("hint", self._hint, icon="hint", key="h", enabled=can_hint),
        ]

    def _hint(self, press: Press) -> None:
        hint = self.game.hint()
        self._hinted = len(self.game._referee.events), hint.move
        self.stage.tell(hint.reason, "hint")

    def scene(self) -> Scene:
        scene, (event_count, move) = super().scene(), self._hinted
        is_fresh = event_count == len(self.game._referee.events)
        return with_move(scene, move if is_fresh else None)

    def _done_button(self) -> Button:
        game = self.game
        if game._referee.is_open and not self.hides_faces and game._finishing_moves():
            return Button("finish", self._finish, style="primary", key="e")
        # Skipping whole rounds is a bigger step than ending the last one.
        asks_first = game.position.next_round() is not None
        return Button(
            "done",
            self.stage.opener(self._give_up_panel) if asks_first else self._done,
            label=say(f"{game._name}.done"),
            enabled=game.status is not OVER and not (game.timed and game.status is READY),
            pauses=asks_first,
        )

    def _done(self, press: Press) -> None:
        self.game._act(Referee.done, ms_ago=press.ms_ago)
        self.stage.back()

    def _finish(self, press: Press) -> None:
        def play_all(referee: Referee[Any], ms: int) -> None:
            for move in self.game._finishing_moves():
                referee.play(ms, move)

        self.game._act(play_all, ms_ago=press.ms_ago)

    def _give_up_panel(self) -> Json:
        buttons = [self.stage.back_button(), Button("give_up", self._done)]
        warning = panels.text(say("table.give_up.text"))
        return panels.panel("give_up", say("table.give_up.title"), [warning], buttons)

    def panel(self) -> Json | None:
        game = self.game
        if game.status is READY and game.timed:
            return self._ready_panel()
        if game.status is PAUSED:
            resume = Button("resume", lambda _: game.resume(), style="primary", key="p")
            note = panels.text(say("table.paused.text"))
            return panels.panel("paused", say("table.paused.title"), [note], [resume])
        if game.status is BETWEEN_ROUNDS:
            label = say("table.button.next_round", round=game.position.round + 1)
            start = Button("next_round", lambda _: game.start(), label, style="primary")
            return closing_panel(game, [start])
        return self._last_panel() if game.status is OVER else None

    def _ready_panel(self) -> Json:
        game = self.game
        seconds = game.position.limit_ms / 1000
        lines = [say(f"{game._name}.blurb"), *self._briefing(), say("table.ready", seconds=seconds)]
        buttons = [Button("start", lambda _: game.start(), style="primary"), *self._alternatives()]
        return panels.panel("ready", say(f"{game._name}.title"), map(panels.text, lines), buttons)

    def _briefing(self) -> list[str]:
        return []

    def _alternatives(self) -> list[Button]:
        game, stage = self.game, self.stage
        return [
            Button("more_time", lambda _: stage.show(type(self)(stage, game._with_more_time(2)))),
            Button("practise", lambda _: stage.play(game._again(timed=False))),
        ]

    def _last_panel(self) -> Json:
        buttons = [
            Button("new_game", self._new_game, style="primary"),
            Button("same_deal", lambda _: self.stage.play(self.game._again())),
        ]
        return closing_panel(self.game, [*buttons, *self._keepsakes()])

    def _keepsakes(self) -> list[Button]:
        share = self.stage.opener(partial(share_panel, self.stage, self.game))
        return [
            self._replay_button("replay", self.game),
            review_button(
                self.stage,
                self.game,
                lambda point: Replay(self.stage, self.game, self).point_at(point),
            ),
            Button("share", share, style="link"),
        ]

    def _replay_button(self, name: str, game: Game[Any]) -> Button:
        return Button(name, lambda _: self.stage.show(Replay(self.stage, game, self)), style="link")

    def _new_game(self, press: Press) -> None:
        self.stage.play(self.game._another())


class FirstTurn(Play):
    """The first of two people at one notebook."""

    def _last_panel(self) -> Json:
        if self.game.assisted:
            return super()._last_panel()
        self.game.player_name = self.game.player_name or say("match.first_player")
        hand_over = self.stage.opener(partial(next_player_panel, self.stage, self.game))
        return closing_panel(self.game, [Button("next_player", hand_over, style="primary")])
