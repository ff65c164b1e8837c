"""The setting by which a click picks a card up, and a second puts it down."""

import pytest
from playwright.sync_api import expect

COLUMNS = ["5H", "", "6S", "6C", "KD", "9H", "2H AS"]


@pytest.fixture
def player(lab):
    return lab.show(f"sw.Klondike.from_layout({COLUMNS}, timed=False), click='pick_up'")


def ringed(player, kind):
    rings = player.host.locator(f".ring.{kind}")
    return rings.evaluate_all("all => all.map(ring => ring.dataset.ringed)")


def test_a_click_lights_the_targets_and_a_click_on_one_moves_the_card(lab, player):
    player.click("5H")
    assert ringed(player, "target") == ["column-2", "column-3", "column-4"] and lab.moves() == []
    for name in ("6C", "KD", "column-2", "AS", "foundation-C"):
        player.click(name)
        player.wait()
    assert lab.moves() == ["5H>4", "KD>2", "AS>F"]
    assert ringed(player, "target") == ringed(player, "picked") == []


@pytest.mark.parametrize("way", ["card", "felt", "Escape"])
def test_a_card_is_put_back(lab, player, way):
    player.click("5H")
    assert ringed(player, "picked") == ["column-1"]
    if way == "card":
        player.pause()
        player.click("5H")
    elif way == "felt":
        lab.page.mouse.click(*player.point("5H", down=2))
    else:
        lab.page.keyboard.press(way)
    assert ringed(player, "picked") == ringed(player, "target") == lab.moves() == []


def test_another_card_is_picked_up_instead_and_a_wrong_place_is_explained(lab, player):
    player.click("5H")
    player.click("9H")
    assert ringed(player, "picked") == ["column-6"]
    player.click("foundation-H")
    expect(player.toast).to_contain_text("A♥")
    assert ringed(player, "picked") == lab.moves() == []


def test_double_clicks_drags_the_stock_and_the_keys_work_beside_it(lab, player):
    lab.page.mouse.dblclick(*player.point("AS"))
    player.wait()
    player.click("9H")
    player.drag("KD", "column-2")
    player.wait()
    player.click("5H")
    lab.page.keyboard.press("4")
    player.click("9H")
    player.click("stock")
    player.wait()
    assert lab.moves() == ["AS>F", "KD>2", "5H>4", "draw"] and ringed(player, "picked") == []
