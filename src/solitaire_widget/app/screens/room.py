"""Playing in a room: waiting for its game, the nearest rivals, and the standings at the end."""

from dataclasses import replace
from functools import partial

from ...classroom.names import name_key
from ...classroom.room.standings import BREAK_SECONDS, RoomRow, status_of
from ...classroom.room.watcher import FIRST_LOOK_SECONDS, LOOK_SECONDS
from ...core.referee import OVER, Referee
from ...core.scene import Gauge, Scene
from ...support.grids import Row
from ...support.jobs import Job
from ...words import composed, joined, say, shortened
from .. import panels
from ..activities import WaitingForRoom
from ..dialogs.closing import closing_panel, deal_note, round_grid
from ..dialogs.menu import menu_panel
from ..dialogs.saved_games import continue_button, offer_block
from ..live_room_game import LiveRoomGame
from ..options import read_name
from ..protocol import Block, Button, Panel, Press
from ..room_results import add_room_results
from ..screen import Screen
from ..screen_stack import ScreenStack
from ..snapshots import Snapshot
from .play import PlayScreen

_POLL_SECONDS = 0.2
_LEADERS_LISTED, _LONGEST_NAME = 5, 24
# A table that shows a room's game saves it every second, so an older save means that it has gone.
_STILL_SHOWN_SECONDS = 2.5


class WaitingScreen(Screen):
    """Shown until a game is opened in the room."""

    def __init__(self, stack: ScreenStack, activity: WaitingForRoom) -> None:
        super().__init__(activity)
        self._stack, self._watcher, self._shown = stack, activity.watcher, ""

    def panel(self) -> Panel:
        stack, self._shown = self._stack, self._watcher.error_message
        text = panels.text(self._shown or say("room.waiting"))
        menu = Button("menu", stack.opener(lambda: menu_panel(stack)), style="link")
        return panels.panel("waiting", say("room.waiting.title"), [text], [menu])

    def seconds_to_next_tick(self) -> float | None:
        return None if self._stack.dialog else LOOK_SECONDS

    def tick(self) -> bool:
        if self._watcher.latest:
            self._stack.session.join_room(self._watcher.latest)
            return True
        self._watcher.task.run_soon()
        return self._watcher.error_message != self._shown


