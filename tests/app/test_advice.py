"""Hints, the review, winnable deals and the computer's play, as the table offers them."""

import solitaire_widget as sw
from tests.analysis.test_choices import STUCK
from tests.helpers import klondike, universe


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


def test_practice_shows_the_best_choices_as_labelled_arrows_until_the_next_move(sit, wall):
    game = universe("8D - - - - -", "9C - - - - -", "6H - - - - -", deck="KH")
    browser, choices = sit(game), sw.analyse(game.view())
    browser.press("analyse")
    browser.tick_until(lambda: browser.notice)
    labels = browser.scene["board"]["marks"]["labels"]
    assert labels[0] == ["6H", "base-1", "1"] and len(labels) == 3
    lines = browser.notice.splitlines()
    assert all(line.endswith(one.reason) for line, one in zip(lines[:3], choices[:3], strict=True))
    assert "±" not in browser.notice and "Give up" not in browser.notice
    browser.press("analyse")
    assert not browser.notice and not any(browser.scene["board"]["marks"].values())
    browser.press("analyse")
    browser.tick_until(lambda: browser.notice)
    assert game.assisted
    browser.move("draw")
    assert not any(browser.scene["board"]["marks"].values())


def test_the_table_says_when_no_useful_move_is_left_and_offers_done(sit):
    browser = sit(game := klondike("<2S> 9S", *STUCK, stock="KC KS 3C QC"))
    browser.move("draw")
    assert not browser.notice  # a card of the stock is still unseen
    browser.move("draw")
    assert "no useful move" in browser.notice and not game.assisted
    browser.press("done")
    assert game.is_over


def test_a_timed_game_has_no_analysis(sit):
    browser = sit(sw.Klondike(7))
    browser.press("start")
    assert "analyse" not in browser.buttons


def test_watching_plays_the_same_game_as_a_match_and_gives_reasons(sit, wall):
    browser = sit()
    browser.press("watch")
    browser.press("watch-universe", player="steady", deal="4")
    browser.tick_until(lambda: browser.scene["coach"]["text"].count("points"))
    browser.tick_until(lambda: browser.game.status == "over")
    assert browser.game.score == sw.Match(sw.Universe(4), "steady").opponent.score


def test_watching_a_player_that_fails_says_why(sit_at_widget):
    browser = sit_at_widget(sw.Klondike(7))
    browser.table.watch(lambda view: "QD>6")
    browser.tick_until(lambda: browser.game.status == "over")
    assert "colours must alternate" in browser.scene["coach"]["text"]
