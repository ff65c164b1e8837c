"""Things that go wrong around a table. Each ends with the table and Python agreeing."""

import time

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.helpers import WINNING_LINE, WON_DEAL

from .hosts import JupyterServer
from .notebook import PANEL, Notebook
from .test_continuing import seconds_on

KERNEL = f"{PANEL}.sessionContext.session.kernel"
# Ten moves that need no hidden card, and that each rest on the one before.
CHAIN = (
    "sw.Klondike.from_layout(['5S 4H 3S 2H AS', '5H 4S 3H 2S AH', 'KC', '', '', '', ''], stock='')"
)
CHAIN_CARDS = "AS AH 2H 2S 3S 3H 4H 4S 5S 5H".split()  # noqa: SIM905


def started(lab, game="sw.Klondike(deal=7)"):
    player = lab.show(game)
    player.press("start")
    return player


def test_the_same_widget_is_shown_twice(lab):
    lab.run(
        "import solitaire_widget as sw\n"
        "table = sw.SolitaireWidget(sw.Klondike(7))\ndisplay(table, table)"
    )
    first = lab.player(0)
    first.press("start")
    first.click("QD")
    second = lab.player(1)
    second.click("stock")
    assert lab.agrees_with(second) and lab.agrees_with(first)
    assert lab.moves() == ["QD>7", "draw"]


def test_ten_widgets_share_a_notebook(lab, no_animation):
    lab.run(
        "import solitaire_widget as sw\n"
        "tables = [sw.SolitaireWidget(sw.Klondike(n + 1, timed=False)) for n in range(10)]\n"
        "display(*tables)"
    )
    for index in range(10):
        player = lab.player(index)
        for _ in range(index % 3):
            player.click("stock")
        assert lab.agrees_with(player, f"tables[{index}]")
    assert lab.value("[len(table.game.history) for table in tables]") == [n % 3 for n in range(10)]


def test_the_page_is_frozen_past_the_deadline(lab):
    player = started(lab, "sw.Klondike(7, rules=sw.KlondikeRules(seconds=4))")
    player.click("QD")
    player.wait()
    # None of its timers run, and it has not been hidden first.
    devtools = lab.context.new_cdp_session(lab.page)
    devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    time.sleep(7)
    devtools.send("Page.setWebLifecycleState", {"state": "active"})
    expect(player.panel).to_contain_text("Time is up")
    assert lab.agrees_with(player) and seconds_on(player) == 0


def test_a_card_is_clicked_while_another_cell_runs(lab):
    player = started(lab, "sw.Klondike(7, rules=sw.KlondikeRules(seconds=7))")
    lab.run("import time; time.sleep(10)", cell=1, wait=False)
    lab.page.wait_for_timeout(500)
    player.look()
    player.click("QD")
    player.click("stock")
    expect(player.card("QD")).to_have_attribute("data-pile", "column-7")
    expect(player.banner).to_contain_text("Waiting for Python")
    expect(player.panel).to_contain_text("Time is up")
    expect(player.banner).to_be_hidden()
    assert lab.agrees_with(player)
    assert lab.moves() == ["QD>7", "draw"]


def test_moves_behind_a_wrong_card_count_when_the_kernel_is_free_again(lab, tmp_path):
    player, flag = started(lab, "sw.Universe(7)"), tmp_path / "free"
    busy = f"while not os.path.exists({str(flag)!r}): time.sleep(0.05)"
    lab.run(f"import os, time\n{busy}", cell=1, wait=False)
    lab.page.wait_for_timeout(300)
    player.look()
    for card in ("6D", "KS", "5S", "6S", "7D"):
        player.click(card)
    assert player.table.get_attribute("data-pending") == "5"
    flag.touch()
    assert lab.agrees_with(player) and player.score == 1500


def test_a_page_says_when_it_is_left_and_wakes_when_it_is_shown_again(lab):
    player = started(lab)
    for event, is_there in ("pagehide", False), ("pageshow", True):
        lab.page.evaluate(f"dispatchEvent(new PageTransitionEvent('{event}', {{persisted: true}}))")
        player.wait()
        assert lab.value("bool(table._engine.session.pages)") is is_there


def test_every_message_is_delayed(lab, slow_link):
    player, twin = started(lab, f"sw.Klondike({WON_DEAL})"), sw.Klondike(WON_DEAL)
    slow_link()
    for move in WINNING_LINE[:8]:
        player.make(move, twin)
    assert lab.agrees_with(player) and lab.moves() == WINNING_LINE[:8]


@pytest.mark.parametrize("gesture", ["click", "drag"])
def test_ten_moves_run_ahead_of_their_answers(lab, slow_link, gesture):
    player = started(lab, CHAIN)
    ways = [(player.point(card), player.point(f"foundation-{card[1]}")) for card in CHAIN_CARDS]
    slow_link()
    mouse = lab.page.mouse
    for start, end in ways:
        mouse.move(*start)
        mouse.down()
        if gesture == "drag":
            mouse.move(*end)
        mouse.up()
    assert int(player.table.get_attribute("data-pending")) > 1
    assert lab.agrees_with(player)
    assert lab.moves() == [f"{card}>F" for card in CHAIN_CARDS]


