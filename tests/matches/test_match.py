import threading

import pytest

import solitaire_widget as sw
from tests.helpers import play


def finished(moves="", deal=7, **options):
    game = play(sw.Klondike(deal, **{"clock": sw.ManualClock()} | options), moves)
    game.done()
    return game


@pytest.mark.parametrize(
    ("ours", "theirs", "result"), [("QD", "", "win"), ("", "QD", "loss"), ("QD", "QD", "draw")]
)
def test_the_higher_score_wins(clock, ours, theirs, result):
    match = sw.Match(sw.Klondike(7, clock=clock), opponent=finished(theirs))
    play(match.game, ours)
    assert match.result is None
    match.game.done()
    assert match.result == result


def test_the_computer_plays_the_same_cards_at_its_pace():
    match = sw.Match(sw.Universe(7), sw.players.greedy, seconds_per_move=2)
    assert [entry.seconds for entry in match.opponent.history[:3]] == [2, 4, 6]
    assert [match.opponent.score] == sw.simulate(sw.Universe, "greedy", [7], 2).scores
    assert match.game.status == "ready"


def test_a_slow_opponent_holds_nothing_up():
    may_go = threading.Event()
    match = sw.Match(sw.Klondike(7), lambda view: may_go.wait(60) and None)
    play(match.game, "QD").done()
    assert match._engine.is_thinking
    may_go.set()
    assert match.result == "win"


def test_the_opponent_s_score_is_that_of_the_same_moment(clock):
    rival = sw.Universe(7, clock=clock)
    rival.start()
    clock.advance(10)
    rival.play("6S")
    clock.advance(65)
    rival.start()
    clock.advance(5)
    rival.play(rival.legal_moves()[0])
    rival.done()
    match, seen = sw.Match(sw.Universe(7, clock=clock), rival), []
    for seconds in (9.999, 0.001, 65, 4, 1):
        match.game.start()
        clock.advance(seconds)
        seen.append(match._engine.score_so_far())
    assert seen == [0, 500, 500, 500, rival.score] and rival.score > 500


def test_an_assisted_game_does_not_count():
    game = play(sw.Klondike(7), "QD")
    game.undo()
    match = sw.Match(game, finished())
    play(game, "QD").done()
    assert (game.assisted, match.result) == (True, None)
    for refused in (lambda: sw.Match(sw.Klondike(7), game), game.challenge_code):
        with pytest.raises(ValueError, match="assisted"):
            refused()


@pytest.mark.parametrize(
    ("opponent", "cause"),
    [
        (sw.Klondike(7), "not over"),
        (finished(deal=8), "other cards"),
        (finished(rules=sw.KlondikeRules(draw=1)), "other rules"),
        (finished(timed=False), "practice"),
        ("clever", "one of .*'greedy'"),
    ],
)
def test_an_unfit_opponent_is_refused(opponent, cause):
    with pytest.raises(ValueError, match=cause):
        sw.Match(sw.Klondike(7), opponent)
