"""`check_game` finds planted faults, and accepts another way of writing the same game."""

import pytest

import solitaire_widget as sw
from tests.own_games import FIVE, defined

FAULTS = [
    (
        "TriPeaks",
        "(1, 12)",
        "(1,)",
        "The reference allows .* The candidate says: .* not one higher",
    ),
    ("TriPeaks", "(1, 2, 3)", "(1, 2)", "points for .* are 1 in the candidate, but 15"),
    ("TriPeaks", "range(1, 29)", "range(2, 29)", "candidate says that this position is won"),
    ("TriPeaks", ", (x + 0.5, y + 1)", "", "has 0 cards face down in the candidate"),
    ("TriPeaks", "1 if covers else 0", "0", "deals 1 card to pile 1, with 0 face down"),
    ("Pyramid", "again=2", "again=3", "allows 3 redeals, but the reference allows 2 redeals"),
    ("Pyramid", "again=2", "again=True", "any number of redeals"),
    ("Pyramid", ", again=2", "", "The reference allows a draw"),
    ("Pyramid", '"discard", 2)', '"discard", 1)', "After .*, pile .* in the candidate, but"),
    ("Pyramid", "if not piles[move.target]:", "if False:", "has an error. Pyramid.refusal raised"),
    ("Pyramid", "discard", "bin", "reference has a pile named 'discard'"),
    ("Spider", "None if is_filled", "None if True", "candidate allows a draw.*Fill every column"),
    ("Spider", '== "S"', '== "H"', "number of copies of A♥ is 8 in the candidate"),
    ("Spider", "== 104", "== 105", "reference says that this position is won"),
    ("FreeCell", " if n != target", "", "The candidate allows .* not enough empty cells"),
    ("FreeCell", "def refusal", "def refusel", "has an error. FreeCell needs a method"),
    ("ClassicKlondike", "draw=3", "draw=1", "After a draw, pile 'waste'"),
    ("ClassicKlondike", "-15", "-10", "are -10 in the candidate, but -15"),
    ("ClassicKlondike", "card.rank == 13", "card.rank >= 12", "The candidate allows Q"),
]


@pytest.mark.parametrize(("name", "old", "new", "sentence"), FAULTS)
@pytest.mark.long
def test_a_planted_fault_is_found(name, old, new, sentence):
    report = sw.check_game(defined(name, old, new), defined(name))
    with pytest.raises(AssertionError, match=sentence):
        assert report, report.difference


@pytest.mark.long
@pytest.mark.parametrize("name", FIVE)
def test_the_order_of_the_cards_and_the_piles_does_not_matter(name):
    reference = defined(name)

    class Rewritten(reference):
        def lay_out(self, pack):
            return dict(reversed(super().lay_out(pack[::-1]).items()))

        def refusal(self, piles, move):
            return super().refusal(piles, move) and "No."

    report = sw.check_game(Rewritten, reference)
    assert report and report.wins > 0 and repr(report).startswith("No difference was found")


def test_a_difference_is_shown_in_a_small_position_where_it_really_occurs():
    candidate, reference = defined("TriPeaks", "(1, 12)", "(1,)"), defined("TriPeaks")
    report = sw.check_game(candidate, reference)
    piles = report.game.position.piles
    assert sum(map(len, piles.values())) == 2 and type(report.game) is reference
    assert report.move in report.game.legal_moves()
    assert report.move not in candidate.from_layout(piles).legal_moves()
    assert "<img" in report._repr_html_() and report.move.card.label in repr(report)
    assert repr(sw.check_game(candidate, reference)) == repr(report)


def test_a_refusals_text_stays_text():
    candidate = defined("TriPeaks", 'if move.target != "waste":', 'return "<b>"\n        if False:')
    assert "&lt;b&gt;" in sw.check_game(candidate, defined("TriPeaks"))._repr_html_()


