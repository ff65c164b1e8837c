"""Pictures that explain a rule."""

import pickle
import re
from xml.etree import ElementTree

import pytest

import solitaire_widget as sw
from solitaire_widget.drawing.parts import parts_of
from solitaire_widget.drawing.styles import style_for

SVG = "{http://www.w3.org/2000/svg}"


def texts(shown):
    picture = ElementTree.fromstring(shown._repr_svg_())
    return ["".join(node.itertext()) for node in picture.iter(f"{SVG}text")]


def timed(kind=sw.Klondike):
    return kind(7, clock=sw.ManualClock())


def test_klondikes_picture_numbers_its_columns():
    assert set("1234567") <= set(texts(timed()))


@pytest.mark.parametrize(
    ("name", "gauge"),
    [
        ("score", "score"),
        ("clock", "time"),
        ("Time", "time"),
        ("bonus", "bonus"),
        ("Bonus Factor", "bonus"),
        ("bonus_factor", "bonus"),
    ],
)
def test_a_reading_of_the_scoreboard_can_be_pointed_at(name, gauge):
    game = timed()
    plain = game._repr_svg_()
    game.point_at(name)
    assert game._scene().marks.rings == (f"gauge:{gauge}",) and game._repr_svg_() != plain


def test_a_multiplier_can_be_pointed_at():
    game = timed()
    game.point_at("above-column-7")
    assert '<rect x="688" y="180" width="92" height="35"' in game._repr_svg_()


def test_a_label_is_drawn_as_text_and_lasts_as_long_as_its_ring():
    game = timed()
    game.point_at({"QD>7": "<b>&amp;\x01", "score": "Watch this"}, "stock")
    assert {"<b>&amp;", "Watch this"} <= set(texts(game))
    assert pickle.loads(pickle.dumps(game))._repr_svg_() == game._repr_svg_()
    game.play("draw")
    assert "Watch this" not in texts(game) and "Watch this" in texts(game.at(0))


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
def test_labels_cover_no_card_and_no_other_label(kind):
    game = timed(kind)
    cards = [card for pile in game._scene().piles for card in pile.faces_in_view()]
    game.point_at(dict.fromkeys([*cards[:3], "score", "clock"], "These words need two lines"))
    svg, scene = game._repr_svg_(), game._scene()
    found = re.findall(
        r'x="(-?\d+)" y="(-?\d+)" width="(\d+)" height="(\d+)" rx="8" fill="#fff" s', svg
    )
    labels = [(int(x), int(y), int(x) + int(w), int(y) + int(h)) for x, y, w, h in found]
    others = [part.box for part in parts_of(scene, style_for(scene.look))]
    assert len(labels) == 5
    for index, (left, top, right, bottom) in enumerate(labels):
        for box in [*labels[:index], *others]:
            assert right <= box[0] or box[2] <= left or bottom <= box[1] or box[3] <= top


@pytest.mark.parametrize(
    ("kind", "arrow", "is_dotted"),
    [
        (sw.Klondike, "QD>7", False),
        (sw.Klondike, "QD>KS", False),
        (sw.Klondike, "QD>6", True),
        (sw.Klondike, "QD>KD", True),
        (sw.Klondike, "QD>F", True),
        (sw.Universe, "6D>1", False),
        (sw.Universe, "KS>1", True),
        (sw.Universe, "6D>KS", False),
    ],
)
def test_only_an_illegal_moves_arrow_is_dotted_even_in_grey(kind, arrow, is_dotted, tmp_path):
    game = timed(kind)
    game.point_at(arrow)
    game.save_picture(tmp_path / "rule.svg", style="light")
    assert ('stroke-dasharray="1 15"' in (tmp_path / "rule.svg").read_text("utf-8")) == is_dotted


@pytest.mark.parametrize(
    ("thing", "cause"),
    [
        ("clock", "practice game has no clock"),
        ("points", "scoreboard has these: bonus, score"),
        ({"QD": "x" * 41}, "at most 40"),
        ({"QD": 3}, "must be text"),
        ({"AS": "Hidden"}, "not visible"),
    ],
)
def test_a_bad_highlight_is_refused(thing, cause):
    with pytest.raises(ValueError, match=cause):
        sw.Klondike(7, timed=False).point_at(thing)


def test_a_timed_game_at_a_move_has_the_clock_of_that_move():
    game = sw.play_out(timed(), "steady", seconds_per_move=10)
    late = game.at(12)
    assert (late.seconds_left, late.bonus_factor) == (180, 12)
    assert {"Time 3:00", "Bonus Factor 12"} <= set(texts(late))
    assert sw.from_json(late.to_json()).bonus_factor == 12
    assert not sw.play_out(sw.Klondike(7, timed=False), "steady").at(12).timed
