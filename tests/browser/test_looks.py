"""Size, theme, motion and sound."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

LONGEST_COLUMN = "<AC> <2C> <3C> <4C> <5C> <6C> KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"


def show_at_width(lab, game, width):
    lab.run(
        "import solitaire_widget as sw\n"
        f"table = sw.SolitaireWidget({game}, layout={{'width': '{width}px'}})\ntable"
    )
    return lab.player()


def test_the_longest_column_can_be_read_at_360_pixels(lab):
    player = show_at_width(
        lab,
        f"sw.Klondike.from_layout({['', '', '', '', '', '', LONGEST_COLUMN]}, timed=False)",
        360,
    )
    assert player.host.bounding_box()["width"] == 360
    boxes = [player.place(face) for face in player.faces("column-7")]
    board = player.host.locator(".board").bounding_box()
    index_height = 0.4 * boxes[0]["width"]
    assert len(boxes) == 13 and index_height > 12
    assert all(b["y"] - a["y"] >= index_height for a, b in pairwise(boxes))
    assert boxes[-1]["y"] + boxes[-1]["height"] <= board["y"] + board["height"]


# The widest overhang of any card, button or reading beyond the table.
OVERHANG = """table => {
    const frame = table.getBoundingClientRect();
    const parts = [...table.querySelectorAll(".card, button, dd")];
    return Math.max(...parts.filter(node => node.checkVisibility()).map(node => {
        const box = node.getBoundingClientRect();
        return Math.max(frame.left - box.left, box.right - frame.right, box.bottom - frame.bottom);
    }));
}"""


@pytest.mark.parametrize("width", [360, 690, 1100, 1600])
def test_the_table_fits_a_laptop_and_keeps_its_height(lab, no_animation, width):
    lab.resize(max(1366, width + 250), 680)
    player, heights = show_at_width(lab, "None", width), set()
    for button in (
        "practise-klondike",
        "menu",
        "play-universe",
        "start",
        "done",
        "replay",
    ):
        heights.add(player.host.bounding_box()["height"])
        player.press(button)
        if not player.panel.count():
            assert player.table.evaluate(OVERHANG) <= 0, button
            expect(player.gauge("score")).to_be_in_viewport(ratio=1)
    assert len(heights) == 1 and heights.pop() <= 680 - 150


@pytest.mark.parametrize("game", ["Klondike", "Universe"])
@pytest.mark.parametrize("width", [848, 1100])
def test_large_cards_are_larger_and_still_fit_a_laptop(lab, game, width):
    sizes = []
    for size in ("medium", "large"):
        player = show_at_width(lab, f"sw.{game}(7, timed=False), size={size!r}", width)
        sizes.append(player.place(player.faces()[0])["width"])
    assert sizes[1] > 1.15 * sizes[0]
    expect(player.host).to_be_in_viewport(ratio=0.99)


def test_at_size_large_the_scoreboard_is_hidden_after_leaving_a_game(lab):
    player = lab.show("sw.Klondike(7), size='large'")
    player.press("start")
    player.click("stock")
    player.press("pause")
    player.press("for_later")
    expect(player.button("continue")).to_be_visible()
    expect(player.gauge("time")).to_be_hidden()


def test_the_key_of_the_waste_covers_no_rank(lab):
    player = lab.show("sw.Klondike(7, timed=False)")
    player.host.locator(".board").press("d")
    player.wait()
    badge, card = player.host.locator("#key-waste span").bounding_box(), player.place("7H")
    assert badge["y"] > card["y"] + card["height"] / 2


@pytest.mark.parametrize("width", [244, 360, 1100])
def test_done_is_well_apart_from_pause(lab, width):
    player = show_at_width(lab, "sw.Klondike(7)", width)
    done, pause = (player.button(name).bounding_box() for name in ("done", "pause"))
    gaps = (pause[at] - done[at] - done[size] for at, size in [("x", "width"), ("y", "height")])
    assert max(gaps) >= 16


@pytest.mark.parametrize("game", ["Klondike", "Universe"])
@pytest.mark.parametrize("width", [244, 264, 329, 330, 360])
def test_the_icons_of_a_timed_game_stay_in_one_row(lab, game, width):
    icons = show_at_width(lab, f"sw.{game}(7)", width).host.locator(".controls .icon")
    tops = icons.evaluate_all("all => all.map(icon => icon.offsetTop)")
    assert len(tops) == 5 and len(set(tops)) == 1


def test_four_colours_keep_two_families(lab):
    layout = "sw.Klondike.from_layout(['KC', 'KD', 'KH', 'KS', '', '', ''], timed=False)"
    player = lab.show(f"{layout}, four_colour=True")
    inks = {}
    for suit in "CDHS":
        colour = player.card(f"K{suit}").locator(".body").evaluate("n => getComputedStyle(n).color")
        inks[suit] = tuple(map(int, colour[4:-1].split(",")))
    assert len(set(inks.values())) == 4
    assert all(red > 2 * max(green, blue) for red, green, blue in (inks["D"], inks["H"]))
    assert all(blue > red and red < 40 for red, _, blue in (inks["C"], inks["S"]))


def test_the_table_follows_the_notebook_s_theme(lab):
    player = lab.show()
    for shade in ("dark", "light"):
        lab.set_theme(shade)
        expect(player.table).to_have_attribute("data-theme", shade)


def test_full_screen(lab):
    player = lab.show("sw.Klondike(7, timed=False)")
    player.press("full_screen")
    expect(player.table).to_have_css("height", "800px")
    lab.page.wait_for_timeout(300)
    player.drag("QD", "column-7")
    player.press("full_screen")
    expect(player.table).not_to_have_css("height", "800px")
    assert lab.moves() == ["QD>7"]


def test_a_wide_notebook_has_ordinary_faces_and_no_offer_of_full_screen(lab):
    player = lab.show("sw.Klondike(7, timed=False)")
    expect(player.card("QD").locator(".body > svg use")).to_have_attribute("href", "#face-QD")
    expect(player.host.locator(".enlarge")).to_be_hidden()


def test_practice_brings_the_whole_table_into_view(lab):
    lab.resize(1366, 768)
    player = lab.show(before="\n" * 8)
    player.host.evaluate("host => host.closest('.jp-Cell').scrollIntoView()")
    lab.page.mouse.click(*player.middle("practise-klondike"))
    expect(player.button("full_screen")).to_be_in_viewport(ratio=1)


def test_the_scoreboard_and_the_buttons_grow_on_a_large_screen(lab):
    player = lab.show("sw.Klondike(7, timed=False)")
    parts = player.button("done"), player.gauge("score")
    before = [part.bounding_box()["height"] for part in parts]
    lab.resize(1920, 1080)
    expect(player.table).not_to_have_css("--zoom", "1.00")
    after = [part.bounding_box()["height"] for part in parts]
    assert all(new > 1.25 * old for old, new in zip(before, after, strict=True))


NEARLY_CLEARED = "sw.Klondike.from_layout(['KS', 'KH', '', '', '', '', ''], timed=False, stock='',"
NEARLY_CLEARED += " foundations='KC KD QH QS')"


@pytest.mark.parametrize("skip", ["click", "key", None])
def test_the_cards_cascade_behind_the_result_until_the_player_skips_them(lab, skip):
    player = lab.show(NEARLY_CLEARED)
    player.press("finish")
    flying, veil = player.host.locator(".celebration > *"), player.host.locator(".veil")
    assert flying.count() == 52
    if skip == "click":
        lab.page.mouse.click(*player.point("column-4"))
    elif skip == "key":
        lab.page.keyboard.press("Enter")
    expect(veil).to_have_css("opacity", "1")
    assert bool(flying.count()) == (skip is None)
    on_top = """panel => {
        const root = panel.getRootNode(), {x, y, width, height} = panel.getBoundingClientRect();
        root.querySelector(".celebration").style.pointerEvents = "auto";
        return !root.elementFromPoint(x + width / 2, y + height / 2).closest(".celebration");
    }"""
    assert player.panel.evaluate(on_top) and lab.value("table.game.solved")


def test_the_tap_that_skips_the_cascade_presses_no_button(lab):
    player = lab.show(NEARLY_CLEARED)
    player.press("finish")
    expect(player.host.locator(".veil")).not_to_have_attribute("data-settling", "")
    x, y = player.middle("new_game")
    touch = lab.context.new_cdp_session(lab.page)
    for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(player.host.locator(".cascading")).to_have_count(0)
    player.pause()
    assert lab.value("table.game.solved")
    player.press("new_game")
    assert not lab.value("table.game.solved")


def test_the_whole_win_panel_fits_a_laptop(lab, no_animation):
    lab.resize(1280, 800)
    game = "game = sw.play_out(sw.Klondike(5), 'steady')"
    for size in ("medium", "large"):
        player = lab.show(f"game, language='de', {size=}", game)
        expect(player.panel).to_contain_text("Spalte 7")
        assert not player.host.locator(".more.shown").count()


def test_a_win_moves_nothing_if_motion_is_unwelcome(lab, no_animation):
    player = lab.show(NEARLY_CLEARED)
    player.press("finish")
    running = player.host.evaluate("host => host.shadowRoot.getAnimations().length")
    assert running == 0 and lab.value("table.game.solved")


def test_a_drag_as_time_runs_out_selects_no_text(lab):
    player = lab.show("sw.Klondike(7, rules=sw.KlondikeRules(seconds=2))")
    player.press("start")
    # However slow this test is, the panel stays as it is in its first half second.
    player.host.locator(".veil").evaluate("veil => { veil.removeAttribute = () => {} }")
    player.drag("QD", "column-3", release=False)
    # The hand goes on with this drag, and begins the next, before the eye has seen the panel.
    player.host.locator(".veil.closing").wait_for(state="attached")
    box, mouse = player.panel.bounding_box(), lab.page.mouse
    for _ in range(2):
        mouse.move(box["x"] + 30, box["y"] + 25)
        mouse.down()
        mouse.move(box["x"] + 300, box["y"] + 120, steps=3)
        assert lab.page.evaluate("String(getSelection())") == ""
        mouse.up()


def test_a_click_during_the_deal_is_played(lab, request):
    player = lab.show("sw.Klondike(7, timed=False)")
    point = player.point("QD")
    player.press("menu")
    devtools = lab.context.new_cdp_session(lab.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    request.addfinalizer(lambda: devtools.send("Animation.setPlaybackRate", {"playbackRate": 1}))
    player.press("same_deal")
    assert player.host.evaluate("host => host.shadowRoot.getAnimations().length") > 20
    lab.page.mouse.click(*point)
    player.wait()
    assert lab.moves() == ["QD>7"]


def test_a_score_of_nine_figures_is_shown_whole(lab):
    player = lab.show("sw.Universe(7, rules=sw.UniverseRules(base_points=(10**6,) * 3))")
    lab.value("[table.game.play(card) for card in ('6S', '5S', '4C')]")
    expect(player.gauge("score")).to_have_text("3,000,000")
    assert player.gauge("score").evaluate("one => one.scrollWidth <= one.clientWidth")


def test_settings_are_traits_and_are_remembered(lab, tmp_path, request):
    request.addfinalizer(lab.replace_notebook)  # its kernel will use another data folder
    notes = lab.page.evaluate("probes.notes")
    own_home = f"import os; os.environ['SOLITAIRE_WIDGET_HOME'] = {str(tmp_path)!r}"
    player = lab.show("sw.Klondike(7, timed=False)", before=own_home)
    player.click("stock")
    player.press("menu")
    assert lab.page.evaluate("probes.notes") == notes
    player.press("settings")
    for name, value in ("card_back", "red"), ("sound", "on"), ("size", "small"):
        player.field(name).select_option(value)
        player.wait()
    assert lab.value("[table.card_back, table.sound, table.size]") == ["red", True, "small"]
    player = lab.show("sw.Klondike(7, timed=False)")
    expect(player.host.locator("#back")).to_have_attribute("href", "#back-red")
    player.click("QD")
    player.wait()
    assert lab.page.evaluate("probes.notes") > notes
