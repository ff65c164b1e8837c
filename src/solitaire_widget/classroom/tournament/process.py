"""Starts a player function in a process of its own, and asks it for moves."""

import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO

from ...game.game import Game, View
from ...support.public_objects import engine_of
from . import confinement, worker
from .competitors import Competitor
from .guard import guard
from .limits import FOLDER, MEMORY, Limits
from .programs import Program

MOVES_WORTH_A_GAME, MOVES_WORTH_AN_IMPORT = 30, 5
_START_SECONDS, _WHERE_SECONDS, _SECONDS_BETWEEN_CHECKS = 120, 2, 0.1
_LONGEST_ANSWER_BYTES = 200_000
_START = f"""
import sys
sys.path[:0] = [folder for folder in sys.argv[-1:] if folder not in sys.path]
sys.path += [folder for folder in sys.argv[1:] if folder not in sys.path]
del sys.argv[1:]
from {worker.__name__} import serve
serve()
"""
# One core for each player, and no window for a plot that a student left in.
_ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "LOKY_MAX_CPU_COUNT": "1",
    "MPLBACKEND": "agg",
}
# Python itself may not start without these.
_INHERITED = ("SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE")
_OWN_FOLDERS = ("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP")


class Fault(Exception):
    """Something that a player did wrong, and the line of its code where that happened."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        self.reason, self.line = reason, line


class LaunchFailure(Fault):
    """The process failed before any of the player's code had run, so it is worth trying again."""


