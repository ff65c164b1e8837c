import os
import signal
import subprocess
import sys
import threading
import time
import zipfile

import psutil
import pytest

import solitaire_widget as sw
from tests.helpers import trusted_tournament
from tests.own_games import defined

STEADY = (
    "import solitaire_widget as sw\n\ndef player(view):\n{}    return sw.players.steady(view)\n"
)
LATE = "    if len(view.history) == 5:\n        {}\n"
FILES = {
    "good": STEADY.format(""),
    "lone": "from solitaire_widget.players import greedy\ndef mine(view): return greedy(view)",
    "noisy": STEADY.format("    print('x' * 5000)\n    __import__('os').write(2, b'y')\n"),
    "crash": STEADY.format(LATE.format("1 / 0")),
    "endless": STEADY.format(LATE.format("while True: pass")),
    "exits": STEADY.format(LATE.format("__import__('os')._exit(0)")),
    "asks": STEADY.format(LATE.format("input()")),
    "illegal": STEADY.format(LATE.format("return 42")),
    "typo": "x = 1\ndef player(view)\n",
    "empty": "",
}
DEALS = [5, 11]


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    path = tmp_path_factory.mktemp("players") / "class.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for number, (name, source) in enumerate(FILES.items()):
            folder = f"Week 3/{name}_{number}_assignsubmission_file_"
            archive.writestr(f"{folder}/player.py", source.encode("utf-16"))
        archive.writestr("Week 3/report.pdf", "")
    return trusted_tournament(sw.Klondike, path, DEALS, time_limit=1)


@pytest.mark.parametrize("how", ["refused", "dies"])
def test_a_process_that_the_system_fails_to_start_costs_the_student_nothing(
    how, tmp_path, monkeypatch
):
    real, failures = subprocess.Popen, [how]

    def launch(command, **options):
        failure = "-I" in command and failures and failures.pop()
        if failure == "refused":
            raise OSError("Internal error")
        return real([sys.executable, "-c", ""] if failure else command, **options)

    (tmp_path / "good.py").write_text(FILES["good"])
    monkeypatch.setattr(subprocess, "Popen", launch)
    cup = trusted_tournament(sw.Klondike, tmp_path, [5], workers=1)
    assert not failures and cup.failures == []


def children():
    return {child.pid for child in psutil.Process().children(recursive=True)}


def test_a_sound_player_scores_as_in_a_simulation_whatever_the_others_do(result):
    for name, twin in {"good": "steady", "noisy": "steady", "lone": "greedy"}.items():
        assert (
            result.results(name).scores == sw.simulate(sw.Klondike, twin, DEALS, workers=1).scores
        )
    assert [(row.rank, row.failures) for row in result.rows[:3]] == [(1, 0), (1, 0), (3, 0)]
    assert result.left_out == [("Week 3/report.pdf", "This is not a .py file or a notebook.")]
    assert result.printed("noisy") == ("x" * 5000 + "\n" + "x" * 4999)


@pytest.mark.parametrize(
    "name, line, reason",
    [
        ("crash", 5, "raised ZeroDivisionError"),
        ("endless", 5, "took more than 1 s to choose a move"),
        ("exits", None, "exited or crashed"),
        ("asks", 5, "raised EOFError"),
        ("illegal", None, "made an illegal move, '42'"),
    ],
)
def test_a_failure_costs_its_game_which_keeps_what_it_had_earned(result, name, line, reason):
    failures = [failure for failure in result.failures if failure.name == name]
    assert reason in failures[0].reason and reason in str(result)
    assert [failure[1:3] for failure in failures] == [(deal, line) for deal in DEALS]
    game = result.game(name, 5)
    assert game.is_over and game.score == result.game("good", 5).at(5).score > 0
    assert sw.from_json(game.to_json()).score == game.score


