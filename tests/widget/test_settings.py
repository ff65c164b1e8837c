import pytest
import traitlets

import solitaire_widget as sw
from tests.helpers import klondike, play


def test_a_change_is_remembered_but_an_argument_is_for_one_table(sit):
    table = sit(size="large").table
    table.theme = "dark"
    assert table.scene["settings"]["theme"] == "dark"
    other = sit().table
    assert (other.theme, other.size, other.sound) == ("dark", "medium", False)
    with pytest.raises(traitlets.TraitError, match="'auto', 'light', 'dark'"):
        other.theme = "pink"


@pytest.mark.parametrize("stored", ["", "[1]", '{"theme": ["pink"], "_esm": "x", "sound": 0}'])
def test_a_damaged_settings_file_gives_the_defaults(sit, home, stored):
    home.mkdir()
    (home / "settings.json").write_text(stored)
    assert sit().table.theme == "auto"


def test_the_menu_lengthens_the_time(sit):
    browser = sit()
    browser.press("play-universe", deal="7", time="10")
    game = browser.table.game
    assert game.rules.seconds == (750, 700, 650, 600, 550)
    assert sw.from_json(game.to_json()).position == game.position


def test_finish_plays_every_move_at_the_moment_of_the_press(sit, clock):
    browser = sit(
        klondike(
            "3S 2H", "AH", waste="AS 2S", timed=True, clock=clock, rules=sw.KlondikeRules(draw=1)
        )
    )
    browser.press("start")
    clock.advance(30)
    browser.press("finish")
    game = browser.table.game
    assert (game.solved, game.assisted, game.bonus_factor) == (True, False, 18)
    assert {entry.seconds for entry in game.history} == {30}


def test_finish_is_offered_as_soon_as_every_card_is_known_and_the_table_can_be_cleared(sit):
    game = play(klondike("2S", stock="AS 3S"), "draw")  # 3♠ must first go to a column
    sit(game).press("finish")
    assert game.solved


def test_the_left_handed_layout_swaps_the_stock_and_the_foundations_but_not_the_columns(sit):
    def order(**settings):
        piles = sit(sw.Klondike(7), **settings).scene["board"]["piles"]
        piles = sorted(piles, key=lambda pile: pile["at"][::-1])
        return [pile["id"] for pile in piles]

    usual = order()
    assert order(left_handed=True) == [*usual[5::-1], *usual[6:]]


@pytest.mark.parametrize(
    "game",
    [
        klondike("<2S> AS"),
        klondike("2S", stock="AS"),
        play(klondike("2S", stock="AS 3S", rules=sw.KlondikeRules(empty_column="king")), "draw"),
    ],
    ids=["face down", "unseen stock", "stuck stock"],
)
def test_finish_is_offered_only_when_the_win_is_plain_to_see(sit, game):
    assert "finish" not in sit(game).buttons
