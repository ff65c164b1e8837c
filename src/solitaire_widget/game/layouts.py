"""A position as the code that rebuilds it."""

from ..core.engine import Engine
from ..core.rules import changed_rules
from .registry import described


def layout_code(game: Engine) -> str:
    description, position = described(game.dealer), game.position
    arguments = {name: _code(value) for name, value in description.layout_of(position).items()}
    if position.rules != description.usual_rules():
        rules = ", ".join(f"{name}={_code(v)}" for name, v in changed_rules(position.rules).items())
        arguments["rules"] = f"sw.{type(position.rules).__name__}({rules})"
    if not game.timed:
        arguments["timed"] = "False"
    lines = "".join(f"    {name}={code},\n" for name, code in arguments.items())
    package = "sw." if description.cover else ""
    return f"{package}{description.game_type.__name__}.from_layout(\n{lines})"


def _code(value: object) -> str:
    if isinstance(value, list):
        return "[\n" + "".join(f"        {_code(item)},\n" for item in value) + "    ]"
    if isinstance(value, dict):
        lines = (f"        {_code(name)}: {_code(item)},\n" for name, item in value.items())
        return "{\n" + "".join(lines) + "    }"
    return f'"{value}"' if isinstance(value, str) else repr(value)
