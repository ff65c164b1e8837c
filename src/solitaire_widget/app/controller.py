"""Carries out the browser's intents, and builds the scene that answers them."""

from collections.abc import Callable
from typing import Any

from ..core.engine import Engine
from ..core.scene import Scene
from ..game.registry import built_in_games
from ..words import joined, say
from ..words.language import ENGLISH, preferred
from . import activities, problems, scenes
from .card_ids import CardIds
from .dialogs.help import help_panel
from .dialogs.menu import menu_panel
from .intents import Inbox
from .live_game import LiveGame
from .live_room_game import LiveRoomGame
from .protocol import Action, Button, Coach, Intent, Panel, Press, SceneJson, SettingsJson
from .screen import Screen
from .screen_stack import ScreenStack
from .screens.first_turn import FirstTurnScreen
from .screens.lesson import LessonScreen
from .screens.match import MatchScreen
from .screens.play import PlayScreen
from .screens.replay import ReplayScreen
from .screens.retry import RetryScreen
from .screens.review import ReviewScreen
from .screens.room import RoomScreen, WaitingScreen
from .screens.watch import WatchScreen
from .session import Session

# These events happen to a game even if the user only looks at it.
_NOT_PLAY = ("pause", "resume", "time_up")
_MOST_PAGES = 50


def _screen_for_game(stack: ScreenStack, live: LiveGame) -> Screen:
    if live.opponent:
        return MatchScreen(stack, live, live.opponent)
    return (FirstTurnScreen if live.is_first_of_two else PlayScreen)(stack, live)


_SCREENS: dict[type[activities.Activity], Callable[[ScreenStack, Any], Screen]] = {
    activities.Activity: lambda stack, activity: Screen(activity),
    LiveGame: _screen_for_game,
    LiveRoomGame: RoomScreen,
    activities.WaitingForRoom: WaitingScreen,
    activities.LessonActivity: LessonScreen,
    activities.Watching: WatchScreen,
    activities.Replaying: ReplayScreen,
    activities.Reviewing: ReviewScreen,
    activities.Retrying: RetryScreen,
}


