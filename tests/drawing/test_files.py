"""Pictures and animations as files."""

import io
import sys
import xml.etree.ElementTree as ET
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import solitaire_widget as sw
from solitaire_widget.drawing import png
from solitaire_widget.game import past
from tests.helpers import klondike, play

ORANGE = (255, 138, 31)


def pixels(path, frame=0):
    with Image.open(path) as image:
        image.seek(frame)
        return np.array(image.convert("RGB"), int)


def share_of(colour, picture):
    return (abs(picture - colour).max(axis=2) < 12).mean()


def saved(thing, path, **options):
    thing.save_picture(path, **options)
    return path.read_text(encoding="utf-8") if path.suffix == ".svg" else pixels(path)


@pytest.mark.png
def test_a_picture_is_svg_or_png_at_any_scale_with_its_marks(tmp_path):
    game = sw.Klondike(7, timed=False)
    plain = saved(game, tmp_path / "a.PNG")
    game.point_at("QD>7")
    assert saved(game, tmp_path / "a.svg") == game._repr_svg_()
    large = saved(game, tmp_path / "a.png", scale=2)
    assert abs(large.shape[1] - 2 * plain.shape[1]) <= 1
    assert share_of(ORANGE, plain) < 0.0002 < 0.002 < share_of(ORANGE, large)


@pytest.mark.png
def test_the_light_style_is_white_and_its_red_and_black_differ_in_grey(tmp_path):
    picture = saved(klondike("9S", "9H"), tmp_path / "a.png", style="light", scale=2)
    assert share_of((255, 255, 255), picture) > 0.8
    grey = np.array(Image.fromarray(picture.astype("uint8")).convert("L"))[366:516]
    assert grey[:, 170:280].min() > grey[:, 20:135].min() + 70


def test_revealed_cards_show_in_every_picture_but_a_views(tmp_path):
    game = klondike("<AH> 9S", stock="2D 3D")
    game.reveal()
    game.play("draw")
    for shown in (game, game.at(0), sw.side_by_side(game.at(0), game)):
        assert "face-AH" in saved(shown, tmp_path / "a.svg")
    assert "face-AH" not in saved(game.view(), tmp_path / "a.svg")
    assert all(panel.scene.piles[6].revealed for panel in past.frames(game._engine, 0, 1))


def test_a_game_at_a_move_has_that_position_score_and_marks(clock):
    game, seen = sw.Universe(7, clock=clock), []
    for move in ("6D", "KS", "5S"):
        game.play(move)
        seen.append((game.position, game.score))
    game.undo()
    clock.advance(75)
    game.start()
    game.play("draw")
    game.point_at("deck")
    assert [(game.at(n).position, game.at(n).score) for n in (1, 2)] == seen[:2]
    assert (game.at(0).position, game.at(3).position) == (sw.Universe(7).position, game.position)
    assert [bool(game.at(n)._scene().marks.rings) for n in (2, 3)] == [False, True]
    assert game.at(1).clock is not clock and game.at(1).play("5S") and len(game.history) == 3
    with pytest.raises(ValueError, match="from 0 to 3"):
        game.at(4)


def test_side_by_side_keeps_its_captions_as_text_and_its_games_as_they_were():
    game, caption = sw.Klondike(7), "<script>&\x00 " + "long " * 30
    picture = sw.side_by_side(game, sw.Universe(7).view(), captions=[caption, "After"])
    before = picture._repr_svg_()
    game.play("QD")
    root = ET.fromstring(picture._repr_svg_())
    texts = [node.text for node in root.iter() if node.tag.endswith("text")]
    assert picture._repr_svg_() == before and "After" in texts
    assert any(text and text.startswith("<script>&") for text in texts)
    assert "<script>" not in picture._repr_html_()


@pytest.mark.png
def test_an_animation_has_a_frame_for_each_move_with_its_arrow_and_award(tmp_path):
    game = play(sw.Klondike(7, timed=False), "draw QD draw")
    game.undo()
    game.play("draw")
    captions = [panel.caption for panel in past.frames(game._engine, 1, 3)]
    assert captions == ["2. Q♦ to column 7 · A card turned up in column 3: +3", "3. Draw", ""]
    path = tmp_path / "a.gif"
    game.save_animation(path, start=1, seconds_per_move=0.5)
    with Image.open(io.BytesIO(path.read_bytes())) as gif:
        assert (gif.n_frames, gif.info["duration"]) == (3, 500)
    assert share_of(ORANGE, pixels(path, 0)) > 0.002 > share_of(ORANGE, pixels(path, 2))


