"""Explanations, questions and tests."""

import json
import re
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.words import PHRASES
from solitaire_widget.words.language import NAMES, language_for
from tests.helpers import klondike, play, universe

SAMPLES = Path(__file__).parents[1] / "samples"


def deal():
    return sw.Klondike(7, timed=False)


def ask(text="How many?", **options):
    return sw.Question(deal(), text, **options)


def quiz(**options):
    steps = [
        sw.Step(deal(), "This is the stock.", point_at="stock"),
        ask("How many points?", then="QD>7"),
        ask("What is the chance?", answer=3 / 8, tolerance=0.01),
        ask("Which?", choices=["<b>This</b>", "=That one"], answer="=That one"),
    ]
    return sw.Lesson(steps, "Quiz", **options)


def taken(lesson, *replies, name="Ann"):
    """Each item is the replies to one step."""
    lesson.player_name = name
    for step in replies:
        for reply in step:
            lesson.reply(reply)
        lesson.next_step()
    return lesson


def marked(tmp_path, work, lesson):
    work.save(tmp_path / f"{work.player_name}.json")
    return sw.gradebook(tmp_path, lesson)


def test_an_explanation_takes_no_try_and_is_not_marked(tmp_path):
    lesson = quiz()
    assert "only an explanation" in lesson.play("draw") == lesson.reply(3)
    assert not taken(lesson, [], [3], ["3/8"]).finished
    assert lesson.reply("=that  ONE") is None and lesson.finished
    book = marked(tmp_path, lesson, quiz())
    assert (book.rows[0].earned, book.rows[0].share) == (3, 1)
    assert [name for name in book.to_pandas() if "step" in name] == ["step_2", "step_3", "step_4"]


def test_an_explanation_can_show_a_game_that_is_over_but_gives_nothing_to_mark(tmp_path):
    lesson = sw.Lesson([sw.Step(play(klondike("AS"), "AS"), "The table is clear.")])
    assert lesson.game.is_over and lesson.finished
    with pytest.raises(ValueError, match="nothing to mark"):
        sw.gradebook(tmp_path, lesson)


def test_the_answer_is_what_the_moves_earn_and_they_are_played_after_the_reply(clock):
    game = klondike("8S", "", "", "<AH> 7D", timed=True, clock=clock)
    game.start()
    clock.advance(75)
    lesson = sw.Lesson([sw.Question(game, "How many?", then="7D>1 AH")])
    assert "asks a question" in lesson.play("7D>1")
    assert lesson.reply(64) == "64 is not right." and lesson.game.history == []
    assert lesson.game._scene().marks.arrows == (("7D", "column-1"),)
    assert lesson.reply(3 + 3 * 15 + 1) is None and lesson.game.score == 49
    assert lesson.progress == [(True, 1, False)]


def test_a_questions_arrows_do_not_tell_which_move_is_illegal():
    marks = ask(answer=1, point_at="QD>6 QD>7").game._scene().marks
    assert len(marks.arrows) == 2 and not marks.removed


@pytest.mark.parametrize(
    ("language", "answer", "replies"),
    [
        (
            "en",
            1500,
            ["1500", "1,500", " +1 500 ", "1500.0", "1’500", "3000/2", 1500.0, "1,500 Points"],
        ),
        ("en", 3 / 8, ["3/8", "3 / 8", "37.5 %", "37.5%", ".375", Fraction(3, 8), Decimal(".375")]),
        ("en", -500, ["-500", "−500", "- 500"]),
        ("en", 1 / 3, ["1/3", 1 / 3]),
        ("de", 1500, ["1.500", "1500", "1.500,00"]),
        ("de", 3 / 8, ["0,375", "37,5 %", "37.5 %", "0.375", 0.375]),
        ("es", 21500, ["21.500", "21 500"]),
        ("fr", 1500.5, ["1\u202f500,5", "1 500,5"]),
    ],
)
def test_a_number_is_read_as_people_type_it(language, answer, replies):
    question = ask(answer=answer)
    for reply in replies:
        assert sw.Lesson([question])._engine.reply(reply, language_for(language)) is None, reply


@pytest.mark.parametrize(
    "reply",
    [
        *("", "three", "3 cards", "1,5", "0,375", "1,50,0", "1/0", "1/2/3", "1e3", "nan", "-"),
        *("1 2", "1½", "3 %", "9" * 41, None, True, float("inf"), [3]),
    ],
    ids=repr,
)
def test_a_reply_that_cannot_be_read_is_not_a_wrong_try(reply):
    lesson = sw.Lesson([ask(answer=3)], tries=1)
    assert lesson.reply(reply).startswith("Type") and lesson.progress == [(False, 0, False)]
    assert lesson.reply("3") is None


