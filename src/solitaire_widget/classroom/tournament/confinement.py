"""Has Linux confine a student's process to Python, its installed packages and one scratch folder.

Landlock restricts which files can be opened. A seccomp filter refuses what Landlock does not cover
on every kernel: network sockets, and changing other people's files or processes in other ways.
"""

import errno
import os
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parents[2]

# Shared libraries, and what numerical libraries read to learn about the machine.
_SYSTEM = (
    "/lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /etc/ld.so.cache /etc/localtime "
    "/usr/share/zoneinfo /usr/share/fonts /dev/urandom /dev/random /dev/zero "
    "/proc/cpuinfo /proc/meminfo /sys/devices/system/cpu"
)
_REFUSED = (
    "socket io_uring_setup truncate open_by_handle_at setsid setpgid keyctl add_key request_key "
    "shmget msgget semget mq_open"
)
# Programs do without these if they are missing. The filter cannot see the flags of the first, and
# the second can reserve space that no file's size shows.
_MISSING = "openat2 fallocate"
# These may act only on the process that calls them, whose id they then take as 0.
_OWN_PROCESS_ONLY = (
    "prlimit64 sched_setaffinity sched_setattr sched_setparam sched_setscheduler migrate_pages "
    "move_pages"
)
# On x86-64, every system call has a second number, with this bit set.
_X32_CALLS = range(0x40000000, 0x40000000 + 600)
# These report success and do nothing, so that shutil.copy and the like still work.
_IGNORED = (
    "chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes futimesat utimensat "
    "setxattr lsetxattr fsetxattr setxattrat removexattr lremovexattr fremovexattr removexattrat "
    "file_setattr setrlimit setpriority ioprio_set"
)


def why_unavailable() -> str | None:
    """The reason why this machine cannot confine a process, or None if it can."""
    if sys.platform != "linux":
        return "students' code can be kept away from your files only on Linux"
    import landlockpy
    import seccompy

    with suppress(OSError, landlockpy.UnsupportedError, seccompy.UnsupportedError):
        seccompy.Filter().errno("socket", errno.EACCES)  # it fails on an unknown processor
        if landlockpy.supported() and seccompy.supported():
            return None
    return (
        "this system does not offer the security features Landlock and seccomp. A sandbox such as "
        "gVisor lacks them, and a container or a kernel may have them turned off"
    )


def package_folders() -> list[str]:
    """Where packages are installed. The teacher's own folders on `sys.path` are not among them."""
    folders = [*sys.path, *site.getsitepackages()]
    return [
        *dict.fromkeys(
            one for one in folders if Path(one).name in ("site-packages", "dist-packages")
        )
    ]


def readable_paths() -> list[Path]:
    python = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib")]
    python += [f"{sys.base_prefix}/lib", sys.executable, f"{sys.prefix}/pyvenv.cfg"]
    paths = [*map(Path, (*python, *package_folders(), *_SYSTEM.split())), PACKAGE]
    return [path.resolve() for path in paths if os.path.exists(path)]  # noqa: PTH110


def confine(scratch: str) -> None:
    """Confine this process, and all that it starts. Call it before any thread is started."""
    import seccompy
    from landlockpy import AccessFS, Ruleset, Scope

    calls = seccompy.Filter(default=seccompy.Action.ALLOW)
    for names, code, conditions in _filter_rules():
        for name in names:
            with suppress(ValueError):  # not every processor has every system call
                calls.errno(name, code, args=conditions)
    calls.load()
    read = AccessFS.READ_FILE | AccessFS.EXECUTE
    special_files = AccessFS.MAKE_CHAR | AccessFS.MAKE_BLOCK
    with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
        for path in readable_paths():
            rules.allow_path(path, read | AccessFS.READ_DIR if path.is_dir() else read)
        rules.allow_path(os.devnull, AccessFS.READ_FILE | AccessFS.WRITE_FILE)
        rules.allow_path(scratch, rules.handled_fs & ~special_files)
        rules.restrict()


def _filter_rules() -> Iterator[tuple[Iterable[str | int], int, list[Any]]]:
    """System calls, the error number that they get, and conditions on their arguments."""
    from seccompy import CmpOp

    yield [*_REFUSED.split(), *_X32_CALLS], errno.EACCES, []
    yield _MISSING.split(), errno.ENOSYS, []
    yield _IGNORED.split(), 0, []
    yield _OWN_PROCESS_ONLY.split(), errno.EPERM, [(0, CmpOp.NE, 0)]
    yield ["prlimit64"], 0, [(2, CmpOp.NE, 0)]  # root could otherwise raise its own limits
    # Before Linux 6.2, Landlock lets O_TRUNC empty a file that is opened without writing.
    both = os.O_WRONLY | os.O_RDWR
    for name, flags in (("open", 1), ("openat", 2)):
        for mode in (os.O_RDONLY, both):
            yield (
                [name],
                errno.EACCES,
                [(flags, CmpOp.MASKED_EQ, mode | os.O_TRUNC, both | os.O_TRUNC)],
            )
