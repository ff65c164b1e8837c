"""Set everything up, find or install Chromium, and run the tests.

`--all` adds the long sweeps, the other hosts, and Firefox and WebKit. Other arguments go to pytest.
"""

import sys

from browsers import set_up_chromium, set_up_firefox_and_webkit
from environment import run, set_up

set_up("test")
set_up_chromium()
if "--all" in sys.argv:
    set_up_firefox_and_webkit()

# A notebook's cells, and the browser tests of one file, share a kernel.
arguments = [argument for argument in sys.argv[1:] if argument != "--all"]
quick = [] if "--all" in sys.argv else ["-m", "not long"]
run("-m", "pytest", "-n", "2", "--dist", "loadfile", *quick, *arguments)
