"""A match to the roster is certain, or it is a suggestion that the teacher settles."""

import io

import pytest

import solitaire_widget as sw
from tests.classroom.conftest import lesson

GROUPS = """Identifier,Full name,Status,Group,Grade,Maximum Grade
Participant 1,Ann Lee,,North,,4.00
Participant 2,Bo Chan,,St. John's_A,,4.00
Participant 3,Cy Diaz,,North,,4.00
Participant 4,Di Fox,,Default group,,4.00
Participant 5,Ed Gray,,East,,4.00
"""
POLISH = (
    GROUPS.replace("Participant", "Uczestnik")
    .replace("4.00", '"4,00",Tak,-')
    .replace(GROUPS.split("\n")[0], "Identyfikator,Imię,Stan,Grupa,Ocena,Maksymalna,Zmiana,Data")
)


def hand_in_as_groups(class_):
    class_.hand_in("North_2_assignsubmission_file/a.json", "Ann Lee", 1)
    class_.hand_in("St. Johns A_1_assignsubmission_file/a.json", "Bo Chan", 3)
    class_.hand_in("Default group_assignsubmission_file/a.json", "Di Fox", 2)


@pytest.mark.parametrize("roster", [GROUPS, POLISH], ids=["English", "Polish"])
def test_each_member_of_a_moodle_group_gets_the_groups_mark(class_, roster):
    hand_in_as_groups(class_)
    assert class_.exported(io.StringIO(roster), column=4) == ["1", "3", "1", "2", ""]
    book = class_.book(io.StringIO(roster))
    assert (book.missing, book.unmatched) == (["Ed Gray"], [])
    assert "Its members are: Ann Lee; Cy Diaz." in str(book)


def test_groups_are_found_in_a_teachers_own_roster_but_partners_are_not_groups(class_):
    hand_in_as_groups(class_)
    roster = io.StringIO("Name,Group\nAnn Lee,North\nCy Diaz,North\nDi Fox,Default group\n")
    with pytest.warns(UserWarning, match="St. Johns A"):
        assert class_.exported(roster) == ["1", "1", "2"]
    class_.empty()
    class_.hand_in("Ann Lee_1_assignsubmission_file/a.json", "", 1)
    assert class_.book(io.StringIO("Name,Partner\nAnn Lee,Bo\nBo,Ann Lee\n")).missing == ["Bo"]


def test_a_groups_id_is_not_a_participants_even_if_the_worksheet_lacks_the_groups(class_):
    hand_in_as_groups(class_)
    roster = "Identifier,Full name,Grade\nParticipant 1,Ann Lee,\nParticipant 2,Bo Chan,\n"
    book = class_.book(io.StringIO(roster))
    assert (len(book.unmatched), book.missing) == (3, ["Ann Lee", "Bo Chan"])


def test_a_members_own_work_replaces_the_groups_only_if_it_is_assigned(class_, tmp_path):
    hand_in_as_groups(class_)
    class_.hand_in("late.json", "Cy Diaz", 4)
    assert class_.book(io.StringIO(GROUPS)).unmatched == [("Cy Diaz", "late.json", ["Cy Diaz"])]
    book = class_.book(io.StringIO(GROUPS), assign={"late.json": 3})
    book.export_marks(tmp_path / "marks.csv")
    assert class_.exported(io.StringIO(GROUPS), 4, mark=lambda _: None) == ["1", "3", "4", "2", ""]


@pytest.mark.parametrize("roster", [None, ["Ann Lee", "Bo Chan", "Cy Diaz"]])
@pytest.mark.parametrize(
    "files",
    [
        "hw_03_10_2026/a.json hw_03_10_2026/b.json hw_03_10_2026/c.json",
        "cs_101_2026_week1/a.json cs_101_2026_week1/b.json cs_101_2026_week1/c.json",
        "hw_10_11_2026/a.json hw_10_11_2026/b.json late_11_12_2026/c.json",
        "hw_10_11_a.json hw_10_12_b.json hw_11_13_c.json",
        "0a1b2c3d4e5f6a7b_1_4_over_23.json 1a1b2c3d4e5f6a7b_2_5_over_9.json c.json",
    ],
)
def test_names_with_numbers_in_them_are_not_a_canvas_download(class_, files, roster):
    expected = [("Ann Lee", 1), ("Bo Chan", 2), ("Cy Diaz", 3)]
    for file, (name, passed) in zip(files.split(), expected, strict=True):
        class_.hand_in(file, name, passed)
    assert (class_.marks(roster), class_.book(roster).platform) == (expected, "none")


