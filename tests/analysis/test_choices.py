import pickle

import pytest

import solitaire_widget as sw
from tests.game.test_no_peeking import forget_samples, twin_of
from tests.helpers import klondike, universe, wander
from tests.own_games import defined

STUCK = ("<3S> 9C", "<4S> 7S", "<5S> 7C", "<AS> 5C", "<AH> JS", "<AD> JC")


def moves(choices):
    return [choice.move for choice in choices]


def test_every_move_and_done_are_listed_from_the_best():
    game = universe("8D - - - - -", "9C - - - - -", "6H - - - - -", deck="KH")
    choices = sw.analyse(game)
    assert sorted(moves(choices), key=str) == sorted([*game.legal_moves(), None], key=str)
    scores = [choice.expected for choice in choices]
    assert scores == sorted(scores, reverse=True) and choices[0].move == "6H>1"
    assert choices[-1][:3] == (None, 0, 0) and "500 points on base 1" in choices[0].reason


def test_a_certain_score_is_exact():
    game = klondike("KS", foundations="KC KD KH QS")
    best = sw.analyse(game)[0]
    game.play(best.move)
    assert (best.expected, best.uncertainty) == (game.score, 0)


def test_a_draw_is_listed_even_when_it_is_useless():
    game = klondike("<2S> 9S", *STUCK, stock="KC")
    for _ in range(2):
        game.play("draw")
    assert set(moves(sw.analyse(game))) == {None, "draw"}


def test_the_clock_is_counted(clock):
    game = sw.Klondike(7, clock=clock)
    game.start()
    early = sw.analyse(game.view())
    clock.advance(280)
    late = sw.analyse(game.view())
    assert (early[-1].expected, late[-1].expected) == (20, 2)
    assert late[0].expected < 60 < 300 < early[0].expected


def test_done_is_best_when_the_bonus_falls_faster_than_moves_earn(clock):
    rules = sw.KlondikeRules(bonus_start=1000)
    assert sw.analyse(klondike("2D AC", *STUCK, rules=rules))[0].move == "AC>F"
    assert (
        sw.analyse(klondike("2D AC", *STUCK, rules=rules, timed=True, clock=clock))[0].move is None
    )


def test_universe_expects_points_from_the_later_rounds_except_after_done():
    choices = sw.analyse(sw.Universe(7))
    assert 300_000 < choices[0].expected < 500_000 and choices[-1].expected == 0
    assert 0 < choices[0].uncertainty < 10_000


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe, defined("Golf")])
def test_games_that_differ_only_in_hidden_cards_get_the_same_analysis(kind):
    game = kind(3, timed=False)
    list(wander(game, 3, 9))
    twin, found = twin_of(game), sw.analyse(game)
    forget_samples()
    assert twin.position != game.position and sw.analyse(twin) == found and len(found) > 1


def test_it_marks_a_game_as_assisted_and_takes_none_of_its_time():
    game = sw.Klondike(7)
    game.start()
    sw.analyse(game.view())
    assert not game.assisted
    before = game.seconds_left
    sw.analyse(game)
    assert sw.from_json(game.to_json()).assisted and before - game.seconds_left < 0.1


def test_a_game_with_no_choice_is_refused_and_not_marked(clock):
    game = sw.Universe(7, clock=clock)
    game.start()
    clock.advance(100)
    with pytest.raises(ValueError, match=r"Call start"):
        sw.analyse(game)
    game.done()
    with pytest.raises(ValueError, match="Use review"):
        sw.analyse(game)
    with pytest.raises(TypeError, match="a game or a view"):
        sw.analyse("7")
    assert not game.assisted


def test_it_shows_as_a_picture_with_labelled_arrows_that_later_moves_do_not_change():
    game = universe("8D - - - - -", "9C - - - - -", deck="KH")
    choices = sw.analyse(game)
    picture = choices._repr_svg_()
    assert ">1</text>" in picture and picture != game._repr_svg_()
    assert "<img" in choices._repr_html_() and "<td" in choices._repr_html_()
    game.play("8D")
    assert pickle.loads(pickle.dumps(choices))._repr_svg_() == picture
    assert "8♦ to base 1" in str(choices) and "Give up" in str(choices)
