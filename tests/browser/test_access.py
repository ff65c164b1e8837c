"""Playing by keyboard, by touch, and with a screen reader."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.helpers import WINNING_LINE, WON_DEAL, best_now

from .notebook import Notebook
from .player import pile_for


def enter(player):
    """Tab in from the top of the output, as somebody with no pointer would."""
    player.host.evaluate(
        "host => { host.parentElement.tabIndex = -1; host.parentElement.focus(); }"
    )
    player.page.keyboard.press("Tab")


def press(player, *keys):
    for key in keys:
        player.page.keyboard.press(key)
    player.wait()


def test_klondike_by_keyboard_alone_in_two_keys_a_move(lab, no_animation):
    player = lab.show(f"sw.Klondike({WON_DEAL})")
    enter(player)
    press(player, "Enter")
    twin = sw.Klondike(WON_DEAL)
    for move in map(sw.Move, WINNING_LINE):
        if player.button("finish").count():
            break
        if move.is_draw:
            press(player, "d")
        else:
            column, place = twin.position.find(move.card) or (None, 0)
            # A pile's key means its whole run; the arrows and Space choose otherwise.
            top_only = place > 0 and move.target != "F" and not twin.view().columns[move.target - 1]
            source = "w" if column is None else str(column + 1)
            press(player, source, *["Escape", "Space"] * top_only, str(move.target).lower())
        twin.play(move)
    assert lab.moves() == [entry.move for entry in twin.history]
    press(player, "e")
    expect(player.panel).to_contain_text("You cleared the table!")
    assert lab.agrees_with(player)


def test_universe_by_keyboard_alone_in_one_key_a_move(lab, no_animation):
    player, twin = lab.show("sw.Universe(7)"), sw.Universe(7, timed=False)
    enter(player)
    while twin.status != "over":
        lab.page.wait_for_timeout(550)
        press(player, "Enter")
        twin.start()
        while twin.status == "playing":
            move = best_now(twin)
            pyramid, place = (
                divmod(twin.position.table.index(move.card), 6) if move.card else (0, 0)
            )
            press(player, "d" if move.is_draw else str(3 * pyramid + (2, 1, 3, 1, 2, 3)[place]))
            twin.play(move)
    assert lab.moves() == [entry.move for entry in twin.history] and lab.agrees_with(player)


def test_the_arrows_move_a_visible_cursor(lab):
    player = lab.show("sw.Klondike(7, timed=False)")
    enter(player)
    press(player, "ArrowDown", "ArrowRight", "ArrowRight")
    cursor = player.host.locator(".ring.cursor")
    expect(cursor).to_be_visible()
    expect(cursor).to_have_attribute("data-ringed", "column-3")
    press(player, "ArrowDown")  # the next column is longer, but it is not below
    expect(cursor).to_have_attribute("data-ringed", "column-3")
    press(player, "Space", *["ArrowRight"] * 4, "Enter", "?")
    assert lab.moves() == ["QD>7"]
    expect(player.panel).to_contain_text("The arrows move between cards")


class Finger:
    def __init__(self, notebook):
        self.devtools = notebook.context.new_cdp_session(notebook.page)

    def stroke(self, *points):
        kinds = ["touchStart", *["touchMove"] * (len(points) - 1)]
        for kind, (x, y) in zip(kinds, points, strict=True):
            self._send(kind, [{"x": x, "y": y}])
        self._send("touchEnd", [])

    def _send(self, kind, points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.fixture(scope="module")
def touch_lab(browser, server):
    """The browser decides from the painted page whether a touch scrolls it."""
    phone = {"viewport": {"width": 480, "height": 760}, "has_touch": True}
    with Notebook(browser, server, is_painted=True, **phone) as lab:
        yield lab


def test_a_whole_game_by_touch_scrolls_only_from_the_felt(touch_lab):
    lab = touch_lab
    player, twin = lab.show(f"sw.Klondike({WON_DEAL})"), sw.Klondike(WON_DEAL)
    finger = Finger(lab)
    player.button("start").tap()
    player.wait()
    top = player.host.bounding_box()["y"]
    for number, move in enumerate(map(sw.Move, WINNING_LINE)):
        if move.is_draw or (number % 2 and twin.position.click(move.card) == move):
            finger.stroke(player.point(move.card or "stock"))
        else:
            (x, y), end = player.point(move.card), player.point(pile_for(move, twin))
            finger.stroke((x, y), (x, y - 30), end)
        twin.play(move)
        player.wait()
    assert lab.value("table.game.solved") and lab.agrees_with(player)
    assert player.host.bounding_box()["y"] == top
    player.button("same_deal").tap()
    player.button("start").tap()
    player.wait()
    top = player.host.bounding_box()["y"]
    x, y = player.point("column-1", down=3.5)
    finger.stroke(*((x, y - 20 * step) for step in range(6)))
    lab.page.wait_for_timeout(300)
    assert player.host.bounding_box()["y"] < top - 30


def test_a_tap_on_a_button_counts_after_a_card_is_flicked(touch_lab):
    lab = touch_lab
    player, finger = lab.show(f"sw.Klondike({WON_DEAL}, timed=False)"), Finger(lab)
    for _ in range(3):
        lab.page.wait_for_timeout(900)
        (x, y), end = player.point("7S"), player.point("column-5")
        finger.stroke((x, y), (x, y - 30), end)
        expect(player.card("7S")).to_have_attribute("data-pile", "column-5")
        player.wait()
        lab.page.wait_for_timeout(300)
        player.button("undo").tap()
        expect(player.card("7S")).not_to_have_attribute("data-pile", "column-5")


def test_cards_are_named_and_moves_awards_and_time_announced(lab):
    player = lab.show("sw.Klondike(7, rules=sw.KlondikeRules(seconds=6.5))")
    player.press("more_time")
    expect(player.panel).to_contain_text("0:13")
    player.press("start")
    for name in (
        "Stock, cards: 24",
        "Foundation of clubs, empty",
        "queen of diamonds, Column 3, 2X, face-down cards under it: 2",
    ):
        expect(player.host.get_by_role("img", name=name, exact=True)).to_have_count(1)
    player.click("QD")
    log = player.host.get_by_role("log")
    expect(log).to_contain_text(
        "queen of diamonds to column 7. queen of hearts turned up. "
        "A card turned up in column 3: +3 points. Score 3"
    )
    player.click("5H")
    expect(log).to_contain_text("5 of hearts has nowhere to go")
    expect(log).to_contain_text("10 seconds left")
    expect(player.host.locator(".urgent")).to_have_count(1)
