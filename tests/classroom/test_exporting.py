"""An export never changes a mark by itself, and never guesses what a platform allows."""

import io

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.support.files import text_of
from tests.classroom.conftest import cells
from tests.helpers import play, trusted_tournament

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Queens (6)
    Points Possible,,,,,4.00
"Lee, Ann",1,,,A,{}
"Chan, Bo",2,,,A,
"Diaz, Cy",3,,,A,3.00
"""
MOODLE = """Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 1,Ann Lee,{},,4.00,{},
Participant 2,Bo Chan,,,4.00,-,
"""
ANN = "Ann Lee_1_assignsubmission_file/a.json"


@pytest.mark.parametrize("mark", ["EX", "0", "3.00"])
def test_a_mark_in_the_roster_is_changed_only_on_request(class_, tmp_path, mark):
    class_.hand_in("leeann_1_10_a.json", "", 1)
    class_.hand_in("chanbo_2_20_a.json", "", 2)
    roster = io.StringIO(CANVAS.format(mark))
    with pytest.raises(ValueError, match=rf'Lee, Ann \({mark} to 1, id 1\)\. Pass existing="keep"'):
        class_.exported(roster)
    assert not (tmp_path / "marks.csv").exists()
    assert class_.exported(roster, 5, existing="keep")[1:] == [mark, "2", "3.00"]
    assert class_.exported(roster, 5, existing="replace")[1:] == ["1", "2", "3.00"]
    assert class_.exported(roster, 5, existing="keep")[1] == mark  # as after a correction there
    with pytest.raises(ValueError, match="existing must be"):
        class_.exported(roster, existing="yes")


@pytest.mark.parametrize("mark", ["1.00", "-", "Needs Grading"])
def test_the_same_mark_or_a_placeholder_is_no_change(class_, mark):
    class_.hand_in("leeann_1_10_a.json", "", 1)
    assert float(class_.exported(io.StringIO(CANVAS.format(mark)), 5)[1]) == 1


@pytest.mark.parametrize(
    "first, second",
    [
        (["Ann Lee", "Bo Chan"], ["Bo Chan", "Ann Lee"]),
        (["Ann Lee"], ["Bo Chan"]),
        (None, None),
        ("Name;ID\nAnn Lee;1\nBo Chan;2", "Name;ID\nBo Chan;2"),
        (MOODLE.format("", "-"), MOODLE.format("Graded", "3 March 10:15")),
    ],
)
def test_late_work_that_is_exported_alone_loses_no_earlier_mark(class_, tmp_path, first, second):
    def export(roster, **options):
        book = class_.book(io.StringIO(roster) if isinstance(roster, str) else roster)
        book.export_marks(path := tmp_path / "marks.csv", out_of=4, **options)
        text = path.read_text(encoding="utf-8-sig").replace(";", ",")
        headings, *rows = [line.split(",") for line in text.splitlines()]
        at = headings.index("Grade" if "Grade" in headings else "mark")
        assert "Missing" not in text or not all(row[at] for row in rows)
        return sorted((row["Grade" in headings], row[at]) for row in rows)

    class_.hand_in(ANN, "Ann Lee", 1)
    export(first)
    class_.empty()
    class_.hand_in("late.json", "Bo Chan", 2)
    assert export(second) == export(second) == [("Ann Lee", "1"), ("Bo Chan", "2")]
    class_.hand_in("later.json", "Bo Chan", 3, "late.json")
    with pytest.raises(ValueError, match=r"Bo Chan \(2 to 3"):
        export(second)
    assert export(second, existing="keep") == [("Ann Lee", "1"), ("Bo Chan", "2")]
    assert export(second, existing="replace") == [("Ann Lee", "1"), ("Bo Chan", "3")]


def test_a_second_export_keeps_other_columns_and_what_the_teacher_wrote(class_, tmp_path):
    class_.hand_in(ANN, "", 1)
    roster, path = io.StringIO("Name,ID\nAnn Lee,1\n"), tmp_path / "marks.csv"
    for heading, out_of in (("Week 1", 4), ("Week 2", 8)):
        class_.book(roster).export_marks(path, out_of, column=heading)
    assert dict(zip(*cells(path), strict=True)) == {
        "Name": "Ann Lee",
        "ID": "1",
        "Week 1": "1",
        "Week 2": "2",
    }
    path.write_text(MOODLE.format("", "-").replace("-,\n", "-,Well done\n", 1).replace("4.00", "4"))
    assert class_.exported(io.StringIO(MOODLE.format("", "-")), 6) == ["Well done", ""]
    with pytest.raises(FileExistsError, match="Well done"):
        class_.exported(io.StringIO(MOODLE.format("", "-").replace("-,\n", "-,Good\n", 1)))


def test_another_assignments_worksheet_is_not_mixed_into_an_earlier_export(class_):
    class_.hand_in("a.json", "Ann Lee", 1)
    class_.exported(io.StringIO(MOODLE.format("", "-")))
    with pytest.raises(FileExistsError, match="none of the students"):
        class_.exported(io.StringIO(MOODLE.format("", "-").replace("pant ", "pant 7")))


SCALE = 'Identifier,Full name,Grade,Scale\nParticipant 1,Ann Lee,,"Fail\n Pass\n Merit"\n'


@pytest.mark.parametrize("roster", [SCALE, SCALE.replace("Grade,Scale", "Nota,Escala")])
def test_a_scale_takes_only_its_own_words(class_, roster):
    class_.hand_in(ANN, "", 3)
    for options in ({}, {"out_of": 10}, {"mark": lambda row: "Good"}):
        with pytest.raises(ValueError, match=r"mark=.*'Fail', 'Pass', 'Merit'"):
            class_.exported(io.StringIO(roster), **options)
    marks = class_.exported(
        io.StringIO(roster), mark=lambda row: "Pass" if row.share > 0.5 else "Fail"
    )
    assert marks == ["Pass"]


@pytest.mark.parametrize(
    "headings, who",
    [
        ("Identificador,Nom complet,Estat,Qualificació,Qualificació màxima", "Participant"),
        ("Identificador,Nome completo,Status,Nota,Nota máxima", "Participante"),
    ],
)
def test_a_worksheet_in_another_language_gives_its_maximum(class_, headings, who):
    class_.hand_in(ANN, "", 1)
    roster = io.StringIO(f'{headings}\n{who} 1,Ann Lee,,,"20,00"\n{who} 2,Bo Chan,,,"20,00"\n')
    assert class_.exported(roster, 3) == ["5", ""]


BLACKBOARD = 'Last Name,First Name,Username,"Queens [Total Pts: {} Score] |7"\nLee,Ann,alee,\n'


@pytest.mark.parametrize(
    "roster",
    [
        BLACKBOARD.format("1,000"),
        BLACKBOARD.format("1 000"),
        BLACKBOARD.format("10").replace("Queens", "Essay"),
        "Identifier,Full name,Grade\nParticipant 1,Ann Lee,\n",
        CANVAS.format("").replace("4.00", "(read only)"),
    ],
)
def test_a_platforms_maximum_that_cannot_be_read_is_asked_for(class_, roster):
    class_.hand_in("a.json", "Ann Lee", 1)
    with pytest.raises(ValueError, match="out_of="):
        class_.exported(io.StringIO(roster))
    assert "250" in class_.exported(io.StringIO(roster), -1, out_of=1000)


@pytest.mark.parametrize("value", [1.5, -0.1, float("nan"), "Pass", [1]])
def test_a_mark_that_is_not_a_share_is_refused(class_, value):
    class_.hand_in("a.json", "Ann Lee", 1)
    with pytest.raises(ValueError, match=r"share from 0 to 1.*Ann Lee"):
        class_.exported(mark=lambda row: value)


def test_a_roster_in_utf8_is_read_as_written_and_its_formulas_come_back_as_text(class_, tmp_path):
    class_.hand_in("a.json", "שרה כהן", 1)
    text = "Student,ID,SIS User ID,SIS Login ID,Section\n"
    text += '"Lee, Ann",1,,,\nשרה כהן,2,,,\n"Ray, Bob",3,,,\n'
    assert class_.marks(io.BytesIO(text.encode())) == [("שרה כהן", 1)]
    roster = io.StringIO(text.replace("1,,,", "1,-,-5,+1 + SUM(A1)"))
    class_.exported(roster, out_of=4)
    assert cells(tmp_path / "marks.csv")[1][2:5] == ["-", "-5", "'+1 + SUM(A1)"]


@given(st.text(min_size=1).filter(lambda text: "\0" not in text[:2] and "\ufeff" not in text))
@example('<meta charset="windows-1252">Zoë')
def test_valid_utf8_is_always_read_as_utf8(text):
    assert text_of(text.encode()) == text


def test_a_contest_is_graded_by_its_totals(tmp_path, wall):
    (folder := tmp_path / "in").mkdir()
    for name, deal, moves in (("Ann", 7, "QD"), ("Ann", 8, ""), ("Bo", 7, ""), ("Cy", 8, "")):
        game = play(sw.Klondike(deal, player_name=name), moves)
        game.done()
        game.save(folder / f"{name}{deal}.json")
    board, path = sw.leaderboard(folder, roster=["Ann", "Bo", "Cy"]), tmp_path / "marks.csv"
    with pytest.raises(TypeError, match="needs mark="):
        board.export_marks(path, 10)
    with pytest.raises(ValueError, match=r"several rows: Ann\..*totals\(\)"):
        board.export_marks(path, 10, mark=lambda row: 1)
    with pytest.raises(ValueError, match="out_of="):
        board.totals().export_marks(path, mark=lambda row: 1)
    board.totals().export_marks(
        path, 10, mark=lambda row: None if row.name == "Cy" else 1 / row.rank
    )
    assert [row[2] for row in cells(path)[1:]] == ["10", "5", ""]


def test_a_tournament_is_graded_without_its_baselines(tmp_path):
    (folder := tmp_path / "in").mkdir()
    (folder / "ace.py").write_text("def player(view): return None")
    options = {"roster": ["Ann", "Bo"], "assign": {"ace.py": "Bo"}, "baselines": ["steady"]}
    cup = trusted_tournament(sw.Klondike, folder, [1], **options)
    cup.export_marks(tmp_path / "marks.csv", 8, mark=lambda row: 1.0 if row.beats_greedy else 0.5)
    assert [row[::2] for row in cells(tmp_path / "marks.csv")[1:]] == [["Ann", ""], ["Bo", "4"]]
