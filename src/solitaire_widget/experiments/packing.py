"""Pickles a player function, and gives each game a fresh copy with its own random seed."""

import io
import pickle
import random
import sys
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType

from ..game.players import Player

# The generator behind the functions of the `random` module.
_SHARED: object = random.seed.__self__  # type: ignore[attr-defined]
# Threads share that generator, so this lock lets only one game use it at a time.
_GENERATOR_LOCK = threading.RLock()


def _shared_by(numpy_random: ModuleType) -> object:
    """Return NumPy's global generator, which `from numpy.random import randint` refers to."""
    return numpy_random.randint.__self__


def pack(player: Player) -> bytes:
    import cloudpickle

    numpy = sys.modules.get("numpy.random")

    class Packer(cloudpickle.Pickler):  # type: ignore[misc]
        """Pickles `random` and the global generators by name, for `_Unpacker` to replace."""

        def persistent_id(self, value: object) -> str | None:
            if numpy and value is _shared_by(numpy):
                return "numpy"
            return "module" if value is random else "generator" if value is _SHARED else None

    file = io.BytesIO()
    Packer(file).dump(player)
    return file.getvalue()


@contextmanager
def unpacked(packed: bytes | Player, deal: int) -> Iterator[Player]:
    # The deal number itself is not the seed, because its random numbers would reveal the shuffle.
    seed = zlib.crc32(f"player {deal}".encode())
    player = _Unpacker(packed, seed).load() if isinstance(packed, bytes) else packed
    with _GENERATOR_LOCK, _seeded(seed):
        yield player


class _Unpacker(pickle.Unpickler):
    """Gives a player function from a notebook its own copy of the `random` module.

    A Dask worker also uses the real module, which would change the function's random numbers.
    """

    def __init__(self, packed: bytes, seed: int) -> None:
        super().__init__(io.BytesIO(packed))
        self._generator = random.Random(seed)

    def persistent_load(self, pid: str) -> object:
        if pid == "numpy":
            return _shared_by(import_module("numpy.random"))
        if pid == "generator":
            return self._generator
        module = ModuleType("random")
        for name in random.__all__:
            setattr(module, name, getattr(self._generator, name, getattr(random, name)))
        return module


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    numpy = sys.modules.get("numpy")
    plain_state, numpy_state = random.getstate(), numpy.random.get_state() if numpy else None
    random.seed(seed)
    if numpy:
        numpy.random.seed(seed)
    try:
        yield
    finally:
        random.setstate(plain_state)
        if numpy:
            numpy.random.set_state(numpy_state)
