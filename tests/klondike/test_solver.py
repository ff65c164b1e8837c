import _thread
import contextlib
import functools
import itertools
import random
import threading
from collections import Counter
from dataclasses import replace

import pytest

import solitaire_widget as sw
from solitaire_widget.core import solving
from solitaire_widget.core.cards import PACK
from solitaire_widget.klondike.ai import solver
from solitaire_widget.klondike.ai.deadlock import is_deadlocked
from solitaire_widget.klondike.ai.pool import OpenStock, Pool
from solitaire_widget.klondike.position import Column, KlondikePosition
from solitaire_widget.support.jobs import finish
from tests.helpers import klondike, play, wander
from tests.plain_search import can_be_won

RULE_SETS = [
    sw.KlondikeRules(*options)
    for options in itertools.product((1, 3), (False, True), ("any", "king"), (False, True))
]
CLASSIC = sw.KlondikeRules.classic()
HARD_DEAL = 54  # under classic rules, it reaches the memory cap
every_rule_set = pytest.mark.parametrize(
    "rules", RULE_SETS, ids=lambda rules: "-".join(map(str, list(vars(rules).values())[:4]))
)


def small_position(rules, rng, columns, most_in_stock=5):
    """The lowest or the highest cards of the pack, a few moves into a game."""
    # Kings matter only where they alone fill spaces. Deep foundations make take-back endless.
    if rules.empty_column == "any" or rng.random() < 0.2:
        homes, last = tuple(rng.randint(0, 3) for _ in range(4)), 5
    else:
        homes, last = tuple(rng.randint(8, 11) for _ in range(4)), 13
    cards = [card for card in PACK if homes["CDHS".index(card.suit)] < card.rank <= last]
    # Low cards lie deep, or nearly every position would be won.
    cards.sort(key=lambda card: card.rank + rng.uniform(0, 6))
    in_stock = min(len(cards), rng.randint(0, most_in_stock))
    stock = [cards.pop(rng.randrange(len(cards))) for _ in range(in_stock)]
    piles = [cards[first::columns] for first in range(columns)]
    laid = tuple(Column(tuple(pile[:-1]), tuple(pile[-1:])) for pile in piles)
    position = KlondikePosition(rules, laid, tuple(stock), (), homes)
    for _ in range(rng.randrange(6)):
        if moves := position.legal_moves():
            position = position.after(rng.choice(moves))
    return position


def wins(position, moves):
    for move in moves:
        assert move in position.legal_moves()
        position = position.after(move)
    return position.is_won


@pytest.mark.long
@every_rule_set
def test_small_positions_agree_with_exhaustive_search(rules):
    """A win is proved by its line, and a loss by trying everything."""
    rng, verdicts = random.Random(str(rules)), Counter()
    has_room = not rules.take_back or rules.empty_column == "any"
    for _ in range(2000):
        # Few columns make spaces scarce, and keep the exhaustive search small.
        columns = rng.choice((2, 3, 3, 4, 7) if has_room else (2, 2, 3))
        position = small_position(rules, rng, columns)
        answer = finish(solver.solve(position, solving.Budget()))
        verdicts[answer.verdict] += 1
        if answer.verdict == "winnable":
            assert wins(position, answer.moves), position
        else:
            assert can_be_won(position) is False, position
    assert min(verdicts["winnable"], verdicts["unwinnable"]) > 100


@pytest.mark.parametrize("count", [400, pytest.param(6000, marks=pytest.mark.long)])
def test_small_positions_under_random_variants_agree_with_exhaustive_search(count):
    rng, verdicts = random.Random(count), Counter()
    for _ in range(count):
        passes = rng.choice((1, 1, 2, 2, 3, None))
        rules = replace(rng.choice(RULE_SETS), draw=rng.randint(1, 3), passes=passes)
        columns = rng.choice((2, 2, 3))
        position = small_position(rules, rng, columns, most_in_stock=11)
        answer = finish(solver.solve(position, solving.Budget()))
        verdicts[answer.verdict] += 1
        if answer.verdict == "winnable":
            assert wins(position, answer.moves), position
        else:
            assert can_be_won(position) is False, position
            free = position._replace(rules=replace(rules, passes=None), turned_over=0)
            verdicts["by the limit"] += bool(finish(solver.solve(free, solving.Budget())).moves)
    assert min(verdicts["winnable"], verdicts["unwinnable"], verdicts["by the limit"]) > count / 60


def test_a_win_within_three_passes_is_found_and_keeps_to_them():
    rules = replace(CLASSIC, passes=3)
    game = sw.Klondike(4, rules=rules, timed=False)
    line = sw.solve(game, seconds=60).moves
    turns = 0
    for move in line:
        turns += move.is_draw and not game.position.stock
        game.play(move)
    assert game.solved and turns <= 2


@pytest.mark.parametrize("draw", [1, 2, 3])
@pytest.mark.long
def test_no_position_on_a_winning_line_is_called_deadlocked(draw):
    rules, deadlocks = sw.KlondikeRules.classic(draw), 0
    for deal in range(1, 41):
        position = sw.Klondike(deal, rules=rules).position
        deadlocks += finish(is_deadlocked(position))
        for move in finish(solver.solve(position, solving.Budget(most=5000))).moves[:60]:
            position = position.after(move)
            assert not finish(is_deadlocked(position)), position
    assert deadlocks


