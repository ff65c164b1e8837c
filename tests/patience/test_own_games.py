import json
import subprocess
import sys

import pytest

import solitaire_widget as sw
from tests.helpers import play
from tests.own_games import FIVE, defined, source_of


@pytest.mark.parametrize(("name", "most"), [("Golf", 45), *((name, 45) for name in FIVE)])
def test_the_examples_are_short_and_use_public_names_alone(name, most):
    source = source_of(name)
    assert len(source.splitlines()) <= most and "._" not in source


def test_a_click_gives_the_real_reason_even_if_no_card_at_all_would_fit():
    game = defined("Golf").from_layout({1: "9S", "waste": "8D", "stock": "KH"})
    stuck = defined("Golf", "!= 1", "!= 99").from_layout({1: "9S", "waste": "8D", "stock": "KH"})
    assert not game.why_not("9S") and stuck.why_not("9S>waste") in stuck.why_not("9S")


def test_a_refusal_is_in_the_authors_words_and_never_names_a_hidden_card():
    game = defined("Golf").from_layout({1: "<5D> 9S", 2: "7C 3C", "waste": "8D", "stock": "KH"})
    assert game.why_not("3C>waste") == "3♣ is not one higher or lower than 8♦."
    assert game.why_not("3C") == "3♣ has nowhere to go. 3♣ is not one higher or lower than 8♦."
    assert game.why_not("9S>2") == "Cards go only on the waste."
    assert len({game.why_not(f"{card}>waste")[2:] for card in ("5D", "KH", "2H")}) == 1
    assert "no pile 'bin'" in game.why_not("9S>bin")


@pytest.mark.parametrize("name", ["fits", "pips", "counts"])
@pytest.mark.filterwarnings("error")
def test_a_helper_is_not_taken_for_a_misspelling_of_points(name):
    assert defined("Golf", "def points", f"def {name}")(7).legal_moves()


@pytest.mark.parametrize(("name", "meant"), [("point", "points"), ("evalute", "evaluate")])
def test_a_likely_misspelling_of_an_optional_method_is_only_a_warning(name, meant):
    with pytest.warns(UserWarning, match=f"def {meant}.*Is {name} a misspelling"):
        assert defined("Golf", "def points", f"def {name}")(7).legal_moves()


def test_is_won_may_return_any_value_that_is_true_or_false():
    kind = defined("Golf", "return not any", 'return piles["waste"] and not any')
    assert kind.from_layout({1: "9S", 2: "7C", "stock": "8D"}).position.is_won is False
    assert play(kind.from_layout({1: "9S", "waste": "8D"}), "9S").won


def test_an_after_move_that_always_moves_is_told_when_it_is_called():
    method = (
        'def after_move(self, piles, move):\n        return [(2, "waste", 1)]\n\n    def points'
    )
    game = defined("Golf", "def points", method).from_layout({1: "9S", 2: "7C", "waste": "8D"})
    with pytest.raises(sw.PatienceError, match="also called after a draw, and after each move"):
        game.play("9S")


@pytest.mark.parametrize("name", ["ClassicKlondike", "FreeCell", "Spider"])
def test_a_click_on_a_card_that_cannot_move_gives_the_reason_of_a_drag_to_a_column(name):
    game = defined(name)(3, timed=False)
    movable = {move.card for move in game.legal_moves()}
    columns = [pile for pile in game.view().piles if isinstance(pile, int)]
    shown = [(pile, card) for pile in columns for card in game.view().piles[pile] if card]
    stuck = [(pile, card) for pile, card in shown if card is not sw.HIDDEN and card not in movable]
    assert stuck
    for pile, card in stuck:
        drags = {game.why_not(f"{card}>{other}") for other in columns if other != pile}
        assert any(reason in game.why_not(card) for reason in drags), game.why_not(card)


