"""What the player's intents do to the stage, and all that the browser is told of it."""

from functools import partial

from ..widget.bundle import browsers_words
from ..words import joined, say
from ..words.language import ENGLISH, preferred
from . import problems, scenes
from .activities import Activity, Study, Waiting, Watching
from .dialogs.help import help_panel
from .dialogs.menu import menu_panel
from .intents import Inbox, Intent
from .lag_compensation import BASE_TOLERANCE_MS
from .panels import Action, Button, Json, Press, encode
from .screen_stack import Stage
from .screens.first_turn import FirstTurn
from .screens.lesson import Learning
from .screens.match import Contest
from .screens.play import Play
from .screens.room import InRoom, waiting_panel
from .screens.screen import Screen
from .screens.watch import Watch
from .settings import OPTIONS, Settings

# These happen to a game while somebody only looks at it.
_NOT_PLAY = ("pause", "resume", "time_up")


def _screen_for(stage: Stage, activity: Activity) -> Screen | None:
    if isinstance(activity, Waiting):
        return None
    if isinstance(activity, Study):
        return Learning(stage, activity)
    if isinstance(activity, Watching):
        return Watch(stage, activity)
    if activity.seat:
        return InRoom(stage, activity, activity.seat)
    if activity.opponent:
        return Contest(stage, activity, activity.opponent)
    return (FirstTurn if activity.is_first_of_two else Play)(stage, activity)


