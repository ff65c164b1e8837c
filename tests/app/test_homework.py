"""A lesson on the table is kept, and handed in."""

import json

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


def test_a_finished_course_is_still_finished_after_a_restart(sit):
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
    browser.tick_until(lambda: "show_answer" in browser.buttons)
    browser.press("show_answer")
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


def peek(browser, **fields):
    browser.press("answer")
    assert "earns no mark" in browser.block("text")["text"] and not browser.notice
    browser.press("show_answer", **fields)
    assert browser.panel is None and "The answer" in str(browser.notice)


def handed_in(browser, name, folder, lesson=None):
    browser.press("hand_in")
    browser.press("rename", name=name)
    text = browser.block("download")["text"]
    assert "seen_by" not in text
    (folder / "work.json").write_text(text, encoding="utf-8")
    return sw.gradebook(folder / "work.json", lesson or lesson_on(1, 2))


def test_a_step_earns_no_mark_if_its_answer_is_shown_before_its_first_pass(sit, tmp_path):
    browser = sit(lesson_on(1, 2))
    browser.press("answer")
    browser.press("back")
    browser.move("draw")
    browser.press("retry")
    browser.press("answer")  # it has been passed, so this is free, and needs no warning
    assert browser.panel is None
    browser.press("skip")
    peek(browser)
    browser.move("draw")
    book = handed_in(browser, "Ann", tmp_path)
    assert "1 step earns no mark" in str(browser.panel)
    assert [(row.passed, row.earned, row.share) for row in book.rows] == [(2, 1, 0.5)]
    book.export_marks(tmp_path / "marks.csv", out_of=10)
    assert "Ann,,5," in (tmp_path / "marks.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("peeker", "restarter", "name", "earned"),
    [
        ("Ann", "Ann", "ann", 1),
        ("Zoë Ng", "Zoë Ng", "Ng, Zoe.", 1),
        ("Ann", "Somebody", "Ann", 1),
        ("", "", "Ann", 1),
        ("Ann", "Ann", "Bo", 2),
        ("", "Bo", "Bo", 2),
    ],
)
def test_starting_again_remembers_an_answer_for_the_same_name_only(
    sit, tmp_path, peeker, restarter, name, earned
):
    peek(sit(lesson_on(1, 2)), name=peeker)
    browser = sit(lesson_on(1, 2))
    assert "still earns no mark" in str(browser.panel)
    browser.press("start_again", name=restarter)
    after_passing(browser, 1)
    (browser := sit(lesson_on(1, 2))).press("continue")
    browser.move("draw")
    assert handed_in(browser, name, tmp_path).rows[0].earned == earned


def test_a_step_that_was_once_passed_unaided_is_not_forfeited_by_a_later_look(sit, tmp_path):
    after_passing(sit(lesson_on(1, 2)), 1)
    (browser := sit(lesson_on(1, 2))).press("start_again")
    peek(browser, name="Ann")
    (browser := sit(lesson_on(1, 2))).press("start_again")
    browser.move("draw")
    assert handed_in(browser, "Ann", tmp_path).rows[0].earned == 1


def test_going_back_to_earlier_work_keeps_its_marks_but_not_its_open_steps(sit, tmp_path):
    after_passing(sit(lesson_on(1, 2)), 1)
    (browser := sit(lesson_on(1, 2))).press("start_again")
    peek(browser, name="Ann")
    browser.press("skip")
    peek(browser)
    (browser := sit(lesson_on(1, 2))).press("continue")
    browser.move("draw")
    (row,) = handed_in(browser, "Ann", tmp_path).rows
    assert (row.passed, row.earned, [step.saw_answer for step in row.steps]) == (
        2,
        1,
        [False, True],
    )


@pytest.mark.parametrize("button", ["continue", "start_again"])
def test_practice_from_the_menu_never_counts_against_homework(sit, tmp_path, button):
    (practice := sit()).press("learn-universe")
    practice.press("answer")
    practice.tick_until(lambda: practice.notice)
    (browser := sit(lesson := sw.course(sw.Universe))).press(button)
    for move in lesson.steps[0].answer:
        browser.move(move)
    assert handed_in(browser, "Ann", tmp_path, sw.course(sw.Universe)).rows[0].earned == 1


def test_an_answer_from_before_the_warning_is_still_free_when_the_work_is_continued(
    sit, home, tmp_path
):
    peek(sit(lesson_on(1, 2)), name="Ann")
    (path,) = home.glob("lessons/*/state.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 2}))
    (browser := sit(lesson_on(1, 2))).press("continue")
    browser.move("draw")
    book = handed_in(browser, "Ann", tmp_path)
    assert book.rows[0].earned == 1 and "were not warned" in book.notes[0].note
