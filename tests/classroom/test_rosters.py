"""Rosters as teachers have them, and the marks that go back."""

import csv
import io

import pandas
import pytest

from tests.classroom.conftest import cells

MOODLE = """\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum grade","Last modified (grade)"
"Participant 11","Zoë Ng",,Submitted,,20.00,-
"Participant 12","Zoë Ng",,Submitted,,20.00,-
"Participant 13","Bo Chan",,"No submission",,20.00,-
"""  # noqa: E501
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Essay (5),Queens (6),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,5.00,20.00,(read only)
"Ng, Zoë",11,s1,zng,A,4.00,,80
"Ng, Zoë",12,s2,zng2,A,3.00,,60
"Chan, Bo",13,s3,bchan,A,EX,,
"Student, Test",99,,abc,A,,,
"""
BLACKBOARD = """"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Queens [Total Pts: 20 Score] |77"
Ng\tZoë\t11\t501\t
Ng\tZoë\t12\t502\t
Chan\tBo\t13\t503\t
"""  # noqa: E501
EXPORTS = {
    "Moodle": (MOODLE.encode(), "Zoë Ng_{}_assignsubmission_file/a.json", 4),
    "Canvas": (CANVAS.encode(), "ngzoë_{0}_9{0}_a.json", 6),
    "Blackboard": (BLACKBOARD.encode("utf-16"), "HW_{}_attempt_2026-03-02-10-00-00_a.json", 4),
}
SAVED = {
    "names alone": "Zoë Ng\nBo Chan\n".encode("utf-8-sig"),
    "surname first": "Ng, Zoë\r\n\r\nChan, Bo".encode("cp1252"),
    "a heading": "Name\nZoë Ng\n\nBo Chan".encode("utf-8-sig"),
    "two columns": "Email;Last name;First name\n;;\nz@example.org;Ng;Zoë\n;Chan;Bo\n".encode(),
    "German": "sep=;\nName;Vorname;Klasse\nNg;Zoë;9a\nChan;Bo;9a".encode("cp1252"),
    "a title": "Students\n\nNo.,Student name\n1, Zoë Ng \n2,Bo\xa0Chan".encode(),
    "tabs": "first_name\tlast_name\nZoë\tNg\nBo\tChan".encode("utf-16"),
    "Moodle's, rearranged": "Full name,Grade,Identifier\nZoë Ng,,Participant 1\n"
    "Bo Chan,,Participant 2\nTotal,,".encode(),
    "old Mac lines": "Name\rZoë Ng\rBo Chan".encode(),
}


def assert_reads_as_clean(class_, roster):
    class_.hand_in("a.json", "Zoë Ng", 1)
    book = class_.book(roster)
    assert book.notes == [] and book.rows[0].name in ("Zoë Ng", "Ng, Zoë")
    assert book.missing in (["Bo Chan"], ["Chan, Bo"])


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_roster_as_people_save_it_reads_like_a_clean_one(class_, tmp_path, data):
    (path := tmp_path / "roster.csv").write_bytes(data)
    assert_reads_as_clean(class_, path)
    with path.open("rb") as file:
        assert_reads_as_clean(class_, file)
        assert_reads_as_clean(class_, file)  # as when the cell is run again


NAMES = ["Zoë Ng", None, "Bo Chan"]


@pytest.mark.parametrize(
    "roster",
    [
        pandas.DataFrame({"Name": NAMES, "Year": [9, None, 9]}),
        pandas.DataFrame({"Name": NAMES, "Year": [9, None, 9]}).dropna().set_index("Name"),
        pandas.DataFrame({"first": ["Zoë", "Bo"], "last": ["Ng", "Chan"]}),
        pandas.DataFrame(NAMES),
        pandas.Series(NAMES),
    ],
)
def test_a_data_frame_is_read_by_its_rows(class_, roster):
    assert_reads_as_clean(class_, roster)


@pytest.mark.parametrize(
    "roster, cause",
    [
        (io.StringIO("a,b\n1,2"), "No column of names"),
        (pandas.DataFrame({"a": [1], "b": [2]}), "No column of names"),
        (pandas.DataFrame({"Ann Lee": ["Bo Chan"]}), "No column of names"),
        (io.StringIO("\n"), "empty"),
        (io.StringIO("Name,ID\n"), "empty"),
        (io.BytesIO(b"PK\3\4"), "save it as CSV"),
        (io.StringIO("Name,ID\nAnn,1\nBo,1"), "to both"),
        ({"Ann": 1}, "list of names"),
        (map(str, range(10**9)), "at most"),
    ],
)
def test_a_roster_that_cannot_be_read_is_refused_with_the_cause(class_, roster, cause):
    with pytest.raises(ValueError, match=cause):
        class_.book(roster)


@pytest.mark.parametrize("as_frame", [False, True])
@pytest.mark.parametrize("data, form, column", EXPORTS.values(), ids=EXPORTS)
def test_a_platforms_roster_comes_back_with_the_marks(
    class_, tmp_path, data, form, column, as_frame
):
    (roster := tmp_path / "roster.csv").write_bytes(data)
    options = {"sep": "\t", "encoding": "utf-16"} if "HW" in form else {}
    class_.hand_in(form.format(11), "Bo Chan", 1)
    class_.hand_in(form.format(12), "", 4)
    book = class_.book(pandas.read_csv(roster, **options) if as_frame else roster)
    assert [row.student_id for row in book.rows] == ["11", "12"] and len(book.missing) == 1
    for _ in range(2):
        book.export_marks(tmp_path / "marks.csv")
    written = cells(tmp_path / "marks.csv")
    assert [row[column] for row in written if "Ng" in "".join(row) or "Chan" in "".join(row)] == [
        "5",
        "20",
        "",
    ]
    if not as_frame:
        text = data.decode(options.get("encoding", "utf-8-sig"))
        original = csv.reader(io.StringIO(text), delimiter=options.get("sep", ","))
        for before, after in zip(original, written, strict=True):
            assert before[:column] + before[column + 1 :] == after[:column] + after[column + 1 :]


def test_another_assignments_marks_are_not_overwritten(class_, tmp_path):
    class_.hand_in("ngzoë_11_9_a.json", "", 1)
    book = class_.book(io.StringIO(CANVAS.replace("Queens", "Quiz")))
    book.export_marks(tmp_path / "marks.csv", out_of=10)
    written = cells(tmp_path / "marks.csv")
    assert [row[-1] for row in written] == ["Queens", "", "10", "2.5", "", "", ""]
    assert written[3][5:7] == ["4.00", ""]
    with pytest.raises(ValueError, match="identifies the students"):
        book.export_marks(tmp_path / "quiz.csv", column="Student")
    book.export_marks(tmp_path / "quiz.csv", column="Quiz")
    assert cells(tmp_path / "quiz.csv")[3][5:] == ["4.00", "5", "80"]


def test_an_anonymous_worksheet_is_matched_by_id(class_, tmp_path):
    class_.hand_in("Participant_12_assignsubmission_file/a.json", "Zoë Ng", 2)
    roster = "Identifier,Status,Grade\nParticipant 11,,\nParticipant 12,,\n"
    class_.book(io.StringIO(roster)).export_marks(tmp_path / "marks.csv", out_of=10)
    assert [row[2] for row in cells(tmp_path / "marks.csv")] == ["Grade", "", "5"]


def test_a_mark_that_fits_nobody_or_the_wrong_maximum_is_pointed_out(class_, tmp_path):
    class_.hand_in("Bo Chan_77_assignsubmission_file/a.json", "", 2)
    with pytest.warns(UserWarning) as caught:
        class_.book(io.StringIO(MOODLE)).export_marks(tmp_path / "marks.csv", out_of=10)
    assert "maximum is 20" in str(caught[0].message) and "Bo Chan (5)" in str(caught[1].message)
    assert [row[4] for row in cells(tmp_path / "marks.csv")] == ["Grade", "", "", ""]


def test_with_a_list_of_names_the_marks_are_a_new_list(class_, tmp_path):
    class_.hand_in("a.json", "=Ann", 3)
    class_.book(["=Ann", "Bo"]).export_marks(tmp_path / "marks.csv", out_of=10)
    assert [row[::2] for row in cells(tmp_path / "marks.csv")[1:]] == [["'=Ann", "7.5"], ["Bo", ""]]


def test_no_export_replaces_the_roster_or_another_report(class_, tmp_path):
    (roster := tmp_path / "roster.csv").write_text(MOODLE, encoding="utf-8")
    (other := tmp_path / "essay.csv").write_text(
        MOODLE.replace(",,20.00", ",18,50.00"), encoding="utf-8"
    )
    book = class_.book(roster)
    book.to_csv(tmp_path / "book.csv")
    book.to_csv(tmp_path / "book.csv")
    for write, path in (
        (book.to_csv, roster),
        (book.export_marks, roster),
        (book.export_marks, other),
        (book.export_marks, tmp_path / "book.csv"),
    ):
        before = path.read_bytes()
        with pytest.raises(FileExistsError):
            write(path)
        assert path.read_bytes() == before
    with pytest.raises(ValueError, match=r"must end in \.csv"):
        book.export_marks(tmp_path / "marks.xlsx")
    with pytest.raises(ValueError, match="out_of"):
        book.export_marks(tmp_path / "marks.csv", out_of=0)