@pytest.mark.parametrize(
    "name, line, word", [("typo", 2, "SyntaxError"), ("empty", None, "player")]
)
def test_a_file_that_does_not_import_has_a_row_of_failures(result, name, line, word):
    assert [(row.mean, row.failures) for row in result.rows if row.name == name] == [(0, 2)]
    failure = next(failure for failure in result.failures if failure.name == name)
    assert failure.line == line and word in failure.reason


def test_the_result_is_plotted_and_exported(result):
    names = [row.name for row in result.rows]
    assert [label.get_text() for label in result.plot().get_yticklabels()] == names
    assert result.to_pandas()["name"].tolist() == names and "over_greedy" in result.to_csv()


@pytest.mark.long
def test_a_player_finds_no_game_and_no_deal_number_in_its_process():
    def snoop(view):
        import gc
        import sys

        assert not [one for one in gc.get_objects() if type(one).__name__ in ("Engine", "Referee")]
        frame = sys._getframe()
        while frame := frame.f_back:
            print(*(n for n in frame.f_locals.values() if isinstance(n, int) and n > 10**6), end="")

    players = {"<b>$x$": snoop, "steady": "steady", "random": "random"}
    result = sw.tournament(sw.Klondike, players, 12)
    assert (result.failures, result.printed("<b>$x$")) == ([], "")
    assert len(set(result.deals)) == 12 and min(result.deals) > 2**32
    assert "<b>" not in result._repr_html_()


@pytest.mark.long
def test_it_says_who_beats_greedy():
    result = sw.tournament(sw.Klondike, {"a": "steady", "b": "greedy"}, range(1, 16))
    assert [(row.name, row.beats_greedy) for row in result.rows] == [("a", True), ("b", False)]


def test_a_game_of_ones_own_and_a_function_alone_are_taken():
    def first(view):
        return view.legal_moves()[0]

    golf = defined("Golf")
    result = sw.tournament(golf, first, [1, 2])
    assert result.results("first").scores == sw.simulate(golf, first, [1, 2], workers=1).scores


def test_a_player_that_is_slow_throughout_is_stopped():
    result = sw.tournament(
        sw.Klondike, lambda view: time.sleep(0.02) or "draw", [1], time_limit=0.1
    )
    assert "took more than" in result.failures[0].reason


@pytest.mark.posix
def test_an_interrupt_leaves_no_process_behind(tmp_path):
    before, started = children(), tmp_path / "started"

    def stubborn(view):
        import subprocess

        started.write_text(str(subprocess.Popen(["sleep", "600"]).pid))
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        while True:
            pass

    def interrupt():
        while not (started.exists() and started.read_text()):
            time.sleep(0.01)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        sw.tournament(sw.Klondike, stubborn, 1, time_limit=100, workers=1)
    assert children() <= before
    left = [one for one in psutil.process_iter() if one.pid == int(started.read_text())]
    psutil.wait_procs(left, timeout=1)
    assert all(not one.is_running() or one.status() == "zombie" for one in left)


def test_bad_arguments_are_named(tmp_path):
    with pytest.raises(ValueError, match=r"contains no \.py file"):
        sw.tournament(sw.Klondike, tmp_path)
    with pytest.raises(ValueError, match="dict of functions"):
        sw.tournament(sw.Klondike, ["greedy"])
    with pytest.raises(ValueError, match="deals"):
        sw.tournament(sw.Klondike, {"a": "greedy"}, 0)


@pytest.mark.pool
def test_a_folder_as_students_leave_it(tmp_path):
    tries_itself = STEADY.format("") + "sw.simulate(sw.Klondike, player, [1, 2], workers=2)"
    files = {
        "ann/mine.py": tries_itself,
        "ann/helpers.py": "def add(a): pass",
        "bo/mine.py": "def player(view): view.legal_moves()[0]",
    }
    for name, source in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source)
    result = trusted_tournament(sw.Klondike, tmp_path, [5], time_limit=20)
    assert [(row.name, row.failures) for row in result.rows] == [("ann", 0), ("bo", 0)]
    notes = dict(result.notes)
    assert "built-in steady player" in notes["ann"] and "return statement missing" in notes["bo"]
    assert result.left_out == []
