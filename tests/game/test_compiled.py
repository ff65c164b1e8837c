"""With Numba everything is the same, only sooner, and nobody waits for the compiler."""

import os
import subprocess
import sys
import time
from collections import Counter
from functools import partial
from itertools import pairwise
from unittest.mock import Mock

import pytest

import solitaire_widget as sw
from solitaire_widget.support.compiling import VARIABLE, Compiler
from solitaire_widget.support.public_objects import engine_of
from solitaire_widget.support.shuffling import shuffled
from tests.analysis.test_advice import positions
from tests.helpers import trusted_tournament

# Rules allow nothing larger, so no rules are too large for compiled code.
MOST, LONGEST = 1_000_000, 86_400
RULES = {
    sw.Klondike: (
        sw.KlondikeRules(),
        sw.KlondikeRules.classic(),
        sw.KlondikeRules(draw=1, passes=2, take_back=True, seconds=40),
        sw.KlondikeRules(bonus_start=MOST, multipliers=(MOST,) * 7, seconds=LONGEST),
    ),
    sw.Universe: (
        sw.UniverseRules(rounds=2),
        sw.UniverseRules(rounds=2, wrap=False, series=(1, 2)),
        sw.UniverseRules(rounds=2, second_points=MOST, seconds=(LONGEST,) * 5),
    ),
}


def in_both_ways(monkeypatch, work):
    results = []
    for mode in ("off", "on"):
        monkeypatch.setenv(VARIABLE, mode)
        results.append(work())
    return results


@pytest.mark.long
@pytest.mark.parametrize("kind", RULES)
def test_every_sample_is_the_same(kind, monkeypatch):
    steps = Counter()

    def samples():
        sampler = observation.definition.sampler(observation, 1500 * (len(game.history) % 2))
        steps[os.environ[VARIABLE], sampler.batches_a_step() > 1] += 1
        plans = (), *sampler.plans()[:2]
        return [sampler.points(plan, range(7, 8), noise) for plan in plans for noise in (0, 0.75)]

    for game in positions(kind, range(1, 11), RULES[kind]):
        observation = engine_of(game).observation()
        if len(game.history) % 3 == 0:
            plain, compiled = in_both_ways(monkeypatch, samples)
            assert plain == compiled
    assert steps["on", True] > 100 and steps["off", True] == 0


@pytest.mark.long
@pytest.mark.parametrize("kind", RULES)
def test_the_expert_the_hint_the_ranks_and_the_review_are_the_same(kind, monkeypatch):
    game = sw.play_out(kind(3, rules=RULES[kind][0], clock=sw.ManualClock()), "greedy")

    def advice():
        earlier = [game.at(number) for number in (0, 9, 17)]
        moves = [(sw.players.expert(at.view(), effort=2), at.hint()) for at in earlier]
        ranks = [(choice, choice.rank) for choice in sw.analyse(earlier[1])]
        return moves, ranks, sw.review(game).mistakes

    plain, compiled = in_both_ways(monkeypatch, advice)
    assert plain == compiled and plain[2]


@pytest.mark.parametrize("larger", [{"bonus_start": MOST + 1}, {"seconds": LONGEST + 1}])
def test_no_rules_are_larger_than_those_that_are_compared(larger):
    with pytest.raises(ValueError, match="must be"):
        sw.KlondikeRules(**larger)


def test_the_shuffle_puts_every_card_in_every_place_equally_often():
    orders = [shuffled(bytes(range(5)), 7, sample) for sample in range(12_000)]
    counts = Counter(map(tuple, orders))
    assert len(counts) == 120 and min(counts.values()) > 60 and max(counts.values()) < 140
    same_first = sum(a[0] == b[0] for a, b in pairwise(orders))
    assert 2200 < same_first < 2600


@pytest.mark.parametrize("effort", [0, 1.5, "2", 1001])
def test_effort_is_a_small_whole_number(effort):
    with pytest.raises(ValueError, match="effort"):
        sw.players.expert(sw.Klondike(7).view(), effort=effort)


def test_two_efforts_have_different_names():
    stronger = partial(sw.players.expert, effort=2)
    results = sw.simulate(sw.Klondike, stronger, [7], rules=sw.KlondikeRules(seconds=20), workers=1)
    assert "expert(effort=2)" in repr(results)


HINT = """
import sys, solitaire_widget as sw
assert "numba" not in sys.modules
print(sw.Klondike(7).hint().move, "numba" in sys.modules)
"""


def python(code, cache, mode="", **variables):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache), VARIABLE: mode} | variables
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen([sys.executable, "-c", code], env=environment, **pipes)


@pytest.mark.long
def test_several_processes_go_on_in_python_while_one_other_compiles_for_all(tmp_path):
    counted = "import subprocess as s; P = s.Popen\n"
    counted += "s.Popen = lambda *a, **k: print('start') or P(*a, **k)"
    workers = [python(counted + HINT, tmp_path) for _ in range(3)]
    printed = "".join(worker.communicate()[0] for worker in workers).splitlines()
    assert Counter(printed) == {"QD>7 False": 3, "start": 1} and not [*tmp_path.glob("*/ready")]
    while not [*tmp_path.glob("*/ready")]:
        assert not [*tmp_path.glob("*/failed")]
        time.sleep(0.2)
    for pause in (0, 0.55):  # a script that ends before the loading, and one that ends during it
        python(f"{HINT}import time; time.sleep({pause})", tmp_path).communicate()
        assert [*tmp_path.glob("*/ready")]
    loads = HINT + (
        "import threading; [t.join() for t in threading.enumerate() if 'numba' in t.name]\n"
        "print(bool(sw.klondike.ai.sampler.KERNEL.machine_code))"
    )
    assert python(loads, tmp_path).communicate()[0].split()[-1] == "True"
    for file in tmp_path.glob("*/*/*.nb?"):
        file.write_bytes(file.read_bytes()[:1000])
    assert python(loads, tmp_path).communicate()[0].split()[-1] == "False"
    assert not [*tmp_path.glob("*/ready")] and not [*tmp_path.glob("*/started")]


@pytest.mark.parametrize(("marks", "tries"), [(["started"], 1), (["started", "failed"], 0)])
def test_a_compiler_that_died_is_soon_replaced_but_not_one_that_failed(
    marks, tries, tmp_path, monkeypatch
):
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: started.append(1) or Mock())
    for mark in marks:
        (tmp_path / mark).touch()
        os.utime(tmp_path / mark, (time.time() - 30,) * 2)
    for _ in range(2):
        assert Compiler()._is_compiling(tmp_path) == bool(tries)
    assert len(started) == tries


@pytest.mark.long
def test_a_broken_numba_or_nowhere_to_write_means_python_unless_it_was_asked_for(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('broken')")
    (tmp_path / "file").touch()
    assert python(HINT, tmp_path / "file").communicate()[0] == "QD>7 False\n"
    broken = {"PYTHONPATH": str(tmp_path)}
    assert python(HINT, tmp_path / "cache", **broken).communicate()[0] == "QD>7 False\n"
    assert (
        "could not be compiled" in python(HINT, tmp_path / "cache", "on", **broken).communicate()[0]
    )
    assert "must be 'auto'" in python(HINT, tmp_path, "yes").communicate()[0]


def test_a_students_program_never_compiles(tmp_path):
    (tmp_path / "ann.py").write_text(
        f"import os, sys, solitaire_widget as sw\nos.environ['{VARIABLE}'] = 'on'\n"
        "def player(view): sw.players.expert(view); print('numba' in sys.modules)"
    )
    assert trusted_tournament(sw.Klondike, tmp_path, [7], time_limit=9).printed("ann") == "False\n"
