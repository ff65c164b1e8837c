"""Limits on a program's memory, files and processes.

The system refuses a single request that is too large. The referee adds up everything else.
"""

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

MEMORY, FOLDER, PROCESSES = "memory_limit_mb", "folder_limit_mb", "process_limit"
_MB = 2**20
_SMALLEST_FILE = 4096  # what a file or a folder takes up on most disks


class Limits(NamedTuple):
    """The teacher's limits, under the names of the tournament's arguments."""

    time_limit: float
    memory_limit_mb: int
    folder_limit_mb: int
    process_limit: int

    def reason(self, limit: str) -> str:
        what = {
            MEMORY: f"used more than {self.memory_limit_mb:,} MB of memory",
            FOLDER: f"filled its scratch folder, which may hold {self.folder_limit_mb:,} MB",
            PROCESSES: f"ran more than {self.process_limit:,} processes at once",
        }
        return f"{what[limit]} (the limit is {limit})"

    def impose(self) -> None:
        """Call this in the player's process."""
        if sys.platform != "linux":
            return
        import resource

        # If the machine itself runs out of memory, this process goes before the teacher's kernel.
        with suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")
        for kind, most in (
            (resource.RLIMIT_DATA, self.memory_limit_mb * _MB),
            (resource.RLIMIT_FSIZE, (self.folder_limit_mb + 1) * _MB),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError):  # the teacher's own limit is lower
                resource.setrlimit(kind, (most, most))

    def passed_by(self, group: int, folder: str) -> str | None:
        """The limit that a group of processes has passed, if there is one."""
        processes = [*_processes_in(group)]
        if len(processes) > self.process_limit:
            return PROCESSES
        if sum(map(_memory_of, processes)) > self.memory_limit_mb * _MB:
            return MEMORY
        total = sum(size for process in processes for size in _deleted_open_files(process))
        return FOLDER if _is_larger(folder, self.folder_limit_mb * _MB - total) else None


def limit_behind(error: BaseException) -> str | None:
    """The limit at which the system raises this error."""
    number = error.errno if isinstance(error, OSError) else None
    if isinstance(error, MemoryError) or number == errno.ENOMEM:
        return MEMORY
    return FOLDER if number == errno.EFBIG else None


def _processes_in(group: int) -> Iterator[Path]:
    if sys.platform == "linux":
        for name in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
            with suppress(OSError):
                if os.getpgid(int(name)) == group:
                    yield Path("/proc", name)


def _memory_of(process: Path) -> int:
    """Memory that several processes share is divided among them."""
    with suppress(OSError):
        text = (process / "smaps_rollup").read_text()
        return 1024 * sum(map(int, re.findall(r"(?m)^Pss: +(\d+)", text)))
    return 0


def _deleted_open_files(process: Path) -> Iterator[int]:
    with suppress(OSError):
        stats = (descriptor.stat() for descriptor in (process / "fd").iterdir())
        yield from (stat.st_size for stat in stats if not stat.st_nlink)


def _is_larger(folder: str, room: int) -> bool:
    """A folder that is nested too deeply to be measured counts as too large."""
    waiting = [folder]
    while waiting and room >= 0:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    room -= max(entry.stat(follow_symlinks=False).st_size, _SMALLEST_FILE)
                    waiting += [entry.path] * entry.is_dir(follow_symlinks=False)
        except OSError as error:
            if error.errno == errno.ENAMETOOLONG:
                return True
    return room < 0
