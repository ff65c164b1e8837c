"""JupyterLab in Firefox, and in WebKit, which is Safari's engine."""

import time

import pytest
from selenium.webdriver import ActionChains, Keys

from .both_games import play_both_games
from .driven import DrivenNotebook, DrivenPlayer
from .drivers import firefox, webkit

pytestmark = pytest.mark.long

PRACTICE = "sw.Klondike(7, timed=False)"
HOMEWORK = "homework = 12345"


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def lab(request, server, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        with (
            request.param(tmp_path_factory.mktemp("browser")) as driver,
            DrivenNotebook(driver, server) as notebook,
        ):
            yield notebook


def test_both_games(lab):
    play_both_games(lab, type_keys=DrivenPlayer.type)


@pytest.mark.parametrize("selector", ["[data-button=hint]", "[data-gauge=score]"])
def test_no_key_reaches_the_notebook(lab, selector):
    lab.run("", cell=1)
    player = lab.show(PRACTICE)
    lab.click_in_cell(1)
    ActionChains(lab.page.driver).send_keys(HOMEWORK).perform()
    before = lab.cells()
    assert before[1] == ["code", HOMEWORK]

    player = lab.player()
    player.click_on(selector)
    player.type("dd")
    player.type("z", holding=Keys.CONTROL)
    assert lab.moves() == ["draw"]
    player.type("m")
    player.type("zz", holding=Keys.CONTROL)
    assert lab.cells() == before
    assert player.ask(".panel", "node => node.dataset.panel") == "menu"


# WebKit's test browser never hides a page.
@pytest.mark.parametrize("lab", [firefox], ids=["firefox"], indirect=True)
def test_another_tab_of_the_browser_pauses_the_game(lab):
    player, driver = lab.show("sw.Klondike(7)"), lab.page.driver
    player.press("start")
    player.type("d")
    notebooks_tab = driver.current_window_handle
    driver.switch_to.new_window("tab")
    time.sleep(4)
    driver.close()
    driver.switch_to.window(notebooks_tab)
    player.wait()
    status, seconds_left = lab.value("[table.status, table.game.seconds_left]")
    assert status == "paused" and seconds_left > 296


def test_only_a_panel_has_text_to_select(lab):
    player = lab.show(PRACTICE)
    player.press("help")
    selects = """node => {
        const style = getComputedStyle(node);
        return style.webkitUserSelect ?? style.userSelect;
    }"""
    assert [player.ask(part, selects) for part in (".table", ".panel")] == ["none", "text"]


def test_a_total_lies_under_its_lines(lab):
    player = lab.show("game", before="game = sw.Universe(7); game.play('6S>1'); game.done()")
    line, total = (
        player.ask(f".columns {part} td", "node => node.getBoundingClientRect().y")
        for part in ("tbody", "tfoot")
    )
    assert line < total
