"""A web page with several tabs, a full storage, and hosts that redirect or restrict it."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.page.restrictions import STANDARD_MODULES

from .lite import Site
from .pages import Visitor, build_page, player_on, reloaded

SAVED_GAMES = "Object.keys(localStorage).filter((key) => key.includes(' playing/')).length"
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(`other ${n++}`, "x".repeat(size)); } catch { size /= 2; }
    }
}"""
# The two that are left out do something when they are imported.
MODULES = sorted({*STANDARD_MODULES} - {"antigravity", "this"})


@pytest.fixture(scope="module")
def site(installed_wheel, tmp_path_factory):
    www = tmp_path_factory.mktemp("host") / "course"
    imports = f"import sys\nif sys.platform == 'emscripten':\n    import {', '.join(MODULES)}\n"
    for name, code in {"game": "sw.Klondike()", "modules": f"{imports}sw.Universe(7)"}.items():
        build_page(installed_wheel, www, name, code, "--runtime", www / "shared")
    with Site(www) as running:
        running.www, running.game = www, f"{running.front_page}game/"
        running.other_origin = running.url.replace("127.0.0.1", "localhost")
        yield running


@pytest.fixture
def visitor(browser, site):
    with Visitor(browser, site.url, site.other_origin) as somebody:
        yield somebody


def begun(player):
    player.press("start")
    player.click("stock")
    player.wait()
    return player


def test_a_running_game_is_handed_to_and_fro_and_leaves_no_copy(visitor, site):
    playing, other = begun(visitor.open(site.game)), visitor.open(site.game)
    for turn in range(12):
        other.page.wait_for_timeout(83 * turn)  # so that it meets the autosave at every phase
        other.button("continue").first.dispatch_event("click")
        expect(other.button("resume")).to_be_visible()
        other.press("resume")
        expect(playing.host.locator("[data-panel=menu] [data-button=continue]")).to_be_visible()
        assert [tab.page.evaluate(SAVED_GAMES) for tab in (playing, other)] == [1, 1], turn
        playing, other = other, playing
        other.press("settings")  # the menu then looks again for saved games
        other.press("back")


def test_a_challenge_leaves_the_address_once_it_is_played_and_can_be_shared_later(visitor, site):
    theirs = sw.play_out(sw.Klondike(7, player_name="Ann"), "greedy")
    link = f"{site.game}#challenge={theirs.challenge_code()}"
    player = visitor.open(link[:-9])
    expect(player.panel).to_contain_text("The link was cut short")
    assert player.page.url == site.game
    player = begun(visitor.open(link))
    assert player.page.url == link
    for button in ("done", "give_up"):
        player.press(button)
    assert player.page.url == site.game
    for button in ("menu", "statistics", "past_games", "replay-1", "share"):
        player.press(button)
    player.field("name").fill("Bo")
    assert sw.Match.from_code(player.host.locator("textarea").input_value()).game.deal == 7


def test_with_the_storage_full_deleting_works_and_makes_room(visitor, site):
    player = begun(visitor.open(site.game))
    for button in ("done", "give_up", "new_game"):
        player.press(button)
    player = reloaded(begun(player))
    expect(player.button("continue")).to_be_visible()  # though the page has dealt other cards
    player.page.evaluate(FILL_STORAGE)
    warning = begun(player).page.locator("#unsaved")
    expect(warning).to_contain_text("To make room")
    for button in ("menu", "unfinished"):
        player.press(button)
    saved = player.page.evaluate("Object.keys(localStorage).find((k) => k.includes(' playing/'))")
    player.host.locator("[data-button^=delete-]").click()
    for button in ("delete", "back", "statistics", "past_games", "delete-1", "delete"):
        player.press(button)
    expect(warning).to_be_hidden()
    keys = player.page.evaluate("Object.keys(localStorage)")
    assert saved not in keys and not [key for key in keys if " games/" in key]
    assert player.page.evaluate(SAVED_GAMES) == 1


def test_every_module_that_the_build_allows_is_in_the_browser(visitor, site):
    expect(visitor.open(f"{site.front_page}modules/").panel).to_contain_text("Universe")


def test_a_host_may_redirect_each_file_to_another_origin_with_a_token(browser, site):
    context = browser.new_context()  # Playwright would not follow a redirect of its own making
    page = context.new_page()
    page.goto(site.game.replace("/course/", "/redirect/course/"))
    expect(begun(player_on(page)).host.locator(".card[data-pile=waste]")).to_have_count(3)
    context.close()


@pytest.mark.parametrize(
    ("sandbox", "policy", "cause"),
    [
        ("sandbox", "", "sandbox or content security policy"),
        ("sandbox=allow-scripts", "", "allow-same-origin"),
        ("", "default-src 'self'", "sandbox or content security policy"),
        ("", "script-src 'self' 'unsafe-inline'", "content security policy blocks the game"),
        ("", "worker-src 'none'", "content security policy blocks the game"),
    ],
)
def test_a_sandbox_or_a_policy_that_stops_the_page_is_named(visitor, site, sandbox, policy, cause):
    def with_policy(route):
        response = route.fetch()
        route.fulfill(
            response=response, headers=response.headers | {"content-security-policy": policy}
        )

    (site.www / "outer.html").write_text(f'<iframe {sandbox} src="game/"></iframe>')
    for pattern in ("**/game/", "**/worker.js"):
        visitor.context.route(pattern, with_policy)
    page = visitor.context.new_page()
    page.goto(f"{site.front_page}outer.html")
    expect(page.frame_locator("iframe").locator("#status")).to_contain_text(cause)
    visitor.problems.clear()