@pytest.mark.parametrize("kind", [sw.Klondike, sw.Universe])
@pytest.mark.png
def test_a_frame_that_is_pasted_up_is_the_picture_that_is_drawn_whole(tmp_path, kind):
    game = sw.play_out(kind(5, timed=False), "steady").at(9)
    game.point_at(game.legal_moves()[0])
    game.save_animation(tmp_path / "a.gif", style="light")
    whole, pasted = saved(game, tmp_path / "a.png", style="light"), pixels(tmp_path / "a.gif")
    inside = (slice(8, min(len(whole), len(pasted)) - 8), slice(8, whole.shape[1] - 8))
    assert (abs(whole[inside] - pasted[inside]).max(axis=2) > 100).mean() < 0.005


@pytest.mark.png
def test_a_long_animation_is_made_in_batches_with_a_progress_bar(tmp_path, monkeypatch):
    counted = []
    monkeypatch.setattr("solitaire_widget.drawing.gif._FRAMES_A_BATCH", 4)
    monkeypatch.setattr(
        "solitaire_widget.drawing.gif.with_progress",
        lambda frames, total, unit, show: counted.append((total, show)) or frames,
    )
    play(sw.Klondike(7), "draw " * 9).save_animation(tmp_path / "a.gif", scale=0.5)
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.n_frames, counted) == (10, [(10, True)])


@pytest.mark.parametrize(("module", "package"), [("resvg_py", "resvg-py"), ("PIL.Image", "pillow")])
def test_a_missing_library_gets_the_command_that_installs_it(
    tmp_path, monkeypatch, module, package
):
    monkeypatch.setitem(sys.modules, module, None)
    sw.Klondike(7).save_picture(tmp_path / "a.svg")
    with pytest.raises(ModuleNotFoundError, match=f"pip install {package}"):
        sw.Klondike(7).save_animation(tmp_path / "a.gif")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: game.save_picture("a.jpg"), "must end in .png or .svg"),
        (lambda game: game.save_picture("a.gif"), "use save_animation"),
        (lambda game: game.save_picture("a.png", scale=100), "scale must be"),
        (lambda game: game.save_picture("a.png", style="dark"), "style must be"),
        (lambda game: game.save_animation("a.png"), "must end in .gif"),
        (lambda game: game.save_animation("a.gif", end=5), "end must be"),
        (lambda game: play(game, "draw " * 2001).save_animation("a.gif"), "at most 2,000"),
        (lambda game: sw.side_by_side([game, game]), "as separate arguments"),
        (lambda game: sw.side_by_side(game, captions=["a", "b"]), "captions must be a list of 1"),
    ],
)
def test_a_bad_call_names_the_cause_and_writes_nothing(tmp_path, monkeypatch, call, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises((TypeError, ValueError), match=cause):
        call(sw.Klondike(7))
    assert not [*tmp_path.iterdir()]


@pytest.mark.png
def test_a_png_has_its_text_or_says_that_it_cannot(tmp_path, monkeypatch):
    import matplotlib
    import resvg_py

    def drawn(caption, *fonts):
        """With only these fonts, so that those of this computer make no difference."""
        only = partial(render, skip_system_fonts=True, font_files=[*map(str, fonts)])
        monkeypatch.setattr(resvg_py, "svg_to_bytes", only)
        sw.side_by_side(sw.Klondike(7), captions=[caption]).save_picture(tmp_path / "a.png")
        return (tmp_path / "a.png").read_bytes()

    render = resvg_py.svg_to_bytes
    third_choice = Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf")
    monkeypatch.setattr(png, "_has_a_font", png._has_a_font.__wrapped__)
    assert drawn("Before", third_choice) != drawn("After", third_choice)
    with pytest.warns(UserWarning, match="no text"):
        drawn("Before")
