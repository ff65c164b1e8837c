import logging
import secrets
import signal

import pytest
from hypothesis import HealthCheck, settings

import solitaire_widget as sw
from solitaire_widget.core.clock import RealClock
from tests.app.browser import Browser

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# A shell's background job ignores interrupts, and some tests send one.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Of the browser tests and the notebooks, the quick run only plays both games."""
    for item in items:
        if item.path.parent.name in ("browser", "notebooks") and item.path.name != "test_play.py":
            item.add_marker(pytest.mark.long)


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
def wall(monkeypatch):
    """Takes hold of the real clock, and of the tables' timers."""
    clock = sw.ManualClock()
    monkeypatch.setattr(RealClock, "now_ms", lambda _: clock.now_ms())
    monkeypatch.setattr("solitaire_widget.widget.scheduler.Alarm.set", lambda *_: None)

    def wait(seconds, table=None):
        """With a table, its kernel is listening meanwhile; without, it is busy."""
        for _ in range(round(seconds * 4)):
            clock.advance(0.25)
            if table:
                table._engine._tick()

    return wait


@pytest.fixture
def hidden_errors(caplog):
    """The errors that tables have kept from their players. A test must expect each one."""
    errors = []

    class Handler(logging.Handler):
        def emit(self, record):
            errors.append(record.exc_info[1])

    handler, log = Handler(), logging.getLogger("solitaire_widget")
    caplog.set_level(logging.INFO, log.name)
    log.addHandler(handler)
    yield errors
    log.removeHandler(handler)
    for error in errors:
        raise error


@pytest.fixture
def sit(hidden_errors):
    """Opens a table with a browser at it."""
    tables = []

    def open_table(game=None, **options):
        tables.append(sw.SolitaireWidget(game, **options))
        browser = Browser(tables[-1])
        browser.send("hello")
        return browser

    yield open_table
    for table in tables:
        table.close()
