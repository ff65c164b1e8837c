from statistics import mean

import pytest

import solitaire_widget as sw

PLAYERS = [getattr(sw.players, name) for name in sw.players.__all__]


@pytest.mark.parametrize(
    ("kind", "baseline", "factor"), [(sw.Klondike, 147.3, 2.3), (sw.Universe, 367_704.5, 1.05)]
)
@pytest.mark.long
def test_greedy_is_the_baseline_and_steady_beats_it(kind, baseline, factor):
    def average(player):
        return mean(sw.simulate(kind, player, deals=range(1, 1001), seconds_per_move=1.5).scores)

    assert round(average("greedy"), 1) == baseline
    assert average("steady") >= factor * baseline


@pytest.mark.parametrize("name", ["random", "greedy", "steady"])
@pytest.mark.parametrize("rules", [None, sw.KlondikeRules.classic(), sw.KlondikeRules.classic(1)])
@pytest.mark.sweep
def test_players_finish_with_no_clock_to_stop_them(name, rules):
    for deal in range(1, 16):
        match = sw.Match(sw.Klondike(deal, rules=rules, timed=False), name)
        assert match.opponent.status == "over"
