"""A stand-in for the front end."""

import copy
import time
from unittest.mock import Mock

from ipykernel.kernelbase import Kernel

import solitaire_widget as sw
from solitaire_widget.app.connection import Connection
from solitaire_widget.app.session import Session
from solitaire_widget.game.game import game_of
from solitaire_widget.support.public_objects import engine_of

from .fake_time import FakeScheduler


class Browser:
    """Speaks to a session as the front end does, with no widget, and keeps all that it is sent."""

    count, client = 0, "one"

    def __init__(self, fake_time, thing=None, has_visitors=False, **settings):
        self.received, self.scheduler = [], FakeScheduler(fake_time)
        session = Session(settings, self.scheduler, has_visitors)
        self.connection = Connection(session, self.received.append)
        thing = engine_of(thing) if isinstance(thing, sw.Room) else thing
        self.connection.update(lambda: thing and session.open(thing))

    @property
    def session(self):
        return self.connection.session

    @property
    def scene(self):
        return self.received[-1]

    @property
    def lesson(self):
        return self.session.activity.lesson

    def deliver(self, content):
        self.connection.receive(content)

    def close(self):
        self.connection.close()

    def send(self, kind, text="", **fields):
        self.count += 1
        numbers = {
            "n": self.count,
            "last_answered": self.count - 1,
            "deal_serial": self.scene["deal_serial"],
        }
        message = {"client": self.client, "kind": kind, "text": text} | numbers | fields
        self.deliver(message)
        return message

    def move(self, text, **fields):
        return self.send("move", text, **fields)

    def press(self, button, **values):
        assert button in self.buttons, self.buttons
        self.send("press", button, values=values)

    @property
    def buttons(self):
        return list(self.connection.controller.buttons())

    def done(self):
        """Press Done, and say yes if that is questioned."""
        self.press("done")
        if "give_up" in self.buttons:
            self.press("give_up")

    def finish(self, *moves):
        self.press("start")
        for move in moves:
            self.move(move)
        self.done()

    def tick(self):
        self.connection._tick()

    def tick_until(self, is_there):
        for _ in range(30_000):
            if is_there():
                return
            time.sleep(0.002)  # slow work runs on a thread
            self.tick()
        raise AssertionError(self.panel)

    def open(self, button, panel):
        """Press a button that may set slow work going."""
        self.press(button)
        self.tick_until(lambda: self.panel["id"] == panel)

    @property
    def game(self):
        game = self.session.activity.game
        return game and game_of(game)

    @property
    def fields(self):
        return {field["name"]: field["value"] for field in self.block("fields")["fields"]}

    @property
    def panel(self):
        return self.scene["panel"]

    @property
    def notice(self):
        return (self.scene["notice"] or {}).get("text")

    def block(self, kind):
        return next(block for block in self.panel["blocks"] if block["type"] == kind)

    def faces(self):
        piles = self.scene["board"]["piles"]
        return [card["face"] for pile in piles for card in pile["cards"] if "face" in card]


class WidgetBrowser(Browser):
    """The same, through the real widget. It keeps the messages of the widget's comm."""

    def __init__(self, table):
        self.table, self.connection, self.received = table, engine_of(table), []
        # With a kernel, or ipywidgets 7 would send nothing.
        table.comm.kernel = Mock(Kernel)
        table.comm.send = lambda data, buffers: self.received.append(copy.deepcopy(data))

    @property
    def scene(self):
        return self.table.scene

    def deliver(self, content):
        self.table._handle_custom_msg(content, [])  # past the wrapper that swallows exceptions

    def close(self):
        self.table.close()


def filed(home):
    return [sw.load(path) for path in sorted(home.glob("games/*.json"))]
