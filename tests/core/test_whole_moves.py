"""Whatever breaks in on a game, it stays true."""

import sys
import threading
from functools import partial

import pytest

import solitaire_widget as sw
from solitaire_widget.core.clock import RealClock
from tests.helpers import klondike, play


def state(game):
    return game.position, game.score, game.history, game.awards, game.status, game.assisted


def interrupted(action, at_line):
    """Whether `action` ran long enough to be interrupted before its nth line."""
    lines = 0

    def trace(frame, event, _):
        nonlocal lines
        if "hypothesis" in frame.f_code.co_filename:  # its hook on the garbage collector
            return None
        lines += event == "line"
        if lines >= at_line:
            raise KeyboardInterrupt
        return trace

    earlier = sys.gettrace()  # a debugger or a measurement of coverage
    sys.settrace(trace)
    try:
        action()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(earlier)
    return False


@pytest.mark.parametrize(
    ("moves", "action"),
    [
        ("", lambda game: game.play("AS")),
        ("AS", lambda game: game.play("2S")),
        ("AS", lambda game: game.undo()),
        ("AS", lambda game: game.done()),
    ],
    ids=["first move", "last move", "undo", "done"],
)
def test_an_interrupt_at_any_line_leaves_a_move_whole_or_not_made(moves, action):
    def fresh():
        return play(klondike("<2S> AS", timed=True, clock=sw.ManualClock()), moves)

    before, whole = state(fresh()), fresh()
    action(whole)
    line = 1
    while interrupted(partial(action, game := fresh()), line):
        assert state(game) in (before, state(whole)), line
        assert sw.from_json(game.to_json()).history == game.history
        line += 1
    assert line > 20


def test_time_never_falls_when_two_threads_hold_the_clock():
    ticks = iter(range(10**9, 10**13, 10**8))
    clock, readings = RealClock(lambda: next(ticks)), []
    solving, hinting = clock.held(), clock.held()
    steps = (solving.__enter__, hinting.__enter__, lambda: hinting.__exit__(None, None, None))
    for step in (*steps, lambda: solving.__exit__(None, None, None)):
        step()
        readings += [clock.now_ms(), clock.now_ms()]
    assert readings == sorted(readings) and len(set(readings[:6])) == 1 < len(set(readings))


def test_a_game_that_is_solved_on_one_thread_and_played_on_another_has_a_sound_record():
    game = play(sw.Klondike(19, rules=sw.KlondikeRules.classic()), "draw")
    solver = threading.Thread(target=sw.solve, args=(game, 0.5))
    solver.start()
    while solver.is_alive():
        game.hint()
        game.play("draw")
    game.play("draw")
    assert sw.from_json(game.to_json()).history == game.history
