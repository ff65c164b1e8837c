"""Slow work goes in steps and stops when it is not wanted; a failure leaves a way on."""

import asyncio
import json
import sys
import threading

import pytest

import solitaire_widget as sw
from solitaire_widget.klondike.ai import expert
from solitaire_widget.support.jobs import Job
from tests.helpers import play
from tests.lessons.test_lessons import lesson_of


def jobs():
    return [thread for thread in threading.enumerate() if thread.name == "solitaire-job"]


@pytest.fixture
def endless_expert(monkeypatch):
    """One whose first move never comes. The list grows as it thinks."""
    thoughts = []
    monkeypatch.setattr(expert, "best_of", lambda *_: (thoughts.append(1) for _ in iter(int, 1)))
    return thoughts


def test_an_opponent_stops_thinking_when_its_game_is_left_or_its_table_closes(sit, endless_expert):
    browser = sit()
    for _ in range(3):
        browser.press("play-klondike", opponent="expert")
        browser.press("menu")
    browser.tick_until(lambda: len(jobs()) == 1)
    browser.close()
    browser.tick_until(lambda: not jobs())
    assert endless_expert


@pytest.mark.long
def test_an_opponent_rests_while_nobody_looks_and_still_finishes(sit):
    rules = sw.UniverseRules(rounds=1)
    match = sw.Match(sw.Universe(7, rules=rules), "expert")
    browser = sit(match)
    browser.send("bye")
    for thread in jobs():
        thread.join(60)
    assert match._engine.is_thinking
    assert match.opponent.score == sw.simulate(sw.Universe, "expert", [7], rules=rules).scores[0]


def test_hiding_a_table_stops_neither_its_opponent_nor_its_review(sit, endless_expert):
    hard = sw.Klondike(19, rules=sw.KlondikeRules.classic())
    hard.done()
    earlier = set(jobs())
    playing, reviewing = sit(sw.Match(sw.Klondike(7), "expert")), sit(hard)
    reviewing.press("review")
    threads = set(jobs()) - earlier
    for kind, seconds, alive in ("hello", 0.2, [True, True]), ("bye", 30, [False, False]):
        for browser in (playing, reviewing):
            browser.send(kind, is_hidden=True)
        for thread in threads:
            thread.join(seconds)
        assert [thread.is_alive() for thread in threads] == alive


def test_leaving_the_review_stops_its_search(sit, wall):
    hard = sw.Klondike(19, rules=sw.KlondikeRules.classic())
    hard.done()
    browser = sit(hard)
    earlier = set(jobs())  # another test's search may still be stopping
    browser.press("review")
    (thread,) = set(jobs()) - earlier
    job = browser.session.activity.job
    browser.press("close")
    thread.join(3)
    assert not thread.is_alive() and not job.is_done and browser.panel["id"] == "closing-1"


def test_with_no_threads_the_table_is_played_in_the_middle_of_the_experts_move(
    sit, no_threads, endless_expert
):
    async def sitting():
        browser = sit(sw.Match(sw.Klondike(7), "expert"))
        browser.press("start")
        for _ in range(3):
            thoughts = len(endless_expert)
            while len(endless_expert) == thoughts:
                await asyncio.sleep(0.01)
            browser.move("draw")
        browser.close()
        thoughts = len(endless_expert)
        await asyncio.sleep(0.1)
        return len(browser.game.history), len(endless_expert) - thoughts

    assert asyncio.run(sitting()) == (3, 0)


def test_with_no_threads_and_no_event_loop_a_match_still_has_its_result(no_threads):
    assert sw.Match(sw.Klondike(7), "greedy").opponent.status == "over"


def test_a_job_that_the_cells_interrupt_broke_starts_again(no_threads):
    interrupts = [KeyboardInterrupt]

    def work():
        yield
        if interrupts:
            raise interrupts.pop()
        return "done"

    job = Job(work)
    with pytest.raises(KeyboardInterrupt):
        job.result()
    assert job.result() == "done"


def has_no_python_in_it(browser):
    shown = json.dumps([browser.scene[part] for part in ("panel", "notice", "coach")])
    return not any(sign in shown for sign in ("Error", "SystemExit", "division"))


FAILURES = pytest.mark.parametrize("fail", [lambda: 1 / 0, sys.exit], ids=["raises", "exits"])


@FAILURES
def test_an_opponent_that_fails_leaves_a_sentence_and_a_way_on(sit, hidden_errors, fail):
    match = sw.Match(sw.Klondike(7), lambda view: fail())
    browser = sit(match)
    browser.finish("QD")
    browser.tick_until(lambda: "rematch" in browser.buttons)
    assert "stopped with an error" in browser.block("text")["text"] and has_no_python_in_it(browser)
    with pytest.raises(sw.PlayerError, match="deal 7"):
        match.opponent  # noqa: B018
    hidden_errors.clear()


@FAILURES
def test_a_watched_player_that_fails_leaves_a_sentence_and_a_way_on(
    sit_at_widget, hidden_errors, fail
):
    browser = sit_at_widget(sw.Klondike(7))
    browser.table.watch(lambda view: fail())
    browser.tick_until(lambda: "new_game" in browser.buttons)
    assert has_no_python_in_it(browser) and hidden_errors.pop()


@FAILURES
def test_a_goal_that_fails_leaves_a_sentence_and_a_way_on(sit, wall, hidden_errors, fail):
    browser = sit(lesson_of(lambda game: game.history and fail()))
    for act in (lambda: browser.press("answer"), lambda: browser.move("draw")):
        act()
        browser.tick_until(lambda: browser.notice)
        assert "cannot be checked" in browser.notice and has_no_python_in_it(browser)
        assert browser.panel is None and "skip" in browser.buttons and hidden_errors.pop()


def test_a_game_past_the_records_limit_says_that_it_cannot_be_shared(sit, monkeypatch):
    monkeypatch.setattr("solitaire_widget.app.dialogs.challenges.MOST_EVENTS", 5)
    browser = sit(play(sw.Klondike(7), "draw " * 6))
    browser.move("draw")
    browser.done()
    browser.press("share")
    assert "too long to share" in browser.block("text")["text"] and "back" in browser.buttons


@pytest.mark.parametrize(
    ("broken", "button"),
    [
        ("solitaire_widget.game.advice.hint", "hint take_hint"),
        ("solitaire_widget.app.controller.help_panel", "help"),
    ],
)
def test_any_fault_of_our_own_leaves_a_sentence_and_the_game(
    sit, hidden_errors, monkeypatch, broken, button
):
    monkeypatch.setattr(broken, lambda *_: 1 / 0)
    browser = sit(play(sw.Klondike(7), "draw"))
    for name in button.split():
        browser.press(name)
    assert "did not work" in browser.notice and has_no_python_in_it(browser) and hidden_errors.pop()
    browser.move("QD")
    assert browser.game.score == 3


def test_a_finished_match_gets_its_result_even_if_its_table_closes_first(sit, home):
    may_finish = threading.Event()

    def slow_opponent(view):
        may_finish.wait(30)
        return sw.players.greedy(view)

    browser = sit(match := sw.Match(sw.Klondike(7), slow_opponent))
    browser.press("start")
    browser.move("QD")
    browser.done()
    browser.close()
    may_finish.set()
    for thread in jobs():
        thread.join(30)
    (record,) = (json.loads(path.read_bytes()) for path in home.glob("games/*.json"))
    assert record["opponent_score"] == match.opponent.score > 0
