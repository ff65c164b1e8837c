"""The menu does what it shows."""

import pytest

import solitaire_widget as sw
from tests.helpers import klondike
from tests.own_games import defined

from .browser import filed
from .test_past_games import open_statistics, play


def test_a_choice_and_a_name_are_kept_as_soon_as_they_change(sit):
    browser = sit()
    for field, value in {"opponent": "steady", "time": "2", "name": "Ann"}.items():
        browser.press(field, **{field: value})
    fields = sit().fields
    assert (fields["opponent"], fields["time"], fields["name"]) == ("steady", "2", "Ann")


def test_whoever_keeps_no_games_keeps_the_rules_but_not_the_name(sit):
    browser = sit(keep_statistics=False)
    browser.press("rules", rules="classic")
    browser.press("name", name="Ann")
    fields = sit(keep_statistics=False).fields
    assert (fields["rules"], fields["name"], sit().fields["name"]) == ("classic", "", "")


def test_new_game_follows_the_menus_rules_unless_a_teacher_chose_others(sit):
    sit().press("rules", rules="draw_one")
    for given, dealt in ((3, 1), (2, 2)):
        browser = sit(sw.Klondike(7, rules=sw.KlondikeRules(draw=given)))
        browser.finish("draw")
        browser.press("new_game")
        assert browser.game.rules.draw == dealt


def test_a_game_can_be_left_for_later_and_is_then_no_loss(sit, home):
    for way in ("pause for_later", "menu for_later", "menu play-universe for_later"):
        browser = sit(game := sw.Klondike(7))
        browser.press("start")
        browser.move("QD")
        for button in way.split():
            browser.press(button)
        assert game.status == "paused" and browser.game is not game and not filed(home)
        again = sit()
        again.press("continue")
        assert again.game.score == 3


def test_a_position_that_was_set_up_by_hand_is_not_in_the_statistics(sit, home):
    browser = sit(klondike("AS", timed=True))
    browser.press("start")
    browser.move("AS")
    assert browser.game.won and not filed(home)
    (home / "games").mkdir()
    browser.game.save(home / "games/from-an-earlier-release.json")
    assert "not finished a timed game" in str(open_statistics(sit()).panel)


def test_only_a_score_above_every_earlier_one_is_a_new_best(sit):
    for moves, is_best in ((["draw"], False), (["QD"], True), (["QD"], False)):
        browser = play(sit, moves=moves)
        browser.tick_until(lambda browser=browser: not browser.connection._tick_alarm.is_set)
        assert ("new best score! Your best was 20." in str(browser.panel)) == is_best


def test_a_past_game_has_its_opponents_score_and_a_date_in_the_tables_language(sit, wall):
    theirs = play(sit, "greedy").game._engine.opponent_score
    browser = open_statistics(sit(language="de"))
    browser.press("past_games")
    detail = browser.block("offer")["detail"]
    assert f"mit {theirs} Punkten" in detail and detail.split()[0].endswith(".")


def test_unusual_rules_are_named_in_words(sit):
    rules = sw.UniverseRules(seconds=(40,) * 5, wrap=False, face_down=(True, *[False] * 4))
    sit(sw.Universe(7, rules=rules)).finish("draw")
    assert open_statistics(sit()).block("table")["rows"][0][0] == (
        "Universe, Seconds in each: 40 / 40 / 40 / 40 / 40 · Face down in rounds: 1 · "
        "King and ace are neighbours: no"
    )


def test_a_mistake_in_a_saved_games_class_leaves_the_menu_working(sit):
    browser = sit(defined("Golf")(7, timed=False))
    browser.move("draw")
    browser.close()
    defined("Golf", ".rank", ".rnak")
    browser = sit()
    browser.press("continue")
    assert "Golf" in browser.notice and "play-klondike" in browser.buttons


@pytest.mark.parametrize("timed", [True, False])
@pytest.mark.parametrize(("old", "new"), [(".rank", ".rnak"), ("return 5", "5")])
def test_a_mistake_in_the_class_is_raised_by_the_cell_that_shows_it(timed, old, new):
    game = defined("Golf", old, new).from_layout({1: "7C", "waste": "8D"}, timed=timed)
    with pytest.raises(sw.PatienceError, match=r"Golf\.(refusal|points)"):
        sw.SolitaireWidget(game)


def test_whoever_keeps_no_games_is_not_told_that_a_game_counts(sit):
    browser = sit(sw.Klondike(7), keep_statistics=False)
    browser.press("start")
    browser.move("QD")
    browser.press("menu")
    browser.press("play-universe")
    assert browser.panel["id"] == "discard" and "count" not in str(browser.panel["blocks"])
    assert "not being kept" in str(open_statistics(sit(keep_statistics=False)).panel)
