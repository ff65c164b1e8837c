"""Each variant of the rules, in each place that it reaches."""

import json
import pickle
import random
from dataclasses import fields

import pytest

import solitaire_widget as sw
from solitaire_widget.core.rules import values_of
from solitaire_widget.envs.games import KlondikeEnv, UniverseEnv
from solitaire_widget.game.game import game_of
from solitaire_widget.game.registry import BY_NAME
from solitaire_widget.records.codes import from_code
from solitaire_widget.support.public_objects import engine_of
from tests.helpers import klondike, play, universe

K, U = sw.KlondikeRules, sw.UniverseRules
# Each variant, with words of the help that follow from it.
VARIANTS = [
    (sw.Klondike, K(draw=2), "turn 2 cards"),
    (sw.Klondike, K(passes=1), "only once"),
    (sw.Klondike, K(passes=3), "3 times"),
    (sw.Klondike, K(foundation_points=(10,) * 13), "earns 10 in points"),
    (sw.Klondike, K(turn_up_points=0), "Turning up a card earns 0"),
    (sw.Klondike, K(stock_points=9), "from the stock earns 9"),
    (sw.Klondike, K(solved_points=1000), "clearing the table earns 1,000"),
    (sw.Universe, U(rounds=2), "The 2 rounds last 75, 70 seconds"),
    (sw.Universe, U(wrap=False), "A king cannot be played on an ace"),
    (sw.Universe, U(series=(2, 4)), "Play 2 cards in a row to open a second base, and 4"),
    (sw.Universe, U(base_points=(9, 0, 9)), "earns 9, 0 or 9 points"),
    (sw.Universe, U(star_points=0), "star worth 0"),
    (sw.Universe, U(second_points=7), "7 points for each second"),
    (sw.Universe, U(deck_card_points=8), "8 for each card"),
]
every_variant = pytest.mark.parametrize(
    ("kind", "rules", "words"), VARIANTS, ids=[words for _, _, words in VARIANTS]
)


def finished(kind, rules, player="steady", deal=5):
    return sw.play_out(kind(deal, rules=rules, clock=sw.ManualClock()), player)


def worth(awards):
    return [(award.kind, award.points) for award in awards]


def shown(game):
    return engine_of(game).scene()


@every_variant
def test_the_help_tells_of_it(kind, rules, words):
    help_of = engine_of(kind()).definition.how_to_play
    assert words in " ".join(help_of(rules)) and words not in " ".join(help_of(type(rules)()))


@every_variant
def test_it_is_kept_in_records_codes_pickles_and_layouts(kind, rules, words):
    game = finished(kind, rules)
    assert json.loads(game.to_json())["version"] == 2
    assert game.challenge_code().startswith("SW2")
    for twin in (
        sw.from_json(game.to_json()),
        game_of(from_code(game.challenge_code(), BY_NAME)),
        pickle.loads(pickle.dumps(game)),
    ):
        assert (twin.rules, twin.position, twin.score) == (rules, game.position, game.score)
    assert eval(game.at(3).to_layout(), {"sw": sw}).rules == rules == game.view().rules


@every_variant
@pytest.mark.sweep
def test_the_players_and_the_review_play_by_it(kind, rules, words, monkeypatch):
    for player in "random", "greedy":
        assert finished(kind, rules, player).is_over
    game = kind(5, rules=rules, timed=False)
    game.start()
    for advise in (lambda: game.hint().move, lambda: sw.players.expert(game.view())) * 2:
        move = advise()
        assert move in game.legal_moves()
        game.play(move)
    if kind is sw.Universe:
        monkeypatch.setattr("solitaire_widget.analysis.reviewer._SECONDS_FOR_MISTAKES", 0.2)
        rounds = sw.review(finished(kind, rules)).rounds
        solved = [played for played in rounds if played.best is not None]
        assert len(rounds) == rules.rounds and solved
        assert all(played.best >= played.score for played in solved)
    else:
        brisk, slow = (
            sw.play_out(
                kind(5, rules=rules, clock=sw.ManualClock()), "greedy", seconds_per_move=pace
            )
            for pace in (1.5, 2.5)
        )
        assert sw.review(slow, seconds=0.4).time_cost == brisk.score - slow.score > 0


