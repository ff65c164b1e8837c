"""A lesson on the table is kept, and handed in."""

import pytest

import solitaire_widget as sw
from tests.classroom.test_gradebook import homework


def begun(browser):
    for move in ("5H>1", "5H>3"):
        browser.move(move)
    browser.press("next_step")
    return browser


def test_a_rerun_starts_fresh_and_offers_to_continue_even_after_a_typo_is_mended(sit):
    begun(sit(homework(text="Tow")))
    lesson = homework()
    browser = sit(lesson)
    assert not any(step.passed for step in lesson.progress)
    assert browser.block("text")["text"] == "1 of 3 steps passed."
    browser.press("continue")
    assert lesson.progress[0] == (True, 1, False)
    assert browser.scene["coach"]["text"] == "Two" and browser.panel is None
    assert sit(one_step("draw", deal=8, title="Columns")).panel is None
    assert "continue" not in sit().buttons


def test_starting_again_loses_nothing_until_a_move_is_made(sit):
    begun(sit(homework()))
    browser = sit(homework())
    browser.press("start_again")
    assert browser.panel is None and "1 of 3" in sit(homework()).block("text")["text"]


def test_two_tables_on_one_lesson_both_go_on(sit):
    first = begun(sit(homework()))
    sit(homework()).press("continue")
    first.move("QD")
    first.press("next_step")
    assert first.lesson.progress[1].passed
    assert "2 of 3" in sit(homework()).block("text")["text"]


def test_whoever_keeps_nothing_is_offered_nothing(sit, home):
    begun(sit(homework(), keep_statistics=False))
    assert not [*home.glob("lessons/*")]


def test_a_finished_course_can_still_be_handed_in_after_a_restart(sit):
    browser = sit()
    browser.press("learn-universe")
    for step in browser.lesson.steps:
        for move in step.answer:
            browser.move(move)
        browser.press("next_step")
    again = sit()
    assert "continue" not in again.buttons
    assert ["✓" in tile["buttons"][2]["label"] for tile in again.block("tiles")["tiles"]] == [
        False,
        True,
    ]
    again.press("learn-universe")
    assert "already finished" in again.panel["title"]
    again.press("continue")
    assert again.lesson.finished and again.panel["kind"] == "won"


def test_work_is_handed_in_under_a_name_as_a_file_or_a_code(sit, tmp_path):
    browser = begun(sit(homework()))
    browser.press("answer")
    browser.tick_until(lambda: browser.notice)
    browser.press("hand_in")
    assert "download" not in [block["type"] for block in browser.panel["blocks"]]
    browser.press("rename", name="Zoë")
    assert browser.block("download")["name"] == "Columns-Zoë.json"
    for kind in ("download", "code"):
        (tmp_path / "work").write_text(browser.block(kind)["text"])
        (row,) = sw.gradebook(tmp_path, homework()).rows
        assert row[:3] == ("Zoë", 1, [(True, 1, False), (False, 0, True), (False, 0, False)])


def test_an_old_table_or_a_fresh_start_never_hides_further_work(sit):
    old = sit(homework())
    old.move("5H>3")
    new = sit(homework())
    assert "hand_in" not in new.buttons
    new.press("continue")
    new.move("QD")
    old.press("next_step")
    old.press("hand_in")
    assert "with 2 passed" in old.block("text")["text"]
    again = sit(homework())
    assert "2 of 3" in again.block("text")["text"] and "1 of 3" in again.block("offer")["text"]


def test_next_skips_passed_steps_once_the_learner_asks_for_those_that_are_left(sit):
    browser = sit(lesson := sw.course(sw.Universe))
    assert "hand_in" not in browser.buttons
    for number, step in enumerate(lesson.steps):
        for move in () if number in (1, 4) else step.answer:
            browser.move(move)
        browser.press("skip" if number in (1, 4) else "next_step")
    browser.press("left_over")
    for number in (1, 4):
        assert browser.scene["coach"]["steps"]["at"] == number and "hand_in" in browser.buttons
        for move in lesson.steps[number].answer:
            browser.move(move)
        browser.press("next_step")
    assert browser.panel["kind"] == "won"


