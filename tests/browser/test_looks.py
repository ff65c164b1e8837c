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
def test_the_table_fits_a_laptop_and_keeps_its_height(still_lab, width):
    still_lab.page.set_viewport_size({"width": max(1366, width + 250), "height": 680})
    player, heights = show_at_width(still_lab, "None", width), set()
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
    still_lab.page.set_viewport_size({"width": 1366, "height": 800})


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
    const isLow = all(".low").length > 0;
    const labels = all(".label span, .caption span");
    const meets = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isSilent = (node) => node.scrollHeight > node.clientHeight + 8 && !all(".more").length;
    const covered = all(".panel").length ? all(".panel") : all(".card, .coach");
    const covers = (a) => covered.some((b) => meets(box(a), box(b)));
    const onACard = (a) => all(".card").some((b) => meets(box(a), box(b)));
    const onText = (a) => all(".blocks, .panel > .buttons").some((b) => meets(box(a), box(b)));
    return [
        ...all(".toast, .enlarge").filter(covers),
        ...labels.filter(onACard),
        ...all(".more span").filter(onText),
        ...all(".coach.lesson p").filter((p) => p.scrollHeight > p.clientHeight + 1 && !isLow),
        ...all(".card, button, dd, td").filter(isOutside),
        ...all("button, .gauge, dt, th, .blocks").filter(isCut),
        ...all("select").filter(isTooNarrow),
        ...all(".blocks").filter(isSilent),
        ...labels.filter((a) => labels.some((b) => a !== b && meets(box(a), box(b)))),
    ].map((node) => node.outerHTML.slice(0, 90));
}"""


@pytest.mark.parametrize(("width", "height"), [(360, 740), (740, 360), (1280, 800)])
def test_nothing_is_cut_off_on_any_screen(browser, server, width, height):
    window = {"viewport": {"width": width, "height": height}, "reduced_motion": "reduce"}
    with Notebook(browser, server, **window) as lab:
        is_laptop = width > 1000
        if is_laptop:
            lab.page.evaluate("jupyterapp.shell.expandLeft()")
        player = lab.show()
        for step in tour(player):
            assert player.host.evaluate(FAULTS) == [], step
            expect(player.table).to_be_in_viewport(ratio=0.98)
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


def test_a_phone_is_offered_full_screen_and_gets_large_cards_there(browser, server):
    with Notebook(browser, server, viewport={"width": 360, "height": 740}) as lab:
        player = lab.show("sw.Klondike(7)")
        player.host.locator(".enlarge").click()
        expect(player.table).to_have_css("width", "360px")
        expect(player.host.locator(".enlarge")).to_be_hidden()
        player.press("start")
        assert player.place("QD")["width"] >= 44
        expect(player.card("QD").locator(".body > svg use")).to_have_attribute("href", "#large-QD")


def test_a_wide_notebook_has_ordinary_faces_and_no_offer_of_full_screen(lab):
    player = lab.show("sw.Klondike(7, timed=False)")
    expect(player.card("QD").locator(".body > svg use")).to_have_attribute("href", "#face-QD")
    expect(player.host.locator(".enlarge")).to_be_hidden()


def test_practice_brings_the_whole_table_into_view(browser, server):
    with Notebook(browser, server, viewport={"width": 1366, "height": 768}) as lab:
        player = lab.show(before="\n" * 8)
        player.host.evaluate("host => host.closest('.jp-Cell').scrollIntoView()")
        lab.page.mouse.click(*player.middle("practise-klondike"))
        expect(player.button("full_screen")).to_be_in_viewport(ratio=1)


def test_the_scoreboard_and_the_buttons_grow_on_a_large_screen(browser, server):
    with Notebook(browser, server) as lab:
        player = lab.show("sw.Klondike(7, timed=False)")
        parts = player.button("done"), player.gauge("score")
        before = [part.bounding_box()["height"] for part in parts]
        lab.page.set_viewport_size({"width": 1920, "height": 1080})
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


def test_a_win_moves_nothing_if_motion_is_unwelcome(still_lab):
    player = still_lab.show(NEARLY_CLEARED)
    player.press("finish")
    running = player.host.evaluate("host => host.shadowRoot.getAnimations().length")
    assert running == 0 and still_lab.value("table.game.solved")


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
