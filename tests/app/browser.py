"""A stand-in for the front end."""

import copy
import time
from unittest.mock import Mock

from ipykernel.kernelbase import Kernel

import solitaire_widget as sw


class Browser:
    """Speaks to a table as the front end does, and keeps all that it is sent."""

    def __init__(self, table):
        self.table, self.count, self.received = table, 0, []
        # With a kernel, or ipywidgets 7 would send nothing.
        table.comm.kernel = Mock(Kernel)
        table.comm.send = lambda data, buffers: self.received.append(copy.deepcopy(data))

    def deliver(self, content):
        # Past the wrapper that would swallow an exception.
        self.table._handle_custom_msg(content, [])

    def send(self, kind, text="", **fields):
        self.count += 1
        numbers = {"n": self.count, "seen": self.count - 1, "deal": self.table.scene["deal"]}
        message = {"client": "one", "kind": kind, "text": text} | numbers | fields
        self.deliver(message)
        return message

    def move(self, text, **fields):
        return self.send("move", text, **fields)

    def press(self, button, **values):
        assert button in self.buttons, self.buttons
        self.send("press", button, values=values)

    @property
    def buttons(self):
        return list(self.table._engine.director.buttons())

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
        self.table._engine._animate()

    def tick_until(self, is_there):
        for _ in range(6000):
            if is_there():
                return
            time.sleep(0.01)
            self.tick()
        raise AssertionError(self.panel)

    def open(self, button, panel):
        """Press a button that may set slow work going."""
        self.press(button)
        self.tick_until(lambda: self.panel["id"] == panel)

    @property
    def game(self):
        return self.table.game

    @property
    def fields(self):
        return {field["name"]: field["value"] for field in self.block("fields")["fields"]}

    @property
    def panel(self):
        return self.table.scene["panel"]

    @property
    def notice(self):
        return (self.table.scene["notice"] or {}).get("text")

    def block(self, kind):
        return next(block for block in self.panel["blocks"] if block["type"] == kind)

    def faces(self):
        piles = self.table.scene["board"]["piles"]
        return [card["face"] for pile in piles for card in pile["cards"] if "face" in card]


def filed(home):
    return [sw.load(path) for path in sorted(home.glob("games/*"))]
