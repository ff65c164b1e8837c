"""A game is kept as it is played, and filed once when it ends."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.core.referee import Referee
from solitaire_widget.matches import statistics as stored
from solitaire_widget.storage import history
from solitaire_widget.storage.data_folder import DataFolder
from solitaire_widget.support.jobs import Job, finish, one_step
from tests.app.browser import Browser, filed
from tests.app.test_session import rival, under_way
from tests.classroom.test_gradebook import homework
from tests.helpers import play
from tests.own_games import defined

SAMPLES = Path(__file__).parents[1] / "samples/data-folder"


def continued(browser):
    browser.press("continue")
    return browser


def statistics(browser):
    if browser.game:
        browser.press("menu")
    browser.open("statistics", "statistics")
    return browser.block("table")["rows"]


def test_a_game_is_continued_paused_at_its_latest_time_with_its_opponent_and_set_up(sit, wall):
    old = under_way(sit(), opponent="steady", name="Me", rules="draw_one", time="2")
    wall(10, old)
    old.move("draw")
    wall(30, old)
    new = sit()
    assert new.block("offer")["text"] == "Klondike, against Steady bot, score 3"
    game = continued(new).game
    assert (game.status, game.seconds_left, game.history) == ("paused", 560, old.game.history)
    assert (game.player_name, rival(new), new.faces()) == ("Me", "Steady bot", [])
    new.press("resume")
    new.done()
    new.tick_until(lambda: "rematch" in new.buttons)
    new.press("rematch")
    assert (new.game.rules, rival(new)) == (game.rules, "Steady bot")


def test_time_that_runs_out_unattended_loses_nothing_until_the_player_sees_it(sit, wall, home):
    browser = under_way(sit())
    wall(310, browser)
    assert browser.panel["title"] == "Time is up"
    assert filed(home) == [] and "continue" in sit().buttons
    browser.send("time_up")
    assert len(filed(home)) == 1 and "continue" not in sit().buttons


def test_practice_and_a_place_in_a_course_are_continued_latest_first(sit):
    practice, learner = sit(), sit()
    practice.press("practise-universe", deal="7")
    practice.move("6D")
    learner.press("learn-klondike")
    for move in ("AS", "2S"):
        learner.move(move)
    learner.press("next_step")
    learner.move("5H>1")
    browser = continued(sit())
    assert browser.scene["coach"]["title"] == "Klondike, 2 of 14"
    assert browser.lesson.progress[:2] == [(True, 0, False), (False, 1, False)]
    browser.press("menu")
    continued(browser).press("undo")
    assert (browser.game.timed, browser.game.history) == (False, [])


def test_a_cell_that_names_its_deal_offers_to_continue_it(sit, wall):
    under_way(sit())
    assert "continue" not in sit(sw.Klondike(8)).buttons
    assert continued(sit(sw.Klondike(7))).game.score == 3


@pytest.mark.parametrize("buttons", ["", "next_player take_turn"])
def test_two_in_turn_are_continued_between_and_during_their_turns(sit, wall, buttons):
    old = under_way(sit(), opponent="friend")
    old.done()
    for button in buttons.split():
        old.press(button)
    new = continued(sit())
    for button in () if buttons else ("next_player", "take_turn"):
        new.press(button)
    new.finish()
    assert new.panel["title"] == "Player 1 wins, 23 to 20!" and "continue" not in sit().buttons


def test_the_taker_owns_the_game_and_the_old_table_says_so(sit, wall, home):
    old = under_way(sit())
    new = continued(sit())
    old.move("draw")
    assert old.game is None and "another table" in old.notice
    new.press("resume")
    new.done()
    assert [len(game.history) for game in filed(home)] == [1]


def test_another_kernel_cannot_overwrite_or_file_a_game_that_was_taken(sit, home):
    code = (
        "import solitaire_widget as sw; from tests.app.browser import WidgetBrowser\n"
        "browser = WidgetBrowser(sw.SolitaireWidget(sw.Klondike(7))); browser.press('start')\n"
        "browser.move('QD'); print(flush=True); input()\n"
        "browser.game.done(); print(browser.notice)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as kernel:
        kernel.stdout.readline()
        continued(sit())
        assert "another table" in kernel.communicate("\n")[0]
    assert filed(home) == [] and continued(sit()).game.score == 3


def test_a_damaged_game_is_set_aside_and_the_one_before_is_offered(sit, wall, home):
    under_way(sit()).move("draw")
    before = set(home.glob("playing/*/state.json"))
    under_way(sit())
    (file,) = set(home.glob("playing/*/state.json")) - before
    file.write_text(file.read_text().replace('"score": 3', '"score": 4'))
    browser = continued(sit())
    assert "damaged" in browser.notice and len(continued(browser).game.history) == 2


def test_play_goes_on_when_the_data_folder_is_cleared_out(sit, wall, home):
    browser = under_way(sit())
    shutil.rmtree(home)
    browser.move("draw")
    assert len(continued(sit()).game.history) == 2


def test_whoever_has_turned_keeping_off_leaves_nothing_and_is_offered_nothing(
    sit, home, monkeypatch
):
    under_way(sit(keep_statistics=False), name="Me").done()
    with monkeypatch.context() as patch:
        patch.setenv("SOLITAIRE_WIDGET_HOME", "off")
        browser = under_way(sit(), name="Me")
        browser.done()
    assert (home.exists(), browser.notice) == (False, None)
    under_way(sit())
    assert "continue" not in sit(keep_statistics=False).buttons


def test_only_timed_play_on_the_table_is_filed(sit, home):
    play(sit(sw.Klondike(7)).game, "QD").done()
    sit(sw.Klondike(7, clock=sw.ManualClock())).finish("QD")
    sw.simulate(sw.Klondike, "greedy", [1])
    assert not home.exists()


def test_a_home_that_cannot_be_written_does_not_stop_play(sit, home):
    home.write_text("a file is in the way")
    browser = sit(sw.Klondike(7))
    browser.finish("QD")
    assert (browser.panel["title"], "cannot be written" in browser.notice) == ("Game over", True)
    browser.press("menu")
    browser.open("statistics", "statistics")


@pytest.mark.parametrize("is_rerun", [False, True])
def test_a_game_on_two_tables_is_filed_once(sit, wall, home, is_rerun):
    first = under_way(sit())
    if is_rerun:
        first.send("bye")
    second = sit(first.game)
    if not is_rerun:
        second.move("draw")
    second.done()
    first.send("hello")
    sit(first.game)
    assert len(filed(home)) == 1 and not [*home.glob("playing/*")]


def test_a_match_is_filed_with_no_move_made_and_though_its_opponent_is_left_thinking(sit, home):
    may_go = threading.Event()
    match = sw.Match(sw.Klondike(7), lambda view: may_go.wait(60) and None)
    browser = sit(match)
    browser.finish()
    browser.press("menu")
    browser.press("play-universe")
    (file,) = home.glob("games/*.json")
    assert "opponent_score" not in file.read_text()
    may_go.set()
    browser.tick_until(lambda: '"opponent_score": 20' in file.read_text())
    assert len(filed(home)) == 1


def past_results(home):
    return [(past.result, past.opponent) for past in finish(stored.past_games(DataFolder(home)))]


@pytest.mark.parametrize(("pace", "result"), [(1.5, "loss"), (1000, "win")])
def test_a_computer_that_python_stopped_plays_its_game_once_for_the_statistics(
    sit, home, monkeypatch, pace, result
):
    expected = sw.Match(sw.Klondike(7), "steady", seconds_per_move=pace).opponent.score
    with monkeypatch.context() as stopped:
        stopped.setattr(Job, "start", lambda job: None)
        sit(sw.Match(sw.Klondike(7), "steady", seconds_per_move=pace)).finish("QD")
    (file,) = home.glob("games/*.json")
    assert "opponent_score" not in file.read_text()
    assert past_results(home) == [(result, "bot:steady")]
    assert json.loads(file.read_text())["opponent_score"] == expected
    monkeypatch.setattr(stored, "play_through", None)
    (home / "statistics-index.json").unlink()
    assert past_results(home) == [(result, "bot:steady")]


def test_a_match_whose_opponent_never_finished_is_neither_won_nor_lost(sit, wall, hidden_errors):
    def broken(view):
        raise RuntimeError

    theirs = play(sw.Klondike(7), "draw")
    theirs.done()
    for opponent in (theirs, broken, theirs):
        browser = sit(sw.Match(sw.Klondike(7), opponent))
        browser.finish("QD")
    assert statistics(browser) == [["Klondike", "3", "2", "23", "2", "2"]]
    browser.press("past_games")
    assert "No result: the opponent “broken” did not finish" in str(browser.panel)
    assert isinstance(hidden_errors.pop().__cause__, RuntimeError)


@pytest.mark.parametrize("damaged", [5, ["nobody", 1], ["steady", "slow"], [[], 1]])
def test_a_damaged_note_of_the_computer_loses_only_the_result(sit, home, monkeypatch, damaged):
    with monkeypatch.context() as stopped:
        stopped.setattr(Job, "start", lambda job: None)
        sit(sw.Match(sw.Klondike(7), "steady")).finish("QD")
    (file,) = home.glob("games/*.json")
    file.write_text(json.dumps(json.loads(file.read_text()) | {"computer": damaged}))
    assert past_results(home) == [("none", "bot:steady")]
    assert statistics(sit()) == [["Klondike", "1", "0", "23", "0", "0"]]


def test_statistics_come_from_ordinary_records(sit, wall, home):
    theirs = play(sw.Klondike(7), "draw")
    theirs.done()
    for move in ("QD", "QD", "draw", "QD"):
        browser = sit(sw.Match(sw.Klondike(7), theirs))
        browser.finish(move)
    assert [game.score for game in filed(home)] == [23, 23, 20, 23]
    (home / "games/junk.json").write_text("{")
    assert statistics(browser) == [["Klondike", "4", "3", "23", "1", "2"]]
    browser.press("beat-klondike")
    assert rival(browser) == "Your best"


def test_a_game_thrown_away_is_lost_even_when_ahead(sit, wall):
    theirs = sw.Klondike(7)
    theirs.done()
    browser = sit(sw.Match(sw.Klondike(7), theirs))
    browser.press("start")
    browser.move("QD")
    for button in ("menu", "same_deal", "discard"):
        browser.press(button)
    assert statistics(browser) == [["Klondike", "1", "0", "–", "0", "0"]]


def test_statistics_are_kept_apart_by_rules(sit, wall):
    for fields in (
        {},
        {"rules": "classic"},
        {"rules": "draw_one"},
        {"rules": "classic", "time": "2"},
    ):
        under_way(sit(), **fields).done()
    sit(sw.Klondike(7, rules=sw.KlondikeRules(bonus_start=5))).finish()
    assert {row[0].removeprefix("Klondike") for row in statistics(sit())} == {
        "",
        ", Draw one",
        ", Classic",
        ", Classic · Twice as long",
        ", Bonus Factor at first: 5",
    }


def test_a_record_is_replayed_once_unless_it_changes_or_could_not_be_read(
    sit, wall, home, monkeypatch
):
    under_way(sit()).done()
    (file,), reads = home.glob("games/*.json"), []

    def load(folder, name):
        reads.append(name)
        if len(reads) == 1:
            raise OSError("the drive is away")
        return summary(folder, name)

    summary = stored._summary
    monkeypatch.setattr(stored, "_summary", load)
    sit().open("statistics", "statistics")
    assert statistics(sit()) == statistics(sit()) and len(reads) == 2
    file.write_text(json.dumps(json.loads(file.read_text()) | {"opponent_score": 0}))
    assert statistics(sit())[0][2] == "1"
    (home / "statistics-index.json").write_text('{"version": 1, "files": {"' + file.name + '": 5}}')
    assert statistics(sit())[0][2] == "1"


def test_a_stored_data_folder_opens_whole(sit, wall, home):
    shutil.copytree(SAMPLES, home)
    browser = sit()
    assert (browser.session.settings["theme"], browser.fields["name"]) == ("dark", "Zoë")
    assert statistics(sit()) == [["Klondike", "2", "0", "23", "0", "0"]]
    opened = set()
    for _ in range(2):
        continued(browser)
        opened.add((browser.lesson is None, rival(browser), len(browser.game.history)))
        browser.press("menu")
    assert opened == {(True, "Steady bot", 1), (False, None, 0)}


def test_a_data_folder_and_a_room_from_version_0_1_0_open_whole(
    sit, wall, home, tmp_path, monkeypatch
):
    shutil.copytree(SAMPLES.with_name("0.1.0") / "data-folder", home)
    shutil.copytree(SAMPLES.with_name("0.1.0") / "room", tmp_path / "room")
    monkeypatch.chdir(tmp_path)
    assert [row[:3] for row in sw.Room("room").rows] == [(1, "Ann", 23), (2, "Bo", 0)]
    player = continued(sit(sw.Room("room")))
    assert (player.game.player_name, player.game.status, len(player.game.history)) == (
        "Bo",
        "playing",
        1,
    )
    learner = sit()
    learner.press("puzzles")
    learner.press("puzzles-universe", **learner.fields)
    learner.tick_until(lambda: learner.lesson)
    assert continued(learner).lesson.progress[0].passed


def test_a_data_folder_from_version_0_2_0_opens_whole(sit, wall, home):
    shutil.copytree(SAMPLES.with_name("0.2.0") / "data-folder", home)
    assert past_results(home) == [("loss", "bot:greedy")]
    lesson = continued(sit(homework())).lesson
    assert (lesson.player_name, lesson.progress[0]) == ("Zoë", (True, 1, False))
    assert continued(sit(sw.course(sw.Klondike))).lesson.progress[0].passed
    assert continued(sit(sw.Universe(7))).game.history[0].move == "6D>1"


def test_a_saved_game_of_version_2_opens_whole(sit, home):
    shutil.copytree(SAMPLES.with_name("saved-game-2"), home / "playing")
    browser = continued(sit(sw.Klondike(7)))
    assert (browser.game.score, browser.game.seconds_left, rival(browser)) == (3, 290, "Greedy bot")


def offers(browser):
    return [block for block in browser.panel["blocks"] if block["type"] == "offer"]


def test_no_unfinished_game_is_deleted_unless_the_user_deletes_it(sit, wall, home):
    oldest = under_way(sit(), rules="classic", time="2")
    wall(20, oldest)
    (folder,) = home.glob("playing/*")
    os.utime(folder / "state.json", (1e9, 1e9))
    for number in range(60):
        shutil.copytree(folder, folder.with_name(f"{number:016x}"), copy_function=shutil.copy)
    under_way(sit())
    browser, listed = sit(), 0
    browser.press("unfinished")
    while "older" in browser.buttons:
        listed += len(offers(browser))
        browser.press("older")
    last = offers(browser)[-1]
    assert listed + len(offers(browser)) == 62
    assert re.fullmatch(
        r". Sep 2001, \S+ · Classic · Twice as long · 1 move · 9:40 left", last["detail"]
    )
    for answer, count in (("back", 62), ("delete", 61)):
        browser.press(last["delete"]["id"])
        browser.press(answer)
        assert len([*home.glob("playing/*")]) == count
    wall(1, oldest)
    assert not folder.exists() and "deleted" in oldest.notice


def test_the_menus_choices_are_remembered_and_continue_keeps_what_was_just_typed(sit, wall):
    chosen = {"opponent": "greedy", "rules": "classic", "time": "2", "cards": "today"}
    under_way(sit(), **chosen, name="Old")
    browser = sit()
    assert browser.fields == chosen | {"name": "Old", "deal": ""}
    browser.press("continue", name="New", deal="9", time="4")
    browser.press("menu")
    assert browser.fields == chosen | {"name": "New", "deal": "9", "time": "4"}
    assert (browser.game.player_name, browser.game.rules.seconds) == ("Old", 600)


def test_start_names_unusual_rules_for_a_typed_deal_and_offers_the_standard_ones(sit):
    sit().press("play-klondike", rules="classic", time="2")
    assert "standard_rules" not in dealt_from_the_menu(sit(), deal="").buttons
    browser = dealt_from_the_menu(sit(), deal="7")
    assert "Classic · Twice as long" in browser.block("warning")["text"]
    browser.press("standard_rules")
    assert (browser.game.deal, browser.game.rules) == (7, sw.KlondikeRules())
    assert "standard_rules" not in browser.buttons


def dealt_from_the_menu(browser, deal):
    browser.press("play-klondike", **browser.fields | {"deal": deal})
    return browser


def test_learn_to_play_offers_a_half_done_course_and_puzzles_keep_their_place(sit):
    learner = sit()
    learner.press("learn-klondike")
    learner.press("skip")
    again = sit()
    again.press("learn-klondike")
    assert continued(again).scene["coach"]["title"] == "Klondike, 2 of 14"
    sit(sw.puzzles(sw.Universe, 3, 1)).press("skip")
    assert "2 of 3" in continued(sit(sw.puzzles(sw.Universe, 3, 1))).scene["coach"]["title"]


@pytest.mark.parametrize("timed", [True, False])
def test_rerunning_a_cell_offers_the_game_on_its_cards_even_if_it_is_not_the_latest(sit, timed):
    kind = defined("FreeCell")
    for deal in (3, 4):
        browser = sit(kind(deal, timed=timed))
        browser.press("start") if timed else None
        browser.move(browser.game.legal_moves()[0])
    assert "continue" not in sit(kind(5, timed=timed)).buttons
    game = continued(sit(kind(3, timed=timed))).game
    assert (game.deal, len(game.history)) == (3, 1)


def test_a_setting_that_cannot_be_stored_shows_a_notice_and_still_applies(sit, home):
    home.write_text("a file is in the way")
    browser = sit()
    browser.press("settings")
    for theme in ("dark", "light"):
        browser.press("set-theme", theme=theme)
        assert "not be remembered" in browser.notice and browser.scene["settings"]["theme"] == theme


def test_the_first_scan_of_the_history_writes_in_proportion_to_its_size(home, monkeypatch):
    (home / "games").mkdir(parents=True)
    for number in range(2000):
        (home / f"games/{number}.json").touch()
    lengths = []
    monkeypatch.setattr(history, "write_index", lambda _, index: lengths.append(len(index)))
    finish(stored.past_games(DataFolder(home)))
    assert len(lengths) > 1 and lengths[-1] == 2000 and sum(lengths) < 3 * 2000


def test_visitors_to_one_account_each_have_their_own_data(greet, fake_time, home):
    def visit(visitor):
        return greet(Browser(fake_time, has_visitors=True), visitor=visitor)

    first = under_way(visit("a" * 32), name="Ann")
    for other in (visit("b" * 32), visit("")):
        assert (other.fields["name"], "continue" in other.buttons) == ("", False)
    assert visit("../" + "a" * 29).scene["answered"] == {}
    assert continued(visit("a" * 32)).game.history == first.game.history
    assert [path.name for path in home.iterdir()] == ["visitors"]


def test_the_next_set_of_puzzles_is_reached_when_the_folder_can_no_longer_be_written(
    sit, monkeypatch
):
    def refuse(*arguments):
        raise OSError("The disk is full.")

    bookmarks, other = sit().session.bookmarks, sit().session.bookmarks
    bookmarks.move_to("klondike", 1, 2)
    with monkeypatch.context() as patch:
        patch.setattr("solitaire_widget.storage.data_folder.DataFolder.update", refuse)
        bookmarks.move_to("klondike", 1, 3)
    assert bookmarks.set_of("klondike", 1) == 3
    bookmarks.move_to("klondike", 1, 4)
    other.move_to("klondike", 1, 5)
    assert bookmarks.set_of("klondike", 1) == 5


def test_deleting_the_only_game_on_the_last_page_shows_the_page_before(sit):
    for _ in range(6):
        under_way(sit()).close()
    browser = sit()
    browser.press("unfinished")
    browser.press("older")
    browser.press(next(name for name in browser.buttons if name.startswith("delete-")))
    browser.press("delete")
    assert sum(name.startswith("delete-") for name in browser.buttons) == 5


@pytest.mark.parametrize(
    ("our_moves", "their_moves", "result"),
    [("draw", "", "draw"), ("draw", "draw", "loss"), ("", "", "draw")],
)
def test_the_statistics_give_a_match_the_result_that_its_table_did(
    sit, wall, home, our_moves, their_moves, result
):
    theirs = play(sw.Klondike(7), their_moves)
    theirs.done()
    browser = sit(match := sw.Match(sw.Klondike(7), theirs))
    browser.press("start")
    wall(20, browser)
    for move in our_moves.split():
        browser.move(move)
    browser.done()
    assert match.game.score < theirs.score
    assert (match.result, past_results(home)) == (result, [(result, "name:")])


def test_a_computer_that_makes_no_move_does_not_win_when_its_game_is_played_later(
    sit, wall, home, monkeypatch
):
    with monkeypatch.context() as stopped:
        stopped.setattr(Job, "start", lambda job: None)
        browser = sit(sw.Match(sw.Klondike(7), "steady"))
        browser.press("start")
        wall(20, browser)
        browser.done()
    monkeypatch.setattr(stored, "play_through", lambda game, *_: one_step(game.act, Referee.done))
    for _ in range(2):
        assert past_results(home) == [("draw", "bot:steady")]
        (home / "statistics-index.json").unlink()
