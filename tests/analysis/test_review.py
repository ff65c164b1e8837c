import pickle
import random
from functools import cache

import pytest

import solitaire_widget as sw
from tests.game.test_no_peeking import forget_samples, twin_of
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
        (klondike("2S"), "could never be solved"),
        (
            klondike("AS"),
            "could still be solved when the game ended, starting with A♠ to its foundation",
        ),
        (play(klondike("AS"), "AS>F"), "The deal was solved"),
    ],
)
def test_a_game_with_no_turning_point_says_why(game, words):
    found = sw.review(ended(game))
    assert words in repr(found) and found.turning_point is None


def test_where_the_solver_could_not_tell_it_says_so():
    assert (
        "solver did not have time"
        in sw.review(ended(sw.Klondike(HARD_DEAL, rules=CLASSIC)), 0.1).summary
    )
    found = sw.review(ended(sw.Universe(1)), seconds=0)
    assert found.rounds == [(1, 0, None)] and "could not tell" in found._repr_html_()


@pytest.mark.long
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


LADDER = ("8D - - - - -", "9C - - - - -", "TC - - - - -")


@cache
def greedy_game():
    game = sw.play_out(sw.Klondike(1, clock=sw.ManualClock()), "greedy")
    return game, sw.review(game)


def test_a_mistake_has_its_number_both_moves_its_cost_and_a_reason():
    game = play(universe(*LADDER, deck="KH 2C", round=5), "8D draw draw")
    best = play(universe(*LADDER, deck="KH 2C", round=5), "8D 9C TC")
    review = sw.review(ended(game))
    ((number, played, better, cost, reason),) = review.mistakes
    assert (number, played, better) == (2, "draw", "9C>1") and "9♣ to base 1, then 10♣" in reason
    # The player could not know that the deck would be no help, so the cost is less than the loss.
    assert 0.3 * (best.score - game.score) < cost < best.score - game.score
    assert review.summary.startswith(f"Move 2, a draw, cost about {cost:,} points in the end.")
    assert review.summary.index("hindsight") > review.summary.index(reason)


@pytest.mark.long
def test_mistakes_come_from_the_costliest_and_an_early_done_is_one():
    game = sw.Klondike(63018, clock=sw.ManualClock())
    while len(game.history) < 21:
        game.play(sw.players.greedy(game.view()))
        game.clock.advance(1.5)
    review = sw.review(ended(game))
    costs = [mistake.cost for mistake in review.mistakes]
    assert costs == sorted(costs, reverse=True) and 1 < len(costs) <= 5
    (done,) = [mistake for mistake in review.mistakes if mistake.played is None]
    assert done.number == len(game.history) + 1
    for number, played, better, *_ in review.mistakes:
        assert better in game.at(number - 1).legal_moves() and better != played
        assert played is None or game.history[number - 1].move == played


@pytest.mark.long
def test_a_review_is_the_same_every_time_and_can_be_pickled():
    game, review = greedy_game()
    forget_samples()
    again = pickle.loads(pickle.dumps(sw.review(game)))
    assert again == review and len(again.lesson().steps) == len(review.mistakes)


@pytest.mark.long
def test_mistakes_do_not_depend_on_cards_that_the_player_never_saw():
    game = sw.Universe(4, timed=False)
    for _ in range(5):
        game.play("draw")
    twin = twin_of(game)
    assert twin.position != game.position
    found = sw.review(ended(game)).mistakes
    assert len(found) > 1 and sw.review(ended(twin)).mistakes == found


def test_a_good_game_has_no_mistakes_and_no_lesson():
    review = sw.review(play(universe(*LADDER, round=5), "8D 9C TC"))
    assert review.mistakes == [] and review.summary.startswith("No move in this game was clearly")
    with pytest.raises(ValueError, match="no mistakes"):
        review.lesson()


def test_a_move_that_only_postpones_a_better_one_is_not_a_mistake(clock):
    game = klondike("QS", "KS", "KH", foundations="KC KD QH JS", timed=True, clock=clock)
    for move in ("KH>4", "QS>F", "KH>5", "KS>F", "KH>F"):
        clock.advance(1.5)
        game.play(move)
    assert sw.review(game).mistakes == []


def test_each_wrong_card_is_a_mistake_and_an_undone_move_is_not():
    game = play(universe(*LADDER, round=5), "draw")
    game.undo()
    play(game, "TC>1 8D TC>1 9C TC")
    found = sorted((one.number, one.played, one.cost) for one in sw.review(game).mistakes)
    assert found == [(1, "TC>1", 2500), (3, "TC>1", 2500)]


