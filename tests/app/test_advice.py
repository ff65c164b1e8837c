"""Hints, the review, winnable deals and the computer's play, as the table offers them."""

import solitaire_widget as sw
from tests.analysis.test_review import thrown_away
from tests.helpers import klondike


def test_a_hint_shows_on_the_cards_until_the_next_move(sit):
    browser = sit(klondike("<AH> 9S", "TD", "3C", "3S", "5C", "5S", "7C"))
    browser.press("hint")
    marks = browser.scene["board"]["marks"]
    assert (marks["rings"], marks["arrows"]) == (["9S"], [["9S", "column-2"]])
    assert "9♠" in browser.notice and browser.game.assisted
    browser.move("9S>2")
    assert not any(browser.scene["board"]["marks"].values())


def test_no_hint_is_offered_while_the_faces_are_hidden(sit):
    browser = sit(sw.Klondike(7))
    assert "hint" not in browser.buttons
    browser.press("start")
    assert "hint" in browser.buttons


def test_the_menu_finds_a_deal_that_can_be_won(sit, wall):
    browser = sit()
    browser.press("play-klondike", cards="winnable")
    browser.tick_until(lambda: browser.game)
    assert browser.game.status == "ready"
    assert sw.solve(browser.game, 60).verdict == "winnable"


def test_the_review_leads_to_the_move_in_the_replay(sit, wall):
    game = thrown_away()
    point = sw.review(game).turning_point
    browser = sit(game)
    browser.press("review")
    browser.tick_until(lambda: browser.panel["id"] == "review")
    browser.press("show_me")
    scene = browser.scene
    assert f"After move {point.number}, 10♣ to column 1" in scene["coach"]["text"]
    assert scene["board"]["marks"]["rings"] == [point.better.card or "stock"]


def test_watching_plays_the_same_game_as_a_match_and_gives_reasons(sit, wall):
    browser = sit()
    browser.press("watch")
    browser.press("watch-universe", player="steady", deal="4")
    browser.tick_until(lambda: browser.scene["coach"]["text"].startswith(("Play", "Draw")))
    browser.tick_until(lambda: browser.game.status == "over")
    assert browser.game.score == sw.Match(sw.Universe(4), "steady").opponent.score


def test_watching_a_player_that_fails_says_why(sit_at_widget):
    browser = sit_at_widget(sw.Klondike(7))
    browser.table.watch(lambda view: "QD>6")
    browser.tick_until(lambda: browser.game.status == "over")
    assert "colours must alternate" in browser.scene["coach"]["text"]
