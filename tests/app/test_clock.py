import asyncio
import threading

import pytest

import solitaire_widget as sw

TEN_SECONDS = sw.KlondikeRules(seconds=10)


@pytest.fixture
def browser(wall, sit):
    browser = sit(sw.Klondike(7, rules=sw.KlondikeRules(seconds=100)))
    browser.press("start")
    return browser


def time_of_move(browser, claimed_seconds):
    browser.move("draw", ms_left=round((100 - claimed_seconds) * 1000))
    return browser.game.history[-1].seconds


@pytest.mark.parametrize(("claimed", "taken"), [(29.5, 29.5), (0, 28), (-50, 28), (60, 30)])
def test_the_browser_s_time_is_taken_within_the_tolerance(browser, wall, claimed, taken):
    wall(30, browser)
    assert time_of_move(browser, claimed) == taken


def test_a_move_is_never_earlier_than_the_one_before(browser, wall):
    wall(30, browser)
    assert [time_of_move(browser, 29.5), time_of_move(browser, 29)] == [29.5, 29.5]


@pytest.mark.parametrize(("busy", "taken"), [(10, 30), (40, 55)])
def test_a_busy_kernel_widens_the_tolerance_up_to_15_seconds(browser, wall, busy, taken):
    wall(30, browser)
    wall(busy)
    assert time_of_move(browser, 30) == taken
    wall(3, browser)
    assert time_of_move(browser, 0) == 31 + busy


def test_pausing_wins_no_time_back(browser, wall):
    for _ in range(10):
        wall(1, browser)
        browser.send("press", "pause", ms_left=100_000)
        browser.press("resume")
    assert browser.game.seconds_left == 90


def test_a_move_made_in_time_counts_after_the_limit(browser, wall):
    wall(101, browser)
    assert browser.game.status == "playing"
    assert time_of_move(browser, 99.9) == 99.9
    browser.send("time_up")
    assert browser.game.status == "over"


def test_time_up_needs_python_s_clock_to_agree(browser, wall):
    wall(99, browser)
    browser.send("time_up")
    assert browser.game.status == "playing"


def test_a_silent_browser_is_timed_out_after_the_tolerance(browser, wall):
    wall(102, browser)
    assert browser.panel["title"] == "Time is up"
    browser.move("draw", ms_left=50_000)
    assert browser.game.history == []


def test_no_scene_is_sent_for_a_tick(browser, wall):
    browser.received.clear()
    wall(60, browser)
    assert browser.received == []


def test_with_no_browser_time_is_up_at_the_limit(wall):
    table = sw.SolitaireWidget(sw.Klondike(7, rules=TEN_SECONDS))
    table.game.start()
    wall(10)
    assert table.status == "over"
    table.close()


def start_a_short_game(on_over):
    table = sw.SolitaireWidget(sw.Klondike(7, rules=sw.KlondikeRules(seconds=0.05)))
    table.observe(lambda change: change.new == "over" and on_over(), "status")
    table.game.start()
    return table


def test_observers_hear_of_time_up_with_no_event_loop():
    over = threading.Event()
    table = start_a_short_game(over.set)
    assert over.wait(20)
    table.close()


def test_observers_hear_of_time_up_with_no_threads(monkeypatch):
    def cannot_start(_):
        raise RuntimeError("can't start new thread")

    async def wait():
        over = asyncio.Event()
        table = start_a_short_game(over.set)
        await asyncio.wait_for(over.wait(), 20)
        table.close()
        return table.scene["panel"]["title"]

    monkeypatch.setattr(threading.Thread, "start", cannot_start)
    assert asyncio.run(wait()) == "Time is up"


def test_a_manual_clock_is_shown_as_it_stands(sit, clock):
    browser = sit(sw.Klondike(7, rules=TEN_SECONDS, clock=clock))
    browser.press("start")
    clock.advance(4)
    shown = browser.scene["clock"]
    assert (shown["ms_left"], shown["running"]) == (6000, False)
    browser.move("draw", ms_left=7000)
    assert browser.game.history[0].seconds == 4
    clock.advance(6)
    assert browser.panel["title"] == "Time is up"