@every_rule_set
@pytest.mark.sweep
def test_a_line_from_the_middle_of_a_game_replays(rules):
    game = sw.Klondike(5, rules=rules, timed=False)
    list(wander(game, 1, 4))
    before = game.to_json()
    answer = sw.solve(game, seconds=60)
    assert game.to_json() == before
    assert play(game, " ".join(answer.moves)).solved


def test_no_time_or_memory_means_unknown(monkeypatch):
    game = sw.Klondike(HARD_DEAL, rules=CLASSIC)
    assert (sw.solve(game, seconds=0.05).verdict, sw.solve(game, 0).moves) == ("unknown", [])
    monkeypatch.setattr(solving, "MOST_POSITIONS", 500)
    answer = sw.solve(game, seconds=3600)
    assert answer.verdict == "unknown" and answer.positions < 2000


def test_the_solver_can_be_interrupted_and_the_clock_goes_on():
    game = sw.Klondike(HARD_DEAL, rules=CLASSIC)
    game.start()
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        sw.solve(game, seconds=3600)
    left = game.seconds_left
    threading.Event().wait(0.01)
    assert game.seconds_left < left


def test_solving_costs_no_time_of_play():
    game = sw.Klondike(HARD_DEAL, rules=sw.KlondikeRules(3, True, "king", True, seconds=0.7))
    game.start()
    assert sw.solve(game, seconds=1).verdict == "unknown"
    assert game.status == "playing"


def test_the_only_win_takes_a_card_back():
    def layout(rules):
        columns = ["<JD> <KS> KC", "<QS> 9C", "<QD> TS", "<TC> JC", "<KD> KH", "<TD> QC", "<9S> JS"]
        return klondike(*columns, foundations="8C 9D QH 8S", rules=rules)

    game = layout(CLASSIC)
    play(game, " ".join(sw.solve(game).moves))
    assert game.solved and any(award.kind == "take_back" for award in game.awards)
    no_way_back = sw.KlondikeRules(partial_runs=True, empty_column="king")
    assert sw.solve(layout(no_way_back)).verdict == "unwinnable"


def test_a_game_that_is_over_has_its_own_verdict():
    won, lost = play(klondike("AS"), "AS>F"), sw.Klondike(5)
    lost.done()
    assert (sw.solve(won).verdict, sw.solve(lost).verdict) == ("winnable", "unwinnable")


def test_a_winnable_deal_is_one():
    deal = sw.winnable_deal(sw.Klondike, rules=CLASSIC, seed=3)
    assert deal == sw.winnable_deal(sw.Klondike, rules=CLASSIC, seed=3)
    assert sw.solve(sw.Klondike(deal, rules=CLASSIC), 60).verdict == "winnable"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: sw.solve(sw.Klondike), "takes a game"),
        (lambda: sw.solve(sw.Klondike(1).view()), "takes a game"),
        (lambda: sw.solve(sw.Klondike(1), seconds=-1), "seconds"),
        (lambda: sw.solve(sw.Klondike(1), seconds=float("nan")), "seconds"),
        (lambda: sw.winnable_deal(sw.Klondike(1)), "takes a game class"),
        (lambda: sw.winnable_deal(sw.Klondike, rules=sw.UniverseRules()), "KlondikeRules"),
    ],
)
def test_bad_arguments_name_the_cause(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.sweep
def test_the_easier_games_never_lose_a_position_that_can_be_won(draw):
    rules, lost = sw.KlondikeRules.classic(draw), Counter()
    for deal in range(1, 16):
        position = sw.Klondike(deal, rules=rules).position
        lost[finish(solver._search(OpenStock(position))) is None] += 1
        for count, move in enumerate(
            finish(solver.solve(position, solving.Budget(most=3000))).moves
        ):
            position = position.after(move)
            if count > 60 and not count % 15:
                for space in (OpenStock, Pool):
                    assert finish(solver._search(space(position))) is not None, position
    assert lost[True] and lost[False]


@pytest.mark.parametrize(
    "rules",
    [sw.KlondikeRules(), CLASSIC, replace(CLASSIC, draw=1), replace(CLASSIC, passes=3)],
    ids=["usual", "classic", "draw one", "three passes"],
)
@pytest.mark.sweep
def test_a_solution_has_no_needless_move_or_draw(rules, monkeypatch):
    monkeypatch.setattr("solitaire_widget.analysis.solve._SECONDS_TO_SHORTEN", 60)
    game = sw.Klondike(4, rules=rules)
    line, start = sw.solve(game, 120).moves, game.position
    assert wins(start, line) and len(line) < 0.9 * len(sw.solve(game, 60, shorten=False).moves)
    for first, length in itertools.product(range(len(line)), range(1, 11)):
        with contextlib.suppress(sw.IllegalMove):
            shorter = line[:first] + line[first + length :]
            assert not functools.reduce(KlondikePosition.after, shorter, start).is_won


def test_cards_that_were_left_out_of_a_layout_are_named_at_once():
    seen = ["6D", "QD", "KH", "4C", "AS", "4D", "8C"]
    stock = [card for card in PACK if card not in seen][:24]
    answer = sw.solve(klondike(*seen, stock=" ".join(stock)), seconds=0)
    assert (answer.verdict, answer.positions) == ("unwinnable", 0) and "J♦" in repr(answer)

    game = klondike(*seen, stock=" ".join(card for card in PACK if card not in [*seen, "3H"]))
    assert sw.solve(game).reason.startswith("3♥ is not in the game")
    game.done()
    assert "3♥ is not in the game" in sw.review(game).summary
    assert sw.solve(klondike("2S", "AS")).verdict == "winnable"
