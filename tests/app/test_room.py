import json
import os
import shutil
import stat
import threading
import time

import pytest

import solitaire_widget as sw
from solitaire_widget.classroom.room import client, standings
from solitaire_widget.widget import projector
from tests.app.browser import Browser
from tests.app.test_saving import statistics
from tests.helpers import make_special_file


@pytest.fixture
def room(tmp_path, wall, monkeypatch):
    monkeypatch.setattr(client, "LOOK_SECONDS", 0)
    return sw.Room(tmp_path / "shared/friday").open(sw.Klondike(deal=7))


@pytest.fixture
def come_in(greet, fake_time, room):
    """Opens a table in the room. Each computer has a data folder of its own."""

    def table(computer):
        browser = Browser(fake_time, sw.Room(folder_of(room)), has_visitors=True)
        return greet(browser, visitor=computer.encode().hex().ljust(32, "0"))

    return table


@pytest.fixture
def join(come_in):
    def start(name, *moves, computer=None):
        browser = come_in(computer or name)
        browser.press("start", name=name)
        for move in moves:
            browser.move(move)
        posted(browser)
        return browser

    return start


def board(watcher):
    return projector.board(watcher, "shared/friday")


def folder_of(room):
    return room._engine.room


def posted(browser):
    browser.session.activity.client.task.run_soon().result()


def rivals(browser):
    return [(rival["label"], rival["value"]) for rival in browser.scene["board"]["rivals"]]


def test_players_see_their_rank_and_their_nearest_rivals_move(room, join):
    ann, bo = join("Ann"), join("Bo")
    ann.move("QD")
    bo.tick_until(lambda: rivals(bo) == [("Rank", "2 / 2"), ("▲ Ann", 3)])
    assert "QD" not in json.dumps(bo.scene["board"]["rivals"])
    assert [row[:4] for row in room.rows] == [(1, "Ann", 3, "playing"), (2, "Bo", 0, "playing")]
    assert "hint" not in bo.buttons


def test_the_final_result_is_replayed_and_the_folder_is_a_leaderboard_too(room, join):
    ann, bo = join("Ann", "QD"), join("Bo")
    ann.done()
    ann.tick_until(lambda: ann.panel["title"] == "So far you are ranked 1 of 2")
    bo.done()
    ann.tick_until(lambda: "2 of 2 finished" in ann.block("text")["text"])
    assert "share" not in ann.buttons  # a challenge code contains the deal number
    assert "deal 7" not in str(ann.panel) and "So far" in ann.panel["title"]
    room.close()
    ann.tick_until(lambda: ann.panel["title"] == "You win!")
    assert "deal 7" in str(ann.panel) and "share" in ann.buttons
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


def test_a_player_who_drops_out_continues_as_the_same_player(room, join, come_in, monkeypatch):
    join("Ann", "QD").close()
    monkeypatch.setattr(standings, "AWAY_SECONDS", 0)
    assert room.rows[0].status == "away"
    back = come_in("Ann")
    back.press("continue")
    back.done()
    posted(back)
    assert room.rows == [(1, "Ann", 23, "finished", "")]
    assert sw.leaderboard(folder_of(room)).left_out == []
    again = come_in("Ann")
    again.tick_until(lambda: "first attempt" in str(again.panel))


def test_a_game_that_is_still_played_stays_on_the_board_when_another_is_opened(room, join):
    join("Ann")
    assert room.rows and not room.open(sw.Klondike()).rows
    assert "game 2" in board(room._engine) and "Ann" in board(room._engine)


@pytest.mark.parametrize("first_ends", [Browser.done, Browser.close])
def test_only_a_first_attempt_ranks_even_under_another_name(room, join, first_ends):
    join("Ann", "QD").done()
    first_ends(loser := join("Bo"))
    posted(loser)
    again = join("Not Bo", "QD", "draw", computer="Bo")
    again.done()
    posted(again)
    room.close()
    assert [row[:2] for row in room.rows] == [(1, "Ann"), (2, "Bo"), (None, "Not Bo")]
    assert [row.name for row in sw.leaderboard(folder_of(room)).rows] == ["Ann", "Bo"]


def test_two_people_can_play_side_by_side_from_one_data_folder(room, join):
    join("Ann", "QD", computer="shared").send("hello", is_hidden=True)
    join("Bo", computer="shared")
    assert [row[:2] for row in room.rows] == [(1, "Ann"), (2, "Bo")]


