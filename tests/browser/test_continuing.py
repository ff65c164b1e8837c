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


@pytest.mark.parametrize("mishap", ["reload", "rerun", "restart"])
def test_continue_brings_the_game_back_paused_with_its_opponent(own_lab, mishap):
    begun(own_lab)
    if mishap == "reload":
        own_lab.reload()
        assert not own_lab.page.locator(".solitaire-widget").count()
    elif mishap == "restart":
        own_lab.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        own_lab.wait_for_kernel()
    player = own_lab.show()
    player.press("continue")
    expect(player.panel).to_have_attribute("data-panel", "paused")
    player.press("resume")
    player.click("stock")
    assert own_lab.agrees_with(player) and own_lab.moves() == ["QD>7", "draw"]
    assert 270 < own_lab.value("table.game.seconds_left") < 300
    expect(player.host.locator("[data-gauge=opponent]")).to_contain_text("steady")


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
