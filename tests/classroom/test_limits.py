"""One student's slip costs only that student."""

import os
import subprocess
import sys
import tempfile
import time

import psutil
import pytest

import solitaire_widget as sw
from solitaire_widget.classroom.tournament import confinement
from tests.classroom.test_programs import FIRST, write
from tests.helpers import trusted_tournament

HEAD = "import os, tempfile, time\nkept = []\ndef player(view):\n    "
FORK = "os.fork() or ({}, time.sleep(60))"
SLIPS = {
    "one_block": ("kept.append(bytearray(400_000_000))", "memory_limit_mb"),
    "leak": ("while True: kept.append([0] * 9)", "memory_limit_mb"),
    "shared_out": (
        "[" + FORK.format("x := b'x' * 120_000_000") + " for _ in 'abc']; time.sleep(9)",
        "memory_limit_mb",
    ),
    "one_file": ("f = open('log', 'wb')\n    while True: f.write(bytes(9999))", "folder_limit_mb"),
    "many_files": ("while True: tempfile.mkdtemp()", "folder_limit_mb"),
    "deleted_files": (
        "kept.extend(tempfile.TemporaryFile() for _ in 'abc')\n"
        "    for file in kept: file.write(bytes(2**21))",
        "folder_limit_mb",
    ),
    "deep": ("while True: os.mkdir('folder'); os.chdir('folder')", "folder_limit_mb"),
    "forks": ("[" + FORK.format(0) + " for _ in range(9)]; time.sleep(9)", "process_limit"),
}
SMALL = {"memory_limit_mb": 250, "folder_limit_mb": 4, "process_limit": 5, "time_limit": 8}


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.mark.linux
def test_a_game_that_passes_a_limit_fails_with_its_name_and_nobody_else_suffers(tmp_path, scratch):
    files = {f"{name}.py": HEAD + code for name, (code, _) in SLIPS.items()} | {"good.py": FIRST}
    cup = sw.tournament(sw.Universe, write(tmp_path / "in", files), [1], **SMALL)
    named = {failure.name: failure.reason.split()[-1].strip(")") for failure in cup.failures}
    assert named == {name: limit for name, (_, limit) in SLIPS.items()}
    assert cup.rows[0].name == "good" and [*scratch.iterdir()] == []


def test_the_teacher_can_raise_a_limit(tmp_path):
    files = write(tmp_path, {"ann.py": HEAD + "open('log', 'wb').write(bytes(3 * 2**20))"})
    failures = [
        len(trusted_tournament(sw.Universe, files, [1], folder_limit_mb=mb).failures)
        for mb in (2, 4)
    ]
    assert failures == [1, 0]


@pytest.mark.posix
def test_a_new_folder_on_every_move_is_cleaned_up(tmp_path, scratch):
    code = (
        HEAD + "[os.mkdir('a', 0o300) or os.chdir('a') for _ in range(40)]\n"
        "    return view.legal_moves()[0]"
    )
    cup = trusted_tournament(
        sw.Universe, write(tmp_path / "in", {"ann.py": code, "bo.py": FIRST}), [1]
    )
    assert "bo" not in [failure.name for failure in cup.failures] and [*scratch.iterdir()] == []


def test_a_folder_that_cannot_be_made_costs_only_that_program(tmp_path, monkeypatch):
    make, calls = tempfile.mkdtemp, iter([OSError(28, "No space left on device")] * 2)

    def mkdtemp():
        if error := next(calls, None):
            raise error
        return make()

    monkeypatch.setattr(tempfile, "mkdtemp", mkdtemp)
    files = write(tmp_path, {"ann.py": FIRST, "bo.py": FIRST})
    (failure,) = trusted_tournament(sw.Universe, files, [1], workers=1).failures
    assert failure.name == "ann" and "No space left" in failure.reason


