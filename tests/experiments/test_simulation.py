import _thread
import math
import os
import pickle
import random
import subprocess
import sys
import threading
import traceback

import joblib
import matplotlib
import numpy as np
import pytest
from distributed import Client

import solitaire_widget as sw
from solitaire_widget.experiments.estimates import mean_of, share_of
from solitaire_widget.experiments.results import Comparison

matplotlib.use("agg")
DEALS = range(1, 31)


def fickle_player():
    """Defined on the spot, as in a notebook, and with every usual source of chance and memory."""
    rng, calls = random.Random(1), []

    def fickle(view):
        calls.append(1)
        luck = random.randrange(9) + np.random.randint(9) + rng.randrange(9) + len(calls)
        return view.legal_moves()[luck % len(view.legal_moves())]

    return fickle


def parts(estimate):
    return float(estimate), estimate.low, estimate.high


@pytest.fixture(scope="module")
def greedy():
    return sw.simulate(sw.Klondike, "greedy", DEALS, workers=1)


@pytest.mark.pool
def test_results_do_not_depend_on_the_workers_or_touch_the_callers_chance():
    player, state = fickle_player(), random.getstate()
    alone = sw.simulate(sw.Universe, player, DEALS, workers=1).scores
    assert random.getstate() == state
    assert sw.simulate(sw.Universe, player, DEALS, workers=2).scores == alone
    assert sw.simulate(sw.Universe, player, DEALS[::-1], workers=3).scores == alone[::-1]


@pytest.mark.pool
@pytest.mark.long
def test_the_same_call_runs_on_a_dask_cluster():
    alone = sw.simulate(sw.Universe, fickle_player(), DEALS, workers=1).scores
    with Client(
        n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as dask:
        with joblib.parallel_config(backend="dask"):
            assert sw.simulate(sw.Universe, fickle_player(), DEALS).scores == alone
        executed = sum(dask.run(lambda dask_worker: dask_worker.state.executed_count).values())
        assert executed > 0
        assert sw.simulate(sw.Universe, fickle_player(), DEALS, backend="dask").scores == alone


def test_any_game_comes_back_whole_under_its_rules():
    rules = sw.KlondikeRules(draw=1, seconds=40)
    results = sw.simulate(sw.Klondike, "steady", [17, 3], 0.5, rules=rules)
    game = results.game(3)
    assert (game.deal, game.rules, game.score) == (3, rules, results.scores[1])
    assert game.history[0].seconds == 0.5 and game.status == "over"
    assert sw.from_json(game.to_json()).history == game.history
    assert sw.simulate(sw.Klondike, "steady", [5], timed=False).game(5).bonus_factor == 20
    with pytest.raises(ValueError, match="Deal 1 was not played"):
        results.game(1)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (5, 2.776), (8, 2.365), (31, 2.042)])
def test_a_means_interval_is_students(count, t):
    values = [n * n for n in range(count)]
    value, low, high = parts(pickle.loads(pickle.dumps(mean_of(values))))
    assert (high - value) / np.std(values, ddof=1) * math.sqrt(count) == pytest.approx(t, abs=2e-3)
    assert value - low == pytest.approx(high - value)


def test_a_shares_interval_is_wilsons():
    assert parts(share_of(81, 263)) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert parts(share_of(0, 20)) == pytest.approx((0, 0, 0.1611), abs=1e-4)


@pytest.mark.parametrize(
    ("gaps", "words"),
    [
        ([5000, 5000], "a scores 5,000 more than b, on average"),
        ([-10, -11, -12], "from 13.5 less to 8.5 less.\nThe difference is unlikely to be luck."),
        ([-4, 0, 7], "from 12.8 less to 14.8 more.\nThe difference could be luck."),
        ([3], "more on 1 deal, the same on 0, and less on 0.\nOne deal is too few"),
    ],
)
def test_a_comparison_is_put_in_words(gaps, words):
    counts = sum(gap > 0 for gap in gaps), gaps.count(0), sum(gap < 0 for gap in gaps)
    assert words in repr(Comparison(("a", "b"), mean_of(gaps), *counts))


