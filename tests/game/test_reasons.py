"""Each sentence of a reason is checked by making the moves in the real game."""

import random
import re
from collections import Counter

import pytest

import solitaire_widget as sw
from solitaire_widget.core.awards import total
from solitaire_widget.core.moves import DRAW
from solitaire_widget.support.public_objects import engine_of
from solitaire_widget.words import PHRASES, Phrase


def sentences(reason):
    if reason.key:
        yield reason.key.split(".", 2)[2], reason.values
    else:
        for part in reason.values.values():
            if isinstance(part, Phrase):
                yield from sentences(part)


class Klondike:
    """For each sentence, whether it is true. `before` is just before the plan's last move."""

    def __init__(self, start, plan, ms_left):
        self.start, self.plan, self.before = start, plan, start
        for move in plan[:-1]:
            self.before = self.before.after(move)
        self.move = plan[-1] if plan else None
        self.after = self.before.after(self.move) if plan else None
        self.awards = self.before.awards(self.move, ms_left) if plan else ()
        self.points, self.ms_left = total(self.awards), ms_left

    def hidden(self, position, column):
        return len(position.columns[column - 1].down)

    def targets(self, position, label):
        return {move.target for move in position.legal_moves() if move.card == sw.Card(label)}

    def done(self, count):
        return total(self.start.closing_awards(self.ms_left)) == count

    def see_stock(self, count):
        return self.move is DRAW and self.start.rules.stock_points == count

    def useless_draw(self):
        position, playable = self.start, set()
        for _ in range(50):
            if DRAW in position.legal_moves():
                position = position.after(DRAW)
                playable |= {m.card for m in position.legal_moves() if m.card in position.waste}
        return playable <= set(self.start.waste[-1:])

    def draw_for(self, card, count):
        return self.plan[:-1] == (DRAW,) * count and self.before.waste[-1] == sw.Card(card)

    def then_foundation(self, count):
        return (self.move.target, self.points) == ("F", count)

    foundation = then_foundation

    def then_column(self, count, column):
        return (self.move.target, self.points) == (column, count)

    def column_bonus(self, factor, bonus, column, multiplier):
        paid = [award.points for award in self.awards if award.kind == "column_bonus"]
        is_uncovered = (self.hidden(self.before, column), self.hidden(self.after, column)) == (1, 0)
        return is_uncovered and paid == [bonus] == [factor * multiplier]

    def turn_up(self, count, column):
        self.column = column
        turned = self.hidden(self.before, column) - self.hidden(self.after, column)
        return (turned, self.points) == (1, count)

    def bonus_to_go(self, count, multiplier):
        true = self.hidden(self.after, self.column), self.start.rules.multipliers[self.column - 1]
        return true == (count, multiplier)

    def follower(self, card):
        return "F" in self.targets(self.after, card)

    def safe(self):
        card = self.move.card
        lower = [one for one in sw.PACK if one.rank == card.rank - 1 and one.is_red != card.is_red]
        return all(one.rank <= max(1, self.after.foundation_rank(one.suit)) for one in lower)

    def from_stock(self, count):
        return self.move.card in self.before.waste and self.points == count

    def take_back(self, count):
        return [(one.kind, one.points) for one in self.awards] == [("take_back", -count)]

    def makes_place(self, card, column):
        is_cover = self.after.columns[column - 1].up[0] == sw.Card(card)
        fits = self.move.target in self.targets(self.after, card)
        return is_cover and self.hidden(self.after, column) and fits

    def frees(self, card):
        return not self.points and any(up[-1:] == (sw.Card(card),) for _, up in self.after.columns)

    def frees_for_foundation(self, card, count):
        awards = self.after.awards(sw.Move(f"{sw.Card(card)}>F"), self.ms_left)
        return self.follower(card) and awards[0].points == count

    def pointless(self):
        return not self.points and sorted(self.before.columns) == sorted(self.after.columns)

    def empties_any(self, column, rule="any"):
        is_empty = not self.after.columns[column - 1].up
        return is_empty and not self.points and self.start.rules.empty_column == rule

    def empties_king(self, column):
        return self.empties_any(column, "king")


