"""What is shown: the screen for the session's activity, the dialogs over it, and a notice."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from ..core.engine import Engine
from ..support.jobs import Job, Steps
from ..words import say
from ..words.language import ENGLISH, Language
from . import clock_policy, panels, problems
from .protocol import Action, Button, ButtonStyle, Notice, NoticeTone, Panel, Press
from .screen import Screen
from .session import Session

T = TypeVar("T")
Dialog = Callable[[], Panel]

_POLL_SECONDS = 0.05
# Work that is done within this time needs no dialog.
_QUICK_WORK_SECONDS = 0.02


class _BackgroundWork(NamedTuple):
    """Slow work, the dialog that is shown meanwhile, and what to do with the result."""

    dialog: Dialog
    is_done: Callable[[], bool]
    stop: Callable[[], None]
    then: Callable[[], object]


class ScreenStack:
    """Screens and dialogs use this to open other dialogs, show notices and reach the session."""

    def __init__(self, session: Session, screen_for: Callable[[ScreenStack], Screen]) -> None:
        self.session = session
        self.browsers_language = ENGLISH
        self._screen_for = screen_for
        self._screen: Screen | None = None
        self._dialogs: list[Dialog] = []  # the last one is shown
        self._pause: clock_policy.DialogPause | None = None
        self._notice: Notice | None = None
        self._notice_count = self._events_at_notice = 0
        self._work: _BackgroundWork | None = None

    @property
    def screen(self) -> Screen:
        return self._update_screen()

    def _update_screen(self) -> Screen:
        """Make the screen for a new activity. That closes the old one's dialogs and notice."""
        if not self._screen or self._screen.activity is not self.session.activity:
            self.reset()
            self._screen = self._screen_for(self)
        return self._screen

    @property
    def game(self) -> Engine | None:
        return self.session.activity.game

    @property
    def language(self) -> Language:
        return self.session.settings.language or self.browsers_language

    @property
    def dialog(self) -> Dialog | None:
        if self._dialogs and clock_policy.can_be_paused(self.game):  # Python resumed the game
            self._close_dialogs()
        return self._dialogs[-1] if self._dialogs else None

    @property
    def notice(self) -> Notice | None:
        if self._events_at_notice != self._event_count:
            self._notice = None  # it is out of date, and may name cards that a pause hides
        return self._notice

    def reset(self) -> None:
        """Close everything. The screen is made again when it is next needed."""
        self.stop_background_work()
        self._screen = self._notice = None
        self._close_dialogs()

    def show_notice(self, text: str | None, tone: NoticeTone = "bad", card: str = "") -> None:
        """Show a notice. With no text, the present notice is removed."""
        self._update_screen()
        self._notice_count += 1
        self._events_at_notice = self._event_count
        self._notice = (
            Notice(n=self._notice_count, text=text, tone=tone, card=card) if text else None
        )

    def guarded(self, action: Callable[[], object]) -> None:
        """Call `action`, and show any error that it raises as a notice."""
        try:
            action()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.show_notice(problems.in_words(error))

    def open(
        self,
        dialog: Dialog,
        press: Press | None = None,
        *,
        alone: bool = False,
        backdate_pause: bool = False,
    ) -> None:
        """Show a dialog, over any others unless `alone`. The clock is paused meanwhile."""
        self._update_screen()
        if clock_policy.can_be_paused(game := self.game):
            self._pause = clock_policy.DialogPause(game, press or Press(), backdate_pause)
        self._dialogs = [dialog] if alone else [*self._dialogs, dialog]
        self._stop_hidden_work()

    def opener(self, dialog: Dialog, alone: bool = False) -> Action:
        return lambda press: self.open(dialog, press, alone=alone)

    def reopener(self) -> Callable[[], None]:
        """Return a function that opens the present dialogs again, after another screen."""
        dialogs = list(self._dialogs)

        def reopen() -> None:
            for dialog in dialogs:
                self.open(dialog)

        return reopen

    def back(self, all_the_way: bool = False) -> None:
        del self._dialogs[0 if all_the_way else -1 :]
        self._stop_hidden_work()
        if self._pause and not self._dialogs:
            pause, self._pause = self._pause, None
            pause.resume()

    def back_button(self, style: ButtonStyle = "primary") -> Button:
        return Button("back", lambda _: self.back(), style=style, key="Escape")

    def question(self, name: str, title: str, text: str, yes: Button) -> Panel:
        """A question that interrupts play. Enter and Escape both give the safe answer."""
        label = say("table.button.keep_playing")
        no = Button("back", lambda _: self.back(all_the_way=True), label, "primary", key="Escape")
        return panels.panel(name, title, [panels.text(text)], [no, yes])

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        """Call `leave`, but ask first if that would throw a game away."""
        activity = self.session.activity.underlying
        if not activity.is_in_progress or not activity.game:
            leave()
            return

        def confirm(press: Press) -> None:
            del self._dialogs[-1]
            leave()

        counts = activity.counts and not activity.game.assisted
        title = say("table.discard.title")
        text = say("table.discard.counts" if counts else "table.discard.text")
        self.open(partial(self.question, "discard", title, text, Button("discard", confirm)))

    def work(
        self, title: str, work: Callable[[], Steps[T]], then: Callable[[T], object], text: str = ""
    ) -> None:
        """Do slow work behind a dialog. Closing the dialog stops the work."""
        job = Job(work)
        if job.wait(_QUICK_WORK_SECONDS):
            then(job.result())
            return
        blocks = [panels.text(text)] if text else []
        self.open(
            waiting := partial(panels.panel, "working", title, blocks, [self.back_button("")])
        )
        self._work = _BackgroundWork(
            waiting, lambda: job.is_done, job.stop, lambda: then(job.result())
        )

    def seconds_to_next_tick(self) -> float | None:
        """None if nothing on the screen changes by itself."""
        screen = self.screen
        return _POLL_SECONDS if self._work else screen.seconds_to_next_tick()

    def tick(self) -> bool:
        """Returns whether there is anything new to show."""
        screen = self.screen
        if not (work := self._work):
            return screen.seconds_to_next_tick() is not None and screen.tick()
        if not work.is_done():
            return False
        self._work = None
        self._dialogs.remove(work.dialog)
        self.guarded(work.then)
        return True

    def stop_background_work(self) -> None:
        if self._work:
            self._dialogs.remove(self._work.dialog)
            self._stop_hidden_work()
        if self._screen:
            self._screen.stop_background_work()

    @property
    def _event_count(self) -> int:
        return len(self.game.referee.events) if self.game else 0

    def _close_dialogs(self) -> None:
        self._dialogs, self._pause = [], None
        self._stop_hidden_work()

    def _stop_hidden_work(self) -> None:
        if self._work and self._work.dialog not in self._dialogs[-1:]:
            self._work.stop()
            self._dialogs = [one for one in self._dialogs if one is not self._work.dialog]
            self._work = None
