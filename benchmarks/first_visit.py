"""The bytes and the time to the first table on the static site, beside a bare anywidget there."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.browser.hosts import launch_chromium, write_notebook
from tests.browser.lite import Site, build_site

RUNS = 3
BARE = """import anywidget

class Bare(anywidget.AnyWidget):
    _esm = "export default {render({el}) { el.innerHTML = '<button id=bare>bare</button>' }}"

Bare()"""
PAGES = {
    "the table": ("play", "[data-button=play-klondike]"),
    "a bare anywidget": ("bare", "#bare"),
}


def first_visit(browser, site, notebook, selector):
    """Seconds from the address to the widget, and the bytes fetched, with an empty cache."""
    with browser.new_context() as context:
        responses = []
        context.on("response", responses.append)
        page, start = context.new_page(), time.perf_counter()
        page.set_default_timeout(120_000)
        page.goto(f"{site.front_page}lab/index.html?path={notebook}.ipynb")
        kernel = "jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        page.wait_for_function(f"window.{kernel}")
        page.locator(".jp-Cell .cm-content").first.click()
        page.keyboard.press("Shift+Enter")
        page.locator(selector).wait_for()
        seconds = time.perf_counter() - start
        sizes = {one.url: int(one.headers.get("content-length", 0)) for one in responses}
        return seconds, sum(size for url, size in sizes.items() if url.startswith("http"))


with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
    folder, browser = Path(name), launch_chromium(playwright)
    (folder / "mine").mkdir()
    write_notebook(folder / "mine/bare.ipynb", BARE)
    with Site(build_site(folder / "site", "--notebooks", folder / "mine")) as site:
        runs = [[first_visit(browser, site, *page) for page in PAGES.values()] for _ in range(RUNS)]
    times = []
    for title, visits in zip(PAGES, zip(*runs, strict=True), strict=True):
        seconds, size = map(median, zip(*visits, strict=True))
        times.append(seconds)
        print(f"{title}: {seconds:.1f} s, {size / 1e6:.1f} MB, not compressed")
    print(f"{times[0] / times[1]:.2f} × the time")
