import csv
import io
import json
import os
import shutil
import sys

import pytest

import solitaire_widget as sw
from tests.helpers import WINNING_LINE, WON_DEAL, make_special_file, play


@pytest.fixture
def hand_in(tmp_path, wall, home, monkeypatch):
    def save(file, moves="", name="", done=True, deal=7, seconds=0, computer=None, **options):
        """Each name has a computer of its own, unless another is given."""
        computer = computer or "".join(filter(str.isalnum, name.lower() or file))
        monkeypatch.setenv("SOLITAIRE_WIDGET_HOME", str(home / computer))
        game = play(sw.Klondike(deal, player_name=name, **options), moves)
        wall(seconds)
        if done:
            game.done()
        (tmp_path / file).parent.mkdir(exist_ok=True)
        game.save(tmp_path / file)

    return save


def test_like_is_ranked_with_like(tmp_path, hand_in):
    hand_in("a.json", name="low")
    hand_in("b.json", "QD", name="high")
    hand_in("late/c.JSON", "QD")
    hand_in("d.json", deal=8)
    hand_in("e.json", rules=sw.KlondikeRules(draw=1))
    hand_in(".ipynb_checkpoints/b-checkpoint.json", "QD")
    board = sw.leaderboard(tmp_path)
    assert [row[:4] for row in board.rows] == [
        ("Klondike, deal 7", 1, "high", 23),
        ("Klondike, deal 7", 1, "late/c", 23),
        ("Klondike, deal 7", 3, "low", 20),
        ("Klondike, deal 8", 1, "d", 20),
        ("Klondike, deal 7, draw=1", 1, "e", 20),
    ]
    assert board.to_pandas()["score"].tolist() == [23, 23, 20, 20, 20]


@pytest.mark.posix
def test_a_broken_link_and_a_pipe_are_left_out_without_being_read(tmp_path, hand_in):
    hand_in("good.json")
    (tmp_path / "link.json").symlink_to("nowhere")
    make_special_file(tmp_path / "pipe.json")
    reason = "The file cannot be read: it is not an ordinary file."
    assert dict(sw.leaderboard(tmp_path).left_out) == {"link.json": reason, "pipe.json": reason}


def test_each_file_left_out_has_its_reason(tmp_path, hand_in):
    hand_in("good.json")
    hand_in("unfinished.json", "QD", done=False)
    hand_in("practice.json", timed=False)
    hand_in("manual.json", clock=sw.ManualClock())
    helped = play(sw.Klondike(7), "QD")
    helped.undo()
    helped.done()
    helped.save(tmp_path / "case-5.json")
    (tmp_path / "empty.json").touch()
    board = sw.leaderboard(tmp_path)
    assert [row.file for row in board.rows] == ["good.json"]
    assert dict(board.left_out) == {
        "case-5.json": "The game was assisted: a hint or an undo was used.",
        "empty.json": "The file is damaged. The record is empty.",
        "manual.json": "The game was played on a ManualClock, not in real time.",
        "practice.json": "The game was practice, with no clock.",
        "unfinished.json": "The game is unfinished.",
    }
    assert "on a ManualClock" in str(board) and "on a ManualClock" in board._repr_html_()


def test_names_stay_text(tmp_path, hand_in):
    names = ["<img src=x onerror=alert(1)>", "=1+1", " @SUM(A1)", 'Zoë, "Z";=2']
    for number, name in enumerate(names):
        hand_in(f"{number}.json", name=name)
    board = sw.leaderboard(tmp_path)
    assert "<img" not in board._repr_html_()
    rows = csv.DictReader(io.StringIO(board.to_csv()))
    assert [row["name"] for row in rows] == [names[0], "'=1+1", "'@SUM(A1)", names[3]]
    board.to_csv(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes() == board.to_csv().encode("utf-8-sig")


def test_a_missing_folder_or_library_is_named(tmp_path, monkeypatch):
    with pytest.raises(FileNotFoundError, match="cannot find a folder"):
        sw.leaderboard(tmp_path / "nowhere")
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ImportError, match="pip install pandas"):
        sw.leaderboard(tmp_path).to_pandas()


def as_attempt(path, number):
    path.write_text(json.dumps(json.loads(path.read_text()) | {"attempt": number}))


