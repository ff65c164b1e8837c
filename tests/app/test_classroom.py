"""Lessons on the table, revealed cards, and the clock's slider."""

import pytest

import solitaire_widget as sw
from tests.helpers import COURSES, klondike
from tests.lessons.test_lessons import lesson_of, sixes


@pytest.mark.parametrize("name", COURSES)
def test_a_course_is_taken_from_the_opening_screen_by_its_answers(sit, wall, name):
    browser = sit()
    browser.press(f"learn-{name}")
    lesson = browser.lesson
    for step in lesson.steps:
        assert browser.scene["coach"]["text"] == step.text
        browser.press("answer")
        browser.tick_until(lambda: browser.notice)
        for move in step._engine.answer:
            assert move == "done" or browser.scene["board"]["marks"]["rings"]
            browser.press("done") if move == "done" else browser.move(move)
        assert browser.scene["coach"]["text"].startswith("Correct!")
        browser.press("next_step")
    assert set(lesson.progress) == {(True, 0, True)} and browser.panel["kind"] == "won"
    browser.press("real_game")
    assert browser.lesson is None and browser.game.status == "ready"


def test_skipped_steps_can_be_gone_back_to_and_python_moves_the_lesson_too(sit):
    lesson = sw.Lesson([sw.Step(sixes(), "One", "5H>3"), sw.Step(sw.Universe(1), "Two", "draw")])
    browser = sit(lesson)
    browser.move("5H>4")
    assert "not what this step asks" in browser.notice and "AC" not in browser.faces()
    lesson.next_step()
    assert browser.scene["board"]["title"] == "Universe"
    lesson.play("draw")
    browser.press("next_step")
    assert browser.block("heading")["text"] == "1 of 2 steps passed"
    browser.press("left_over")
    assert browser.scene["coach"]["text"] == "One"


def test_a_step_with_no_answer_says_so(sit, wall):
    browser = sit(lesson_of(lambda game: False))
    browser.press("answer")
    browser.tick_until(lambda: browser.notice)
    assert "No short answer" in browser.notice


def test_revealed_cards_and_marks_reach_the_table(sit):
    game = klondike("<AH> 9S")
    browser = sit(game)
    game.reveal()
    game.point_at("AH>F")
    assert browser.faces() == ["AH", "9S"]
    assert browser.scene["board"]["marks"]["removed"] == [["AH", "foundation-H"]]


def test_the_slider_moves_the_clock_but_never_back_past_a_move(sit, clock):
    game = sw.Klondike(7, clock=clock)
    browser, slider = sit(game), sw.clock_slider(game)
    slider.value = 150
    assert browser.scene["board"]["gauges"][0]["value"] == game.bonus_factor == 10
    slider.value = 75
    assert game.bonus_factor == 15
    game.play("draw")
    slider.value = 0
    assert (slider.value, game.history[0].seconds) == (75, 75)
    clock.advance(5)
    assert slider.value == 80
    slider.value = 300
    assert game.status == "over"
    assert sw.from_json(game.to_json()).score == game.score
    with pytest.raises(ValueError, match="ManualClock"):
        sw.clock_slider(sw.Klondike(7))


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
def test_the_slider_runs_the_time_out_and_slides_back_with_its_marks(sit, clock, kind):
    game = kind(7, clock=clock)
    browser, slider = sit(game), sw.clock_slider(game)
    game.point_at("draw")
    for _ in range(2):
        slider.value = slider.max
        browser.send("hello")
        assert "time is up" in browser.panel["title"].lower()
        assert browser.scene["clock"]["ms_left"] == 0 and not slider.disabled
        slider.value = 20
        browser.send("hello")
        assert (game.status, game.seconds_left, browser.panel) == ("playing", slider.max - 20, None)
        assert browser.scene["board"]["marks"]["rings"]
