"""Makes sure that a player's processes end with the kernel, even if the kernel is killed."""

import ctypes
import struct
import subprocess
import sys
from collections.abc import Callable

# This waits until its input is closed, which the system does when the kernel ends. `rm` removes a
# folder however deeply it is nested.
_SCRIPT = """
read line
kill -s KILL -- "-$1"
for try in 1 2 3; do rm -rf "$2" && break; chmod -R u+rwx "$2"; done
"""
_EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000


def guard(process: "subprocess.Popen[bytes]", scratch: str) -> Callable[[], object]:
    """Returns a function, to be called once, that ends the process and all that it has started."""
    if sys.platform == "win32":
        windows = ctypes.windll.kernel32
        # Windows ends a job's processes when its last handle is closed.
        job = windows.CreateJobObjectW(None, None)
        limits = struct.pack("qqI", 0, 0, _KILL_ON_CLOSE).ljust(
            80 + 8 * struct.calcsize("P"), b"\0"
        )
        windows.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
        windows.AssignProcessToJobObject(job, int(vars(process)["_handle"]))
        return lambda: windows.CloseHandle(job)
    return subprocess.Popen(
        ["/bin/sh", "-c", _SCRIPT, "guard", str(process.pid), scratch],
        stdin=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ).communicate
