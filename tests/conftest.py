import gc
import logging
import secrets
import signal
import threading

import pytest
from hypothesis import HealthCheck, settings

import solitaire_widget as sw
from solitaire_widget.core.clock import RealClock
from tests.app.browser import Browser, WidgetBrowser
from tests.app.fake_time import FakeTime

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# With the default threshold, a tenth of the tests' time goes to collecting garbage.
gc.set_threshold(50_000)
# A shell's background job ignores interrupts, and some tests send one.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Of the browser tests and the notebooks, the quick run only plays both games.

    Of a test that is marked `sweep`, it runs only the first case.
    """
    sweeps = set()
    for item in items:
        if item.get_closest_marker("sweep"):
            if item.function in sweeps:
                item.add_marker(pytest.mark.long)
            sweeps.add(item.function)
        if item.path.parent.name in ("browser", "notebooks") and item.path.name != "test_play.py":
            item.add_marker(pytest.mark.long)
    # The browser's files are the slowest. They start first, so that none is left for the end.
    items.sort(key=lambda item: item.path.parent.name != "browser")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the user's own data folder."""
    folder = tmp_path_factory.getbasetemp() / f"home-{secrets.token_hex(4)}"
    monkeypatch.setenv("SOLITAIRE_WIDGET_HOME", str(folder))
    return folder


@pytest.fixture
def clock():
    return sw.ManualClock()


@pytest.fixture
def fake_time():
    return FakeTime()


@pytest.fixture
def wall(fake_time, monkeypatch):
    """Call it to let time pass, for games that are made in Python too."""
    monkeypatch.setattr(RealClock, "now_ms", lambda _: fake_time.manual.now_ms())
    return fake_time


@pytest.fixture
def hidden_errors():
    """The errors that tables have kept from their players. A test must expect each one."""
    errors = []

    class Handler(logging.Handler):
        def emit(self, record):
            assert record.levelno == logging.ERROR
            errors.append(record.exc_info[1])

    handler, log = Handler(), logging.getLogger("solitaire_widget")
    log.addHandler(handler)
    yield errors
    log.removeHandler(handler)
    for error in errors:
        raise error


@pytest.fixture
def greet(hidden_errors):
    """Has a browser say hello, and closes its table after the test."""
    browsers = []

    def hello(browser, **fields):
        browsers.append(browser)
        browser.send("hello", **fields)
        return browser

    yield hello
    for browser in browsers:
        browser.close()


@pytest.fixture
def sit(greet, fake_time):
    """Opens a session with a browser at it."""
    return lambda thing=None, **settings: greet(Browser(fake_time, thing, **settings))


@pytest.fixture
def sit_at_widget(greet):
    return lambda thing=None, **settings: greet(
        WidgetBrowser(sw.SolitaireWidget(thing, **settings))
    )


@pytest.fixture
def no_threads(monkeypatch):
    def cannot_start(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", cannot_start)
