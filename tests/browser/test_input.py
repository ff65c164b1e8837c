"""The table owns its keys and clicks: none of them harms the notebook."""

import json

import pytest
from playwright.sync_api import expect

from .notebook import PANEL

PRACTICE = "sw.Klondike(7, timed=False)"
LESSON = "sw.Lesson([sw.Step(sw.Klondike(7), 'Draw.', 'draw')], 'A lesson')"
HARMFUL = "Escape m a b d d x Shift+Enter Control+Enter Alt+Enter Control+Shift+Minus".split()  # noqa: SIM905
HOMEWORK = "homework = 12345"


@pytest.fixture
def lab(lab):
    """With the table's cell above one that has just been typed in."""
    lab.run("", cell=1)
    lab.page.locator(".jp-Cell .cm-content").nth(1).click()
    lab.page.keyboard.type(HOMEWORK)
    return lab


def press(player, *keys):
    for key in keys:
        player.page.keyboard.press(key)
    player.wait()


def click_on(player, selector, inset=4, **how):
    """Near its corner, and whether or not it is enabled. The notebook may still be scrolling."""
    corner = """(node, inset) => {
        const box = node.getBoundingClientRect();
        const host = node.getRootNode().host.getBoundingClientRect();
        return {x: box.left - host.left + inset, y: box.bottom - host.top - inset};
    }"""
    player.host.click(position=player.host.locator(selector).first.evaluate(corner, inset), **how)


def has_focus(player):
    return player.host.evaluate("host => !!host.shadowRoot.activeElement")


def assert_keys_do_no_harm(lab, player):
    state = f"{PANEL}.content.widgets.map(cell => cell.model.executionCount)"
    before = lab.cells(), lab.page.evaluate(state)
    for key in HARMFUL:
        lab.page.keyboard.press(key)
    lab.page.wait_for_timeout(100)
    assert (lab.cells(), lab.page.evaluate(state)) == before
    assert has_focus(player)


@pytest.mark.parametrize(
    ("game", "selector", "button"),
    [
        (PRACTICE, "[data-gauge=score]", "left"),
        (PRACTICE, ".controls", "left"),
        (PRACTICE, "[data-button=redo]", "left"),
        (PRACTICE, ".board", "middle"),
        (PRACTICE, ".scoreboard", "right"),
        ("sw.Klondike(7)", ".veil", "left"),
        ("sw.Klondike(7)", ".panel p", "left"),
        (LESSON, ".coach strong", "left"),
    ],
)
def test_no_notebook_shortcut_fires_after_a_click_anywhere(lab, game, selector, button):
    player = lab.show(game)
    click_on(player, selector, inset=6, button=button)
    assert_keys_do_no_harm(lab, player)


def test_keys_stay_with_the_table_when_its_focus_falls_to_the_page(lab):
    player = lab.show(PRACTICE)
    player.click("stock")
    player.host.evaluate("host => host.shadowRoot.activeElement.blur()")
    press(player, "d")
    assert lab.moves() == ["draw", "draw"]


def test_keys_stay_with_the_table_while_a_result_is_put_aside(lab):
    player = lab.show("game", before=f"game = {PRACTICE}; game.done()")
    player.host.locator(".peek").click()
    click_on(player, ".veil")
    assert_keys_do_no_harm(lab, player)


def test_only_tab_leads_out(lab):
    player = lab.show(PRACTICE)
    player.click("stock")
    press(player, "Escape", "Escape")
    assert has_focus(player)
    press(player, "Shift+Tab")
    assert not has_focus(player)
    player.button("full_screen").focus()
    press(player, "Tab")
    assert not has_focus(player)


def test_control_s_saves_the_notebook(lab):
    player = lab.show(f"{PRACTICE}, size='medium'")
    player.click("stock")
    with lab.page.expect_response(
        lambda response: response.request.method == "PUT" and ".ipynb" in response.url
    ):
        press(player, "ControlOrMeta+s")
    saved = json.loads((lab.server.folder / f"{lab.name}.ipynb").read_text())
    assert "size='medium'" in "".join(saved["cells"][0]["source"])


