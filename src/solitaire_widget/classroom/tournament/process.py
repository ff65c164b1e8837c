"""A player in a process of its own, as the referee sees it."""

import os
import signal
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...game.game import Game, View
from ...support.faces import engine_of
from . import worker
from .entrants import Entrant

MOVES_WORTH_A_GAME, MOVES_WORTH_AN_IMPORT = 30, 5
_START_SECONDS, _WHERE_SECONDS = 120, 2
_KILL = getattr(signal, "SIGKILL", signal.SIGTERM)
_START = f"""
import sys
sys.path[:] = channel.receive()
from {worker.__name__} import serve
serve(channel)
"""
# One core each, and no window for a plot that a student left in.
_ENVIRONMENT = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "agg"}


class Fault(Exception):
    def __init__(self, reason: str, line: int | None = None) -> None:
        self.reason, self.line = reason, line


class PlayerProcess:
    """Call it as a player. It raises Fault, and after some faults it is no longer `is_alive`."""

    def __init__(self, entrant: Entrant, kind: type[Game], time_limit: float) -> None:
        self._entrant, self._kind, self._time_limit = entrant, kind, time_limit
        self.printed, self.is_alive = "", False
        self._pid: int | None = None
        self._is_killed = False
        self._lock = threading.Lock()

    def __enter__(self) -> "PlayerProcess":
        import execnet  # late, as play does not need it

        self._group = execnet.Group()
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        # Only the main thread can be interrupted, to ask where a slow player is.
        self._spec = execnet.XSpec("popen//execmodel=main_thread_only")
        self._spec.chdir, self._spec.env = self._folder.name, {**_ENVIRONMENT}
        return self

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._signal(_KILL)
            self._pid = None
        self._group.terminate(timeout=1)
        self._folder.cleanup()

    def start(self) -> None:
        import cloudpickle

        _, file, source, packed, trouble = self._entrant
        if trouble:
            raise Fault(trouble)
        self._channel: Any = self._group.makegateway(self._spec).remote_exec(_START)
        self._channel.send([str(Path(path).absolute()) for path in sys.path])
        self._pid = self._channel.receive(_START_SECONDS)
        if self._is_killed:
            raise Fault("was stopped")
        self.is_alive, seconds = True, max(10, MOVES_WORTH_AN_IMPORT * self._time_limit)
        message = cloudpickle.dumps(self._kind), file, source, packed
        self._ask(message, seconds, f"took over {seconds:g} s to import")

    def kill(self) -> None:
        """From any thread."""
        with self._lock:
            self._is_killed = True
            self._signal(_KILL)

    def begin_game(self, number: int) -> None:
        """The number seeds the player's chance. It is not the deal's, which is secret."""
        self._number, self._moves_sent = number, 0
        self._seconds_left = MOVES_WORTH_A_GAME * self._time_limit

    def __call__(self, view: View) -> str | None:
        import cloudpickle

        fields = dict(vars(engine_of(view)))
        del fields["dealer"]
        fields["history"], self._moves_sent = view.history[self._moves_sent :], len(view.history)
        limit, too_slow = self._time_limit, f"took over {self._time_limit:g} s for a move"
        if self._seconds_left < limit:
            too_slow = f"took over {MOVES_WORTH_A_GAME * limit:g} s for a game"
            limit = max(self._seconds_left, 0.001)
        message, began = (self._number, cloudpickle.dumps(fields)), time.monotonic()
        move = self._ask(message, limit, too_slow)
        self._seconds_left -= time.monotonic() - began
        return move

    def _ask(self, message: object, seconds: float, too_slow: str) -> str | None:
        try:
            self._channel.send(message)
            move, fault, line = self._answer(seconds)
        except self._channel.TimeoutError:
            self.is_alive = False
            raise Fault(too_slow, self._where()) from None
        except (EOFError, OSError, ValueError, TypeError, self._channel.RemoteError):
            self.is_alive = False
            raise Fault("ended its process, or crashed it") from None
        if fault:
            raise Fault(fault, line)
        return move

    def _answer(self, seconds: float) -> tuple[str | None, str | None, int | None]:
        move, fault, line, printed = self._channel.receive(seconds)
        self.printed += printed
        return move, fault, line

    def _where(self) -> int | None:
        """Interrupted, it says which line it was on."""
        with suppress(Exception):
            self._signal(signal.SIGINT)
            return self._answer(_WHERE_SECONDS)[2]
        return None

    def _signal(self, number: int) -> None:
        with suppress(OSError):
            if self._pid:
                (os.kill if sys.platform == "win32" else os.killpg)(self._pid, number)
