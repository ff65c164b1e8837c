"""The installed wheel in every host that the manual lists, and where no kernel runs."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.helpers import WINNING_LINE, WON_DEAL

from .hosts import JupyterServer, Server, write_notebook
from .notebook import Notebook
from .player import Player

CELL = f"""import json, pathlib, solitaire_widget as sw
table = sw.SolitaireWidget(sw.Klondike({WON_DEAL}))
report = lambda _: pathlib.Path("report.json").write_text(json.dumps([sw.__file__, table.score]))
table.observe(report, "status")
table"""


def play_and_compare(player, folder, site):
    player.press("start")
    twin = sw.Klondike(WON_DEAL)
    for number, move in enumerate(WINNING_LINE[:8]):
        player.make(move, twin, by_click=number % 2)
    player.press("done")
    player.press("give_up")
    score = player.score
    player.press("replay")
    expect(player.host.locator(".coach")).to_contain_text("Replay, 2 of")  # Python's timers run
    file, pythons_score = json.loads((folder / "report.json").read_text())
    assert file.startswith(str(site)) and score == pythons_score > 20


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1200, "height": 800}) as context:
        # Some hosts ask the internet for fonts and scripts.
        context.route(lambda url: url.startswith("https:"), lambda route: route.abort())
        context.set_default_timeout(60_000)
        yield context.new_page()


def test_notebook_7(browser, tmp_path, installed_wheel):
    with (
        JupyterServer(tmp_path, "notebook", installed_wheel) as server,
        Notebook(browser, server) as notebook,
    ):
        notebook.run(CELL)
        play_and_compare(notebook.player(), tmp_path, installed_wheel)


def test_voila(page, tmp_path, installed_wheel):
    write_notebook(tmp_path / "game.ipynb", CELL)
    command = ["voila", "game.ipynb", "--no-browser", "--Voila.ip=127.0.0.1"]
    with Server(tmp_path, command, installed_wheel) as server:
        page.goto(server.url)
        play_and_compare(Player(page, page.locator(".solitaire-widget")), tmp_path, installed_wheel)


def test_marimo(page, tmp_path, installed_wheel):
    body = CELL.replace("\n", "\n    ")
    app = f"import marimo\napp = marimo.App()\n@app.cell\ndef _():\n    {body}\n    return\n"
    (tmp_path / "game.py").write_text(app)
    command = ["marimo", "run", "game.py", "--headless", "--host", "127.0.0.1"]
    with Server(tmp_path, command, installed_wheel) as server:
        page.goto(server.url)
        play_and_compare(Player(page, page.locator(".solitaire-widget")), tmp_path, installed_wheel)


def nbconvert(folder, *arguments):
    command = [sys.executable, "-m", "nbconvert", *arguments]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def saved_notebook(folder, name, with_state):
    write_notebook(folder / f"{name}.ipynb", "import solitaire_widget as sw\nsw.SolitaireWidget()")
    state = f"--ExecutePreprocessor.store_widget_state={with_state}"
    nbconvert(folder, f"{name}.ipynb", "--to", "notebook", "--execute", "--inplace", state)


def assert_a_picture_shows(page):
    picture = page.locator("img[alt^='Klondike']")
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 400


def test_an_exported_page_and_an_untrusted_notebook_show_a_picture(browser, server, page):
    saved_notebook(server.folder, "untrusted", with_state=False)
    nbconvert(server.folder, "untrusted.ipynb", "--to", "html")
    page.goto((server.folder / "untrusted.html").as_uri())
    assert_a_picture_shows(page)
    with Notebook(browser, server, saved="untrusted") as notebook:
        assert_a_picture_shows(notebook.page)


def test_a_table_restored_with_no_kernel_behind_it_says_to_run_the_cell(browser, server):
    saved_notebook(server.folder, "restored", with_state=True)
    with Notebook(browser, server, saved="restored") as notebook:
        notebook.page.evaluate("void jupyterapp.commands.execute('notebook:trust')")
        notebook.page.get_by_role("button", name="Confirm Trusting").click()
        expect(notebook.page.locator(".solitaire-widget .banner")).to_contain_text("Run the cell")
