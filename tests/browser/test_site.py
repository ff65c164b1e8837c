"""The static site, where Python runs in the browser and no other address can be reached."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

import solitaire_widget as sw

from .hosts import write_notebook
from .installing import ROOT
from .lite import Site, Visit, build_site
from .notebook import PANEL, PUT_IN_CELL

pytestmark = [pytest.mark.long, pytest.mark.timeout(900)]
# The site has no compiled packages, so a notebook that uses one must say so.
NOT_ON_THE_SITE = {
    ".plot(": "matplotlib",
    "to_pandas().": "pandas",
    "cup.": "processes",
    "cup = ": "processes",
}


@pytest.fixture(scope="module")
def visit(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("www")
    (folder / "mine").mkdir()
    for name in ("week-1", "edited"):
        write_notebook(folder / f"mine/{name}.ipynb", "print('Zoë', 1)")
    (folder / "mine/marks.csv").write_text("name,mark")
    build_site(folder / "site", "--notebooks", folder / "mine")
    with Site(folder / "site") as site, Visit(browser, site) as visitor:
        visitor.folder, visitor.front_page = folder, site.front_page
        yield visitor


def play_steadily(player, twin, moves):
    for _ in range(moves):
        player.make(sw.players.steady(twin.view()), twin, by_click=len(twin.history) % 2)


def test_a_visitor_plays_learns_downloads_reloads_and_continues(visit):
    assert visit.path() == "play.ipynb"
    player = visit.run_the_first_cell()
    player.press("learn-klondike")
    player.click("AS")
    player.click("2S")
    expect(player.host.locator(".coach")).to_contain_text("Correct!")

    player.press("menu")
    player.press("settings")
    player.field("card_back").select_option("red")
    player.press("back")
    player.field("name").fill("Zoë")
    player.field("deal").fill("36")  # the expert's game is short, but far outlasts four moves
    player.field("opponent").select_option("expert")
    player.press("play-klondike")
    player.press("start")
    play_steadily(player, twin := sw.Klondike(36, timed=False), 4)
    # Those were answered in the middle of the expert's game.
    assert visit.value("_._engine.session.activity.opponent.is_thinking")
    expect(player.banner).to_be_hidden()
    player.press("done")
    player.press("give_up")
    expect(player.panel).to_contain_text("You lose", timeout=300_000)
    player.press("share")
    with visit.page.expect_download() as download:
        player.panel.get_by_role("link").click()
    saved = sw.load(download.value.path())
    assert (saved.player_name, saved.position) == ("Zoë", twin.position)

    player.press("back")
    player.press("menu")
    player.field("deal").fill("7")
    player.field("opponent").select_option("none")
    player.press("play-universe")
    player.press("start")
    play_steadily(player, twin := sw.Universe(7, timed=False), 4)
    player.press("hint")
    player.press("take_hint")
    expect(player.host.locator(".ring.marked")).to_have_count(1)
    last = sw.players.steady(twin.view())
    player.make(last, twin, wait=False)  # the reload comes before Python has saved this move

    # The lab saves by itself every two minutes, if it may.
    assert not visit.page.evaluate(f"{PANEL}.context.contentsModel.writable")
    visit.page.reload()
    visit.wait_for_kernel()
    expect(visit.page.locator(".jp-OutputArea-child")).to_have_count(0)
    player = visit.run_the_first_cell()
    expect(player.field("name")).to_have_value("Zoë")
    expect(player.host.locator("#back")).to_have_attribute("href", "#back-red")
    player.press("statistics")
    expect(player.panel.locator("tbody td").nth(1)).to_have_text("1")
    for button in ("back", "continue", "resume"):
        player.press(button)
    play_steadily(player, twin, 1)
    assert player.score == twin.score


def test_the_site_holds_a_teachers_own_notebooks(visit):
    files = set(visit.value("__import__('os').listdir()"))
    assert {"week-1.ipynb", "write-a-game.ipynb"} < files and "marks.csv" not in files


@pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda p: p.stem)
def test_each_notebook_runs_there_or_says_at_its_top_what_it_needs(visit, path):
    first, *_ = cells = nbformat.read(path, as_version=4).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    needs = {name for sign, name in NOT_ON_THE_SITE.items() if sign in "".join(code)}
    assert [name for name in needs if name not in first.source] == []
    for source in code:
        if not any(sign in source for sign in NOT_ON_THE_SITE):
            # The same cells on fewer deals, as this Python is some three times as slow.
            visit.execute(re.sub(r"range\(1, \d01\)", "range(1, 4)", source))


def test_a_corrected_notebook_replaces_a_copy_that_was_only_run(visit):
    def first_cell_of(name):
        visit.page.goto(f"{visit.front_page}notebooks/index.html?path={name}.ipynb")
        visit.page.wait_for_function(f"{PANEL}?.context?.isReady")
        return visit.cells()[0][1]

    visit.page.set_viewport_size({"width": 360, "height": 740})
    source = first_cell_of("week-1")
    visit.wait_for_kernel()
    visit.page.evaluate(PUT_IN_CELL, [0, source])
    assert visit.page.locator(".jp-OutputArea-output").bounding_box()["width"] > 280
    visit.page.evaluate(f"{PANEL}.context.save()")

    first_cell_of("edited")
    visit.page.evaluate(f"{PANEL}.content.widgets[0].model.sharedModel.setSource('mine')")
    visit.page.evaluate(f"{PANEL}.context.save()")
    visit.page.goto("about:blank")

    for name in ("week-1", "edited"):
        write_notebook(visit.folder / f"mine/{name}.ipynb", "corrected")
    printed = build_site(visit.folder / "site", "--notebooks", visit.folder / "mine")
    assert "notebooks/index.html?path=week-1.ipynb" in printed
    assert (first_cell_of("week-1"), first_cell_of("edited")) == ("corrected", "mine")