@every_variant
def test_an_environment_pays_the_games_score(kind, rules, words):
    env = (KlondikeEnv if kind is sw.Klondike else UniverseEnv)(rules, mask_done=True)
    observation, info = env.reset(seed=1)
    earned, is_over = 0, False
    env.action_space.seed(1)
    while not is_over:
        assert observation in env.observation_space
        observation, reward, is_over, _, info = env.step(
            env.action_space.sample(info["action_mask"])
        )
        earned += reward
    assert earned == env.game.score and env.game.rules == rules


@pytest.mark.parametrize(
    ("kind", "rules"), [(sw.Klondike, K.classic(1)), (sw.Universe, U(wrong_card_penalty=0))]
)
def test_format_1_is_no_longer_written_and_cannot_hold_a_variant(kind, rules):
    game = finished(kind, rules)
    record = json.loads(game.to_json())
    assert record["version"] == 2 and game.challenge_code().startswith("SW2")
    record |= {"version": 1, "rules": values_of(rules, variants=False)}
    assert sw.from_json(json.dumps(record)).position == game.position
    record["rules"][fields(rules)[-1].name] = 1
    with pytest.raises(sw.InvalidRecord, match="unknown field"):
        sw.from_json(json.dumps(record))


@pytest.mark.parametrize(
    ("kind", "changes", "cause"),
    [
        (K, {"draw": 4}, "draw must be 1 or 2 or 3"),
        (K, {"passes": 0}, "passes must be a whole number from 1"),
        (K, {"passes": True}, "passes must be"),
        (K, {"foundation_points": (1, 2)}, "list of 13"),
        (K, {"stock_points": -1}, "stock_points must be a whole number from 0"),
        (K, {"solved_points": 2.5}, "solved_points"),
        (U, {"rounds": 6}, "rounds must be a whole number from 1 to 5"),
        (U, {"wrap": "no"}, "wrap must be True or False"),
        (U, {"series": (4, 4)}, "two numbers with the smaller one first"),
        (U, {"series": (0, 4)}, r"series\[0\]"),
        (U, {"base_points": 500}, "list of 3"),
    ],
)
def test_a_wrong_value_is_named(kind, changes, cause):
    with pytest.raises(ValueError, match=cause):
        kind(**changes)


def test_a_variant_shows_in_the_rules_text_only_when_it_is_in_force():
    assert "passes" not in repr(K()) and repr(K(passes=2)).endswith("passes=2)")
    assert len({K(), K(passes=2), K(passes=3)}) == 3


def test_draw_two_turns_two_and_shows_two():
    game = play(klondike("KS", stock="2H 3H 4H", rules=K(draw=2)), "draw")
    assert game.position.waste == ("2H", "3H") == shown(game).piles[1].faces_in_view()


def test_the_stock_is_gone_through_only_as_often_as_the_limit_says():
    game = klondike(
        "KS", "KC", "9S", "9C", "5S", "5C", "JS", stock="2H 5H 9H 7H", rules=K(passes=2)
    )
    assert (game.passes_left, shown(game).readings()[1]) == (1, ("Pass", "1 / 2"))
    play(game, "draw draw draw")
    assert (game.view().passes_left, shown(game).readings()[1]) == (0, ("Pass", "2 / 2"))
    assert eval(game.to_layout(), {"sw": sw}).position == game.position
    assert game.view().sample(random.Random(1)).passes_left == 0
    play(game, "draw draw")
    assert "draw" not in game.legal_moves() and shown(game).draw is None
    assert shown(game).piles[0].slot == "lock" and "2 times" in game.why_not("draw")
    with pytest.raises(sw.IllegalMove, match="2 times"):
        game.position.after("draw")
    assert sw.players.greedy(game.view()) is None is sw.players.steady(game.view())
    for _ in range(3):
        game.undo()
    assert game.passes_left == 1 and sw.Klondike(1).passes_left is None


def test_a_layout_can_be_part_way_through_its_passes():
    game = klondike("KS", stock="", waste="2H", turned_over=2, rules=K(passes=3))
    assert sw.from_json(game.to_json()).passes_left == 0
    with pytest.raises(ValueError, match="from 0 to 2"):
        klondike("KS", turned_over=3, rules=K(passes=3))
    with pytest.raises(ValueError, match="Set `passes` in the rules"):
        klondike("KS", turned_over=1)


