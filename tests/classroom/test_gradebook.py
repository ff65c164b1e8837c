import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solitaire_widget as sw
from tests.helpers import klondike


def homework(title="Columns", text="Two", goal=lambda game: game.score >= 3, order=(0, 1, 2)):
    steps = [
        sw.Step(klondike("6D", "5H", "6S"), "One", "5H>3"),
        sw.Step(sw.Klondike(7), text, goal, within=2),
        sw.Step(sw.Universe(7), "Three", "6D 5S"),
    ]
    return sw.Lesson([steps[index] for index in order], title)


def done(lesson, name, *tries):
    lesson.player_name = name
    for moves in tries:
        for move in moves.split():
            lesson.play(move)
        lesson.next_step()
    return lesson


def test_a_class_is_marked_from_files_and_codes(tmp_path):
    ann = done(homework(), "Ann", "5H>1 5H>3", "draw draw QD", "6D 5S")
    ann.save(tmp_path / "ann.json")
    bo = done(homework(), "=Bo <b>", "5H>3", "draw draw draw draw")
    (tmp_path / "bo.html").write_text(f"<p>My work: {bo.result_code()}</p>")
    teacher = homework()
    book = sw.gradebook(tmp_path, teacher, roster=["ann", "=Bo <b>", "Cy"])
    assert book.rows == [
        ("=Bo <b>", 1, bo.progress, "bo.html", None),
        ("ann", 3, ann.progress, "ann.json", None),
    ]
    assert [step[::3] for step in book.hardest] == [(2, 3), (1, 1), (3, 0)]
    assert (book.missing, book.notes, book.left_out) == (["Cy"], [], [])
    assert set(teacher.progress) == {(False, 0, False)}
    assert "<b>" not in book._repr_html_() and "✗2" in str(book)
    rows = [*csv.DictReader(io.StringIO(book.to_csv()))]
    assert [(row["name"], row["step_2"]) for row in rows] == [
        ("'=Bo <b>", "0"),
        ("ann", "1"),
        ("Cy", ""),
    ]
    assert book.to_pandas()["wrong_tries"].tolist() == [2, 2]


def test_only_the_teachers_own_goal_passes_a_step(tmp_path):
    easy = homework(goal=lambda game: game.history)
    done(easy, "Ann", "5H>3", "draw").save(tmp_path / "ann.json")
    work = json.loads((tmp_path / "ann.json").read_text())
    work["steps"][2][2] = True
    (tmp_path / "ann.json").write_text(json.dumps(work))
    book = sw.gradebook(tmp_path, homework())
    assert (
        book.rows[0].passed == 1 and "says that the student passed steps 2, 3" in book.notes[0].note
    )


def test_an_edited_lesson_is_marked_and_named_and_another_is_left_out(tmp_path):
    done(homework(text="Tow", order=(1, 0)), "Ann", "QD", "5H>3").save(tmp_path / "ann.json")
    done(sw.course(sw.Universe), "Bo").save(tmp_path / "bo.json")
    sw.Klondike(7).save(tmp_path / "game.json")
    book = sw.gradebook(tmp_path, homework())
    assert [step.passed for step in book.rows[0].steps] == [True, True, False]
    assert book.notes == [
        (
            "ann.json",
            "This was done on a different version of the lesson, which differs at steps 2, 3.",
        )
    ]
    assert book.left_out == [
        ("bo.json", "This is work on another lesson, “Universe”."),
        ("game.json", "This is a game, not work on a lesson. Use sw.leaderboard to rank it."),
    ]


def test_a_student_has_one_row_for_their_best_work_however_often_they_hand_in(tmp_path):
    lesson = done(homework(), "Ann", "5H>3")
    lesson.save(tmp_path / "a.json")
    done(lesson, "ann", "QD").save(tmp_path / "b.json")
    lesson.save(tmp_path / "b (1).json")
    done(homework(), "Ann", "5H>1 5H>1 5H>1").save(tmp_path / "started again.json")
    book = sw.gradebook(tmp_path, homework())
    assert ([(row.file, row.passed) for row in book.rows], book.notes) == ([("b.json", 2)], [])
    assert dict(book.left_out) == {
        "a.json": "The same student's best hand-in is b.json.",
        "b (1).json": "This is a copy of b.json.",
        "started again.json": "The same student's best hand-in is b.json.",
    }


