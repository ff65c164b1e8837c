"""Playing a game: its buttons, and the panels before, between and after."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import chain

from ...analysis.choices import Choice, best_moves, choices_in, with_choices
from ...core.clock import clock_face
from ...core.engine import Engine
from ...core.moves import Move
from ...core.phrasing import choice_in_words
from ...core.pointing import on_show, with_move
from ...core.referee import BETWEEN_ROUNDS, OVER, PAUSED, PLAYING, READY, Referee
from ...core.scene import Marks, Scene
from ...game import advice
from ...matches import statistics
from ...support.errors import IllegalMove
from ...support.jobs import Job
from ...words import joined, say, words_of
from .. import panels
from ..dialogs.challenges import share_button
from ..dialogs.closing import closing_panel, has_rounds
from ..dialogs.dealing import new_cards_button, same_cards_button
from ..dialogs.saved_games import continue_button, offer_block
from ..live_game import LiveGame
from ..options import GameOptions, rules_explained, rules_in_words
from ..protocol import Button, Panel, Press
from ..screen import Screen
from ..screen_stack import ScreenStack
from ..snapshots import Snapshot

_POLL_SECONDS = 0.02


class PlayScreen(Screen):
    """A game that the user plays alone. The screens for matches and rooms build on it."""

    activity: LiveGame
    _note_between_rounds = ""
    _search: Job[int | None] | None = None
    _earlier_best: int | None = None
    _knows_best = False

    def __init__(self, stack: ScreenStack, activity: LiveGame) -> None:
        super().__init__(activity)
        self.stack = stack
        # The highlights for a hint or an analysis, and how many events the game had then.
        self._advice: tuple[int, Marks] | None = None

    @property
    def takes_moves(self) -> bool:
        return True

    @property
    def _options(self) -> GameOptions:
        return self.activity.options

    @property
    def _auto_home(self) -> bool:
        return bool(self.stack.session.settings["auto_home"])

    def play(self, move: str, ms_ago: int, is_ahead: bool) -> str | None:
        play = self.activity.moves.play
        try:
            refusal = self.game.act(play, move, self._auto_home, is_ahead, ms_ago=ms_ago)
        except IllegalMove as error:
            return words_of(error)
        if not refusal and self._has_no_useful_move:
            self.stack.show_notice(say("advice.nothing_left"), "hint")
        return refusal

    @property
    def _has_no_useful_move(self) -> bool:
        game = self.game
        return game.status is PLAYING and game.definition.has_no_useful_move(game.observation())

    def controls(self) -> list[Button]:
        live, game, referee = self.activity, self.game, self.game.referee
        if game.timed and not game.begins_part_way:
            pause = Button("pause", lambda _: live.pause(), icon="pause", key="p", pauses=True)
            own = [replace(pause, enabled=game.status is PLAYING)]
        else:
            own = [
                self._undo_or_redo("undo", live.moves.undo, referee.can_undo),
                self._undo_or_redo("redo", live.moves.redo, referee.can_redo),
            ]
        can_hint = referee.is_open and not self.hides_faces
        own.append(Button("hint", self._hint, icon="hint", key="h", enabled=can_hint))
        if not game.timed:
            analyse = Button("analyse", self._analyse, icon="analyse", enabled=can_hint)
            if self._advice and self._advice[1].labels and self._advice[0] == len(referee.events):
                analyse = replace(analyse, label=say("table.button.hide_moves"), key="Escape")
            own.append(analyse)
        if not game.timed and (saved := self._saved_game()):  # practice has no Start panel
            label = say("table.button.continue_saved")
            return [
                replace(continue_button(self.stack, saved), label=label),
                self._done_button(),
                *own,
            ]
        return [self._done_button(), *own]

    def _undo_or_redo(self, name: str, action: Callable[..., None], enabled: bool) -> Button:
        button = Button(name, lambda _: self.game.act(action, self._auto_home), enabled=enabled)
        return replace(button, icon=name, key=name[0], repeats=True)

    def _hint(self, press: Press) -> None:
        if self.game.on_real_clock and not self.game.assisted:
            title, text = say("table.hint.title"), say("table.hint.text")
            yes = Button("take_hint", self._take_hint)
            question = partial(self.stack.question, "hint", title, text, yes)
            self.stack.open(question, alone=True)
        else:
            self._take_hint(press)

    def _take_hint(self, press: Press) -> None:
        self.stack.back(all_the_way=True)
        hint = advice.hint(self.game)
        text = advice.in_words(hint, self.game.observation())
        self._show_advice(with_move(self.game.scene(), hint.move), text)

    def _analyse(self, press: Press) -> None:
        def show(choices: list[Choice]) -> None:
            if self.game.position is not position:  # Python has played a move meanwhile
                return
            best = best_moves(choices) if choices[0].move else []
            lines = [
                say(
                    "review.choice",
                    rank=choice.rank,
                    move=choice_in_words(choice.move, "told", observation),
                    reason=choice.reason,
                )
                for choice in best
            ]
            if len({choice.rank for choice in best}) < len(best):
                lines.append(say("review.choices.equal"))
            text = joined(lines, "\n") or joined([say("advice.gives_up"), choices[0].reason])
            self._show_advice(with_choices(self.game.scene(), best), text)

        if self.scene().marks.labels:
            self._advice = None
            self.stack.show_notice(None)
            return
        self.game.act(Referee.assist)
        position, observation = self.game.position, self.game.observation()
        self.stack.work(say("review.comparing"), partial(choices_in, observation), show)

    def _show_advice(self, marked: Scene, text: str) -> None:
        self._advice = len(self.game.referee.events), marked.marks
        self.stack.show_notice(text, "hint")

    def scene(self) -> Scene:
        scene = super().scene()
        if self._advice and self._advice[0] == len(self.game.referee.events):
            return replace(scene, marks=on_show(self._advice[1], scene))
        return scene

    def _done_button(self) -> Button:
        game = self.game
        if game.referee.is_open and not self.hides_faces and self._finishing_moves():
            return Button("finish", self._finish, style="primary", key="e")
        if self._has_no_useful_move:
            return Button("done", self._done, game.definition.say("done"), style="primary")
        asks_first = bool(game.referee.history)
        return Button(
            "done",
            self._ask_before_done if asks_first else self._done,
            label=game.definition.say("done"),
            enabled=game.status is not OVER and not (game.timed and game.status is READY),
            pauses=asks_first and self.activity.can_pause,
        )

    def _finishing_moves(self) -> list[Move]:
        return self.game.definition.finishing_moves(self.game.position, self.game.observation())

    def _done(self, press: Press) -> None:
        self.game.act(Referee.done, ms_ago=press.ms_ago)
        self.stack.back(all_the_way=True)

    def _finish(self, press: Press) -> None:
        def play_all(referee: Referee, ms: int, moves: Iterable[Move]) -> None:
            for move in moves:
                referee.play(ms, move)

        self.game.act(play_all, self._finishing_moves(), ms_ago=press.ms_ago)
        self.stack.back(all_the_way=True)

    def _ask_before_done(self, first_press: Press) -> None:
        pressed_at = self.game.now() - first_press.ms_ago

        def give_up(press: Press) -> None:
            self.activity.backdate_pause(pressed_at)
            self._done(press)

        title, text, yes = (
            self.game.definition.say(f"give_up.{key}") for key in ("title", "text", "yes")
        )
        button = Button("give_up", give_up, yes)
        self.stack.open(partial(self.stack.question, "give_up", title, text, button), alone=True)

    def panel(self) -> Panel | None:
        game = self.game
        if game.status is READY and game.timed:
            return self._ready_panel()
        if game.status is PAUSED:
            resume = Button("resume", lambda _: self.activity.resume(), style="primary", key="p")
            note, buttons = panels.text(say("table.paused.text")), [resume]
            if self.stack.can_keep_for_later:
                buttons.append(Button("for_later", lambda _: self.stack.session.go_to_menu()))
            return panels.panel("paused", say("table.paused.title"), [note], buttons)
        if game.status is BETWEEN_ROUNDS:
            label = say("table.button.next_round", round=game.position.round + 1)
            start = Button("next_round", lambda _: game.act(Referee.start), label, style="primary")
            return closing_panel(game, [start], note=self._note_between_rounds)
        return self._with_best_score(self._game_over_panel()) if game.status is OVER else None

    def _with_best_score(self, panel: Panel) -> Panel:
        if self._earlier_best is not None and self.game.score > self._earlier_best:
            best = say("table.new_best", best=self._earlier_best)
            panel["blocks"].insert(0, panels.warning(best))
        return panel

    def seconds_to_next_tick(self) -> float | None:
        live = self.activity
        is_recorded = live.is_finished and live.counts and live.autosave.is_played
        return _POLL_SECONDS if is_recorded and not self._knows_best else None

    def tick(self) -> bool:
        """Once the game is in the history, look there for the best score before it."""
        game, file = self.game, self.activity.history_file
        if self._knows_best or not self.activity.is_finished:
            return False
        if file and not game.assisted:
            work = partial(statistics.best_score, self.stack.session.folder, game, file)
            self._search = search = self._search or Job(work)
            if not search.wait(_POLL_SECONDS):
                return False
            self._earlier_best = search.result()
        self._knows_best = True
        return self._earlier_best is not None and game.score > self._earlier_best

    def stop_background_work(self) -> None:
        if self._search:
            self._search.stop()

    def _ready_panel(self) -> Panel:
        game = self.game
        scoring = game.definition.scoring_summary()
        lines = [joined([game.definition.blurb, scoring]), *self._briefing(), self._time_allowed()]
        blocks, warnings = [*map(panels.text, lines)], []
        if self.stack.session.has_seen(self.activity):
            warnings.append(say("table.seen_before"))
        buttons = [Button("start", lambda _: game.act(Referee.start), style="primary")]
        rules = rules_in_words(game.definition, game.position.rules)
        if explanation := rules_explained(game.definition, game.position.rules):
            blocks.append(panels.text(explanation))
        warns_of_rules = bool(rules and self._options.is_chosen_deal)
        if warns_of_rules:
            warnings.insert(0, say("table.other_rules", rules=rules))
            buttons.append(Button("standard_rules", self._use_standard_rules))
            buttons += (button for button in self._alternatives() if button.id != "standard_time")
        else:
            buttons += self._alternatives()
        # On a phone the panel scrolls, so what matters most comes first.
        blocks[:0] = map(panels.warning, warnings)
        if saved := self._saved_game():
            go_on = continue_button(self.stack, saved)
            # Start would begin a later attempt, so Continue becomes the main button. A warning
            # about the rules goes above Continue, and can push it out of view on a phone.
            if self.stack.session.has_seen(self.activity) and not warns_of_rules:
                go_on, buttons[0] = replace(go_on, style="primary"), replace(buttons[0], style="")
            blocks.insert(1 if warns_of_rules else 0, offer_block(self.stack, saved, go_on))
        return panels.panel("ready", game.definition.title, blocks, buttons)

    def _time_allowed(self) -> str:
        key = "table.ready.round" if has_rounds(self.game) else "table.ready"
        return say(key, time=clock_face(self.game.position.limit_ms))

    def _saved_game(self) -> Snapshot | None:
        """An unfinished game on these cards, for a cell that names its deal and skips the menu."""
        game = self.game
        if game.referee.events or not self.stack.session.games_folder.path:
            return None
        session = self.stack.session
        alike = session.unfinished_games_like(game)
        if session.page_address and session.opened is self.activity:  # it may deal anew each visit
            alike = chain(
                alike, (saved for saved in session.unfinished_games() if not saved.course)
            )
        same_clock = (saved for saved in alike if saved.state.get("clock") == game.clock_kind)
        return next((saved for saved in same_clock if not saved.room_game), None)

    def _use_standard_rules(self, press: Press) -> None:
        options, definition = self._options, self.game.definition
        self.stack.session.change_menu({"rules": "usual", "time": "1"})
        opening = definition.under(options.opening, definition.usual_rules())
        self.stack.session.deal(replace(options, opening=opening, time=1))

    def _briefing(self) -> list[str]:
        return []

    def _alternatives(self) -> list[Button]:
        options, session = self._options, self.stack.session

        def change_time(time: int, press: Press) -> None:
            session.change_menu({"time": str(time)})
            session.deal(replace(options, time=time))

        buttons = []
        if more := options.more_time:
            label = say(
                "table.button.more_time" if more == 2 * options.time else f"table.time.{more}"
            )
            buttons.append(Button("more_time", partial(change_time, more), label))
        if options.time > 1:
            buttons.append(Button("standard_time", partial(change_time, 1)))
        return [*buttons, same_cards_button(self.stack, "practise", replace(options, timed=False))]

    def _game_over_panel(self) -> Panel:
        buttons = [
            new_cards_button(self.stack, "new_game", self._options),
            same_cards_button(self.stack, "same_deal", self._options),
        ]
        return closing_panel(self.game, [*buttons, *self._after_game_links()])

    def _after_game_links(self, names_deal: bool = True) -> list[Button]:
        """The links that the closing panels of solo games, matches and rooms share."""
        stack, game = self.stack, self.game
        return [
            self._replay_button("replay", game),
            Button("review", lambda _: stack.session.review(game), style="link"),
            share_button(stack, "share", game, self.activity.is_own, names_deal),
        ]

    def _replay_button(self, name: str, game: Engine) -> Button:
        return Button(name, lambda _: self.stack.session.replay(game), style="link")
