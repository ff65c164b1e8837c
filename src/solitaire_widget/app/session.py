"""The session: what one user is doing at one table, and every command that changes it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from ..classroom.room.client import RoomClient
from ..classroom.room.folder import RoomGame
from ..classroom.room.watcher import FIRST_LOOK_SECONDS, FolderWatcher
from ..core.clock import ManualClock
from ..core.engine import Engine
from ..core.referee import OVER, Referee
from ..game.game import Game
from ..game.players import Player, name_of
from ..game.registry import BY_NAME, example_call
from ..lessons import marking
from ..lessons.lesson import Lesson
from ..matches.match import Match
from ..matches.opponent import Opponent, computers_name
from ..storage import saved_games
from ..storage.attempts import Attempts, cards_key
from ..storage.bookmarks import Bookmarks
from ..storage.data_folder import DataFolder
from ..support.public_objects import engine_of
from ..support.scheduling import Scheduler
from ..words import say
from . import settings, snapshots
from .activities import (
    Activity,
    LessonActivity,
    Overlay,
    Replaying,
    Retrying,
    Reviewing,
    WaitingForRoom,
    Watching,
)
from .autosave import key_of_game
from .live_game import OWNERS, LiveGame, Pages
from .live_room_game import LiveRoomGame
from .options import GameOptions, MenuState
from .problems import Problem
from .protocol import LastSeen
from .snapshots import SavedWork, Snapshot


class Session:
    """Owns the current activity, the menu's choices and the settings.

    Screens read it and call its methods. A method that deals new cards throws away a game in
    progress, so the screen must ask the user first.
    """

    def __init__(
        self, given_settings: Mapping[str, object], scheduler: Scheduler, has_visitors: bool = False
    ) -> None:
        """With `has_visitors`, nothing is read or stored until a browser has identified itself."""
        self.scheduler, self.has_visitors = scheduler, has_visitors
        self.activity = self.opened = Activity()  # the second is what Python last put on the table
        self.settings = settings.Settings(given_settings)
        self.bookmarks = Bookmarks(lambda: self.games_folder)
        self.menu = MenuState()
        self.visitor: str | None = None
        self.guest_name = ""
        self.page_address = ""  # of the web page that shows the table, outside a notebook
        self.pages: Pages = {}
        self.last_seen: Sequence[LastSeen] = ()  # what the browser has stored of its games
        self.is_closed = False
        self.warning: str | None = None  # waiting to be shown to the user
        self._warnings_given: set[str] = set()
        self._attempts = Attempts()
        self._saved_games: list[saved_games.SavedGame] | None = None
        self._load()

    @property
    def live_game(self) -> LiveGame | None:
        """The game that is being played, even if a replay lies over it."""
        activity = self.activity.underlying
        return activity if isinstance(activity, LiveGame) else None

    @property
    def next_options(self) -> GameOptions | None:
        """What Same deal again would deal. A room's cards cannot be dealt again."""
        activity = self.activity.underlying
        return None if isinstance(activity, LiveRoomGame) else activity.options

    # Settings and the menu

    @property
    def folder(self) -> DataFolder:
        folder = DataFolder.default()
        return folder.of_visitor(self.visitor) if self.has_visitors else folder

    @property
    def games_folder(self) -> DataFolder:
        """The data folder, unless the user has chosen to keep no games."""
        return self.folder if self.settings["keep_statistics"] else DataFolder(None)

    def identify(self, visitor: str) -> None:
        self.visitor, name = visitor, self.menu.name
        self._load()
        self.menu = replace(self.menu, name=name or self.menu.name)

    def change_setting(self, name: str, value: object, remember: bool = True) -> None:
        self.settings[name] = value
        self.refresh_saved_games()
        if remember:
            self._warnings_given.discard("settings")
            self._remember(self.folder, {name: value})

    def change_menu(self, fields: Mapping[str, str]) -> None:
        old, self.menu = self.menu, self.menu.with_fields(fields)
        if options := self.next_options:
            self.activity.underlying.options = options.after_change(old, self.menu)
        if old.name and self.menu.name not in ("", old.name):
            self._attempts = Attempts()  # a different person is now playing
        if changes := self.menu.changes_since(old):
            # The choices are settings, but a name is kept only with the games.
            name = {"player_name": changes.pop("player_name")} if "player_name" in changes else {}
            for folder, stored in ((self.games_folder, name), (self.folder, changes)):
                if stored:
                    self._remember(folder, stored)

    def rename(self, name: str) -> None:
        """The same person has typed or corrected their name."""
        self.menu = replace(self.menu, name=name)
        self._remember(self.games_folder, {"player_name": name})

    # Starting an activity

    def open(self, thing: Game | Match | Lesson | FolderWatcher) -> None:
        """Show something that was made in Python."""
        if isinstance(thing, Lesson):
            self._switch_to(LessonActivity(thing))
        elif isinstance(thing, FolderWatcher):
            self._switch_to(WaitingForRoom(watcher := FolderWatcher(thing.room)))
            watcher.task.run_soon().wait(FIRST_LOOK_SECONDS)
            if watcher.latest:
                self.join_room(watcher.latest)
        elif isinstance(thing, Match):
            self._open_game(engine_of(thing.game), engine_of(thing))
        else:
            self._open_game(engine_of(thing), None)
        self.opened = self.activity

    def return_to(self, lesson: LessonActivity) -> None:
        self._throw_away()
        self._switch_to(lesson)

    def deal(self, options: GameOptions) -> None:
        against = options.against
        name = self.menu.name or (say("match.first_player") if against == "friend" else "")
        game = options.game(name, self.scheduler)
        self._throw_away()
        self.menu = replace(self.menu, deal="")
        opponent = None if against is None or against == "friend" else Opponent(game, against)
        self._play(LiveGame(game, options, self.scheduler, opponent))

    def deal_against(self, theirs: Engine, is_own: bool = False) -> None:
        if is_own:
            self._attempts.at_least(_cards(theirs), theirs.attempt)
        self.deal(GameOptions.of(theirs, theirs))

    def deal_to_guest(self, first: LiveGame, name: str) -> None:
        """Give the second of two people the same cards as the first."""
        self.guest_name = name
        options = replace(first.options, against="friend")
        game = GameOptions.of(first.game).game(name or say("match.second_player"), self.scheduler)
        self._play(second := LiveGame(game, options, self.scheduler, Opponent(game, first.game)))
        second.options, second.autosave.is_played = first.options, True
        self.save()
        first.autosave.delete()

    def learn(self, lesson: Lesson) -> None:
        self._throw_away()
        engine_of(lesson).is_practice = True
        self._switch_to(LessonActivity(lesson))
        if puzzles := engine_of(lesson).puzzles:
            self.bookmarks.move_to(*puzzles)

    def watch(self, options: GameOptions, player: Player, throws_away: bool = True) -> None:
        game = options.game("", self.scheduler).fresh_copy(
            ManualClock(), computers_name(name_of(player))
        )
        if throws_away:
            self._throw_away()
        self._attempts.add(self.games_folder, _cards(game), self.menu.name)
        game.act(Referee.start)
        self._switch_to(Watching(game, options, player))

    def watch_these_cards(self, player: Player) -> None:
        """Have a player play the cards on the table from the start, as a game of its own."""
        if not (game := self.activity.game):
            raise ValueError(
                f"There is no game to watch: use SolitaireWidget({example_call()}).watch(…)."
            )
        self.watch(self.next_options or GameOptions.of(game), player, throws_away=False)

    def replay(
        self,
        game: Engine,
        after_closing: Callable[[], object] | None = None,
        can_share: bool = False,
    ) -> None:
        self.activity = replaying = Replaying(game, self.activity.underlying, after_closing)
        replaying.can_share = can_share

    def review(self, game: Engine, after_closing: Callable[[], object] | None = None) -> None:
        self.activity = Reviewing(game, self.activity.underlying, after_closing)

    def retry_mistakes(self, reviewing: Reviewing) -> None:
        self.activity = Retrying(reviewing.reviewer.lesson(), reviewing)

    def replay_line(self, game: Engine, title: str) -> None:
        """Show a game that the solver played, over the present activity."""
        self.activity = replaying = Replaying(game, self.activity)
        replaying.title = title

    def close_overlay(self, overlay: Overlay) -> None:
        self.activity = overlay.back
        if overlay.after_closing:
            overlay.after_closing()

    def join_room(self, room_game: RoomGame) -> None:
        game = GameOptions.of(room_game.cards).game(self.menu.name, self.scheduler)
        self._switch_to(LiveRoomGame(game, RoomClient(room_game, self.folder), self.scheduler))

    def go_to_menu(self) -> None:
        self._switch_to(Activity())

    # Attempts

    def note_play(self, is_first_action: bool) -> None:
        """The user has done something in the game or the lesson."""
        if autosave := self.activity.autosave:
            autosave.is_played = True
        if is_first_action and isinstance(self.activity, LiveGame):
            self._count_attempt(self.activity)

    def has_seen(self, live: LiveGame) -> bool:
        """Whether the user has already played or watched these cards."""
        cards, name = _cards(live.game), self.menu.name
        return self._attempts.so_far(self.games_folder, cards, name, live.is_guest) > 0

    # Saved games

    def unfinished_games(self) -> Iterator[Snapshot]:
        """The games that can be continued, newest first, apart from the one on this table."""
        if self._saved_games is None:
            self._saved_games = saved_games.latest_first(self.games_folder, saved_games.PLAYING)
        return self._others(snapshots.readable(self._saved_games))

    def unfinished_games_like(self, game: Engine) -> Iterator[Snapshot]:
        key = key_of_game(game)
        return self._others(snapshots.with_key(self.games_folder, key, saved_games.PLAYING))

    def refresh_saved_games(self) -> None:
        self._saved_games = None

    def delete(self, snapshot: Snapshot) -> None:
        snapshot.saved.delete()
        self.refresh_saved_games()

    def continue_game(self, snapshot: Snapshot) -> None:
        try:
            saved = snapshot.saved.taken_over()
        except OSError:
            raise Problem(say("table.continue.gone")) from None
        self.refresh_saved_games()
        try:
            activity = snapshots.restore(saved, self.folder, self.scheduler, self.last_seen)
        except snapshots.DAMAGE:
            if not (definition := BY_NAME[snapshot.state["game"]]).is_built_in:
                raise Problem(say("table.continue.changed", game=definition.title)) from None
            with suppress(OSError):
                saved.set_aside()
            raise Problem(say("table.continue.damaged")) from None
        if not self.is_saved:
            self._throw_away()
        activity.autosave.use(saved)
        activity.autosave.is_played = True
        self._switch_to(activity)
        if isinstance(activity, LiveGame) and not activity.is_one_of_two:
            self._attempts.at_least(_cards(activity.game), activity.game.attempt)
            self.menu = replace(self.menu, name=self.menu.name or activity.game.player_name)
            if snapshot.details["opponent"] is not None and not activity.opponent:
                self.warning = say("table.continue.alone")

    def continue_lesson(self, activity: LessonActivity, earlier: SavedWork) -> None:
        if earlier.is_replaceable:
            with suppress(OSError):  # if another table has just taken it, this one saves a copy
                activity.autosave.use(earlier.saved.taken_over())
        activity.autosave.is_played = True
        marking.resume(earlier.work, activity.tutor, earlier.step)

    @property
    def is_saved(self) -> bool:
        """Whether the current activity could be continued later."""
        autosave = self.activity.underlying.autosave
        return bool(autosave and autosave.saved)

    def save(self) -> None:
        live = self.live_game
        try:
            self.activity.underlying.save(self.games_folder)
        except OSError:
            self._warn_once("statistics" if live and live.is_finished else "continue")
        if live and self not in live.tables:
            self.activity, self.warning = Activity(), say("table.continue.taken")
            self.refresh_saved_games()

    def close(self) -> None:
        if not self.is_closed:
            self._leave()
            self.is_closed, self.pages = True, {}

    def _load(self) -> None:
        stored = self.folder.read(settings.FILE)
        self.settings.load(stored)
        self.menu = MenuState.from_stored(stored)
        if not self.settings["keep_statistics"]:
            self.menu = replace(self.menu, name="")
        self.refresh_saved_games()

    def _remember(self, folder: DataFolder, changes: Mapping[str, object]) -> None:
        try:
            folder.update(settings.FILE, changes)
        except OSError:
            self._warn_once("settings")

    def _warn_once(self, what: str) -> None:
        if what not in self._warnings_given:
            self._warnings_given.add(what)
            self.warning = say(f"table.not_kept.{what}")

    def _open_game(self, game: Engine, opponent: Opponent | None) -> None:
        # Trying the first moves makes a mistake in a user's own rules raise an error in their cell.
        game.position.successors()
        if game.status is OVER:
            self._attempts.at_least(_cards(game), game.attempt)
        # A finished game, or one on a manual clock, may well be somebody else's.
        elif game.player_name and game.clock_kind != "manual":
            self.menu = replace(self.menu, name=game.player_name)
        options = GameOptions.of(game, opponent.who if opponent else None)
        live = OWNERS.get(id(game)) or LiveGame(game, options, self.scheduler)
        if opponent and opponent is not live.opponent:
            live.opponent, live.options, live.against = opponent, options, opponent.who
        self._switch_to(live)

    def _play(self, live: LiveGame) -> None:
        self._switch_to(live)
        if not live.game.timed:  # in practice the cards are face up at once
            self._count_attempt(live)

    def _throw_away(self) -> None:
        if live := self.live_game:
            live.throw_away()

    def _leave(self) -> None:
        self.save()
        if live := self.live_game:
            live.remove_table(self)

    def _switch_to(self, activity: Activity) -> None:
        self._leave()
        self.activity = activity
        if live := self.live_game:
            live.add_table(self, self.pages)
        self._warnings_given &= {"settings"}
        self.refresh_saved_games()

    def _count_attempt(self, live: LiveGame) -> None:
        game = live.game
        if not live.is_counted and game.clock_kind != "manual":
            live.is_counted = True
            number = self._attempts.add(
                self.games_folder, _cards(game), self.menu.name, live.is_guest
            )
            game.attempt = max(game.attempt, number)

    def _others(self, found: Iterator[Snapshot]) -> Iterator[Snapshot]:
        autosave = self.activity.underlying.autosave
        own = autosave and autosave.saved
        for snapshot in found:
            if str(snapshot.state.get("game")) in BY_NAME and not (
                own and own.id == snapshot.saved.id
            ):
                yield snapshot


def _cards(game: Engine) -> str:
    cards = game.deal or game.definition.write_cards(game.referee.opening)
    return cards_key(game.definition.name, cards)
