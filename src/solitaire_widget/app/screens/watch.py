"""Watching the computer play, with its reasons."""

from functools import partial

from ...core.hint import Hint
from ...core.observation import Observation
from ...core.pointing import with_move
from ...core.position import Position, playable
from ...core.referee import BETWEEN_ROUNDS, OVER, PLAYING, Referee
from ...core.scene import Scene
from ...experiments.play_out import SECONDS_PER_MOVE, take_turn
from ...game import advice
from ...game.game import view_of
from ...game.players import built_in_name
from ...matches.opponent import shown_name
from ...support.errors import IllegalMove
from ...support.jobs import Job, Steps
from ...words import say, words_of
from .. import problems
from ..activities import Watching
from ..dialogs.closing import closing_panel
from ..dialogs.dealing import deal_new_cards
from ..protocol import Button, Coach, Panel
from ..screen_stack import ScreenStack
from .playback import PlaybackScreen

_POLL_SECONDS = 0.05


class WatchScreen(PlaybackScreen):
    """Shows each move with its reason first, and plays it a moment later."""

    def __init__(self, stack: ScreenStack, watching: Watching) -> None:
        super().__init__(stack, watching)
        self._player = watching.player
        self._next: Hint | None = None
        self._said = say("review.about_to_play")
        self._thinking: Job[Hint] | None = None
        self._is_step_asked = False

    def _advice(self, observation: Observation[Position]) -> Steps[Hint]:
        if name := built_in_name(self._player):
            hint = yield from advice.advise(name, observation)
            return hint._replace(reason=advice.in_words(hint, observation))
        move = self._player(view_of(observation))
        if move is None:
            return Hint(None, say("review.chose", move=self.game.definition.say("done")))
        return Hint(playable(observation.masked, move), say("review.chose", move=move))

    def stop_background_work(self) -> None:
        if self._thinking:
            self._thinking.stop()

    def seconds_to_next_tick(self) -> float | None:
        if self.game.status is OVER or self.stack.dialog:
            return None
        if self._next is None and self.game.status is PLAYING:
            return _POLL_SECONDS
        return 0 if self._is_step_asked else self._paced(SECONDS_PER_MOVE)

    def tick(self) -> bool:
        game = self.game
        if game.status is PLAYING and self._next is None:
            return self._think()
        self._is_step_asked = False
        if self._next is None:
            game.act(Referee.start)
        else:
            take_turn(game, self._next.move, SECONDS_PER_MOVE)
        self._next = None
        return True

    def _think(self) -> bool:
        if self._thinking is None:
            self._thinking = Job(partial(self._advice, self.game.observation()))
        self._thinking.start()
        if not self._thinking.is_done:
            return False
        thought, self._thinking = self._thinking, None
        if thought.error is None:
            self._next = thought.result()
            self._said = self._next.reason
            return True
        if isinstance(thought.error, IllegalMove):
            self._said = say("review.illegal", reason=words_of(thought.error))
        else:
            problems.log(thought.error)
            self._said = say("review.player_failed")
        self.game.act(Referee.done)
        return True

    def scene(self) -> Scene:
        return with_move(super().scene(), self._next.move if self._next else None)

    def coach(self) -> Coach:
        title = say("review.watching", name=shown_name(self.game.player_name))
        return {"title": title, "text": self._said}

    def controls(self) -> list[Button]:
        return [
            self._toggle_button(),
            Button("step", self._step, icon="next", key=".", repeats=True),
            self._speed_button(),
        ]

    def _step(self, press: object) -> None:
        self._is_playing, self._is_step_asked = False, True

    def panel(self) -> Panel | None:
        if self.game.status is BETWEEN_ROUNDS:
            return closing_panel(self.game, [])
        again = Button("new_game", self._again, style="primary")
        return closing_panel(self.game, [again]) if self.game.status is OVER else None

    def _again(self, press: object) -> None:
        if options := self.stack.session.next_options:
            watch = partial(self.stack.session.watch, player=self._player)
            deal_new_cards(self.stack, options, watch)
