"""Every screen fits a laptop and a phone, and passes the checks of accessibility."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from .notebook import Notebook
from .screen_checks import AXE_VIOLATIONS, FAINT_TEXT, FAULTS
from .tour import tour

UPRIGHT, ON_ITS_SIDE = {"width": 360, "height": 640}, {"width": 640, "height": 360}


@pytest.fixture(scope="module")
def phone_page(browser, server):
    """JupyterLab chooses its layout for a phone only while it loads."""
    window = {"viewport": UPRIGHT, "reduced_motion": "reduce"}
    with Notebook(browser, server, **window) as notebook:
        yield notebook


@pytest.fixture
def phone(phone_page):
    phone_page.resize(**UPRIGHT)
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
@pytest.mark.parametrize("language", ["en", "de"])  # German has the longest words.
def test_on_a_phone_nothing_is_cut_off(phone, window, language):
    phone.resize(**window)
    player = phone.show(f"language={language!r}")
    for step in tour(player):
        assert_nothing_is_cut_off(player, step)


@pytest.mark.parametrize("window", [UPRIGHT, ON_ITS_SIDE], ids=["upright", "on its side"])
def test_on_a_phone_a_mistake_shows_both_its_reason_and_its_cards(phone, window):
    phone.resize(**window)
    game = "game = sw.play_out(sw.Klondike(4, clock=sw.ManualClock()), 'greedy')"
    player = phone.show("game, language='de'", game)
    player.press("review")
    expect(player.button("better_moves")).to_be_enabled(timeout=60_000)
    assert player.host.locator(".review p").bounding_box()["height"] >= 45
    assert player.place("8H")["width"] >= 24


@pytest.mark.parametrize("game", ["Klondike", "Universe"])
def test_no_message_in_a_course_covers_a_card_in_any_language(phone, game):
    player = phone.show(f"sw.course(sw.{game}), keep_statistics=False")
    for language in ("en", "de", "es", "fr"):
        phone.value(f"setattr(table, 'language', {language!r})")
        expect(player.table).to_have_attribute("lang", language)
        for _ in range(3):
            player.press("answer")
            expect(player.host.locator("[data-button=show_answer]")).to_be_visible()
            assert player.host.evaluate(FAULTS) == [], language
            player.press("show_answer")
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