def test_nothing_stops_the_clock_in_a_room(room, join, come_in, wall):
    ann = join("Ann", "QD")
    assert "pause" not in ann.buttons
    for button in ("menu", "help", "done"):
        ann.press(button)
        wall(10, ann)
        ann.press("back")
    with pytest.raises(sw.IllegalMove, match="cannot be paused"):
        ann.game.pause()
    ann.send("hello", is_hidden=True)
    wall(5, ann)
    ann.send("bye")
    wall(5, ann)
    assert (ann.game.status, ann.game.seconds_left) == ("playing", 260)
    ann.close()
    wall(100)
    back = come_in("Ann")
    back.press("continue")
    assert (back.game.status, back.game.seconds_left) == ("playing", 160)


def test_the_next_round_starts_by_itself_even_while_the_kernel_is_gone(room, join, come_in, wall):
    room.open(sw.Universe(7))
    ann = join("Ann")
    wall(75 + 29, ann)
    assert (ann.game.status, ann.game.round) == ("between_rounds", 1)
    wall(11, ann)
    assert (ann.game.round, ann.game.seconds_left) == (2, 60)
    ann.close()
    wall(60 + 30 + 65 + 30 + 5)
    back = come_in("Ann")
    back.press("continue")
    assert (back.game.round, back.game.seconds_left) == (4, 55)
    assert sw.from_json(back.game.to_json()).round == 4


def test_a_game_can_end_once_everyone_has_finished_or_run_out_of_time(room, join, come_in):
    join("Ann", "QD").close()
    bo = join("Bo")
    room.close(when_finished=True)
    late = come_in("Cy")
    late.tick_until(lambda: late.panel["id"] == "closed")
    bo.done()
    posted(bo)
    assert [row.status for row in room.rows] == ["finished", "playing"]
    assert "Final" not in board(room._engine)
    for path in folder_of(room).glob("*/*"):
        os.utime(path, (time.time() - 310 - (path.name == "game.json"),) * 2)
    restarted = sw.Room(folder_of(room))
    assert [row[1:4] for row in restarted.rows] == [("Bo", 20, "finished"), ("Ann", 3, "finished")]
    assert "Final" in board(restarted._engine)


def test_closing_stops_those_who_are_playing_and_a_second_close_changes_nothing(room, join):
    ann = join("Ann", "QD")
    room.close()
    ann.tick_until(lambda: ann.game.is_over)
    posted(ann)
    before = room.rows
    room.close()
    room.open(sw.Klondike(7))
    assert room.rows == before == [(1, "Ann", 3, "finished", "")] and ann.game.score == 3


def test_leaving_before_the_first_move_leaves_no_stuck_row(room, join):
    ann = join("Ann")
    client = ann.session.activity.client
    for button in ("menu", "play-klondike", "discard"):
        ann.press(button)
    client.task.run_soon().result()
    assert [row.status for row in room.rows] == ["finished"]


def test_a_rooms_win_counts_in_the_statistics_once_it_is_closed(room, join):
    ann, bo = join("Ann", "QD"), join("Bo")
    for player in (ann, bo):
        player.done()
        posted(player)
    assert statistics(ann)[0][1:3] == ["1", "0"] and "beat-klondike" not in ann.buttons
    room.close()
    ann.press("back")
    assert [statistics(player)[0][1:3] for player in (ann, bo)] == [["1", "1"], ["1", "0"]]


def test_the_projector_gives_a_path_that_students_can_use_and_the_teacher_a_button(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))

    def shown(room):
        html, buttons = room._shown_on(projector.Projector(folder_of(room))).children
        return html, [button for button in buttons.children if button.layout.display != "none"]

    html, buttons = shown(sw.Room("shared/friday").open(sw.Klondike(7)))
    assert "(&#x27;shared/friday&#x27;)" in html.value and str(tmp_path) not in html.value
    onlookers, none = shown(sw.Room(tmp_path / "shared/friday"))
    assert "~/shared/friday" in onlookers.value and none == []
    buttons[-1].click()
    assert "Final result" in html.value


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
    make_special_file(path.with_name(f"{'b' * 16}_1_1_playing_5.json"))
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
    ann.press("share")
    assert ann.block("download")["name"] == "klondike-Ann.json"
    ann.press("back")
    (tmp_path / "away").rename(folder)
    ann.tick_until(lambda: ann.panel["id"] == "standings")
    assert room.rows[0][2:4] == (23, "finished")


