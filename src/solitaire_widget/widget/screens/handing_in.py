"""Handing in work on a lesson."""

from functools import partial

from ...lessons.marking import homework_of
from ...lessons.tutor import Tutor
from ...records import homework
from ...words import say
from .. import panels
from ..panels import Button, Json, Press
from ..stage import Stage
from ..terms import read_name


def hand_in_button(stage: Stage, lesson: Tutor) -> Button:
    def hand_in(press: Press) -> None:
        lesson.player_name = lesson.player_name or stage.sitting.setup.name
        stage.open(partial(_panel, stage, lesson), alone=True)

    return Button("hand_in", hand_in)


def _panel(stage: Stage, lesson: Tutor) -> Json:
    def rename(press: Press) -> None:
        lesson.player_name = read_name(press.text("name"))
        stage.sitting.rename(lesson.player_name)

    passed = sum(step.passed for step in lesson.progress)
    name = panels.text_field("name", lesson.player_name, changed=Button("rename", rename))
    blocks = [
        panels.heading(say("lesson.passed", passed=passed, count=len(lesson.steps))),
        panels.fields(name),
        *(_work(lesson) if lesson.player_name else [panels.text(say("lesson.hand_in.name"))]),
    ]
    return panels.panel("hand_in", say("table.button.hand_in"), blocks, [stage.back_button("")])


def _work(lesson: Tutor) -> list[Json]:
    work, blocks = homework_of(lesson), []
    name = f"{work.title[:40]} {work.player_name[:40]}"
    try:
        blocks.append(panels.download(say("lesson.hand_in.save"), name, homework.to_json(work)))
        code = homework.to_code(work)
    except ValueError as reason:
        return [*blocks, panels.text(str(reason))]
    return [*blocks, panels.text(say("lesson.hand_in.text")), {"type": "code", "text": code}]