def test_a_canvas_download_is_found_inside_a_dated_folder(class_):
    class_.hand_in("hw_10_11_2026/leeann_7_70_a.json", "", 1)
    class_.hand_in("hw_10_11_2026/chanbo_8_80_a.json", "", 2)
    assert class_.by_id() == {"7": ("leeann", 1), "8": ("chanbo", 2)}
    assert "a download from Canvas" in str(class_.book())


def test_the_teacher_can_say_which_platform_it_is(class_):
    class_.hand_in("leeann_7_70_a.json", "Ace", 1)
    assert (class_.marks(), class_.marks(platform="canvas")) == ([("Ace", 1)], [("leeann", 1)])
    assert class_.marks(["Ann Lee"], platform="none") == [("Ace", 1)]
    with pytest.raises(ValueError, match="that Moodle would give"):
        class_.book(platform="moodle")
    with pytest.raises(ValueError, match="platform must be"):
        class_.book(platform="Brightspace")


@pytest.mark.parametrize("form", ["typed", "file", "Moodle"])
@pytest.mark.parametrize(
    "listed, name",
    [
        ("Maria Garcia", "Maria Garcia Lopez"),
        ("García López, María", "Maria Garcia"),
        ("García López, María", "Maria Lopez"),
        ("Ann Lee", "Ann Marie Lee"),
        ("Ann Smith-Lee", "Ann Lee"),
        ("Thomas James", "James Thomas"),
        ("James, Thomas", "James Thomas"),
        ("Ann Lee", "Ann Lea"),
        ("Ann Lee", "Ann"),
    ],
)
def test_a_name_that_is_only_similar_is_a_suggestion(class_, listed, name, form):
    file = {"typed": "a", "file": name, "Moodle": f"{name}_1_assignsubmission_file/a"}[
        form
    ] + ".json"
    class_.hand_in(file, name * (form == "typed"), 3)
    book = class_.book([listed, "Bo Chan"])
    assert (book.unmatched, book.missing) == ([(name, file, [listed])], [listed, "Bo Chan"])
    with pytest.warns(UserWarning, match="not exported"):
        assert class_.exported([listed, "Bo Chan"]) == ["", ""]
    assert class_.book().unmatched == []


def test_canvas_puts_the_surname_first(class_):
    class_.hand_in("jamesthomas_1_10_a.json", "", 1)
    class_.hand_in("thomasjames_2_20_a.json", "", 2)
    assert class_.marks(["James Thomas", "Thomas James"]) == [
        ("James Thomas", 2),
        ("Thomas James", 1),
    ]


def test_a_name_without_its_middle_name_counts_only_if_nobody_else_claims_the_entry(class_):
    class_.hand_in("a.json", "Ann Lee", 4)
    assert class_.marks(["Ann Marie Lee"]) == [("Ann Marie Lee", 4)]
    class_.hand_in("b.json", "Ann Marie Lee", 1)
    assert class_.marks(["Ann Marie Lee"]) == [("Ann Lee", 4), ("Ann Marie Lee", 1)]


def test_the_same_name_is_certain_unless_two_people_use_it_and_a_longer_one_is_free(class_):
    class_.hand_in("a.json", "Ann Lee", 1)
    assert class_.book(["Lee, Ann", "Lee, Ann B."]).missing == ["Lee, Ann B."]
    class_.hand_in("b.json", "Ann Lee", 4)
    assert len(class_.book(["Lee, Ann", "Lee, Ann B."]).unmatched) == 2


def test_anonymous_ids_are_not_compared_with_a_teachers_own(class_):
    class_.hand_in("Participant_3_assignsubmission_file/a.json", "", 4)
    class_.hand_in("Participant_2_assignsubmission_file/a.json", "Ann Lee", 2)
    roster = io.StringIO("Name,ID\nAnn Lee,1\nBo Chan,2\nCy Diaz,3\n")
    with pytest.warns(UserWarning, match="Participant 3"):
        assert class_.exported(roster) == ["2", "", ""]


