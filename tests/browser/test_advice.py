from playwright.sync_api import expect

import solitaire_widget as sw
from tests.analysis.test_review import THROWN_AWAY_DEAL


def test_a_hint_is_drawn_on_the_cards_and_can_be_followed(lab):
    player = lab.show("sw.Klondike(deal=7)")
    player.press("start")
    player.press("hint")
    player.press("take_hint")
    expect(player.toast).to_contain_text("Q♦")
    expect(player.host.locator(".ring.marked")).to_have_count(1)
    expect(player.host.locator(".arrows .edge")).to_have_count(1)
    expect(player.host.locator(".mode")).to_have_text("Assisted")
    player.drag("QD", "column-7")
    expect(player.host.locator(".arrows .edge")).to_have_count(0)
    assert lab.agrees_with(player) and lab.value("table.game.assisted")


def test_the_review_shows_the_turning_point(lab):
    game = f"sw.Match(sw.Klondike({THROWN_AWAY_DEAL}, timed=False), 'steady').opponent"
    player = lab.show(game)
    player.press("review")
    expect(player.panel).to_contain_text("would have kept it alive")
    player.press("show_me")
    expect(player.host.locator(".coach")).to_contain_text("hindsight")
    expect(player.host.locator(".ring.marked")).to_have_count(1)


def test_the_expert_is_watched_with_its_reasons(lab):
    player = lab.show()
    player.press("watch")
    player.field("deal").fill("7")
    player.press("watch-klondike")
    expect(player.host.locator(".coach")).to_contain_text(sw.Klondike(7).hint().reason)
    expect(player.gauge("score")).not_to_have_text("0")
    player.press("toggle")
    assert lab.agrees_with(player)


def test_the_hint_key_asks_before_it_spoils_a_timed_game(lab):
    player = lab.show("sw.Klondike(7)")
    player.press("start")
    lab.page.keyboard.press("h")
    expect(player.panel).to_be_visible()
    assert lab.value("table.game.assisted") is False
