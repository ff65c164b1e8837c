"""Advice is a line with a point, a reason that compares, and one opinion."""

import pickle
import random
from collections import Counter
from itertools import pairwise

import pytest

import solitaire_widget as sw
from solitaire_widget.core.lines import Line
from solitaire_widget.support.public_objects import engine_of
from solitaire_widget.words import PHRASES
from tests.analysis.test_choices import STUCK
from tests.helpers import klondike, play
from tests.own_games import defined


def positions(kind, deals, rules=(None,)):
    """Games in the middle of rather careless play."""
    for deal in deals:
        rng = random.Random(deal)
        game = kind(deal, rules=rules[deal % len(rules)], timed=False)
        while not game.is_over and len(game.history) < 120:
            game.start()
            if not (moves := game.legal_moves()):
                break
            yield game
            move = sw.players.steady(game.view()) if rng.random() < 0.8 else None
            game.play(move or rng.choice(moves))


def made(game, moves):
    copy = game.copy()
    copy.start()
    return play(copy, " ".join(moves))


class Truth:
    """Checks each kind of reason with the real cards and the public API alone."""

    def __init__(self, game, played, better):
        self.game, self.lines = game, (played, better)
        self.ends = [made(game, line) for line in self.lines]
        self.firsts = [made(game, line[:1]) for line in self.lines]

    def points(self, count, other):
        earned = [
            sum(sum(a.points for a in self.game.position.awards(m, 0)) for m in line[:1])
            for line in self.lines
        ]
        gains = [end.score - self.game.score for end in self.ends]
        return count > other and [other, count] in (gains, earned)


class KlondikeTruth(Truth):
    def turned(self):
        before = self.game.position.columns
        return [
            next(
                (
                    n
                    for n, (a, b) in enumerate(zip(before, end.position.columns, strict=True), 1)
                    if len(b.down) < len(a.down)
                ),
                None,
            )
            for end in self.ends
        ]

    def turn_up(self, column):
        return self.turned() == [None, column]

    def space_any(self, count, other):
        return [sum(not c.up for c in end.position.columns) for end in self.ends] == [
            other,
            count,
        ] and count > other

    space_king = space_any

    def multiplier(self, column, other, low, high):
        return (
            self.turned() == [other, column]
            and (other - 1, column - 1) == (low, high)
            and low < high
        )

    def hidden(self, column, other, low, high):
        sizes = [len(self.game.position.columns[n - 1].down) for n in (other, column)]
        return self.turned() == [other, column] and sizes == [low, high] and low < high

    def can_use(self, label):
        """Whether the card can be played after the played line, without the new card."""
        end, new = self.ends[0].copy(), self.turned()[0]
        wanted = next(move for move in self.lines[1] if move.card and move.card.label == label)
        for _ in range(1 if sw.HIDDEN in end.view().stock else 60):
            for move in end.legal_moves():
                if move.card is wanted.card and move.target != new:
                    return move.target == "F" or wanted.target != "F"
            if "draw" in end.legal_moves():
                end.play("draw")
        return False

    def missed(self, card, cause):
        played, better = ([move.card.label for move in line if move.card] for line in self.lines)
        if "waste" in cause:
            end = self.ends[0].copy()
            while "draw" in end.legal_moves() and len(end.history) < len(self.game.history) + 90:
                assert card not in [top.label for top in end.position.waste[-1:]]
                end.play("draw")
        return card in better and card not in played and not self.can_use(card)

    def odds_klondike(self, count, other):
        def fits(card, position):
            tops = [column.up[-1] for column in position.columns if column.up]
            is_next = card.rank == position.foundation_rank(card.suit) + 1
            return is_next or any(t.rank == card.rank + 1 and t.is_red != card.is_red for t in tops)

        unseen = self.game.view().unseen
        return [sum(fits(c, end.position) for c in unseen) for end in self.ends] == [
            other,
            count,
        ] and count > other


