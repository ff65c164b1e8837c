"""The settings panel."""

from functools import partial
from pathlib import Path

from ...words import say
from ...words.language import NAMES
from .. import panels
from ..protocol import Block, Button, Field, Panel, Press
from ..screen_stack import ScreenStack
from ..settings import OPTIONS, Settings

_SAMPLE = ["AS", "KH", "TC", "QD"]


def settings_panel(stack: ScreenStack) -> Panel:
    settings, lists = stack.session.settings, []
    for name, options in OPTIONS.items():
        changed = Button(f"set-{name}", partial(_set, stack, name), say(f"table.field.{name}"))
        if name == "language":
            lists.append(_language_field(settings, changed))
        else:
            lists.append(
                panels.choice(name, [*map(_written, options)], _written(settings[name]), changed)
            )
    blocks: list[Block] = [{"type": "sample", "items": _SAMPLE}, panels.fields(*lists)]
    return panels.panel("settings", say("table.button.settings"), blocks, [stack.back_button()])


def _language_field(settings: Settings, changed: Button) -> Field:
    chosen = settings["language"]
    field = panels.text_field("language", chosen if chosen in OPTIONS["language"] else "own")
    own = [("own", Path(str(settings.language_file)).stem)] if settings.language_file else []
    field["options"] = [("auto", say("table.language.auto")), *NAMES.items(), *own]
    field["changed"] = changed
    return field


def _written(value: object) -> str:
    return ("off", "on")[value] if isinstance(value, bool) else str(value)


def _set(stack: ScreenStack, name: str, press: Press) -> None:
    session = stack.session
    if (name, press.text(name)) == ("language", "own"):
        session.change_setting(name, session.settings.language_file, remember=False)
    for option in OPTIONS[name]:
        if _written(option) == press.text(name):
            session.change_setting(name, option)
