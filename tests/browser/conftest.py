import shutil

import pytest
from playwright.sync_api import sync_playwright

from .hosts import JupyterServer, launch_chromium
from .installing import build_wheel, install
from .notebook import Notebook


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def running_server(tmp_path_factory):
    with JupyterServer(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture(scope="module")
def server(running_server):
    """Each file starts with an empty data folder, whatever earlier files played or chose."""
    shutil.rmtree(running_server.data_folder, ignore_errors=True)
    return running_server


@pytest.fixture(scope="module")
def open_notebook(browser, server):
    with Notebook(browser, server) as notebook:
        yield notebook


@pytest.fixture
def lab(open_notebook):
    """A notebook in JupyterLab, shared by the tests of one file."""
    yield open_notebook
    assert not open_notebook.errors


@pytest.fixture
def own_lab(browser, server):
    with Notebook(browser, server) as notebook:
        yield notebook


@pytest.fixture
def still_lab(lab):
    """The shared notebook with animation turned off, for tests that do not need it."""
    lab.page.emulate_media(reduced_motion="reduce")
    yield lab
    lab.page.emulate_media(reduced_motion="no-preference")


@pytest.fixture
def slow_link(lab):
    """Call it to delay every message, each way."""
    yield lambda ms=300: lab.page.evaluate(f"probes.delay = {ms}")
    lab.page.evaluate("probes.delay = 0")


@pytest.fixture(scope="session")
def installed_wheel(tmp_path_factory):
    """A folder outside the checkout, where a freshly built wheel is installed."""
    folder = tmp_path_factory.mktemp("wheel")
    return install(build_wheel(folder), folder / "site")
