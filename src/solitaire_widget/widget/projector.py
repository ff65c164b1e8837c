"""A room's standings, live and large."""

from html import escape
from pathlib import Path

import ipywidgets

from ..classroom.room.standings import RoomRow, Standings, is_final
from ..classroom.room.watcher import LOOK_SECONDS, FolderWatcher
from ..words import figure, joined, say
from ..words.language import ENGLISH, Language
from .scheduler import Alarm

_FIRST_LOOK_SECONDS = 1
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


def progress_of(places: list[RoomRow]) -> str:
    if is_final(places):
        return say("room.final")
    finished = sum(place.status in ("finished", "void") for place in places)
    return (
        say("room.so_far", finished=finished, count=len(places)) if places else say("room.nobody")
    )


def status_of(place: RoomRow) -> str:
    return joined([say(f"room.status.{place.status}"), place.note], ", ")


def board(watcher: FolderWatcher, language: Language = ENGLISH) -> str:
    """It never names the deal, which would give the cards away.

    The game before stays on show while it is played, or until somebody starts this one.
    """
    standings, earlier, foot = watcher.standings, watcher.earlier, watcher.trouble
    places = [*standings.places.values()] if standings else []
    if standings and not is_final(places):
        foot = foot or joined(
            [say("room.join"), f"sw.SolitaireWidget(sw.Room({str(watcher.room)!r}))"]
        )
    parts = [_game(watcher, standings, language), f"<footer>{_text(foot, language)}</footer>"]
    if earlier and (not places or any(one.status == "playing" for one in earlier.places.values())):
        parts.append(_game(watcher, earlier, language))
    frame = 'class="sw-room tex2jax_ignore mathjax_ignore"'
    return f"<style>{_STYLE}</style><div {frame}><div>{''.join(parts)}</div></div>"


def _game(watcher: FolderWatcher, standings: Standings | None, language: Language) -> str:
    title, state = say("room.title", name=watcher.room.name), say("room.waiting.title")
    places = [*standings.places.values()] if standings else []
    if standings:
        number, kind = standings.opened.number, standings.opened.cards.definition.title
        game = say("room.game", number=number) if number != "1" or watcher.earlier else ""
        title, state = joined([title, game, ": ", kind], ""), progress_of(places)
    best = max([1, *(place.score for place in places if place.rank)])
    return (
        f"<header><b>{_text(title, language)}</b><span>{_text(state, language)}</span></header>"
        f'<div role="list" class="list{" many" * (len(places) > _ROWS_IN_ONE_COLUMN)}">'
        f"{''.join(_row(place, best, language) for place in places)}</div>"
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
    """It looks at the folder for as long as the kernel lives, and sends only changes."""

    def __init__(self, room: Path) -> None:
        self._watcher, self.widget = FolderWatcher(room), ipywidgets.HTML()
        self._alarm = Alarm(self.refresh, prefer_thread=True)
        self._job: object = None
        self.language = ENGLISH

    def refresh(self, wait: float = 0) -> None:
        if self.widget.comm is None:  # it has been closed
            return
        self._alarm.set(LOOK_SECONDS)
        job = self._watcher.errand.run_soon()
        if job is not self._job:
            self._job = job
            job.when_done(self._draw)
        else:
            self._draw()  # a slow drive may keep it out for good
        if wait:
            job.wait(wait)
            self._draw()

    def _draw(self) -> None:
        self.widget.value = board(self._watcher, self.language)


# One for each room, however often its cell is run.
_PROJECTORS: dict[Path, Projector] = {}


def show(room: Path, language: Language, as_text: str) -> None:
    from IPython.display import display

    if room not in _PROJECTORS or _PROJECTORS[room].widget.comm is None:
        _PROJECTORS[room] = Projector(room)
    projector = _PROJECTORS[room]
    projector.language = language
    projector.refresh(_FIRST_LOOK_SECONDS)
    view = {"version_major": 2, "version_minor": 0, "model_id": projector.widget.model_id}
    shown = {
        "application/vnd.jupyter.widget-view+json": view,
        "text/html": f"<p>{_text(say('room.run_the_cell'), language)}</p>",
        "text/plain": as_text,
    }
    display(shown, raw=True)  # type: ignore[no-untyped-call]
