"""Python and the browser agree on their messages."""

from functools import cache
from types import UnionType
from typing import Literal, Union, get_args, get_origin

import pytest

import solitaire_widget as sw
from scripts import protocol as generator
from solitaire_widget.app.protocol import SceneJson

fields_of = cache(generator.fields_of)


def conforms(value, kind):
    """Whether JSON has a type of the protocol. mypy cannot check what Python casts or encodes."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(conforms(value, option) for option in arguments)
    if origin is Literal:
        return value in arguments
    if origin is tuple:
        return (
            isinstance(value, list)
            and len(value) == len(arguments)
            and all(map(conforms, value, arguments))
        )
    if origin is dict:
        return isinstance(value, dict) and all(conforms(v, arguments[1]) for v in value.values())
    if origin:
        return isinstance(value, list) and all(conforms(item, arguments[0]) for item in value)
    if kind in (str, int, float, bool, type(None)):
        return type(value) is kind or (kind is float and type(value) is int)
    fields = fields_of(kind)
    return (
        isinstance(value, dict)
        and value.keys() <= fields.keys()
        and all(
            conforms(value[name], field_type) if name in value else is_optional
            for name, (field_type, is_optional) in fields.items()
        )
    )


def test_the_browsers_types_are_up_to_date():
    is_current = generator.TARGET.read_text(encoding="utf-8") == generator.typescript()
    assert is_current, "Run scripts/protocol.py, and commit what it writes."


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
def test_a_scene_has_the_declared_type_and_a_wrong_one_does_not(sit, kind):
    scene = sit(kind(7, timed=False)).scene
    assert conforms(scene, SceneJson)
    scene["board"]["piles"][0]["undeclared"] = 1
    assert not conforms(scene, SceneJson)
