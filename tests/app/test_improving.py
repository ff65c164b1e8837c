"""Puzzles, graded deals and the ladder, on the table."""

from itertools import pairwise

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.grades import ease
from solitaire_widget.game.registry import BY_CLASS
from solitaire_widget.support.jobs import finish


def open_puzzles(browser):
    browser.press("puzzles")
    browser.press("puzzles-universe", level="2")
    browser.tick_until(lambda: browser.lesson)
    return browser


def test_a_set_of_puzzles_opens_where_it_was_left_and_leads_to_the_next(sit):
    browser = open_puzzles(sit())
    assert "done" not in browser.buttons
    for step in browser.lesson.steps:
        browser.press("answer")
        for number, move in enumerate(step.answer, 1):
            task, _, reason = browser.scene["coach"]["text"].partition(f" Move {number}: ")
            assert task == step.text and "Move" not in reason and not browser.notice
            assert reason and reason in step.explanation
            browser.move(move) if number == 2 else browser.press("next_move")
        assert browser.scene["coach"]["text"] == "Correct!"
        browser.press("next_step")
    again = open_puzzles(sit())
    again.press("continue")
    again.press("more_puzzles")
    again.tick_until(lambda: again.lesson.title == "Universe puzzles, level 2, set 2")
    later = sit()
    later.press("puzzles")
    assert later.fields["level"] == "2"
    assert open_puzzles(sit()).lesson.title.endswith("set 2")


def test_a_grade_holds_from_game_to_game(sit):
    browser, deals = sit(), []
    browser.press("play-klondike", cards="easy")
    for _ in range(2):
        browser.tick_until(lambda: "start" in browser.buttons)
        deals.append(browser.game.deal)
        browser.finish()
        browser.press("new_game")
    assert min(finish(ease(BY_CLASS[sw.Klondike], sw.KlondikeRules(), d)) for d in deals) >= 0.7


@pytest.mark.parametrize(
    "opponent, deal, suggestion, then",
    [
        ("greedy", 10, "Next opponent: Careful bot", "careful"),
        ("steady", 5, "Easier: Careful bot", "careful"),
    ],
)
def test_a_match_suggests_the_next_opponent(sit, wall, opponent, deal, suggestion, then):
    browser = sit()
    browser.press("play-klondike", opponent=opponent, deal=str(deal))
    browser.finish("draw")
    browser.tick_until(lambda: browser.panel["id"] == "result")
    assert suggestion in [button["label"] for button in browser.panel["buttons"]]
    browser.press("next_opponent")
    assert browser.scene["board"]["rivals"][0]["label"] == f"{then.title()} bot"
    browser.press("menu")
    assert browser.fields["opponent"] == then


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
@pytest.mark.sweep
def test_each_quick_opponent_beats_the_one_below(kind):
    levels = [*BY_CLASS[kind].ladder.values()][:-1]
    runs = [sw.simulate(kind, player, range(1, 31), pace, workers=1) for player, pace in levels]
    assert min(high.compare(low).ahead for low, high in pairwise(runs)) >= 18


def test_the_answer_keeps_right_moves_and_says_when_it_takes_wrong_ones_back(sit):
    lesson = sw.puzzles(sw.Universe, 1, 3)
    browser, first = sit(lesson), lesson.steps[0].answer[0]
    browser.move(first)
    browser.press("answer")
    browser.press("show_answer")
    assert len(browser.game.history) == 1 and not browser.notice
    browser.move("draw")
    browser.press("answer")
    assert not browser.game.history and "gone back" in browser.notice


def test_a_typed_deal_is_said_not_to_be_graded(sit):
    browser = sit()
    browser.press("practise-klondike", cards="easy", deal="7")
    assert browser.game.deal == 7 and "may not be possible to clear" in browser.notice
