"""Writes a position as the Python code that rebuilds it."""

from ..core.engine import Engine
from ..core.rules import changed_rules


def layout_code(game: Engine) -> str:
    definition, position = game.definition, game.position
    layout = definition.layout_of(position, game.referee.memory)
    arguments = {name: _code(value) for name, value in layout.items()}
    if position.rules != definition.usual_rules():
        rules = ", ".join(f"{name}={_code(v)}" for name, v in changed_rules(position.rules).items())
        arguments["rules"] = f"sw.{type(position.rules).__name__}({rules})"
    if not game.timed:
        arguments["timed"] = "False"
    lines = "".join(f"    {name}={code},\n" for name, code in arguments.items())
    package = "sw." if definition.cover else ""
    return f"{package}{definition.game_type.__name__}.from_layout(\n{lines})"


def _code(value: object) -> str:
    if isinstance(value, list):
        return "[\n" + "".join(f"        {_code(item)},\n" for item in value) + "    ]"
    if isinstance(value, dict):
        lines = (f"        {_code(name)}: {_code(item)},\n" for name, item in value.items())
        return "{\n" + "".join(lines) + "    }"
    return f'"{value}"' if isinstance(value, str) else repr(value)
