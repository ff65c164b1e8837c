"""The one door from what users hold to the engine behind it.

A public class offers only what is promised to users. The rest of the package works with its engine,
whose members have ordinary names and may change.
"""

from typing import Generic, TypeVar

E = TypeVar("E")
F = TypeVar("F")


class PublicObject(Generic[E]):
    _engine: E

    def _expose_engine(self) -> E:
        return self._engine


def engine_of(face: PublicObject[E]) -> E:
    return face._expose_engine()  # noqa: SLF001


def with_engine(kind: type[F], engine: object) -> F:
    """A face for an engine that is already made."""
    face = object.__new__(kind)
    vars(face)["_engine"] = engine
    return face