def test_an_uncovered_card_turns_up_and_the_game_ends_when_nothing_moves():
    game = defined("Golf").from_layout({1: "<5D> 9S", "waste": "8D"})
    assert game.view().piles[1] == (sw.HIDDEN, "9S")
    assert game.play("9S") == [(1, "move", "9♠ to waste")]
    assert (game.view().piles[1], game.is_over, game.won) == (("5D",), True, False)


def test_a_move_carries_its_run():
    game = play(defined("FreeCell").from_layout({1: "KC 9S 8D 7C", 2: "TH"}), "9S>2")
    assert (game.position.piles[1], game.position.piles[2]) == (("KC",), ("TH", "9S", "8D", "7C"))


def test_a_stock_can_turn_several_cards_and_come_round_again():
    kind = defined("Golf", 'draws_to="waste"', 'draws_to="waste", draw=2, again=True')
    kind.refusal = lambda *_: "No."
    game = kind.from_layout({"stock": "2C 3C 4C", 1: "9S"}, timed=False)
    seen = [play(game, "draw").position.piles["waste"] for _ in range(3)]
    assert seen == [("4C", "3C"), ("4C", "3C", "2C"), ()]


def test_cards_that_were_not_dealt_might_be_hidden_ones():
    game = defined("Golf", "pack[:16]", "pack[:2]")(7)
    assert len(game.view().unseen) == 16 and game.view().piles["stock"] == (sw.HIDDEN,) * 2


def test_the_solver_proves_a_loss_and_finds_a_win_that_rests_on_buried_cards():
    assert (
        sw.solve(defined("Golf").from_layout({1: "2C 9S", "waste": "8D"})).verdict == "unwinnable"
    )
    # Both orders leave the same card on top, and only one of them wins.
    won = "return not any(piles[n] for n in range(1, 8))"
    for order in (("9S", "9C"), ("9C", "9S")):
        kind = defined(
            "Golf", won, f"return piles['waste'][1::2] == {order} and len(piles['waste']) == 5"
        )
        game = kind.from_layout({1: "9S", 2: "9C", 3: "TD", 4: "8H", "waste": "8D"})
        assert sw.solve(game).verdict == "winnable"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("def refusal", "def refusel", "needs a method def refusal.*Is refusel a misspelling"),
        ('"waste": sw', '"w": sw', "'w' is not a valid pile name.*2 to 20"),
        ("def points", "def score", "give Golf.score another name"),
        (
            "def is_won(self, piles)",
            "def is_won(piles)",
            r"is_won has the wrong parameters. Define it as def is_won\(self",
        ),
        ("        return piles\n", "", "lay_out must return a dict.*`return` missing"),
        ("pack[16:17]", "pack[16]", "lay_out, the cards of pile 'waste' must be a list"),
        ("pack[16:17]", "pack[15:17]", "lay_out, .* is dealt more than once"),
        ('"waste": sw', '"Waste pile": sw', "lay_out, 'Waste pile' is not a valid pile name"),
        ("at=(5, 1)", "at=(3, 1)", "lay_out, piles 'stock' and 'waste' are both at"),
        ("at=(5, 1)", "at=(0, 1)", "lay_out, the column in at= for pile 'waste'.* from 1 to"),
        ("at=(5, 1)", "at=(5, 0)", "lay_out, the row in at= for pile 'waste'.* from 1 to"),
        ("at=(5, 1)", "at=5", r"lay_out, at= for pile 'waste' must be \(column, row\)"),
        (", at=(5, 1)", "", "lay_out raised TypeError.*'at'"),
        ('draws_to="waste"', 'draws_to="bin"', "lay_out, pile 'stock' has draws_to='bin'"),
        ("fanned=True", "face_down=5", "lay_out, the top card of pile 1 must be face up"),
        ("piles = {", "__import__('random').shuffle(pack)\n        piles = {", "already shuffled"),
        ('piles["waste"][-1]', 'piles["wast"][-1]', "refusal raised.*no pile 'wast'.*>waste"),
        ('piles["waste"][-1]', 'piles["stock"][-1]', "refusal raised.*face-down card"),
        ('piles["waste"][-1]', 'piles.pop("waste")', "refusal raised.*read-only"),
        ('"Cards go only on the waste."', "False", "refusal must return a sentence.*not False"),
        ("return 5 if", "5 if", "points must return a whole number.*`return` missing"),
        (
            "return 5 if",
            "return self.score\n        5 if",
            "points raised.*not the state of the game",
        ),
        ("move.card.rank", "move.card.value", "refusal raised.*its attributes are rank, suit"),
        (
            "    def lay_out",
            "    def __init__(self): pass\n    def lay_out",
            "Remove Golf.__init__",
        ),
        ("return not any", "not any", "is_won must return True or False"),
    ],
)
def test_a_mistake_in_the_class_names_the_method_and_the_cause(old, new, cause):
    with pytest.raises(sw.PatienceError, match=cause):
        defined("Golf", old, new)(7)


