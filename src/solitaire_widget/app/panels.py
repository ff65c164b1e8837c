"""Buttons and panels, described for a browser that knows nothing of what they do."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..drawing.svg import data_url
from ..support.grids import Row
from ..words import figure, say

Json = dict[str, object]
Style = Literal["", "primary", "link"]


@dataclass(frozen=True)
class Press:
    """A press of a button, with the panel's fields and how late the news of it is."""

    values: Mapping[str, str] = field(default_factory=dict)
    ms_ago: int = 0
    # The part of `ms_ago` that Python itself vouches for: the time in which it could not listen.
    deaf_ms: int = 0

    def text(self, name: str) -> str:
        return self.values.get(name, "").strip()

    def number(self, name: str) -> int:
        return int(self.text(name)[:12])


Action = Callable[[Press], object]


@dataclass(frozen=True)
class Button:
    """The browser can press only the buttons on show. An action's ValueError is shown."""

    id: str
    action: Action
    label: str = ""  # by default, the phrase named after the id
    style: Style = ""
    icon: str = ""
    key: str = ""
    enabled: bool = True
    pauses: bool = False  # the browser hides the cards and stops its clock at once
    repeats: bool = False  # a quick second click is meant, as on Undo


def panel(
    id: str,
    title: str,
    blocks: Iterable[Json],
    buttons: Iterable[Button],
    kind: Literal["", "wide", "closing", "won"] = "",
) -> Json:
    return {"id": id, "title": title, "blocks": [*blocks], "buttons": [*buttons], "kind": kind}


def text(words: str) -> Json:
    return {"type": "text", "text": words}


def warning(words: str) -> Json:
    return {"type": "warning", "text": words}


def heading(words: str) -> Json:
    return {"type": "heading", "text": words}


def bullets(items: Iterable[str]) -> Json:
    return {"type": "list", "items": [*items]}


def _cell(value: object) -> str:
    if isinstance(value, int):
        return figure(value)
    return value if isinstance(value, str) else str(value)


def grid(header: Row, rows: Iterable[Row], footer: Row = ()) -> Json:
    def cells(row: Row) -> list[str]:
        return [_cell(cell) for cell in row]

    body = [cells(row) for row in rows]
    return {"type": "table", "header": cells(header), "rows": body, "footer": cells(footer)}


def fields(*inputs: Json) -> Json:
    return {"type": "fields", "fields": [*inputs]}


def columns(*blocks: Json) -> Json:
    """Blocks side by side, where there is room."""
    return {"type": "columns", "blocks": [*blocks]}


def image(svg: str, description: str) -> Json:
    return {"type": "image", "url": data_url(svg), "text": description}


def download(label: str, name: str, json_text: str) -> Json:
    stem = "-".join(re.findall(r"\w+", name))
    return {"type": "download", "label": label, "name": f"{stem}.json", "text": json_text}


def text_field(
    name: str, value: str = "", hint: str = "", long: bool = False, changed: Button | None = None
) -> Json:
    label = say(f"table.field.{name}")
    return {
        "name": name,
        "label": label,
        "value": value,
        "hint": hint,
        "long": long,
        "changed": changed,
    }


def choice(
    name: str, options: Sequence[str], value: str | None = None, changed: Button | None = None
) -> Json:
    """A list to pick from. `changed` is pressed as soon as the pick changes."""
    return {
        "name": name,
        "label": say(f"table.field.{name}"),
        "value": value or options[0],
        "options": [[option, say(f"table.{name}.{option}")] for option in options],
        "changed": changed,
    }


def encode(parts: Json, actions: dict[str, Action]) -> Json:
    """`parts` as plain JSON. The actions of its enabled buttons go into `actions`."""
    return {name: _encoded(part, actions) for name, part in parts.items()}


def _encoded(value: object, actions: dict[str, Action]) -> object:
    if isinstance(value, Button):
        if value.enabled:
            actions[value.id] = value.action
        shown = {name: item for name, item in vars(value).items() if item and name != "action"}
        return shown | {"label": value.label or say(f"table.button.{value.id}")}
    if isinstance(value, dict):
        return encode(value, actions)
    if isinstance(value, list):
        return [_encoded(item, actions) for item in value]
    return value
