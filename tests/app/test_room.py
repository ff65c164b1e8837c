import json
import os
import stat
import threading
import time

import pytest

import solitaire_widget as sw
from solitaire_widget.classroom.room import client, standings
from solitaire_widget.widget.projector import board


@pytest.fixture
def room(tmp_path, wall, monkeypatch):
    monkeypatch.setattr(client, "LOOK_SECONDS", 0)
    return sw.Room(tmp_path / "shared/friday").open(sw.Klondike(deal=7))


@pytest.fixture
def join(sit, room):
    def start(name, *moves):
        browser = sit(sw.Room(folder_of(room)))
        browser.press("start", name=name)
        for move in moves:
            browser.move(move)
        posted(browser)
        return browser

    return start


def folder_of(room):
    return room._engine.room


def posted(browser):
    browser.table._engine.stage.sitting.current.seat._errand.run_soon().result()


def rivals(browser):
    return [(one["label"], one["value"]) for one in browser.table.scene["board"]["rivals"]]


def test_players_see_their_rank_and_their_nearest_rivals_move(room, join):
    ann, bo = join("Ann"), join("Bo")
    ann.move("QD")
    bo.tick_until(lambda: rivals(bo) == [("Rank", "2 / 2"), ("▲ Ann", 3)])
    assert "QD" not in json.dumps(bo.table.scene["board"]["rivals"])
    assert [row[:4] for row in room.rows] == [(1, "Ann", 3, "playing"), (2, "Bo", 0, "playing")]
    assert "hint" not in bo.buttons


def test_the_final_result_is_replayed_and_the_folder_is_a_leaderboard_too(room, join):
    ann, bo = join("Ann", "QD"), join("Bo")
    ann.done()
    ann.tick_until(lambda: ann.panel["title"] == "Rank 1 of 2, so far")
    bo.done()
    ann.tick_until(lambda: ann.panel["title"] == "You win!")
    assert [row[1:4] for row in room.rows] == [("Ann", 23, "finished"), ("Bo", 20, "finished")]
    assert "checked by replay" in board(room._engine)
    assert [row.name for row in sw.leaderboard(folder_of(room)).rows] == ["Ann", "Bo"]


@pytest.mark.parametrize("forgery", ["name", "score", "cards", "hint"])
def test_a_result_that_does_not_hold_is_not_ranked(room, join, forgery):
    ann = join("Ann")
    if forgery == "hint":
        ann.game.hint()
    ann.done()
    posted(ann)
    (path,) = folder_of(room).glob("*/*_over_*")
    stored = json.loads(path.read_text())
    if forgery == "cards":
        other = sw.Klondike(8)
        other.done()
        path.write_text(json.dumps(stored | json.loads(other.to_json())))
    elif forgery != "hint":
        path.write_text(json.dumps(stored | {"score": 999} if forgery == "score" else stored))
        path.rename(path.with_name(path.name.replace("_20.", "_999.")))
    assert [(row.rank, row.status) for row in room.rows] == [(None, "void")]


def test_equal_names_are_told_apart_in_the_order_of_joining_and_stay_text(room, join):
    for name in ("<b>Ann", "<B>ann"):
        join(name)
    assert [row.name for row in room.rows] == ["<b>Ann", "<B>ann (2)"]
    assert "<b>Ann" not in board(room._engine) and "&lt;b&gt;Ann" in board(room._engine)


def test_a_player_who_drops_out_continues_as_the_same_player(room, join, sit, monkeypatch):
    join("Ann", "QD").table.close()
    monkeypatch.setattr(standings, "AWAY_SECONDS", 0)
    assert room.rows[0].status == "away"
    back = sit(sw.Room(folder_of(room)))
    back.press("continue")
    back.press("resume")
    back.done()
    posted(back)
    assert room.rows == [(1, "Ann", 23, "finished", "")]
    assert sw.leaderboard(folder_of(room)).left_out == []
    again = sit(sw.Room(folder_of(room)))
    again.tick_until(lambda: "Ann has finished" in again.block("text")["text"])