class Controller:
    """Turns an intent into a call on the current screen, and the current screen into a scene."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.stack = ScreenStack(
            session, lambda stack: _SCREENS[type(session.activity)](stack, session.activity)
        )
        self.inbox = Inbox()
        self._shown: tuple[Screen, object] | None = None
        self._deal = self._first_deal_of_screen = self._serial = 0
        self._card_ids = CardIds()
        # Why the latest move was refused or was a mistake, and how many were dropped after it.
        self._refusal, self._dropped = "", 0

    def handle(self, intent: Intent) -> None:
        session = self.session
        self._note_page(intent)
        if (live := session.live_game) and intent.has_hidden_cards:
            live.refund_wait(intent.ms_left)
        self._refresh()
        activity, game = session.activity, session.activity.game
        ms_ago = live.ms_ago(intent.ms_left) if live else 0
        event_count = len(game.referee.events) if game else 0
        is_first_action = bool(game and not game.referee.history)
        # A move is valid for one deal of the cards. A press is valid until the screen changes.
        deal = self._deal
        if intent.kind == "move":
            self._move(intent, ms_ago, intent.deal_serial == deal)
        elif intent.kind == "press" and self._first_deal_of_screen <= intent.deal_serial <= deal:
            self._press(intent.text, Press(intent.values, ms_ago))
        elif intent.kind == "time_up" and game and intent.deal_serial == deal:
            game.check_time()
        elif intent.kind == "hello":
            self._greet(intent)
        elif intent.kind == "bye" and not session.pages:
            self.stack.stop_background_work()
        if game and activity is session.activity:
            new_events = game.referee.events[event_count:]
            has_played = any(action not in _NOT_PLAY for _, action in new_events)
            if has_played or (activity.lesson and intent.kind in ("move", "press")):
                session.note_play(is_first_action)
        if live := session.live_game:
            live.note_message()

    def tick(self) -> bool:
        """Returns whether there is anything new to show."""
        try:
            self._refresh()
            return self.stack.tick()
        except Exception as error:
            self._recover(error)
            return True

    def scene(self) -> dict[str, Any]:
        """Everything that the browser draws, as plain JSON in the table's language."""
        while self.stack.game or self.stack.dialog:
            try:
                return self._encoded_scene()
            except Exception as error:
                self._recover(error)
        return self._encoded_scene()

    def still_picture(self) -> Scene:
        """The cards, for a place that cannot show a live table. For the menu, any deal will do."""
        kind, stack = built_in_games()[0], self.stack
        shown = stack.screen if stack.game else Engine(kind, kind.dealt(1, kind.usual_rules()))
        return shown.scene().in_language(stack.language)

    def buttons(self) -> dict[str, Action]:
        """The action of each button that can be pressed now."""
        actions: dict[str, Action] = {}
        scenes.encode(self._interface(), ENGLISH, actions)
        return actions

    def _note_page(self, intent: Intent) -> None:
        """Every intent says whether its page is showing the table."""
        session, pages, live = self.session, self.session.pages, self.session.live_game
        session.last_seen = intent.last_seen or session.last_seen
        if intent.is_returning:
            pages.clear()
            if live:
                live.forget_pages(intent.last_seen)
        pages.pop(intent.client, None)
        if intent.kind != "bye":
            pages[intent.client] = not intent.is_hidden
        if len(pages) > _MOST_PAGES:
            del pages[next(iter(pages))]
        if live:
            live.page_reported(intent.ms_left)

    def _greet(self, intent: Intent) -> None:
        self.session.refresh_saved_games()
        if intent.languages:
            self.stack.browsers_language = preferred(intent.languages)
        if intent.visitor and self.session.has_visitors and not self.session.visitor:
            self.session.identify(intent.visitor)
            self.stack.reset()

    def _move(self, intent: Intent, ms_ago: int, is_for_these_cards: bool) -> None:
        stack = self.stack
        is_ahead = intent.last_answered < intent.n - 1
        if not is_ahead:
            self._refusal, self._dropped = "", 0
        if not is_for_these_cards or not self._takes_moves():
            self._drop(say("table.dropped.closed"))
        elif self.inbox.follows_a_refusal(intent):
            self._drop(self._refusal)
        else:
            stack.show_notice(None)
            self._refusal, self._dropped = stack.screen.play(intent.text, ms_ago, is_ahead) or "", 0
            if self._refusal:
                self.inbox.refuse(intent)
                stack.show_notice(self._refusal, card=intent.text.partition(">")[0])

    def _drop(self, reason: str) -> None:
        self._dropped += 1
        self.stack.show_notice(joined([reason, say("table.dropped", count=self._dropped)]))

    def _takes_moves(self) -> bool:
        screen = self.stack.screen
        if not screen.takes_moves or screen.hides_faces or self.stack.dialog:
            return False
        return screen.game.up_to_date().is_open

    def _press(self, button: str, press: Press) -> None:
        if action := self.buttons().get(button):
            self.stack.show_notice(None)
            self.session.refresh_saved_games()
            action(press)

    def _recover(self, error: Exception) -> None:
        """After an error, close the top dialog, or go to the menu if there is no dialog."""
        if self.stack.dialog:
            self.stack.back()
        else:
            self.session.go_to_menu()
        self.stack.show_notice(problems.in_words(error))

    def _refresh(self) -> None:
        """Catch up with the session. Fresh cards get a new serial number, and new ids."""
        self.stack.refresh()
        screen = self.stack.screen
        if (screen, screen.dealing) != self._shown:
            self._deal += 1
            if not self._shown or self._shown[0] is not screen:
                self._first_deal_of_screen = self._deal
            self._shown, self._card_ids = (screen, screen.dealing), CardIds()

    def _interface(self) -> tuple[list[Button], Panel | None, Coach | None]:
        stack = self.stack
        screen, dialog = stack.screen, stack.dialog
        panel = dialog() if dialog else screen.panel()
        if not (game := stack.game):
            return [], panel or menu_panel(stack), None
        open_menu = stack.opener(lambda: menu_panel(stack), alone=True)
        open_help = stack.opener(lambda: help_panel(stack, game), alone=True)
        pauses = bool((live := self.session.live_game) and live.can_pause)
        common = [
            Button("menu", open_menu, icon="menu", key="m", pauses=pauses),
            Button("help", open_help, icon="help", key="?", pauses=pauses),
        ]
        return [*screen.controls(), *common], panel, screen.coach()

    def _encoded_scene(self) -> dict[str, Any]:
        stack, session = self.stack, self.session
        self._refresh()
        if warning := session.warning:
            session.warning = None
            stack.show_notice(warning)
        screen, language, activity = stack.screen, stack.language, session.activity
        controls, panel, coach = self._interface()
        self._serial += 1
        scene = SceneJson(
            serial=self._serial,
            deal_serial=self._deal,
            game_id=activity.autosave.id if isinstance(activity, LiveGame) else None,
            answered=self.inbox.answered(),
            viewers=list(session.pages),
            wants_visitor=session.has_visitors,
            open=False,
            board=None,
            clock=None,
            controls=controls,
            panel=panel,
            coach=coach,
            news=None,
            notice=stack.notice,
            language=language.tag,
            words=None if language is ENGLISH else scenes.browsers_words(language),
            settings=self._browsers_settings(),
        )
        if stack.game:
            with (game := screen.shown).lock:
                cards, scene["open"] = screen.scene(), self._takes_moves()
                cards = cards.left_handed() if session.settings["left_handed"] else cards
                moves = game.legal_moves() if scene["open"] else []
                scene["board"] = scenes.board(cards, self._card_ids, moves, game)
                scene["clock"] = scenes.clock(game)
                scene["news"] = scenes.news(cards, game, screen.hides_faces)
        encoded: dict[str, Any] = scenes.encode(scene, language, {})
        return encoded

    def _browsers_settings(self) -> SettingsJson:
        settings = self.session.settings
        return {
            "theme": settings["theme"],
            "card_back": settings["card_back"],
            "four_colour": settings["four_colour"],
            "size": settings["size"],
            "left_handed": settings["left_handed"],
            "sound": settings["sound"],
            "click": "play" if self.stack.screen.plays_on_click else settings["click"],
        }
