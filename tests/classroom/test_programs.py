"""Students' programs: how they are found, and what they can reach."""

import importlib
import os
import signal
import socket
import sys
import threading
import time
import zipfile

import nbformat
import pytest

import solitaire_widget as sw
from solitaire_widget.classroom.matching import matching_options
from solitaire_widget.classroom.tournament import confinement
from solitaire_widget.classroom.tournament.competitors import competitors_in
from tests.helpers import trusted_tournament

FIRST = "def player(view):\n    return view.legal_moves()[0]\n"
USES_HELPER = "from helper import pick\ndef player(view): return pick(view.legal_moves())"
HELPER = "def pick(moves): return moves[int(open('index.txt').read())]"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder


def notebook(*cells):
    return nbformat.writes(nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)]))


def test_a_student_is_one_competitor_whatever_form_their_program_takes(tmp_path):
    own_files = {"mine.py": USES_HELPER, "helper.py": HELPER, "index.txt": "0"}
    files = {
        "plain/player.py": FIRST,
        **{f"folder/{name}": code for name, code in own_files.items()},
        **{f"flat_1_{n}_{name}": own_files[name] for n, name in enumerate(own_files)},
        "flat_1_7_index-1.txt": "0",
        "flat_1_2_index.txt": "a first upload, which was replaced",
        "exported.py": (
            "get_ipython().run_line_magic('matplotlib', 'inline')\n!pip install nothing\n"
            f"get_ipython().system('pip install nothing')\n{FIRST}display(player)"
        ),
        "notebook.ipynb": notebook(
            "%pip install nothing\nimport solitaire_widget as sw\nimport not_installed",
            "game = sw.Klondike(deal=1 / 0)\nsw.SolitaireWidget(game)",
            "%%writefile helper.py\ndef pick(moves, at): return moves[at]",
            "from helper import pick\nWEIGHTS = {}\ndef train(): WEIGHTS['at'] = 1\ntrain()",
            "alias = WEIGHTS\nalias['at'] -= 1",
            "this cell has a syntax error",
            "%%time\ndef player(view):\n    game = view.legal_moves()\n"
            "    return pick(game, WEIGHTS['at'])",
            "results = sw.simulate(sw.Klondike, player, 1 / 0)\nfor player in []: 1 / 0",
        ),
    }
    result = trusted_tournament(sw.Universe, write(tmp_path, files), [1], platform="canvas")
    assert result.failures == [] and len({float(row.mean) for row in result.rows}) == 1
    assert {row.name for row in result.rows} == {"plain", "folder", "flat", "exported", "notebook"}


def test_an_error_in_a_notebook_names_its_cell_and_line(tmp_path):
    files = {"ann.ipynb": notebook("x = 0", "\ndef player(view):\n    return 1 / x")}
    (failure,) = trusted_tournament(sw.Universe, write(tmp_path, files), [1]).failures
    assert failure.line == 3 and failure.reason.endswith("(in code cell 2)")


LONE = "def mine(view): return None"
ATTEMPT = "HW_ann_attempt_2026-03-0{}-10-00-00_"


@pytest.mark.parametrize(
    "files, expected",
    [
        ({"player.py": USES_HELPER, "helper.py": HELPER}, {"player": "player.py"}),
        ({"w/ann.py": FIRST, "w/bo.py": LONE}, {"ann": "w/ann.py", "bo": "w/bo.py"}),
        ({"ann.py": USES_HELPER, "helper.py": HELPER}, {"ann": "ann.py"}),
        ({"ann/mine.py": USES_HELPER, "ann/helper.py": HELPER}, {"ann": "ann/mine.py"}),
        (
            {"ann/old.py": FIRST, "ann/player.py": FIRST, "bo/a.py": LONE},
            {"ann": "ann/player.py", "bo": "bo/a.py"},
        ),
        (
            {"A/ann/p.py": FIRST, "A/bo/p.py": FIRST, "B/cy/p.py": FIRST},
            {"A/ann": "A/ann/p.py", "A/bo": "A/bo/p.py", "B": "B/cy/p.py"},
        ),
        (
            {ATTEMPT.format(1) + "player.py": FIRST, ATTEMPT.format(2) + "better.py": FIRST},
            {"ann": ATTEMPT.format(2) + "better.py"},
        ),
        ({"ann.py": FIRST, "ann (1).py": FIRST}, {"ann": "ann.py"}),
    ],
)
def test_files_are_sorted_into_students(tmp_path, files, expected):
    competitors, _ = competitors_in(write(tmp_path, files), matching_options(None, "auto", None))
    assert {one.name: one.file for one in competitors} == expected


def test_a_roster_and_baselines_are_listed_and_a_built_in_player_is_noticed(tmp_path):
    files = {
        "leeann_1_8_a.py": "from solitaire_widget.players import steady as player",
        "leeann_2_9_a.py": FIRST,
        "chanbo_3_7_a.pdf": "",
    }
    roster = ["Ann Lee", "Ann Lee", "Bo Chan", "Cy Diaz"]
    cup = trusted_tournament(
        sw.Klondike, write(tmp_path, files), [5, 11], roster=roster, baselines=["steady"]
    )
    assert [(row.rank, row.student_id) for row in cup.rows] == [(1, "1"), (None, None), (2, "2")]
    assert (cup.missing, cup.not_counted[0].name) == (["Cy Diaz"], "Bo Chan")
    assert [name for name, note in cup.notes if "built-in steady" in note] == [cup.rows[0].name]
    assert "Cy Diaz" in cup.to_csv() and len({row.name for row in cup.rows}) == 3