def test_a_late_done_costs_the_bonus_that_was_lost(clock):
    game = klondike(
        "<AS> 9S", "<AH> 9C", *["2S", "2C", "4S", "4C", "6S"], stock="KC", timed=True, clock=clock
    )
    for _ in range(100):
        game.play("draw")
        clock.advance(1.5)
    review = sw.review(ended(game))
    ((number, played, better, cost, _),) = review.mistakes
    assert (played, better, cost) == ("draw", None, 20 - game.score) and number <= 3
    lesson = review.lesson()
    assert "only uses up time" in lesson.play("draw") and lesson.play("done") is None


def test_ending_between_rounds_is_the_first_thing_that_the_summary_says():
    game = sw.Universe(7, timed=False)
    while game.status != "between_rounds":
        game.play(sw.players.steady(game.view()))
    assert sw.review(ended(game)).summary.startswith("The game was ended after round 1.")


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
@pytest.mark.parametrize("pace", [1, 1.5, 2, 4, 9])
def test_the_time_cost_is_what_the_same_moves_earn_at_a_brisk_pace(kind, pace):
    slow, brisk = (kind(5, clock=sw.ManualClock()) for _ in range(2))
    by_round = {}

    def noting(view):
        move = sw.players.steady(view)
        if move and view.seconds_left > pace:
            by_round.setdefault(slow.round, []).append(move)
        return move

    sw.play_out(slow, noting, pace)
    for round_number, moves in by_round.items():
        if brisk.round < round_number:
            brisk.clock.advance(1000)
        brisk.start()
        for move in moves:
            brisk.clock.advance(1.5)
            brisk.play(move)
    review = sw.review(slow, seconds=0)
    assert review.time_cost == max(0, ended(brisk).score - slow.score)
    # In Universe, speed pays only in a round that is cleared, and the slowest games clear none.
    assert (review.time_cost > 0) == (pace == 2 or (pace > 2 and kind is sw.Klondike))
    assert ("time for more moves" in review.summary) or pace < 4
    assert ("Time ran out" in review.summary) == ('"time_up"' in slow.to_json())
    assert ("same moves" in review.summary) == (review.time_cost > 0)


@pytest.mark.long
def test_a_review_that_was_given_too_little_time_does_not_claim_a_good_game():
    summary = sw.review(greedy_game()[0], seconds=0).summary
    assert "not enough time" in summary and "clearly a mistake" not in summary


def test_a_review_is_not_changed_by_a_later_undo():
    game = play(universe(*LADDER, deck="KH", round=5), "draw")
    review = sw.review(game)
    before = repr(review), review._engine.expected_scores
    game.undo()
    assert (repr(review), review._engine.expected_scores) == before


def test_the_lesson_passes_any_move_that_is_about_as_good_and_can_be_taken_again():
    game = play(
        universe("8D - - - - -", "8C - - - - -", "9C - - - - -", deck="KH", round=5), "draw"
    )
    review = sw.review(game)
    for move in ("8D>1", "8C>1"):
        lesson = review.lesson()
        assert "less than the best choice" in lesson.play("draw")
        assert "you lose no points" in lesson.play("9C>1")
        assert lesson.play(move) is None and lesson.progress == [(True, 2, False)]


@pytest.mark.long
def test_a_slow_players_mistake_has_the_same_figures_in_the_chart_and_in_an_analysis():
    game = sw.Klondike(5, clock=sw.ManualClock())
    for _ in range(12):
        game.play(sw.players.greedy(game.view()))
        game.clock.advance(9)
    review = sw.review(ended(game))
    best = sw.analyse(review.lesson().steps[0].game)[0]
    assert review.mistakes[0].number == 13
    assert review._engine.expected_scores[12] == pytest.approx(best.expected, rel=0.2)


def test_a_step_has_the_position_score_and_time_of_its_mistake():
    game, review = greedy_game()
    for mistake, step in zip(review.mistakes, review.lesson().steps, strict=True):
        then = game.at(mistake.number - 1)
        assert (step.game.position, step.game.score) == (then.position, then.score)
        assert step.game.seconds_left == 300 - 1.5 * (mistake.number - 1)
        assert step.game.view().unseen == then.view().unseen and step.answer == [mistake.better]
        assert step.game.view().sample(random.Random(1)).seconds_left == step.game.seconds_left


def test_the_plot_ends_at_the_final_score_and_marks_each_mistake():
    game, review = greedy_game()
    line, *marks = review.plot().lines
    assert line.get_ydata()[-1] == game.score and len(line.get_ydata()) == len(game.history) + 2
    assert [mark.get_xdata()[0] for mark in marks] == [one.number for one in review.mistakes]
