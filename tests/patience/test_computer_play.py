"""The solver, hints and computer players for a user's own game."""

import random

import pytest

import solitaire_widget as sw
from solitaire_widget.core.solving import Budget
from solitaire_widget.patience import solver
from solitaire_widget.support.jobs import finish
from tests.helpers import play
from tests.own_games import FIVE, defined

# Rules that are easy to get wrong in a search: they treat similar piles differently, or look at
# buried cards and other piles in unusual ways.
QUIRKS = [
    "False",
    "move.target == 2 and move.card.is_red",
    "move.source == 1 and len(piles[3]) == 1",
    "move.target == 'box' and len(piles['box']) > 1 and piles['box'][0].is_red",
    "move.target == 'box' and sw.PACK[0] in piles['box'] and move.card.rank == 2",
    "move.target == 'box' and any(card is sw.PACK[1] for card in piles['box'][:-1])",
    "move.card is sw.PACK[2] and move.target == 'box' and move.source != 3",
    "move.target == 'box' and sum(map(len, piles.values())) - len(dict(piles)[2]) == 6",
    "move.target == 'box' and ''.join(piles['box']).startswith('2')",
    "move.target == 'box' and self.swallowed(piles)",
    "move.target == 3 and len(piles.get('box')) % 2",
]
SMALL_GAME = """
class Small(sw.Patience):
    pack = [sw.PACK[n] for n in (0, 1, 2, 4, 6, 8, 8, 10)]

    def lay_out(self, pack):
        piles = {n: sw.Pile(pack[n - 1 : 5 : 3], at=(n, 2), fanned=%s) for n in (1, 2, 3)}
        stock = sw.Pile(pack[5:], at=(1, 1), draws_to="waste", again=%s, draw=2)
        return {**piles, "stock": stock, "waste": sw.Pile(at=(2, 1)), "box": sw.Pile(at=(3, 1))}

    def swallowed(self, piles):
        try:
            return piles["box"][-2] == "AC"
        except:
            return False

    def refusal(self, piles, move):
        if move.source == "box" or move.target == "waste" or (%s):
            return "No."
        there = piles[move.target]
        if move.target == "box":
            fits = not there or (move.card.rank - there[-1].rank) %% 3 == 1
            return None if fits and len(move.cards) == 1 else "No."
        return None if there and there[-1].rank == move.card.rank + 1 else "No."

    def is_won(self, piles):
        return len(piles["box"]) == 8
"""


def can_be_won(start):
    """An exhaustive search that asks the rules afresh about every move."""
    waiting, seen = [start], {start}
    while waiting:
        position = waiting.pop()
        position.mechanics.forget_everything()
        if position.is_won:
            return True
        for _, after in position.successors():
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False


@pytest.mark.parametrize("quirk", QUIRKS)
@pytest.mark.sweep
def test_the_solver_agrees_with_an_exhaustive_search(quirk):
    verdicts = []
    for deal in range(1, 25):
        names = {"sw": sw}
        exec(SMALL_GAME % (deal % 2 == 0, [0, 1, True][deal % 3], quirk), names)
        game = names["Small"](deal, timed=False)
        answer = sw.solve(game, 60)
        assert answer.verdict == ("winnable" if can_be_won(game.position) else "unwinnable"), deal
        assert play(game, " ".join(answer.moves)).won == (answer.verdict == "winnable")
        verdicts.append(answer.verdict)
    assert set(verdicts) == {"winnable", "unwinnable"}


@pytest.mark.parametrize("name", ["Golf", "TriPeaks"])
@pytest.mark.parametrize(
    "quirk",
    [
        "False",
        "len(piles['waste']) == 4",
        "len(piles['stock']) == 1",
        "len(piles[move.source]) == 2 and move.card == '2C'",
    ],
)
@pytest.mark.sweep
def test_the_search_by_tables_agrees_with_an_exhaustive_search(name, quirk, monkeypatch):
    monkeypatch.setattr(solver, "POSITIONS_BEFORE_TABLES", 0)
    top = 'top = piles["waste"][-1]'
    kind, verdicts = (
        defined(name, top, f"if {quirk}:\n            return 'No.'\n        {top}"),
        set(),
    )
    for seed in range(40):
        a, b, c, d, e, waste, *stock = random.Random(seed).sample(sw.PACK[:20], 10)
        golf = {1: f"<{a}> {b}", 2: f"{c} {d}", 3: e}
        peaks = {10: f"<{a}>", 11: f"<{b}>", 19: c, 20: d, 21: e}
        game = kind.from_layout(
            {**(golf if name == "Golf" else peaks), "waste": waste, "stock": stock}
        )
        answer = sw.solve(game, 60, shorten=False)
        assert answer.verdict == ("winnable" if can_be_won(game.position) else "unwinnable"), seed
        assert play(game, " ".join(answer.moves)).won == (answer.verdict == "winnable")
        verdicts.add(answer.verdict)
    assert len(verdicts) == 2


def test_piles_that_look_alike_are_not_assumed_to_play_alike():
    only_from_one_cell = 'if move.target in self.suits and move.source != "cell{}":'
    for cell in range(1, 5):
        kind = defined("FreeCell", "if move.source in self.suits:", only_from_one_cell.format(cell))
        kind.is_won = lambda self, piles: bool(piles["spades"])
        assert sw.solve(kind.from_layout({1: "AS"})).moves == [f"AS>cell{cell}", "AS>spades"]


