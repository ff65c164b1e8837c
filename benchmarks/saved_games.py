"""The menu and the list of unfinished games with 5,000 of them, beside having 5."""

import os
import secrets
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from leaderboard import seconds

import solitaire_widget as sw

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.app.browser import WidgetBrowser


def table(game=None):
    browser = WidgetBrowser(sw.SolitaireWidget(game))
    browser.send("hello")
    return browser


if __name__ == "__main__":
    for count in (5, 5000):
        with tempfile.TemporaryDirectory() as home:
            os.environ["SOLITAIRE_WIDGET_HOME"] = home
            (first := table(sw.Klondike(7))).press("start")
            first.move("QD")
            first.close()
            (saved,) = Path(home).glob("playing/*")
            for _ in range(count - 1):
                shutil.copytree(saved, saved.with_name(secrets.token_hex(14)))
            times = {
                "the opening screen": median(seconds(table) for _ in range(5)),
                "the list": median(seconds(table().send, "press", "unfinished") for _ in range(5)),
                "a cell's Start panel": median(seconds(table, sw.Klondike(7)) for _ in range(5)),
            }
        print(f"{count}:", "; ".join(f"{what} {1000 * one:.0f} ms" for what, one in times.items()))
