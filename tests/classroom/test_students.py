"""Which student a piece of work belongs to."""

import io
import json

import pytest

import solitaire_widget as sw
from solitaire_widget.records import base62, homework

DATE = "attempt_2026-03-02-10-00-00"
PLATFORMS = {
    "Moodle, nested": "Ann Lee_{id}_assignsubmission_file/work.json",
    "Moodle, flat": "Ann Lee_{id}_assignsubmission_file_work.json",
    "Moodle, in a folder": "Week 1/Ann Lee_{id}_assignsubmission_file_/more/work.json",
    "Moodle, anonymous": "Participant_{id}_assignsubmission_file/work.json",
    "Canvas": "leeann_{id}_9{id}_work.json",
    "Canvas, late": "leeann_LATE_{id}_9{id}_work.json",
    "Canvas, anonymous": "LATE_anon_{id}_9{id}_work.json",
    "Blackboard": f"Home_work 1_{{id}}_{DATE}_work.json",
}


@pytest.mark.parametrize("form", PLATFORMS.values(), ids=PLATFORMS)
def test_a_platforms_ids_keep_namesakes_apart_even_on_one_computer(class_, form):
    class_.hand_in(form.format(id=10001), "Ann Lee", 1, "shared")
    class_.hand_in(form.format(id=10002), "Ann Lee", 3, "shared")
    assert {id: passed for id, (_, passed) in class_.by_id().items()} == {"10001": 1, "10002": 3}


def test_the_platform_outranks_the_name_typed_inside(class_):
    class_.hand_in("Ann Lee_1_assignsubmission_file/a.json", "Ann Lee", 1)
    class_.hand_in(
        "Bo Chan_2_assignsubmission_file/Ann Lee_1_assignsubmission_file.txt", "Ann Lee", 4
    )
    assert class_.marks(["Ann Lee", "Bo Chan"]) == [("Ann Lee", 1), ("Bo Chan", 4)]
    assert [note for _, note in class_.book().notes] == ["The name typed in the file is “Ann Lee”."]


def test_anonymous_marking_does_not_show_the_typed_name(class_):
    class_.hand_in("Participant_7_assignsubmission_file/a.json", "Ann Lee", 1)
    assert class_.marks() == [("Participant 7", 1)] and "Ann" not in str(class_.book())


def test_blackboards_receipt_names_the_student_and_a_second_attempt_is_the_same_one(class_):
    class_.hand_in(f"HW_1_a_lee_{DATE}_a.json", "", 3)
    class_.hand_in("HW_1_a_lee_attempt_2026-03-03-10-00-00_a.json", "Bo", 1)
    (class_.folder / f"HW_1_a_lee_{DATE}.txt").write_text("Name: Ann Lee (a_lee)\nAssignment: HW_1")
    assert class_.by_id() == {"a_lee": ("Ann Lee", 3)} and len(class_.book().left_out) == 1


@pytest.mark.parametrize("form", ["week_1_2_{}.json", "{}_2026_12_01.json", "{}_7_1_final.json"])
def test_a_name_that_only_looks_like_canvass_merges_nobody(class_, form):
    class_.hand_in(form.format("ann"), "Ann", 1)
    class_.hand_in(form.format("bo"), "Bo", 2)
    assert [(row.name, row.student_id) for row in class_.book().rows] == [
        ("Ann", None),
        ("Bo", None),
    ]


def test_a_student_who_uploaded_only_a_screenshot_is_not_missing(class_):
    (class_.folder / "leeann_1_9_screen.png").write_bytes(b"\x89PNG")
    book = class_.book(["Ann Lee"])
    assert book.missing == [] and [one[::3] for one in book.not_counted] == [("Ann Lee", "1")]


