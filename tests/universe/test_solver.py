import random

import pytest

import solitaire_widget as sw
from solitaire_widget.core.cards import PACK
from tests.helpers import play, universe
from tests.plain_search import best_round


def variant(rng):
    first = rng.randint(1, 4)
    prices = [rng.choice((0, 1, 3, 500, 999_983)) for _ in range(5)]
    return sw.UniverseRules(
        wrap=rng.random() < 0.5,
        series=(first, first + rng.choice((1, 2, 20))),
        base_points=prices[:3],
        star_points=prices[3],
        deck_card_points=prices[4],
    )


def small_round(rng, rules):
    """Few ranks, so that there are many ways to play."""
    ranks = rng.choice((range(1, 7), range(1, 9), range(1, 14), (1, 2, 3, 11, 12, 13)))
    cards = rng.sample([card for card in PACK if card.rank in ranks], 22)
    shapes = [rng.choice((0, 1, 3, 4, 6)) for _ in range(2)] + [rng.choice((1, 3))]
    return universe(
        *(" ".join([cards.pop() for _ in range(size)] + ["-"] * (6 - size)) for size in shapes),
        bases=" ".join(cards.pop() for _ in range(rng.choice((1, 1, 2, 3)))),
        deck=" ".join(cards[: rng.randint(0, 4)]),
        series=rng.choice((0, 0, 2, 5, 7)),
        round=rng.randint(1, 5),
        rules=rules,
    )


def without_time(game):
    return sum(award.points for award in game.awards if award.kind != "seconds_left")


@pytest.mark.parametrize("count", [100, pytest.param(1200, marks=pytest.mark.long)])
def test_small_rounds_agree_with_exhaustive_search(count):
    rng, cleared = random.Random(count), 0
    for number in range(count):
        game = small_round(rng, variant(rng) if number % 2 else None)
        points, clears = best_round(game.position)
        answer = sw.solve(game, seconds=60)
        assert answer.verdict == ("winnable" if clears else "unwinnable")
        assert play(game.copy(), " ".join(answer.winning_moves)).position.is_won == clears
        game.start()
        assert without_time(play(game, " ".join(answer.moves))) == points
        assert game.status == "over"
        cleared += clears
    assert 0.1 < cleared / count < 0.9


def test_every_round_of_a_winnable_deal_can_be_cleared():
    game = sw.Universe(sw.winnable_deal(sw.Universe, seed=1), timed=False)
    for _ in range(5):
        game.start()
        assert play(game, " ".join(sw.solve(game, 60).winning_moves)).stars == 3


def test_rules_with_no_winnable_deal_say_so():
    with pytest.raises(ValueError, match="None of 200 deals"):
        sw.winnable_deal(sw.Universe, rules=sw.UniverseRules(deck_sizes=(0,) * 5), seed=1)


def test_no_time_means_unknown():
    assert sw.solve(sw.Universe(1), seconds=0).verdict == "unknown"