class UniverseTruth(Truth):
    def series(self, side):
        """Every way to go on with the cards that were visible, as (moves, points, position)."""
        start = self.game.position
        known = {c for n, c in enumerate(start.table) if c and not start.is_face_down(n)} | {
            *start.bases
        }
        first = self.lines[side][0]
        found = [(1, self.game.view().points_for(first), start.after(first))]
        for length, points, position in found:
            found += {
                (length + 1, points + position.awards(move, 0)[0].points, after)
                for move, after in position.successors()
                if move.card in known and position.bases[move.target - 1] in known
            }
        return max(entry[:2] for entry in found), [entry[2] for entry in found]

    def series_ends(self, cards, count):
        return (
            self.series(0)[0][0]
            == count + 1
            < self.series(1)[0][0]
            == len(cards.split(", then")) + 1
        )

    series_shorter = series_ends

    def series_clears(self, cards):
        return [any(end.is_won for end in self.series(side)[1]) for side in (0, 1)] == [False, True]

    def series_points(self, count, other, cards):
        return self.series(0)[0][1] == other < count == self.series(1)[0][1]

    def star(self):
        return max(end.stars for end in self.series(1)[1]) > self.game.position.stars

    def draw(self, count):
        return self.lines[0][0] == "draw" != self.lines[1][0]

    def frees(self, count, other):
        before = len(self.game.position.free_cards()) - 1
        after = [
            len(self.game.position.after(line[0]).free_cards()) - before for line in self.lines
        ]
        return after == [other, count] and count > other

    def fitting(self, cards, partners):
        unseen = self.game.view().unseen
        ranks = {card.rank for card in partners if card not in unseen}
        return sum(any((card.rank - rank) % 13 in (1, 12) for rank in ranks) for card in cards)

    def odds_bases(self, count, other):
        after = [self.game.position.after(line[0]).bases for line in self.lines]
        return [self.fitting(self.game.view().unseen, bases) for bases in after] == [
            other,
            count,
        ] and count > other

    def odds_free(self, count, other):
        unseen = self.game.view().unseen
        possible = [
            {self.fitting(unseen, end.free_cards()) for end in self.series(side)[1]}
            for side in (0, 1)
        ]
        return count > other and other in possible[0] and count in possible[1]

    def followers(self, count, other):
        unseen, after = (
            self.game.view().unseen,
            [self.game.position.after(line[0]) for line in self.lines],
        )
        found = [
            self.fitting([c for c in end.table if c and c not in unseen], end.bases)
            for end in after
        ]
        return found == [other, count] and count > other


def first_sentence(phrase):
    return phrase if phrase.key else first_sentence(phrase.values["p0"])


@pytest.mark.long
@pytest.mark.parametrize(
    ("kind", "truth", "rules", "least"),
    [
        (sw.Klondike, KlondikeTruth, (None, sw.KlondikeRules.classic()), 8),
        (sw.Universe, UniverseTruth, (sw.UniverseRules(rounds=2),), 9),
    ],
)
def test_a_reason_is_true_of_the_better_line_and_false_of_the_played_one(kind, truth, rules, least):
    checked, rng = Counter(), random.Random(1)
    for game in positions(kind, range(1, 15), rules):
        observation = engine_of(game).observation()
        sampler = observation.definition.sampler(observation, 0)
        if len(plans := sampler.plans()) < 2:
            continue
        played, better = (Line(observation, sampler.line(plan)) for plan in rng.sample(plans, 2))
        if any(end.is_won for end in (played.end, better.end)):
            continue
        for reason in map(first_sentence, filter(None, sampler.contrasts(played, better))):
            values, key = dict(reason.values), reason.key.removeprefix("contrast.")
            for name, line in (("played", played), ("better", better)):
                first = line.moves[0]
                assert (first.card.label if first.card else "draw") in values.pop(name)
            check = getattr(truth(game, played.moves, better.moves), key.replace(".", "_"))
            assert check(**values), (reason, game.deal, len(game.history))
            checked[key] += 1
    assert len(checked) >= least and all(f"contrast.{key}" in PHRASES for key in checked), checked