@pytest.mark.parametrize("is_old", [False, True])
def test_two_students_with_the_same_name_each_keep_their_own_mark(class_, is_old):
    class_.hand_in("a.json", "Ann Lee", 1, is_old=is_old)
    class_.hand_in("b.json", "Ann Lee", 3, is_old=is_old)
    for roster in (None, ["Ann Lee", "Ann Lee"]):
        book = class_.book(roster)
        assert sorted(row.passed for row in book.rows) == [1, 3]
        assert (len(book.notes), book.missing, book.left_out) == (2, [], [])
    assert class_.marks(["Lee, Ann", "Bo Chan"]) == [("Lee, Ann", 3)]


def test_two_names_from_one_folder_are_two_people_and_unnamed_work_is_neithers(class_):
    for name, passed in (("Ann", 1), ("Bo", 2), ("", 3)):
        class_.hand_in(f"work{passed}.json", name, passed, "shared")
    assert class_.marks() == [("Ann", 1), ("Bo", 2), ("work3", 3)]


def test_unnamed_work_joins_its_folders_only_named_person(class_):
    class_.hand_in("a.json", "", 3, "laptop")
    class_.hand_in("b.json", "Ann", 1, "laptop")
    class_.hand_in("c.json", "", 2)
    assert class_.marks() == [("Ann", 3), ("c", 2)]


def test_a_file_named_after_one_student_with_anothers_name_inside_is_given_to_neither(class_):
    class_.hand_in("Gus Hay.json", "Gus Hay", 1, "shared")
    class_.hand_in("Di Fox.json", "Gus Hay", 4, "shared")
    book = class_.book(["Hay, Gus", "Fox, Di"])
    assert [row[:2] for row in book.rows] == [("Gus Hay", 4), ("Hay, Gus", 1)]
    assert "could be any of" in dict(book.notes)["Di Fox.json"] and book.missing == ["Fox, Di"]


def test_unnamed_work_in_a_mail_is_its_senders(class_):
    code = sw.course(sw.Universe).result_code()
    (class_.folder / "3.eml").write_text(f"From: Bo Chan <bo@example.org>\n\n{code}")
    assert [row.name for row in sw.gradebook(class_.folder, sw.course(sw.Universe)).rows] == [
        "Bo Chan"
    ]


def test_work_sent_by_mail_joins_the_same_students_upload(class_):
    class_.hand_in("Ann Lee_1_assignsubmission_file/a.json", "Annie", 1, "laptop")
    class_.hand_in("late.json", "Annie", 4, "laptop")
    assert class_.by_id() == {"1": ("Ann Lee", 4)}


@pytest.mark.parametrize(
    "listed, typed",
    [
        ("Surname, First M.", "First Surname"),
        ("Lee, Ann M.", "ann marie lee"),
        ("García López, María", "Maria Garcia Lopez"),
        ("García López, María Elena", "Maria Garcia Lopez"),
        ("Ann Marie Lee", "Lee, Ann M."),
        ("Søren Łukasz", "Soren Lukasz"),
        ("Jörg Müller", "Joerg Mueller"),
        ("Joerg Mueller", "Jörg Müller"),
        ("Jörg Müller", "Jorg Mueller"),
        ("Sean O’Brien", "Sean OBrien"),
        ("Sean O'Brien", "sean o brien"),
        ("Anne-Marie Roy", "Anne Marie Roy"),
        ("Ann Lee", "AnnLee"),
        ("李明", "Li Ming"),
        ("\ufeffAnn Lee", "Ann Lee"),
    ],
)
def test_a_name_is_matched_however_it_is_typed(class_, listed, typed):
    class_.hand_in("a.json", typed, 1)
    book = class_.book([listed, "Bo Chan"])
    assert (book.rows[0].name, book.missing, book.notes) == (
        listed.strip("\ufeff"),
        ["Bo Chan"],
        [],
    )


@pytest.mark.parametrize(
    "listed, typed",
    [
        ("Ab Cde", "Abc De"),
        ("Li Xu", "Li Xue"),
        ("李明", "黎明"),
        ("Lee, Ann M.", "Ann B. Lee"),
        ("Student 1", "Student 2"),
        ("Ann Lee", "Ann"),
    ],
)
def test_different_names_are_not_merged(class_, listed, typed):
    class_.hand_in("a.json", typed, 1)
    book = class_.book([listed])
    assert (book.rows[0].name, book.missing) == (typed, [listed])


