"""The panels that add a game up, and a replay's captions."""

import solitaire_widget as sw
from tests.helpers import play, universe


def test_each_line_is_a_count_and_a_price_and_the_clock_shows_what_is_paid(sit, clock):
    cards = ("8D - - - - -", "9C - - - - -", "2C - - - - -")
    game = universe(*cards, bases="7S 3H", series=3, round=2, timed=True, clock=clock)
    browser = sit(play(game, "8D 2C>1 9C"))
    clock.advance(19.5)
    browser.move("2C")
    assert browser.block("table")["rows"] == [
        ["Cards on base 1", "2 × 1,000", "2,000"],
        ["Cards on base 2", "1 × 2,000", "2,000"],
        ["Wrong cards", "1 × -1,000", "-1,000"],
        ["Stars", "3 × 10,000", "30,000"],
        ["Seconds left", "50 × 1,000", "50,000"],
        ["Cards left in the deck", "3 × 1,000", "3,000"],
    ]
    assert browser.scene["clock"]["ms_left"] == 50_000


def test_the_last_panel_has_round_five_and_all_five_rounds(sit):
    game = sw.Match(sw.Universe(7), "steady").opponent
    for shown in (game, sw.Match(game, sw.Match(sw.Universe(7), "greedy").opponent)):
        last, rounds = sit(shown).block("columns")["blocks"][:2]
        assert [row[0] for row in rounds["rows"]] == [f"Round {n}" for n in range(1, 6)]
        assert (last["header"][0], last["footer"][-1]) == tuple(rounds["rows"][-1][:2])
        assert sum(int(row[1].replace(",", "")) for row in rounds["rows"]) == game.score


def test_a_replay_captions_a_wrong_card_as_one(sit, wall):
    game = play(sw.Universe(7), "KS")
    game.done()
    browser = sit(game)
    browser.press("replay")
    browser.press("step")
    assert browser.scene["coach"]["text"].startswith("K♠ is a wrong card for Base 1")