def test_a_drive_that_hangs_holds_up_no_move(room, join, monkeypatch):
    ann, is_back, write = join("Ann"), threading.Event(), client.write
    monkeypatch.setattr(client, "write", lambda *what: is_back.wait() and write(*what))
    ann.move("QD")
    ann.done()
    assert (ann.game.status, room.rows[0].score) == ("over", 0)
    is_back.set()
    posted(ann)
    assert room.rows[0].score == 23


@pytest.mark.posix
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


def test_somebody_who_has_practised_the_rooms_cards_is_warned_and_not_ranked(room, sit):
    rehearsal = sit(sw.Klondike(7, timed=False))
    rehearsal.move("QD")
    rehearsal.close()
    eve = sit(sw.Room(folder_of(room)))
    assert "first attempt" in str(eve.panel)
    eve.press("start", name="Eve")
    posted(eve)
    assert [row[:2] for row in room.rows] == [(None, "Eve")]
    assert "Nobody has started" in board(room._engine)


@pytest.mark.parametrize(
    "is_closed, title", [(False, "So far you are ranked 1 of 2"), (True, "You are ranked 1 of 2")]
)
def test_a_player_who_has_finished_and_comes_back_sees_their_result(
    room, join, come_in, is_closed, title
):
    for player in (join("Ann", "QD"), join("Bo")):
        player.done()
        posted(player)
        player.close()
    if is_closed:
        room.close()
    ann = come_in("Ann")
    ann.tick_until(lambda: ann.panel["title"] == title)
    assert ann.block("table")["rows"][0] == ["1. Ann (you)", "finished", "23"]
    assert (rivals(ann), "start" in ann.buttons) == ([], not is_closed)


def test_opening_the_cards_of_an_earlier_game_again_disturbs_nobody(room, join):
    room.open(sw.Klondike(8))
    join("Ann")
    with pytest.warns(UserWarning, match="game 1 in this room already used the same cards"):
        room.open(sw.Klondike(7))
    assert [row.name for row in room.open(sw.Klondike(8)).rows] == ["Ann"]
    assert "To play" in board(room._engine)


def test_the_teacher_is_asked_before_players_are_stopped(room, join):
    join("Ann")
    html, row = room._shown_on(projector.Projector(folder_of(room))).children

    def click(label):
        shown = {
            button.description: button for button in row.children if button.layout.display != "none"
        }
        shown[label].click()

    click("End the game now")
    click("Cancel")
    click("End the game now")
    assert "Final result" not in html.value
    click("Yes, stop everyone who is still playing")
    assert "Final result" in html.value


def assert_the_leaderboard_agrees(room):
    leaderboard = sw.leaderboard(folder_of(room))
    assert [row[1:4] for row in leaderboard.rows] == [row[:3] for row in room.rows if row.rank]
    return leaderboard


def taken_out(room, browser):
    """Removes a player's file, as if it had not arrived, and returns how to put it back."""
    (path,) = folder_of(room).glob(f"*/{browser.session.activity.client.player}_*")
    data = path.read_bytes()
    path.unlink()
    return lambda: path.write_bytes(data)


def test_the_leaderboard_agrees_with_a_room_that_closed_while_players_were_offline(room, join):
    ann, bo = join("Ann"), join("Bo", "QD")
    first_file = taken_out(room, ann)
    ann.move("QD")
    for browser in (ann, bo):
        browser.done()
        posted(browser)
    arrivals = taken_out(room, ann), taken_out(room, bo)
    first_file()
    room = sw.Room(folder_of(room))
    room.close()
    for arrive in arrivals:
        arrive()
    leaderboard = assert_the_leaderboard_agrees(room)
    assert [row[2:4] for row in leaderboard.rows] == [("Ann", 0)]
    assert "it would be 23" in leaderboard.notes[0].note
    assert "only after you had closed it" in leaderboard.not_counted[0].reason


def test_the_leaderboard_ranks_a_players_latest_file_whatever_its_date(room, join):
    ann = join("Ann")
    first_file = taken_out(room, ann)
    ann.move("QD")
    ann.done()
    posted(ann)
    first_file()
    for path in folder_of(room).glob("*/*_playing_*"):
        os.utime(path, (1, 1))
    assert assert_the_leaderboard_agrees(room).unranked == []


def test_the_leaderboard_of_a_zipped_room_says_that_it_may_differ(room, join, tmp_path):
    (ann := join("Ann")).done()
    posted(ann)
    leaderboard = sw.leaderboard(shutil.make_archive(tmp_path / "room", "zip", folder_of(room)))
    assert leaderboard.rows[0].name == "Ann" and "may differ" in leaderboard.notes[0].note
