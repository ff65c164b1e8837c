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
    """A rule that record format 1 does not hold. Searches hash positions, so it is not hashed."""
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
    """A variant shows only if it is in force: the players' chance is seeded from this text."""
    values = values_of(rules, variants=False) | changed_rules(rules)
    return f"{type(rules).__name__}({', '.join(f'{k}={v!r}' for k, v in values.items())})"