def test_a_move_made_in_time_on_a_slow_link_counts(lab, slow_link):
    player = lab.show("sw.Klondike(7, rules=sw.KlondikeRules(seconds=4))")
    slow_link()
    player.press("start")
    point = player.point("QD")
    lab.page.evaluate("probes.delay = 1400")
    player.host.locator("[data-gauge=time] dd", has_text="0:01").evaluate("() => null")
    lab.page.mouse.click(*point)
    expect(player.panel).to_contain_text("Time is up")
    assert lab.agrees_with(player) and lab.moves() == ["QD>7"]


def assert_the_clock_has_stopped(player):
    assert player.faces() == []
    stopped_at = seconds_on(player)
    player.page.wait_for_timeout(1500)
    assert seconds_on(player) == stopped_at


def test_the_kernel_is_restarted(lab):
    player = started(lab)
    lab.page.evaluate(f"{KERNEL}.restart()")
    expect(player.banner).to_contain_text("Run the cell again")
    assert_the_clock_has_stopped(player)
    player = lab.show("sw.Klondike(7, timed=False)")
    assert lab.agrees_with(player)


def test_the_server_is_stopped(browser, tmp_path):
    with JupyterServer(tmp_path) as server, Notebook(browser, server) as lab:
        player = started(lab)
        server.stop()
        expect(player.banner).to_contain_text("cell again")
        assert_the_clock_has_stopped(player)


def test_a_cell_plays_ten_thousand_moves(lab):
    player = started(lab)
    lab.run("for _ in range(10_000): table.game.play('draw')\n_ = table.game.play('QD')", cell=1)
    expect(player.gauge("score")).to_have_text("3")
    assert lab.agrees_with(player)
    assert int(player.table.get_attribute("data-serial")) < 100


@pytest.fixture(scope="module")
def threaded_lab(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("threaded")
    with JupyterServer(folder, subshells=True) as server, Notebook(browser, server) as notebook:
        yield notebook


def test_a_cell_plays_while_the_player_does_on_another_thread(threaded_lab):
    columns = ["5S 4H 3S 2H AS", "5H 4S 3H 2S AH", "KC", "", "", "", ""]
    player = started(threaded_lab, f"sw.Klondike.from_layout({columns})")
    threaded_lab.run(
        "import threading, time\n"
        # Newer kernels send a widget's messages to the thread that last wrote to it.
        "table.comm._reply_subshell_for = None\n"
        "threads, draws = set(), 0\n"
        "table.game._engine.changed.connect(lambda: threads.add(threading.get_ident()))\n"
        "deadline = time.monotonic() + 40\n"
        "while table.score < 30 and time.monotonic() < deadline:\n"
        "    table.game.play('draw'); draws += 1; time.sleep(0.001)",
        cell=1,
        wait=False,
    )
    expect(player.host.locator(".card[data-pile=waste]").first).to_be_attached()
    player.look()
    for card in CHAIN_CARDS:
        player.click(card)
    player.wait()
    assert threaded_lab.value("[len(threads), len(table.game.history) - draws]") == [2, 10]
    threaded_lab.page.wait_for_timeout(500)
    assert threaded_lab.agrees_with(player) and player.score == 30


def test_a_replay_goes_on_behind_a_running_cell(threaded_lab):
    played = f"game = sw.Klondike({WON_DEAL}); game.start()\n"
    played += f"[game.play(move) for move in {WINNING_LINE[:30]}]; game.done()"
    player = threaded_lab.show("game", before=played)
    player.press("replay")
    threaded_lab.run("import time; time.sleep(60)", cell=1, wait=False)
    threaded_lab.page.wait_for_function(f"{KERNEL}.status === 'busy'")
    title = player.host.locator(".coach strong")
    for _ in range(3):
        expect(title).not_to_have_text(title.inner_text())
    assert threaded_lab.page.locator(".jp-InputPrompt").nth(1).inner_text() == "[*]:"


NOTE_THE_TABLE = """() => {
    const root = document.querySelector(".solitaire-widget")?.shadowRoot;
    const table = root?.querySelector(".table[data-pending='0']");
    return table && tables.push(new WeakRef(table));
}"""
LEFT_IN_PYTHON = """[
    len(game._engine.changed.listeners),
    sum(map(len, table._engine.session.live_game.tables.values())),
    sum(isinstance(thread, threading.Timer) for thread in threading.enumerate()),
    sum(alarm.is_set for alarm in gc.get_objects() if type(alarm).__name__ == "Alarm"),
]"""


def test_a_hundred_tables_leave_nothing_behind(new_lab):
    """Half of them are closed, and the others only have their cell run again."""
    page = new_lab.page
    new_lab.run(
        "import gc, threading, solitaire_widget as sw\ngame = sw.Klondike(7); game.start()", 1
    )
    page.evaluate("window.tables = []")
    for number in range(100):
        new_lab.run("table = sw.SolitaireWidget(game); display(table)")
        page.wait_for_function(NOTE_THE_TABLE)
        if number % 2:
            new_lab.value("table.close()")
    new_lab.run("pass")
    page.wait_for_timeout(500)
    # The game's owner listens to it, and has one alarm for as long as its clock runs.
    assert new_lab.value(LEFT_IN_PYTHON) == [1, 0, 0, 1]
    new_lab.value("game.pause()")
    assert new_lab.value(LEFT_IN_PYTHON) == [1, 0, 0, 0]
    assert page.evaluate("probes.timers.size") == 0
    # Any listener or observer that was left would keep its table alive.
    page.request_gc()
    assert page.evaluate("tables.filter(table => table.deref()).length") <= 2
