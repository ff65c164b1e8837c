"""What runs in a player's own process. It is sent views, and answers with moves."""

import contextlib
import inspect
import io
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from ...core.referee import Played
from ...core.view import Sight
from ...experiments.packing import unpacked
from ...game.game import view_of
from ...game.players import Player
from ...game.registry import BY_CLASS
from ...support.errors import quoted

MOST_PRINTED = 10_000
_LONGEST_ANSWER = 300
_PACKAGE = str(Path(__file__).parents[2])


class _NoPlayer(Exception):
    pass


class _Printed(io.TextIOBase):
    """Keeps the first of what is printed."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.fresh, self._room = "", MOST_PRINTED

    def write(self, text: str) -> int:
        kept = text[: self._room]
        self.fresh, self._room = self.fresh + kept, self._room - len(kept)
        return len(text)


class _Host:
    def __init__(self, channel: Any) -> None:
        self._channel, self._printed = channel, _Printed()
        sys.stdout = sys.stderr = self._printed
        self._file = ""
        self._game, self._number = contextlib.ExitStack(), -1

    def answer(self, work: Callable[..., object], *arguments: object) -> None:
        """Sends the move, or what went wrong and on which line; and anything printed."""
        move = fault = line = None
        try:
            chosen = work(*arguments)
            if chosen is not None:
                move = _plain(chosen if isinstance(chosen, str) else quoted(chosen))
        except _NoPlayer as error:
            fault = str(error)
        except BaseException as error:  # an interrupt, too, which asks where a slow player is
            words = error.msg if isinstance(error, SyntaxError) else error
            fault, line = _plain(f"raised {type(error).__name__}: {words}"), self._line_of(error)
        printed, self._printed.fresh = self._printed.fresh, ""
        self._channel.send((move, fault, line, _plain(printed, MOST_PRINTED)))

    def load(self, kind: bytes, file: str, source: str | None, packed: bytes | None) -> None:
        self._dealer, self._file = BY_CLASS[pickle.loads(kind)], file
        self._entrant = packed or _player_in(source or "", file)

    def move(self, number: int, seen: bytes) -> object:
        if number != self._number:
            self._game.close()
            self._history: tuple[Played, ...] = ()
            self._player = self._game.enter_context(unpacked(self._entrant, number))
            self._number = number
        fields = pickle.loads(seen)
        self._history = fields["history"] = self._history + fields["history"]
        return self._player(view_of(Sight(self._dealer, **fields)))

    def _line_of(self, error: BaseException) -> int | None:
        if isinstance(error, SyntaxError) and error.filename == self._file:
            return error.lineno
        calls = [(at.f_code.co_filename, n) for at, n in traceback.walk_tb(error.__traceback__)]
        own = self._file or next((at for at, _ in calls if not at.startswith(_PACKAGE)), "")
        return next((line for file, line in reversed(calls) if file == own), None)


def _plain(text: str, longest: int = _LONGEST_ANSWER) -> str:
    return str.encode(text, errors="replace").decode()[:longest]


def _player_in(source: str, file: str) -> Player:
    import cloudpickle  # late, as play does not need it

    module = sys.modules["handed_in"] = ModuleType("handed_in")
    module.__file__ = file
    cloudpickle.register_pickle_by_value(module)  # for a file that tries itself with `simulate`
    exec(compile(source, file, "exec"), vars(module))
    own = {
        value
        for value in vars(module).values()
        if inspect.isfunction(value) and value.__module__ == module.__name__
    }
    player: Player | None = vars(module).get("player") or (own.pop() if len(own) == 1 else None)
    if not callable(player):
        raise _NoPlayer("has no function named player")
    return player


def serve(channel: Any) -> None:
    if sys.platform != "win32":
        os.setsid()  # so that whatever it starts is stopped with it
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    host = _Host(channel)
    channel.send(os.getpid())
    host.answer(host.load, *channel.receive())
    for number, seen in channel:
        host.answer(host.move, number, seen)
