"""Private Python environments for the scripts. This needs only Python."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


class Environment:
    def __init__(self, folder, base_python=sys.executable):
        self.folder, self.base_python = folder, base_python
        self.bin = folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.bin / ("python.exe" if os.name == "nt" else "python")

    def run(self, *arguments):
        """Run its Python, and stop if that fails."""
        variables = {**os.environ, "PATH": f"{self.bin}{os.pathsep}{os.environ.get('PATH', '')}"}
        if status := subprocess.call([self.python, *arguments], cwd=ROOT, env=variables):
            sys.exit(status)

    def install(self, name, *arguments):
        """Have pip install `arguments`, unless that is done and up to date."""
        if sys.version_info < (3, 10):  # noqa: UP036
            version = sys.version.split()[0]
            sys.exit(f"solitaire-widget needs Python 3.10 or later; this is {version}.")
        stamp = self.folder / f"installed-{name}"
        wanted = (ROOT / "pyproject.toml").read_bytes() + repr(arguments).encode()
        wanted = hashlib.sha256(wanted).hexdigest()
        if self.python.exists() and stamp.exists() and stamp.read_text() == wanted:
            return
        print(f"Setting up {self.folder}. This takes a minute or two, once.", flush=True)
        has_pip = self.python.exists() and any(self.bin.glob("pip*"))
        if not has_pip and subprocess.call([self.base_python, "-m", "venv", self.folder]):
            sys.exit(
                "Python could not make an environment. On Debian or Ubuntu, install python3-venv."
            )
        self.run("-m", "pip", "install", "--quiet", *arguments)
        stamp.write_text(wanted)


_MAIN = Environment(ROOT / ".venv")
FOLDER, BIN, PYTHON, run = _MAIN.folder, _MAIN.bin, _MAIN.python, _MAIN.run


def set_up(extra):
    """Install the project, with `extra`, for the two commands of the README."""
    _MAIN.install(extra, "--editable", f".[{extra}]")
