"""How soon a score shows elsewhere in a room, and a refresh beside reading every file."""

import json
import random
import tempfile
import time
from pathlib import Path
from statistics import median

import solitaire_widget as sw
from solitaire_widget.classroom.room.client import RoomClient
from solitaire_widget.classroom.room.folder import latest_game
from solitaire_widget.classroom.room.watcher import FolderWatcher
from solitaire_widget.storage.data_folder import DataFolder
from solitaire_widget.support.public_objects import engine_of

DEAL = 5


class Simulated:
    """It posts as a table does. On a real hub, its own looking would be on its own core."""

    def __init__(self, room, name):
        self.game, self.client = (
            sw.Klondike(DEAL, player_name=name),
            RoomClient(latest_game(room), DataFolder(None), joined=0),
        )
        self.client.watcher.look = lambda: None
        self.game.start()
        self.post().result()

    def score(self):
        before = self.game.score
        while self.game.score == before:
            self.game.play(sw.players.steady(self.game.view()))
        return self.post()

    def post(self):
        self.client.exchange(engine_of(self.game))
        return self.client.task.run_soon()


def milliseconds(work):
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def delays(room, players, rng):
    """From a move to the scene of another player's real table, while each scores every 3 s."""
    table = sw.SolitaireWidget(sw.Room(room))
    table._handle_custom_msg({"client": "a", "n": 1, "kind": "hello"}, [])
    table.game.start()
    leader, others, found = players[0], players[1:], []
    for _ in range(12):
        began, scored = time.perf_counter(), 0
        leader.score()
        client = table._engine.session.activity.client
        while getattr(
            client.standings.rows.get(leader.client.player), "score", None
        ) != leader.game.score or (
            table._engine.controller.stack.screen._news()
            != table._engine.controller.stack.screen._shown
        ):
            time.sleep(0.005)
            if scored < (time.perf_counter() - began) * len(others) / 3:
                scored += 1
                rng.choice(others).score()
        found.append(time.perf_counter() - began)
        time.sleep(rng.random() / 2)
    table.close()
    return found


def measure(count):
    with tempfile.TemporaryDirectory() as folder:
        room, rng = Path(folder), random.Random(1)
        sw.Room(room).open(sw.Klondike(DEAL))
        players, watcher = (
            [Simulated(room, f"Player {n}") for n in range(count)],
            FolderWatcher(room),
        )
        watcher.look()
        costs = {}
        for changed in (0, 1, count):
            runs = []
            for _ in range(5):
                for player in rng.sample(players, changed):
                    player.score().result()
                runs.append(milliseconds(watcher.look))
            costs[changed] = f"{median(runs):.2f} ms with {changed} changed"
        plain = milliseconds(lambda: [json.loads(f.read_bytes()) for f in room.glob("*/*.json")])
        print(f"{count} players: a refresh takes", *costs.values(), sep="; ")
        print(f"  reading every file takes {plain:.2f} ms")
        seconds = delays(room, players, rng)
        print(f"  a score shows in {median(seconds):.2f} s, and at most {max(seconds):.2f} s")


if __name__ == "__main__":
    for size in (30, 300):
        measure(size)
