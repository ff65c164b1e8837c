import copy
import pickle

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import solitaire_widget as sw


@pytest.mark.parametrize("text", ["TD", "10D", "td", " 10 d ", "10♦", "T♦\ufe0f", "10♢"])
def test_a_card_is_read_as_people_write_it(text):
    card = sw.Card(text)
    assert (str(card), card.label, card.rank, card.suit, card.is_red) == (
        "TD",
        "10♦",
        10,
        "D",
        True,
    )


@pytest.mark.parametrize("text", ["", "1H", "11H", "7", "7X", "H7", "7H8H", None, 7, ["7H"]])
def test_a_bad_card_is_named(text):
    with pytest.raises(ValueError, match="is not a card"):
        sw.Card(text)


def test_cards_sort_by_rank_then_suit():
    assert sorted(map(sw.Card, ["KC", "TD", "2S", "AH", "TC"])) == ["AH", "2S", "TC", "TD", "KC"]
    assert sw.Card("AS") <= sw.Card("2C") <= sw.Card("2C") >= sw.Card("AS")


@pytest.mark.parametrize("value", [sw.Card("7H"), sw.Move("7H>3"), sw.Move("draw"), sw.HIDDEN])
def test_values_survive_copying_and_cannot_be_changed(value):
    assert pickle.loads(pickle.dumps(value)) is copy.deepcopy(value) is value
    if value is not sw.HIDDEN:
        with pytest.raises(AttributeError):
            value.rank = 1


@pytest.mark.parametrize("text", ["7H>3", "7h -> 3", "7H-3", "7♥ to 3", " 7 H > 3\n", "7♥→3"])
def test_a_move_is_read_as_people_write_it(text):
    move = sw.Move(text)
    assert (str(move), move.card, move.target, move.is_draw) == ("7H>3", sw.Card("7H"), 3, False)


def test_draws_and_foundation_moves():
    draw = sw.Move(" Draw ")
    assert (str(draw), draw.card, draw.target, draw.is_draw) == ("draw", None, None, True)
    assert str(sw.Move("10s to f")) == "TS>F"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a move"),
        ("shuffle", "not a move"),
        (None, "not a move"),
        ("7H" * 10**5, "not a move"),
        ("7X>3", "'7X' is not a card"),
        ("7H>0", "'0' is not a place"),
        ("7H>", "'' is not a place"),
        ("7H", "only a card"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_move_names_its_cause(text, cause):
    with pytest.raises(sw.IllegalMove, match=cause):
        sw.Move(text)


@settings(max_examples=300)
@given(st.text() | st.text("7HT10>-to F♥", max_size=7))
@example("q♦ to 7")  # random text is never a legal move
def test_any_text_is_played_or_explained(text):
    game = sw.Klondike(deal=7, timed=False)
    reason = game.why_not(text)
    try:
        game.play(text)
    except sw.IllegalMove as error:
        assert (str(error), game.history) == (reason, [])
    else:
        assert reason is None
