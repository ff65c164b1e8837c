import random

import pytest

import solitaire_widget as sw
from solitaire_widget.core.cards import PACK
from tests.helpers import play, universe
from tests.plain_search import best_round


def small_round(rng):
    """Few ranks, so that there are many ways to play."""
    highest = rng.choice((6, 8, 13))
    cards = rng.sample([card for card in PACK if card.rank <= highest], 22)
    shapes = [rng.choice((0, 1, 3, 4, 6)) for _ in range(2)] + [rng.choice((1, 3))]
    return universe(
        *(" ".join([cards.pop() for _ in range(size)] + ["-"] * (6 - size)) for size in shapes),
        bases=" ".join(cards.pop() for _ in range(rng.choice((1, 1, 2, 3)))),
        deck=" ".join(cards[: rng.randint(0, 4)]),
        series=rng.choice((0, 0, 2, 5, 7)),
        round=rng.randint(1, 5),
    )


def without_time(game):
    return sum(award.points for award in game.awards if award.kind != "seconds_left")


def test_small_rounds_agree_with_exhaustive_search():
    rng, cleared = random.Random(1), 0
    for _ in range(1000):
        game = small_round(rng)
        points, clears = best_round(game.position)
        answer = sw.solve(game, seconds=60)
        assert answer.verdict == ("winnable" if clears else "unwinnable")
        assert play(game.copy(), " ".join(answer.winning_moves)).position.is_won == clears
        game.start()
        assert without_time(play(game, " ".join(answer.moves))) == points
        assert game.status == "over"
        cleared += clears
    assert 100 < cleared < 900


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