def test_players_are_compared_deal_by_deal(greedy):
    steady = sw.simulate(sw.Klondike, "steady", range(40, 10, -1), workers=1)
    gaps = [steady.game(deal).score - greedy.game(deal).score for deal in range(11, 31)]
    found = steady.compare(greedy)
    assert parts(found.difference) == pytest.approx(parts(mean_of(gaps)))
    assert found.ahead + found.level + found.behind == 20
    assert f"steady scores {float(found.difference):.1f} more than greedy" in repr(found)
    assert "greedy #1 scores the same as greedy #2" in repr(greedy.compare(greedy))
    assert steady.win_rate * 30 == sum(steady.game(deal).solved for deal in steady.deals) > 0
    for other, cause in (
        (sw.simulate(sw.Klondike, "greedy", [99]), "no deal in common"),
        (sw.simulate(sw.Universe, "greedy", [1]), "different games"),
        ("steady", "simulate"),
    ):
        with pytest.raises((TypeError, ValueError), match=cause):
            greedy.compare(other)


def test_results_go_to_pandas_and_to_a_plot_that_reads_on_any_theme(greedy):
    frame = greedy.to_pandas()
    assert list(frame.score) == greedy.scores and frame.score.mean() == greedy.mean
    one = sw.simulate(sw.Klondike, "greedy", [1], rules=sw.KlondikeRules(draw=1))
    axes = greedy.plot(one)
    labels = [text.get_text() for text in axes.get_legend().get_texts()]
    assert labels[0].startswith("greedy (draw=3): mean") and "draw=1" in labels[1]
    assert axes.figure.get_facecolor() == (1, 1, 1, 1)


@pytest.mark.parametrize(
    ("library", "call"),
    [
        ("pandas", lambda results: results.to_pandas()),
        ("matplotlib.pyplot", lambda results: results.plot()),
        ("distributed", lambda _: sw.simulate(sw.Klondike, "greedy", backend="dask")),
    ],
)
def test_a_missing_extra_says_how_to_install_it(greedy, monkeypatch, library, call):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ModuleNotFoundError, match=f"pip install {library.split('.')[0]}"):
        call(greedy)


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.pool
def test_a_player_that_raises_is_shown_the_deal_the_position_and_its_own_line(workers):
    def careless(view):
        return view.waste[-1]

    with pytest.raises(sw.PlayerError, match="deal 7, at move 1, careless raised Index") as caught:
        sw.simulate(sw.Klondike, careless, [7, 8, 9], workers=workers)
    assert "Q♦" in str(caught.value)
    assert traceback.extract_tb(caught.value.__cause__.__traceback__)[-1].name == "careless"


@pytest.mark.pool
def test_a_run_that_is_cut_short_prints_no_error_from_joblibs_thread(monkeypatch):
    from joblib.externals.loky.process_executor import _ExecutorManagerThread as Manager

    def late(manager):
        """Its race is lost when a game is handed over just before the run is cut short."""
        if is_shutting_down(manager):
            manager.work_ids_queue.put(-1)
            return True
        return False

    errors, is_shutting_down = [], Manager.is_shutting_down
    sw.simulate(sw.Klondike, "greedy", [1, 2], workers=2)
    monkeypatch.setattr(threading, "excepthook", errors.append)
    with monkeypatch.context() as patch, pytest.raises(sw.PlayerError):
        patch.setattr(Manager, "is_shutting_down", late)
        sw.simulate(sw.Klondike, lambda view: view.waste[-1], range(1, 2000), workers=2)
    assert errors == [] and len(sw.simulate(sw.Klondike, "greedy", [1, 2], workers=2)) == 2


