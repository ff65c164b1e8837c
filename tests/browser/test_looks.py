"""Size, theme, motion and sound."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from .notebook import Notebook
from .tour import tour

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
    index_height = 0.28 * boxes[0]["width"]
    assert len(boxes) == 13 and index_height > 12
    assert all(b["y"] - a["y"] >= index_height for a, b in pairwise(boxes))
    assert boxes[-1]["y"] + boxes[-1]["height"] <= board["y"] + board["height"]


# The widest overhang of any card, button or reading beyond the table.
OVERHANG = """table => {
    const frame = table.getBoundingClientRect();
    return Math.max(...[...table.querySelectorAll(".card, button, dd")].map(node => {
        const box = node.getBoundingClientRect();
        return Math.max(frame.left - box.left, box.right - frame.right, box.bottom - frame.bottom);
    }));
}"""


@pytest.mark.parametrize("width", [360, 690, 1100, 1600])
def test_the_table_fits_a_laptop_and_keeps_its_height(lab, width):
    lab.page.emulate_media(reduced_motion="reduce")
    lab.page.set_viewport_size({"width": max(1366, width + 250), "height": 680})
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
    lab.page.set_viewport_size({"width": 1366, "height": 800})
    lab.page.emulate_media(reduced_motion="no-preference")


# What is cut off or overlaps, short of a panel's end where the panel says that there is more.
FAULTS = """host => {
    const all = (selector) => [...host.shadowRoot.querySelectorAll(selector)]
        .filter((node) => node.checkVisibility({visibilityProperty: true}));
    const box = (node) => node.getBoundingClientRect();
    const frame = box(host.closest(".jp-OutputArea-output"));
    const isOutside = (node) => box(node).left < frame.left || box(node).right > frame.right + 1;
    const isCut = (node) => node.scrollWidth > node.clientWidth + 1;
    const isTooNarrow = (list) => {
        const {width} = box(list);
        list.style.width = "max-content";
        const needed = box(list).width;
        list.style.width = "";
        return needed > width + 1;
    };
    const labels = all(".label span, .caption span");
    const meets = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isSilent = (node) => node.scrollHeight > node.clientHeight + 8 && !all(".more").length;
    const covered = all(".panel").length ? all(".panel") : all(".card, .coach");
    const covers = (a) => covered.some((b) => meets(box(a), box(b)));
    return [
        ...all(".toast").filter(covers),
        ...all(".card, button, dd, td").filter(isOutside),
        ...all("button, .gauge, dt, th, .blocks").filter(isCut),
        ...all("select").filter(isTooNarrow),
        ...all(".blocks").filter(isSilent),
        ...labels.filter((a) => labels.some((b) => a !== b && meets(box(a), box(b)))),
    ].map((node) => node.outerHTML.slice(0, 90));
}"""


@pytest.mark.parametrize(("width", "height"), [(360, 740), (1280, 800)])
def test_nothing_is_cut_off_on_any_screen(browser, server, width, height):
    window = {"viewport": {"width": width, "height": height}, "reduced_motion": "reduce"}
    with Notebook(browser, server, **window) as lab:
        is_laptop = width > 1000
        if is_laptop:
            lab.page.evaluate("jupyterapp.shell.expandLeft()")
        player = lab.show()
        for step in tour(player):
            assert player.host.evaluate(FAULTS) == [], step
            assert not (is_laptop and player.host.locator(".more.shown").count()), step


@pytest.mark.parametrize("game", ["Klondike", "Universe"])
def test_no_message_in_a_course_covers_a_card_in_any_language(browser, server, game):
    window = {"viewport": {"width": 360, "height": 740}, "reduced_motion": "reduce"}
    with Notebook(browser, server, **window) as lab:
        player = lab.show(f"sw.course(sw.{game}), keep_statistics=False")
        for language in ("en", "de", "es", "fr"):
            lab.value(f"setattr(table, 'language', {language!r})")
            expect(player.table).to_have_attribute("lang", language)
            for _ in range(3):
                player.press("answer")
                expect(player.toast).to_be_visible()
                assert player.host.evaluate(FAULTS) == [], language
                player.press("skip")


@pytest.mark.parametrize("game", ["Klondike", "Universe"])
@pytest.mark.parametrize("width", [848, 1100])
def test_large_cards_are_larger_and_still_fit_a_laptop(lab, game, width):
    sizes = []
    for size in ("medium", "large"):
        player = show_at_width(lab, f"sw.{game}(7, timed=False), size={size!r}", width)
        sizes.append(player.place(player.faces()[0])["width"])
    assert sizes[1] > 1.15 * sizes[0]
    expect(player.host).to_be_in_viewport(ratio=0.99)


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


def test_settings_are_traits_and_are_remembered(browser, server, tmp_path):
    with Notebook(browser, server) as lab:
        own_home = f"import os; os.environ['SOLITAIRE_WIDGET_HOME'] = {str(tmp_path)!r}"
        player = lab.show("sw.Klondike(7, timed=False)", before=own_home)
        player.click("stock")
        player.press("menu")
        assert lab.page.evaluate("probes.notes") == 0
        player.press("settings")
        for name, value in ("card_back", "red"), ("sound", "on"), ("size", "small"):
            player.field(name).select_option(value)
            player.wait()
        assert lab.value("[table.card_back, table.sound, table.size]") == ["red", True, "small"]
        player = lab.show("sw.Klondike(7, timed=False)")
        expect(player.host.locator("#back")).to_have_attribute("href", "#back-red")
        player.click("QD")
        player.wait()
        assert lab.page.evaluate("probes.notes") > 0


def test_full_screen(lab):
    player = lab.show("sw.Klondike(7, timed=False)")
    player.press("full_screen")
    expect(player.table).to_have_css("height", "800px")
    lab.page.wait_for_timeout(300)
    player.drag("QD", "column-7")
    player.press("full_screen")
    expect(player.table).not_to_have_css("height", "800px")
    assert lab.moves() == ["QD>7"]


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_celebrated_unless_motion_is_unwelcome(lab, motion, moves):
    lab.page.emulate_media(reduced_motion=motion)
    player = lab.show(
        "sw.Klondike.from_layout(['2S AH', 'AS', '', '', '', '', ''], stock='', timed=False)"
    )
    player.press("finish")
    running = player.host.evaluate("host => host.shadowRoot.getAnimations().length")
    assert (running > 50 if moves else running == 0) and lab.value("table.game.solved")
    lab.page.emulate_media(reduced_motion="no-preference")


def test_a_click_during_the_deal_is_played(lab):
    player = lab.show("sw.Klondike(7, timed=False)")
    point = player.point("QD")
    player.press("menu")
    lab.context.new_cdp_session(lab.page).send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    player.press("same_deal")
    assert player.host.evaluate("host => host.shadowRoot.getAnimations().length") > 20
    lab.page.mouse.click(*point)
    player.wait()
    assert lab.moves() == ["QD>7"]


def test_a_score_of_nine_figures_is_shown_whole(own_lab):
    player = own_lab.show("sw.Universe(7, rules=sw.UniverseRules(base_points=(10**6,) * 3))")
    own_lab.value("[table.game.play(card) for card in ('6S', '5S', '4C')]")
    expect(player.gauge("score")).to_have_text("3,000,000")
    assert player.gauge("score").evaluate("one => one.scrollWidth <= one.clientWidth")
