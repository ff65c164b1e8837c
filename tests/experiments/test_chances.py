"""Playing on from a position, with the unseen cards dealt at random."""

import json
import pickle
import random

import pytest

import solitaire_widget as sw
from tests.helpers import klondike


def midgame(kind, moves):
    return sw.play_out(kind(7, clock=sw.ManualClock()), "greedy").at(moves)


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
def test_each_number_seeds_one_dealing_of_the_unseen_cards(kind):
    view = midgame(kind, 6).view()
    results = sw.simulate(view, "greedy", deals=[3, 4, 5], workers=1)
    played = [sw.play_out(view.sample(random.Random(seed)), "greedy") for seed in (3, 4, 5)]
    assert results.scores == [game.score for game in played]
    assert len({game.position for game in played}) == 3
    again = pickle.loads(pickle.dumps(results)).game(4)
    assert (again.at(0).view().score, again.position) == (view.score, played[1].position)


@pytest.mark.pool
def test_workers_give_the_same_chances():
    view = midgame(sw.Klondike, 6).view()
    runs = (sw.simulate(view, "greedy", range(1, 9), workers=count) for count in (1, 2))
    assert len({tuple(results.scores) for results in runs}) == 1


def test_two_first_moves_are_compared_on_the_same_cards():
    view = klondike("8S", "<AH> 7D", "", "", "", "", "<AD> 7H", stock="").view()
    left, right = (
        sw.simulate(view, lambda view: None, range(1, 6), first_move=move, workers=1)
        for move in ("7D>1", "7h to 1")
    )
    assert right.compare(left).difference == 100
    assert "first_move=7H>1" in repr(right.compare(left)) and "after 7D>1" in repr(left)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        (lambda: sw.Klondike(7), {}, r"game\.view\(\)"),
        (lambda: sw.Klondike, {"first_move": "draw"}, "needs a position"),
        (lambda: sw.Klondike(7).view(), {"first_move": "QD>6"}, "alternate"),
        (lambda: sw.Klondike(7).view(), {"rules": sw.KlondikeRules(draw=1)}, "its own rules"),
        (lambda: sw.play_out(sw.Klondike(7), "greedy").view(), {}, "is over"),
    ],
)
def test_a_position_that_cannot_be_simulated_is_refused(game, options, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        sw.simulate(game(), "greedy", **options)


def test_a_seed_changes_the_random_players_move():
    view = midgame(sw.Universe, 0).view()
    assert {sw.players.random(view, seed=seed) for seed in range(60)} == set(view.legal_moves())
    assert sw.players.random(view, seed=3) == sw.players.random(view, seed=3)


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
def test_a_layout_keeps_which_cards_have_been_seen(kind):
    for moves in range(0, 22, 3):
        game = midgame(kind, moves)
        twin = eval(game.to_layout(), {"sw": sw})
        assert twin.view().unseen == game.view().unseen and twin.timed
        assert sw.from_json(twin.to_json()).view().unseen == game.view().unseen
    assert "seen=" in game.to_layout()


def test_a_seen_stock_cannot_pass_other_cards_off_as_a_deal():
    record = json.loads(sw.Klondike.from_layout(stock_seen=True).to_json()) | {"deal": "7"}
    with pytest.raises(sw.InvalidRecord, match="real clock"):
        sw.from_json(json.dumps(record))
