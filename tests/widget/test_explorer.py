"""The rules explorer, through its controls."""

import time
from dataclasses import fields

import pytest

import solitaire_widget as sw
from solitaire_widget.core.scene import Marks
from solitaire_widget.game.registry import require_kind
from solitaire_widget.widget import measuring
from solitaire_widget.widget.rule_controls import RuleControl
from solitaire_widget.words.language import language_for
from tests.helpers import klondike, play, universe
from tests.own_games import defined


class Explorer:
    def __init__(self, game=None):
        both, self.help = sw.rules_explorer(game).children
        self.panel, beside = both.children
        self.table, self.moves, measure = beside.children
        self.measure, self.result = measure.children[0].children[0], measure.children[1]

    @property
    def controls(self):
        sets, *others = self.panel.children
        return {one.description: one for one in (*sets.children, *others) if one.description}

    def set(self, label, value):
        self.controls[label].value = value

    @property
    def marks(self):
        if self.table._engine._send_alarm.is_set:
            self.table._engine.update()
        return Marks(
            **{
                k: tuple(one if isinstance(one, str) else tuple(one) for one in v)
                for k, v in self.table.scene["board"]["marks"].items()
            }
        )

    def measured(self):
        self.measure.click()
        deadline = time.monotonic() + 60
        while not self.result.value and time.monotonic() < deadline:
            time.sleep(0.02)
        return self.result.value


@pytest.fixture
def explore():
    made = []
    yield lambda game=None: made.append(Explorer(game)) or made[-1]
    for one in made:
        one.table.close()


def test_it_shows_the_same_cards_under_another_rule_and_marks_what_changed(explore):
    it = explore(klondike("<AH> 9S 8D", "9C"))
    assert ("9S", "column-3") in it.marks.arrows and "Any card" in it.help.value
    it.set("An empty column takes", "a king")
    assert "No longer legal</b> 9♠ to column 3" in it.moves.value and "Only a king" in it.help.value
    assert ("9S", "column-3") in it.marks.removed and it.marks.arrows == (("8D", "column-2"),)
    it.set("An empty column takes", "any card")
    assert ("9S", "column-3") in it.marks.added and not it.marks.removed
    it.table.game.play("9S>3")
    assert ("AH", "foundation-H") in it.marks.arrows and not it.marks.added
    it.set("Cards in a draw", "1")
    assert len(it.table.game.history) == 1 and it.table.game.rules.draw == 1
    it.set("An empty column takes", "a king")
    assert it.table.game.history == [] and "Move 1, 9♠ to column 3, is not legal" in it.moves.value
    it.set("Cards in a draw", "2")
    it.controls["Standard rules"].click()
    assert [entry.move for entry in it.table.game.history] == ["9S>3"]


def test_a_draw_that_a_limit_takes_away_is_marked_on_the_stock(explore):
    it = explore(klondike("KS", waste="2H"))
    assert it.marks.rings == ("stock",)
    it.set("Passes allowed", "1")
    assert it.marks.removed == (("stock", "stock"),) and not it.marks.rings


def test_in_its_own_position_each_rule_of_movement_matters(explore):
    it = explore()
    for label in "Part of a run may move", "Cards may leave a foundation":
        it.set(label, True)
        assert it.marks.added and len(it.table.game.history) == 4


def test_a_ready_made_set_fills_in_the_controls(explore):
    it = explore(sw.Klondike(7))
    for label, rules in {
        "Classic rules": sw.KlondikeRules.classic(),
        "Three passes": sw.KlondikeRules(passes=3),
        "Standard rules": sw.KlondikeRules(),
    }.items():
        it.controls[label].click()
        assert it.table.game.rules == rules and it.controls[label].button_style == "primary"
        assert it.controls["Passes allowed"].value == str(rules.passes or "no limit")


def test_the_controls_follow_a_game_that_the_tables_menu_deals(explore):
    it = explore()
    connection = it.table._engine
    connection.update(
        lambda: connection.session.open(sw.Klondike(1, rules=sw.KlondikeRules(passes=40)))
    )
    assert it.controls["Passes allowed"].value == "40" and not any(it.marks)
    assert "to column" not in it.moves.value and "the menu’s rules" in it.moves.value
    connection = it.table._engine
    connection.update(lambda: connection.session.open(sw.Universe(1)))
    it.set("Face down in rounds", "1, 5")
    assert it.table.game.rules.face_down == (True, False, False, False, True)


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
def test_every_rule_has_a_control_that_changes_the_game_and_its_help(explore, kind):
    it = explore(kind(7))
    controls = [one for one in it.controls.values() if hasattr(one, "value")]
    assert len(controls) == len(fields(it.table.game.rules))
    for control in controls:
        rules, words, value = it.table.game.rules, it.help.value, control.value
        if hasattr(control, "options"):
            control.index = int(not control.index)
        elif isinstance(value, bool):
            control.value = not value
        else:
            control.value = " ".join(["4" if value[0] == "1" else "1", *value.split()[1:]])
        assert it.table.game.rules != rules and it.help.value != words, control.description
        assert it.table.game.deal == 7 and "_" not in control.description