def test_a_report_says_when_no_win_was_compared():
    kind = defined("Golf", "!= 1:", "!= 13:")
    with pytest.warns(UserWarning, match="is_won was not checked"):
        assert sw.check_game(kind, kind).wins == 0


@pytest.mark.long
def test_a_game_that_is_too_hard_to_solve_is_won_from_a_sorted_pack():
    hard = defined("FreeCell", "len(there) + len(move.cards) > 1", "True")
    never_won = type("NeverWon", (hard,), {"is_won": lambda self, piles: False})
    assert "this position is won" in sw.check_game(never_won, hard).difference


def test_a_broken_reference_or_a_wrong_argument_is_an_error():
    golf = defined("Golf")
    with pytest.raises(sw.PatienceError, match="points must return"):
        sw.check_game(golf, defined("Golf", "return 5 if", "5 if"))
    for wrong in (golf(1), sw.Klondike, sw.Patience):
        with pytest.raises(TypeError, match="The candidate must be a subclass"):
            sw.check_game(wrong, golf)


def kinds(name, old, new):
    return set(sw.check_game(defined(name, old, new), defined(name)).differences)


@pytest.mark.parametrize(
    "pack",
    [
        "sorted(pack)",
        "list(sw.PACK)",
        "sorted(pack, key=lambda card: card.rank)",
        "sorted(pack, key=lambda card: card.suit)",
        "pack[:17] + sorted(pack[17:22]) + pack[22:]",
        "pack[:17] + [c for n in range(17, 52, 5) "
        "for c in sorted(pack[n : n + 5], key=lambda card: card.rank != 13)]",
    ],
)
@pytest.mark.long
def test_a_game_that_ignores_the_shuffle_fails(pack):
    assert kinds("Golf", "        piles = {\n", f"        pack = {pack}\n        piles = {{\n") == {
        "deal"
    }


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "old", "new", "expected"),
    [
        *(
            (
                "FreeCell",
                "13 for name in self.suits",
                f"13 for name in self.suits if name != {suit!r}",
                "wins",
            )
            for suit in ("clubs", "diamonds", "hearts", "spades")
        ),
        ("ClassicKlondike", "13 for name in self.suits", "13 for name in self.suits[1:]", "wins"),
        (
            "Golf",
            "any(piles[n] for n in range(1, 8))",
            "any(piles[n] for n in range(1, 7))",
            "wins",
        ),
        (
            "Spider",
            "all(piles[n] for n in range(1, 11))",
            "all(piles[n] for n in range(1, 10))",
            "draws",
        ),
    ],
)
def test_a_fault_in_a_position_that_random_play_rarely_reaches_is_found(name, old, new, expected):
    assert kinds(name, old, new) == {expected}


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (
            "Golf",
            'top = piles["waste"][-1]',
            'top = piles["waste"][-1] if piles["waste"] else move.card',
        ),
        ("TriPeaks", "range(1, 29))", "(1, 2, 3))"),
        ("Spider", "== 104", "> 91"),
        (
            "FreeCell",
            "all(len(piles[name]) == 13 for name in self.suits)",
            "not any(piles[n] for n in (*range(1, 9), *self.cells))",
        ),
    ],
)
def test_a_game_that_differs_only_where_play_cannot_go_passes(name, old, new):
    assert kinds(name, old, new) == set()


def test_the_first_difference_of_each_kind_is_listed_for_partial_marks():
    golf = defined("Golf")

    class Careless(golf):
        def refusal(self, piles, move):
            return "No kings." if move.card.rank == 13 else super().refusal(piles, move)

        def points(self, piles, move):
            return 1 // (move.card.rank - 1)

        def is_won(self, piles):
            return True

    report = sw.check_game(Careless, golf)
    assert set(report.differences) == {"moves", "points", "wins", "error"}
    assert all(sentence in repr(report) for sentence in report.differences.values())
    renamed = sw.check_game(defined("Golf", "waste", "bin"), golf)
    assert ([*renamed.differences], renamed.positions) == (["deal"], 0)