def test_an_illegal_move_is_named():
    with pytest.raises(sw.PlayerError, match=r"deal 7.*'QD>6'.*colours must alternate"):
        sw.simulate(sw.Klondike, lambda view: "QD>6", [7])
    with pytest.raises(sw.PlayerError, match="To end the game, return None"):
        sw.simulate(sw.Klondike, lambda view: "Done", [7])


def test_circles_are_an_error_unless_the_clock_ends_them():
    with pytest.raises(sw.PlayerError, match=r"deal 7.*repeating the same moves: … draw draw"):
        sw.simulate(sw.Klondike, lambda view: "draw", [7], seconds_per_move=0)
    with pytest.warns(UserWarning, match=r"In 2 of 2 games.*deal 7.*repeating the same moves"):
        assert sw.simulate(sw.Klondike, lambda view: "draw", [7, 8], workers=1).scores == [0, 0]


def test_an_interrupt_keeps_the_finished_games(greedy):
    ninth = sw.Klondike(9).view().columns

    def interrupted(view):
        if view.columns == ninth:
            raise KeyboardInterrupt
        return sw.players.greedy(view)

    with pytest.warns(UserWarning, match="the first 8 of 30"):
        assert sw.simulate(sw.Klondike, interrupted, DEALS, workers=1).scores == greedy.scores[:8]


@pytest.mark.pool
def test_an_interrupt_stops_the_workers_and_the_next_run_works(greedy, monkeypatch):
    def interrupt_later(items, *_):
        for number, item in enumerate(items):
            if number == 30:
                threading.Timer(0.05, _thread.interrupt_main).start()
            yield item

    with monkeypatch.context() as patch, pytest.warns(UserWarning, match="was interrupted"):
        patch.setattr("solitaire_widget.experiments.simulation.with_progress", interrupt_later)
        kept = sw.simulate(sw.Klondike, "greedy", range(1, 500_000), workers=2)
    assert kept.scores[:30] == greedy.scores and len(kept) < 499_999
    assert sw.simulate(sw.Klondike, "greedy", DEALS, workers=2).scores == greedy.scores


def test_a_player_that_cannot_be_sent_plays_with_one_worker():
    lock = threading.Lock()

    def locked(view):
        with lock:
            return sw.players.greedy(view)

    with pytest.raises(ValueError, match="workers=1"):
        sw.simulate(sw.Klondike, locked)
    assert (
        sw.simulate(sw.Klondike, locked, [1, 2], workers=1).scores
        == sw.simulate(sw.Klondike, "greedy", [1, 2]).scores
    )


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": sw.Klondike(1)}, "takes a game class"),
        ({"player": "clever"}, "one of the names 'expert'"),
        ({"deals": 100}, r"range\(1, 101\)"),
        ({"deals": range(100)}, "from 1 to"),
        ({"deals": []}, "deals must contain"),
        ({"deals": range(1, 10**18)}, "1,000,000"),
        ({"deals": [7, 7]}, "7 more than once"),
        ({"rules": sw.UniverseRules()}, "KlondikeRules"),
        ({"workers": 0}, "workers"),
        ({"seconds_per_move": -1}, "seconds_per_move"),
    ],
)
def test_bad_arguments_name_the_cause(changes, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        sw.simulate(**{"game": sw.Klondike, "player": "greedy"} | changes)


@pytest.mark.pool
def test_workers_run_if_the_temporary_folder_has_an_accent(tmp_path):
    """That is usual on Windows, where it is inside the user's own folder."""
    (folder := tmp_path / "Zoë").mkdir()
    code = "import solitaire_widget as sw; sw.simulate(sw.Klondike, 'greedy', [1, 2], workers=2)"
    variables = os.environ | {"JOBLIB_TEMP_FOLDER": str(folder)}
    run = subprocess.run([sys.executable, "-c", code], env=variables, capture_output=True)
    assert run.returncode == 0 and b"Error" not in run.stderr
