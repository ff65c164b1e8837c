"""A stand-in for Colab: its pinned versions in Notebook 6, and an imitation of its output frame."""

import re
import shutil
from functools import partial
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from .both_games import play_both_games
from .classic import PINS, ClassicNotebook, ClassicServer, pinned_python
from .frames import show_in_frame
from .installing import ROOT
from .test_hiding import playing, wait_for_status

# The first test waits for an environment to be built.
pytestmark = [pytest.mark.long, pytest.mark.timeout(600)]

VERSIONS = "{package.name: package.version for package in importlib.metadata.distributions()}"


def cell_to_paste():
    manual = (ROOT / "docs/how-to/hosts.md").read_text(encoding="utf-8")
    return re.search(r"```ipython\n(.*?)```", manual, re.DOTALL)[1]


@pytest.fixture(scope="module")
def installed(browser, wheel, tmp_path_factory):
    """A notebook whose kernel was running, with ipywidgets loaded, before the manual's cell."""
    folder = tmp_path_factory.mktemp("colab")
    python = pinned_python(tmp_path_factory.mktemp("pins"))
    shutil.copy(wheel, folder)
    with ClassicServer(folder, python) as server, ClassicNotebook(browser, server) as notebook:
        notebook.run(f"import importlib.metadata, ipywidgets\nbefore = {VERSIONS}")
        notebook.run(cell_to_paste())
        first_outputs = notebook.outputs()
        # Notebook 6 finds anywidget's script only as a page loads. The kernel lives on.
        notebook.reload()
        yield SimpleNamespace(notebook=notebook, first_outputs=first_outputs)


@pytest.fixture
def colab(installed):
    return installed.notebook


def test_the_manuals_cell_moves_no_pin_and_needs_no_restart(colab):
    before, after = colab.value("before"), colab.value(VERSIONS)
    assert PINS.items() <= before.items() <= after.items()
    assert "solitaire-widget" in after.keys() - before.keys()
    colab.run("sw.SolitaireWidget()")
    expect(colab.player().button("play-klondike")).to_be_visible()


def test_the_table_keeps_its_picture(installed):
    (shown,) = [output["data"] for output in installed.first_outputs if "data" in output]
    assert "application/vnd.jupyter.widget-view+json" in shown
    assert re.match("<img [^>]*Klondike", shown.get("text/html", ""))


def test_both_games(colab):
    play_both_games(colab)


def test_no_key_reaches_the_notebook(colab):
    player = colab.show("sw.Klondike(7, timed=False)")
    before = colab.cells()
    player.gauge("score").click()
    for key in "ddmab":
        colab.page.keyboard.press(key)
    player.wait()
    assert colab.moves() == ["draw", "draw"] and colab.cells() == before


def test_the_slider(colab):
    colab.run(
        "game = sw.Klondike(7, clock=sw.ManualClock())\n"
        "display(sw.clock_slider(game), sw.SolitaireWidget(game))"
    )
    bonus = colab.player().gauge("bonus")
    expect(bonus).to_have_text("20")
    colab.page.locator(".ui-slider").click()
    expect(bonus).not_to_have_text("20")


def test_the_explorer(colab):
    colab.run("sw.rules_explorer()")
    player = colab.player()
    colab.page.get_by_label("Cards in a draw").select_option("1")
    waste = player.host.locator(".card[data-pile=waste]")
    expect(waste).to_have_count(1)
    player.look()
    player.click("stock")
    expect(waste).to_have_count(2)


def test_both_games_in_a_frame_as_tall_as_its_content(colab, monkeypatch):
    monkeypatch.setattr(colab, "show", partial(show_in_frame, colab, "colab"))
    play_both_games(colab)


@pytest.mark.parametrize("size", ["medium", "large"])
def test_the_height_is_good_at_once_and_does_not_follow_the_frame(colab, size):
    player = show_in_frame(colab, "colab", f"sw.Klondike(7), size={size!r}")
    player.press("start")
    assert 560 <= player.height <= 700
    assert set(player.in_frame("heights")) - {0} == {round(player.height)}


def test_the_table_follows_the_theme(colab):
    player = show_in_frame(colab, "colab")
    for shade, system in ("dark", "light"), ("light", "dark"):
        colab.page.emulate_media(color_scheme=system)
        player.in_frame(f"document.documentElement.setAttribute('theme', {shade!r})")
        expect(player.table).to_have_attribute("data-theme", shade)


def test_an_output_that_is_removed_with_no_clean_up_pauses_its_game(colab):
    player = playing(show_in_frame(colab, "colab", "sw.Klondike(7)"))
    player.in_frame("output.remove()")
    wait_for_status(colab, "paused")


def test_a_whole_jupyter_in_a_frame_still_fits_that_frame(colab):
    player = show_in_frame(colab, "colab")
    player.in_frame("void (document.body.id = 'jupyter-config-data')")
    player.frame.evaluate("frame => frame.style.minHeight = frame.style.maxHeight = '650px'")
    expect(player.table).to_have_css("height", "450px")
