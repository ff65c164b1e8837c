"""Work on a built-in course or puzzle set does not depend on how its sentences are worded."""

from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.words import PHRASES

SAMPLES = Path(__file__).parents[1] / "samples/0.1.0/homework"
LESSONS = {
    "klondike-course": lambda: sw.course(sw.Klondike),
    "universe-course": lambda: sw.course(sw.Universe),
    "klondike-puzzles": lambda: sw.puzzles(sw.Klondike, 10, level=1, seed=4),
    "universe-puzzles": lambda: sw.puzzles(sw.Universe, 10, level=1, seed=4),
    "universe-stars": lambda: sw.puzzles(sw.Universe, 5, level=2, seed=1),
}


@pytest.fixture
def reword(monkeypatch):
    def every_sentence():
        for key, phrase in PHRASES.items():
            if key.startswith("course.") or "puzzle." in key:
                monkeypatch.setitem(PHRASES, key, f"In other words: {phrase}")

    return every_sentence


def has_full_marks_and_no_note(path, lesson):
    book = sw.gradebook(path, lesson)
    return [row.passed for row in book.rows] == [len(lesson.steps)] and not book.notes


@pytest.mark.parametrize("name", LESSONS)
def test_work_from_the_first_release_keeps_its_mark(name, reword):
    reword()
    assert has_full_marks_and_no_note(SAMPLES / f"{name}.json", LESSONS[name]())


@pytest.mark.parametrize("name", ["klondike-course", "universe-puzzles"])
def test_new_work_keeps_its_mark_and_can_be_continued(name, reword, sit, tmp_path):
    browser = sit(lesson := LESSONS[name]())
    for step in lesson.steps:
        for move in step.answer:
            browser.move(move)
        browser.press("next_step")
    browser.close()
    lesson.player_name = "Ann"
    lesson.save(tmp_path / "work.json")
    reword()
    assert has_full_marks_and_no_note(tmp_path / "work.json", LESSONS[name]())
    sit(reworded := LESSONS[name]()).press("continue")
    assert reworded.finished


def test_a_teachers_own_wording_of_a_built_in_step_is_still_noticed():
    lesson = sw.course(sw.Klondike)
    lesson.steps[1].text = "Do something else."
    book = sw.gradebook(SAMPLES / "klondike-course.json", lesson)
    assert "differs at step 2" in str(book.notes)