def test_a_later_attempt_is_listed_unranked_even_if_it_is_the_only_one(tmp_path, hand_in):
    hand_in("ann.json", name="Ann")
    hand_in("bo.json", "QD", name="Bo")
    as_attempt(tmp_path / "bo.json", 3)
    board = sw.leaderboard(tmp_path, roster=["Ann", "Bo"])
    assert [row[1:4] for row in board.rows + board.unranked] == [(1, "Ann", 20), (None, "Bo", 23)]
    assert (board.missing, [row.name for row in board.totals()]) == ([], ["Ann"])
    for shown in (str(board), board._repr_html_(), board.to_csv()):
        assert shown.count("attempt 3") == 1 and "23" in shown
    best = sw.leaderboard(tmp_path, keep="best")
    assert best.rows[0][1:4] == (1, "Bo", 23) and "attempt 3" in best.to_pandas()["note"][0]


def test_of_two_games_with_the_same_date_the_better_one_is_not_taken_as_the_first(
    tmp_path, hand_in
):
    for file, moves in (("a.json", "QD"), ("b.json", "")):
        hand_in(file, moves, name="Ann")
        os.utime(tmp_path / file, (1, 1))
    assert [row.score for row in sw.leaderboard(tmp_path).rows] == [20]


@pytest.mark.parametrize("has_ids", [True, False])
def test_a_game_downloaded_before_and_after_typing_a_name_is_one_game(tmp_path, hand_in, has_ids):
    hand_in("bo.json", name="Bo", computer="shared")
    game = play(sw.Klondike(7), "QD")
    game.done()
    for game.player_name in ("", "Ann"):
        path = tmp_path / f"klondike-7{game.player_name}.json"
        game.save(path) if has_ids else path.write_text(game.to_json())
    board = sw.leaderboard(tmp_path)
    assert ([row.name for row in board.rows], board.notes) == (["Ann", "Bo"], [])


def test_totals_count_a_deal_once_under_the_usual_or_the_named_rules(tmp_path, hand_in):
    double = sw.KlondikeRules(seconds=600)
    hand_in("ann.json", "QD", name="Ann")
    hand_in("bo.json", name="Bo")
    hand_in("bo again.json", name="Bo", rules=double)
    totals = sw.leaderboard(tmp_path, roster=["Ann", "Bo", "Cy"]).totals()
    assert [row[:4] for row in totals] == [(1, "Ann", 23, 1), (2, "Bo", 20, 1)]
    assert "seconds=600 is not in the total" in str(totals) and "Cy" in totals.to_csv()
    named = sw.leaderboard(tmp_path, deals=[7, sw.Klondike(7, rules=double)]).totals()
    assert [row[1:3] for row in named] == [("Bo", 20), ("Ann", 0)]


@pytest.mark.parametrize("pace, is_marked", [(0, True), (0.5, False)])
def test_a_game_faster_than_a_person_is_marked_in_the_ranking(tmp_path, wall, pace, is_marked):
    game = sw.Klondike(WON_DEAL, player_name="Ann")
    for move in WINNING_LINE:
        game.play(move)
        wall(pace)
    game.save(tmp_path / "ann.json")
    board = sw.leaderboard(tmp_path)
    for report in (board, board.totals()):
        line, *_ = [
            line for line in str(report).splitlines() if "Ann " in line or line[-3:] == "Ann"
        ]
        assert ("faster than a person" in line.lower()) == is_marked


def test_work_that_does_not_count_is_shown_with_its_reason_and_not_as_missing(tmp_path, hand_in):
    hand_in("ann.json", name="Ann", deal=8)
    hand_in("bo.json", name="Bo", timed=False)
    board = sw.leaderboard(tmp_path, deals=7, roster=["Ann", "Bo", "Cy"])
    notes = {row["name"]: row["note"] for row in csv.DictReader(io.StringIO(board.to_csv()))}
    assert board.missing == ["Cy"] and [one.name for one in board.not_counted] == ["Ann", "Bo"]
    assert "deal 8" in notes["Ann"] and "practice" in notes["Bo"] and "Missing" in notes["Cy"]


