"""Opening Statistics with 10,000 kept games in a new kernel, beside replaying them all."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from leaderboard import played

import solitaire_widget as sw

GAMES = 10_000
OPEN = """
import time, solitaire_widget as sw
table = sw.SolitaireWidget()
began = time.perf_counter()
press = {"client": "one", "n": 1, "kind": "press", "text": "statistics"}
table._handle_custom_msg(press | {"deal_serial": table.scene["deal_serial"]}, [])
while table.scene["panel"]["id"] != "statistics":
    time.sleep(0.002)
rows = table.scene["panel"]["blocks"][0]["rows"]
print(time.perf_counter() - began, sum(int(row[1].replace(",", "")) for row in rows))
"""


def seconds_to_open(folder):
    environment = os.environ | {"SOLITAIRE_WIDGET_HOME": folder}
    seconds, games = subprocess.check_output([sys.executable, "-c", OPEN], env=environment).split()
    assert int(games) == GAMES
    return float(seconds)


if __name__ == "__main__":
    records = [
        played(kind, deal).to_json()
        for deal in range(1, 101)
        for kind in (sw.Klondike, sw.Universe)
    ]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "games").mkdir()
        for number in range(GAMES):
            Path(folder, "games", f"{number:05}.json").write_text(records[number % len(records)])
        print(f"the first time, which replays every game: {seconds_to_open(folder):.1f} s")
        later = [seconds_to_open(folder) for _ in range(7)]
        print(f"later, in a new kernel: median {median(later):.2f} s, longest {max(later):.2f} s")
