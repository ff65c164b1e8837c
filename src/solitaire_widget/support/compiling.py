"""Runs the play-outs as machine code where Numba is installed, without making anybody wait.

The first process that wants them starts another, which compiles them and keeps the result on disk.
Until that can be loaded, the same functions run as ordinary Python, and give the same results.
"""

import hashlib
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Generic, TypeVar

from . import checks

F = TypeVar("F", bound=Callable[..., Any])

VARIABLE = "SOLITAIRE_WIDGET_NUMBA"
_PACKAGE = Path(__file__).parents[1]
_SECONDS_BETWEEN_LOOKS = 0.5
# A compiler keeps touching the file `started`. Another may try when that has stopped for this long.
_SECONDS_AFTER_A_DEATH, _SECONDS_AFTER_A_FAILURE = 20, 600
_COMPILER = """
import os, sys
sys.path[:] = sys.argv[2:]
getattr(os, "nice", int)(10)
from solitaire_widget.support.compiling import compile_all
compile_all(sys.argv[1])
"""


class Kernel(Generic[F]):
    """A function that may be compiled. `example()` gives arguments of the types that it takes."""

    def __init__(self, function: F, example: Callable[[], tuple[object, ...]]) -> None:
        self.function, self.example = function, example
        self.machine_code: F | None = None
        COMPILER.kernels.append(self)

    def compiled(self) -> F | None:
        """The machine code, if it is ready and wanted."""
        mode = COMPILER.mode()
        if mode != "off" and not self.machine_code:
            COMPILER.prepare(must_wait=mode == "on")
        return None if mode == "off" else self.machine_code


class Compiler:
    """This process's part in compiling all the kernels, and in loading them."""

    def __init__(self) -> None:
        self.kernels: list[Kernel[Any]] = []
        self.is_forbidden = False
        self._lock, self._next_look = threading.Lock(), 0.0

    def mode(self) -> str:
        chosen = os.environ.get(VARIABLE, "").lower() or "auto"
        return (
            "off" if self.is_forbidden else checks.one_of(VARIABLE, chosen, ("auto", "on", "off"))
        )

    @cached_property
    def folder(self) -> Path | None:
        """Where this very code is kept for this very Numba. None if it is not to be kept."""
        from platformdirs import user_cache_path

        if os.environ.get("SOLITAIRE_WIDGET_HOME", "").lower() == "off":
            return None
        libraries = (find_spec(name) for name in ("numba", "llvmlite", "numpy"))
        files = [Path(str(spec.origin)) for spec in libraries if spec]
        files += [*sorted(_PACKAGE.glob("*/ai/*.py")), *sorted(_PACKAGE.glob("support/*.py"))]
        stamps = repr([sys.version, *((file, file.stat().st_mtime) for file in files)])
        top = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("solitaire-widget", False)
        return Path(top, f"play-outs-{hashlib.sha256(stamps.encode()).hexdigest()[:16]}")

    def prepare(self, must_wait: bool) -> None:
        if must_wait:
            with self._lock:
                self._prepare_now()
        elif time.monotonic() > self._next_look and self._lock.acquire(blocking=False):
            try:
                self._next_look = float("inf")  # unless there turns out to be something to wait for
                with suppress(Exception):  # Numba is missing, or there is nowhere to write
                    self._prepare_later()
            finally:
                self._lock.release()

    def _prepare_later(self) -> None:
        if not find_spec("numba") or not self.folder:
            return
        if (self.folder / "ready").exists():
            threading.Thread(target=self._load_unless_ending, name="solitaire-numba").start()
        elif self._is_compiling(self.folder):
            self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS

    def _prepare_now(self) -> None:
        try:
            with suppress(OSError):  # with nowhere to write, this process compiles for itself
                while find_spec("numba") and self.folder and self._is_compiling(self.folder):
                    time.sleep(_SECONDS_BETWEEN_LOOKS)
                self._load_from_disk()
            self.load(None, may_compile=True)  # any kernel that is still missing
        except Exception as error:
            raise RuntimeError(
                f"{VARIABLE} is on, but the play-outs could not be compiled: {error}. Run pip "
                "install numba, or unset that variable."
            ) from error

    def _is_compiling(self, folder: Path) -> bool:
        """Start the compiler, unless some process has done so already."""
        if (folder / "ready").exists():
            return False
        folder.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            has_failed = (folder / "failed").exists()
            pause = _SECONDS_AFTER_A_FAILURE if has_failed else _SECONDS_AFTER_A_DEATH
            if time.time() - (folder / "started").stat().st_mtime > pause:
                (folder / "started").unlink()
        with suppress(FileExistsError):
            (folder / "started").touch(exist_ok=False)
            (folder / "failed").unlink(missing_ok=True)
            child = subprocess.Popen(
                [sys.executable, "-c", _COMPILER, str(folder), str(_PACKAGE.parent), *sys.path],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # so that it outlives a short script, or an interrupt
            )
            threading.Thread(target=child.wait, daemon=True).start()
        return not (folder / "failed").exists()

    def _load_unless_ending(self) -> None:
        threading.main_thread().join(_SECONDS_BETWEEN_LOOKS)  # a short script should not wait
        if threading.main_thread().is_alive():
            with suppress(OSError):
                self._load_from_disk()

    def _load_from_disk(self) -> None:
        if not self.folder or not (self.folder / "ready").exists():
            return
        try:
            self.load(self.folder, may_compile=False)
        except Exception:
            # Numba cannot be imported while Python exits. Otherwise the files are damaged, or are
            # for another kind of processor, and the next process compiles them again.
            if threading.main_thread().is_alive():
                (self.folder / "started").unlink(missing_ok=True)
                (self.folder / "ready").unlink()

    def load(self, folder: Path | None, may_compile: bool) -> None:
        translate = import_module(".machine_code", __package__).translated
        for kernel in (kernel for kernel in self.kernels if not kernel.machine_code):
            kernel.machine_code = translate(kernel.function, kernel.example(), folder, may_compile)


COMPILER = Compiler()


def compile_all(folder: str) -> None:
    """This runs in a process of its own, in which importing the package has listed the kernels."""
    result = "failed"

    def keep_touching_started() -> None:
        while True:
            Path(folder, "started").touch()
            time.sleep(_SECONDS_BETWEEN_LOOKS)

    threading.Thread(target=keep_touching_started, daemon=True).start()
    try:
        for damaged in Path(folder).glob("*/*.nb?"):
            damaged.unlink()
        COMPILER.load(Path(folder), may_compile=True)
        result = "ready"
    finally:
        Path(folder, result).touch()
