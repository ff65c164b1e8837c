"""The time to the first puzzle and to ten, beside the steady player's time for one game."""

import time
from statistics import median

import solitaire_widget as sw

SEEDS = range(1001, 1021)


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


if __name__ == "__main__":
    for kind in (sw.Klondike, sw.Universe):
        game = median(seconds(sw.play_out, kind(seed, timed=False), "steady") for seed in SEEDS)
        print(f"{kind.__name__}: a game takes {1000 * game:.0f} ms")
        for level in (1, 2, 3):
            one, ten = (
                [seconds(sw.puzzles, kind, n, level, seed) for seed in SEEDS] for n in (1, 10)
            )
            print(
                f"  level {level}: one {median(one):.2f} s, at most {max(one):.2f};"
                f" ten {median(ten):.2f} s, at most {max(ten):.2f}"
            )
