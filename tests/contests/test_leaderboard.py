import csv
import io
import json
import os
import sys

import pytest

import solitaire_widget as sw
from tests.helpers import play


@pytest.fixture
def hand_in(tmp_path, wall):
    def save(file, moves="", name="", done=True, deal=7, **options):
        game = play(sw.Klondike(deal, player_name=name, **options), moves)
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
    (tmp_path / "link.json").symlink_to("nowhere")
    os.mkfifo(tmp_path / "pipe.json")
    board = sw.leaderboard(tmp_path)
    assert [row.file for row in board.rows] == ["good.json"]
    assert dict(board.left_out) == {
        "case-5.json": "assisted",
        "empty.json": "damaged: The record is empty.",
        "link.json": "unreadable: not an ordinary file",
        "manual.json": "on a manual clock",
        "pipe.json": "unreadable: not an ordinary file",
        "practice.json": "practice",
        "unfinished.json": "unfinished",
    }
    assert "on a manual clock" in str(board) and "on a manual clock" in board._repr_html_()


def test_names_stay_text(tmp_path, hand_in):
    names = ["<img src=x onerror=alert(1)>", "=1+1", " @SUM(A1)", 'Zoë, "Z";=2']
    for number, name in enumerate(names):
        hand_in(f"{number}.json", name=name)
    board = sw.leaderboard(tmp_path)
    assert "<img" not in board._repr_html_()
    rows = csv.DictReader(io.StringIO(board.to_csv()))
    assert [row["name"] for row in rows] == [names[0], "'=1+1", "' @SUM(A1)", names[3]]
    board.to_csv(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes() == board.to_csv().encode("utf-8-sig")


def test_a_missing_folder_or_library_is_named(tmp_path, monkeypatch):
    with pytest.raises(FileNotFoundError, match="is not a folder"):
        sw.leaderboard(tmp_path / "nowhere")
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ImportError, match="pip install pandas"):
        sw.leaderboard(tmp_path).to_pandas()


def test_a_further_attempt_still_ranks_and_is_noted_everywhere(tmp_path, hand_in):
    hand_in("first.json")
    record = json.loads((tmp_path / "first.json").read_text())
    (tmp_path / "again.json").write_text(json.dumps(record | {"attempt": 3}))
    board = sw.leaderboard(tmp_path)
    assert len(board.rows) == 2 and board.notes == [("again.json", "attempt 3")]
    for shown in (str(board), board._repr_html_(), board.to_csv(), board.to_pandas().to_string()):
        assert "attempt 3" in shown
