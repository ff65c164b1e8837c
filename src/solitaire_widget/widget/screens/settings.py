"""The settings panel."""

from functools import partial

from ...words import say
from .. import panels
from ..panels import Button, Json, Press
from ..settings import OPTIONS
from ..stage import Stage

_SAMPLE = ["AS", "KH", "TC", "QD"]


def settings_panel(stage: Stage) -> Json:
    lists = [
        panels.choice(
            name,
            [_written(option) for option in options],
            _written(getattr(stage.settings, name)),
            Button(f"set-{name}", partial(_set, stage, name), say(f"table.field.{name}")),
        )
        for name, options in OPTIONS.items()
    ]
    blocks: list[Json] = [{"type": "sample", "faces": _SAMPLE}, panels.fields(*lists)]
    return panels.panel("settings", say("table.button.settings"), blocks, [stage.back_button()])


def _written(value: object) -> str:
    return ("off", "on")[value] if isinstance(value, bool) else str(value)


def _set(stage: Stage, name: str, press: Press) -> None:
    for option in OPTIONS[name]:
        if _written(option) == press.text(name):
            setattr(stage.settings, name, option)
