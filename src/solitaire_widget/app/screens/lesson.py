"""The screen for a lesson, with the step's text and the learner's progress above the cards."""

from dataclasses import replace
from functools import partial

from ...core.moves import Move
from ...core.phrasing import awards_in_words
from ...core.pointing import with_move
from ...core.scene import Scene
from ...lessons.goals import DONE, BrokenGoal, in_words
from ...lessons.marking import answers_shown_in
from ...support.jobs import Steps
from ...words import joined, say
from .. import panels, problems
from ..activities import LessonActivity
from ..dialogs.dealing import deal_new_cards
from ..dialogs.handing_in import answer_warning, forfeits, hand_in_button, offer_panel, tally
from ..dialogs.puzzles import more_puzzles_buttons
from ..problems import Problem
from ..protocol import Button, Coach, Panel, Press
from ..screen import Screen
from ..screen_stack import ScreenStack
from ..snapshots import SavedWork, saved_work


class LessonScreen(Screen):
    """Shows a lesson one step at a time, and offers to continue earlier work on it."""

    takes_moves = True
    activity: LessonActivity

    def __init__(self, stack: ScreenStack, activity: LessonActivity) -> None:
        super().__init__(activity)
        self.stack, self.lesson = stack, activity.tutor
        self.plays_on_click = bool(self.lesson.course)  # a course's text assumes this
        self._is_at_end = self._skips_passed = False
        self._earlier = [] if any(self.lesson.tries) else self._earlier_work()

    def _earlier_work(self) -> list[SavedWork]:
        return saved_work(self.stack.session.games_folder, self.lesson)

    @property
    def dealing(self) -> object:
        return self.lesson.game

    def play(self, move: str, ms_ago: int, is_ahead: bool) -> str | None:
        complaint = self.lesson.play(move)
        if self.lesson.broken:
            return self._broken(self.lesson.broken)
        awards = self.game.referee.latest_awards
        if awards and not complaint and not self.lesson.puzzles:
            self.stack.show_notice(awards_in_words(awards), "award")
        return complaint

    def scene(self) -> Scene:
        lesson, scene = self.lesson, super().scene()
        made, answer = lesson.exercise.made(self.game), lesson.exercise.answer or []
        if lesson.shows_answer and made == answer[: len(made)]:
            coming = answer[len(made) :][:1]
            return with_move(scene, coming[0] if coming and isinstance(coming[0], Move) else None)
        return scene

    def coach(self) -> Coach:
        lesson = self.lesson
        number, count = lesson.index + 1, len(lesson.steps)
        praise = joined([say("lesson.right"), lesson.exercise.right])
        title = say("lesson.heading", title=lesson.title, number=number, count=count)
        task = lesson.exercise.text
        if lesson.puzzles:
            title = say("puzzle.heading", number=number, count=count, level=lesson.puzzles[1])
            made = len(lesson.exercise.made(self.game))
            so_far = say("puzzle.made", count=made) if made else ""
            task = joined([task, lesson.exercise.right if lesson.shows_answer else so_far])
        return {
            "title": title,
            "text": praise if lesson.is_passed else task,
            "steps": {
                "label": self._tally(),
                "passed": [step.passed for step in lesson.progress],
                "at": lesson.index,
                "won": lesson.is_passed,
            },
        }

    def _tally(self) -> str:
        return tally(self.lesson, sum(step.passed for step in self.lesson.progress))

    def controls(self) -> list[Button]:
        lesson, goal = self.lesson, self.lesson.exercise.goal
        is_open = not lesson.is_passed
        label = say("table.button.next_step") if lesson.progress[lesson.index].passed else ""
        onward = Button("skip", self._next, label, key="n")
        if lesson.is_passed:
            onward = Button("next_step", self._next, style="primary", key="n")
        done = Button("done", self._done, self.game.definition.say("done"), enabled=is_open)
        buttons = [
            *([done] if goal.takes_done else []),
            onward,
            Button(
                "previous_step",
                lambda _: self._go(lesson.index - 1),
                icon="previous",
                enabled=lesson.index > 0,
            ),
            Button("retry", lambda _: lesson.retry(), icon="undo", key="u"),
            Button("answer", self._ask, icon="hint", key="h", enabled=is_open),
            *self._leaving_buttons(),
        ]
        return [replace(one, enabled=False) for one in buttons] if self._is_offering else buttons

    def _leaving_buttons(self) -> list[Button]:
        hand_in = replace(hand_in_button(self.stack, self.activity), icon="hand_in")
        return [hand_in] if any(self.lesson.tries) else []

    def _done(self, press: Press) -> None:
        if complaint := self.play(DONE, press.ms_ago, False):
            self.stack.show_notice(complaint)

    def _next(self, press: Press) -> None:
        progress = self.lesson.progress
        later = range(self.lesson.index + 1, len(progress))
        left = [at for at in later if not (self._skips_passed and progress[at].passed)]
        self._is_at_end = not left
        if left:
            self.lesson.go(left[0])

    def _ask(self, press: Press) -> None:
        step = self.lesson.exercise
        if step.answer:
            self._warn_or_answer(step.answer)
        else:
            self.stack.work(say("lesson.looking"), self._look, self._warn_or_answer)

    def _look(self) -> Steps[list[str] | None]:
        try:
            return (yield from self.lesson.exercise.find_answer())
        except BrokenGoal as broken:
            raise Problem(self._broken(broken)) from None

    @staticmethod
    def _broken(broken: BrokenGoal) -> str:
        problems.log(broken)
        return say("lesson.cannot_be_checked")

    def _warn_or_answer(self, line: list[str] | None) -> None:
        if not line:
            self.stack.show_notice(say("lesson.no_answer"))
        elif self.lesson.answer_costs_a_mark:
            self.stack.open(
                partial(answer_warning, self.stack, self.lesson, partial(self._answer, line)),
                alone=True,
            )
        else:
            self._answer(line)

    def _answer(self, line: list[str]) -> None:
        made = self.lesson.exercise.made(self.game)
        has_strayed = made != line[: len(made)]
        if has_strayed:
            self.lesson.retry()
        self.lesson.show_answer()
        left = line if has_strayed else line[len(made) :]
        moves = joined((in_words(move, self.game) for move in left), say("lesson.then"))
        # A puzzle's answer is long, so it is shown above the cards instead of in the notice.
        answer = "" if self.lesson.puzzles else say("lesson.answer", moves=moves)
        self.stack.show_notice(
            joined([say("lesson.gone_back") if has_strayed else "", answer]), "hint"
        )

    def panel(self) -> Panel | None:
        if self._is_offering:
            return offer_panel(self.stack, self.lesson, self._earlier, self._go_on)
        if not self._is_at_end:
            return None
        lesson, progress = self.lesson, self.lesson.progress
        tries = sum(step.wrong_tries for step in progress)
        helped = say("lesson.helped", tries=tries, answers=sum(s.saw_answer for s in progress))
        buttons = self._closing_buttons()
        buttons[0] = replace(buttons[0], style="primary")
        if not lesson.finished:
            label = say("puzzle.left_over") if lesson.puzzles else ""
            buttons.append(Button("left_over", self._left_over, label))
        last = "puzzle.unfinished" if lesson.puzzles else "lesson.unfinished"
        title = say("lesson.finished" if lesson.finished else last)
        blocks = [panels.heading(self._tally()), panels.text(helped), *forfeits(lesson)]
        return panels.panel(
            "learnt", title, blocks, buttons, "won" if lesson.finished else "closing"
        )

    def _closing_buttons(self) -> list[Button]:
        lesson = self.lesson
        label = say("table.button.real_game", game=self.game.definition.title)
        buttons = [
            Button("real_game", self._real_game, label),
            hand_in_button(self.stack, self.activity),
        ]
        if not lesson.course:
            buttons.reverse()
        if lesson.puzzles:
            buttons = [
                *more_puzzles_buttons(self.stack, *lesson.puzzles),
                replace(buttons[0], style="link"),
            ]
        return buttons

    @property
    def _is_offering(self) -> bool:
        return bool(self._earlier) and not any(self.lesson.tries)

    def _go_on(self, kept: SavedWork | None) -> None:
        lesson, session = self.lesson, self.stack.session
        # Another table may have shown an answer since the offer was made.
        others = [
            other.work for other in self._earlier_work() if not kept or other.work != kept.work
        ]
        self._earlier = []
        if kept:
            session.continue_lesson(self.activity, kept)
            self._is_at_end = lesson.finished
        for index, entry in answers_shown_in(
            others, lesson, lesson.player_name or session.menu.name
        ):
            lesson.note_answer(index, entry)

    def _real_game(self, press: Press) -> None:
        deal_new_cards(
            self.stack, self.stack.session.menu.options(self.game.definition, True, None)
        )

    def _left_over(self, press: Press) -> None:
        self._skips_passed = True
        self._go([step.passed for step in self.lesson.progress].index(False))

    def _go(self, index: int) -> None:
        self._is_at_end = False
        self.lesson.go(index)