class Director:
    def __init__(self, settings: Settings) -> None:
        self.stage = Stage(settings, _screen_for)
        self.inbox = Inbox()
        self._cards_on_show: object = None
        self._screen_on_show: Screen | None = None
        self._deal = self._screen_deal = 0
        self._ids = scenes.opaque_ids()
        # Why the player's latest move was refused, and how many have been dropped since.
        self._refusal, self._dropped = "", 0
        self._heard: str | None = None  # the kind of intent that came since the last keeping

    def handle(self, intent: Intent, tolerance_ms: int) -> None:
        if intent.kind == "hello" and "languages" in intent.values:
            self.stage.browsers_language = preferred(intent.values["languages"])
        self.stage.attempt(partial(self._obey, intent, tolerance_ms))
        self._heard = intent.kind

    def keep(self) -> bool:
        """Bring the data folder up to date, and return whether that leaves more to show."""
        heard, self._heard, stage = self._heard, None, self.stage
        notice = stage.notice

        def keep_it() -> None:
            if news := stage.sitting.keep(heard not in (None, "bye"), with_time=heard == "bye"):
                stage.tell(news)

        stage.attempt(keep_it)
        if heard == "bye":
            stage.rest()
            stage.sitting.rest()
        return stage.notice is not notice

    def tick(self) -> bool:
        try:
            return self.stage.tick()
        except Exception as error:
            self._recover(error)
            return True

    def close(self) -> None:
        self.stage.rest()
        self.stage.sitting.close()

    def describe(self) -> Json:
        """Everything that the browser draws, in the table's language."""
        language = self.stage.language
        words = None if language is ENGLISH else browsers_words(language)
        return language.translated(self._sound_scene()) | {"language": language.tag, "words": words}

    def _sound_scene(self) -> Json:
        while self.stage.screen or self.stage.is_covered:
            try:
                return self._scene()
            except Exception as error:
                self._recover(error)
        return self._scene()

    def buttons(self) -> dict[str, Action]:
        """Those that can be pressed now."""
        actions: dict[str, Action] = {}
        self._buttons_and_panel(actions)
        return actions

    def _recover(self, error: Exception) -> None:
        self.stage.recover()
        self.stage.tell(problems.in_words(error))

    def _obey(self, intent: Intent, tolerance_ms: int) -> None:
        game, ms_ago = self.stage.game, 0
        if game and game.on_real_clock and intent.ms_left is not None:
            behind = intent.ms_left - (game.referee.deadline - game.now())
            ms_ago = min(max(behind, 0), tolerance_ms)
        activity, events = self.stage.sitting.current, len(game.referee.events) if game else 0
        is_first_go = bool(game and not game.referee.history)
        # A move is meant for one deal of the cards; a press, for as long as its screen lasts.
        deal = self._current_deal()
        if intent.kind == "move":
            self._move(intent, ms_ago, intent.deal == deal)
        elif intent.kind == "press" and self._screen_deal <= intent.deal <= deal:
            deaf_ms = min(ms_ago, tolerance_ms - BASE_TOLERANCE_MS)
            self._press(intent.text, Press(intent.values, ms_ago, deaf_ms))
        elif intent.kind == "time_up" and game and intent.deal == deal:
            game.check_time()
        if game and activity is self.stage.sitting.current:
            has_played = any(act not in _NOT_PLAY for _, act in game.referee.events[events:])
            is_studying = isinstance(activity, Study) and intent.kind in ("move", "press")
            if has_played or is_studying:
                self.stage.sitting.note_play(is_first_go)

    def _move(self, intent: Intent, ms_ago: int, is_for_these_cards: bool) -> None:
        stage, screen = self.stage, self.stage.screen
        is_ahead = intent.seen < intent.n - 1
        if not is_ahead:
            self._refusal, self._dropped = "", 0
        if not screen or not is_for_these_cards or not self._takes_moves(screen):
            self._drop(say("table.dropped.closed"))
        elif self.inbox.follows_a_refusal(intent):
            self._drop(self._refusal)
        else:
            stage.tell(None)
            self._refusal, self._dropped = screen.play(intent.text, ms_ago, is_ahead) or "", 0
            if self._refusal:
                self.inbox.refuse(intent)
                stage.tell(self._refusal, card=intent.text[:2])

    def _drop(self, reason: str) -> None:
        self._dropped += 1
        self.stage.tell(joined([reason, say("table.dropped", count=self._dropped)]))

    def _takes_moves(self, screen: Screen) -> bool:
        is_covered = screen.hides_faces or self.stage.is_covered
        return screen.takes_moves and screen.game.settled().is_open and not is_covered

    def _press(self, button: str, press: Press) -> None:
        if action := self.buttons().get(button):
            self.stage.tell(None)
            action(press)

    def _current_deal(self) -> int:
        """A number that changes whenever fresh cards are dealt, and with it the cards' ids."""
        screen = self.stage.screen
        cards = (screen, screen.dealing) if screen else None
        if cards != self._cards_on_show:
            self._cards_on_show, self._ids = cards, scenes.opaque_ids()
            self._deal += 1
        if screen is not self._screen_on_show:
            self._screen_on_show, self._screen_deal = screen, self._deal
        return self._deal

    def _buttons_and_panel(self, actions: dict[str, Action]) -> Json:
        stage, screen = self.stage, self.stage.screen
        if overlay := stage.overlay:
            on_top: Json | None = overlay()
        elif isinstance(activity := stage.sitting.current, Waiting):
            on_top = waiting_panel(stage, activity)
        else:
            on_top = screen.panel() if screen else menu_panel(stage)
        controls = [*screen.controls(), *self._common_controls(screen)] if screen else []
        coach = screen.coach() if screen else None
        return encode({"controls": controls, "panel": on_top, "coach": coach}, actions)

    def _common_controls(self, screen: Screen) -> list[Button]:
        stage = self.stage
        overlays = {
            ("menu", "m"): lambda: menu_panel(stage),
            ("help", "?"): lambda: help_panel(
                screen.game, str(stage.settings.click), stage.back_button()
            ),
        }
        return [
            Button(name, stage.opener(overlay, alone=True), icon=name, key=key, pauses=True)
            for (name, key), overlay in overlays.items()
        ]

    def _scene(self) -> Json:
        screen = self.stage.screen
        if screen is None:
            return self._frame() | {"board": None, "clock": None, "news": None, "open": False}
        game = screen.shown
        with game.lock:
            scene = screen.scene()
            frame = self._frame()
            is_open = self._takes_moves(screen)
            moves = game.legal_moves() if is_open else []
            return frame | {
                "board": scenes.board(scene, self._ids, moves, game),
                "clock": scenes.clock(game),
                "news": scenes.news(scene, game, screen.hides_faces),
                "open": is_open,
            }

    def _frame(self) -> Json:
        settings = {
            name: getattr(self.stage.settings, name) for name in OPTIONS if name != "language"
        }
        if isinstance(activity := self.stage.sitting.current, Study) and activity.tutor.course:
            settings["click"] = "play"  # as the course's sentences have it
        return self._buttons_and_panel({}) | {
            "deal": self._current_deal(),
            "answered": self.inbox.answered(),
            "notice": self.stage.notice,
            "settings": settings,
        }
