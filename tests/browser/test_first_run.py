"""The README's play command, as a newcomer meets it."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect

from .hosts import JupyterServer
from .installing import ROOT
from .notebook import PANEL, PUT_IN_CELL
from .player import Player

# The script itself, with the environment that runs these tests in place of a new one.
LAUNCH = """
import os, pathlib, runpy, sys
sys.path.insert(0, {scripts!r})
import environment
environment.ROOT = pathlib.Path.cwd()
environment.set_up = lambda extra: None
environment.run = lambda *arguments: os.execv(sys.executable, [sys.executable, *arguments])
runpy.run_path(os.path.join({scripts!r}, "play.py"))
"""


@contextmanager
def launched(browser, folder):
    """The page that the script opens, for somebody who has never set anything in JupyterLab."""
    with JupyterServer(folder, "launch", settings={}) as server, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}/?token={server.token}")
        kernel = f"{PANEL}?.sessionContext?.session?.kernel"
        page.wait_for_function(f"{kernel}?.status === 'idle'", timeout=90_000)
        yield page


def run_the_cell(page):
    page.locator(".jp-Cell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    return Player(page, page.locator(".solitaire-widget"))


def test_one_shift_enter_reaches_the_menu_on_every_visit(browser, tmp_path):
    shutil.copytree(ROOT / "notebooks", tmp_path / "notebooks")
    (tmp_path / "launch.py").write_text(LAUNCH.format(scripts=str(ROOT / "scripts")))
    with launched(browser, tmp_path) as page:
        player = run_the_cell(page)
        player.press("play-universe")
        player.press("start")
        expect(player.host.locator(".card[data-face]")).to_have_count(19)
        expect(player.host).to_be_in_viewport(ratio=0.98)
        assert not page.get_by_text("Jupyter news").count()
        page.evaluate(PUT_IN_CELL, [1, "print('my own', 'work')"])
        page.get_by_text("my own work").wait_for()
        page.evaluate(f"{PANEL}.context.save()")
    assert not list(tmp_path.rglob("notification.jupyterlab-settings"))

    with launched(browser, tmp_path) as page:
        expect(page.locator(".jp-OutputArea-output")).to_have_text(["my own work"])
        expect(run_the_cell(page).button("play-klondike")).to_be_visible()
