"""What a player has set up holds, and no game is thrown away unasked."""

import json
from datetime import date

import pytest

import solitaire_widget as sw
from solitaire_widget.support.jobs import one_step
from tests.app.browser import filed
from tests.helpers import klondike, play, universe


def under_way(browser, **fields):
    browser.press("play-klondike", deal="7", **fields)
    browser.press("start")
    browser.move("QD")
    return browser


def rival(browser):
    return next((one["label"] for one in browser.scene["board"]["rivals"]), None)


def primary(browser):
    return [one["id"] for one in browser.panel["buttons"] if one.get("style") == "primary"]


@pytest.mark.parametrize(
    "way_out",
    ["play-klondike", "practise-universe", "same_deal", "learn-klondike", "watch watch-universe"],
)
def test_leaving_a_game_asks_once_and_the_default_keeps_it(sit, wall, home, way_out):
    browser = under_way(sit())
    game = browser.game
    for answer in ("back", "discard"):
        for button in ("menu", *way_out.split()):
            browser.press(button, player="greedy")
        assert (browser.game, browser.panel["id"], primary(browser)) == (game, "discard", ["back"])
        browser.press(answer)
        assert (browser.game is game) == (game.status == "playing") == (answer == "back")
    assert [json.loads(one.to_json())["discarded"] for one in filed(home)] == [True]


def test_a_bad_field_or_a_search_that_is_stopped_throws_nothing_away(sit, wall, monkeypatch):
    def endless(*_):
        while True:
            yield

    monkeypatch.setattr("solitaire_widget.app.dialogs.dealing.find_winnable_deal", endless)
    browser = under_way(sit())
    browser.press("menu")
    for fields, cause in ({"deal": "x"}, "A deal is"), ({"name": "n" * 101}, "A name is"):
        browser.press("play-klondike", **fields)
        assert browser.panel["id"] == "menu" and browser.notice.startswith(cause)
    browser.press("play-klondike", deal="", cards="winnable")
    for button in ("discard", "back", "back"):
        browser.press(button)
    assert (browser.game.status, browser.game.score) == ("playing", 3)


def test_nothing_is_asked_before_the_first_move_in_a_lesson_or_for_finish(sit, wall):
    browser = sit(sw.Universe(7))
    for button in ("start", "menu", "same_deal", "start", "done"):
        browser.press(button)
    assert browser.game.status == "over"
    browser = sit(sw.Lesson([sw.Step(sw.Klondike(7), "Draw, and stop.", "draw done")]))
    browser.move("draw")
    browser.press("done")
    assert browser.lesson.finished
    browser = sit(play(klondike("2S", "AS"), "AS"))
    browser.press("finish")
    assert browser.game.solved


def test_a_confirmed_done_is_scored_at_the_first_press(sit, wall):
    browser = under_way(sit())
    wall(16, browser)
    browser.send("press", "done", ms_left=285_500)
    assert primary(browser) == ["back"] and browser.faces() == []
    wall(60, browser)
    browser.press("give_up")
    assert (browser.game.awards[-1].points, browser.game.seconds_left) == (20, 285.5)


def test_pressing_done_and_playing_on_wins_no_time_back(sit, wall):
    browser = under_way(sit())
    for _ in range(10):
        wall(1, browser)
        browser.send("press", "done", ms_left=300_000)
        browser.press("back")
    assert (browser.game.status, browser.game.seconds_left) == ("playing", 290)


def test_the_same_deal_after_watching_is_the_players_own_game(sit, wall):
    browser = sit()
    browser.press("watch", name="Me", opponent="greedy")
    browser.press("watch-klondike", player="steady", deal="7")
    browser.press("menu")
    browser.press("same_deal")
    browser.press("start")
    wall(5, browser)
    game = browser.game
    assert (game.deal, game.player_name, game.seconds_left) == (7, "Me", 295)
    assert rival(browser) == "Greedy bot"


def test_the_same_deal_after_the_computers_replay_is_the_players_own_game(sit, wall):
    browser = sit(sw.Match(sw.Klondike(7), "greedy").opponent)
    for button in ("replay", "menu", "same_deal", "start"):
        browser.press(button)
    wall(5, browser)
    assert (browser.game.player_name, browser.game.seconds_left) == ("", 295)


