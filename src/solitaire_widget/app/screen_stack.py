"""What is on show: a screen, the panels over it, a notice, and any slow work behind a panel."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from ..classroom.room.watcher import LOOK_SECONDS
from ..core.engine import Engine
from ..core.referee import PLAYING, Referee
from ..support.jobs import Job, Steps
from ..words import say
from ..words.language import ENGLISH, Language
from . import panels, problems
from .activities import Activity, Turn, Waiting
from .panels import Action, Button, Json, Press, Style
from .screens.screen import Screen
from .session import Sitting
from .settings import Settings

T = TypeVar("T")
Overlay = Callable[[], Json]

_LOOK_SECONDS = 0.05
# Work that is done by then needs no panel.
_GLANCE_SECONDS = 0.02


class _Work(NamedTuple):
    panel: Overlay
    is_done: Callable[[], bool]
    stop: Callable[[], None]
    then: Callable[[], object]


class Stage:
    def __init__(
        self, settings: Settings, screen_for: Callable[[Stage, Activity], Screen | None]
    ) -> None:
        self.settings = settings
        self.sitting = Sitting(settings)
        self.screen: Screen | None = None
        self.browsers_language = ENGLISH
        self._screen_for = screen_for
        self._activity: Activity | None = None
        # The panels that the player opened over the screen, such as the help. The last one shows.
        self._overlays: list[Overlay] = []
        # If they stopped the clock: the time that it gave back in doing so.
        self._owed_ms: int | None = None
        self._notice: Json | None = None
        self._notice_count = self._notice_at = 0
        self._work: _Work | None = None

    @property
    def game(self) -> Engine | None:
        return self.screen.game if self.screen else None

    @property
    def language(self) -> Language:
        return self.settings.chosen_language or self.browsers_language

    @property
    def is_covered(self) -> bool:
        return bool(self._overlays)

    @property
    def overlay(self) -> Overlay | None:
        if self._clock_is_running:  # a cell may have resumed it
            self._close_overlays()
        return self._overlays[-1] if self._overlays else None

    @property
    def notice(self) -> Json | None:
        if self._notice_at != self._event_count:
            self._notice = None  # it is out of date, and may name faces that a pause hides
        return self._notice

    def follow_sitting(self) -> None:
        if (activity := self.sitting.current) is not self._activity:
            self._activity = activity
            self.show(self._screen_for(self, activity) if activity else None)

    def show(self, screen: Screen | None) -> None:
        self.rest()
        self.screen, self._notice = screen, None
        self._close_overlays()

    def tell(self, text: str | None, tone: str = "bad", card: str = "") -> None:
        """With no text, the notice goes."""
        self.follow_sitting()
        self._notice_count += 1
        self._notice_at = self._event_count
        notice: Json = {"n": self._notice_count, "text": text, "tone": tone, "card": card}
        self._notice = notice if text else None

    def attempt(self, action: Callable[[], object]) -> None:
        """Whatever goes wrong, the player gets a sentence."""
        try:
            action()
            self.follow_sitting()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.tell(problems.in_words(error))

    def pause(self, press: Press) -> None:
        # The browser's own word is not taken here, or each pause could win time back.
        if self.game and self.game.timed:
            self.game.act(Referee.pause, ms_ago=press.deaf_ms)

    def open(self, overlay: Overlay, press: Press | None = None, alone: bool = False) -> None:
        """Lay a panel over the screen. The clock stands still behind it."""
        if self._clock_is_running:
            self.pause(press or Press())
            self._owed_ms = 0
        self._overlays = [overlay] if alone else [*self._overlays, overlay]
        self._drop_hidden_work()

    def opener(self, overlay: Overlay, alone: bool = False) -> Action:
        return lambda press: self.open(overlay, press, alone)

    def open_at_press(self, overlay: Overlay, press: Press) -> None:
        """Stop the clock at the browser's time of the press. If play goes on, that is paid back."""
        if self.game and self._clock_is_running:
            self.game.act(Referee.pause, ms_ago=press.ms_ago)
            self._owed_ms = press.ms_ago - press.deaf_ms
        self.open(overlay, alone=True)

    def back(self, all_the_way: bool = False) -> None:
        del self._overlays[0 if all_the_way else -1 :]
        self._drop_hidden_work()
        if self.game and self._owed_ms is not None and not self._overlays:
            owed_ms, self._owed_ms = self._owed_ms, None
            self.game.act(Referee.resume)
            self.game.charge(owed_ms)

    def back_button(self, style: Style = "primary") -> Button:
        return Button("back", lambda _: self.back(), style=style, key="Escape")

    def question(self, name: str, title: str, text: str, yes: Button) -> Json:
        """Enter and Escape both give the safe answer."""
        label = say("table.button.keep_playing")
        no = Button("back", lambda _: self.back(all_the_way=True), label, "primary", key="Escape")
        return panels.panel(name, title, [panels.text(text)], [no, yes])

    def leave_for(self, go: Callable[[], object]) -> None:
        """Do `go`, but ask first if it throws a game away."""
        turn = self.sitting.current
        if not isinstance(turn, Turn) or not turn.is_in_progress:
            go()
            return

        def confirm(press: Press) -> None:
            del self._overlays[-1]
            go()

        counts = turn.counts and not turn.game.assisted
        text = say("table.discard.counts" if counts else "table.discard.text")
        self.open(
            lambda: self.question(
                "discard", say("table.discard.title"), text, Button("discard", confirm)
            )
        )

    def work(self, title: str, work: Callable[[], Steps[T]], then: Callable[[T], object]) -> None:
        """Do slow work behind a panel. Leaving the panel stops it."""
        job = Job(work)
        if job.wait(_GLANCE_SECONDS):
            then(job.result())
            return
        waiting = partial(panels.panel, "working", title, [], [self.back_button("")])
        self.open(waiting)
        self._work = _Work(waiting, lambda: job.is_done, job.stop, lambda: then(job.result()))

    def wait(self) -> float | None:
        """The seconds until `tick` is due; None if it is not."""
        if self._work:
            return _LOOK_SECONDS
        if isinstance(self.sitting.current, Waiting):
            return LOOK_SECONDS
        return self.screen.wait() if self.screen else None

    def tick(self) -> bool:
        """Returns whether there is anything new to show."""
        if isinstance(waiting := self.sitting.current, Waiting) and not self.is_covered:
            has_news = self.sitting.look_in(waiting)
            self.follow_sitting()
            return has_news
        if not (work := self._work):
            return bool(self.screen and self.screen.wait() is not None and self.screen.tick())
        if not work.is_done():
            return False
        self._work = None
        self._overlays.remove(work.panel)
        self.attempt(work.then)
        return True

    def rest(self) -> None:
        """Stop all slow work."""
        if self._work:
            self._overlays.remove(self._work.panel)
            self._drop_hidden_work()
        if self.screen:
            self.screen.rest()

    def recover(self) -> None:
        """Take away whatever is on top, as it cannot be shown."""
        if self._overlays:
            self.back()
        else:
            self.show(None)

    @property
    def _clock_is_running(self) -> bool:
        return bool(self.game and self.game.timed and self.game.status is PLAYING)

    @property
    def _event_count(self) -> int:
        return len(self.game.referee.events) if self.game else 0

    def _close_overlays(self) -> None:
        self._overlays, self._owed_ms = [], None
        self._drop_hidden_work()

    def _drop_hidden_work(self) -> None:
        if self._work and self._work.panel not in self._overlays[-1:]:
            self._work.stop()
            self._overlays = [one for one in self._overlays if one is not self._work.panel]
            self._work = None
