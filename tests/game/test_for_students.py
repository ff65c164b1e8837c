"""The slips that a student makes, and what they are told."""

import pickle
import sys

import pytest
from numpy.random import randint

import solitaire_widget as sw
from tests.helpers import klondike, play, universe


def test_a_card_is_made_from_its_rank_and_suit():
    assert sw.Card(7, "H") is sw.Card("7H") and sw.Card(10, "♦") == sw.Card("10", "d") == "TD"
    assert [sw.Card(card.rank, card.suit) for card in sw.PACK] == sorted(set(sw.PACK))
    for rank, suit, cause in (0, "H", "rank must be"), (14, "H", "rank"), (7, "X", "not a card"):
        with pytest.raises(ValueError, match=cause):
            sw.Card(rank, suit)


def test_a_position_refuses_what_play_would():
    position = sw.Klondike(7).position
    with pytest.raises(sw.IllegalMove, match="K♠ cannot go to its foundation yet"):
        position.after(sw.Move("KS>F"))
    assert position.after("draw").waste and position.after("q♦") == position.after("QD>7")
    won = play(klondike("AS", rules=sw.KlondikeRules.classic()), "AS").position
    assert won.successors() == []
    with pytest.raises(sw.IllegalMove, match="no move is left"):
        won.after("AS>1")


def test_a_wrong_card_leaves_the_position_as_it_is():
    position = sw.Universe(7).position
    assert position.after("KS") == position


def test_a_legal_move_is_found_by_any_spelling():
    game = klondike("JS", "TD")
    for moves in (game.legal_moves(), game.view().legal_moves(), game.position.legal_moves()):
        assert all(text in moves for text in ("10D>1", "10♦ to 1", "td-1", "TD"))
        assert not any(text in moves for text in ("10D>F", "draw", "nonsense", "9S", None))
        assert moves == list(moves) == pickle.loads(pickle.dumps(moves))


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
def test_a_named_pile_is_no_place_in_our_games(kind):
    assert "is not a place to play" in kind(7).why_not("QD>waste")


def test_a_games_keyword_on_the_table_shows_the_right_call():
    with pytest.raises(TypeError, match=r"SolitaireWidget\(Klondike\(deal=7, timed=False\)\)"):
        sw.SolitaireWidget(deal=7, timed=False)
    with pytest.raises(TypeError, match=r"'colour'.*four_colour"):
        sw.SolitaireWidget(colour="red")


def test_a_deal_in_quotes_is_told_so():
    with pytest.raises(ValueError, match="Leave out the quotes: deal=7"):
        sw.Klondike(deal="7")


@pytest.mark.parametrize("kind", [sw.Game, sw.Patience])
def test_a_base_class_is_no_game(kind):
    with pytest.raises(TypeError, match="only a base class"):
        kind(7)


def test_a_subclass_of_our_game_stays_itself():
    class Mine(sw.Klondike):
        pass

    game = Mine(7)
    assert type(game.copy()) is Mine and type(sw.from_json(game.to_json())) is sw.Klondike


def test_play_out_plays_every_round_and_agrees_with_a_simulation(clock):
    game = sw.play_out(sw.Universe(2, clock=clock), sw.players.steady)
    results = sw.simulate(sw.Universe, "steady", [2])
    assert (game.is_over, game.round, game.score) == (True, 5, results.scores[0])
    assert game.won == bool(results.win_rate)
    assert sw.play_out(universe("8D - - - - -"), "greedy").won


def test_a_player_that_forgets_its_return_is_warned():
    def forgetful(view):
        view.legal_moves()[0]

    with pytest.warns(UserWarning, match="In 2 of 2 games, forgetful .* `return` missing"):
        sw.simulate(sw.Klondike, forgetful, [1, 2], workers=1)
    with pytest.warns(UserWarning, match="`return` missing"):
        sw.play_out(sw.Klondike(7), forgetful)


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.pool)])
def test_a_player_that_exits_is_shown_its_deal(workers):
    with pytest.raises(sw.PlayerError, match=r"deal 7.*SystemExit"):
        sw.simulate(sw.Klondike, lambda view: sys.exit(), [7, 8], workers=workers)


@pytest.mark.pool
def test_a_player_that_imports_numpys_chance_by_name_is_repeatable():
    def lucky(view):
        return view.legal_moves()[randint(len(view.legal_moves()))]

    first = sw.simulate(sw.Universe, lucky, [1, 2], workers=1).scores
    randint(9, size=99)
    assert sw.simulate(sw.Universe, lucky, [1, 2], workers=2).scores == first


def test_games_that_share_a_clock_still_do_after_pickling(clock):
    games = [play(sw.Klondike(deal, clock=clock), "draw") for deal in (1, 2)]
    games[0].note = "mine"
    clock, games = pickle.loads(pickle.dumps((clock, games)))
    clock.advance(10)
    assert [game.seconds_left for game in games] == [290, 290] and games[0].note == "mine"


def test_a_pickle_names_only_the_games_own_class():
    data = pickle.dumps(play(sw.Klondike(7), "QD draw").copy())
    assert data.count(b"solitaire_widget") == 1


def test_a_view_says_how_to_look_ahead():
    with pytest.raises(AttributeError, match=r"view\.sample\(random.Random\(\)\)\.position"):
        sw.Klondike(7).view().after("draw")
