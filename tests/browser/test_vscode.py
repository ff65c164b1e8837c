"""What VS Code's output frame does differently, in a page that imitates it."""

import base64

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw

from .frames import show_in_frame
from .test_hiding import playing, stays_playing, wait_for_status

pytestmark = pytest.mark.long


def test_a_record_is_saved_whatever_its_letters(lab):
    name = "Zoë 李 🂡"
    game = f"sw.Klondike(7, player_name={name!r})"
    player = show_in_frame(lab, "vscode", game)
    for button in ("start", "done", "share"):
        player.press(button)
    player.pause()
    player.panel.get_by_role("link").click()
    ((file, content),) = player.in_frame("saved")
    assert file == "klondike-7-Zoë-李.json"
    assert sw.from_json(base64.b64decode(content).decode()).player_name == name


@pytest.mark.parametrize("size", ["medium", "large"])
def test_the_table_fits_the_pane_and_not_the_tall_frame(lab, size):
    player = show_in_frame(lab, "vscode", f"sw.Klondike(7), size={size!r}")
    for window in (1000, 860):
        lab.resize(1366, window)
        pane = window - 300
        lab.page.wait_for_timeout(800)
        assert pane - 140 <= player.height <= pane


def test_nothing_white_is_left_around_the_table(lab):
    player = show_in_frame(lab, "vscode")
    boxes = player.frame.content_frame.locator(".cell-output-ipywidget-background").all()
    assert len(boxes) == 2
    for box in boxes:
        expect(box).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_an_output_that_is_removed_with_no_clean_up_pauses_its_game(lab):
    player = playing(show_in_frame(lab, "vscode", "sw.Klondike(7)"))
    player.in_frame("output.remove()")
    wait_for_status(lab, "paused")
    assert lab.value("table._engine.session.pages") == {}


def test_another_tab_pauses_the_game_but_scrolling_does_not(lab):
    player = playing(show_in_frame(lab, "vscode", "sw.Klondike(7)"))
    player.in_frame("scrollPane(3000)")
    assert stays_playing(lab)
    player.in_frame("showTab(false)")
    wait_for_status(lab, "paused")


def test_the_table_gets_its_keys_back_after_another_tab(lab):
    player = show_in_frame(lab, "vscode", "sw.Klondike(7, timed=False)")
    player.gauge("score").click()
    for is_shown in ("false", "true"):
        player.in_frame(f"showTab({is_shown})")
        lab.page.wait_for_timeout(600)
    lab.page.keyboard.type("dd")
    player.wait()
    assert lab.moves() == ["draw", "draw"]


def test_only_keys_that_change_no_cell_reach_vs_code(lab):
    player = show_in_frame(lab, "vscode", "sw.Klondike(7, timed=False)")
    player.gauge("score").click()
    for key in ("d", "F1", "Control+Enter", "Control+Shift+P", "Control+z", "x", "Alt+2"):
        lab.page.keyboard.press(key)
    assert player.in_frame("shortcuts") == ["F1", "P", "2"]
    reminder = player.host.locator(".reminder")
    expect(reminder).to_be_hidden()
    player.in_frame("showTab(true)")  # as when the palette closes
    expect(reminder).to_be_visible()


def test_the_table_follows_each_kind_of_theme(lab):
    player = show_in_frame(lab, "vscode")
    for classes, shade in [
        ("vscode-dark", "dark"),
        ("vscode-light", "light"),
        ("vscode-high-contrast", "dark"),
        ("vscode-high-contrast vscode-high-contrast-light", "light"),
    ]:
        lab.page.emulate_media(color_scheme="light" if shade == "dark" else "dark")
        player.in_frame(f"document.body.className = {classes!r}")
        expect(player.table).to_have_attribute("data-theme", shade)