def test_a_game_that_is_still_played_stays_on_the_board_when_another_is_opened(room, join):
    join("Ann")
    assert room.rows and not room.open(sw.Klondike()).rows
    assert "game 2" in board(room._engine) and "Ann" in board(room._engine)


def test_a_second_go_is_noted(room, join):
    join("Ann", "QD").done()
    join("Ann", "QD")
    assert [row.note for row in room.rows if row.name == "Ann (2)"] == ["attempt 2"]


def test_an_early_player_waits_and_running_the_teachers_cell_again_changes_nothing(
    tmp_path, sit, wall
):
    browser = sit(sw.Room(tmp_path / "room"))
    assert "no folder" in browser.block("text")["text"] and browser.game is None
    sw.Room(tmp_path / "room").open(sw.Universe(3))
    browser.tick_until(lambda: browser.game)
    assert browser.faces() == []
    browser.press("start", name="Ann")
    posted(browser)
    room = sw.Room(tmp_path / "room").open(sw.Universe(3))
    assert [row.name for row in room.rows] == ["Ann"]
    assert room.open(sw.Klondike(4, timed=False)).rows == []
    browser.done()
    browser.tick_until(lambda: "next_game" in browser.buttons)
    browser.press("next_game")
    assert (browser.game.deal, browser.faces(), browser.fields["name"]) == (4, [], "Ann")


def test_foreign_and_half_written_files_are_passed_over_until_they_are_whole(room, join):
    join("Ann")
    (path,) = folder_of(room).glob("*/*_playing_*")
    half = path.with_name(f"{'a' * 16}_1_1_playing_5.json")
    half.write_text(path.read_text()[:99])
    os.mkfifo(path.with_name(f"{'b' * 16}_1_1_playing_5.json"))
    path.with_name("notes.txt").write_text("hello")
    (folder_of(room) / "9-00000000").mkdir()
    assert len(room.rows) == 1
    half.write_text(path.read_text().replace("Ann", "Bo"))
    os.utime(half, (0, 0))  # a machine whose clock is wrong
    assert [row.name for row in room.rows] == ["Bo", "Ann"]
    half.unlink()
    assert [len(room.rows), len(room.rows)] == [2, 1]


def test_a_refresh_opens_no_file_for_a_score_that_moves(room, join, monkeypatch):
    ann = join("Ann")
    assert room.rows[0].score == 0
    monkeypatch.setattr(standings, "read_record", None)
    ann.move("QD")
    posted(ann)
    assert room.rows[0].score == 3 and len([*folder_of(room).glob("*/*")]) == 2


def test_play_goes_on_while_the_folder_is_gone_and_the_result_arrives_later(room, join, tmp_path):
    ann, folder = join("Ann"), folder_of(room)
    folder.rename(tmp_path / "away")
    ann.move("QD")
    ann.done()
    ann.tick_until(lambda: "has not reached" in ann.block("text")["text"])
    assert not folder.exists()
    (tmp_path / "away").rename(folder)
    ann.tick_until(lambda: ann.panel["id"] == "standings")
    assert room.rows[0][2:4] == (23, "finished")


def test_a_drive_that_hangs_holds_up_no_move(room, join, monkeypatch):
    ann, is_back, write = join("Ann"), threading.Event(), client.write
    monkeypatch.setattr(client, "write", lambda *what: is_back.wait() and write(*what))
    ann.move("QD")
    time.sleep(0.05)
    ann.done()
    assert (ann.table.status, room.rows[0].score) == ("over", 0)
    is_back.set()
    posted(ann)
    assert room.rows[0].score == 23


def test_other_users_can_add_and_read_files_whatever_the_umask(tmp_path, sit, wall):
    before = os.umask(0o077)
    try:
        browser = sit(sw.Room(tmp_path / "room").open(sw.Klondike(7)))
        browser.press("start")
        posted(browser)
    finally:
        os.umask(before)
    paths = [tmp_path / "room", *(tmp_path / "room").rglob("*")]
    assert sorted(stat.S_IMODE(path.stat().st_mode) for path in paths) == [0o644] * 2 + [0o1777] * 2
