"""A game in progress outlasts its page, its cell and its kernel, and is not thrown away unasked."""

import pytest
from playwright.sync_api import expect

from .notebook import PANEL


def begun(lab):
    player = lab.show()
    player.field("opponent").select_option("steady")
    player.field("deal").fill("7")
    player.press("play-klondike")
    player.press("start")
    player.click("QD")
    player.wait()
    return player


def seconds_on(player):
    minutes, seconds = player.gauge("time").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


# A saved notebook opens with its table, and an unsaved one needs its cell run again.
# tests/app/test_leaving.py tests leaving and crashing with both, without a browser.
@pytest.mark.parametrize(
    ("mishap", "is_saved"), [("leave", True), ("crash", True), ("crash", False), ("restart", False)]
)
def test_a_game_comes_back_paused_at_the_time_that_its_page_last_showed(new_lab, mishap, is_saved):
    lab, player = new_lab, begun(new_lab)
    if is_saved:
        lab.command("docmanager:save")
    lab.page.wait_for_timeout(3000)
    if mishap == "restart":
        lab.page.evaluate(f"void {PANEL}.sessionContext.restartKernel()")
        expect(player.banner).to_contain_text("Python has stopped")
        assert player.faces() == []
    before = seconds_on(player)
    if mishap == "crash":  # the page goes, and its goodbye is never sent
        lab.page.evaluate("probes.delay = 60_000")
    if mishap != "restart":
        lab.page.goto("about:blank")
        lab.page.wait_for_timeout(3000)
        lab.page.goto(lab.server.notebook_url(lab.name))
    lab.wait_for_kernel()
    if is_saved:
        player = lab.player()
    else:
        player = lab.show()
        assert player.field("opponent").input_value() == "steady"
        player.press("continue")
    expect(player.panel).to_have_attribute("data-panel", "paused")
    assert player.faces() == [] and before - 2 <= seconds_on(player) <= before + 1
    player.press("resume")
    player.click("stock")
    assert lab.agrees_with(player) and lab.moves() == ["QD>7", "draw"]
    expect(player.host.locator("[data-gauge=opponent]")).to_contain_text("Steady bot")


def test_a_rerun_cell_lists_the_game_and_can_delete_it(lab):
    begun(lab)
    player = lab.show()
    player.press("unfinished")
    first = player.panel.locator(".offer").first
    expect(first).to_contain_text("Standard rules · ")
    name = first.locator("button.icon").get_attribute("data-button")
    player.press(name)
    player.press("delete")
    expect(player.button(name)).to_have_count(0)


def test_enter_after_enter_throws_no_game_away(lab):
    player = begun(lab)
    for key, panel in ("m", "menu"), ("Enter", "discard"), ("Enter", "discard"):
        lab.page.keyboard.press(key)
        player.wait()
        assert player.panel.get_attribute("data-panel") == panel
    player.pause()
    lab.page.keyboard.press("Enter")
    player.wait()
    assert lab.moves() == ["QD>7"] and not player.button("discard").count()
