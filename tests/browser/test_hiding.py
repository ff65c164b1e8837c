"""A table that JupyterLab hides pauses its game. One that is only scrolled past does not."""

import pytest
from playwright.sync_api import expect

from .hosts import LAB_SETTINGS, JupyterServer
from .notebook import PANEL, Notebook

ADD_CELLS = f"""() => {{
    for (let n = 0; n < 60; n++)
        {PANEL}.content.model.sharedModel.addCell({{cell_type: "code", source: "\\n".repeat(9)}});
    ({PANEL}).content.activeCellIndex = 60;
}}"""
SCROLL = f"top => {PANEL}.content.outerNode.scrollTo(0, top)"


def playing(player):
    player.press("start")
    player.click("QD")
    player.wait()
    return player


def wait_for_status(lab, status):
    for _ in range(100):
        if lab.value("table.status") == status:
            return
        lab.page.wait_for_timeout(100)
    raise AssertionError(f"The game is not {status}.")


def stays_playing(lab):
    lab.page.wait_for_timeout(1000)
    return lab.value("table.status") == "playing"


def test_another_tab_pauses_the_game_and_the_table_gets_its_keys_back(lab):
    player = playing(lab.show("sw.Klondike(7)"))
    cells = lab.cells()
    lab.command("launcher:create")
    expect(player.host.locator(".panel[data-panel=paused]")).to_be_attached()
    lab.page.locator(".lm-DockPanel-tabBar .lm-TabBar-tab", has_text=lab.name).click()
    expect(player.host.locator(".panel:focus-within")).to_be_visible()
    assert player.faces() == []
    for keys in ("p", "dd"):
        lab.page.keyboard.type(keys)
        player.wait()
    assert lab.moves() == ["QD>7", "draw", "draw"] and lab.cells() == cells


def test_collapsing_the_output_pauses_the_game(lab):
    player = playing(lab.show("sw.Klondike(7)"))
    lab.command("notebook:hide-all-cell-outputs")
    wait_for_status(lab, "paused")
    lab.command("notebook:show-all-cell-outputs")
    player.press("resume")
    player.click("stock")
    assert lab.agrees_with(player) and lab.moves() == ["QD>7", "draw"]


@pytest.mark.parametrize("mode", ["full", "contentVisibility"])
def test_scrolling_far_past_the_table_does_not_pause_it(browser, tmp_path, mode):
    settings = LAB_SETTINGS | {"@jupyterlab/notebook-extension/tracker": {"windowingMode": mode}}
    with JupyterServer(tmp_path, settings=settings) as server, Notebook(browser, server) as lab:
        player = playing(lab.show("sw.Klondike(7)"))
        lab.page.evaluate(ADD_CELLS)
        lab.page.evaluate(SCROLL, 100_000)
        if mode == "full":
            expect(player.table).to_be_hidden()
        expect(player.table).not_to_be_in_viewport()
        assert stays_playing(lab)
        lab.command("launcher:create")
        expect(player.host.locator(".panel[data-panel=paused]")).to_be_attached()
