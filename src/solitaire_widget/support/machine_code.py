"""Compiles a play-out with Numba. Only this module imports Numba, and only when it is used."""

import inspect
from collections.abc import Callable, Sequence
from pathlib import Path
from types import FunctionType
from typing import Any, NamedTuple

import numba
import numpy as np
from numba.core import event
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method


def _count_bits(context: Any, number: Any) -> Any:
    return number(number), lambda context, builder, signature, values: builder.ctpop(values[0])


_bit_count = intrinsic(_count_bits)
overload_method(numba.types.Integer, "bit_count")(lambda n: lambda n: _bit_count(n))
overload_method(numba.types.Integer, "bit_length")(lambda n: lambda n: 64 - leading_zeros(n))


class _Refuser(event.Listener):  # type: ignore[misc]
    """Stops one function from being compiled, so that it is only ever loaded from the disk."""

    def __init__(self, dispatcher: object) -> None:
        self._dispatcher = dispatcher

    def on_start(self, happening: Any) -> None:
        if happening.data["dispatcher"] is self._dispatcher:
            raise LookupError("The compiled function is not on the disk.")

    def on_end(self, happening: Any) -> None:
        pass


def jitted(function: Any) -> Any:
    """Numba's version of a copy of the function, which calls such copies of its own helpers."""
    function = inspect.unwrap(function)  # without its cache
    names = dict(function.__globals__)
    for name in function.__code__.co_names:
        if inspect.isfunction(inspect.unwrap(names.get(name, len))):
            names[name] = jitted(names[name])
    return numba.njit(FunctionType(function.__code__, names, function.__name__), nogil=True)


def as_table(rows: Sequence[NamedTuple]) -> Any:
    """In compiled code, each row of this array has the attributes of its named tuple."""
    return np.array([*map(tuple, rows)], [(name, float) for name in rows[0]._fields])


def translated(
    function: Callable[..., Any], example: tuple[Any, ...], folder: Path | None, may_compile: bool
) -> Callable[..., Any]:
    """The first argument of `function` is a list of policies, which is converted only once."""
    dispatcher, tables = jitted(function), dict[int, tuple[object, object]]()
    if folder:
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = usual

    def call(policies: Any, *arguments: object) -> Any:
        if id(policies) not in tables:
            tables[id(policies)] = as_table(policies), policies
        return dispatcher(tables[id(policies)][0], *arguments)

    with event.install_listener("numba:compile", _Refuser(None if may_compile else dispatcher)):
        call(*example)
    dispatcher.disable_compile()
    return call
