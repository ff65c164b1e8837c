"""Private Python environments for the scripts. This needs only Python."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LOCK = ROOT / "requirements-dev.txt"
# One of JupyterLab's files has a path of about 160 characters, counted from the project's folder.
_LONGEST_INSTALLED_PATH, _WINDOWS_PATH_LIMIT = 170, 260


class Environment:
    def __init__(self, folder, base_python=sys.executable):
        self.folder, self.base_python = folder, base_python
        self.bin = folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.bin / ("python.exe" if os.name == "nt" else "python")

    def run(self, *arguments):
        """Run its Python, and stop if that fails."""
        variables = {**os.environ, "PATH": f"{self.bin}{os.pathsep}{os.environ.get('PATH', '')}"}
        # Packages are installed without being compiled, so Python must keep what it compiles.
        variables.pop("PYTHONDONTWRITEBYTECODE", None)
        if status := subprocess.call([self.python, *arguments], cwd=ROOT, env=variables):
            sys.exit(status)

    def install(self, name, *arguments, version=b""):
        """Have pip install `arguments`, unless it has done so for the same `version`."""
        if sys.version_info < (3, 10):  # noqa: UP036
            found = sys.version.split()[0]
            sys.exit(f"solitaire-widget needs Python 3.10 or later; this is {found}.")
        stamp = self.folder / f"installed-{name}"
        wanted = (ROOT / "pyproject.toml").read_bytes() + repr(arguments).encode() + version
        wanted = hashlib.sha256(wanted).hexdigest()
        if self.python.exists() and stamp.exists() and stamp.read_text() == wanted:
            return
        print(f"Setting up {self.folder}. This takes a minute or two, once.", flush=True)
        has_pip = self.python.exists() and any(self.bin.glob("pip*"))
        if not has_pip and subprocess.call([self.base_python, "-m", "venv", self.folder]):
            sys.exit(
                "Python could not make an environment. On Debian or Ubuntu, install python3-venv."
            )
        stamp.unlink(missing_ok=True)
        self.run("-m", "pip", "install", "--quiet", "--no-compile", *arguments)
        stamp.write_text(wanted)


def folder_for(root, is_windows):
    """The environment is in the project, unless Windows would refuse the paths of its files."""
    if not is_windows or len(str(root)) + _LONGEST_INSTALLED_PATH < _WINDOWS_PATH_LIMIT:
        return root / ".venv"
    name = hashlib.sha256(bytes(root)).hexdigest()[:8]
    return Path.home() / ".solitaire-widget" / name


_MAIN = Environment(folder_for(ROOT, os.name == "nt"))
FOLDER, PYTHON, run = _MAIN.folder, _MAIN.python, _MAIN.run


def set_up(extra, editable=True):
    """Install the project, with `extra`, for the two commands of the README.

    A player gets an ordinary install, because on Windows an editable one cannot be imported from a
    folder whose name has an accent. Each kind of install replaces the other.
    """
    kind, other = ("editable", "copy") if editable else ("copy", "editable")
    for stamp in FOLDER.glob(f"installed-{other}-*"):
        stamp.unlink()
    if editable:
        if (FOLDER / "installed-editable-dev").exists():
            extra = "dev"  # it includes the other extras, so pip need not run again for those
        locked = ("--constraint", LOCK.name, "--editable", f".[{extra}]")
        _MAIN.install(f"{kind}-{extra}", *locked, version=LOCK.read_bytes())
    else:
        _MAIN.install(f"{kind}-{extra}", f".[{extra}]", version=_source_digest())


def try_to_install(package):
    """Try once to install a package that the games can do without."""
    stamp = FOLDER / f"tried-{package}"
    if not stamp.exists():
        command = [PYTHON, "-m", "pip", "install", "--quiet", "--only-binary=:all:", package]
        if subprocess.call(command, stderr=subprocess.DEVNULL):
            print(f"{package} could not be installed. The games work without it.", flush=True)
        stamp.touch()


def _source_digest():
    digest = hashlib.sha256()
    for path in sorted([*(ROOT / "src").rglob("*"), *(ROOT / "notebooks").glob("*")]):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(bytes(path.relative_to(ROOT)) + path.read_bytes())
    return digest.digest()