@pytest.mark.parametrize(("title", "is_offered"), [("Week 1", True), ("", False)])
def test_work_on_a_titled_lesson_is_offered_after_its_only_step_is_reworded(sit, title, is_offered):
    def lesson(text):
        return sw.Lesson([sw.Step(sw.Klondike(7, timed=False), text, "QD>7")], title)

    sit(lesson("Mvoe the queen.")).move("QD>7")
    browser = sit(lesson("Move the queen."))
    assert ("continue" in browser.buttons) == is_offered
    if is_offered:
        browser.press("continue")
        assert browser.lesson.finished


def one_step(goal, deal=7, title="Homework"):
    return sw.Lesson([sw.Step(sw.Klondike(deal, timed=False), f"Play {goal}.", goal)], title)


def test_two_lessons_with_one_title_and_the_same_cards_keep_their_own_progress(sit):
    for goal in ("QD>7", "draw"):
        browser = sit(one_step(goal))
        assert browser.panel is None
        browser.move(goal)
    for goal in ("QD>7", "draw"):
        browser = sit(lesson := one_step(goal))
        assert "already finished" in browser.panel["title"]
        browser.press("continue")
        assert lesson.progress == [(True, 0, False)]


def test_continuing_in_a_lesson_that_shares_a_step_takes_nothing_from_the_other(sit):
    first = begun(sit(homework(order=(0, 1))))
    first.move("QD")
    second = sit(homework(order=(0, 2)))
    assert "already started" in second.panel["title"]
    second.press("continue")
    assert [step.passed for step in second.lesson.progress] == [True, False]
    again = sit(homework(order=(0, 1)))
    again.press("continue")
    assert again.lesson.finished


@pytest.mark.parametrize(
    ("edit", "passed"),
    [({"order": (0, 1, 2)}, "2 of 3"), ({"order": (0, 1), "goal": "draw"}, "1 of 2")],
    ids=["a new step", "a new goal"],
)
def test_a_finished_lesson_that_is_edited_is_judged_by_its_present_steps(sit, edit, passed):
    begun(sit(homework(order=(0, 1)))).move("QD")
    browser = sit(homework(**edit))
    assert "already started" in browser.panel["title"] and passed in browser.block("text")["text"]
    browser.press("continue")
    assert not browser.lesson.finished and browser.scene["coach"]["steps"]["label"][:6] == passed


def test_a_lesson_with_a_new_title_is_recognised_if_most_of_its_steps_are_the_same(sit):
    begun(sit(homework()))
    assert "1 of 3" in sit(homework(title="Week 2", text="Reworded")).block("text")["text"]
    assert sit(homework(title="Week 2", order=(0,))).panel is None


def test_continuing_the_same_lesson_again_and_again_keeps_one_save(sit, home):
    begun(sit(homework()))
    for _ in range(3):
        sit(homework()).press("continue")
    assert len([*home.glob("lessons/*")]) == 1


def lesson_on(*deals):
    steps = [sw.Step(sw.Klondike(deal, timed=False), "Draw.", "draw") for deal in deals]
    return sw.Lesson(steps, "Homework")


def after_passing(browser, count):
    for _ in range(count):
        browser.move("draw")
        browser.press("next_step")


def test_a_lesson_that_shares_only_its_title_and_a_few_steps_is_another_lesson(sit):
    after_passing(sit(lesson_on(1, 2, 3, 4)), 3)
    assert sit(lesson_on(1, 6, 7, 8)).panel is None
    assert "2 of 4" in sit(lesson_on(1, 2, 7, 8)).block("text")["text"]


def test_recent_work_on_a_similar_lesson_is_not_offered_beside_a_lessons_own(sit):
    after_passing(sit(lesson_on(1, 2, 3, 4)), 3)
    sit(lesson_on(1, 2, 7, 8)).press("continue")
    browser = sit(lesson_on(1, 2, 3, 4))
    assert "3 of 4" in browser.block("text")["text"] and "continue_latest" not in browser.buttons


@pytest.mark.parametrize(("deals", "at"), [((7, 1, 2, 3), 0), ((1, 3, 2), 1), ((1, 2, 3), 2)])
def test_an_edited_lesson_is_continued_at_its_first_step_that_is_not_passed(sit, deals, at):
    after_passing(sit(lesson_on(1, 2, 3)), 2)
    browser = sit(lesson_on(*deals))
    browser.press("continue")
    assert browser.scene["coach"]["steps"]["at"] == at