def test_the_browser_keeps_its_own_keys_and_the_page_hears_none(lab):
    player = lab.show(PRACTICE)
    player.click("stock")
    heard, prevented = player.host.evaluate(
        """host => {
            const heard = [];
            const hear = (event) => heard.push(event.key);
            document.addEventListener("keydown", hear, true);
            const prevented = ["r", "+", "-", "0", "c", "l", "F5", "F12"].filter((key) => {
                const how = {key, ctrlKey: key.length === 1, composed: true, cancelable: true};
                const event = new KeyboardEvent("keydown", how);
                return !host.shadowRoot.activeElement.dispatchEvent(event);
            });
            document.removeEventListener("keydown", hear, true);
            return [heard, prevented];
        }"""
    )
    assert heard == prevented == []


def test_control_z_and_y_undo_and_redo_a_move_and_never_a_cell(lab):
    player = lab.show(PRACTICE)
    player.click("QD")
    for keys, pile in [
        ("Control+z", "column-3"),
        ("Control+y", "column-7"),
        ("Meta+z", "column-3"),
        ("Control+Shift+Z", "column-7"),
    ]:
        press(player, keys)
        assert player.places()["QD"] == pile, keys
    player = lab.show("sw.Klondike(7)")
    player.press("start")
    player.click("QD")
    press(player, "Control+z", "Control+z")
    assert lab.moves() == ["QD>7"] and lab.cells()[1] == ["code", HOMEWORK]


def test_a_field_undoes_its_own_typing_and_no_more(lab):
    player = lab.show()
    player.field("deal").click()
    press(player, "1", "2", "Control+z")
    expect(player.field("deal")).to_have_value("")
    press(player, *["Control+z"] * 4)
    assert lab.cells()[1] == ["code", HOMEWORK] and has_focus(player)


def test_a_right_click_opens_no_menu_but_a_field_s_own(lab):
    player = lab.show()
    lab.page.evaluate("addEventListener('contextmenu', (event) => (window.asked = event), true)")
    for selector, is_offered in (".veil", False), (".tile", False), ("[name=deal]", True):
        click_on(player, selector, inset=8, button="right")
        assert not lab.page.locator(".lm-Menu").count()
        assert lab.page.evaluate("!asked.defaultPrevented") is is_offered, selector


def test_a_shift_click_selects_no_cells(lab):
    player = lab.show(PRACTICE)
    lab.page.locator(".jp-Cell .cm-content").nth(1).click()
    player.gauge("score").click(modifiers=["Shift"])
    assert not lab.page.locator(".jp-mod-multiSelected").count()


def test_space_and_arrows_scroll_a_panel_and_never_the_notebook(lab):
    lab.resize(600, 600)
    lab.run("print('\\n' * 99)", cell=1)
    player = lab.show(PRACTICE)
    player.press("help")
    top = player.host.bounding_box()["y"]
    press(player, "Space", "ArrowDown", "PageDown", "End", "End")
    lab.page.wait_for_timeout(300)
    assert player.host.bounding_box()["y"] == top
    assert player.host.locator(".blocks").evaluate("text => text.scrollTop") > 0


def test_enter_in_the_deal_number_deals_it_even_if_a_game_could_be_continued(lab):
    player = lab.show("sw.Universe(3)")
    player.press("start")
    player.click("deck")
    player.wait()
    player = lab.show()
    expect(player.button("continue")).to_be_visible()
    player.field("deal").fill("7")
    lab.page.keyboard.press("Enter")
    expect(player.button("start")).to_be_visible()
    assert lab.value("repr(table.game)").startswith("<Klondike deal 7")


def test_dragging_a_covered_card_says_why_it_stays(lab):
    player = lab.show("sw.Universe(7, timed=False)")
    player.wait_for_cards()
    player.drag("8C", "base-1")
    expect(player.toast).to_contain_text("8♣ is covered")
