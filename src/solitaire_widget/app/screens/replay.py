"""A finished game, played back."""

from dataclasses import replace

from ...core.clock import ManualClock
from ...core.engine import Engine
from ...core.moves import Move
from ...core.phrasing import awards_in_words, move_in_words
from ...words import joined, say
from ..activities import Replaying
from ..dialogs.challenges import share_button
from ..protocol import Button, Coach, Press, Slider
from ..screen_stack import ScreenStack
from .playback import PlaybackScreen

# A step takes as long as it did in the game, within these limits.
_SHORTEST_SECONDS, _LONGEST_SECONDS = 0.6, 3.0
_NOTHING_TO_SEE = ("pause", "resume", "assist")


class ReplayScreen(PlaybackScreen):
    """Steps through a finished game, by itself or under the user's control."""

    activity: Replaying

    def __init__(self, stack: ScreenStack, activity: Replaying) -> None:
        super().__init__(stack, activity)
        game = activity.game
        self._events = list(game.referee.events)
        # For each step, how many events have happened.
        self._steps = [0] + [
            count
            for count, (_, action) in enumerate(self._events, 1)
            if action not in _NOTHING_TO_SEE and (count, action) != (1, "start")
        ]
        self._is_playing = len(self._steps) > 1
        self._past = game.fresh_copy(ManualClock())
        self.seek(activity.step)

    @property
    def shown(self) -> Engine:
        return self._past

    @property
    def _step(self) -> int:
        return self.activity.step

    def seek(self, step: int) -> None:
        self.activity.step = min(max(step, 0), len(self._steps) - 1)
        count = self._steps[self._step]
        if count < len(self.shown.referee.events):
            self._past = self.game.fresh_copy(ManualClock())
        referee = self.shown.referee
        list(referee.replay(self._events[len(referee.events) : count]))
        self._is_playing &= not self._is_at_end

    @property
    def _is_at_end(self) -> bool:
        return self._step == len(self._steps) - 1

    def seconds_to_next_tick(self) -> float | None:
        if self._is_at_end:
            return None
        gap = (self._events[self._steps[self._step + 1] - 1][0] - self.shown.referee.ms) / 1000
        return self._paced(min(max(gap, _SHORTEST_SECONDS), _LONGEST_SECONDS))

    def tick(self) -> bool:
        self.seek(self._step + 1)
        return True

    def coach(self) -> Coach:
        referee = self.shown.referee
        action = referee.events[-1][1] if referee.events else "opening"
        if isinstance(action, Move):
            what = move_in_words(
                action, "said", self.shown.scene(), is_mistake=referee.last_move_was_a_mistake
            )
        else:
            what = say(f"match.replay.{action}")
        awards = [awards_in_words(referee.latest_awards)] if referee.latest_awards else []
        title = self.activity.title or say(
            "match.replay.title", step=self._step, steps=len(self._steps) - 1
        )
        slider: Slider = {
            "button": Button("seek", self._scrub),
            "value": self._step,
            "most": len(self._steps) - 1,
        }
        return {"title": title, "text": joined([what, *awards], " · "), "slider": slider}

    def controls(self) -> list[Button]:
        session, activity = self.stack.session, self.activity
        review = Button("review", lambda _: session.review(self.game, activity.after_closing))
        share = share_button(self.stack, "share", self.game, is_own=True)
        back, forward = self._step_buttons()
        return [
            self._close_button(),
            *([] if activity.title else [review]),
            *([replace(share, style="")] if activity.can_share else []),
            self._speed_button(),
            back,
            self._toggle_button(),
            forward,
        ]

    def _close_button(self) -> Button:
        return Button("close", lambda _: self.stack.session.close_overlay(self.activity))

    def _step_buttons(self) -> tuple[Button, Button]:
        def button(name: str, by: int, icon: str, key: str) -> Button:
            return Button(name, lambda _: self._step_by(by), icon=icon, key=key, repeats=True)

        return button("step_back", -1, "previous", ","), button("step", 1, "next", ".")

    def _step_by(self, by: int) -> None:
        self._go(self._step + by)

    def _go(self, step: int) -> None:
        self._is_playing = False
        self.seek(step)

    def _scrub(self, press: Press) -> None:
        self._go(int(press.text("value")[:12]))

    def _toggle(self, press: Press) -> None:
        if self._is_at_end:
            self.seek(0)
        self._is_playing = not self._is_playing and not self._is_at_end
