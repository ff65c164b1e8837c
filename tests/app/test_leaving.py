"""Time counts while a page shows the table, and stops when the last such page goes or hides."""

import pytest

import solitaire_widget as sw
from tests.app.browser import filed
from tests.app.test_session import under_way


def last_seen(browser, ms_left, moves=()):
    """What the browser's storage would hold."""
    events = browser.scene["news"]["n"]
    fields = {"events": events, "ms_left": ms_left, "moves_after": events}
    return [{"game": browser.scene["game_id"], **fields, "moves": [*moves]}]


def state(browser):
    return browser.game.status, browser.game.seconds_left, browser.faces()


def test_a_game_comes_back_paused_however_long_its_page_was_away(sit, wall, home):
    browser = under_way(sit())
    wall(20, browser)
    browser.send("bye", ms_left=280_000)
    wall(400, browser)
    browser.send("hello", client="two", is_returning=True)
    assert (state(browser), filed(home)) == (("paused", 280, []), [])
    other = sit()
    other.press("continue")
    assert state(other) == ("paused", 280, [])


@pytest.mark.parametrize("way_back", ["the same table", "a new table"])
@pytest.mark.parametrize("mishap", ["leave", "crash"])
def test_a_match_goes_on_from_the_time_that_its_page_last_showed(sit, wall, mishap, way_back):
    browser = sit()
    browser.press("play-klondike", deal="7", opponent="steady")
    browser.press("start")
    browser.move("QD>7")
    wall(3.5, browser)
    seen = last_seen(browser, 296_500)
    if mishap == "leave":
        browser.send("bye", ms_left=296_500)
    wall(3, browser)
    if way_back == "the same table":
        browser.send("hello", client="two", is_returning=True, last_seen=seen)
    else:
        browser = sit()
        assert browser.fields["opponent"] == "steady"
        browser.send("press", "continue", last_seen=seen)
    assert state(browser) == ("paused", 296.5, [])
    browser.press("resume")
    browser.move("draw")
    assert [entry.move for entry in browser.game.history] == ["QD>7", "draw"]
    assert [rival["label"] for rival in browser.scene["board"]["rivals"]] == ["Steady bot"]


def test_the_clock_runs_until_the_last_view_on_any_table_has_gone(sit, wall):
    first = under_way(sit())
    first.send("hello", client="two")
    second = sit(first.game)
    for browser, client in ((first, "one"), (second, "one"), (first, "two")):
        assert first.game.status == "playing"
        browser.send("bye", client=client)
    assert first.game.status == "paused"


def test_a_game_that_is_played_only_from_python_keeps_its_real_clock(sit, wall):
    browser = sit(sw.Klondike(7))
    browser.game.play("QD")
    browser.send("bye")
    wall(301, browser)
    assert browser.game.status == "over"


def test_leaving_again_and_again_wins_no_time_back(sit, wall):
    browser = under_way(sit())
    for _ in range(10):
        wall(1, browser)
        browser.send("bye", ms_left=300_000)
        browser.send("hello", is_returning=True)
        browser.press("resume")
    assert browser.game.seconds_left == 290


@pytest.mark.parametrize("busy_seconds", [60, 600])
def test_a_page_that_left_while_a_cell_ran_stops_the_clock_when_it_left(sit, wall, busy_seconds):
    browser = under_way(sit())
    browser.scheduler.is_busy = True
    wall(busy_seconds, browser)
    browser.send("bye", ms_left=290_000)
    assert state(browser) == ("paused", 290, [])


@pytest.mark.parametrize("away", [60, 600])
def test_a_page_that_crashed_comes_back_paused_at_the_time_that_it_stored(sit, wall, home, away):
    browser = under_way(sit())
    seen = last_seen(browser, 280_000)
    wall(20 + away, browser)
    browser.send("hello", client="two", is_returning=True, last_seen=seen)
    assert (state(browser), filed(home)) == (("paused", 280, []), [])


@pytest.mark.parametrize("is_busy", [False, True])
def test_a_restart_gives_back_at_most_two_seconds(sit, wall, is_busy):
    old = under_way(sit())
    old.scheduler.is_busy = is_busy
    wall(35.75, old)
    new = sit()
    new.press("continue")
    assert 264.25 <= new.game.seconds_left <= 266.25


def test_moves_and_time_that_a_dying_kernel_never_saved_are_recovered_once(sit, wall):
    old = under_way(sit())
    seen = last_seen(old, 280_000, moves=[["draw", 299_000], ["KS>F", 295_000], ["draw", 290_000]])
    for _ in range(2):
        new = sit()
        new.send("press", "continue", last_seen=seen)
        assert [tuple(entry) for entry in new.game.history[1:]] == [("draw", 1), ("draw", 10)]
        assert state(new) == ("paused", 280, [])


def test_a_page_that_never_saw_the_last_saved_move_gives_no_time_back(sit, wall):
    old = under_way(sit())
    seen = last_seen(old, 299_000, moves=[["draw", 299_000]])
    wall(1, old)
    old.move("draw")
    wall(9, old)
    new = sit()
    new.send("press", "continue", last_seen=seen)
    assert (len(new.game.history), new.game.seconds_left) == (2, 290)