def test_a_mistake_that_shows_later_leaves_the_game_whole_and_is_told_on_the_table(sit):
    kind = defined("Golf", "top = piles", "assert len(piles['waste']) < 2\n        top = piles")
    browser = sit(kind(7, timed=False))
    browser.move("draw")
    assert "Golf.refusal raised AssertionError" in browser.notice and browser.game.history == []


def test_the_record_of_a_game_that_is_not_defined_says_so_and_runs_nothing(tmp_path):
    (tmp_path / "Golf.py").write_text("print('imported')")
    record = json.loads(defined("Golf")(7).to_json())
    code = f"import solitaire_widget as sw; sw.from_json({json.dumps(record)!r})"
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert (
        "'Golf', which is not defined" in run.stderr
        and "run the cell" in run.stderr
        and not run.stdout
    )


def test_a_class_that_is_defined_again_takes_over_its_records():
    record, newer = play(defined("Golf")(7), "draw").to_json(), defined("Golf")
    assert type(sw.from_json(record)) is newer


def test_a_draw_can_deal_a_card_to_each_of_several_piles():
    kind = defined("Golf", 'draws_to="waste"', "draws_to=range(1, 4)")
    game = kind.from_layout({"stock": "2C 3C 4C 5C", "waste": "KD"}, timed=False)
    piles = play(game, "draw draw").position.piles
    assert [piles[n] for n in (1, 2, 3, "stock")] == [("5C", "2C"), ("4C",), ("3C",), ()]


def test_a_pile_equals_a_list_of_its_cards():
    won = "return not any(piles[n] for n in range(1, 8))"
    kind = defined("Golf", won, "return piles[1] == [] and not piles[1] != []")
    assert play(kind.from_layout({1: "9S", 2: "2C", "waste": "8D"}), "9S").won


def test_no_pile_has_a_number_key_where_some_have_two_digits(sit):
    kind = defined("FreeCell")
    many = defined("Golf", '"waste": sw', '12: sw.Pile(at=(7, 1)), "waste": sw')
    keys = [
        {pile.get("key") for pile in sit(one(1)).scene["board"]["piles"]} for one in (kind, many)
    ]
    assert "1" in keys[0] and keys[1] == {"d", "w", None}


def test_a_kept_game_waits_while_its_class_is_changed(sit):
    sit(defined("Golf")(6, timed=False)).move("6C")
    defined("Golf", "else 1", "else 2")
    browser = sit()
    browser.press("continue")
    assert "does not fit Golf as it is now" in browser.notice
    defined("Golf")
    for button in ("continue", "menu", "new_game", "discard"):
        browser.press(button)
    assert type(browser.game).__name__ == "Golf" and browser.game.deal != 6


def test_a_record_of_a_class_that_was_changed_says_so():
    record = play(defined("Golf")(6), "6C").to_json()
    defined("Golf", "else 1", "else 2")
    with pytest.raises(sw.InvalidRecord, match="Golf may have been changed"):
        sw.from_json(record)
