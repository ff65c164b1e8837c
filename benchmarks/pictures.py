"""A game of 150 moves as a GIF, beside one PNG of it."""

import tempfile
import time
from pathlib import Path
from statistics import median

import solitaire_widget as sw

MOVES = 150


def seconds(save, path, **options):
    began = time.perf_counter()
    save(path, **options)
    return time.perf_counter() - began


if __name__ == "__main__":
    for kind in (sw.Klondike, sw.Universe):
        rules = sw.KlondikeRules(draw=1) if kind is sw.Klondike else None  # for a game that long
        dealt = (kind(n, rules=rules, clock=sw.ManualClock()) for n in range(1, 500))
        games = (sw.play_out(game, "steady") for game in dealt)
        game = next(game for game in games if len(game.history) >= MOVES)
        with tempfile.TemporaryDirectory() as folder:
            png, gif = Path(folder, "a.png"), Path(folder, "a.gif")
            runs = [
                (
                    seconds(game.at(MOVES // 2).save_picture, png),
                    seconds(game.save_animation, gif, end=MOVES, progress=False),
                )
                for _ in range(5)
            ]
            one, whole = map(median, zip(*runs, strict=True))
            print(
                f"{kind.__name__}: PNG {one:.3f} s; GIF {whole:.2f} s ({whole / one:.1f} ×),"
                f" {gif.stat().st_size / 1e6:.1f} MB"
            )