class BirdsOfAFeather(sw.Patience):
    def lay_out(self, pack):
        places = {n + 1: (n % 4 + 1, n // 4 + 1) for n in range(16)}
        return {n: sw.Pile([pack[n]], at=at, fanned=True) for n, at in places.items()}

    def refusal(self, piles, move):
        (row, column), (to_row, to_column) = divmod(move.source - 1, 4), divmod(move.target - 1, 4)
        if row != to_row and column != to_column:
            return "Stay in the row or the column."
        if len(move.cards) < len(piles[move.source]) or not piles[move.target]:
            return "Move a whole pile on to another."
        top, other = move.cards[-1], piles[move.target][-1]
        return None if top.suit == other.suit or abs(top.rank - other.rank) <= 1 else "No match."

    def is_won(self, piles):
        return sum(map(bool, piles.values())) == 1


@pytest.mark.parametrize("deal", range(1, 6))
def test_birds_of_a_feather_needs_few_positions(deal):
    answer = finish(solver.solve(BirdsOfAFeather(deal).position, Budget()))
    assert len(answer.moves) == 15 and answer.positions < 10_000


@pytest.mark.parametrize("name", FIVE)
@pytest.mark.long
def test_the_solver_wins_each_example(name):
    game = defined(name)(3, timed=False)
    found, shortened = sw.solve(game, 100, shorten=False).moves, sw.solve(game, 100).moves
    assert len(shortened) <= len(found)
    assert play(game.copy(), " ".join(found)).won and play(game, " ".join(shortened)).won


def test_evaluate_guides_the_solver_the_hint_and_the_expert():
    for liked in ("cell2", "cell4"):
        kind = defined("FreeCell")
        kind.evaluate = lambda self, piles, liked=liked: len(piles[liked])
        game = kind.from_layout({1: "9S"}, timed=False)
        assert game.hint().move == sw.players.expert(game.view()) == f"9S>{liked}"
    kind.evaluate = lambda self, piles: "good"
    with pytest.raises(sw.PatienceError, match="evaluate must return a number"):
        sw.solve(kind(1))


@pytest.mark.parametrize("evaluate", [None, lambda self, piles: -len(piles["spades"])])
def test_a_hint_does_not_advise_done_while_there_is_a_way_to_score(evaluate):
    kind = defined("FreeCell")
    if evaluate:
        kind.evaluate = evaluate
    game = kind.from_layout({1: "AS 9H 5C KD"}, timed=False)
    # Visit the positions on the way first, so that the hint would rather not return to them.
    play(game, "KD>cell1 5C>cell2 5C>2 KD>3")
    while move := game.hint().move:
        game.play(move)
        assert len(game.history) < 40
    assert game.score == 10


@pytest.mark.long
def test_following_the_hints_solves_freecell():
    game = defined("FreeCell")(3, timed=False)
    while not game.is_over and (move := game.hint().move):
        game.play(move)
    assert game.won and len(game.history) < 200


def test_a_hint_fills_an_empty_column_so_that_spider_can_deal():
    columns = dict(enumerate(["KS QS", *["KS"] * 4, *["5S"] * 4], 1))
    game = defined("Spider").from_layout({**columns, "stock": "2S"}, timed=False)
    game.play(game.hint().move)
    assert game.hint().move == "draw"


def test_greedy_makes_moves_that_earn_nothing_and_still_stops():
    kind = defined("ClassicKlondike", 'draws_to="waste", draw=3, again=True', "face_down=23")
    game = kind.from_layout({1: "<AS> 9H", 2: "TC", 3: "TS"}, timed=False)
    assert sw.play_out(game, "greedy").score == 10 and len(game.history) < 30


@pytest.mark.parametrize("name", ["TriPeaks", pytest.param("Spider", marks=pytest.mark.long)])
def test_advice_does_not_depend_on_the_hidden_cards(name):
    view = sw.play_out(defined(name)(5, timed=False), "random").at(6).view()
    games = [view.sample(random.Random(seed)) for seed in (1, 2)]
    assert games[0].position != games[1].position
    assert games[0].hint() == games[1].hint() and sw.analyse(games[0]) == sw.analyse(games[1])


def test_the_analysis_and_the_review_find_a_wasted_draw():
    layout = {19: "5C", 20: "6C", 21: "7C", 22: "8C", "waste": "4D", "stock": "KH"}
    game = defined("TriPeaks").from_layout(layout, timed=False)
    assert sw.analyse(game.view())[0][:2] == ("5C>waste", 4)
    review = sw.review(play(game, "draw"))
    assert review.mistakes[0][:3] == (1, "draw", "5C>waste") and review.mistakes[0].cost >= 3
    assert review.turning_point.number == 1 and "clear" not in review.summary


def test_a_search_is_the_same_on_every_version_of_python():
    """Python 3.12 changed how `sum` rounds floats, which would break ties another way."""
    assert sw.solve(defined("FreeCell")(3), 60, shorten=False).positions == 1690