def test_the_set_up_holds_through_every_way_to_another_game(sit, wall):
    browser = sit()
    chosen = {"opponent": "greedy", "rules": "classic", "time": "2", "name": "Me"}
    browser.press("settings", **chosen, deal="7")
    browser.press("back")
    assert browser.fields == chosen | {"deal": "7", "cards": "random"}
    browser.press("play-klondike")
    for way in ("menu same_deal", "rematch", "menu play-klondike"):
        browser.finish()
        browser.tick_until(lambda: browser.panel["id"] == "result")
        for button in way.split():
            browser.press(button)
        rules = browser.game.rules
        assert (rules.take_back, rules.seconds) == (True, 600), way
        assert (rival(browser), browser.game.player_name) == ("Greedy bot", "Me"), way


def test_a_change_in_the_menu_applies_to_the_same_deal(sit, wall):
    browser = sit(sw.Klondike(7))
    browser.press("menu")
    browser.press("same_deal", rules="draw_one", opponent="steady")
    assert (browser.game.deal, browser.game.rules.draw, rival(browser)) == (7, 1, "Steady bot")


def test_a_new_game_can_be_won_if_the_last_had_to_be(sit, wall, monkeypatch):
    asked = []

    def find(kind, rules, *_):
        asked.append(rules.draw)
        yield
        return 5

    monkeypatch.setattr("solitaire_widget.app.dialogs.dealing.find_winnable_deal", find)
    browser = sit()
    browser.press("play-klondike", cards="winnable", rules="draw_one")
    browser.tick_until(lambda: browser.game)
    browser.finish()
    browser.open("new_game", "ready")
    assert (asked, browser.game.deal) == ([1, 1], 5)


def test_the_name_is_remembered_and_goes_into_a_challenge(sit, wall):
    sit().press("settings", name="Me")
    theirs = sw.Klondike(7, player_name="Friend")
    theirs.done()
    browser = sit()
    browser.press("challenge")
    browser.press("accept", code=theirs.challenge_code())
    assert (browser.game.player_name, rival(browser)) == ("Me", "Friend")


def test_more_time_has_an_end_and_a_way_back(sit, wall):
    browser, limits = sit(sw.Klondike(7)), []
    while "more_time" in browser.buttons:
        browser.press("more_time")
        limits.append(browser.game.seconds_left)
    browser.press("standard_time")
    assert [*limits, browser.game.seconds_left] == [600, 1200, 3000, 300]
    assert "more_time" not in sit(sw.Klondike(7, rules=sw.KlondikeRules(seconds=80_000))).buttons


def attempt(game):
    return json.loads(game.to_json()).get("attempt", 1)


@pytest.mark.parametrize("keeps", [True, False])
def test_a_further_attempt_is_noted_in_the_record_the_code_and_the_result(sit, wall, keeps):
    browser = under_way(sit(keep_statistics=keeps))
    first = browser.game
    for button in ("hint", "take_hint", "menu", "same_deal", "discard"):
        browser.press(button)
    browser.finish("QD")
    assert (attempt(first), attempt(browser.game), browser.game.assisted) == (1, 2, False)
    assert "7 (attempt 2)" in browser.block("text")["text"]
    friend = sit(sw.Match.from_code(browser.game.challenge_code()))
    assert "(attempt 2) played the same cards" in json.dumps(friend.panel)


def test_attempts_are_counted_across_tables_for_each_person_once_the_cards_are_seen(sit, wall):
    def go(name, button="play-klondike", starts=True):
        browser = sit()
        browser.press(button, deal="7", name=name)
        if starts:
            browser.press("start")
        return attempt(browser.game)

    go("One", starts=False)
    assert [go("One", "practise-klondike", False), go("one "), go("Two")] == [1, 2, 1]


def two_in_turn(browser, first_moves, second_moves):
    browser.finish(*first_moves)
    assert "share" in browser.buttons and "deal" not in browser.block("text")["text"]
    browser.press("next_player")
    assert browser.faces() == []
    browser.press("take_turn", name="Guest")
    browser.finish(*second_moves)