def test_it_shows_the_round_that_a_game_timed_out_into(explore, clock):
    game = play(sw.Universe(7, clock=clock), "6D")
    clock.advance(75)
    game.start()
    game.play("draw")
    it = explore(game)
    table = it.table
    assert (table.game.position, table.score) == (game.position, 500)
    it.set("Cards in each deck", "9")
    assert (table.round, len(table.game.position.deck), table.score) == (2, 8, 500)


@pytest.mark.parametrize(
    ("label", "typed", "cause"),
    [
        ("A star", "<b>", "“A star” takes whole numbers from 0 to 1,000,000"),
        ("On bases 1, 2, 3", "1 2", "or 3 numbers with spaces between"),
        ("Plays for bases 2, 3", "6 3", "two numbers with the smaller one first"),
        (
            "Face down in rounds",
            "7",
            "“Face down in rounds” takes numbers from 1 to 5",
        ),
        ("Rounds", "2", "takes whole numbers from 3 to 5"),
    ],
)
def test_a_bad_value_is_named_and_put_back(explore, label, typed, cause):
    it = explore(universe("- - - 8D 3D -", round=3))
    before = it.controls[label].value
    it.set(label, typed)
    assert it.controls[label].value == before and cause in it.moves.value
    assert "'<b>'" not in it.moves.value
    it.set("A star", "1,000")
    assert it.table.game.rules.star_points == 1000


@pytest.mark.parametrize(
    ("typed", "points"), [("1,000,000", (10**6,) * 3), ("500,100,150", (500, 100, 150))]
)
def test_commas_mark_thousands_if_that_gives_a_possible_number(explore, typed, points):
    it = explore(sw.Universe(7))
    it.set("On bases 1, 2, 3", typed)
    assert it.table.game.rules.base_points == points


def test_the_opening_position_has_few_arrows(explore):
    marks = explore(None).marks
    assert 0 < len(marks.arrows) <= 3 and marks.rings


def test_the_measure_is_what_simulate_finds_and_goes_when_the_rules_change(explore, monkeypatch):
    monkeypatch.setattr(measuring, "DEALS", 20)
    it = explore()
    it.controls["Three passes"].click()
    it.measure.click()
    runs = [
        sw.simulate(sw.Klondike, "steady", range(1, 21), rules=rules, workers=1, progress=False)
        for rules in (sw.KlondikeRules(passes=3), None)
    ]
    report = it.measured()
    for run in runs:
        assert f"{run.mean:,.1f}" in report and f"{run.win_rate:.1%}" in report
    assert f"{runs[0].compare(runs[1]).difference:+,.1f}" in report
    it.controls["Classic rules"].click()
    assert not it.result.value


def test_a_game_of_ones_own_can_be_explored(explore):
    it = explore(defined("Golf")(7))
    it.set("Seconds", "90")
    assert it.table.game.rules.seconds == 90 and it.marks.rings


def test_other_cards_are_dealt_under_the_same_rules(explore):
    it = explore(sw.Universe(7, rules=sw.UniverseRules(rounds=2)))
    it.controls["Other cards"].click()
    assert it.table.game.deal != 7 and it.table.game.rules.rounds == 2 and any(it.marks)
    it.set("Seconds in each", "60 50")
    assert it.table.game.rules.seconds == (60, 50, 65, 60, 55)


@pytest.mark.parametrize("typed", ["1,000 200 300", "1,000, 200, 300", "1000,200,300"])
def test_a_row_is_read_as_people_type_it(explore, typed):
    it = explore(sw.Universe(7))
    it.set("On bases 1, 2, 3", typed)
    assert it.table.game.rules.base_points == (1000, 200, 300)


@pytest.mark.parametrize(
    "language, thousands, fraction",
    [
        ("en", "1,000", "1.125"),
        ("de", "1.000", "1,125"),
        ("es", "1.000", "1,125"),
        ("fr", "1\u202f000", "1,125"),
        ("fr", "1 000", "1,125"),
    ],
)
def test_numbers_are_read_as_the_language_writes_them(language, thousands, fraction):
    (rule,) = [one for one in fields(sw.KlondikeRules) if one.name == "seconds"]
    definition = require_kind("test", sw.Klondike)
    control = RuleControl(definition, rule, language_for(language), lambda: None)
    control.widget.value = thousands
    assert control.read() == 1000
    control.show(1.125)
    assert (control.widget.value, control.read()) == (fraction, 1.125)