def test_the_gradebook_reads_from_its_heading_to_its_left_out_files(tmp_path):
    done(homework(), "Ann", "5H>3").save(tmp_path / "ann.json")
    done(sw.course(sw.Universe), "Bo").save(tmp_path / "bo.json")
    for deal in (1, 2, 3):
        sw.Klondike(deal, player_name="Cy").save(tmp_path / f"game{deal}.json")
    (tmp_path / "notes.txt").write_text("nothing")
    book = sw.gradebook(tmp_path, homework(), roster=["Ann", "Bo", "Cy"])
    assert (book.missing, [one.name for one in book.not_counted]) == (["Cy"], ["Bo"])
    parts = (
        "Gradebook: Columns|1 student marked|– not tried|another lesson|Missing|notes.txt|3 other"
    )
    for shown in (str(book), book._repr_html_()):
        places = [shown.index(part) for part in parts.split("|")]
        assert places == sorted(places) and "game1.json" not in shown


@pytest.mark.parametrize("bad", [None, 7, "x" * 2001])
def test_a_title_or_a_text_that_is_set_later_is_checked(bad):
    lesson = homework()
    with pytest.raises(ValueError, match="title must be text"):
        lesson.title = bad
    with pytest.raises(ValueError, match="text must be text"):
        lesson.steps[0].text = bad
    assert (lesson.title, lesson.steps[0].text) == ("Columns", "One")


def test_a_title_or_a_text_that_is_set_later_is_the_same_lesson(tmp_path):
    lesson = homework("Draft", "Draft")
    lesson.title, lesson.steps[1].text = " Week\n  1 ", "Two\n    lines"
    done(lesson, "Ann", "5H>3").save(tmp_path / "ann.json")
    assert sw.gradebook(tmp_path, homework(" Week\n  1 ", "Two\n    lines")).notes == []


MOVES = ["5H>1", "5H>3", "QD", "draw", "6D", "5S", "KS", "done", "what?"]


@given(
    st.lists(st.sampled_from([*MOVES, "retry", "show_answer", "go", "undo", "direct"]), min_size=25)
)
def test_whatever_a_learner_does_replays_to_the_same_progress(tmp_path_factory, actions):
    lesson = homework()
    tutor = lesson._engine
    for action in actions:
        if action in MOVES:
            lesson.play(action)
        elif action == "go":
            tutor.go((tutor.index + 1) % 3)
        elif action == "undo" and tutor.game.referee.can_undo:
            lesson.game.undo()
        elif action == "direct" and lesson.game.legal_moves():
            lesson.game.play(lesson.game.legal_moves()[-1])
        elif action in ("retry", "show_answer"):
            getattr(tutor, action)()
    path = tmp_path_factory.mktemp("work") / "work.txt"
    path.write_text(lesson.result_code())
    assert sw.gradebook(path, homework()).rows[0].steps == lesson.progress


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
def test_a_courses_answer_key_earns_full_marks(tmp_path, kind):
    lesson = sw.course(kind)
    done(lesson, "Key", *(" ".join(step.answer) for step in lesson.steps))
    (tmp_path / "key.txt").write_text(lesson.result_code())
    assert sw.gradebook(tmp_path, sw.course(kind)).rows[0].passed == len(lesson.steps)
    assert not sw.course(kind).finished


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("suffix", ["json", "code"])
def test_stored_work_is_still_marked(suffix, version):
    book = sw.gradebook(
        Path(__file__).parents[1] / f"samples/lesson-{version}/work.{suffix}", homework()
    )
    assert (book.rows[0][:2], book.rows[0].steps[0], book.notes) == (
        ("Zoë", 2),
        (True, 1, False),
        [],
    )


def test_arguments_the_wrong_way_round_are_named(tmp_path):
    with pytest.raises(TypeError, match="a folder and then your Lesson"):
        sw.gradebook(homework(), tmp_path)


def test_the_best_hand_in_is_the_one_with_the_highest_mark(tmp_path):
    done(homework(), "Ann", "5H>3").save(tmp_path / "alone.json")
    helped = homework()
    for moves in ("5H>3", "QD"):
        helped._engine.show_answer()
        done(helped, "Ann", moves)
    helped.save(tmp_path / "helped.json")
    assert [(row.file, row.passed) for row in sw.gradebook(tmp_path, homework()).rows] == [
        ("alone.json", 1)
    ]


@pytest.mark.parametrize("suffix", ["json", "code"])
@pytest.mark.parametrize("folder, earned", [("lesson-2", 2), ("lesson-3", 1)])
def test_an_answer_costs_its_mark_only_since_the_table_has_warned_of_that(folder, earned, suffix):
    book = sw.gradebook(Path(__file__).parents[1] / f"samples/{folder}/answer.{suffix}", homework())
    assert (book.rows[0].passed, book.rows[0].earned) == (2, earned)
    assert ["not warned" in note for _, note in book.notes] == [True] * (folder == "lesson-2")
