"""Every screen fits a laptop and a phone, and passes the checks of accessibility."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from .notebook import Notebook
from .tour import tour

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

# axe cannot work out the colour behind most of the table's text, so FAINT_TEXT checks contrast.
AXE_VIOLATIONS = """async host => {
    const rules = {"color-contrast": {enabled: false}};
    const {violations} = await axe.run(host, {rules, resultTypes: ["violations"]});
    return violations.map(({id, nodes}) => [id, nodes[0].html]);
}"""
# Text with less contrast than WCAG's 4.5 to 1. The cloth is taken at its lightest colour.
FAINT_TEXT = """host => {
    const pixel = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const luminanceWith = (colour) => {
        pixel.fillStyle = colour;
        pixel.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pixel.getImageData(0, 0, 1, 1).data].map((byte) =>
            byte < 11 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const backgrounds = (node) => {
        const style = getComputedStyle(node);
        if (node.matches("[data-look]")) return [style.getPropertyValue("--near")];
        return [...backgrounds(node.parentElement), style.backgroundColor];
    };
    const hasText = (node) => node.matches("select, input[type=text], textarea")
        || [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
    const unused = "[inert] *, [aria-disabled], [aria-disabled] *, .speech *, svg *";
    return [...host.shadowRoot.querySelectorAll(`.table :not(${unused})`)]
        .filter((node) => hasText(node) && node.checkVisibility())
        .flatMap((node) => {
            const behind = backgrounds(node).map(luminanceWith).at(-1);
            const text = luminanceWith(getComputedStyle(node).color);
            const ratio = Math.max(text / behind, behind / text);
            return ratio < 4.5 ? [`${ratio.toFixed(1)} ${node.outerHTML.slice(0, 90)}`] : [];
        });
}"""
UPRIGHT, ON_ITS_SIDE = (360, 740), (740, 360)


@pytest.fixture(scope="module")
def phone_page(browser, server):
    """JupyterLab chooses its layout for a phone only while it loads."""
    window = {"viewport": {"width": 360, "height": 740}, "reduced_motion": "reduce"}
    with Notebook(browser, server, **window) as notebook:
        yield notebook


@pytest.fixture
def phone(phone_page):
    phone_page.resize(*UPRIGHT)
    return phone_page


def assert_nothing_is_cut_off(player, step):
    assert player.host.evaluate(FAULTS) == [], step
    expect(player.table).to_be_in_viewport(ratio=0.98)


def assert_it_is_accessible(player, step):
    assert player.host.evaluate(AXE_VIOLATIONS) == [], step
    assert player.host.evaluate(FAINT_TEXT) == [], step


def test_on_a_laptop_every_screen_fits_and_is_accessible_in_both_themes(lab, no_animation, request):
    lab.resize(1280, 800)
    lab.page.evaluate("jupyterapp.shell.expandLeft()")
    lab.page.evaluate(AXE_SCRIPT)
    # axe skips some rules for what it thinks is invisible, and JupyterLab's body has no height.
    style = lab.page.add_style_tag(content="html { opacity: 1 !important } body { height: 100vh }")
    request.addfinalizer(lambda: style.evaluate("style => style.remove()"))
    player, themes = lab.show("theme='light'"), ["light", "dark"]
    for step in tour(player):
        assert_nothing_is_cut_off(player, step)
        assert not player.host.locator(".more.shown").count(), step
        assert_it_is_accessible(player, (step, themes[0]))
        themes.reverse()
        lab.value(f"setattr(table, 'theme', {themes[0]!r})")
        expect(player.table).to_have_attribute("data-theme", themes[0])
        assert_it_is_accessible(player, (step, themes[0]))


@pytest.mark.parametrize("window", [UPRIGHT, ON_ITS_SIDE], ids=["upright", "on its side"])
def test_on_a_phone_nothing_is_cut_off(phone, window):
    phone.resize(*window)
    player = phone.show()
    for step in tour(player):
        assert_nothing_is_cut_off(player, step)


@pytest.mark.parametrize("game", ["Klondike", "Universe"])
def test_no_message_in_a_course_covers_a_card_in_any_language(phone, game):
    player = phone.show(f"sw.course(sw.{game}), keep_statistics=False")
    for language in ("en", "de", "es", "fr"):
        phone.value(f"setattr(table, 'language', {language!r})")
        expect(player.table).to_have_attribute("lang", language)
        for _ in range(3):
            player.press("answer")
            expect(player.toast).to_be_visible()
            assert player.host.evaluate(FAULTS) == [], language
            player.press("skip")


def test_a_phone_is_offered_full_screen_and_gets_large_cards_there(phone):
    player = phone.show("sw.Klondike(7)")
    player.host.locator(".enlarge").click()
    expect(player.table).to_have_css("width", "360px")
    expect(player.host.locator(".enlarge")).to_be_hidden()
    player.press("start")
    assert player.place("QD")["width"] >= 44
    expect(player.card("QD").locator(".body > svg use")).to_have_attribute("href", "#large-QD")