@pytest.mark.posix
def test_an_interrupt_returns_the_deals_that_everybody_has_finished(tmp_path):
    stuck = tmp_path / "stuck"

    def slow(view):
        counter = tmp_path / "count"
        counter.write_text(counter.read_text() + "x" if counter.exists() else "x")
        if len(counter.read_text()) > 2:
            stuck.touch()
            time.sleep(100)

    def interrupt():
        while not stuck.exists():
            time.sleep(0.01)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    players = {"quick": "greedy", "slow": slow}
    with pytest.warns(UserWarning, match="2 of 9 deals"):
        cup = sw.tournament(sw.Klondike, players, range(1, 10), time_limit=100, workers=1)
    assert (cup.deals, cup.results("quick").deals, cup.failures) == ([1, 2], [1, 2], [])


PROBE = """
import os, shutil, socket
def outcome(code):
    try:
        exec(code)
    except (OSError, ImportError, KeyError):
        return "refused"
    return "allowed"
print(*map(outcome, {attempts!r}))
def player(view): return None
"""


@pytest.mark.linux
def test_a_students_code_reaches_only_python_and_its_own_files(tmp_path, monkeypatch):
    teacher = write(tmp_path, {"solution.py": "", "marks.csv": "marks", "in/bo.py": FIRST})
    marks, mode = teacher / "marks.csv", (teacher / "marks.csv").stat().st_mode
    monkeypatch.chdir(teacher)
    monkeypatch.syspath_prepend(teacher)
    monkeypatch.setenv("PYTHONPATH", str(teacher))
    monkeypatch.setenv("TEACHERS_SECRET", "1")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = server.getsockname()
        refused = [
            "import solution",
            "import bo",
            "os.environ['TEACHERS_SECRET']",
            "open(f'/proc/{os.getppid()}/environ')",
            "open('link.txt')",
            f"open({str(marks)!r})",
            f"open({str(marks)!r}, 'w')",
            f"os.truncate({str(marks)!r}, 0)",
            f"os.remove({str(marks)!r})",
            f"os.listdir({str(teacher)!r})",
            f"open({str(teacher / 'in/bo.py')!r})",
            "open(os.__file__, 'a')",
            f"socket.create_connection({address})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {address})",
        ]
        allowed = [
            "open('data.txt', 'w').write('changed')",
            "shutil.copy('data.txt', 'copy.txt')",
            "import numpy, pandas, sqlite3, tempfile; tempfile.mkdtemp()",
            f"os.chmod({str(marks)!r}, 0)",  # it reports success, and does nothing
        ]
        probe = PROBE.format(attempts=refused + allowed)
        write(teacher, {"in/ann/player.py": probe, "in/ann/data.txt": "data"})
        (teacher / "in/ann/link.txt").symlink_to(marks)
        cup = sw.tournament(sw.Klondike, "in", [1], time_limit=10)
    outcomes = dict(zip(refused + allowed, cup.printed("ann").split(), strict=True))
    assert outcomes == dict.fromkeys(refused, "refused") | dict.fromkeys(allowed, "allowed")
    assert (marks.read_text(), marks.stat().st_mode) == ("marks", mode)
    assert (teacher / "in/ann/data.txt").read_text() == "data"


def test_a_path_in_a_zip_cannot_leave_the_scratch_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("ann/player.py", FIRST)
        archive.writestr(f"ann/{'../' * 12}{tmp_path}/escaped.txt", "")
    assert trusted_tournament(sw.Universe, tmp_path / "class.zip", [1]).failures == []
    assert not (tmp_path / "escaped.txt").exists()


@pytest.mark.linux
def test_a_game_from_the_teachers_own_module_reaches_a_confined_player(tmp_path, monkeypatch):
    game = "import solitaire_widget as sw\nclass Short(sw.Universe): pass"
    write(tmp_path, {"course_games.py": game, "in/ann.py": FIRST})
    monkeypatch.syspath_prepend(tmp_path)
    kind = importlib.import_module("course_games").Short
    assert sw.tournament(kind, tmp_path / "in", [1]).failures == []
    del sys.modules["course_games"]


def test_files_that_cannot_be_confined_run_only_if_they_are_trusted(tmp_path, monkeypatch):
    monkeypatch.setattr(confinement, "why_unavailable", lambda: "this is not Linux")
    ran = tmp_path / "ran"
    folder = write(tmp_path / "in", {"ann.py": f"open({str(ran)!r}, 'w')\n{FIRST}"})
    with pytest.raises(RuntimeError, match=r"this is not Linux.*trusted=True"):
        sw.tournament(sw.Universe, folder, [1])
    assert not ran.exists()
    assert sw.tournament(sw.Universe, folder, [1], trusted=True).failures == [] and ran.exists()
    assert sw.tournament(sw.Universe, {"own": "greedy"}, [1]).failures == []
