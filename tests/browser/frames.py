"""A table in an imitation of Colab's or VS Code's output frame, with a real kernel behind it."""

from pathlib import Path

from .player import Player

FRAME = Path(__file__).with_name("frame.js")

SHOW = """import json, pathlib, solitaire_widget as sw
class Framed(sw.SolitaireWidget):
    _esm = "const [HOST, TABLE] = %s;\\n%s" % (
        json.dumps([{host!r}, sw.SolitaireWidget._esm]), pathlib.Path({frame!r}).read_text()
    )
table = Framed({game})
table"""


class FramedPlayer(Player):
    def __init__(self, page):
        self.frame = page.locator(".output-frame")
        super().__init__(page, self.frame.content_frame.locator(".solitaire-widget"))

    def place(self, name):
        box, frame = super().place(name), self.frame.bounding_box()
        return box | {"x": box["x"] + frame["x"], "y": box["y"] + frame["y"]}

    def in_frame(self, expression):
        return self.host.evaluate(f"() => {expression}")

    @property
    def height(self):
        return self.table.bounding_box()["height"]


def show_in_frame(notebook, host, game=""):
    notebook.run(SHOW.format(host=host, frame=str(FRAME), game=game))
    return FramedPlayer(notebook.page)
