import xml.etree.ElementTree as ET

import pytest
from hypothesis import given

import solitaire_widget as sw
from tests.helpers import klondike, wander
from tests.strategies import games, seeds


def test_revealing_shows_the_face_down_cards_but_not_to_a_view():
    game = klondike("<AH> 9S", stock="2D")
    game.reveal()
    assert "<A♥>" in str(game) and "#face-AH" in game._repr_svg_() and game.assisted
    assert game.view().columns[0][0] is sw.HIDDEN and "face-AH" not in game.view()._repr_svg_()
    assert game.why_not("AH>F")
    game.point_at("AH")
    game.reveal(False)
    assert "face-AH" not in game._repr_svg_() and not game._scene().marks.rings


def test_a_timed_game_is_not_revealed():
    game = sw.Universe(1)
    with pytest.raises(ValueError, match="practice"):
        game.reveal()
    assert not game.assisted


def test_marks_are_drawn_until_the_cards_move():
    game = sw.Klondike(7, timed=False)
    plain = game._repr_svg_()
    game.point_at("5c jh", "Q♦ to 7", "9C>5H", "draw", "column-2")
    assert game._scene().marks[:4] == (
        ("5C", "JH", "QD", "9C", "stock", "column-2"),
        (("QD", "column-7"),),
        (),
        (("9C", "5H"),),
    )
    shapes = ET.fromstring(game._repr_svg_()).iter()
    assert sum(shape.get("stroke") in ("#ff8a1f", "#ff4f8b") for shape in shapes) == 8
    game.point_at()
    assert game._repr_svg_() == plain
    game.point_at("5C")
    game.play("draw")
    assert not game._scene().marks.rings


@pytest.mark.parametrize(
    ("thing", "cause"),
    [("AS", "not visible"), ("pile", "stock, waste"), ("QD>9", "no pile"), (3, "a string")],
)
def test_a_bad_mark_is_refused_and_leaves_the_others(thing, cause):
    game = sw.Klondike(7, timed=False)
    game.point_at("QD")
    with pytest.raises(ValueError, match=cause):
        game.point_at("5C", thing)
    assert game._scene().marks.rings == ("QD",)


@given(games(), seeds)
def test_any_position_prints_as_the_call_that_rebuilds_it(made, seed):
    game, _ = made
    list(wander(game, seed, seed % 80))
    twin = eval(game.to_layout(), {"sw": sw})
    # A Universe layout is one round: it has no later packs, and does not know what was played.
    assert (twin.position[:6], twin.timed) == (game.position[:6], game.timed)


def test_revealing_leaves_the_marks():
    game = sw.Klondike(7, timed=False)
    game.point_at("QD>7")
    marks = game._scene().marks
    for shown in (True, False):
        game.reveal(shown)
        assert game._scene().marks == marks
