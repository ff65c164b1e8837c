"""What is shown: the screen for the session's activity, the dialogs over it, and a notice."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from ..core.engine import Engine
from ..core.referee import PLAYING
from ..support.jobs import Job, Steps
from ..words import joined, say
from ..words.language import ENGLISH, Language
from . import panels, problems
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
        self.screen = Screen(session.activity)
        self._dialogs: list[Dialog] = []  # the last one is shown
        self.notice: Notice | None = None
        self._notice_count = self._events_at_notice = 0
        self._work: _BackgroundWork | None = None

    @property
    def game(self) -> Engine | None:
        return self.session.activity.game

    @property
    def language(self) -> Language:
        return self.session.settings.language or self.browsers_language

    @property
    def dialog(self) -> Dialog | None:
        return self._dialogs[-1] if self._dialogs else None

    def refresh(self) -> None:
        """Close whatever no longer fits the session, after something else has changed it."""
        live = self.session.live_game
        if self.screen.activity is not self.session.activity:
            self.reset()
        elif live and live.can_pause and live.game.timed and live.game.status is PLAYING:
            self._close_dialogs()  # Python or another table has resumed the game
        if self._events_at_notice != self._event_count:
            self.notice = None  # it is out of date, and may name cards that a pause hides

    def reset(self) -> None:
        """Close everything, and make a new screen. A game that a dialog paused stays paused."""
        self.stop_background_work()
        self._close_dialogs()
        self.notice, self.screen = None, self._screen_for(self)

    def show_notice(self, text: str | None, tone: NoticeTone = "bad", card: str = "") -> None:
        """Show a notice. With no text, the present notice is removed."""
        self.refresh()
        self._notice_count += 1
        self._events_at_notice = self._event_count
        self.notice = (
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

    def open(self, dialog: Dialog, alone: bool = False) -> None:
        """Show a dialog, over any others unless `alone`. The clock is paused meanwhile."""
        self.refresh()
        if live := self.session.live_game:
            live.pause(reason=self.screen)
        self._dialogs = [dialog] if alone else [*self._dialogs, dialog]
        self._stop_hidden_work()

    def opener(self, dialog: Dialog, alone: bool = False) -> Action:
        return lambda press: self.open(dialog, alone)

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
        if not self._dialogs and (live := self.session.live_game):
            live.end_pause(reason=self.screen)

    def back_button(self, style: ButtonStyle = "primary") -> Button:
        return Button("back", lambda _: self.back(), style=style, key="Escape")

    def question(self, name: str, title: str, text: str, *others: Button) -> Panel:
        """A question that interrupts play. Enter and Escape both give the safe answer."""
        label = say("table.button.keep_playing")
        no = Button("back", lambda _: self.back(all_the_way=True), label, "primary", key="Escape")
        return panels.panel(name, title, [panels.text(text)], [no, *others])

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        """Call `leave`, but ask first if that would throw a game away."""
        live = self.session.live_game
        if not live or not live.is_in_progress:
            leave()
            return

        def confirm(press: Press) -> None:
            del self._dialogs[-1]
            leave()

        def keep_for_later(press: Press) -> None:
            self.session.go_to_menu()
            leave()

        keeps_games = self.session.games_folder.path is not None
        counts = keeps_games and live.counts and not live.game.assisted
        title = say("table.discard.title")
        text = say("table.discard.counts" if counts else "table.discard.text")
        buttons = [Button("discard", confirm)]
        if self.can_keep_for_later:
            title, text = say("table.leave.title"), joined([say("table.leave.text"), text])
            buttons.insert(0, Button("for_later", keep_for_later))
        self.open(partial(self.question, "discard", title, text, *buttons))

    @property
    def can_keep_for_later(self) -> bool:
        live = self.session.live_game
        return bool(live and live.can_pause and live.is_in_progress and self.session.is_saved)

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
        return _POLL_SECONDS if self._work else self.screen.seconds_to_next_tick()

    def tick(self) -> bool:
        """Returns whether there is anything new to show."""
        if not (work := self._work):
            return self.screen.seconds_to_next_tick() is not None and self.screen.tick()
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
        self.screen.stop_background_work()

    @property
    def _event_count(self) -> int:
        return len(self.game.referee.events) if self.game else 0

    def _close_dialogs(self) -> None:
        self._dialogs = []
        self._stop_hidden_work()

    def _stop_hidden_work(self) -> None:
        if self._work and self._work.dialog not in self._dialogs[-1:]:
            self._work.stop()
            self._dialogs = [dialog for dialog in self._dialogs if dialog is not self._work.dialog]
            self._work = None
