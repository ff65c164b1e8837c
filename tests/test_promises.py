"""What earlier releases stored still opens, and their players still make the same moves."""

import json
import pickle
from pathlib import Path

import pytest

import solitaire_widget as sw

SAMPLES = Path(__file__).parent / "samples"
PINNED = json.loads((SAMPLES / "players-0.1.json").read_text())


def unpickled(name, again):
    value = pickle.loads((SAMPLES / f"pickles-0.1/{name}.pickle").read_bytes())
    return pickle.loads(pickle.dumps(value)) if again else value


either_form = pytest.mark.parametrize("again", [False, True], ids=["as stored", "pickled again"])


@either_form
def test_a_pickled_practice_game_keeps_its_marks_its_reveal_and_its_redo(again):
    game = unpickled("klondike-practice", again)
    twin = sw.Klondike(7, timed=False, player_name="Zoë")
    for move in ("QD", "draw"):
        twin.play(move)
    twin.reveal()
    twin.point_at("5C", "draw")
    assert (game._repr_svg_(), game.history) == (twin._repr_svg_(), twin.history)
    assert (game.status, game.assisted, game.player_name, game.deal) == ("playing", True, "Zoë", 7)
    game.redo()
    assert len(sw.from_json(game.to_json()).history) == 3


@either_form
def test_a_pickled_game_keeps_its_round_and_its_manual_clock(again):
    game = unpickled("universe-manual-clock", again)
    assert (game.status, game.round, game.score, game.seconds_left) == ("playing", 2, 500, 63.5)
    game.play("draw")
    assert game.history[-1].seconds == 81.5 and '"clock": "manual"' in game.to_json()


@either_form
def test_a_pickled_game_on_the_real_clock_runs_on_from_where_it_was(wall, again):
    game = unpickled("klondike-running", again)
    wall(10)
    assert (game.status, game.seconds_left) == ("playing", pytest.approx(288.5, abs=0.1))
    assert game.rules == sw.KlondikeRules.classic(1)


@either_form
def test_a_pickled_copy_keeps_its_score_and_what_its_player_has_seen(again):
    game = unpickled("klondike-copy", again)
    assert (game.score, len(game.history), sw.HIDDEN in game.view().stock) == (3, 1, False)


@either_form
def test_pickled_results_keep_their_games(again):
    results = unpickled("results", again)
    assert results.scores == [results.game(deal).score for deal in (1, 2, 3)]
    assert results.scores == [390_000, 255_500, 316_000] and "steady" in repr(results)


def test_a_game_a_view_and_results_that_version_0_1_0_pickled_open_whole():
    game, view, results = pickle.loads((SAMPLES / "0.1.0/objects.pickle").read_bytes())
    assert (game.player_name, game.score, game.view()) == ("Zoë", 3, view)
    assert results.scores == [results.game(deal).score for deal in (1, 2)] == [390_000, 255_500]
    game.redo()
    assert game.history[-1].move == "draw"


@pytest.mark.parametrize("case", PINNED)
def test_the_simple_players_make_the_moves_that_they_always_have(case):
    game, player, deal = case.split(", ")
    kind = sw.Universe if game == "universe" else sw.Klondike
    rules = sw.KlondikeRules.classic(1) if "classic" in game else None
    played = sw.simulate(kind, player, [int(deal)], rules=rules).game(int(deal))
    assert " ".join(entry.move for entry in played.history) == PINNED[case]
