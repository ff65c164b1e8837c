"""What runs in a player's own process. It is sent views, and it answers with moves.

Requests arrive as pickles. Answers leave as lines of JSON, which cannot run code when read.
"""

import contextlib
import io
import json
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, NoReturn

from ...core.observation import Observation
from ...core.referee import Played
from ...experiments.packing import unpacked
from ...game.game import view_of
from ...game.players import Player
from ...game.registry import BY_CLASS
from ...support.compiling import COMPILER
from ...support.errors import quoted
from ...support.notebooks import CodeCell
from . import confinement
from .limits import Limits, limit_behind
from .shell import NoPlayer, Shell

MOST_PRINTED = 10_000
_LONGEST_ANSWER, _RESERVED_BYTES = 300, 4_000_000
_GRACE_SECONDS = 0.2  # so that the referee has stopped waiting before the interrupt


class WorkerReply(NamedTuple):
    """The result of a request, or what went wrong and where, with anything that was printed."""

    move: str | None = None
    fault: str | None = None
    line: int | None = None
    printed: str = ""


class OutOfTime(BaseException):
    """Interrupts a slow program, which then reports the line that it was on."""


class _Printed(io.TextIOBase):
    """Stands in for stdout and stderr, and keeps the start of what is printed."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.fresh, self._room = "", MOST_PRINTED

    def write(self, text: str) -> int:
        kept = text[: self._room]
        self.fresh, self._room = self.fresh + kept, self._room - len(kept)
        return len(text)


class _Worker:
    """Loads one player. Each request of the referee names one of the public methods."""

    _player_code: Player | bytes
    _shell: Shell

    def __init__(self) -> None:
        sys.stdout = sys.stderr = self._printed = _Printed()
        self._cells: dict[str, int | None] = {}
        self._game, self._number = contextlib.ExitStack(), -1
        self._reserve = bytes(_RESERVED_BYTES)  # so that running out of memory can be reported

    def answer(self, seconds: float, method: str, arguments: tuple[object, ...]) -> WorkerReply:
        move = fault = line = None
        try:
            with _interrupted_after(seconds):
                chosen = getattr(self, method)(*arguments)
            if chosen is not None:
                move = _plain(chosen if isinstance(chosen, str) else quoted(chosen))
        except NoPlayer as error:
            fault = str(error)
        except BaseException as error:
            self._reserve = b""
            words = error.msg if isinstance(error, SyntaxError) else error
            file, line = self._place_of(error)
            cell = f" (in code cell {self._cells[file]})" if self._cells.get(file) else ""
            fault = _plain(f"raised {type(error).__name__}: {words}".removesuffix(": ")) + cell * (
                method == "move"
            )
            fault = limit_behind(error) or fault
        printed, self._printed.fresh = self._printed.fresh, ""
        return WorkerReply(move, fault, line, _plain(printed, MOST_PRINTED))

    def set_up(self, limits: Limits, is_confined: bool, search_path: list[str]) -> None:
        import cloudpickle  # noqa: F401 (it may be installed where a confined process cannot read)

        limits.impose()
        COMPILER.is_forbidden = True  # so that every player has the same speed throughout
        if is_confined:
            confinement.confine(str(Path.cwd()))
        sys.path += [folder for folder in search_path if folder not in sys.path]

    def load(self, kind: bytes, code: bytes | tuple[str, bool]) -> None:
        """`code` is a packed function, or else the arguments for a program's `Shell`."""
        self._definition = BY_CLASS[pickle.loads(kind)]
        if isinstance(code, bytes):
            self._player_code = code
        else:
            self._shell = Shell(*code)
            self._cells = self._shell.cell_numbers

    def run_cell(self, cell: CodeCell) -> None:
        self._shell.run_cell(cell)

    def find_player(self, failed: dict[str, int]) -> None:
        self._player_code = self._shell.player(failed)

    def move(self, number: int, seen: bytes) -> object:
        if number != self._number:
            self._game.close()
            self._history: tuple[Played, ...] = ()
            self._player = self._game.enter_context(unpacked(self._player_code, number))
            self._number = number
        fields = pickle.loads(seen)
        self._history = fields["history"] = self._history + fields["history"]
        return self._player(view_of(Observation(self._definition, **fields)))

    def _place_of(self, error: BaseException) -> tuple[str, int | None]:
        """The last file and line of the player's own code that the error passed through."""
        if isinstance(error, SyntaxError) and error.filename in self._cells:
            return str(error.filename), error.lineno
        calls = [(at.f_code.co_filename, n) for at, n in traceback.walk_tb(error.__traceback__)]
        outside = [file for file, _ in calls if not file.startswith(str(confinement.PACKAGE))]
        own = self._cells or outside[:1]
        return next((call for call in reversed(calls) if call[0] in own), ("", None))


def _plain(text: str, longest: int = _LONGEST_ANSWER) -> str:
    return str.encode(text, errors="replace").decode()[:longest]


def serve() -> None:
    # The pipes are moved aside, so that the player's input() and print() cannot disturb them.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    worker, own_id = _Worker(), os.getpid()
    with contextlib.suppress(EOFError):
        while True:
            answer = worker.answer(*pickle.load(requests))
            if os.getpid() != own_id:  # a copy that the player forked has returned too
                os._exit(0)
            print(json.dumps(answer), file=answers, flush=True)


@contextlib.contextmanager
def _interrupted_after(seconds: float) -> Iterator[None]:
    def interrupt(*_: object) -> NoReturn:
        raise OutOfTime

    if sys.platform == "win32":
        signal.signal(signal.SIGINT, interrupt)
        timer = threading.Timer(seconds + _GRACE_SECONDS, signal.raise_signal, [signal.SIGINT])
        timer.start()
    else:
        signal.signal(signal.SIGALRM, interrupt)
        signal.setitimer(signal.ITIMER_REAL, seconds + _GRACE_SECONDS)
    try:
        yield
    finally:
        if sys.platform == "win32":
            timer.cancel()
        else:
            signal.setitimer(signal.ITIMER_REAL, 0)