@pytest.mark.long
def test_numpy_and_scikit_learn_work_within_the_usual_limits(tmp_path):
    code = """import numpy
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import cross_val_score
X = numpy.random.rand(300, 300)
model = RandomForestRegressor(5, n_jobs=-1).fit(X @ X, X[0])
cross_val_score(model, X[:30], X[0, :30], n_jobs=-1)
def player(view): model.predict(X[:1])
"""
    assert (
        trusted_tournament(
            sw.Universe, write(tmp_path, {"ann.py": code}), [1], time_limit=10
        ).failures
        == []
    )


def test_no_process_or_folder_outlives_a_kernel_that_is_killed(tmp_path, scratch):
    child = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)'])"
    waits = f"import subprocess, sys\n{HEAD}{child}; open('started', 'w'); time.sleep(60)"
    files = write(tmp_path / "in", {"ann.py": "def player(view): pass", "bo.py": waits})
    call = f"sw.tournament(sw.Universe, {str(files)!r}, 2, time_limit=99, workers=1, trusted=True)"
    command = [sys.executable, "-c", f"import solitaire_widget as sw; {call}"]
    with psutil.Popen(
        command, env=os.environ | dict.fromkeys(("TMPDIR", "TEMP"), str(scratch))
    ) as kernel:
        while not [*scratch.glob("*/started")]:
            time.sleep(0.05)
        family = kernel.children(recursive=True)
        assert len(family) >= 3
        kernel.kill()
    _, alive = psutil.wait_procs(family, timeout=3)
    assert [process for process in alive if process.status() != "zombie"] == []
    assert sys.platform == "win32" or [*scratch.iterdir()] == []


# This has Landlock do only what it could in Linux 5.13, and then reports each attempt's error.
OLD_LINUX = """
import ctypes, os, resource, sys
import landlockpy._syscall
from solitaire_widget.classroom.tournament import confinement
landlockpy._syscall.abi_version = lambda: 1
readable, secret, scratch, other = sys.argv[1:5]
usual = confinement.readable_paths()
confinement.readable_paths = lambda: [*usual, confinement.Path(readable)]
confinement.confine(scratch)
for attempt in sys.argv[5:]:
    try:
        eval(attempt)
        print("allowed")
    except OSError as error:
        print(type(error).__name__)
"""


@pytest.mark.linux
def test_no_file_is_emptied_and_no_other_process_is_limited_on_an_old_linux(tmp_path, scratch):
    files = write(tmp_path, {"readable": "text", "secret": "text"})
    refused = [
        "os.open(readable, os.O_RDONLY | os.O_TRUNC)",
        "os.open(secret, 3 | os.O_TRUNC)",
        "resource.prlimit(int(other), resource.RLIMIT_NOFILE, (9, 9))",
        "os.sched_setaffinity(int(other), [0])",
    ]
    allowed = ["open(readable).read()", "open(scratch + '/own', 'w')", "resource.getrlimit(0)"]
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        arguments = [
            files / "readable",
            files / "secret",
            scratch,
            str(other.pid),
            *refused,
            *allowed,
        ]
        outcomes = subprocess.check_output([sys.executable, "-c", OLD_LINUX, *arguments], text=True)
        other.communicate(b"\n")
    assert outcomes.split() == ["PermissionError"] * len(refused) + ["allowed"] * len(allowed)
    assert (files / "readable").read_text() == (files / "secret").read_text() == "text"


@pytest.mark.linux
def test_the_filter_itself_refuses_x32_system_calls(scratch):
    """A kernel that has x32 turned off says ENOSYS, so the filter's answer is another one."""
    attempt = "ctypes.CDLL(None, use_errno=True).syscall(0x40000027), print(ctypes.get_errno())"
    command = [sys.executable, "-c", OLD_LINUX, scratch, scratch, scratch, "0", attempt]
    assert subprocess.check_output(command, text=True).split()[0] == "13"


@pytest.mark.linux
def test_a_system_without_landlock_is_told_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setattr("landlockpy.supported", lambda: False)
    assert "5.13" not in confinement.why_unavailable()
    with pytest.raises(RuntimeError, match=r"gVisor.*virtual machine.*trusted=True"):
        sw.tournament(sw.Universe, write(tmp_path, {"ann.py": FIRST}), [1])