class PlayerProcess:
    """Call it as a player. It raises Fault, and after some faults it is no longer `is_alive`."""

    def __init__(self, competitor: Competitor, kind: type[Game], limits: Limits) -> None:
        self._competitor, self._kind, self._limits = competitor, kind, limits
        self.printed, self.is_alive = "", False
        self._process: subprocess.Popen[bytes] | None = None
        self._end_all: Callable[[], object] | None = None
        self._is_killed, self._scratch, self._checked_at = False, "", time.monotonic()
        self._lock = threading.Lock()
        self._requests: SimpleQueue[object] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()

    def start(self) -> None:
        """A function is then ready to play. A program's code has yet to be run."""
        import cloudpickle

        try:
            code = self._competitor.packed()
        except Exception as error:  # an object that the function refers to may raise any error
            raise Fault(f"cannot be sent to another process: {error}") from None
        try:
            self._scratch = tempfile.mkdtemp()
            if isinstance(code, Program):
                self._copy_files(code)
                self._launch(self._clean_environment())
                set_up: tuple[bool, list[str]] = confinement.why_unavailable() is None, []
            else:
                self._launch({**os.environ, **_ENVIRONMENT})
                set_up = False, [str(Path(folder).absolute()) for folder in sys.path]
        except OSError as error:
            raise LaunchFailure(f"could not be given a process and a folder: {error}") from None
        self.is_alive = True
        try:
            self.ask("set_up", (self._limits, *set_up), _START_SECONDS, "took too long to start")
        except Fault as fault:
            raise LaunchFailure(fault.reason) from None
        self.load(
            "load",
            cloudpickle.dumps(self._kind),
            code if isinstance(code, bytes) else (code.main, code.is_notebook),
        )

    def load(self, method: str, *arguments: object) -> None:
        """Make a request within the time that is allowed for imports."""
        seconds = max(10, MOVES_WORTH_AN_IMPORT * self._limits.time_limit)
        self.ask(method, arguments, seconds, f"took more than {seconds:g} s to load")

    def _copy_files(self, program: Program) -> None:
        for name, data in program.files.items():
            with suppress(OSError):  # a zip can hold a file and a folder with the same name
                path = Path(self._scratch, name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)

    def _clean_environment(self) -> dict[str, str]:
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        folders = dict.fromkeys(_OWN_FOLDERS, self._scratch)
        return {"PATH": os.defpath, **inherited, **folders, **_ENVIRONMENT}

    def _launch(self, environment: dict[str, str]) -> None:
        # Isolated mode (-I) keeps the teacher's folder and PYTHONPATH out of the search path.
        command = [sys.executable, "-I", "-X", "utf8", "-c", _START, *_folders_of_our_imports()]
        with self._lock:
            if self._is_killed:
                raise Fault("was stopped")
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=self._scratch,
                env=environment,
                start_new_session=True,  # so that whatever it starts is stopped with it
            )
            self._end_all = guard(self._process, self._scratch)
        pipes = self._process.stdin, self._process.stdout
        threading.Thread(target=self._exchange, args=pipes, daemon=True).start()

    def _exchange(self, requests: IO[bytes], answers: IO[bytes]) -> None:
        """Runs on its own thread, because a player can make either pipe block for ever."""
        with suppress(OSError), requests, answers:
            while (request := self._requests.get()) is not None:
                pickle.dump(request, requests)
                requests.flush()
                self._answers.put(answers.readline(_LONGEST_ANSWER_BYTES))
        self._answers.put(b"")

    def kill(self) -> None:
        """Stop the process. Any thread may call this."""
        with self._lock:
            self._is_killed = True
            self._signal("SIGKILL")

    def close(self) -> None:
        self.kill()
        self._requests.put(None)
        with self._lock:
            process, self._process = self._process, None
        if self._end_all:
            self._end_all()
        if process:
            process.kill()
            process.wait()
        with suppress(Exception):  # on Windows, or if no process was started
            shutil.rmtree(self._scratch)

    def suspend(self) -> None:
        """While it waits for its next game, it must not take the processor from a rival."""
        self._signal("SIGSTOP")

    def begin_game(self, number: int) -> None:
        """`number` seeds the player's random numbers. It is not the secret deal number."""
        self._signal("SIGCONT")
        self._number, self._moves_sent = number, 0
        self._seconds_left = MOVES_WORTH_A_GAME * self._limits.time_limit

    def __call__(self, view: View) -> str | None:
        import cloudpickle

        fields = dict(vars(engine_of(view)))
        del fields["definition"]
        fields["history"], self._moves_sent = view.history[self._moves_sent :], len(view.history)
        limit, too_slow = (
            self._limits.time_limit,
            f"took more than {self._limits.time_limit:g} s to choose a move",
        )
        if self._seconds_left < limit:
            too_slow = f"took more than {MOVES_WORTH_A_GAME * limit:g} s in total for one game"
            limit = max(self._seconds_left, 0.001)
        request, began = (self._number, cloudpickle.dumps(fields)), time.monotonic()
        move = self.ask("move", request, limit, too_slow)
        self._seconds_left -= time.monotonic() - began
        return move

    def ask(
        self, method: str, arguments: tuple[object, ...], seconds: float, too_slow: str
    ) -> str | None:
        self._requests.put((seconds, method, arguments))
        in_time = self._answer(seconds)
        # A slow player is interrupted. If it then answers, its process can still be used.
        if not (answer := in_time or self._answer(_WHERE_SECONDS)):
            self.is_alive = False
            raise Fault(too_slow)
        if answer.fault in (MEMORY, FOLDER):
            self.is_alive = False
            raise Fault(self._limits.reason(answer.fault), answer.line)
        if answer.fault or not in_time:
            raise Fault(str(answer.fault) if in_time else too_slow, answer.line)
        return answer.move

    def check_limits(self) -> None:
        limit = self._process and self._limits.passed_by(self._process.pid, self._scratch)
        self._checked_at = time.monotonic()
        if limit:
            self.is_alive = False
            self.kill()
            raise Fault(self._limits.reason(limit))

    def _answer(self, seconds: float) -> worker.WorkerReply | None:
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            if time.monotonic() > self._checked_at + _SECONDS_BETWEEN_CHECKS:
                self.check_limits()
            with suppress(Empty):
                return self._read(self._answers.get(timeout=min(left, _SECONDS_BETWEEN_CHECKS)))
        return None

    def _read(self, line: bytes) -> worker.WorkerReply:
        with suppress(ValueError, RecursionError):
            match fields := json.loads(line):
                case [str() | None, str() | None, int() | None, str(text)]:
                    self.printed = (self.printed + text)[: worker.MOST_PRINTED]
                    return worker.WorkerReply(*fields)
        self.check_limits()
        self.is_alive = False
        raise Fault("exited or crashed")

    def _signal(self, name: str) -> None:
        with suppress(OSError):
            if self._process and sys.platform != "win32":
                os.killpg(self._process.pid, getattr(signal, name))
            elif self._process and name == "SIGKILL":
                self._process.kill()


def _folders_of_our_imports() -> list[str]:
    specs = filter(None, map(find_spec, ("cloudpickle", "landlockpy", "seccompy")))
    libraries = [str(Path(str(spec.origin)).parents[1]) for spec in specs]
    return [*confinement.package_folders(), *libraries, str(confinement.PACKAGE.parent)]


@contextmanager
def sent_by_value(kind: type[Game]) -> Iterator[None]:
    """A confined player cannot import the teacher's module, so a game defined there is copied."""
    import cloudpickle

    installed = confinement.readable_paths()
    already = cloudpickle.list_registry_pickle_by_value()
    own = [
        module
        for name, module in [*sys.modules.items()]
        if kind.__module__.partition(".")[0] != confinement.PACKAGE.name
        and isinstance(file := vars(module).get("__file__") if module else None, str)
        and getattr(module, "__name__", None) == name
        and name not in already
        and not any(Path(file).resolve().is_relative_to(folder) for folder in installed)
    ]
    for module in own:
        cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        for module in own:
            cloudpickle.unregister_pickle_by_value(module)
