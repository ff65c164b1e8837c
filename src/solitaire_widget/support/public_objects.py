"""Access from a public object to the internal object (its "engine") that it wraps.

A public class has only the members that are promised to users. The rest of the package works with
the engine, whose members need no leading underscore and may change.
"""

from typing import Generic, TypeVar

E = TypeVar("E")
F = TypeVar("F")


class PublicObject(Generic[E]):
    """The base of each public class that wraps an internal object. `engine_of` unwraps it."""

    _engine: E

    def _expose_engine(self) -> E:
        return self._engine


def engine_of(public_object: PublicObject[E]) -> E:
    return public_object._expose_engine()  # noqa: SLF001


def with_engine(kind: type[F], engine: object) -> F:
    """Create a public object around an existing engine, without calling its `__init__`."""
    public_object = object.__new__(kind)
    vars(public_object)["_engine"] = engine
    return public_object
