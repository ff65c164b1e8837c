from playwright.sync_api import expect

import solitaire_widget as sw

from .screen_checks import FAULTS


def test_a_hint_is_drawn_on_the_cards_and_can_be_followed(lab):
    player = lab.show("sw.Klondike(deal=7)")
    player.press("start")
    player.press("hint")
    player.press("take_hint")
    expect(player.toast).to_contain_text("Q♦")
    expect(player.host.locator(".ring.marked")).to_have_count(1)
    expect(player.host.locator(".arrows .edge")).to_have_count(1)
    expect(player.host.locator(".mode")).to_have_text("Help was used")
    player.drag("QD", "column-7")
    expect(player.host.locator(".arrows .edge")).to_have_count(0)
    assert lab.agrees_with(player) and lab.value("table.game.assisted")


def test_a_click_on_the_reviews_chart_goes_to_a_mistake_which_can_be_tried_again(lab):
    player = lab.show("sw.play_out(sw.Universe(1, clock=sw.ManualClock()), 'greedy')")
    player.press("review")
    coach, marks = player.host.locator(".coach"), player.host.locator(".chart .mistake")
    expect(marks).to_have_count(5)
    expect(player.host.locator(".progress")).to_be_hidden()
    player.wait_for_cards()
    assert player.host.evaluate(FAULTS) == []
    player.host.locator(".chart").click(position={"x": 1, "y": 2})
    expect(player.gauge("score")).to_have_text("0")
    label = marks.first.get_attribute("aria-label")
    marks.first.click()
    expect(coach.locator("p")).to_contain_text(f"Move {label.split()[1]},")
    for tone in ("removed", "added"):
        expect(player.host.locator(f".arrows [data-tone={tone}], .ring.{tone}")).to_have_count(1)
    player.press("try_again")
    (answer,) = lab.value("table.lesson.steps[0].answer")
    card, _, base = answer.partition(">")
    player.drag(card, f"base-{base}") if base else player.click("deck")
    expect(coach).to_contain_text("Correct!")
    player.press("close")
    expect(marks).to_have_count(5)


def test_the_best_moves_are_arrows_with_their_ranks(lab):
    player = lab.show("sw.Klondike(7, timed=False)")
    player.press("analyse")
    choices = sw.analyse(sw.Klondike(7, timed=False))
    labels = [str(choice.rank) for choice in choices if choice.move]
    expect(player.host.locator(".points")).to_have_text(labels)
    expect(player.toast).to_contain_text(choices[0].reason)
    assert player.host.evaluate(FAULTS) == []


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
