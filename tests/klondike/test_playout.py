"""The expert's rough games restate the rules, so each of their moves is held to a real position."""

import pytest
from hypothesis import given

import solitaire_widget as sw
from solitaire_widget.core.awards import total
from solitaire_widget.klondike.ai.bits import BIT, CARD
from solitaire_widget.klondike.ai.playout import FOUNDATION, Playout
from tests.helpers import wander
from tests.klondike.test_solver import every_rule_set
from tests.strategies import deals, klondike_rules

PACE_MS = 100


class Refereed(Playout):
    def __init__(self, position):
        super().__init__(position, position.limit_ms, PACE_MS)
        self.downs = [[BIT[card] for card in down] for down, _ in position.columns]
        self.position, self.moves, self.earned = position, 0, 0

    def play(self, card, target):
        face = CARD[card]
        for _ in range(60):
            if self.position.find(face) or self.position.waste[-1:] == (face,):
                break
            self.really("draw")
        self.really(f"{face}>{'F' if target == FOUNDATION else target + 1}")
        super().play(card, target)

    def _turn_over(self):
        if is_turned := super()._turn_over():
            while self.position.waste:
                self.really("draw")
        return is_turned

    def really(self, move):
        awards = self.position.awards(sw.Move(move), 0)
        self.position, self.moves = self.position.after(move), self.moves + 1
        self.earned += total(award for award in awards if award.kind != "column_bonus")
        bonuses = [award for award in awards if award.kind == "column_bonus"]
        if bonuses:
            column = int(bonuses[0].reason.split("column ")[1][0])
            self.earned += self.rules.multipliers[column - 1] * self.factor_after(self.moves)

    def factor_after(self, moves):
        return self.rules.bonus_start * (1 - moves * PACE_MS / self.position.limit_ms)


def moves_of_a_true_playout(deal, rules):
    game = sw.Klondike(deal, rules=rules, timed=False)
    list(wander(game, deal, deal % 7))
    rough = Refereed(game.position)
    rough.finish()
    assert rough.factor == pytest.approx(rough.factor_after(rough.moves))
    assert rough.points == pytest.approx(rough.earned)
    assert (not rough.talon and not any(rough.runs)) == rough.position.is_won
    return rough.moves


@every_rule_set
def test_each_move_is_legal_and_takes_the_true_time_and_earns_the_true_points(rules):
    assert sum(moves_of_a_true_playout(deal, rules) for deal in range(1, 21)) > 400


@given(deals, klondike_rules)
def test_it_follows_any_variant(deal, rules):
    moves_of_a_true_playout(deal, rules)
