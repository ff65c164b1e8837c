"""The games that are defined: ours, and any that users have written."""

from typing import cast

from ..core.definition import AnyDealer
from ..support.errors import quoted
from .description import AnyDescription

BY_CLASS: dict[type[object], AnyDescription] = {}
# By the name in their records. A class that is defined again takes the place of the old one.
BY_NAME: dict[str, AnyDescription] = {}


def described(dealer: AnyDealer) -> AnyDescription:
    """Every dealer is part of a description."""
    return cast(AnyDescription, dealer)


def on_offer() -> list[AnyDescription]:
    """Those on the opening screen."""
    return [description for description in BY_NAME.values() if description.cover]


def example_call() -> str:
    return f"{on_offer()[0].title}(deal=7)"


def require_kind(name: str, value: object) -> AnyDescription:
    if isinstance(value, type) and value in BY_CLASS:
        return BY_CLASS[value]
    kinds = ", ".join(description.title for description in on_offer())
    raise TypeError(
        f"{name} takes {kinds} or your own game itself, with no (), not {quoted(value)}."
    )
