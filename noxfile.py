"""The project's checks. Run one with `.venv/bin/nox -s lint`, and list them with `-l`."""

import shutil
import sys
from pathlib import Path

import nox

ROOT = Path(__file__).parent
BIN = Path(sys.executable).parent  # the tools come from the environment that has nox
PROJECT = nox.project.load_toml()
OLDEST, *_, NEWEST = nox.project.python_versions(PROJECT)
EXTRAS = "pandas,matplotlib,dask,gymnasium,pictures"
TEST_TOOLS = "hypothesis nbclient nbval polib psutil pysol-cards pytest pytest-timeout pytest-xdist"
PYTHON_TESTS = ("-m", "pytest", "tests", "--ignore=tests/browser", "-n2", "--dist=loadfile", "-q")
# Newer builds of these packages call functions that Wine 8 does not have.
FOR_WINE = ("numpy<2", "rpds-py<0.18.1")

nox.options.default_venv_backend = "none"
nox.options.reuse_venv = "yes"
nox.options.envdir = ".tools/nox"
nox.options.error_on_missing_interpreters = True


def tool(session, name, *arguments):
    session.run(shutil.which(name, path=BIN) or name, *arguments, external=True)


def under_wine(session, *command):
    """Python cannot start under Wine unless its input and output are pipes."""
    session.run("bash", "-c", 'set -o pipefail; true | wine "$@" 2>&1 | cat', "wine", *command)


def from_conda_forge(session, name, *arguments):
    """Install a program that neither PyPI nor Debian has, once, and return its folder."""
    folder = ROOT / ".tools" / name
    if not folder.exists():
        create = ("micromamba", "create", "--yes", "--quiet", "--channel=conda-forge")
        session.run(*create, f"--prefix={folder}", *arguments)
    return folder


@nox.session
def lint(session):
    """Check the Python code and the GitHub workflow."""
    tool(session, "ruff", "check", ".")
    tool(session, "ruff", "format", "--check", ".")
    tool(session, "mypy")
    tool(session, "lint-imports")
    tool(session, "pre-commit", "validate-config", ".pre-commit-config.yaml")
    found = shutil.which("actionlint")
    session.run(found or from_conda_forge(session, "actionlint", "actionlint") / "bin/actionlint")


@nox.session
def front_end(session):
    """Check and test the front end, and fail if the committed bundles are out of date."""

    def bundles():
        return [path.read_bytes() for path in sorted(ROOT.glob("src/*/front_end/static/*.js"))]

    committed = bundles()
    session.chdir("js")
    for command in ("ci --no-audit --no-fund", "run check", "test", "run build"):
        session.run("npm", *command.split())
    if bundles() != committed:
        session.error("The bundles in front_end/static were out of date. Commit the rebuilt ones.")


@nox.session
def docs(session):
    """Build the manual as a web site in docs/_build. Warnings are errors."""
    session.run(sys.executable, "scripts/manual.py")


@nox.session
def exhaustive(session):
    """Compare the solvers with exhaustive searches. `scripts/test.py --all` includes these too."""
    session.run(sys.executable, "-m", "pytest", "-q", "-k", "exhaustive", "--timeout=0")


@nox.session(python=[OLDEST, NEWEST], venv_backend="micromamba|uv")
def versions(session):
    """Run the quick Python tests. The oldest Python gets the oldest version of each dependency."""
    wanted = [f"--editable=.[{EXTRAS}]", *TEST_TOOLS.split()]
    if session.python == OLDEST:
        project = PROJECT["project"]
        extras = (project["optional-dependencies"][name] for name in EXTRAS.split(","))
        wanted += (name.replace(">=", "==") for name in sum(extras, project["dependencies"]))
    tool(session, "uv", "pip", "install", "--quiet", f"--python={session.bin}/python", *wanted)
    session.run("python", *PYTHON_TESTS, "-m", "not long", *session.posargs)


@nox.session
def wine(session):
    """Install the wheel for Windows in a folder with an accent, and run the quick Python tests."""
    # Python 3.12 calls a function that Wine 8 does not have.
    base = from_conda_forge(session, "windows-python", "--platform=win-64", "python=3.11")
    prefix = ROOT / ".tools/wine"
    session.env.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", LC_ALL="C.UTF-8")
    session.env["JOBLIB_MULTIPROCESSING"] = "0"  # a pool of workers can hang under Wine
    under_wine(session, "wineboot", "--init")
    folder, windows_folder = prefix / "drive_c/Zoë", "C:\\Zoë"
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "Temp").mkdir(parents=True)
    # The tests are copied without `src`, so that they can import only the installed wheel.
    for name in ("tests", "notebooks", "docs", "scripts", "js/src"):
        shutil.copytree(name, folder / name, ignore=shutil.ignore_patterns("_build", "__pycache__"))
    for name in ("pyproject.toml", "README.md", "CHANGELOG.md", "LICENSE"):
        shutil.copy(name, folder)
    tool(session, "uv", "build", "--quiet", "--wheel", f"--out-dir={folder}")
    session.chdir(folder)
    temporary = f"{windows_folder}\\Temp"
    for name in ("TEMP", "TMP"):
        under_wine(session, "reg", "add", "HKCU\\Environment", "/f", "/v", name, "/d", temporary)
    wheel = next(Path().glob("*.whl")).name
    under_wine(session, base / "python.exe", "-m", "venv", "venv")
    # pip is slow under Wine, so uv installs the dependencies, and pip installs only our wheel.
    for_windows = ("--python-platform=windows", "--python-version=3.11")
    install = ("pip", "install", "--quiet", "--target=venv/Lib/site-packages", *for_windows)
    tool(session, "uv", *install, f"./{wheel}[{EXTRAS}]", *TEST_TOOLS.split(), *FOR_WINE)
    python = "venv/Scripts/python.exe"
    under_wine(
        session, python, "-m", "pip", "install", "-q", "--force-reinstall", "--no-deps", wheel
    )
    chosen = ("-m", "not (long or linux or posix or png or pool)")
    needs_the_source = "--ignore=tests/test_structure.py"
    under_wine(session, python, *PYTHON_TESTS, *chosen, needs_the_source, *session.posargs)


@nox.session(default=False)
def lock(session):
    """Update requirements-dev.txt. Add `-- --upgrade` for the latest versions."""
    options = ("--quiet", "--universal", "--extra=dev", f"--python-version={OLDEST}")
    header = ("--no-annotate", "--custom-compile-command=nox -s lock")
    output = "--output-file=requirements-dev.txt"
    tool(
        session,
        "uv",
        "pip",
        "compile",
        "pyproject.toml",
        *options,
        *header,
        output,
        *session.posargs,
    )
