"""Run the Python tests on the oldest and the newest Python that the project claims.

The oldest gets the lowest version of each dependency. Other arguments go to pytest.
"""

import re
import shutil
import subprocess
import sys

from environment import ROOT, Environment

PROJECT = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
OLDEST, *_, NEWEST = re.findall(r'"Programming Language :: Python :: (3\.\d+)"', PROJECT)
EXTRAS = "pandas,matplotlib,dask,gymnasium,pictures"
TOOLS = (
    *("hypothesis", "nbval", "polib", "psutil", "pysol-cards"),
    *("pytest", "pytest-timeout", "pytest-xdist"),
)
# The slowest, which a Python's version has no bearing on.
LEFT_OUT = ("browser", "app/test_any_path.py", "game/test_players.py")


def lowest():
    declared = PROJECT[PROJECT.index("\ndependencies") : PROJECT.index("\ntest =")]
    bounds = re.findall(r'"([\w-]+)>=([\d.]+)', declared)
    return [f"{name}=={version}" for name, version in bounds if name != "jupyterlab"]


def find_python(version):
    found = shutil.which(f"python{version}")
    if found and subprocess.run([found, "--version"], capture_output=True).returncode == 0:
        return found
    prefix = ROOT / ".tools" / f"python{version}"
    if not prefix.exists():
        if not shutil.which("micromamba"):
            sys.exit(f"Install Python {version} as python{version}, or micromamba to fetch it.")
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", prefix]
        subprocess.run([*create, "--channel", "conda-forge", f"python={version}"], check=True)
    return prefix / "bin/python"


for version, pins in (OLDEST, lowest()), (NEWEST, []):
    print(f"Python {version} {' '.join(pins)}", flush=True)
    environment = Environment(ROOT / ".tools" / f"venv{version}", find_python(version))
    environment.install("tests", "--no-compile", "--editable", f".[{EXTRAS}]", *TOOLS, *pins)
    chosen = ["tests", "-m", "not long", *(f"--ignore=tests/{path}" for path in LEFT_OUT)]
    environment.run("-m", "pytest", "-n", "2", "--dist", "loadfile", *chosen, *sys.argv[1:])
