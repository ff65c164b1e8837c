"""The experts and the review with Numba, beside the same work in plain Python."""

import os
import time
from statistics import mean

from intervals import ratio

import solitaire_widget as sw

DEALS = range(91_001, 91_013)  # nothing was tuned on these


def expert(kind):
    return lambda deal: sw.play_out(kind(deal, clock=sw.ManualClock()), "expert").to_json()


def review(deal):
    player = ("greedy", "steady")[deal % 2]
    return sw.review(sw.play_out(sw.Klondike(deal, clock=sw.ManualClock()), player)).mistakes


def timed(work, deal, mode):
    os.environ["SOLITAIRE_WIDGET_NUMBA"], began = mode, time.process_time()
    return work(deal), time.process_time() - began


if __name__ == "__main__":
    print(f"Loading or compiling: {timed(expert(sw.Klondike), 1, 'on')[1]:.1f} s")
    for name, work in (
        ("Klondike's expert", expert(sw.Klondike)),
        ("Universe's expert", expert(sw.Universe)),
        ("A Klondike review", review),
    ):
        (plain, slow), (compiled, fast) = (
            zip(*(timed(work, deal, mode) for deal in DEALS), strict=True) for mode in ("off", "on")
        )
        assert plain == compiled
        print(f"{name}: {mean(slow):.2f} s, and {mean(fast):.2f} s with Numba: {ratio(slow, fast)}")