@pytest.mark.long
@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe, defined("Golf")])
def test_a_line_can_be_played_whatever_the_hidden_cards_are(kind):
    for game in (game for game in positions(kind, [2]) if len(game.history) % 12 == 5):
        choices = sw.analyse(view := game.view())
        assert choices[0].rank == 1 and all(a.rank <= b.rank for a, b in pairwise(choices))
        for choice in choices:
            assert choice.line[:1] == ((choice.move,) if choice.move else ())
            sample = play(view.sample(random.Random(1)), " ".join(choice.line[:-1]))
            assert sample.view().unseen == view.unseen
            assert not choice.line or choice.line[-1] in sample.legal_moves()
    assert pickle.loads(pickle.dumps(choices))[0].line == choices[0].line


@pytest.mark.long
@pytest.mark.parametrize(("kind", "deal"), [(sw.Klondike, 4), (defined("Golf"), 4)])
def test_following_the_first_choice_ends_the_game(kind, deal):
    game = kind(deal, timed=False)
    while (
        kind is sw.Klondike
        and any(c.down for c in game.position.columns)
        and (move := sw.players.steady(game.view()))
    ):
        game.play(move)
    start = len(game.history)
    while not game.is_over and (move := sw.analyse(game)[0].move):
        game.play(move)
        assert len(game.history) < 200
    assert len(game.history) > start


@pytest.mark.long
def test_the_costliest_mistake_of_greedy_has_a_line_that_achieves_something():
    game = sw.play_out(sw.Klondike(4, clock=sw.ManualClock()), "greedy")
    mistake = sw.review(game).mistakes[0]
    before = game.at(mistake.number - 1)
    assert made(before, mistake.better_line).score > before.score
    assert mistake._repr_html_().count("<img") == 2 and "Better moves" in mistake._repr_html_()


@pytest.mark.long
@pytest.mark.parametrize("deal", [63003, 63015, 63018])
def test_a_mistake_does_not_miss_a_card_that_the_player_went_on_to_play(deal):
    game = sw.play_out(sw.Klondike(deal, clock=sw.ManualClock()), "greedy")
    mistakes = [m for m in sw.review(game).mistakes if m.played and m.played.card]
    for mistake in mistakes:
        later = game.at(mistake.number - 1)
        unseen, missed = later.view().unseen, {move.card for move in mistake.better_line}
        for number in range(mistake.number, len(game.history) + 1):
            move = game.history[number - 1].move
            assert not move.card or move.card not in missed or move in mistake.played_line
            if game.at(number).view().unseen != unseen:
                break
        assert "Your moves leave" in mistake.reason or "the waste" in mistake.reason
    assert mistakes


@pytest.mark.long
@pytest.mark.parametrize("deal", [1, 2, 3])
def test_drawing_past_a_move_until_the_time_is_up_is_a_mistake_at_its_first_chance(deal, clock):
    game = sw.Klondike(deal, clock=clock)
    while (
        len(game.history) < 8
        or (move := sw.players.steady(game.view())).is_draw
        or not game.history[-1].move.card
    ):
        game.play(sw.players.steady(game.view()))
        clock.advance(1.5)
    first_chance = len(game.history) + 1
    while not game.is_over:
        game.play("draw")
        clock.advance(3)
    (mistake,) = [mistake for mistake in sw.review(game).mistakes if mistake.number >= first_chance]
    assert (mistake.number, mistake.played) == (first_chance, "draw") and mistake.better.card
    assert mistake.cost > 40 and move.card and "draws in a row" in mistake.reason


