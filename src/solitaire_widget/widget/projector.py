"""A room's live standings, large enough for a projector."""

from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path

import ipywidgets

from ..classroom.room.standings import RoomRow, Standings, status_of
from ..classroom.room.watcher import FIRST_LOOK_SECONDS, LOOK_SECONDS, FolderWatcher
from ..support.scheduling import Scheduler
from ..words import figure, joined, say
from ..words.language import ENGLISH, Language
from .marimo_view import PortableBox

_QUICK_LOOK_SECONDS = 0.02
_ROWS_IN_ONE_COLUMN = 8
_STYLE = """
.sw-room { container-type: inline-size; border-radius: 14px; color: #fff; line-height: 1.25;
  background: radial-gradient(120% 110% at 42% 0, #1a6f4a, #0b3f2b); font-family: Inter, system-ui,
  sans-serif; font-variant-numeric: tabular-nums; }
.sw-room > div { padding: .7em .9em .9em; font-size: clamp(15px, 2.8cqw, 44px); }
.sw-room header { display: flex; flex-wrap: wrap; gap: 0 1em; justify-content: space-between;
  align-items: baseline; margin-bottom: .5em; }
.sw-room footer + header { margin-top: .8em; }
.sw-room header b { font-size: 1.25em; overflow-wrap: anywhere; }
.sw-room header span { color: #ffd977; }
.sw-room .list { column-gap: .8em; }
.sw-room .many { column-width: 17em; font-size: max(13px, .58em); }
.sw-room .row { display: flex; gap: .6em; align-items: baseline; break-inside: avoid;
  margin-bottom: .2em; padding: .22em .6em; border-radius: .35em; white-space: nowrap;
  background: linear-gradient(90deg, #ffffff2b var(--share), #0000003d var(--share)); }
.sw-room .rank { min-width: 1.3em; text-align: right; color: #dfe9e6; }
.sw-room .name { flex: 1 1 auto; overflow: hidden; text-overflow: ellipsis; font-weight: 600; }
.sw-room .status { flex: 0 9 auto; overflow: hidden; text-overflow: ellipsis; color: #dfe9e6;
  font-size: .62em; }
.sw-room .score { min-width: 2.2em; text-align: right; color: #ffd977; font-weight: 700; }
.sw-room .void :is(.name, .score) { text-decoration: line-through; }
.sw-room footer { margin-top: .6em; color: #dfe9e6; font-size: max(12px, .6em);
  overflow-wrap: anywhere; }
"""


def board(watcher: FolderWatcher, join_path: str, language: Language = ENGLISH) -> str:
    """The standings as HTML. They never name the deal, which would give the cards away.

    The previous game is shown too while it is still played, or until somebody starts this one.
    """
    standings, earlier, foot = watcher.standings, watcher.earlier, watcher.error_message
    if standings and not standings.ending:
        foot = foot or joined([say("room.join"), f"sw.SolitaireWidget(sw.Room({join_path!r}))"])
    elif standings and not standings.is_final:
        foot = foot or say("room.closing")
    parts = [_game(watcher, standings, language), f"<footer>{_text(foot, language)}</footer>"]
    is_played = earlier and any(row.status == "playing" for row in earlier.rows.values())
    if earlier and (is_played or not (standings and standings.rows)):
        parts.append(_game(watcher, earlier, language))
    frame = 'class="sw-room tex2jax_ignore mathjax_ignore"'
    return f"<style>{_STYLE}</style><div {frame}><div>{''.join(parts)}</div></div>"


def _game(watcher: FolderWatcher, standings: Standings | None, language: Language) -> str:
    title, state = say("room.title", name=watcher.room.name), say("room.waiting.title")
    rows = [*standings.rows.values()] if standings else []
    if standings:
        number, kind = standings.game.number, standings.game.cards.definition.title
        game = say("room.game", number=number) if number != "1" or watcher.earlier else ""
        title, state = joined([title, game, ": ", kind], ""), standings.progress()
    best = max([1, *(row.score for row in rows if row.rank)])
    return (
        f"<header><b>{_text(title, language)}</b><span>{_text(state, language)}</span></header>"
        f'<div role="list" class="list{" many" * (len(rows) > _ROWS_IN_ONE_COLUMN)}">'
        f"{''.join(_row(row, best, language) for row in rows)}</div>"
    )


def _text(words: str, language: Language) -> str:
    return escape(language.text(words).encode(errors="replace").decode())


def _row(place: RoomRow, best: int, language: Language) -> str:
    share = max(0, place.score) / best if place.rank else 0
    status = "" if place[3:] == ("playing", "") else status_of(place)
    return (
        f'<div role="listitem" class="row {place.status}" style="--share: {share:.0%}">'
        f'<span class="rank">{place.rank or "–"}</span>'
        f'<span class="name">{_text(place.name, language)}</span>'
        f'<span class="status">{_text(status, language)}</span>'
        f'<span class="score">{_text(figure(place.score), language)}</span></div>'
    )


class Projector:
    """The live standings, with buttons for the teacher. It sends only what has changed."""

    def __init__(self, room: Path) -> None:
        self._watcher, self._html = FolderWatcher(room), ipywidgets.HTML()
        actions: dict[str, Callable[[], None]] = {
            "close_when_finished": partial(self._close, True),
            "close_now": self._close_or_ask,
            "confirm_close": partial(self._close, False),
            "cancel_close": partial(self._ask, False),
        }
        self._buttons = {
            key: ipywidgets.Button(layout={"width": "auto", "display": "none"}) for key in actions
        }
        for key, button in self._buttons.items():
            button.on_click(lambda _, action=actions[key]: action())
        self._is_asking = False
        row = ipywidgets.HBox([*self._buttons.values()], layout={"flex_flow": "row wrap"})
        self.widget = PortableBox([self._html, row])
        self._alarm = Scheduler().alarm(self.refresh, even_when_busy=True)
        self.language, self.join_path, self.can_close = ENGLISH, "", False

    def refresh(self, wait: float = 0) -> None:
        if self.widget.comm is None:  # it has been closed
            return
        self._alarm.set(LOOK_SECONDS)
        self._watcher.task.run_soon().wait(wait or _QUICK_LOOK_SECONDS)
        self._html.value = board(self._watcher, self.join_path, self.language)
        shown = self._shown_buttons()
        for key, button in self._buttons.items():
            button.description = self.language.text(say(f"room.{key}"))
            button.layout.display = None if key in shown else "none"

    def _shown_buttons(self) -> list[str]:
        standings = self._watcher.standings
        if not self.can_close or not standings or standings.is_final:
            self._is_asking = False
            return []
        shown = ["close_now"] if standings.ending else ["close_when_finished", "close_now"]
        # The question is added after the others, so that a double click does not answer it.
        return [*shown, "confirm_close", "cancel_close"] if self._is_asking else shown

    def _close_or_ask(self) -> None:
        standings = self._watcher.standings
        if standings and not all(row.is_over for row in standings.rows.values()):
            self._ask(True)
        else:
            self._close(True)  # a player who has only just started may still finish

    def _ask(self, is_asking: bool) -> None:
        self._is_asking = is_asking
        self.refresh()

    def _close(self, when_finished: bool) -> None:
        self._is_asking = False
        if game := self._watcher.latest:
            Standings(game).close(when_finished)
        self.refresh(FIRST_LOOK_SECONDS)
