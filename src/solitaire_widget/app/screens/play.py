"""Playing a game: its buttons, and the panels before, between and after."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from ...core.engine import Engine
from ...core.moves import Move
from ...core.pointing import with_move
from ...core.position import playable
from ...core.referee import BETWEEN_ROUNDS, OVER, PAUSED, PLAYING, READY, Referee
from ...core.scene import Scene
from ...game import advice
from ...support.errors import IllegalMove
from ...words import say, words_of
from .. import panels
from ..activities import Turn
from ..dialogs.challenges import share_button
from ..dialogs.closing import closing_panel
from ..dialogs.dealing import new_cards_button, offer_block, same_cards_button
from ..dialogs.review import review_button
from ..options import Terms
from ..panels import Button, Json, Press
from ..screen_stack import Stage
from .replay import Replay
from .screen import Screen


class Play(Screen):
    takes_moves = True

    def __init__(self, stage: Stage, turn: Turn) -> None:
        super().__init__(turn.game)
        self.stage, self.turn = stage, turn
        self._hinted: tuple[int, Move | None] = (0, None)
        self._sent_home: set[str | None] = set()

    @property
    def _terms(self) -> Terms:
        return self.stage.sitting.terms or self.turn.terms

    def play(self, move: str, ms_ago: int, is_ahead: bool) -> str | None:
        if not is_ahead:
            self._sent_home.clear()
        if move[:2] in self._sent_home:
            return None  # it went by itself before the player could see that
        try:
            return self.game.act(self._play_and_tidy, move, ms_ago=ms_ago)
        except IllegalMove as refusal:
            return words_of(refusal)

    def _play_and_tidy(self, referee: Referee, ms: int, text: str) -> str | None:
        referee.require_open()
        move = playable(referee.position, text)
        mistake: str | None = referee.position.refusal(move)
        awards = referee.play(ms, move)
        while self.stage.settings.auto_home and referee.is_open:
            if not (safe := self.game.definition.safe_move(self.game.observation())):
                break
            self._sent_home.add(safe.card)
            awards += referee.play(ms, safe)
        referee.latest_awards = awards
        return mistake

    def controls(self) -> list[Button]:
        game, referee = self.game, self.game.referee
        if game.timed:
            pause = Button("pause", self.stage.pause, icon="pause", key="p", pauses=True)
            own = [replace(pause, enabled=game.status is PLAYING)]
        else:
            undo = Button(
                "undo", lambda _: game.act(Referee.undo), icon="undo", key="u", repeats=True
            )
            redo = Button(
                "redo", lambda _: game.act(Referee.redo), icon="redo", key="r", repeats=True
            )
            own = [replace(undo, enabled=referee.can_undo), replace(redo, enabled=referee.can_redo)]
        can_hint = referee.is_open and not self.hides_faces
        return [
            self._done_button(),
            *own,
            Button("hint", self._hint, icon="hint", key="h", enabled=can_hint),
        ]

    def _hint(self, press: Press) -> None:
        # A key is easily hit by mistake, and a hint cannot be given back.
        if press.text("by") == "key" and self.game.on_real_clock and not self.game.assisted:
            title, text = say("table.hint.title"), say("table.hint.text")
            yes = Button("take_hint", self._hint)
            self.stage.open(partial(self.stage.question, "hint", title, text, yes), press, True)
            return
        self.stage.back(all_the_way=True)
        hint = advice.hint(self.game)
        self._hinted = len(self.game.referee.events), hint.move
        self.stage.tell(hint.reason, "hint")

    def scene(self) -> Scene:
        scene, (event_count, move) = super().scene(), self._hinted
        is_fresh = event_count == len(self.game.referee.events)
        return with_move(scene, move if is_fresh else None)

    def _done_button(self) -> Button:
        game = self.game
        if game.referee.is_open and not self.hides_faces and self._finishing_moves():
            return Button("finish", self._finish, style="primary", key="e")
        asks_first = bool(game.referee.history)
        return Button(
            "done",
            partial(self.stage.open_at_press, self._done_question) if asks_first else self._done,
            label=game.definition.say("done"),
            enabled=game.status is not OVER and not (game.timed and game.status is READY),
            pauses=asks_first,
        )

    def _finishing_moves(self) -> list[Move]:
        return self.game.definition.finishing_moves(self.game.position, self.game.observation())

    def _done(self, press: Press) -> None:
        self.game.act(Referee.done, ms_ago=press.ms_ago)
        self.stage.back(all_the_way=True)

    def _finish(self, press: Press) -> None:
        def play_all(referee: Referee, ms: int, moves: Iterable[Move]) -> None:
            for move in moves:
                referee.play(ms, move)

        self.game.act(play_all, self._finishing_moves(), ms_ago=press.ms_ago)
        self.stage.back(all_the_way=True)

    def _done_question(self) -> Json:
        title, text, yes = (
            self.game.definition.say(f"give_up.{key}") for key in ("title", "text", "yes")
        )
        return self.stage.question("give_up", title, text, Button("give_up", self._done, yes))

    def panel(self) -> Json | None:
        game = self.game
        if game.status is READY and game.timed:
            return self._ready_panel()
        if game.status is PAUSED:
            resume = Button("resume", lambda _: game.act(Referee.resume), style="primary", key="p")
            note = panels.text(say("table.paused.text"))
            return panels.panel("paused", say("table.paused.title"), [note], [resume])
        if game.status is BETWEEN_ROUNDS:
            label = say("table.button.next_round", round=game.position.round + 1)
            start = Button("next_round", lambda _: game.act(Referee.start), label, style="primary")
            return closing_panel(game, [start])
        return self._last_panel() if game.status is OVER else None

    def _ready_panel(self) -> Json:
        game = self.game
        seconds = game.position.limit_ms / 1000
        lines = [
            game.definition.blurb,
            *self._briefing(),
            say("table.ready", seconds=seconds),
        ]
        blocks = [*map(panels.text, lines)]
        if self.stage.sitting.has_seen(self.turn):
            blocks.append(panels.warning(say("table.seen_before")))
        # A cell that names its deal never shows the opening screen.
        offer = next(self.stage.sitting.offers(), None)
        if offer and (offer.game, offer.deal) == (game.definition.name, str(game.deal)):
            blocks.append(offer_block(self.stage, offer))
        buttons = [
            Button("start", lambda _: game.act(Referee.start), style="primary"),
            *self._alternatives(),
        ]
        return panels.panel("ready", game.definition.title, blocks, buttons)

    def _briefing(self) -> list[str]:
        return []

    def _alternatives(self) -> list[Button]:
        terms, sitting = self._terms, self.stage.sitting

        def change_time(time: int, press: Press) -> None:
            sitting.set_up({"time": str(time)})
            sitting.begin(replace(terms, time=time))

        buttons = []
        if more := terms.more_time:
            label = say(
                "table.button.more_time" if more == 2 * terms.time else f"table.time.{more}"
            )
            buttons.append(Button("more_time", partial(change_time, more), label))
        if terms.time > 1:
            buttons.append(Button("standard_time", partial(change_time, 1)))
        return [*buttons, same_cards_button(self.stage, "practise", replace(terms, timed=False))]

    def _last_panel(self) -> Json:
        buttons = [
            new_cards_button(self.stage, "new_game", self._terms),
            same_cards_button(self.stage, "same_deal", self._terms),
        ]
        return closing_panel(self.game, [*buttons, *self._keepsakes()])

    def _keepsakes(self) -> list[Button]:
        stage, game = self.stage, self.game
        return [
            self._replay_button("replay", game),
            review_button(stage, game, lambda point: Replay(stage, game, self).point_at(point)),
            share_button(stage, "share", game, self.stage.sitting.is_own(self.turn)),
        ]

    def _replay_button(self, name: str, game: Engine) -> Button:
        return Button(name, lambda _: self.stage.show(Replay(self.stage, game, self)), style="link")
