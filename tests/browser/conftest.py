import shutil

import pytest
from playwright.sync_api import sync_playwright

from .hosts import JupyterServer, launch_chromium
from .installing import build_wheel, install
from .notebook import Notebook


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="package")
def running_server(tmp_path_factory):
    with JupyterServer(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture(scope="module")
def server(running_server):
    """Each file starts with an empty data folder, whatever earlier files played or chose."""
    shutil.rmtree(running_server.data_folder, ignore_errors=True)
    return running_server


@pytest.fixture(scope="package")
def shared_page(browser, running_server):
    """JupyterLab takes several seconds to load, so most tests use the same page."""
    with Notebook(browser, running_server) as notebook:
        notebook.close_notebook()
        yield notebook


@pytest.fixture(scope="module")
def open_notebook(shared_page, server):
    shared_page.open_new_notebook()
    yield shared_page
    shared_page.close_notebook()


@pytest.fixture
def lab(open_notebook):
    """A notebook in JupyterLab, shared by the tests of one file."""
    yield open_notebook
    open_notebook.reset_window()


@pytest.fixture
def new_lab(lab):
    """Like `lab`, but with an empty notebook and a new kernel."""
    lab.replace_notebook()
    return lab


@pytest.fixture
def no_animation(lab):
    """The browser asks for reduced motion, which makes a long test quicker."""
    lab.page.emulate_media(reduced_motion="reduce")


@pytest.fixture
def slow_link(lab):
    """Call it to delay every message, each way."""
    return lambda ms=300: lab.page.evaluate(f"probes.delay = {ms}")


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    return build_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="session")
def installed_wheel(wheel):
    """A folder outside the checkout, where a freshly built wheel is installed."""
    return install(wheel, wheel.parent / "site")
