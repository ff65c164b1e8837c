import pytest

import solitaire_widget as sw
from tests.helpers import klondike, play, universe
from tests.klondike.test_solver import CLASSIC, HARD_DEAL

THROWN_AWAY_DEAL = 6


def thrown_away():
    return sw.Match(sw.Klondike(THROWN_AWAY_DEAL, timed=False), "steady").opponent


def ended(game):
    game.done()
    return game


def test_the_move_that_lost_the_game_is_found():
    game = thrown_away()
    found = sw.review(game)
    number, played, better = found.turning_point
    assert game.history[number - 1].move == played and "hindsight" in found.summary

    def verdict_after(last):
        moves = [entry.move for entry in game.history[: number - 1]]
        return sw.solve(
            play(sw.Klondike(game.deal, timed=False), " ".join([*moves, last])), 60
        ).verdict

    assert (verdict_after(played), verdict_after(better)) == ("unwinnable", "winnable")


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (klondike("2S"), "could never be won"),
        (klondike("AS"), "could still be won when it ended, starting with A♠ to its foundation"),
        (play(klondike("AS"), "AS>F"), "You won"),
    ],
)
def test_a_game_with_no_turning_point_says_why(game, words):
    found = sw.review(ended(game))
    assert words in repr(found) and found.turning_point is None


def test_where_the_solver_could_not_tell_it_says_so():
    assert "could not tell" in sw.review(ended(sw.Klondike(HARD_DEAL, rules=CLASSIC)), 0.1).summary
    found = sw.review(ended(sw.Universe(1)), seconds=0)
    assert found.rounds == [(1, 0, None)] and "could not tell" in found._repr_html_()


def test_each_round_stands_beside_its_best():
    game = play(universe("8D - - - - -", "9C - - - - -", deck="KH"), "8D draw")
    assert sw.review(ended(game)).rounds == [(1, 10_500, 16_500)]
    played = sw.Match(sw.Universe(2), "greedy").opponent
    rounds = sw.review(played, seconds=120).rounds
    assert [row.round for row in rounds] == [1, 2, 3, 4, 5]
    assert all(row.score <= row.best for row in rounds)


def test_an_unfinished_game_is_not_reviewed():
    with pytest.raises(ValueError, match="finished game"):
        sw.review(sw.Klondike(1))
