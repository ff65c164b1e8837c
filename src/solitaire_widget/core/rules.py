"""What the rules of every game have in common."""

from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Rules:
    """A game's rules are the fields of a subclass, each with a default."""

    def __repr__(self) -> str:
        return _written(self)


def variant(default: T, choices: tuple[T, ...] = ()) -> T:
    """Declare a rule that is absent from version 1 records.

    It is left out of the hash for speed, because searches hash many positions.
    """
    return field(default=default, hash=False, metadata={"variant": True, "choices": choices})


def values_of(rules: Rules, variants: bool = True) -> dict[str, object]:
    wanted = (one for one in fields(rules) if variants or not one.metadata.get("variant"))
    return {one.name: getattr(rules, one.name) for one in wanted}


def changed_rules(rules: Rules) -> dict[str, object]:
    """The rules that differ from their defaults, by name."""
    values = values_of(rules)
    return {one.name: values[one.name] for one in fields(rules) if values[one.name] != one.default}


@lru_cache(maxsize=64)
def _written(rules: Rules) -> str:
    """Return the rules' repr, which includes a `variant` field only if it is not the default.

    The computer players' random seeds come from this text, so it must stay stable.
    """
    values = values_of(rules, variants=False) | changed_rules(rules)
    return f"{type(rules).__name__}({', '.join(f'{k}={v!r}' for k, v in values.items())})"
