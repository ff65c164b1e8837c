"""Finds the browsers that the tests drive. On Debian, as root, it installs any that is missing."""

import os
import shutil
import subprocess
import sys

from environment import ROOT, run

# Debian has no geckodriver, so conda-forge's goes here.
TOOLS = ROOT / ".tools/geckodriver"

# The headless shell is first, because it has no user interface of its own to draw.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# The Debian package of each program, and the names that the program goes by.
CHROMIUM = {"chromium-headless-shell": CHROMIUM_NAMES}
OTHERS = {
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
    "xauth": ("xauth",),
}
# Without its preloader, Wine now and then fails to start a process, because an address is taken.
WINE = {
    "wine": ("wine",),
    "wine64": ("wine",),
    "wine64-preloader": ("/usr/lib/wine/wine64-preloader",),
}
GET_GECKODRIVER = [
    "micromamba",
    "create",
    "-y",
    "-p",
    str(TOOLS),
    "-c",
    "conda-forge",
    "geckodriver",
]


def missing(packages):
    return [package for package, names in packages.items() if not any(map(shutil.which, names))]


def install_from_debian(packages):
    if missing(packages) and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing(packages)]
        subprocess.call(install, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})


def has_geckodriver():
    return shutil.which("geckodriver", path=TOOLS / "bin") or shutil.which("geckodriver")


def set_up_chromium():
    install_from_debian(CHROMIUM)
    if missing(CHROMIUM):
        run("-m", "playwright", "install", "--only-shell", "chromium")


def set_up_firefox_and_webkit():
    """Stops, and says how to get it, if anything is still missing."""
    install_from_debian(OTHERS)
    if not has_geckodriver() and shutil.which("micromamba"):
        subprocess.call([*GET_GECKODRIVER, "--quiet"])
    advice = [
        f"{OTHERS[package][0]}: on Debian, `sudo apt-get install {package}`"
        for package in missing(OTHERS)
    ]
    if not has_geckodriver():
        advice.append(
            f"geckodriver: `{' '.join(GET_GECKODRIVER)}`, or put Mozilla's own build on the PATH"
        )
    if advice:
        sys.exit(
            "--all tests Firefox and WebKit too, on Linux, and needs these programs:\n"
            + "".join(f"  {line}\n" for line in advice)
            + "Without --all, the tests need none of them."
        )
