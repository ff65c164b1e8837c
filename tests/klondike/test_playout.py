"""The play-outs restate the rules for speed, so each of their moves is checked in a real game."""

from unittest.mock import patch

import pytest
from hypothesis import given

import solitaire_widget as sw
from solitaire_widget.core.awards import total
from solitaire_widget.klondike.ai import playout, policy, sampler
from solitaire_widget.klondike.ai.bits import BIT, CARD
from tests.helpers import wander
from tests.klondike.test_solver import every_rule_set
from tests.strategies import deals, klondike_rules

PACE_MS = 170


class RealGame:
    """Makes the moves that the policy chooses, and notes the best moment to press Done."""

    def __init__(self, position):
        self.position, self.ms_left, self.points, self.moves = position, position.limit_ms, 0, 0
        self.best = -1
        self.note_done()

    def note_done(self):
        closing = total(self.position.closing_awards(max(0, self.ms_left)))
        self.best = max(self.best, self.points + closing)

    def play(self, move):
        self.ms_left -= PACE_MS
        if self.ms_left > 0:
            assert move in self.position.legal_moves()
            self.points += total(self.position.awards(sw.Move(move), self.ms_left))
            self.position, self.moves = self.position.after(move), self.moves + 1

    def choose(self, *state):
        card, target, draws, then = chosen = policy.choose(*state)
        if not card:
            while self.position.waste and self.position.passes_left and self.ms_left > 0:
                self.play("draw")
            return chosen
        for _ in range(draws):
            self.play("draw")
        self.play(self.move_of(CARD[card], target, state[2]))
        self.note_done()
        if then:
            self.play(f"{CARD[then]}>F")
            self.note_done()
        return chosen

    def move_of(self, card, target, runs):
        if target == policy.FOUNDATION:
            return f"{card}>F"
        columns = [move.target for move in self.position.legal_moves() if move.card == card]
        wants_space = target == policy.EMPTY_COLUMN
        fitting = [n for n in columns if n != "F" and (not runs[n - 1]) == wants_space]
        return f"{card}>{min(fitting, default=1)}"

    def finish(self):
        """The play-out adds up an easy ending without asking the policy."""
        while not any(down for down, _ in self.position.columns) and self.ms_left > 0:
            moves = [move for move in self.position.legal_moves() if move.target == "F"]
            if not moves or self.position.stock or self.position.waste:
                break
            self.play(min(moves, key=lambda move: move.card.rank))
            self.note_done()


def moves_of_a_checked_playout(deal, rules, noise=0):
    game = sw.Klondike(deal, rules=rules, timed=False)
    list(wander(game, deal, deal % 7))
    position, real = game.position, RealGame(game.position)
    setting = sampler.setting_of(rules, PACE_MS)
    runs, hidden, on_foundations = sampler._columns(position.columns, position.foundations)
    talon = [BIT[card] for card in position.waste + position.stock]
    downs = [BIT[card] for down, _ in position.columns for card in down]
    weights = sampler._policies(f"timed_{rules.empty_column}", noise)[-1]
    cards = [*runs], [*hidden], downs, [*talon], len(position.waste), on_foundations
    with patch.object(playout, "choose", real.choose):
        points, is_cleared = playout.play_out(
            weights, setting, [], *cards, position.passes_left or 0, position.limit_ms
        )
    real.finish()
    assert (points, is_cleared) == (pytest.approx(real.best, abs=0.01), real.position.is_won)
    return real.moves


@every_rule_set
@pytest.mark.parametrize("noise", [0, 0.75])
@pytest.mark.sweep
def test_each_move_is_legal_and_takes_the_true_time_and_earns_the_true_points(rules, noise):
    assert sum(moves_of_a_checked_playout(deal, rules, noise) for deal in range(1, 21)) > 400


@given(deals, klondike_rules)
def test_it_follows_any_variant(deal, rules):
    moves_of_a_checked_playout(deal, rules)
