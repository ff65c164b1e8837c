"""Python's answer redraws a panel while the user is already doing the next thing in it."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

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
def busy_kernel(lab, menu, tmp_path):
    @contextmanager
    def busy():
        flag = tmp_path / "free"
        wait = f"while not os.path.exists({str(flag)!r}): time.sleep(0.05)"
        lab.run(
            f"import os, time\nprint({tmp_path.name!r}, flush=True)\n{wait}", cell=1, wait=False
        )
        expect(lab.page.locator(".jp-OutputArea-output", has_text=tmp_path.name)).to_be_attached()
        menu.look()
        try:
            yield
        finally:
            flag.touch()
        menu.wait()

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


def test_an_answer_does_not_close_an_open_list(menu, busy_kernel):
    with busy_kernel():
        menu.field("name").fill("Ada")
        menu.field("cards").click()
        expect(menu.host.locator("select:open")).to_have_count(1)
    expect(menu.host.locator("select:open")).to_have_count(1)
    menu.page.keyboard.press("Escape")


def test_a_setting_that_is_changed_from_python_shows_in_its_list(lab, menu):
    menu.press("settings")
    menu.field("card_back").select_option("red")
    menu.wait()
    lab.run("table.card_back = 'blue'", cell=1)
    expect(menu.field("card_back")).to_have_value("blue")
