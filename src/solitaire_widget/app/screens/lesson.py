"""The screen for a lesson, with the step's text and the learner's progress above the cards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...core.definition import FIRST_COURSE, SCORING_COURSE
from ...core.engine import Engine
from ...core.moves import Move
from ...core.phrasing import awards_in_words
from ...core.pointing import with_move
from ...core.scene import Scene
from ...lessons.courses import course_of
from ...lessons.goals import DONE, BrokenGoal, in_words
from ...lessons.marking import answers_shown_in
from ...lessons.replies import ExpectedReply
from ...support.jobs import Steps
from ...words import joined, say
from ...words.language import ENGLISH
from .. import panels, problems
from ..activities import LessonActivity
from ..dialogs.dealing import deal_new_cards
from ..dialogs.handing_in import answer_warning, forfeits, hand_in_button, offer_panel, tally
from ..dialogs.puzzles import more_puzzles_buttons
from ..problems import Problem
from ..protocol import Button, Coach, LessonSteps, Panel, Press, StepState
from ..screen import Screen
from ..screen_stack import ScreenStack
from ..snapshots import SavedWork, saved_work
from .questions import Demonstration, explanation, reply_form, was_tried

_SECONDS_A_MOVE = 0.9


class LessonScreen(Screen):
    """Shows a lesson one step at a time, and offers to continue earlier work on it."""

    activity: LessonActivity
    _demonstration: Demonstration | None = None

    def __init__(self, stack: ScreenStack, activity: LessonActivity) -> None:
        super().__init__(activity)
        self.stack, self.lesson = stack, activity.tutor
        self.plays_on_click = bool(self.lesson.course)  # a course's text assumes this
        self._is_at_end = self.lesson.is_on_platform and not self.lesson.open_steps
        self._skips_passed = False
        self._earlier = (
            [] if any(self.lesson.tries) or self.lesson.is_on_platform else self._earlier_work()
        )

    def _earlier_work(self) -> list[SavedWork]:
        return saved_work(self.stack.session.games_folder, self.lesson)

    @property
    def dealing(self) -> object:
        return self.lesson.game

    @property
    def takes_moves(self) -> bool:
        lesson = self.lesson
        return lesson.exercise.goal.takes_moves and lesson.tries_left(lesson.index) != 0

    @property
    def shown(self) -> Engine:
        return running.game if (running := self._running_demonstration) else self.game

    @property
    def _running_demonstration(self) -> Demonstration | None:
        demonstration = self._demonstration
        return demonstration if demonstration and demonstration.is_running else None

    def seconds_to_next_tick(self) -> float | None:
        return _SECONDS_A_MOVE if self._running_demonstration else None

    def tick(self) -> bool:
        if demonstration := self._running_demonstration:
            demonstration.advance()
        return True

    def play(self, move: str, ms_ago: int, is_ahead: bool) -> str | None:
        self._name_the_work()
        complaint = self.lesson.play(move)
        if self.lesson.broken:
            return self._broken(self.lesson.broken)
        awards = self.game.referee.latest_awards
        if awards and not complaint and not self.lesson.puzzles:
            self.stack.show_notice(awards_in_words(awards), "award")
        return complaint

    def _reply(self, expected: ExpectedReply, text: str) -> None:
        lesson, language = self.lesson, ENGLISH if expected.choices else self.stack.language
        self._name_the_work()
        if was_tried(lesson, expected, text, language):
            self.stack.show_notice(say("lesson.reply.tried"))
        elif complaint := lesson.reply(text, language):
            self.stack.show_notice(complaint)
        elif not lesson.shows_answer:
            self._demonstrate(expected)

    def _demonstrate(self, expected: ExpectedReply) -> None:
        self._demonstration = Demonstration(self.lesson, expected.then) if expected.then else None

    def _name_the_work(self) -> None:
        """Each name gets a test's tries only once."""
        if self.lesson.most_tries:
            self.lesson.player_name = self.lesson.player_name or self.stack.session.menu.name

    @property
    def _next_move_of_answer(self) -> str | None:
        """None unless the answer is being shown, and the learner has followed it so far."""
        exercise = self.lesson.exercise
        made, answer = exercise.made(self.game), exercise.answer or []
        is_followed = self.lesson.shows_answer and made == answer[: len(made)]
        return answer[len(made)] if is_followed and len(made) < len(answer) else None

    def scene(self) -> Scene:
        move = self._next_move_of_answer
        return with_move(super().scene(), move if isinstance(move, Move) else None)

    def coach(self) -> Coach:
        lesson = self.lesson
        number, count = lesson.index + 1, len(lesson.steps)
        title = say("lesson.heading", title=lesson.title, number=number, count=count)
        if lesson.puzzles:
            title = say("puzzle.heading", number=number, count=count, level=lesson.puzzles[1])
        states = [*map(self._state_of, range(count))]
        coach: Coach = {
            "title": title,
            "text": self._text(),
            "steps": LessonSteps(
                label=self._tally(),
                states=states,
                at=lesson.index,
                won=lesson.is_passed,
                is_still=not lesson.exercise.goal.takes_moves,
            ),
        }
        if expected := lesson.exercise.expected:
            coach["reply"] = reply_form(lesson, expected, partial(self._reply, expected))
        return coach

    def _text(self) -> str:
        lesson, exercise = self.lesson, self.lesson.exercise
        if lesson.is_passed:
            return joined([say("lesson.right"), "" if exercise.reasons else explanation(lesson)])
        if exercise.expected and lesson.shows_answer:
            answer = say("lesson.answer.reply", reply=exercise.expected.answer_in_words())
            return joined(
                [answer, explanation(lesson), say("lesson.answer.give") if lesson.is_open else ""]
            )
        made, so_far, left = len(exercise.made(self.game)), "", lesson.tries_left(lesson.index)
        if exercise.reasons and self._next_move_of_answer:
            so_far = exercise.reasons[made]
        elif exercise.reasons and made:
            so_far = say("puzzle.made", count=made)
        limit = say("lesson.tries_left", count=left) if left else say("lesson.closed")
        return joined([exercise.text, so_far, "" if left is None else limit])

    def _state_of(self, index: int) -> StepState:
        if index not in self.lesson.marked:
            return "explanation"
        if self.lesson.progress[index].passed:
            return "passed"
        return "closed" if self.lesson.tries_left(index) == 0 else "open"

    def _tally(self) -> str:
        return tally(self.lesson, self.lesson.passed)

    def controls(self) -> list[Button]:
        lesson, goal = self.lesson, self.lesson.exercise.goal
        label = say("table.button.next_step") if lesson.progress[lesson.index].passed else ""
        onward = Button("skip", self._next, label, key="n")
        if not lesson.is_open:
            onward = Button("next_step", self._next, style="primary", key="n")
        label = self.game.definition.say("done")
        done = Button("done", partial(self._make, DONE), label, enabled=lesson.is_open)
        can_retry = goal.is_marked and (lesson.is_open or lesson.is_passed)
        buttons = [
            *([done] if goal.takes_done else []),
            onward,
            Button(
                "previous_step",
                lambda _: self._go(lesson.index - 1),
                icon="previous",
                enabled=lesson.index > 0,
            ),
            Button("retry", lambda _: lesson.retry(), icon="undo", key="u", enabled=can_retry),
            *([self._answer_button()] if lesson.offers_answers else []),
            *self._leaving_buttons(),
        ]
        if self._is_offering:
            return [replace(button, enabled=False) for button in buttons]
        return buttons

    def _answer_button(self) -> Button:
        lesson = self.lesson
        if (move := self._next_move_of_answer) and lesson.is_open:
            return Button("next_move", partial(self._make, move), icon="next", key="h")
        can_ask = lesson.exercise.goal.is_marked and not lesson.is_passed
        return Button("answer", self._ask, icon="hint", key="h", enabled=can_ask)

    def _leaving_buttons(self) -> list[Button]:
        has_work = any(self.lesson.tries)
        return [replace(button, icon="hand_in", enabled=has_work) for button in self._hand_in()]

    def _hand_in(self) -> list[Button]:
        """What a learner opened from the menu has no teacher to go to."""
        has_teacher = self.lesson.marked and not (
            self.lesson.is_practice or self.lesson.is_on_platform
        )
        return [hand_in_button(self.stack, self.activity)] if has_teacher else []

    def _make(self, move: str, press: Press) -> None:
        if complaint := self.play(move, press.ms_ago, False):
            self.stack.show_notice(complaint)

    def _next(self, press: Press) -> None:
        lesson = self.lesson
        later = lesson.open_steps if self._skips_passed else range(len(lesson.steps))
        left = [at for at in later if at > lesson.index]
        self._is_at_end = not left
        if left:
            lesson.go(left[0])

    def _ask(self, press: Press) -> None:
        step = self.lesson.exercise
        if step.expected:
            self._after_warning(partial(self._answer_question, step.expected))
        elif step.answer:
            self._found(step.answer)
        else:
            self.stack.work(say("lesson.looking"), self._look, self._found)

    def _look(self) -> Steps[list[str] | None]:
        try:
            return (yield from self.lesson.exercise.find_answer())
        except BrokenGoal as broken:
            raise Problem(self._broken(broken)) from None

    @staticmethod
    def _broken(broken: BrokenGoal) -> str:
        problems.log(broken)
        return say("lesson.cannot_be_checked")

    def _found(self, line: list[str] | None) -> None:
        if line:
            self._after_warning(partial(self._answer, line))
        else:
            self.stack.show_notice(say("lesson.no_answer"))

    def _after_warning(self, show: Callable[[], None]) -> None:
        if self.lesson.answer_costs_a_mark:
            self.stack.open(partial(answer_warning, self.stack, self.lesson, show), alone=True)
        else:
            show()

    def _answer_question(self, expected: ExpectedReply) -> None:
        self.lesson.show_answer()
        self._demonstrate(expected)

    def _answer(self, line: list[str]) -> None:
        made = self.lesson.exercise.made(self.game)
        has_strayed = made != line[: len(made)]
        if has_strayed:
            self.lesson.retry()
        self.lesson.show_answer()
        left = line if has_strayed else line[len(made) :]
        moves = joined((in_words(move, self.game) for move in left), say("lesson.then"))
        # A puzzle's moves are explained one at a time, above the cards.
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
        if lesson.open_steps:
            label = say("puzzle.left_over") if lesson.puzzles else ""
            buttons.append(Button("left_over", self._left_over, label))
        elif lesson.is_on_platform:
            buttons.append(Button("look_again", lambda _: self._go(0)))
        last = "puzzle.unfinished" if lesson.puzzles else "lesson.unfinished"
        title = say("lesson.finished" if lesson.finished else last)
        blocks = [panels.heading(self._tally()), panels.text(helped), *forfeits(lesson)]
        if lesson.is_on_platform:
            blocks.append(panels.text(say("lesson.platform_mark", mark=lesson.percentage)))
        blocks = blocks if lesson.marked else []
        return panels.panel(
            "learnt", title, blocks, buttons, "won" if lesson.finished else "closing"
        )

    def _closing_buttons(self) -> list[Button]:
        lesson = self.lesson
        label = say("table.button.real_game", game=self.game.definition.title)
        real_game, kind = Button("real_game", self._real_game, label), self.game.definition
        if lesson.puzzles:
            more = more_puzzles_buttons(self.stack, *lesson.puzzles)
            return [*self._hand_in(), *more, replace(real_game, style="link")]
        if lesson.is_practice and lesson.course == (kind.name, FIRST_COURSE):
            learn = self.stack.session.learn
            return [real_game, Button("scoring", lambda _: learn(course_of(kind, SCORING_COURSE)))]
        return [*self._hand_in(), real_game]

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
            self._is_at_end = not lesson.open_steps and lesson.index in lesson.marked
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
        self._go(self.lesson.open_steps[0])

    def _go(self, index: int) -> None:
        self._is_at_end = False
        self.lesson.go(index)