def test_a_copy_counts_once_and_a_copy_under_another_name_is_noted(tmp_path, hand_in):
    hand_in("x.json", "QD", name="Ann")
    shutil.copy(tmp_path / "x.json", tmp_path / "x (1).json")
    (tmp_path / "x as a code.txt").write_text(sw.load(tmp_path / "x.json").challenge_code())
    hand_in("y.json", "QD", name="Bo")
    hand_in("z.json", "QD", name="Cy", seconds=1)
    board = sw.leaderboard(tmp_path)
    assert [row.file for row in board.rows] == ["x.json", "y.json", "z.json"]
    assert {why for _, why in board.left_out} == {"This is a copy of x.json."} and len(
        board.left_out
    ) == 2
    assert board.notes == [
        ("x.json", "It has the same moves at the same times as y.json."),
        ("y.json", "It has the same moves at the same times as x.json."),
    ]


@pytest.mark.parametrize("keep, files", [("all", "bca"), ("first", "c"), ("best", "b")])
def test_keep_chooses_among_one_persons_games(tmp_path, hand_in, keep, files):
    hand_in("a.json", name="ann  lee")
    hand_in("b.json", "QD", name="ANN LEE ")
    hand_in("c.json", "QD", name="Ann Lee", seconds=30)
    os.utime(tmp_path / "c.json", (1, 1))
    board = sw.leaderboard(tmp_path, keep=keep)
    assert "".join(row.file[0] for row in board.rows) == files
    assert len(board.left_out) == 3 - len(files)
    assert {note.file[0] for note in board.notes} == set(files) - {"c"}
    assert [row[1:4] for row in board.totals()] == [(board.rows[0].name, board.rows[0].score, 1)]


def test_the_first_attempt_is_first_whatever_the_files_dates(tmp_path, hand_in):
    hand_in("second.json", "QD", name="Ann")
    record = json.loads((tmp_path / "second.json").read_text())
    (tmp_path / "second.json").write_text(json.dumps(record | {"attempt": 2}))
    hand_in("first.json", name="Ann")
    assert [row.file for row in sw.leaderboard(tmp_path, keep="first").rows] == ["first.json"]


def test_the_roster_says_who_is_missing_and_names_nameless_work(tmp_path, hand_in):
    hand_in("a.json", name="lee, ann")
    hand_in("Bo Chan_4711_assignsubmission_file_/game.json", "QD")
    hand_in("hw2_cy_diaz.json", "draw")
    hand_in("e.json", "draw draw", name="Stranger")
    board = sw.leaderboard(tmp_path, roster=["Ann Lée", "Bo Chan", "Cy Diaz", "Dee", ""])
    assert {row.name for row in board.rows} == {"Ann Lée", "Bo Chan", "Cy Diaz", "Stranger"}
    assert (board.missing, board.notes) == (
        ["Dee"],
        [("e.json", "This student is not on the roster.")],
    )
    assert "Dee" in str(board)


def test_the_wrong_deal_or_rules_are_told_apart(tmp_path, hand_in):
    hand_in("right.json")
    hand_in("wrong.json", name="Bo", deal=8)
    hand_in("easier.json", rules=sw.KlondikeRules(draw=1))
    by_number = sw.leaderboard(tmp_path, deals=[7])
    assert by_number.left_out == [
        ("wrong.json", "This is not one of the deals that you asked for: it is Klondike, deal 8.")
    ]
    assert [row.file for row in sw.leaderboard(tmp_path, deals=sw.Klondike(7)).rows] == [
        "right.json"
    ]


def test_deals_sort_as_numbers_and_add_up_to_a_league(tmp_path, hand_in):
    for deal in (1, 10, 11, 2):
        hand_in(f"ann{deal}.json", name="=Ann", deal=deal)
    hand_in("bo.json", name="Bo", deal=11)
    board = sw.leaderboard(tmp_path)
    assert [row.contest.split()[-1] for row in board.rows] == ["1", "2", "10", "11", "11"]
    assert board.totals().rows == [(1, "=Ann", 80, 4, None), (2, "Bo", 20, 1, None)]
    assert "'=Ann" in board.totals().to_csv()


@pytest.mark.parametrize(
    "option", [{"keep": "last"}, {"roster": "Ann"}, {"roster": [1]}, {"deals": "7"}, {"deals": []}]
)
def test_a_bad_option_is_named(tmp_path, option):
    with pytest.raises(ValueError, match=next(iter(option))):
        sw.leaderboard(tmp_path, **option)
