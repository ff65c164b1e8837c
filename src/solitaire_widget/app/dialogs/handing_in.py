"""Work on a lesson: continuing it, what an answer costs, and handing it in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...lessons.marking import answers_shown_in, to_hand_in
from ...lessons.tutor import AFTER_UNNAMED, Tutor, seen_by
from ...records import homework
from ...records.homework import ANSWER
from ...words import say, words_of
from .. import panels
from ..activities import LessonActivity
from ..options import read_name
from ..protocol import Block, Button, Panel, Press
from ..screen_stack import ScreenStack
from ..snapshots import SavedWork, saved_work


def tally(lesson: Tutor, passed: int) -> str:
    key = "puzzle.solved" if lesson.puzzles else "lesson.passed"
    return say(key, passed=passed, count=len(lesson.marked))


def forfeits(lesson: Tutor) -> list[Block]:
    lost = lesson.passed - lesson.earned
    return [panels.text(say("lesson.hand_in.forfeited", count=lost))] if lost else []


def offer_panel(
    stack: ScreenStack,
    lesson: Tutor,
    kept: list[SavedWork],
    go_on: Callable[[SavedWork | None], None],
) -> Panel:
    """Offers both the furthest work and the latest, so that starting again loses nothing."""

    def start_again(press: Press) -> None:
        _take_name(stack, lesson, press)
        own = seen_by(lesson.player_name or stack.session.menu.name)
        begun = next((saved for saved in tests if seen_by(saved.work.player_name) == own), None)
        go_on(begun)
        if begun:
            stack.show_notice(say("lesson.kept.once"))
        elif any(not saved.work.player_name for saved in tests):
            lesson.repeat(AFTER_UNNAMED)

    tests = kept if lesson.most_tries else []  # starting again would give their tries back
    furthest = max(kept, key=lambda work: (work.passed, work.is_replaceable))
    latest = next((work for work in kept if work.is_replaceable), furthest)
    buttons = [
        Button("continue", lambda _: go_on(furthest), style="primary"),
        Button("start_again", start_again),
    ]
    blocks = [panels.text(_summary(lesson, furthest))]
    if latest is not furthest:
        text = say("lesson.kept.latest", work=_summary(lesson, latest))
        blocks.append(panels.offer(text, Button("continue_latest", lambda _: go_on(latest))))
    own = ANSWER, seen_by(lesson.player_name or stack.session.menu.name)
    shown = answers_shown_in([saved.work for saved in kept], lesson, stack.session.menu.name)
    if tests:
        blocks += panels.text(say("lesson.kept.test")), _name_field(stack, lesson)
    elif not lesson.is_practice and any(entry in own for _, entry in shown):
        blocks += panels.text(say("lesson.kept.answers")), _name_field(stack, lesson)
    is_finished = furthest.passed == len(lesson.marked)
    topic = "puzzle" if lesson.puzzles else "lesson"
    title = say(f"{topic}.kept.finished" if is_finished else f"{topic}.kept.title")
    return panels.panel("kept", title, blocks, buttons)


def _summary(lesson: Tutor, kept: SavedWork) -> str:
    name, passed = kept.work.player_name, tally(lesson, kept.passed)
    return say("lesson.kept.named" if name else "lesson.kept.text", name=name, tally=passed)


def answer_warning(stack: ScreenStack, lesson: Tutor, show: Callable[[], None]) -> Panel:
    """It asks whose mark this is, because a computer may be shared."""

    def confirm(press: Press) -> None:
        _take_name(stack, lesson, press)
        lesson.player_name = lesson.player_name or stack.session.menu.name
        stack.back()
        show()

    label = say("lesson.answer.keep_trying")
    buttons = [replace(stack.back_button(), label=label), Button("show_answer", confirm)]
    blocks = [panels.text(say("lesson.answer.cost"))]
    blocks += [] if lesson.is_on_platform else [_name_field(stack, lesson)]
    return panels.panel("answer_warning", say("lesson.answer.title"), blocks, buttons)


def _name_field(stack: ScreenStack, lesson: Tutor) -> Block:
    name = lesson.player_name or stack.session.menu.name
    return panels.fields(panels.text_field("name", name, say("lesson.answer.name")))


def _take_name(stack: ScreenStack, lesson: Tutor, press: Press) -> None:
    if name := read_name(press.values.get("name", "")):
        lesson.player_name = name
        stack.session.rename(name)


def hand_in_button(stack: ScreenStack, activity: LessonActivity) -> Button:
    def hand_in(press: Press) -> None:
        lesson = activity.tutor
        lesson.player_name = lesson.player_name or stack.session.menu.name
        names = seen_by(lesson.player_name), seen_by("")
        kept = saved_work(stack.session.games_folder, lesson)
        most = max([0, *(own.passed for own in kept if seen_by(own.work.player_name) in names)])
        stack.open(partial(_panel, stack, lesson, most), alone=True)

    return Button("hand_in", hand_in)


def _panel(stack: ScreenStack, lesson: Tutor, most_passed: int) -> Panel:
    def rename(press: Press) -> None:
        lesson.player_name = read_name(press.text("name"))
        stack.session.rename(lesson.player_name)

    passed = lesson.passed
    name = panels.text_field("name", lesson.player_name, changed=Button("rename", rename))
    blocks = [
        panels.heading(tally(lesson, passed)),
        *forfeits(lesson),
        *[panels.text(say("lesson.kept.further", passed=most_passed))] * (most_passed > passed),
        panels.fields(name),
        *(
            _work(stack, lesson)
            if lesson.player_name
            else [panels.text(say("lesson.hand_in.name"))]
        ),
    ]
    return panels.panel("hand_in", say("table.button.hand_in"), blocks, [stack.back_button("")])


def _work(stack: ScreenStack, lesson: Tutor) -> list[Block]:
    work, blocks = to_hand_in(lesson, stack.session.folder), []
    name = f"{work.title[:40]} {work.player_name[:40]}"
    try:
        blocks.append(panels.download(say("lesson.hand_in.save"), name, homework.to_json(work)))
        code = homework.to_code(work)
    except ValueError as reason:
        return [*blocks, panels.text(words_of(reason))]
    return [*blocks, panels.text(say("lesson.hand_in.text")), panels.code(code)]
