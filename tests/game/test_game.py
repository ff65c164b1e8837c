import copy
import pickle
import weakref

import pytest

import solitaire_widget as sw
from tests.helpers import earned, klondike, play, universe


def test_the_clock_starts_at_start_or_the_first_move(clock):
    started, moved = sw.Klondike(7, clock=clock), sw.Klondike(7, clock=clock)
    clock.advance(50)
    assert (started.status, started.seconds_left) == ("ready", 300)
    started.start()
    moved.play("draw")
    clock.advance(1.5)
    assert started.seconds_left == moved.seconds_left == 298.5
    moved.play("draw")
    assert [(entry.move, entry.seconds) for entry in moved.history] == [("draw", 0), ("draw", 1.5)]


def test_a_refused_first_move_starts_nothing():
    game = sw.Klondike(7)
    with pytest.raises(sw.IllegalMove):
        game.play("KS>F")
    assert game.status == "ready"


def test_a_pause_stops_the_clock_and_the_play(clock):
    game = play(sw.Klondike(7, clock=clock), "draw")
    clock.advance(10)
    game.pause()
    clock.advance(1000)
    assert (game.status, game.seconds_left, game.legal_moves()) == ("paused", 290, [])
    with pytest.raises(sw.IllegalMove, match="paused"):
        game.play("draw")
    game.resume()
    clock.advance(1)
    assert (game.status, game.seconds_left) == ("playing", 289)


def test_a_move_at_the_limit_is_late(clock):
    game = play(sw.Klondike(7, clock=clock), "draw")
    clock.advance(299.999)
    game.play("draw")
    clock.advance(0.001)
    with pytest.raises(sw.IllegalMove, match="Time ran out"):
        game.play("draw")
    assert (game.status, game.seconds_left, len(game.history)) == ("over", 0, 2)


def test_the_round_ends_at_the_limit_however_late_that_is_noticed(clock):
    game = play(sw.Universe(7, clock=clock), "draw")
    clock.advance(9999)
    game.start()
    game.play("draw")
    assert (game.round, game.seconds_left, game.history[-1].seconds) == (2, 70, 75)


def test_small_steps_of_a_manual_clock_add_up(clock):
    game = play(sw.Klondike(7, clock=clock), "draw")
    for _ in range(3000):
        clock.advance(0.1)
    assert game.status == "over"


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), "1", None])
def test_a_manual_clock_only_goes_forward(clock, seconds):
    with pytest.raises(ValueError, match="seconds must be"):
        clock.advance(seconds)


def test_practice_has_all_its_time(clock):
    game = play(sw.Klondike(7, timed=False, clock=clock), "draw")
    clock.advance(9999)
    assert (game.status, game.seconds_left, game.bonus_factor) == ("playing", 300, 20)


def test_repeating_a_command_does_nothing():
    game = sw.Klondike(7, timed=False)
    for command in (game.start, game.pause, game.resume, game.done, game.start, game.resume):
        command()
        state = game.status, game.score
        command()
        assert (game.status, game.score) == state
    assert state == ("over", 20)


def test_undo_marks_the_game_and_leaves_the_clock(clock):
    game = klondike("KC", "<2C> AS", timed=True, clock=clock)
    game.play("AS>F")
    clock.advance(30)
    game.undo()
    assert (game.score, game.history, game.assisted, game.seconds_left) == (0, [], True, 270)
    assert earned(game.redo()) == [("foundation", 1), ("turn_up", 3), ("column_bonus", 18)]


def test_a_new_move_forgets_what_was_undone():
    game = play(klondike("AS", "AH", "KC"), "AS>F")
    game.undo()
    game.play("AH>F")
    with pytest.raises(sw.IllegalMove, match="no undone move"):
        game.redo()
    game.undo()
    with pytest.raises(sw.IllegalMove, match="no move to undo"):
        game.undo()


def test_undo_reopens_a_game_that_the_cards_ended_but_not_one_that_was_given_up():
    game = play(klondike("AS"), "AS>F")
    game.undo()
    assert (game.status, game.score) == ("playing", 0)
    game.play("AS>2")
    game.done()
    with pytest.raises(sw.IllegalMove, match="over"):
        game.undo()


def test_undo_stays_within_the_round(clock):
    game = play(sw.Universe(7, clock=clock), "draw")
    clock.advance(75)
    with pytest.raises(sw.IllegalMove, match="Time ran out"):
        game.undo()
    game.start()
    with pytest.raises(sw.IllegalMove, match="no move to undo"):
        game.undo()


def test_a_copy_is_a_separate_practice_game(clock):
    game = play(sw.Klondike(7, clock=clock), "QD>7")
    twin = game.copy()
    assert (twin.position, twin.score, twin.timed) == (game.position, 3, False)
    twin.play("draw")
    clock.advance(300)
    assert (twin.status, game.status, len(game.position.stock)) == ("playing", "over", 24)
    assert game.copy().status == "over"


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_game_can_be_pickled(clone):
    game = play(sw.Klondike(7), "QD>7")
    twin = clone(game)
    twin.play("draw")
    assert (twin.score, len(twin.history), len(game.history)) == (3, 2, 1)


def test_awards_show_as_a_table():
    awards = universe("- - - 8S 2C -").play("8S")
    assert "8♠ on base 1, in round 1" in awards._repr_html_()
    assert str(awards).splitlines()[-1].split() == ["500", "Total"]


def test_repr_is_one_stable_line():
    assert repr(sw.Klondike(7)) == "<Klondike deal 7: ready, score 0>"
    assert f"{sw.Klondike(7).status}" == str(sw.Klondike(7).status) == "ready"


@pytest.mark.parametrize(
    "options",
    [{"timed": "no"}, {"clock": 5}, {"rules": sw.UniverseRules()}, {"player_name": "a\nb"}],
)
def test_a_bad_argument_is_named(options):
    with pytest.raises(ValueError, match=f"^{next(iter(options))} must be"):
        sw.Klondike(7, **options)


def test_a_game_that_is_let_go_is_freed_without_the_collector():
    game = sw.Klondike(7)
    game.play("draw")
    engine = weakref.ref(game._engine)
    del game
    assert engine() is None


def test_a_table_keeps_the_very_game_that_it_was_given():
    game = sw.Klondike(7)
    game.note = "mine"
    table = sw.SolitaireWidget(game)
    del game
    assert table.game.note == "mine"
