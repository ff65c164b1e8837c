"""Work on a lesson: continuing it, and handing it in."""

from collections.abc import Callable
from functools import partial

from ...lessons.marking import to_hand_in
from ...lessons.tutor import Tutor
from ...records import homework
from ...words import say, words_of
from .. import panels
from ..activities import LessonActivity
from ..options import read_name
from ..protocol import Block, Button, Panel, Press
from ..screen_stack import ScreenStack
from ..snapshots import SavedWork, saved_work


def tally(lesson: Tutor, passed: int) -> str:
    key = "puzzle.solved" if lesson.puzzles else "lesson.passed"
    return say(key, passed=passed, count=len(lesson.steps))


def offer_panel(
    lesson: Tutor, kept: list[SavedWork], go_on: Callable[[SavedWork | None], None]
) -> Panel:
    """Offers both the furthest work and the latest, so that starting again loses nothing."""
    furthest = max(kept, key=lambda work: (work.passed, work.is_replaceable))
    latest = next((work for work in kept if work.is_replaceable), furthest)
    buttons = [
        Button("continue", lambda _: go_on(furthest), style="primary"),
        Button("start_again", lambda _: go_on(None)),
    ]
    blocks = [panels.text(_summary(lesson, furthest))]
    if latest is not furthest:
        text = say("lesson.kept.latest", work=_summary(lesson, latest))
        blocks.append(panels.offer(text, Button("continue_latest", lambda _: go_on(latest))))
    is_finished = furthest.passed == len(lesson.steps)
    topic = "puzzle" if lesson.puzzles else "lesson"
    title = say(f"{topic}.kept.finished" if is_finished else f"{topic}.kept.title")
    return panels.panel("kept", title, blocks, buttons)


def _summary(lesson: Tutor, kept: SavedWork) -> str:
    name, passed = kept.work.player_name, tally(lesson, kept.passed)
    return say("lesson.kept.named" if name else "lesson.kept.text", name=name, tally=passed)


def hand_in_button(stack: ScreenStack, activity: LessonActivity) -> Button:
    def hand_in(press: Press) -> None:
        lesson = activity.tutor
        lesson.player_name = lesson.player_name or stack.session.menu.name
        most = max(
            (kept.passed for kept in saved_work(stack.session.games_folder, lesson)), default=0
        )
        stack.open(partial(_panel, stack, lesson, most), alone=True)

    return Button("hand_in", hand_in)


def _panel(stack: ScreenStack, lesson: Tutor, most_passed: int) -> Panel:
    def rename(press: Press) -> None:
        lesson.player_name = read_name(press.text("name"))
        stack.session.rename(lesson.player_name)

    passed = sum(step.passed for step in lesson.progress)
    name = panels.text_field("name", lesson.player_name, changed=Button("rename", rename))
    blocks = [
        panels.heading(tally(lesson, passed)),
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
