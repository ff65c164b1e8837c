"""Playing in a room: waiting for its game, the nearest rivals, and the standings at the end."""

from dataclasses import replace

from ...classroom.names import name_key
from ...classroom.room.client import RoomClient
from ...classroom.room.standings import RoomRow, is_final
from ...core.referee import OVER, Referee
from ...core.scene import Gauge, Scene
from ...support.grids import Row
from ...widget.projector import progress_of, status_of
from ...words import composed, joined, say
from .. import panels
from ..activities import Turn, Waiting
from ..dialogs.closing import closing_panel, round_grid
from ..dialogs.dealing import offer_block
from ..dialogs.menu import menu_panel
from ..options import read_name
from ..panels import Button, Json, Press
from ..screen_stack import Stage
from .play import Play

_LOOK_SECONDS = 0.2
_LEADERS_LISTED, _LONGEST_NAME = 5, 24


def waiting_panel(stage: Stage, waiting: Waiting) -> Json:
    text = panels.text(waiting.watcher.trouble or say("room.waiting"))
    menu = Button("menu", stage.opener(lambda: menu_panel(stage)), style="link")
    return panels.panel("waiting", say("room.waiting.title"), [text], [menu])


class InRoom(Play):
    def __init__(self, stage: Stage, turn: Turn, seat: RoomClient) -> None:
        super().__init__(stage, turn)
        self._seat, self._shown = seat, object()

    @property
    def _has_begun(self) -> bool:
        return bool(self.game.referee.events)

    @property
    def hides_faces(self) -> bool:
        return super().hides_faces or not self._has_begun

    @property
    def _has_next_game(self) -> bool:
        latest = self._seat.watcher.latest
        return bool(latest and latest.path != self._seat.opened.path)

    def wait(self) -> float:
        return _LOOK_SECONDS

    def tick(self) -> bool:
        self._seat.exchange(self.game)
        if self._has_next_game and not self._has_begun:
            self._next_game(Press())
            return True
        return self._news() != self._shown

    def _news(self) -> object:
        seat = self._seat
        if self.game.status is OVER:
            return seat.places, self._trouble(), self._has_next_game
        return self._rivals() if self._has_begun else len(seat.places)

    def scene(self) -> Scene:
        self._shown = self._news()
        return replace(super().scene(), rivals=self._rivals())

    def _rivals(self) -> tuple[Gauge, ...]:
        """Your own score is ahead of the folder's, so your rank is worked out here."""
        seat, score = self._seat, self.game.score
        others = [one for who, one in seat.places.items() if who != seat.player and one.rank]
        ahead = sum(one.score > score for one in others)
        rank = say("room.rank.of", rank=ahead + 1, count=len(others) + 1)
        label = say("room.offline" if seat.watcher.trouble else "room.rank")
        first = max(0, min(ahead - 1, len(others) - 2))
        return Gauge("rank", label, rank), *(
            Gauge(f"rival-{number}", joined([_arrow(one.score - score), one.name]), one.score)
            for number, one in enumerate(others[first : first + 2], 1)
        )

    def panel(self) -> Json | None:
        return super().panel() if self._has_begun else self._ready_panel()

    def controls(self) -> list[Button]:
        """Help would void the game."""
        return [one for one in super().controls() if one.id not in ("hint", "undo", "redo")]

    def _done_button(self) -> Button:
        button = super()._done_button()
        return replace(button, enabled=button.enabled and self._has_begun)

    def _ready_panel(self) -> Json:
        game, seat, sitting = self.game, self._seat, self.stage.sitting

        def start(press: Press) -> None:
            game.player_name = read_name(press.values.get("name", game.player_name))
            sitting.set_up({"name": game.player_name})
            game.act(Referee.start)

        lines = [say("room.briefing", name=seat.watcher.room.name)]
        if game.timed:
            lines.append(say("table.ready", seconds=game.position.limit_ms / 1000))
        if seat.places:
            lines.append(say("room.others", count=len(seat.places)))
        for one in seat.places.values():
            if one.status == "finished" and name_key(one.name) == name_key(game.player_name):
                lines = [say("room.already", name=one.name, score=one.score)]
        offer = next((one for one in sitting.offers() if one.room == seat.opened.path.name), None)
        blocks = [
            *([offer_block(self.stage, offer, style="primary")] if offer else []),
            panels.text(joined(lines)),
            panels.fields(panels.text_field("name", game.player_name, say("room.player"))),
        ]
        button = Button("start", start, style="" if offer else "primary")
        return panels.panel("ready", game.definition.title, blocks, [button])

    def _trouble(self) -> str:
        seat = self._seat
        return say("room.not_posted") if seat.cannot_post else seat.watcher.trouble

    def _last_panel(self) -> Json:
        seat, buttons = self._seat, self._keepsakes()
        if self._has_next_game:
            buttons.insert(0, Button("next_game", self._next_game, style="primary"))
        places, own = [*seat.places.values()], seat.places.get(seat.player)
        if trouble := self._trouble():
            return closing_panel(self.game, buttons, False, (say("room.offline"), trouble))
        if not own or own.status not in ("finished", "void"):  # it is on its way
            return closing_panel(self.game, buttons, names_deal=False)
        at, has_ended = places.index(own), is_final(places)
        rows: list[Row] = [
            (_name(one, one is own), status_of(one), one.score)
            for index, one in enumerate(places)
            if index < _LEADERS_LISTED or abs(index - at) <= 1
        ]
        header = (say("room.name"), say("room.status"), say("table.score"))
        blocks = [
            panels.text(progress_of(places)),
            panels.columns(panels.grid(header, rows), round_grid(self.game)),
        ]
        has_won = has_ended and own.rank == 1 and len(places) > 1
        key = "you_win" if has_won else "you_end" if has_ended else "you_stand"
        title = say(f"room.{key if own.rank else 'you_are_void'}", rank=own.rank, count=len(places))
        return panels.panel("standings", title, blocks, buttons, "won" if has_won else "closing")

    def _next_game(self, press: Press) -> None:
        if latest := self._seat.watcher.latest:
            self.stage.sitting.join(latest)
            self.stage.follow_sitting()


def _arrow(lead: int) -> str:
    return "▲" if lead > 0 else "▼" if lead else "="


def _name(place: RoomRow, is_own: bool) -> str:
    name = place.name if len(place.name) <= _LONGEST_NAME else f"{place.name[:_LONGEST_NAME]}…"
    name = say("room.you", name=name) if is_own else name
    return composed("{rank}. {name}", rank=place.rank, name=name) if place.rank else name
