"""Set everything up, find or install Chromium, and run the tests.

`--all` adds the long sweeps, the other hosts, and Firefox and WebKit. Other arguments go to pytest.
"""

import os
import sys

from browsers import set_up_chromium, set_up_firefox_and_webkit
from environment import run, set_up

set_up("test")
set_up_chromium()
if "--all" in sys.argv:
    set_up_firefox_and_webkit()

is_all = "--all" in sys.argv
left_out = {"long": not is_all, "linux": sys.platform != "linux", "posix": os.name != "posix"}
chosen = " and ".join(f"not {marker}" for marker, is_left_out in left_out.items() if is_left_out)
arguments = [argument for argument in sys.argv[1:] if argument != "--all"]
# A notebook's cells, and the browser tests of one file, share a kernel.
by_file = ("--dist", "loadfile", "--no-loadscope-reorder")
run("-m", "pytest", "-n", "2", *by_file, "-m", chosen, *arguments)