@given(st.fractions(-(10**7), 10**7, max_denominator=10**5), st.sampled_from([*NAMES]))
def test_the_answer_that_is_shown_is_right_when_it_is_typed(answer, code):
    lesson, language = sw.Lesson([ask(answer=answer)])._engine, language_for(code)
    shown = language.text(lesson.exercise.expected.answer_in_words())
    assert lesson.reply(shown, language) is None, shown


def test_another_languages_mark_for_thousands_is_not_a_wrong_try():
    lesson = sw.Lesson([ask(answer=1260)], tries=1)
    assert "thousands" in lesson.reply("1.260") and lesson.reply("1,260") is None


def test_the_tolerance_includes_its_ends():
    question = ask(answer=0.375, tolerance=0.005)
    verdicts = [sw.Lesson([question]).reply(text) is None for text in ("0.37", "38%", "0.3801")]
    assert verdicts == [True, True, False]


def test_choices_can_be_numbers_and_the_points_choose_among_them():
    lesson = sw.Lesson([ask(choices=[0, 3, 1500], then="QD>7")])
    assert "one of the choices" in lesson.reply(4) and "not right" in lesson.reply("1,500")
    assert lesson.reply(3) is None and lesson.progress == [(True, 1, False)]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ask(), "needs an answer"),
        (lambda: ask(answer="red"), "give choices too"),
        (lambda: ask(answer=float("nan")), "must be a number"),
        (lambda: ask(answer=1, tolerance=-1), "negative"),
        (lambda: ask(then="QD>6"), "cannot be played.*alternate"),
        (lambda: ask(then="done draw"), "cannot be played"),
        (lambda: ask(choices=["a", "b"], answer="c"), "not one of the choices"),
        (lambda: ask(choices=["1", "2"], then="QD>7"), "3, is not one of the choices"),
        (lambda: ask(choices=["a", "A"], answer="a"), "must all differ"),
        (lambda: ask(choices="ab", answer="a"), "list of 2 to 8"),
        (lambda: ask(choices=["1", "2"], answer=1, tolerance=1), "tolerance is for a number"),
        (lambda: quiz(tries=0), "tries must be"),
        (lambda: sw.course(sw.Klondike, "points"), "'rules' or 'scoring'"),
    ],
)
def test_a_bad_question_is_refused_when_it_is_written(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_step_is_closed_when_its_tries_are_used_up():
    lesson = sw.Lesson([ask(answer=3), sw.Step(deal(), "Draw.", "draw")], tries=2)
    assert lesson.reply(1) == "1 is not right."
    assert "no tries left" in lesson.reply(2) and "no tries left" in lesson.reply(3)
    lesson.next_step()
    assert all(map(lesson.play, ("QD>7", "QD>6", "draw")))
    lesson.game.play("draw")
    assert lesson.progress == [(False, 2, False)] * 2


def test_the_gradebook_applies_the_teachers_own_limit_and_answer(tmp_path):
    work = taken(quiz(), [], [1, 2, 3], ["1/2"])
    assert marked(tmp_path, work, quiz()).rows[0].earned == 1
    book = marked(tmp_path, work, quiz(tries=2))
    assert book.rows[0].earned == 0 and "passed step 2" in book.notes[0].note
    corrected = [*quiz().steps]
    corrected[2] = ask("What is the chance?", answer=0.5)
    assert marked(tmp_path, work, sw.Lesson(corrected, "Quiz")).rows[0].earned == 2


def test_the_most_common_wrong_reply_counts_students_and_stays_text(tmp_path):
    for name, replies in {"Ann": ["0.5", "1"], "Bo": ["1/2", "1/2"], "Cy": ["0.9"] * 3}.items():
        book = marked(tmp_path, taken(quiz(), [], [3], replies, ["<b>This</b>"], name=name), quiz())
    found = {step.step: (step.wrong_reply, step.gave_wrong_reply) for step in book.hardest}
    assert found == {2: (None, 0), 3: ("1/2", 2), 4: ("<b>This</b>", 3)}
    assert "<b>This</b>" in str(book) and "&lt;b&gt;This" in book._repr_html_()


def earned_after_edit(tmp_path, steps):
    first, second = ask("A?", answer=1), ask("B?", answer=1)
    others = [sw.Step(sw.Klondike(number), "Draw.", "draw") for number in (1, 2)]
    work = taken(sw.Lesson([first, second, *others], "Edited"), [1], [2])
    (row,) = marked(tmp_path, work, sw.Lesson([*steps, *others], "Edited")).rows
    return [tuple(step[:2]) for step in row.steps[:-2]]


RIGHT, WRONG, UNTRIED = (True, 0), (False, 1), (False, 0)


@pytest.mark.parametrize(
    ("texts", "progress"),
    [
        ("B? A?", [WRONG, RIGHT]),
        ("B?", [WRONG]),
        ("New? A? B?", [UNTRIED, RIGHT, WRONG]),
        ("Reworded? B?", [RIGHT, WRONG]),
        ("Both? Reworded?", [UNTRIED, UNTRIED]),
        ("New? Reworded? B?", [UNTRIED, UNTRIED, WRONG]),
    ],
)
def test_questions_on_one_position_never_take_each_others_replies(tmp_path, texts, progress):
    assert earned_after_edit(tmp_path, [ask(text, answer=1) for text in texts.split()]) == progress


def test_a_move_or_another_question_takes_no_replies_from_one_that_was_removed(tmp_path):
    steps = [sw.Step(deal(), "Draw.", "draw"), ask("Other?", answer=2), sw.Step(deal(), "Read.")]
    assert earned_after_edit(tmp_path, steps) == [UNTRIED] * 3


@pytest.mark.parametrize("suffix", ["json", "code"])
def test_stored_replies_are_marked(suffix):
    (row,) = sw.gradebook(SAMPLES / f"lesson-3/questions.{suffix}", quiz()).rows
    assert [step[:2] for step in row.steps] == [UNTRIED, (True, 1), RIGHT, (True, 1)]


def score_lesson(**options):
    return sw.Lesson([sw.Step(deal(), "Reach 3 points.", 3, **options)], "Score")


def test_done_meets_a_score_goal_only_if_the_teachers_answer_has_it():
    lesson = score_lesson()
    assert "ends the game" in lesson.play("done") and lesson.steps[0].answer == ["QD>7"]
    assert (lesson.finished, lesson.game.is_over) == (False, False)
    assert score_lesson(answer="done").play("done") is None
    with pytest.raises(ValueError, match='give answer="… done"'):
        sw.Step(deal(), "Reach 20.", 20, within=1)


def test_a_wrong_card_in_a_puzzle_is_explained_and_costs_no_move():
    lesson = sw.puzzles(sw.Universe, count=1)
    view = lesson.game.view()
    wrong = next(card for card in view.free_cards if lesson.game.why_not(card))
    assert "does not fit" in lesson.play(wrong) and lesson.game.history == []
    assert not any(map(lesson.play, lesson.steps[0].answer)) and lesson.finished


@pytest.mark.parametrize(
    ("name", "lesson", "progress"),
    [
        ("done", score_lesson, (True, 0, False)),
        ("wrong-card", lambda: sw.puzzles(sw.Universe, count=1), (False, 1, False)),
    ],
)
def test_work_from_an_earlier_release_is_judged_as_it_was(name, lesson, progress, tmp_path):
    sample = SAMPLES / f"lesson-2/{name}.json"
    assert sw.gradebook(sample, lesson()).rows[0].steps == [progress]
    (tmp_path / "new.json").write_text(json.dumps(json.loads(sample.read_text()) | {"version": 3}))
    assert sw.gradebook(tmp_path, lesson()).rows[0].steps[0].passed != progress[0]


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
def test_a_scoring_course_asks_about_every_award(kind):
    lesson, kinds, name = sw.course(kind, "scoring"), set(), kind.__name__.lower()
    for step in lesson.steps:
        if isinstance(step, sw.Question):
            assert lesson.reply(step.answer) is None
            kinds |= {award.kind for award in lesson.game.awards}
        lesson.next_step()
    assert lesson.finished and sum(step.passed for step in lesson.progress) >= 6
    assert kinds == {key.split(".")[-1] for key in PHRASES if key.startswith(f"{name}.award.")}


def test_the_scoring_courses_answers_are_those_that_their_explanations_work_out():
    def answers(kind):
        return [step.answer for step in sw.course(kind, "scoring").steps if step.answer]

    assert answers(sw.Klondike) == [
        11,
        5 + 3,
        4 + 2,
        8,
        45 + 3,
        "7♥",
        "Press Done",
        13 + 25 + 6,
        "6 points",
    ]
    assert answers(sw.Universe) == [
        *(3 * 500, 1000 + 1500, "Bases 2 and 3", 4 * 1500, "1,500", "When the round ends"),
        *(2 * 500 + 2 * 5000, 500 + 3 * 5000 + 10 * 500 + 2 * 500, 2 * 5000),
    ]


def test_work_on_a_scoring_course_holds_none_of_its_wording(tmp_path):
    taken(sw.course(sw.Universe, "scoring"), [], [], [], ["Nothing"]).save(tmp_path / "work.json")
    stored = (tmp_path / "work.json").read_text()
    assert re.findall(r'reply:[^"]*', stored) == ["reply:scoring.universe.draw.choice.nothing"]


def test_a_question_can_follow_a_wrong_card():
    question = sw.Question(universe("2C - - - - -", "8D - - - - -"), "How many?", then="2C")
    assert question.answer == -500