@pytest.mark.long
def test_drawing_past_a_move_and_then_pressing_done_is_one_mistake():
    game = sw.play_out(sw.Klondike(63003, clock=sw.ManualClock()), "greedy")
    last = [mistake for mistake in sw.review(game).mistakes if mistake.number >= 40]
    assert [mistake.played for mistake in last] == ["draw"]


def test_a_last_move_that_loses_is_a_mistake_and_the_reason_says_what_would_have_won():
    game = defined("Golf").from_layout({"waste": "5H", 1: "6C", 2: "5S 4D"}, timed=False)
    assert [(choice.move, choice.rank) for choice in sw.analyse(game.view())][:2] == [
        ("4D>waste", 1),
        ("6C>waste", 2),
    ]
    (mistake,) = sw.review(play(game, "6C")).mistakes
    assert (mistake.better_line, mistake.cost) == (("4D>waste", "5S>waste", "6C>waste"), 6)
    assert "4♦" in mistake.reason and "would have cleared the table" in mistake.reason


def test_spiders_hint_is_to_draw_if_cards_can_only_be_shuffled_about():
    columns = (
        {1: "2S 6S 5S", 2: "KS 6S"}
        | dict.fromkeys(range(3, 7), "9S")
        | dict.fromkeys(range(7, 11), "JS")
    )
    game = defined("Spider").from_layout(
        columns | {"stock": "AS AS AS AS AS 3S 3S 3S 3S 3S"}, timed=False
    )
    assert len(game.legal_moves()) > 1 and game.hint().move == "draw"


class Farm(sw.Patience):
    def lay_out(self, pack):
        return {"hand": sw.Pile(pack[:4], at=(1, 1))} | {n: sw.Pile(at=(n + 1, 1)) for n in (1, 2)}

    def refusal(self, piles, move):
        return None

    def points(self, piles, move):
        return 5 if move.target == 1 else 0

    def is_won(self, piles):
        return False


@pytest.mark.parametrize("advise", [lambda game: game.hint(), lambda game: sw.analyse(game)[0]])
def test_advice_ends_a_game_that_pays_for_a_move_that_can_be_taken_back(advise):
    game = Farm(1, timed=False)
    while move := advise(game).move:
        game.play(move)
        assert len(game.history) < 100
    assert game.score >= 20


def test_a_pair_is_listed_once():
    game = defined("Pyramid").from_layout({27: "5H", 28: "8S", 26: "2C"}, timed=False)
    assert len(game.legal_moves()) == 2 and len(sw.analyse(game)) == 2


def can_gain(position):
    """A full search, with every legal move."""
    hidden, talon = sum(len(c.down) for c in position.columns), len(position.stock + position.waste)
    seen, waiting = {position}, [position]
    while waiting:
        for _, after in waiting.pop().successors():
            is_home = any(
                a > b for a, b in zip(after.foundations, position.foundations, strict=True)
            )
            if (
                is_home
                or sum(len(c.down) for c in after.columns) < hidden
                or len(after.stock + after.waste) < talon
            ):
                return True
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False


@pytest.mark.long
def test_nothing_is_said_to_be_left_exactly_when_a_full_search_finds_nothing():
    rules = (
        sw.KlondikeRules(),
        sw.KlondikeRules.classic(),
        sw.KlondikeRules(passes=2),
        sw.KlondikeRules.classic(1),
    )
    verdicts = Counter()
    for game in positions(sw.Klondike, range(1, 41), rules):
        observation = engine_of(game).observation()
        if sw.HIDDEN not in game.view().stock and len(game.history) % 4 == 0:
            says = observation.definition.has_no_useful_move(observation)
            verdicts[says, can_gain(game.position)] += 1
    assert verdicts[True, True] == 0 and verdicts[True, False] > 9 * verdicts[False, False]
    unseen = engine_of(klondike("<2S> 9S", *STUCK, stock="KC")).observation()
    assert not unseen.definition.has_no_useful_move(unseen)
