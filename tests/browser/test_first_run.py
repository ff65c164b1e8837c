"""The README's play command, as a newcomer meets it, in the environment that it makes."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from .hosts import JupyterServer
from .installing import ROOT
from .notebook import PANEL, PUT_IN_CELL
from .player import Player

pytestmark = pytest.mark.timeout(600)
# The script hands over to its own Python, which must be the process that the test stops.
LAUNCH = """
import os, runpy, sys
os.environ["PYTHONPATH"] = ""
sys.path.insert(0, "scripts")
import environment
environment.run = lambda *arguments: os.execv(environment.PYTHON, [environment.PYTHON, *arguments])
runpy.run_path("scripts/play.py")
"""
# The same cells on fewer deals, since nbval checks their results. The range 1 to 11 is a layout.
RUN_ALL = r"""
import re, sys, nbclient, nbformat
for path in sys.argv[1:]:
    notebook = nbformat.read(path, 4)
    for cell in notebook.cells:
        cell.source = re.sub(r"range\(1, (31|\d+01)\)", "range(1, 6)", cell.source)
    nbclient.execute(notebook, cwd="my-notebooks")
"""


def in_checkout(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert not done.returncode, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Zoë")
    for name in ("src", "notebooks", "scripts"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", "requirements-dev.txt"):
        shutil.copy(ROOT / name, folder)
    (folder / "launch.py").write_text(LAUNCH)
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        in_checkout(folder, sys.executable, "scripts/play.py", "--version")
        yield folder


@contextmanager
def launched(browser, folder, **window):
    """The page that the script opens, for somebody who has never set anything in JupyterLab."""
    with (
        JupyterServer(folder, "launch", settings={}) as server,
        browser.new_context(**window) as context,
    ):
        page = context.new_page()
        page.goto(f"{server.url}/?token={server.token}")
        kernel = f"{PANEL}?.sessionContext?.session?.kernel"
        page.wait_for_function(f"{kernel}?.status === 'idle'", timeout=90_000)
        yield page


def run_the_cell(page):
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    return Player(page, page.locator(".solitaire-widget"))


def test_one_shift_enter_reaches_the_menu_on_every_visit(browser, checkout):
    with launched(browser, checkout) as page:
        player = run_the_cell(page)
        player.press("play-universe")
        player.press("start")
        expect(player.host.locator(".card[data-face]")).to_have_count(19)
        expect(player.host).to_be_in_viewport(ratio=0.98)
        assert not page.get_by_text("Jupyter news").count()
        page.evaluate(PUT_IN_CELL, [2, "print('my own', 'work')"])
        page.get_by_text("my own work").wait_for()
        page.evaluate(f"{PANEL}.context.save()")
    assert not list((checkout / ".home").rglob("notification.jupyterlab-settings"))

    with launched(browser, checkout) as page:
        expect(page.locator(".jp-OutputArea-output")).to_have_text(["my own work"])
        expect(run_the_cell(page).button("play-klondike")).to_be_visible()


def test_on_a_phone_the_notebook_is_not_behind_the_file_browser(browser, checkout):
    shutil.rmtree(checkout / ".home", ignore_errors=True)  # JupyterLab keeps its last layout there
    with launched(browser, checkout, viewport={"width": 360, "height": 640}) as page:
        expect(page.locator("#filebrowser")).to_be_hidden()
        assert run_the_cell(page).table.bounding_box()["width"] > 230


def test_every_example_notebook_runs_there(checkout, monkeypatch):
    notebooks = sorted((checkout / "my-notebooks").glob("*.ipynb"))
    assert len(notebooks) == len(list((ROOT / "notebooks").glob("*.ipynb")))
    monkeypatch.setenv("PATH", str(checkout / ".venv/bin"), prepend=":")
    in_checkout(checkout, checkout / ".venv/bin/python", "-c", RUN_ALL, *notebooks)


def test_the_install_is_a_copy_that_follows_the_source_until_the_tests_replace_it(checkout):
    def installed():
        code = "import solitaire_widget as sw; print(sw.__file__, hasattr(sw, 'edited'))"
        return in_checkout(checkout, checkout / ".venv/bin/python", "-c", code)

    def play():
        return in_checkout(checkout, sys.executable, "scripts/play.py", "--version")

    assert "Setting up" not in play() and "site-packages" in installed()
    with (checkout / "src/solitaire_widget/__init__.py").open("a") as source:
        source.write("edited = True\n")
    play()
    assert "site-packages" in installed() and "True" in installed()
    for_tests = "import environment; environment.set_up('lab')"
    in_checkout(checkout / "scripts", sys.executable, "-c", for_tests)
    assert installed().startswith(str(checkout / "src"))
    assert not list(checkout.glob(".venv/installed-copy-*"))