def test_with_a_roster_a_shared_computer_gives_only_a_suggestion(class_):
    class_.hand_in("Bo Chan_2_assignsubmission_file/a.json", "Ann Lee", 1, "shared")
    class_.hand_in("late.json", "Ann Lee", 3, "shared")
    class_.hand_in("unnamed.json", "", 4, "shared")
    book = class_.book(["Ann Lee", "Bo Chan"])
    assert [row[:2] for row in book.rows] == [("Ann Lee", 3), ("Bo Chan", 1), ("unnamed", 4)]
    assert [sorted(work.suggestions) for work in book.unmatched] == [["Ann Lee", "Bo Chan"]]


def test_unmatched_work_comes_first_with_a_line_that_settles_it(class_):
    roster = ["Maria Garcia", "Sean O'Brien", "Bo Chan"]
    class_.hand_in("a.json", "<b>Maria Garcia Lopez", 1)
    class_.hand_in("b.json", "OBrien Sean", 2)
    class_.hand_in("c.json", "Ace", 3)
    book = class_.book(roster, assign={"ace": "Chan, Bo"})
    html = book._repr_html_()
    assert (
        html.index("Not matched") < html.index("assign=") < html.index("Marks")
        and "<b>" not in html
    )
    (line,) = [line for line in str(book).splitlines() if line.startswith("assign=")]
    settled = class_.book(roster, **eval(f"dict({line})"))
    assert [row[:2] for row in settled.rows] == [(roster[2], 3), (roster[0], 1), (roster[1], 2)]
    assert (settled.unmatched, settled.missing) == ([], []) and "assign" not in str(settled)


def test_work_that_is_assigned_to_nobody_gives_no_mark(class_):
    class_.hand_in("a.json", "Ann Lee", 1)
    class_.hand_in("b.json", "Ann Lee", 4)
    book = class_.book(["Ann Lee"], assign={"b.json": None})
    assert [work.file for work in book.unmatched] == ["b.json"]
    assert "1 of them not matched" in str(book) and "assign={'b.json': None}" in str(book)


NAMESAKES = "Name,ID\nAnn Lee,a1\nAnn Lee,a2\n"


def test_namesakes_are_assigned_by_file_and_id(class_):
    class_.hand_in("a.json", "Ann Lee", 1, "shared")
    class_.hand_in("b.json", "Ann Lee", 3, "shared")
    assert "Ann Lee (id a1); Ann Lee (id a2)" in str(class_.book(io.StringIO(NAMESAKES)))
    book = class_.book(io.StringIO(NAMESAKES), assign={"Ann Lee": "a1", "b.json": "A2"})
    assert {row.student_id: row.passed for row in book.rows} == {"a1": 1, "a2": 3}


def test_assigning_one_of_two_namesakes_does_not_bring_in_the_other(class_):
    class_.hand_in("leeann_1_8_a.json", "Ann Lee", 1)
    class_.hand_in("leeann_2_9_a.json", "Ann Lee", 3)
    book = class_.book(["Ann Lee"], assign={"leeann_1_8_a.json": "Ann Lee"})
    assert [work.file for work in book.unmatched] == ["leeann_2_9_a.json"]
    with pytest.raises(ValueError, match="use their files"):
        class_.book(["Ann Lee"], assign={"Ann Lee": "Ann Lee"})


@pytest.mark.parametrize(
    "roster, assign, cause",
    [
        (NAMESAKES, {"b.json": "a1"}, "no work has that file or name"),
        (NAMESAKES, {"a.json": "Bo"}, "nobody on the roster"),
        (NAMESAKES, {"a.json": "Ann Lee"}, "id instead"),
        (NAMESAKES, ["a.json"], "must be a dict"),
        (None, {"a.json": "Ann Lee"}, "also pass a roster"),
    ],
)
def test_an_assignment_that_is_unclear_is_refused(class_, roster, assign, cause):
    class_.hand_in("a.json", "Ann Lee", 1)
    with pytest.raises(ValueError, match=cause):
        sw.gradebook(class_.folder, lesson(), roster=roster and io.StringIO(roster), assign=assign)