class Universe(Klondike):
    def plays(self, position):
        return [move for move in position.legal_moves() if move.card]

    def done(self):
        return all(award.kind == "star" for award in self.start.closing_awards(self.ms_left))

    def nothing_fits(self):
        return not self.plays(self.start)

    def hold_back(self):
        return self.move is DRAW and self.plays(self.start)

    def ends_series(self, count):
        return self.hold_back() and (self.start.series, self.after.series) == (count, 0)

    def wrong_card(self, count):
        return self.points == -count

    def clears(self, count):
        closing = total(self.after.closing_awards(self.ms_left))
        return self.after.is_won and self.points + closing == count

    def earns(self, count, base):
        return (self.points, self.move.target) == (count, base)

    def star(self, count):
        before, after = (total(one.closing_awards(0)) for one in (self.start, self.after))
        return after - before == count

    def opens_base(self, base, count):
        price = self.start.rules.base_points[base - 1] * self.start.round
        return (len(self.start.bases), len(self.after.bases), price) == (base - 1, base, count)

    def series(self, card, base):
        return self.after.bases.index(sw.Card(base)) + 1 in self.targets(self.after, card)

    def frees(self, count):
        return len(set(self.after.free_cards()) - set(self.start.free_cards())) == count


def plans_to_check(game, sampler):
    plans = {(), *sampler.plans(), *((move,) for move in game.legal_moves() if move.card)}
    if isinstance(game, sw.Universe):
        wrong = (sw.Move(f"{card}>1") for card in game.position.free_cards()[:1])
        return plans | {(move,) for move in wrong}
    is_useless = DRAW in game.legal_moves() and not any(plan[:1] == (DRAW,) for plan in plans)
    return plans | {(DRAW,)} if is_useless else plans


RULES = {
    "klondike": [
        sw.KlondikeRules(),
        sw.KlondikeRules.classic(1),
        sw.KlondikeRules(partial_runs=True, take_back=True, passes=2, stock_points=7),
    ],
    "universe": [sw.UniverseRules(), sw.UniverseRules(wrap=False, series=(1, 2), rounds=2)],
}
# The expert adds these to a reason. They describe its search, and not the position.
ABOUT_THE_SEARCH = {"done_pays", "no_time", "no_way_on", "free_look"}


@pytest.mark.parametrize(("kind", "truth"), [(sw.Klondike, Klondike), (sw.Universe, Universe)])
def test_every_sentence_of_every_reason_is_true(kind, truth):
    name, checked = kind.__name__.lower(), Counter()
    for deal in range(1, 19):
        rng, clock = random.Random(deal), sw.ManualClock()
        game = kind(deal, rules=RULES[name][deal % len(RULES[name])], clock=clock)
        game.start()
        while game.status == "playing":
            observation = engine_of(game).observation()
            sampler = observation.definition.sampler(observation, 1500)
            for plan in plans_to_check(game, sampler):
                facts = truth(game.position, plan, observation.ms_left)
                for key, values in sentences(sampler.reason(plan)):
                    assert getattr(facts, key.replace(".", "_"))(**values), (key, values, plan)
                    checked[key] += 1
            move = sw.players.steady(game.view()) if rng.random() < 0.8 else None
            if moves := game.legal_moves():
                game.play(move or rng.choice(moves))
            clock.advance(1.5)
            game.start()
    keys = {key.split(".", 2)[2] for key in PHRASES if key.startswith(f"advice.{name}.")}
    assert set(checked) == keys - ABOUT_THE_SEARCH


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
def test_a_hint_for_a_card_talks_about_points(kind):
    game = kind(7, timed=False)
    for _ in range(12):
        move, reason = game.hint()
        assert move.is_draw or re.search(r"\bpoints?\b", reason)
        game.play(move)
