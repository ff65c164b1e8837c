"""How long a table's message waits while slow work runs, with and without threads, beside none."""

import asyncio
import os
import tempfile
import threading
import time
from pathlib import Path
from statistics import median

from leaderboard import played

import solitaire_widget as sw

SECONDS, GAP = 8, 0.01
CLASSIC = sw.KlondikeRules.classic()


def ended(game):
    game.done()
    return game


# For each kind of work: what is on the table, the button that sets it going, and the fields.
WORK = {
    "nothing": lambda: (sw.Klondike(7), "start", {}),
    "Klondike's expert": lambda: (sw.Match(sw.Klondike(5), "expert"), "start", {}),
    "Universe's expert": lambda: (sw.Match(sw.Universe(5), "expert"), "start", {}),
    "a hard review": lambda: (ended(sw.Klondike(19, rules=CLASSIC)), "review", {}),
    "Universe's review": lambda: (played(sw.Universe, 2), "review", {}),
    "a winnable deal": lambda: (None, "play-universe", {"cards": "winnable"}),
    "statistics": lambda: (None, "statistics", {}),
}


async def waits(work):
    """From when each message is due until its scene is sent, in milliseconds."""
    game, button, values = work()
    table, found = sw.SolitaireWidget(game), []
    message = {"kind": "press", "text": button, "values": values}
    due = began = time.perf_counter()
    while due < began + SECONDS:
        numbers = {"client": "one", "n": len(found) + 1, "deal_serial": table.scene["deal_serial"]}
        table._handle_custom_msg(message | numbers, [])
        found.append(1000 * (time.perf_counter() - due))
        message, due = {"kind": "hello"}, time.perf_counter() + GAP
        await asyncio.sleep(GAP)
    table.close()
    return found


def no_thread(_):
    raise RuntimeError("can't start new thread")


if __name__ == "__main__":
    record = played(sw.Universe, 1).to_json()
    for mode in ("threads", "no threads"):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["SOLITAIRE_WIDGET_HOME"] = folder
            Path(folder, "games").mkdir()
            for number in range(3000):
                Path(folder, "games", f"{number}.json").write_text(record)
            for name, work in WORK.items():
                found = asyncio.run(waits(work))
                print(
                    f"{mode:10} {name:18} median {median(found):3.0f} ms, longest {max(found):3.0f}"
                )
        threading.Thread.start = no_thread
