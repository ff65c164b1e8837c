"""Questions, explanations and tests on the table."""

import pytest

import solitaire_widget as sw
from tests.lessons.test_questions import ask, deal, quiz


def coach(browser):
    return browser.scene["coach"]


def at_first_question(browser):
    browser.press("next_step")
    return browser


def test_an_explanation_offers_only_to_go_on(sit):
    browser = sit(quiz())
    assert browser.buttons == ["next_step", "menu", "help"] and not browser.scene["open"]
    assert coach(browser)["steps"]["label"] == "0 of 3 steps passed"


def test_a_reply_is_read_in_the_tables_language_and_marked_in_any(sit, tmp_path):
    def lesson():
        return sw.Lesson([ask(answer=1500)], "Thousands")

    browser = sit(lesson(), language="de")
    browser.press("reply", reply="1,5")
    assert browser.notice == "1,5 ist nicht richtig."
    browser.press("reply", reply="1.500")
    browser.lesson.save(tmp_path / "work.json")
    assert sw.gradebook(tmp_path, lesson()).rows[0].steps == [(True, 1, False)]


def test_sending_a_wrong_reply_again_costs_no_second_try(sit):
    browser = at_first_question(sit(quiz(tries=2)))
    for reply in ("4", "4.0"):
        browser.press("reply", reply=reply)
    assert "already tried" in browser.notice and "1 try left" in coach(browser)["text"]


def test_nothing_gives_the_answer_away_before_the_reply(sit):
    secret = ask(answer=987, then="QD>7", right="Secret")
    browser = sit(sw.Lesson([secret, *quiz().steps[3:]], tries=1, show_answers=False))
    browser.press("reply", reply="1")
    assert not {"answer", "reply", "retry"} & {*browser.buttons} and browser.game.history == []
    assert not any(word in str(browser.received) for word in ("987,", "Secret", "QH"))
    browser.press("next_step")
    browser.press("choice-1")
    assert [choice["verdict"] for choice in coach(browser)["reply"]["choices"]] == ["wrong", ""]
    browser.press("next_step")
    assert "left_over" not in browser.buttons


def test_the_moves_are_shown_one_at_a_time_with_their_awards(sit):
    browser = sit(sw.Lesson([ask(then="draw QD>7")]))
    browser.press("reply", reply="3")
    assert browser.scene["board"]["score"] == 0 and "QH" not in browser.faces()
    browser.tick()
    assert browser.scene["board"]["score"] == 3 and "QH" in browser.faces()
    assert coach(browser)["text"] == "Correct! A card turned up in column 3: +3 points."
    browser.press("retry")
    assert "QH" not in browser.faces() and "reply" in browser.buttons


def test_a_shown_answer_plays_the_moves_and_costs_the_mark(sit):
    browser = at_first_question(sit(quiz()))
    browser.press("answer")
    browser.press("show_answer")
    assert coach(browser)["text"].startswith("The answer: 3.") and browser.game.score == 3
    browser.press("reply", reply="3")
    browser.press("hand_in")
    assert "earns no mark" in browser.block("text")["text"]


def test_saved_replies_go_on_at_the_next_open_step(sit):
    browser = at_first_question(sit(quiz()))
    for reply in ("4", "3"):
        browser.press("reply", reply=reply)
    again = sit(quiz())
    again.press("continue")
    assert again.lesson.progress[1] == (True, 1, False)
    assert coach(again)["text"] == "What is the chance?"


@pytest.mark.parametrize(("name", "wrong_tries"), [("", 1), ("ANN", 1), ("Bo", 0)])
def test_starting_a_test_again_gives_its_tries_back_only_to_somebody_else(sit, name, wrong_tries):
    browser = at_first_question(sit(quiz(tries=1)))
    browser.session.rename("Ann")
    browser.press("reply", reply="4")
    again = sit(quiz(tries=1))
    again.press("start_again", name=name)
    assert again.lesson.progress[1].wrong_tries == wrong_tries


def test_a_test_that_was_begun_under_no_name_is_noted_in_the_gradebook(sit, tmp_path):
    at_first_question(sit(quiz(tries=1))).press("reply", reply="4")
    again = sit(quiz(tries=1))
    again.press("start_again", name="Ann")
    at_first_question(again).press("reply", reply="3")
    again.lesson.save(tmp_path / "work.json")
    book = sw.gradebook(tmp_path, quiz(tries=1))
    assert book.rows[0].earned == 1 and "gave no name" in book.notes[0].note


def test_practice_on_the_same_steps_costs_nothing_in_a_test(sit):
    practice = at_first_question(sit(quiz()))
    for button in ("answer", "show_answer"):
        practice.press(button)
    test = sit(quiz(tries=1, show_answers=False))
    assert test.panel is None
    at_first_question(test).press("reply", reply="3")
    assert test.lesson._engine.earned == 1


def test_a_classmates_better_work_is_not_offered_for_handing_in(sit):
    ann = at_first_question(sit(quiz(tries=1)))
    ann.session.rename("Ann")
    ann.press("reply", reply="3")
    bo = sit(quiz(tries=1))
    bo.press("start_again", name="Bo")
    at_first_question(bo).press("reply", reply="4")
    bo.press("hand_in")
    assert "other work" not in str(bo.panel)


def test_a_score_goal_offers_done_only_if_the_answer_has_it(sit):
    steps = (sw.Step(deal(), "Score.", 3, answer=answer) for answer in (None, "done"))
    assert ["done" in sit(sw.Lesson([step])).buttons for step in steps] == [False, True]


def test_what_is_opened_from_the_menu_is_not_handed_in_and_leads_to_the_scoring(sit):
    browser = sit()
    browser.press("learn-klondike")
    browser.move("draw")
    while not browser.panel:
        assert "hand_in" not in browser.buttons
        browser.press("skip")
    assert "hand_in" not in browser.buttons
    browser.press("scoring")
    assert coach(browser)["title"] == "Klondike scoring, 1 of 11"


def test_the_offer_to_continue_a_course_names_the_step_where_it_goes_on(sit):
    browser = sit()
    browser.press("scoring-klondike")
    for reply in ("11", "8", "6"):
        browser.press("next_step")
        browser.press("reply", reply=reply)
    for _ in range(2):
        browser.press("previous_step")
    again = sit()
    assert again.block("offer")["text"] == "Learning Klondike scoring, step 5"
    again.press("continue")
    assert coach(again)["title"] == "Klondike scoring, 5 of 11"
    assert "hand_in" not in again.buttons