@pytest.mark.parametrize("junk", [5, {"game": []}, {"moves": [[1]]}, {"ms_left": "1"}])
def test_damaged_browser_storage_is_ignored(sit, wall, junk):
    (seen,) = last_seen(under_way(sit()), 1000)
    new = sit()
    new.send("press", "continue", last_seen=[seen | junk if isinstance(junk, dict) else junk])
    assert state(new) == ("paused", 300, [])


@pytest.mark.parametrize("busy_seconds", [45, 600])
@pytest.mark.parametrize("button", ["pause", "menu"])
def test_a_pause_behind_a_long_cell_stops_the_clock_when_the_cards_were_hidden(
    sit, wall, busy_seconds, button
):
    browser = under_way(sit())
    browser.scheduler.is_busy = True
    wall(busy_seconds, browser)
    browser.send("press", button, ms_left=290_000, has_hidden_cards=True)
    assert state(browser) == ("paused", 290, [])


def hide(browser, **fields):
    browser.send("hello", is_hidden=True, **fields)


@pytest.mark.parametrize("is_busy", [False, True])
def test_a_hidden_table_pauses_its_game_until_resume(sit, wall, is_busy):
    browser = under_way(sit())
    wall(20, browser)
    browser.scheduler.is_busy = is_busy
    wall(400 * is_busy, browser)
    hide(browser, ms_left=280_000)
    wall(400, browser)
    for step in ("hello", "menu", "back"):
        browser.send("hello") if step == "hello" else browser.press(step)
        assert state(browser) == ("paused", 280, [])
    browser.press("resume")
    assert browser.game.status == "playing" and browser.faces()


def test_a_game_runs_while_any_one_page_shows_it(sit, wall):
    first = under_way(sit())
    second = sit(first.game)
    hide(first)
    assert first.game.status == "playing"
    hide(second)
    assert first.game.status == "paused"


def test_a_table_that_turns_to_something_else_leaves_the_game_running_on_another(sit, wall):
    first = under_way(sit())
    game, second = first.game, sit(first.game)
    for browser, status in ((first, "playing"), (second, "paused")):
        browser.connection.update(browser.session.go_to_menu)
        assert game.status == status


def test_hiding_leaves_a_game_that_python_plays_running(sit, wall):
    browser = sit(sw.Klondike(7))
    browser.game.play("QD")
    hide(browser)
    wall(10, browser)
    assert (browser.game.status, browser.game.seconds_left) == ("playing", 290)


def test_python_can_resume_and_finish_a_game_that_no_page_shows(sit, wall, home):
    browser = under_way(sit())
    browser.send("bye")
    browser.game.resume()
    wall(10, browser)
    browser.game.play("draw")
    browser.game.done()
    wall(1, browser)
    assert [(len(game.history), game.seconds_left) for game in filed(home)] == [(2, 290)]


def test_a_dialog_that_was_open_while_the_table_was_hidden_still_resumes_the_game(sit, wall):
    browser = under_way(sit())
    browser.press("help")
    hide(browser)
    browser.send("hello")
    browser.press("back")
    assert browser.game.status == "playing"


def test_a_game_stays_paused_until_the_dialogs_of_all_its_tables_are_closed(sit, wall):
    first = under_way(sit())
    second = sit(first.game)
    for browser in (first, second):
        browser.press("help")
    for browser, status in ((first, "paused"), (second, "playing")):
        browser.press("back")
        assert first.game.status == status


def test_a_crashed_page_of_another_table_does_not_keep_the_clock_running(sit, wall):
    crashed = under_way(sit())
    seen = last_seen(crashed, 280_000)
    wall(60, crashed)
    new = sit(crashed.game)
    new.send("hello", is_returning=True, last_seen=seen)
    assert state(new) == ("paused", 280, []) and crashed.scene["viewers"] == []
    new.press("resume")
    hide(new)
    assert new.game.status == "paused"


def test_the_menu_shows_the_time_that_continue_will_give(sit, wall):
    crashed = under_way(sit())
    seen = last_seen(crashed, 280_000)
    wall(60, crashed)
    new = sit()
    new.send("hello", last_seen=seen)
    assert new.block("offer")["detail"].endswith("4:40 left")
    new.press("continue")
    assert new.game.seconds_left == 280


def test_what_release_0_2_0_stored_in_the_browser_is_still_read(sit, wall):
    (seen,) = last_seen(under_way(sit()), 280_000)
    new = sit()
    new.send("press", "continue", last_seen=[seen | {"is_exact": True}])
    assert new.game.seconds_left == 280


def test_the_wait_for_one_cell_is_given_back_only_once(sit, wall):
    browser = under_way(sit())
    wall(30, browser)
    wall(10)
    for _ in range(3):
        browser.send("press", "nothing", ms_left=300_000, has_hidden_cards=True)
    assert browser.game.seconds_left == pytest.approx(270, abs=0.25)


def test_a_match_stays_a_match_when_its_game_is_finished_on_another_table(sit, wall, home):
    match = sw.Match(sw.Klondike(7), "greedy")
    sit(match).close()
    score = match.opponent.score
    sit(match.game).finish("QD")
    (file,) = home.glob("games/*.json")
    assert f'"opponent_score": {score}' in file.read_text()
