"""What the rules of every game have in common."""

from dataclasses import dataclass, fields


@dataclass(frozen=True)
class Rules:
    """A game's rules are the fields of a subclass, each with a default."""


def changed_rules(rules: Rules) -> dict[str, object]:
    """The rules that differ from their defaults, by name."""
    values = vars(rules)
    return {one.name: values[one.name] for one in fields(rules) if values[one.name] != one.default}