def test_a_name_that_fits_two_students_is_reported_and_not_guessed(class_):
    roster = ["Lee, Ann M.", "Lee, Ann B."]
    class_.hand_in("a.json", "Ann Lee", 1)
    book = class_.book(roster)
    assert (book.rows[0].name, book.missing) == ("Ann Lee", roster)
    assert "could be any of" in book.notes[0].note and "may be this student's" in str(book)


def test_a_shorter_name_is_matched_once_the_longer_one_has_handed_in(class_):
    class_.hand_in("a.json", "Ann Lee", 1)
    class_.hand_in("b.json", "Ann B Lee", 2)
    assert class_.marks(["Lee, Ann", "Lee, Ann B."]) == [("Lee, Ann", 1), ("Lee, Ann B.", 2)]


def test_one_of_two_equal_names_is_missing(class_):
    class_.hand_in("a.json", "Ann Lee", 1)
    assert class_.book(["Ann Lee", "Ann Lee"]).missing == ["Ann Lee"]


def test_two_uploads_are_not_merged_by_a_roster_that_has_their_name_once(class_):
    class_.hand_in("leeann_1_8_a.json", "Ann Lee", 1)
    class_.hand_in("leeann_2_9_a.json", "Ann Lee", 3)
    assert class_.by_id(["Ann Lee"]) == {"1": ("Ann Lee", 1), "2": ("Ann Lee", 3)}


@pytest.mark.parametrize("heading", ["ID number", "id"])
def test_a_schools_own_ids_are_not_taken_for_the_platforms(class_, heading):
    class_.hand_in("Ann Lee_1_assignsubmission_file/a.json", "", 1)
    class_.hand_in("Bo Chan_2_assignsubmission_file/a.json", "", 3)
    roster = io.StringIO(f"First name,Last name,{heading}\nAnn,Lee,2\nBo,Chan,1\n")
    assert class_.by_id(roster) == {"1": ("Ann Lee", 1), "2": ("Bo Chan", 3)}


def stamps(tmp_path):
    game, lesson = sw.Klondike(7), sw.course(sw.Universe)
    game.done()
    game.save(tmp_path / "game.json")
    lesson.save(tmp_path / "work.json")
    (code,) = base62.codes_in(lesson.result_code())
    return {
        sw.Match.from_code(game.challenge_code()).opponent._engine.handed_in_by[1],
        homework.record_of(code)["folder_id"],
        *(json.loads(path.read_text()).get("folder_id") for path in tmp_path.glob("*.json")),
    }


def test_every_file_and_code_has_the_id_of_the_present_data_folder(tmp_path, monkeypatch, home):
    (first,) = stamps(tmp_path)
    assert first and stamps(tmp_path) == {first}
    monkeypatch.setenv("SOLITAIRE_WIDGET_HOME", str(home / "another"))
    assert stamps(tmp_path).isdisjoint({first, None})
    for unusable in ("off", tmp_path / "game.json"):
        monkeypatch.setenv("SOLITAIRE_WIDGET_HOME", str(unusable))
        assert stamps(tmp_path) == {None}


def test_a_damaged_id_is_replaced_once(tmp_path, home):
    home.mkdir()
    (home / "id.txt").write_bytes(b"\xff")
    assert len(stamps(tmp_path) - {None}) == 1


def test_a_game_that_a_teacher_saves_again_is_still_the_students(tmp_path, monkeypatch, home):
    path = tmp_path / "game.json"
    sw.Klondike(7, player_name="Ann").save(path)
    original = path.read_text()
    monkeypatch.setenv("SOLITAIRE_WIDGET_HOME", str(home / "teacher"))
    sw.load(path).save(path)
    assert path.read_text() == original
