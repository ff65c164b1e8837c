"""The installed wheel in every host that the manual lists, and where no kernel runs."""

import json
import re
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient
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
    # The replay moves on only if Python's timers run.
    expect(player.host.locator(".coach")).to_contain_text("Replay, step 2 of")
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


def assert_visitors_have_their_own_data(browser, page, url):
    def visit(page):
        page.goto(url)
        player = Player(page, page.locator(".solitaire-widget").first)
        player.press("menu")
        return player

    first = visit(page)
    first.field("name").fill("First visitor")
    for button in ("play-klondike", "start"):
        first.press(button)
    first.click("stock")
    first.wait()
    with browser.new_context() as context:
        context.route(lambda url: url.startswith("https:"), lambda route: route.abort())
        second = visit(context.new_page())
        assert (second.field("name").input_value(), second.button("continue").count()) == ("", 0)
    back = visit(page)
    assert (back.field("name").input_value(), back.button("continue").count()) == (
        "First visitor",
        1,
    )


@pytest.mark.parametrize("prefix", ["/", "/class/solitaire/"])
def test_voila(browser, page, tmp_path, installed_wheel, prefix):
    write_notebook(tmp_path / "game.ipynb", CELL)
    command = ["voila", "game.ipynb", "--no-browser", "--Voila.ip=127.0.0.1"]
    with Server(tmp_path, [*command, f"--Voila.base_url={prefix}"], installed_wheel) as server:
        page.goto(server.url + prefix)
        play_and_compare(Player(page, page.locator(".solitaire-widget")), tmp_path, installed_wheel)
        if prefix == "/":
            assert_visitors_have_their_own_data(browser, page, server.url)


def marimo(folder, site, *cells):
    bodies = (cell.replace("\n", "\n    ") for cell in cells)
    app = "".join(f"@app.cell\ndef _():\n    {body}\n    return\n" for body in bodies)
    (folder / "game.py").write_text(f"import marimo\napp = marimo.App()\n{app}")
    return Server(folder, ["marimo", "run", "game.py", "--headless", "--host", "127.0.0.1"], site)


def test_marimo(browser, page, tmp_path, installed_wheel):
    with marimo(tmp_path, installed_wheel, CELL) as server:
        page.goto(server.url)
        play_and_compare(Player(page, page.locator(".solitaire-widget")), tmp_path, installed_wheel)
        assert_visitors_have_their_own_data(browser, page, server.url)


TOOLS = (
    "import solitaire_widget as sw\ngame = sw.Klondike(7, clock=sw.ManualClock())\n"
    "sw.clock_slider(game)",
    "sw.SolitaireWidget(game)",
    "sw.rules_explorer()",
    "sw.Room('room').open(sw.Klondike(7))",
)


def test_marimo_shows_the_slider_the_explorer_and_a_room(page, tmp_path, installed_wheel):
    with marimo(tmp_path, installed_wheel, *TOOLS) as server:
        page.goto(server.url)
        player = Player(page, page.locator(".solitaire-widget").first)
        page.get_by_label("Seconds played").fill("150")
        expect(player.gauge("bonus")).to_have_text("10")
        page.get_by_role("button", name="Classic rules").click()
        expect(page.get_by_text("No longer legal")).to_be_visible()
        expect(page.locator(".solitaire-widget")).to_have_count(2)
        expect(page.locator(".sw-room")).to_contain_text("Nobody has started yet")
        sw.Room(tmp_path / "room").close()
        expect(page.locator(".sw-room")).to_contain_text("Final result")


TABLE_AND_PROGRESS = """import time, solitaire_widget as sw
slow = lambda view: time.sleep(0.3) if view.history else "draw"
sw.simulate(sw.Klondike, slow, range(1, 6), workers=1)
sw.SolitaireWidget()"""


def nbconvert(folder, *arguments):
    command = [sys.executable, "-m", "nbconvert", *arguments]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def saved_notebook(folder, name, with_state):
    """It is run as a person's Jupyter runs it, with somebody there to answer `input()`."""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(TABLE_AND_PROGRESS)])
    client = NotebookClient(notebook, store_widget_state=with_state)
    client.on_notebook_start = lambda notebook: setattr(client.kc, "allow_stdin", True)
    client.execute()
    nbformat.write(notebook, folder / f"{name}.ipynb")


def assert_a_picture_shows(page):
    picture = page.locator("img[alt^='Klondike']")
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 400


def test_an_exported_page_and_an_untrusted_notebook_show_a_picture(browser, server, page):
    saved_notebook(server.folder, "untrusted", with_state=False)
    nbconvert(server.folder, "untrusted.ipynb", "--to", "html")
    page.goto((server.folder / "untrusted.html").as_uri())
    assert_a_picture_shows(page)
    outputs = nbformat.read(server.folder / "untrusted.ipynb", 4).cells[0].outputs
    assert [output.data["text/plain"] for output in outputs[:-1]] == [""]  # the erased progress bar
    with Notebook(browser, server, saved="untrusted") as notebook:
        assert_a_picture_shows(notebook.page)


def test_a_notebook_that_nbconvert_runs_shows_a_picture_offline(server, page):
    write_notebook(server.folder / "executed.ipynb", TABLE_AND_PROGRESS)
    nbconvert(server.folder, "executed.ipynb", "--to", "html", "--execute")
    page.route(re.compile("^http"), lambda route: route.abort())
    page.goto((server.folder / "executed.html").as_uri())
    assert_a_picture_shows(page)
    expect(page.locator(".jp-OutputArea-output")).to_have_count(1)


def test_a_table_restored_with_no_kernel_behind_it_says_to_run_the_cell(browser, server):
    saved_notebook(server.folder, "restored", with_state=True)
    with Notebook(browser, server, saved="restored") as notebook:
        notebook.page.evaluate("void jupyterapp.commands.execute('notebook:trust')")
        notebook.page.get_by_role("button", name="Confirm Trusting").click()
        expect(notebook.page.locator(".solitaire-widget .banner")).to_contain_text("Run the cell")
