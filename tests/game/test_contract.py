"""What every game can do: our two, and two that were written in a notebook."""

import copy
import json
import random
import xml.etree.ElementTree as ET

import gymnasium
import pytest

import solitaire_widget as sw
import solitaire_widget.envs
from tests.helpers import wander
from tests.own_games import defined

SLOW_GAMES = [pytest.param(name, marks=pytest.mark.long) for name in ("FreeCell", "Spider")]


@pytest.fixture(params=["Klondike", "Universe", "Golf", "Pyramid", *SLOW_GAMES])
def kind(request):
    return getattr(sw, request.param, None) or defined(request.param)


def under_way(kind, **options):
    game = kind(7, **{"timed": False} | options)
    list(wander(game, 1, 6))
    return game


def only_hidden(view):
    """The unseen cards that have no equal card on show."""
    shown = {card for pile in getattr(view, "piles", {}).values() for card in pile}
    return set(view.unseen) - shown


def state(game):
    return type(game), game.position, game.score, game.history, game.awards, game.deal


def test_a_deal_number_means_the_same_cards(kind):
    assert kind(7).position == kind(deal=7, timed=False).position != kind(8).position
    game = kind()
    assert isinstance(game, sw.Game) and isinstance(game.position, sw.Position)
    assert (game.status, game.round, game.is_over, game.won) == ("ready", 1, False, False)


def test_legal_moves_why_not_after_and_play_agree(kind):
    game = kind(7, timed=False)
    for _ in wander(game, 1, 12):
        legal, position = game.legal_moves(), game.position
        assert [move for move, _ in position.successors()] == legal == game.view().legal_moves()
        for move, after in position.successors():
            spelt = str(move).lower().replace("t", "10", move[0] == "T").replace(">", " to ")
            assert spelt in legal and game.why_not(spelt) is None and position.after(spelt) == after
        for move in (f"{card}>{to}" for card in sw.PACK for to in ("F", 2, "waste")):
            if move not in legal and not position.is_mistake(sw.Move(move)):
                for refused in (game.play, position.after):
                    with pytest.raises(sw.IllegalMove) as refusal:
                        refused(move)
                    assert str(refusal.value) == game.why_not(move)


def test_undo_restores_and_redo_repeats(kind):
    game = under_way(kind)
    before = state(game)
    game.play(game.legal_moves()[0])
    after = state(game)
    game.undo()
    assert state(game) == before and game.assisted
    game.redo()
    assert state(game) == after


def test_the_clock_ends_it(kind, clock):
    game = under_way(kind, timed=True, clock=clock)
    clock.advance(300)
    assert game.seconds_left == 0 and game.legal_moves() == []


def test_it_prints_and_draws_what_a_view_shows_and_no_more(kind):
    game = under_way(kind)
    view, picture = game.view(), game._repr_svg_()
    assert str(game) == str(view) and kind.__name__ in str(game)
    assert ET.fromstring(picture).tag.endswith("svg") and picture == view._repr_svg_()
    assert not [card for card in only_hidden(view) if f"face-{card}" in picture]
    game.point_at(game.legal_moves()[0])
    assert game._repr_svg_() != picture


def test_a_sample_looks_the_same_to_the_player(kind):
    view = under_way(kind).view()
    sample = view.sample(random.Random(1))
    assert type(sample) is kind and str(sample) == str(view)
    assert (sample.view().unseen, sample.legal_moves()) == (view.unseen, view.legal_moves())


def test_it_survives_a_file_a_copy_a_layout_and_a_code(kind, tmp_path):
    game = under_way(kind)
    game.save(tmp_path / "game.json")
    assert state(sw.load(tmp_path / "game.json")) == state(copy.deepcopy(game)) == state(game)
    assert state(sw.from_json(game.copy().to_json())) == state(game.copy())
    assert copy.deepcopy(game.view()) == game.view()
    rebuilt = eval(game.to_layout(), {"sw": sw, kind.__name__: kind})
    assert rebuilt.legal_moves() == game.legal_moves()
    game.done()
    assert state(sw.Match.from_code(game.challenge_code()).opponent) == state(game)


def test_it_makes_a_lesson(kind):
    game = under_way(kind)
    right, wrong = game.legal_moves()[0], "done"
    lesson = sw.Lesson([sw.Step(game, "Find it.", right, point_at=right)])
    assert (
        lesson.play(wrong) and lesson.play(right) is None and lesson.progress == [(True, 1, False)]
    )


@pytest.mark.parametrize("player", ["random", "greedy", "steady"])
def test_the_players_finish_it(kind, player, clock):
    game = sw.play_out(kind(7, clock=clock), player, seconds_per_move=5)
    assert game.is_over and game.score == sum(award.points for award in game.awards)
    assert state(sw.Match(kind(7), player, seconds_per_move=5).opponent) == state(game)


def test_following_hints_ends_the_round(kind):
    game = kind(2, timed=False)
    while move := game.hint().move:
        game.play(move)
        assert len(game.history) < 400
    assert game.score > 0


def test_the_solvers_line_wins_and_the_review_has_its_say(kind):
    deal = {"Klondike": 5, "Universe": 7, "Golf": 6, "FreeCell": 4}.get(kind.__name__, 3)
    game = kind(deal, timed=False)
    for move in sw.solve(game, seconds=100).winning_moves:
        game.play(move)
    assert game.position.is_won
    game.done()
    assert sw.review(game, seconds=0.2).summary


@pytest.mark.pool
def test_simulations_do_not_depend_on_the_workers(kind):
    alone, shared = (sw.simulate(kind, "greedy", range(1, 5), workers=n) for n in (1, 2))
    assert alone.scores == shared.scores == [shared.game(deal).score for deal in shared.deals]


def test_it_is_ranked(kind, tmp_path, wall):
    for player in ("greedy", "random"):
        sw.play_out(kind(7, player_name=player), player).save(tmp_path / f"{player}.json")
    rows = sw.leaderboard(tmp_path).rows
    assert [row.contest for row in rows] == [f"{kind.__name__}, deal 7"] * 2


def test_it_is_played_on_the_table_continued_and_dealt_again(kind, sit, wall):
    browser = sit(kind(7))
    browser.press("start")
    for _ in range(3):
        browser.move(browser.game.legal_moves()[0])
        assert browser.scene["news"]["said"]
    hidden = only_hidden(browser.game.view())
    assert not [card for card in hidden if f'"{card}"' in json.dumps(browser.received[-1])]
    browser = sit()
    assert [tile["title"] for tile in browser.block("tiles")["tiles"]] == ["Klondike", "Universe"]
    for button in ("continue", "resume", "hint", "help", "back"):
        browser.press(button)
    assert (type(browser.game), len(browser.game.history)) == (kind, 3)
    browser.done()
    for button in ("share", "back", "replay", "step", "close", "new_game"):
        browser.press(button)
    assert (type(browser.game), browser.game.status) == (kind, "ready")


@pytest.mark.filterwarnings("ignore:.*Overriding environment")
def test_it_is_an_environment(kind):
    env = gymnasium.make(solitaire_widget.envs.register(kind))
    _, info = env.reset(options={"deal": 7})
    observation, *_, info = env.step(info["action_mask"].argmax())
    assert env.observation_space.contains(observation) and "refusal" not in info
