"""The settings panel."""

from functools import partial
from pathlib import Path

from ...words import say
from ...words.language import NAMES
from .. import panels
from ..panels import Button, Json, Press
from ..screen_stack import Stage
from ..settings import OPTIONS, remember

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
        if name != "language"
    ]
    lists.insert(0, _languages(stage))
    blocks: list[Json] = [{"type": "sample", "faces": _SAMPLE}, panels.fields(*lists)]
    return panels.panel("settings", say("table.button.settings"), blocks, [stage.back_button()])


def _languages(stage: Stage) -> Json:
    chosen, label = stage.settings.language, say("table.field.language")
    field = panels.choice(
        "language", ["auto"], None, Button("set-language", partial(_set, stage, "language"), label)
    )
    options = {"auto": say("table.language.auto"), **NAMES}
    if own := stage.settings.own_language:
        options["own"], chosen = Path(str(own)).stem, "own" if chosen == own else chosen
    return field | {"value": chosen, "options": [[*option] for option in options.items()]}


def _written(value: object) -> str:
    return ("off", "on")[value] if isinstance(value, bool) else str(value)


def _set(stage: Stage, name: str, press: Press) -> None:
    if (name, press.text(name)) == ("language", "own"):
        stage.settings.language = stage.settings.own_language
    for option in OPTIONS[name]:
        if _written(option) == press.text(name):
            setattr(stage.settings, name, option)
            remember(name, option)
