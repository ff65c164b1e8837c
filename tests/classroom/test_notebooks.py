"""A handed-in notebook is run as it was written."""

import json
from pathlib import Path

import nbformat
import pytest

import solitaire_widget as sw
from solitaire_widget.classroom.tournament import loading, running
from tests.classroom.test_programs import FIRST, notebook, write
from tests.helpers import trusted_tournament

ENDLESS = "while True: pass"
STUBBORN = (
    "while True:\n    try:\n        __import__('time').sleep(9)\n    except BaseException: pass"
)


def played(folder, *cells, deals=(1,), **options):
    files = write(folder, {"ann.ipynb": notebook(*cells)})
    return trusted_tournament(sw.Universe, files, deals, **options)


def notes(cup):
    return " ".join(note for _, note in cup.notes)


def test_a_loop_that_changes_the_players_weights_is_run_and_only_once(tmp_path):
    cup = played(
        tmp_path,
        'WEIGHTS = [{"draw": 0}]',
        'for row in WEIGHTS: row["draw"] = 9',
        'if __name__ == "__main__": print("loaded")',
        'def player(view): return "draw" if WEIGHTS[0]["draw"] and len(view.history) < 3 else None',
        deals=range(1, 9),
    )
    assert [entry.move for entry in cup.game("ann", 8).history] == ["draw"] * 3
    assert (cup.printed("ann"), cup.notes) == ("loaded\n", [])


def test_magics_that_run_code_work_and_all_that_shows_something_does_nothing(tmp_path):
    cup = played(
        tmp_path,
        "from __future__ import annotations\nimport asyncio, solitaire_widget as sw",
        "%matplotlib inline\n!echo no\nfiles = !ls\nlen?\n%time a = 1\nb = %time a + 1",
        "\n%%time\nc: Unknown = 3\n%time d = c % 2",
        "%%capture out\nprint('hidden')\ne = (5\n%3)",
        "%%writefile helper.py\nf = 6\n",
        "%%writefile -a helper.py\nf += 1",
        "%%bash\necho no",
        "%%timeit\na = 99",
        "from IPython.display import display\ndisplay(1); out.show()\nawait asyncio.sleep(0)",
        "table = sw.SolitaireWidget(sw.Klondike(1))\ntable.watch('greedy')",
        "from helper import f\nprint(a, b, c, d, e, f)",
        FIRST,
    )
    assert (cup.printed("ann"), cup.failures) == ("1 2 3 1 2 7\n", []) and "raised" not in notes(
        cup
    )
    assert "Code cell 8 uses %%timeit, which does nothing" in notes(cup)


def test_a_cell_that_fails_is_noted_and_the_next_one_runs(tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "CELL_SECONDS", 0.5)
    cells = [
        "x = 1\n1 / 0",
        "input()",
        "y = 2\n" + ENDLESS,
        STUBBORN,
        "import os; os._exit(1)",
        "a b",
    ]
    cup = played(tmp_path, *cells, "def player(view): print(x, y, end='')")
    assert (cup.printed("ann"), cup.failures) == ("1 2", [])
    expected = [
        "1, at line 2, raised Zero",
        "2, at line 1, raised EOF",
        "3, at line 2, ran out",
        "4 ran out",
        "5 exited",
        "6, at line 1, raised Syntax",
    ]
    assert [text for text in expected if f"Code cell {text}" not in notes(cup)] == []


@pytest.mark.parametrize(
    "last",
    [
        "1 / 0\n" + FIRST,
        "def player(view)\n    return None",
        "player = improved(player)",
        "%%time\nif True:\n    player = 1 / 0",
        "import os; os._exit(1)\n" + FIRST,
    ],
)
def test_an_earlier_definition_is_not_ranked_if_the_last_one_fails(tmp_path, last):
    (failure,) = played(tmp_path, FIRST, last, "x = 1").failures
    assert "in code cell 2, which failed" in failure.reason


def test_an_earlier_function_that_player_is_set_to_is_not_ranked_either(tmp_path):
    best = FIRST.replace("player", "best")
    (failure,) = played(tmp_path, best, "import missing\n" + best, "player = best").failures
    assert "in code cell 2, which failed" in failure.reason


def test_a_player_whose_cell_fails_only_after_defining_it_is_ranked(tmp_path):
    assert played(tmp_path, "def player(view): 1 / 0", FIRST + "1 / 0").failures == []


def test_a_notebook_that_uses_up_its_time_does_not_run_its_later_cells(tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "NOTEBOOK_SECONDS", 0.5)
    cup = played(tmp_path, FIRST, ENDLESS, "x = 1", FIRST)
    assert "Code cell 3 and the cells after it were not run" in notes(cup)
    assert "in code cell 4, which failed" in cup.failures[0].reason


def test_a_skipped_cell_is_not_run_and_a_damaged_notebook_is_named(tmp_path):
    stored = json.loads(notebook(FIRST, "def player(view): 1 / 0", "1 / 0"))
    stored["cells"][1]["metadata"]["tags"] = ["skip-execution"]
    files = {"ann.ipynb": json.dumps(stored), "bo.ipynb": '{"cells": 7}'}
    cup = trusted_tournament(sw.Universe, write(tmp_path, files), [1])
    assert cup.failures == [] and "Code cell 3" in notes(cup)
    assert "Code cell 2 defines a player, but is tagged" in notes(cup)
    assert "not a notebook" in dict(cup.left_out)["bo.ipynb"]


def test_a_player_that_a_notebook_only_writes_to_a_file_is_used(tmp_path):
    assert played(tmp_path, "%%writefile player.py\n" + FIRST).failures == []


def test_a_slow_move_does_not_run_the_cells_again(tmp_path):
    player = f"def player(view):\n    {ENDLESS}"
    cup = played(tmp_path, "print('loaded')", player, deals=[1, 2, 3], time_limit=0.05)
    assert (cup.printed("ann"), len(cup.failures)) == ("loaded\n", 3)


def test_a_large_class_starts_each_notebook_only_a_few_times(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "_MOST_WAITING_PROCESSES", 0)
    cup = played(tmp_path, "print('loaded')", "def player(view): pass", deals=range(1, 41))
    assert cup.printed("ann") == "loaded\n" * 2


def test_a_program_that_cannot_be_started_again_forfeits_deals_that_are_named(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(loading, "NOTEBOOK_SECONDS", 1.5)
    cells = "import os, time\ndef player(view): os._exit(0)", "time.sleep(9)"
    cup = played(tmp_path, *cells, deals=[5, 6, 7, 8])
    assert "forfeited these deals: 7, 8." in notes(cup) and len(cup.failures) == 4


@pytest.mark.long
@pytest.mark.timeout(400)
def test_a_finished_copy_of_beat_greedy_plays_as_it_does_in_the_notebook(tmp_path):
    path = Path(__file__).parents[2] / "notebooks/beat-greedy.ipynb"
    cells = [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    cup = played(tmp_path, *cells, deals=[1, 2])
    exec("import random\n" + cells[3].partition("\nmine =")[0], names := {})
    expected = sw.simulate(sw.Universe, names["look_ahead"], [1, 2], workers=1)
    assert (cup.results("ann").scores, cup.notes) == (expected.scores, [])