class RoomScreen(PlayScreen):
    """A game in a room, with the nearest rivals' scores and, at the end, the standings."""

    activity: LiveRoomGame
    _note_between_rounds = say("room.next_round", seconds=BREAK_SECONDS)

    def __init__(self, stack: ScreenStack, activity: LiveRoomGame) -> None:
        super().__init__(stack, activity)
        self._client, self._shown = activity.client, object()
        self._client.folder = stack.session.folder
        self._has_stored_result = False
        activity.catch_up()

    @property
    def _has_begun(self) -> bool:
        return bool(self.game.referee.events)

    @property
    def hides_faces(self) -> bool:
        return super().hides_faces or not self._has_begun

    @property
    def _has_next_game(self) -> bool:
        latest = self._client.watcher.latest
        return bool(latest and latest.path != self._client.game.path)

    def seconds_to_next_tick(self) -> float:
        return _POLL_SECONDS

    def tick(self) -> bool:
        self.activity.catch_up()
        self._client.exchange(self.game)
        if self._has_next_game and not self._has_begun and not self._saved_game():
            self._next_game(Press())
            return True
        if (
            self._client.standings.is_final
            and self.game.status is OVER
            and not self._has_stored_result
        ):
            self._has_stored_result = True
            Job(partial(add_room_results, self.stack.session.folder))
        # This is read before the scene is built, because another thread may change it meanwhile.
        old, self._shown = self._shown, self._news()
        return self._shown != old

    def _news(self) -> object:
        """Whatever the screen shows about the room, to tell when it must be drawn again."""
        standings = self._client.standings
        if self.game.status is OVER:
            return standings.rows, standings.is_final, self._error_message(), self._has_next_game
        if self._has_begun:
            return self._rivals()
        is_listed = standings.ending or self._earlier_result()
        return (
            standings.rows if is_listed else len(standings.rows),
            standings.ending,
            standings.is_final,
        )

    def scene(self) -> Scene:
        return replace(super().scene(), rivals=self._rivals() if self._has_begun else ())

    def _rivals(self) -> tuple[Gauge, ...]:
        """The user's score is newer than the folder's, so their rank is worked out here."""
        client, score = self._client, self.game.score
        others = [
            row for who, row in client.standings.rows.items() if who != client.player and row.rank
        ]
        ahead = sum(row.score > score for row in others)
        rank = (
            "–" if client.is_repeat else say("room.rank.of", rank=ahead + 1, count=len(others) + 1)
        )
        label = say("room.offline" if client.watcher.error_message else "room.rank")
        first = max(0, min(ahead - 1, len(others) - 2))
        return Gauge("rank", label, rank), *(
            Gauge(f"rival-{number}", joined([_arrow(row.score - score), row.name]), row.score)
            for number, row in enumerate(others[first : first + 2], 1)
        )

    def panel(self) -> Panel | None:
        return super().panel() if self._has_begun else self._ready_panel()

    def controls(self) -> list[Button]:
        """A room allows no pause, and help would stop the game from counting."""
        return [button for button in super().controls() if button.id in ("done", "finish")]

    def _done_button(self) -> Button:
        button = super()._done_button()
        return replace(button, enabled=button.enabled and self._has_begun)

    def _saved_games(self) -> list[Snapshot]:
        alike = () if self._has_begun else self.stack.session.unfinished_games_like(self.game)
        name = self._client.game.path.name
        return [saved for saved in alike if saved.room_game and saved.room_game.name == name]

    def _saved_game(self) -> Snapshot | None:
        return next(iter(self._saved_games()), None)

    def _is_repeat(self, name: str) -> bool:
        """Whether this person has seen the cards, or this data folder has played in this game.

        A game that another table is showing right now, under another name, is another person's.
        """
        if self.stack.session.has_seen(self.activity):
            return True
        now = self.stack.session.scheduler.unix_time()
        beside = {
            saved.details["room"][1]
            for saved in self._saved_games()
            if now - (saved.details.get("shown_at") or 0) < _STILL_SHOWN_SECONDS
            and name_key(saved.state["player_name"]) != name_key(name)
        }
        earlier = self._client.standings.players_like(name, self._client.folder.id())
        return bool(
            {*earlier, *(saved.details["room"][1] for saved in self._saved_games())} - beside
        )

    def _start(self, press: Press) -> None:
        game, client = self.game, self._client
        game.player_name = read_name(press.values.get("name", self._name))
        self.stack.session.change_menu({"name": game.player_name})
        client.watcher.task.run_soon().wait(FIRST_LOOK_SECONDS)
        if client.standings.ending:
            return
        client.is_repeat = self._is_repeat(game.player_name)
        game.attempt += client.is_repeat
        game.act(Referee.start)

    @property
    def _name(self) -> str:
        return self.game.player_name or self.stack.session.menu.name

    def _earlier_result(self) -> RoomRow | None:
        """The row of this person's first attempt, if they finished it on an earlier table."""
        standings, name = self._client.standings, self._name
        players = standings.players_like(name, self._client.folder.id())
        rows = [row for who in players if (row := standings.rows.get(who)) and row.rank]
        named = [row for row in rows if name_key(row.name) == name_key(name)]
        return next((row for row in named or rows if row.is_over), None)

    def _ready_panel(self) -> Panel:
        game, standings, saved = self.game, self._client.standings, self._saved_game()
        own = None if saved else self._earlier_result()
        title, blocks = self._result_title(own) if own else game.definition.title, []
        if saved:
            blocks.append(
                offer_block(self.stack, saved, continue_button(self.stack, saved, style="primary"))
            )
        elif own or (standings.ending and standings.rows):
            blocks += panels.text(standings.progress()), self._standings_grid(own)
        if standings.ending:
            blocks.append(panels.text(say("room.closed")))
            return panels.panel("closed", title, blocks, [])
        if not saved and not own:
            blocks.append(panels.text(self._room_briefing()))
        if self._is_repeat(self._name):
            blocks.append(panels.warning(say("room.started" if saved else "room.already")))
        blocks.append(panels.fields(panels.text_field("name", self._name, say("room.player"))))
        button = Button("start", self._start, style="" if saved or own else "primary")
        return panels.panel("ready", title, blocks, [button])

    def _room_briefing(self) -> str:
        game, player_count = self.game, len(self._client.standings.rows)
        lines = [say("room.briefing", name=self._client.watcher.room.name)]
        if game.timed:
            lines += self._time_allowed(), say("room.no_pause")
        if player_count:
            lines.append(say("room.others", count=player_count))
        return joined(lines)

    def _error_message(self) -> str:
        return (
            say("room.not_posted")
            if self._client.cannot_send
            else self._client.watcher.error_message
        )

    def _game_over_panel(self) -> Panel:
        standings = self._client.standings
        own, is_final = standings.rows.get(self._client.player), standings.is_final
        # A challenge code gives the cards away, so it is offered early only as a way to hand in.
        can_share = is_final or self._client.cannot_send
        buttons = [
            button
            for button in self._after_game_links(is_final)
            if can_share or button.id != "share"
        ]
        if self._has_next_game:
            buttons.insert(0, Button("next_game", self._next_game, style="primary"))
        if error_message := self._error_message():
            return closing_panel(self.game, buttons, False, (say("room.offline"), error_message))
        if not own or not own.is_over:  # the result is still on its way, or came too late
            return closing_panel(self.game, buttons, names_deal=is_final)
        blocks = [
            panels.text(
                joined([standings.progress(), deal_note(self.game) if is_final else ""], ". ")
            ),
            panels.columns(self._standings_grid(own), round_grid(self.game)),
        ]
        has_moved = bool(self.game.referee.history)
        ranks = [row.rank for row in standings.rows.values() if row.rank]
        if is_final and own.rank == 1 and len(ranks) > 1 and ranks.count(1) == 1 and has_moved:
            return panels.panel("standings", say("room.you_win"), blocks, buttons, "won")
        return panels.panel("standings", self._result_title(own), blocks, buttons, "closing")

    def _result_title(self, own: RoomRow) -> str:
        standings = self._client.standings
        key = "you_are_void" if not own.rank else "you_end" if standings.is_final else "you_stand"
        count = sum(bool(row.rank) for row in standings.rows.values())
        return say(f"room.{key}", rank=own.rank, count=count)

    def _standings_grid(self, own: RoomRow | None) -> Block:
        """The leaders, and the rows around the user's own."""
        rows = [*self._client.standings.rows.values()]
        at = rows.index(own) if own in rows else 0
        listed: list[Row] = [
            (_name(row, row == own), status_of(row), row.score)
            for index, row in enumerate(rows)
            if index < _LEADERS_LISTED or abs(index - at) <= 1
        ]
        return panels.grid((say("room.name"), say("room.status"), say("table.score")), listed)

    def _next_game(self, press: Press) -> None:
        if latest := self._client.watcher.latest:
            self.stack.session.join_room(latest)


def _arrow(lead: int) -> str:
    return "▲" if lead > 0 else "▼" if lead else "="


def _name(row: RoomRow, is_own: bool) -> str:
    name = shortened(row.name, _LONGEST_NAME)
    name = say("room.you", name=name) if is_own else name
    return composed("{rank}. {name}", rank=row.rank, name=name) if row.rank else name
