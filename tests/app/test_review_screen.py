"""The review on the table."""

import asyncio

import pytest

import solitaire_widget as sw
from tests.analysis.test_review import LADDER, ended, thrown_away
from tests.helpers import play, universe

from .browser import filed

ONE_ROUND = sw.UniverseRules(rounds=1)  # One round is quicker to review than five.


def two_mistakes(**options):
    return ended(play(universe(*LADDER, deck="KH 2C", round=5, **options), "TC>1 8D draw draw"))


def open_review(browser):
    browser.press("review")
    assert browser.panel is None and browser.faces()
    browser.tick_until(lambda: "progress" not in browser.scene["coach"])
    browser.tick()
    return browser


def coach(browser):
    return browser.scene["coach"]


def arrows(browser):
    marks = browser.scene["board"]["marks"]
    return marks["removed"], marks["added"]


def test_it_opens_on_the_costliest_mistake_and_shows_both_moves(sit, wall):
    game = two_mistakes()
    browser = open_review(sit(game))
    assert coach(browser)["text"].startswith(
        "This is the costliest of 2 mistakes to look at. Move 3"
    )
    assert arrows(browser) == ([["deck", "deck"]], [["9C", "base-1"]])
    chart = coach(browser)["chart"]
    assert [step for step, _ in chart["marks"]] == [0, 2] and chart["points"][-1][1] == game.score
    for step, number in [(0, 1), (2, 3), (0, 1)]:
        browser.press("next_mistake")
        assert coach(browser)["slider"]["value"] == step
        assert coach(browser)["text"].startswith(f"Move {number},")
    browser.press("seek", value="1")
    assert arrows(browser) == ([], []) and "good play scores about" in coach(browser)["text"]
    browser.press("summary")
    review = sw.review(game)
    assert coach(browser)["text"] == review.summary.replace(f" {review.mistakes[0].reason}", "")
    assert coach(browser)["key"] == []


def test_both_lines_of_a_mistake_are_stepped_through_from_the_same_position(sit, wall):
    browser = open_review(sit(two_mistakes()))
    start = browser.faces(), browser.scene["board"]["score"]
    assert coach(browser)["key"] == [
        ["played", "Your moves (0 points): a draw"],
        ["better", "Better moves (5,000 points): 9♣ to base 1, then 10♣ to base 1"],
    ]
    browser.press("better_moves")
    assert arrows(browser) == ([], [["TC", "base-1"]]) and "2,500 points" in coach(browser)["text"]
    browser.press("step")
    assert "Better moves, step 2 of 2" in coach(browser)["text"]
    browser.press("played_moves")
    assert "KH" in browser.faces() and browser.scene["board"]["score"] == start[1]
    browser.press("step_back")
    assert (browser.faces(), browser.scene["board"]["score"]) == start


def test_a_mistake_is_found_in_the_replay_of_a_game_with_undos(sit, wall):
    game = play(universe(*LADDER, deck="KH 2C", round=5), "8D 9C")
    game.undo()
    browser = open_review(sit(ended(play(game, "draw draw"))))
    assert coach(browser)["slider"]["value"] == 3 and "9C" in browser.faces()
    assert arrows(browser)[1] == [["9C", "base-1"]]


@pytest.mark.long
def test_the_turning_point_is_shown_as_hindsight(sit, wall):
    game = thrown_away()
    point = sw.review(game).turning_point
    browser = open_review(sit(game))
    browser.press("seek", value=str(point.number - 1))
    assert str(point) in coach(browser)["text"] and "hindsight" in coach(browser)["text"]
    assert arrows(browser)[1][0][0] == (point.better.card or "stock")


def test_try_again_is_a_lesson_that_leads_back_and_starts_afresh_each_time(sit, wall, home):
    browser = open_review(sit(game := two_mistakes()))
    for _ in range(2):
        browser.press("try_again")
        assert browser.panel is None and coach(browser)["steps"]["states"] == ["open", "open"]
        browser.move("draw")
        assert "less than the best" in browser.notice and "hand_in" not in browser.buttons
        for move in ("9C>1", "8D>1"):
            browser.move(move)
            browser.press("next_step")
        browser.press("back_to_review")
        assert "chart" in coach(browser) and "progress" not in coach(browser)
    browser.press("close")
    assert browser.game is game and not list(home.glob("lessons/*"))


def test_a_good_game_is_not_offered_another_try(sit, wall):
    browser = open_review(sit(play(universe(*LADDER, round=5), "8D 9C TC")))
    assert not {"try_again", "next_mistake"} & set(browser.buttons)
    assert coach(browser)["text"].startswith("No move in this game was clearly a mistake.")


@pytest.mark.long
def test_the_best_line_of_the_round_on_show_can_be_watched(sit, wall):
    game = sw.play_out(sw.Universe(2, rules=sw.UniverseRules(rounds=2), timed=False), "greedy")
    browser = open_review(sit(game))
    browser.press("seek", value=str(len(game.history) - 2))
    browser.press("best_line")
    assert "best line of round 2" in coach(browser)["title"]
    browser.press("seek", value="999")
    awards = browser.game.awards
    assert (
        sum(a.points for a in awards if a.kind != "seconds_left") == sw.review(game).rounds[1].best
    )
    assert browser.scene["board"]["score"] == browser.game.score
    browser.press("close")
    assert coach(browser)["slider"]["value"] == len(game.history) - 2


@pytest.mark.parametrize(("name", "whose"), [("Ann", "Ann’s"), ("", "your opponent’s")])
def test_a_review_of_the_opponents_game_says_whose_it_is(sit, wall, name, whose):
    theirs = sw.Universe(7, rules=ONE_ROUND, player_name=name)
    ended(play(theirs, "6S"))
    browser = sit(sw.Match(sw.Universe(7, rules=ONE_ROUND), theirs))
    browser.finish("draw")
    browser.press("their_replay")
    assert coach(open_review(browser))["title"] == f"Review of {whose} game"
    browser.press("close")
    assert coach(open_review(browser))["title"] == "Review"


def test_a_review_does_not_spoil_or_repeat_the_game_in_the_history(sit, wall, home):
    browser = sit(sw.Universe(7, rules=ONE_ROUND))
    browser.finish("draw")
    open_review(browser).press("try_again")
    browser.move("draw")
    browser.press("menu")
    browser.press("play-klondike")
    (stored,) = filed(home)
    assert not stored.assisted and len(stored.history) == 1


def test_it_fills_in_without_threads(sit, no_threads):
    async def reviewing():
        browser = sit(sw.play_out(sw.Universe(1, clock=sw.ManualClock()), "greedy"))
        browser.press("review")
        progress, lengths = [], set()
        while "progress" in coach(browser):
            progress.append(coach(browser)["progress"])
            lengths.add(len(coach(browser)["chart"]["points"]))
            await asyncio.sleep(0.01)
            browser.tick()
        assert progress == sorted(progress) and len(lengths) > 3 and "try_again" in browser.buttons

    asyncio.run(reviewing())