def test_an_agent_sees_the_passes_left_only_where_there_is_a_limit():
    assert KlondikeEnv(K(passes=3)).reset(seed=1)[0]["passes_left"].tolist() == [2]
    assert "passes_left" not in KlondikeEnv().reset(seed=1)[0]


def test_the_expert_does_not_spend_a_limited_stock_on_a_look():
    game = klondike("<9D> AS", stock="2H 5H 9H 7H", rules=K(draw=1, passes=1), timed=False)
    assert sw.players.expert(game.view()) == "AS>F"


def test_the_expert_plays_for_the_win_where_nothing_earns_points():
    nothing = K(foundation_points=(0,) * 13, turn_up_points=0, stock_points=0, solved_points=0)
    game = klondike("<3S> <2S> AS", stock="5S 4S", rules=nothing, timed=False)
    assert sw.play_out(game, "expert").won


def test_klondike_pays_by_its_points_and_lists_none_that_is_worth_nothing():
    prices = {"foundation_points": (40, 0, *range(3, 14)), "take_back": True}
    rules = K(**prices, turn_up_points=11, stock_points=0, solved_points=0)
    game = klondike("<2S> AS", "2H", stock="", waste="3S", rules=rules, timed=False)
    assert worth(game.play("AS>F")) == [("foundation", 40), ("turn_up", 11)]
    assert worth(game.play("AS>2")) == [("take_back", -40)]
    game.play("AS>F")
    assert game.play("2S>F") == [] and worth(game.play("3S>F")) == [("foundation", 3)]
    for points, kinds in (0, ["time_bonus"]), (70, ["time_bonus", "solved"]):
        game = play(klondike("AS", stock="", rules=K(solved_points=points), timed=False), "AS>F")
        assert [award.kind for award in game.awards[1:]] == kinds and game.score == 21 + points


def test_the_game_ends_after_its_last_round_on_the_same_cards():
    short, whole = finished(sw.Universe, U(rounds=2)), finished(sw.Universe, U())
    assert short.position.round == 2 and short.awards == whole.awards[: len(short.awards)]
    assert ("Round", "2 / 2") in shown(short).readings()
    with pytest.raises(ValueError, match="round must be a whole number from 1 to 2"):
        universe("8D - - - - -", bases="7S", round=3, rules=U(rounds=2))


def test_without_wrap_an_ace_on_a_king_is_a_wrong_card():
    game = universe("AD - - - - -", "QD - - - - -", bases="KC", deck="", rules=U(wrap=False))
    assert game.legal_moves() == ["QD>1"] and "which needs Q." in game.why_not("AD")
    assert worth(game.play("AD")) == [("wrong_card", -500)]
    assert sw.solve(game).verdict == "unwinnable"


def test_bases_open_by_the_series_and_pay_their_prices():
    rules = U(
        series=(1, 2), base_points=(7, 0, 9), star_points=0, second_points=0, deck_card_points=3
    )
    game = universe("- - - 8D 3D JD", bases="7S", deck="2S QS 5H", round=2, rules=rules)
    bases = shown(game).piles[-3:]
    assert [(pile.label, pile.caption) for pile in bases] == [
        ("14", ""),
        ("0", "1 more card"),
        ("18", "2 more cards"),
    ]
    assert "Playing 2 cards in a row" in game.why_not("8D>3")
    play(game, "8D>1 3D>2 JD>3")
    assert worth(game.awards) == [("base", 14), ("base", 18), ("deck_left", 6)]
    engine = engine_of(game)
    lines = engine.definition.itemised(engine.referee.rounds[-1])
    assert [line[:3] for line in lines] == [
        ("Cards on base 1", 1, 14),
        ("Cards on base 3", 1, 18),
        ("Cards left in the deck", 1, 6),
    ]


def test_greedy_takes_the_highest_base_and_the_better_players_the_dearest():
    game = universe("- - - 8D 3D -", bases="7S 9S", series=3, rules=U(base_points=(900, 1, 1)))
    assert sw.players.greedy(game.view()) == "8D>2"
    assert sw.players.steady(game.view()) == sw.players.expert(game.view()) == "8D>1"
    assert sw.solve(game).moves[0] == "8D>1"


def test_the_classic_rules_take_further_changes():
    assert K.classic(passes=2, take_back=False) == K(3, True, "king", passes=2)
