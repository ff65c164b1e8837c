"""Firefox and WebKit under Selenium, with no background networking and nothing downloaded."""

import os
import secrets
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from .installing import ROOT

WIDTH, HEIGHT = 1366, 900

QUIET_FIREFOX = {
    "network.dns.disabled": True,  # whatever the rest miss: the tests name no host
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.prefetch-next": False,
    "network.trr.mode": 5,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def program(*names):
    path = f"{ROOT / '.tools/geckodriver/bin'}{os.pathsep}{os.environ['PATH']}"
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    assert found, f"{names[0]} is missing: run `python3 scripts/test.py --all`."
    return found


def environment(home):
    """A home of its own, so that a browser reads and leaves nothing in the user's."""
    others = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return others | {"HOME": str(home)}


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"), env=environment(home))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(WIDTH, HEIGHT)
        yield driver


@contextmanager
def webkit(home):
    """WebKit's MiniBrowser has no headless mode, and no background networking to turn off."""
    options = webdriver.WebKitGTKOptions()
    with virtual_screen(home) as screen:
        variables = environment(home) | screen | {"GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        # Optimising Pyodide's WebAssembly takes longer than a short test gains from it.
        variables["JSC_useOMGJIT"] = "0"
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=variables)
        # With no browser named, the driver starts its own `MiniBrowser --automation`.
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            yield driver


@contextmanager
def virtual_screen(home):
    """Yields the environment variables that lead to it."""
    authority, cookie = home / "Xauthority", secrets.token_hex(16)

    def admit(display):
        command = [program("xauth"), "-f", authority, "add", display, ".", cookie]
        subprocess.run(command, check=True, capture_output=True)

    admit(":0")  # the server takes any cookie in the file, and only then picks its number
    command = [program("Xvfb"), "-displayfd", "1", "-auth", authority, "-nolisten", "tcp"]
    command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            admit(display)
            yield {"DISPLAY": display, "XAUTHORITY": str(authority)}
        finally:
            server.terminate()
