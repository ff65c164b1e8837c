"""The second click of a pair acts on nothing new, and fast play does not suffer for it."""

import pytest
from playwright.sync_api import expect

from .notebook import Notebook

ACES = (
    "sw.Klondike.from_layout(waste='4H 3H 2H AH', stock='KS KD KC QS', timed=False,"
    " rules=sw.KlondikeRules(draw=1))"
)
# No card fits the last of this deck, so the round ends with it.
THREE_DRAWS_LEFT = "game = sw.Universe(8); game.start(); [game.play('draw') for _ in range(20)]"
STEPS = "sw.Lesson([sw.Step(sw.Klondike(7), 'Draw.', 'draw') for _ in range(4)], 'Draws')"


def clicks(player, point, count=2, gap=120):
    for number in range(count):
        player.page.wait_for_timeout(gap if number else 0)
        player.page.mouse.click(*point)
    player.wait()


@pytest.mark.parametrize(("gap", "delay"), [(0, 0), (330, 0), (120, 300), (330, 100)])
def test_a_double_click_plays_one_card(lab, slow_link, gap, delay):
    player = lab.show(ACES)
    slow_link(delay)
    clicks(player, player.point("AH"), gap=gap)
    assert lab.moves() == ["AH>F"]
    expect(player.toast).to_be_hidden()


def test_a_double_tap_plays_one_card_and_presses_one_button(browser, server):
    with Notebook(browser, server, has_touch=True) as lab:

        def double_tap(x, y):
            lab.page.touchscreen.tap(x, y)
            lab.page.wait_for_timeout(120)
            lab.page.touchscreen.tap(x + 9, y + 6)
            player.wait()

        player = lab.show(ACES)
        double_tap(*player.point("AH"))
        assert lab.moves() == ["AH>F"]
        player = lab.show(f"{STEPS}, keep_statistics=False")
        double_tap(*player.middle("skip"))
        expect(player.host.locator(".coach strong")).to_contain_text("2 of 4")


def test_a_third_click_and_a_drag_count(lab):
    player = lab.show(ACES)
    clicks(player, player.point("AH"), count=3)
    player.drag("3H", "foundation-H")
    player.click("4H")
    player.wait()
    assert lab.moves() == ["AH>F", "2H>F", "3H>F", "4H>F"]


def test_quick_clicks_on_the_stock_and_on_undo_all_count(lab):
    player = lab.show(ACES)
    clicks(player, player.point("stock"), count=4, gap=30)
    assert lab.moves() == ["draw"] * 4
    clicks(player, player.middle("undo"), count=4, gap=30)
    assert lab.value("len(table.game.position.stock)") == 4


def test_a_double_click_does_not_play_the_card_beneath(lab):
    player = lab.show("sw.Universe(7, timed=False)")
    for card in ("6D", "5S", "6S"):
        player.click(card)
    player.wait()
    clicks(player, player.point("7D", across=0.2), gap=330)
    assert len(lab.moves()) == 4


def test_a_double_click_on_a_wrong_card_is_charged_once(lab):
    player = lab.show("sw.Universe(7, timed=False)")
    clicks(player, player.point("KS", down=0.8), gap=330)
    assert player.score == -500


def test_a_double_click_on_start_draws_no_card(lab):
    player = lab.show("sw.Universe(7)")
    # Wherever Start lies at this size, it is moved over the deck.
    (x, y), (to_x, to_y) = player.middle("start"), player.point("deck", 0.5, 0.5)
    player.panel.evaluate(f"panel => panel.style.translate = '{to_x - x}px {to_y - y}px'")
    clicks(player, player.middle("start"), gap=300)
    assert lab.value("table.status") == "playing" and lab.moves() == []


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_run_of_clicks_on_the_deck_stops_at_the_result(lab, motion):
    lab.page.emulate_media(reduced_motion=motion)
    player = lab.show("game", before=THREE_DRAWS_LEFT)
    point = player.point("deck", 0.5, 0.5)
    cover = "[data-button=next_round] { position: fixed; inset: 0 }"
    player.table.evaluate(
        f"table => table.insertAdjacentHTML('beforeend', '<style>{cover}</style>')"
    )
    clicks(player, point, count=12)
    lab.page.emulate_media(reduced_motion="no-preference")
    assert lab.value("table.status") == "between_rounds" and lab.moves() == ["draw"] * 23


@pytest.mark.parametrize(("button", "delay"), [("next_step", 0), ("skip", 300)])
def test_a_double_click_on_a_lesson_s_button_goes_one_step(lab, slow_link, button, delay):
    player = lab.show(f"{STEPS}, keep_statistics=False")  # or it would offer to continue
    if button == "next_step":
        player.click("stock")
    slow_link(delay)
    clicks(player, player.middle(button))
    assert "2 of 4" in player.host.locator(".coach strong").inner_text()


@pytest.mark.parametrize("is_held", [False, True])
def test_enter_doubled_or_held_presses_one_button(lab, is_held):
    player, keyboard = lab.show(), lab.page.keyboard
    player.button("play-klondike").focus()
    for _ in range(6 if is_held else 2):
        keyboard.down("Enter") if is_held else keyboard.press("Enter")
        lab.page.wait_for_timeout(150)
    keyboard.up("Enter")
    player.wait()
    assert lab.value("table.status") == "ready"


def test_a_held_key_repeats_a_draw_but_not_a_wrong_card(lab):
    player, keyboard = lab.show("sw.Universe(7, timed=False)"), lab.page.keyboard
    player.host.locator(".board").focus()
    for key in "2d":
        for _ in range(3):
            keyboard.down(key)
            player.wait()
        keyboard.up(key)
    assert player.score == -500 and lab.moves()[1:] == ["draw"] * 3
