"""The list of past games, and the record against each opponent."""

import json

import solitaire_widget as sw

from .browser import filed


def play(sit, opponent=None, deal=7, moves=("QD",)):
    game = sw.Klondike(deal)
    browser = sit(sw.Match(game, opponent) if opponent else game)
    browser.finish(*moves)
    if opponent:
        browser.tick_until(lambda: "rematch" in browser.buttons)
    return browser


def person(name, *moves):
    game = sw.Klondike(7, player_name=name, clock=sw.ManualClock())
    game.start()
    for move in moves:
        game.play(move)
    game.done()
    return game


def open_statistics(browser):
    if "statistics" not in browser.buttons:
        browser.press("menu")
    browser.open("statistics", "statistics")
    return browser


def record_against_each(sit):
    blocks = open_statistics(sit()).panel["blocks"]
    return [block for block in blocks if block["type"] == "table"][1]["rows"]


def test_each_opponent_has_a_record_and_a_person_is_not_taken_for_a_bot(sit, wall):
    for opponent in ("greedy", "greedy", person("Greedy bot"), person("Ann", "QD"), None):
        play(sit, opponent)
    assert record_against_each(sit) == [
        ["Klondike · Greedy bot", "0", "0", "2"],
        ["Klondike · Ann", "0", "1", "0"],
        ["Klondike · Greedy bot", "1", "0", "0"],
    ]


def test_a_match_that_an_earlier_release_stored_counts_without_a_name(sit, wall, home):
    browser = play(sit, "greedy")
    (file,) = home.glob("games/*.json")
    browser.tick_until(lambda: "opponent_score" in file.read_text())
    stored = json.loads(file.read_text())
    del stored["opponent"]
    file.write_text(json.dumps(stored))
    ((name, *results),) = record_against_each(sit)
    assert "Greedy" not in name and results == ["0", "0", "1"]


def test_past_games_are_listed_from_the_latest_and_each_opens_in_the_replay(sit, wall):
    for draws in range(1, 8):
        play(sit, moves=["draw"] * draws)
        wall(2)
    browser = open_statistics(sit())
    browser.press("past_games")
    assert "newer" not in browser.buttons and "replay-6" not in browser.buttons
    browser.press("older")
    for number, draws in [(6, 2), (7, 1), (6, 2)]:
        browser.press(f"replay-{number}")
        assert len(browser.game.history) == draws and "seek" in browser.buttons
        browser.press("close")
        assert browser.panel["id"] == "past_games" and "newer" in browser.buttons
    browser.press("back")
    assert browser.panel["id"] == "statistics"


def test_a_replay_of_a_past_game_keeps_the_game_in_progress(sit, wall, home):
    play(sit)
    browser = sit(game := sw.Klondike(9))
    browser.press("start")
    browser.move("draw")
    open_statistics(browser).press("past_games")
    browser.press("replay-1")
    wall(100)
    browser.press("menu")
    browser.press("play-universe")
    assert browser.panel["id"] == "discard"
    browser.press("back")
    browser.press("close")
    for _ in ("past games", "statistics", "menu"):
        browser.press("back")
    browser.press("resume")
    assert browser.game is game and game.seconds_left == 300 and len(filed(home)) == 1


def test_a_past_game_that_has_been_deleted_gives_a_sentence(sit, wall, home):
    play(sit)
    browser = open_statistics(sit())
    browser.press("past_games")
    next(home.glob("games/*.json")).unlink()
    browser.press("replay-1")
    assert "read" in browser.notice and browser.panel["id"] == "past_games"


def test_the_menu_explains_the_rules_that_are_chosen(sit):
    browser = sit()
    assert "only a king" not in browser.panel["blocks"][-1]["text"]
    browser.press("rules", rules="classic")
    assert "only a king fills an empty column" in browser.panel["blocks"][-1]["text"]
    browser.press("practise-klondike", rules="classic")
    browser.press("menu")
    assert "next deal" in browser.panel["blocks"][-1]["text"]


def test_a_past_game_is_deleted_alone_or_with_the_older_ones(sit, home, wall):
    for deal in (1, 2, 3, 4):
        play(sit, deal=deal, moves=("draw",))
    browser = open_statistics(sit())
    for button, deals_left in (("delete", {1, 2, 4}), ("delete_older", {4})):
        for step in ("past_games", "delete-2"):
            browser.press(step)
        browser.open(button, "statistics")
        assert {game.deal for game in filed(home)} == deals_left
        assert browser.block("table")["rows"][0][1] == str(len(deals_left))