def test_two_in_turn_get_a_named_winner_both_records_and_a_rematch_for_both(sit, wall, home):
    browser = sit()
    browser.press("play-klondike", deal="7", opponent="friend", name="Host")
    two_in_turn(browser, ["QD"], [])
    assert browser.panel["title"] == "Host wins, 23 to 20!"
    for button, name in ("their_share", "Host"), ("share", "Guest"):
        browser.press(button)
        game = sw.from_json(browser.block("download")["text"])
        assert (game.player_name, attempt(game)) == (name, 1)
        browser.press("back")
    browser.press("rematch")
    assert (browser.game.player_name, browser.game.deal != 7) == ("Host", True)
    two_in_turn(browser, [], [])
    assert browser.panel["title"] == "A tie, at 20 each"
    assert filed(home) == [] and sit().fields["name"] == "Host" and "continue" not in sit().buttons


@pytest.mark.parametrize("buttons", ["start hint", "practise"])
def test_neither_a_hint_nor_no_clock_cancels_the_second_turn(sit, wall, buttons):
    browser = sit()
    browser.press("play-klondike", deal="7", opponent="friend")
    for button in (*buttons.split(), "done", "next_player", "take_turn"):
        browser.press(button)
    assert (browser.game.player_name, rival(browser)) == ("Player 2", "Player 1")
    assert browser.game.timed == ("start" in buttons)


def test_safe_cards_go_home_by_themselves_only_if_that_is_set(sit):
    def after_a_move(**settings):
        game = klondike("<AS> 9D", "TC", "2S", "3S", "<AH> 2D", waste="AC")
        sit(game, **settings).move("9D")
        return [entry.move for entry in game.history]

    # A red two may still need the three, and the waste's ace spaces out the draws.
    assert after_a_move(auto_home=True) == ["9D>2", "AS>F", "2S>F"]
    assert after_a_move() == ["9D>2"]


def test_a_card_that_went_home_by_itself_is_not_fetched_back_by_a_late_click_but_can_be(sit):
    rules = sw.KlondikeRules.classic()
    game = klondike("<2S> 9D", "TC", "3H", foundations="AS", stock="KC", rules=rules)
    browser = sit(game, auto_home=True)
    browser.move("9D")
    browser.move("2S", last_answered=1)
    assert (browser.game.position.foundation_rank("S"), browser.notice) == (2, None)
    browser.move("2S")
    assert browser.game.history[-1].move == "2S>3"


def test_moves_behind_a_wrong_card_that_was_only_lifted_are_played(sit):
    browser = sit(sw.Universe(7, timed=False))
    for card in ("6D", "KS", "5S", "6S", "7D"):
        browser.move(card, last_answered=1, is_unpredicted=card != "6D")
    assert browser.game.score == 1500


def test_moves_that_wait_past_the_end_of_a_round_are_said_to_be_dropped(sit):
    browser = sit(universe("8D - - - - -"))
    for move in ("8D", "draw", "draw"):
        browser.move(move, last_answered=1)
    assert "2 moves that you made after that were not played" in browser.notice


def test_a_hint_asks_first_where_it_would_stop_the_game_from_counting(sit, wall):
    browser = under_way(sit())
    browser.press("hint")
    assert primary(browser) == ["back"] and not browser.game.assisted
    browser.press("take_hint")
    assert browser.game.assisted and browser.game.status == "playing" and browser.notice


def test_one_undo_takes_back_a_move_with_the_cards_that_went_up_by_themselves(sit):
    cards = klondike("<AH> 9S", "TD", "<KC> 2H", "5C")
    browser = sit(cards, auto_home=True)
    browser.move("9S>2")
    assert len(cards.history) > 1
    after = cards.history
    browser.press("undo")
    assert not cards.history
    browser.press("redo")
    assert cards.history == after


@pytest.mark.parametrize("cards", ["today", "easy"])
def test_watch_uses_the_kind_of_deal_that_the_menu_has(sit, cards, monkeypatch):
    monkeypatch.setattr(
        "solitaire_widget.app.dialogs.dealing.find_winnable_deal", lambda *_: one_step(int, 77)
    )
    browser = sit()
    browser.press("watch", cards=cards)
    browser.press("watch-klondike", player="greedy", deal="")
    browser.tick_until(lambda: browser.game)
    assert browser.game.deal == (77 if cards == "easy" else int(f"{date.today():%Y%m%d}"))
