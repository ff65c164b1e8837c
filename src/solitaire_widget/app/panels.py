"""Short ways to build the parts of a panel."""

import re
from collections.abc import Iterable, Sequence

from ..drawing.svg import data_url
from ..support.grids import Row
from ..words import figure, say
from .protocol import Block, Button, Field, Panel, PanelKind


def panel(
    id: str, title: str, blocks: Iterable[Block], buttons: Iterable[Button], kind: PanelKind = ""
) -> Panel:
    return {"id": id, "title": title, "blocks": [*blocks], "buttons": [*buttons], "kind": kind}


def text(words: str) -> Block:
    return {"type": "text", "text": words}


def warning(words: str) -> Block:
    return {"type": "warning", "text": words}


def heading(words: str) -> Block:
    return {"type": "heading", "text": words}


def code(letters: str) -> Block:
    return {"type": "code", "text": letters}


def bullets(items: Iterable[str]) -> Block:
    return {"type": "list", "items": [*items]}


def folded(title: str, items: Iterable[str]) -> Block:
    return {"type": "folded", "title": title, "items": [*items]}


def offer(words: str, button: Button, detail: str = "", delete: Button | None = None) -> Block:
    return {"type": "offer", "text": words, "detail": detail, "button": button, "delete": delete}


def grid(header: Row, rows: Iterable[Row], footer: Row = ()) -> Block:
    def cells(row: Row) -> list[str]:
        # str() would turn a phrase into plain text, which cannot be translated.
        texts = (figure(cell) if isinstance(cell, int) else cell for cell in row)
        return [one if isinstance(one, str) else str(one) for one in texts]

    body = [cells(row) for row in rows]
    return {"type": "table", "header": cells(header), "rows": body, "footer": cells(footer)}


def fields(*inputs: Field) -> Block:
    return {"type": "fields", "fields": [*inputs]}


def columns(*blocks: Block) -> Block:
    return {"type": "columns", "blocks": [*blocks]}


def image(svg: str, description: str, is_captioned: bool = False) -> Block:
    return {"type": "image", "url": data_url(svg), "text": description, "captioned": is_captioned}


def download(label: str, name: str, json_text: str) -> Block:
    stem = "-".join(re.findall(r"\w+", name))
    return {"type": "download", "label": label, "name": f"{stem}.json", "text": json_text}


def text_field(
    name: str, value: str = "", hint: str = "", long: bool = False, changed: Button | None = None
) -> Field:
    label = say(f"table.field.{name}")
    return Field(
        name=name,
        label=label,
        value=value,
        hint=hint,
        long=long,
        options=None,
        changed=changed,
        enter="",
    )


def choice(
    name: str, options: Sequence[str], value: str | None = None, changed: Button | None = None
) -> Field:
    field = text_field(name, value or options[0], changed=changed)
    field["options"] = [(option, say(f"table.{name}.{option}")) for option in options]
    return field
