"""What VS Code's output frame does differently, in a page that imitates it."""

import base64

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw

from .frames import show_in_frame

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
def test_the_table_fits_the_window_and_not_the_tall_frame(lab, size):
    player = show_in_frame(lab, "vscode", f"sw.Klondike(7), size={size!r}")
    assert 480 <= player.height <= lab.page.viewport_size["height"] - 200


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


def test_a_whole_jupyter_in_a_frame_still_fits_that_frame(lab):
    player = show_in_frame(lab, "vscode")
    player.in_frame("void (document.body.id = 'jupyter-config-data')")
    player.frame.evaluate("frame => frame.style.height = '650px'")
    expect(player.table).to_have_css("height", "450px")
