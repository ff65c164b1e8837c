"""Install the development tools. On Debian, `--all` adds the browsers, and `--wine` Wine."""

import sys
from concurrent.futures import ThreadPoolExecutor

import browsers
from environment import set_up

programs = {**browsers.CHROMIUM, **browsers.OTHERS} if "--all" in sys.argv else {}
programs |= browsers.WINE if "--wine" in sys.argv else {}
with ThreadPoolExecutor() as meanwhile:
    installing = meanwhile.submit(browsers.install_from_debian, programs)
    set_up("dev")
    installing.result()
