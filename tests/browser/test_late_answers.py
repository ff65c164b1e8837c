"""Python's answer redraws a panel while the user is already doing the next thing in it."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw

from .notebook import PANEL

# Running a cell would let JupyterLab scroll, and move the focus.
RUN_OUTSIDE_A_CELL = f"""code => {{
    {PANEL}.sessionContext.session.kernel.requestExecute({{code, silent: true}});
}}"""

NOTE_REMOVAL = """node => new MutationObserver((changes) => {
    const removed = changes.flatMap((change) => [...change.removedNodes]);
    node.wasRemoved ||= !node.isConnected || removed.some((part) => part.contains(node));
}).observe(node.getRootNode(), {childList: true, subtree: true})"""

PRESS_AT_THE_NEXT_ANSWER = """(table, id) => {
    const observer = new MutationObserver(() => {
        observer.disconnect();
        table.querySelector(`[data-button="${id}"]`).click();
    });
    observer.observe(table, {attributeFilter: ["data-serial"]});
}"""


@pytest.fixture
def menu(lab, no_animation):
    return lab.show()


@pytest.fixture
def busy_kernel(lab, tmp_path):
    @contextmanager
    def busy():
        player, flag = lab.player(), tmp_path / "free"
        code = f"import os, time\nwhile not os.path.exists({str(flag)!r}): time.sleep(0.05)"
        lab.page.evaluate(RUN_OUTSIDE_A_CELL, code)
        try:
            yield
            assert player.table.get_attribute("data-pending") != "0"
        finally:
            flag.touch()
        player.wait()

    return busy


def test_the_answer_to_a_name_does_not_undo_a_later_choice(lab, menu, busy_kernel):
    with busy_kernel():
        menu.field("name").fill("Zoë")
        menu.field("opponent").select_option("greedy")
        menu.table.evaluate(PRESS_AT_THE_NEXT_ANSWER, "play-klondike")
    expect(menu.button("start")).to_be_visible()
    assert lab.value("table._engine.session.menu.opponent") == "greedy"


def test_the_answer_to_a_choice_does_not_undo_a_later_one_in_the_same_list(lab, menu, busy_kernel):
    with busy_kernel():
        menu.field("time").select_option("2")
        menu.field("time").select_option("4")
        menu.table.evaluate(PRESS_AT_THE_NEXT_ANSWER, "play-klondike")
    expect(menu.button("start")).to_be_visible()
    assert lab.value("table._engine.session.menu.time") == "4"


def test_an_answer_that_comes_in_the_middle_of_a_click_does_not_lose_it(lab, menu, busy_kernel):
    with busy_kernel():
        menu.field("rules").select_option(index=1)
        menu.button("play-klondike").hover()
        lab.page.mouse.down()
    lab.page.mouse.up()
    expect(menu.button("start")).to_be_visible()


def test_an_answer_leaves_a_list_in_place_because_it_may_be_open(menu, busy_kernel):
    cards = menu.field("cards").element_handle()
    cards.evaluate(NOTE_REMOVAL)
    with busy_kernel():
        menu.field("name").fill("Ada")
    assert not cards.evaluate("node => node.wasRemoved")


def test_a_setting_that_is_changed_from_python_shows_in_its_list(lab, menu):
    menu.press("settings")
    menu.field("card_back").select_option("red")
    menu.wait()
    lab.run("table.card_back = 'blue'", cell=1)
    expect(menu.field("card_back")).to_have_value("blue")


@pytest.fixture
def sharing(lab, no_animation):
    """The Share panel of a finished game, which has Ada's name."""
    lab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    lab.page.evaluate("navigator.clipboard.writeText('')")
    player = lab.show("game", "game = sw.play_out(sw.Klondike(7, player_name='Ada'), 'greedy')")
    player.press("share")
    return player


def test_a_download_has_the_name_that_was_just_typed(lab, sharing, busy_kernel):
    with lab.page.expect_download() as download, busy_kernel():
        sharing.field("name").fill("Zoë")
        sharing.panel.get_by_role("link").click()
    assert sw.load(download.value.path()).player_name == "Zoë"


@pytest.mark.parametrize("way", ["button", "keys", "slow click", "late Enter"])
def test_a_copied_code_has_the_name_that_was_just_typed(lab, sharing, busy_kernel, way):
    copy, box = sharing.panel.locator(".copy"), sharing.panel.locator("textarea")
    with busy_kernel():
        sharing.field("name").fill("Zoë")
        if way == "button":
            copy.click()
        elif way == "keys":
            box.press("ControlOrMeta+a")
            box.press("ControlOrMeta+c")
        elif way == "slow click":
            copy.hover()
            lab.page.mouse.down()
        else:
            copy.focus()
    if way == "slow click":
        lab.page.mouse.up()
    elif way == "late Enter":
        lab.page.keyboard.press("Enter")
    expect(copy).to_have_text("Copied")
    code = lab.page.evaluate("navigator.clipboard.readText()")
    assert sw.Match.from_code(code).opponent.player_name == "Zoë"

    sharing.field("name").fill("Ada")
    expect(copy).to_have_text("Copy")
