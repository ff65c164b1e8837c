"""Write the messages of `app/protocol.py` as TypeScript types. A test fails if they are stale."""

import dataclasses
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from solitaire_widget.app import protocol

TARGET = Path(__file__).resolve().parents[1] / "js/src/protocol/messages.ts"
HEADING = "// Written by scripts/protocol.py from app/protocol.py, which explains each field.\n"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean"}
ALIASES = {"Point": protocol.Point, "Block": protocol.Block}


def fields_of(message):
    """Each field's type, and whether it may be left out."""
    hints = get_type_hints(message)
    if is_typeddict(message):
        optional = message.__optional_keys__
    else:
        hints.pop("action", None)
        missing = dataclasses.MISSING
        optional = {
            field.name
            for field in dataclasses.fields(message)
            if (field.default, field.default_factory) != (missing, missing)
            and field.name != "label"
        }
    return {
        name: (kind, name in optional or NoneType in get_args(kind)) for name, kind in hints.items()
    }


def name_of(message):
    return message.__name__.removesuffix("Json")


def written(kind, found, use_aliases=True):
    """The TypeScript for `kind`. The messages that it mentions are added to `found`."""
    origin, arguments = get_origin(kind), get_args(kind)
    alias = next(
        (name for name, aliased in ALIASES.items() if use_aliases and aliased == kind), None
    )
    if alias or origin is None:
        found += [] if alias or kind in PLAIN or kind in found else [kind]
        return alias or PLAIN.get(kind) or name_of(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    parts = [written(argument, found) for argument in arguments if argument is not NoneType]
    if origin in (list, Sequence):
        return f"({parts[0]})[]" if " | " in parts[0] and parts[0][0] == '"' else f"{parts[0]}[]"
    if origin in (dict, Mapping):
        return f"Record<{', '.join(parts)}>"
    return " | ".join(parts) if origin in (Union, UnionType) else f"[{', '.join(parts)}]"


def typescript():
    found = [protocol.Intent, protocol.SceneJson]
    parts = [f"export type {n} = {written(kind, found, False)};\n" for n, kind in ALIASES.items()]
    for message in found:  # the list grows as it is read
        lines = [
            f"  {name}{'?' * is_optional}: {written(kind, found)};\n"
            for name, (kind, is_optional) in fields_of(message).items()
        ]
        parts.append(f"export interface {name_of(message)} {{\n{''.join(lines)}}}\n")
    return "\n".join([HEADING, *parts])


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
