"""Set everything up, find or install Chromium, and run the tests.

`--all` adds the long sweeps and the other hosts. Other arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys

from environment import run, set_up

set_up("test")

if not any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))):
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-y", "-qq", "chromium"])
    if not shutil.which("chromium"):
        run("-m", "playwright", "install", "chromium")

# A notebook's cells, and the browser tests of one file, share a kernel.
arguments = [argument for argument in sys.argv[1:] if argument != "--all"]
quick = [] if "--all" in sys.argv else ["-m", "not long"]
run("-m", "pytest", "-n", "2", "--dist", "loadfile", *quick, *arguments)
