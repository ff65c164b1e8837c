"""The expert at efforts 1, 4 and 16, on the same deals. It needs Numba.

python benchmarks/effort.py [timed | classic] [number of deals]
"""

import os
import sys
import time
from functools import partial
from statistics import mean

from intervals import resampled

import solitaire_widget as sw

FIRST_DEAL = 90_001  # nothing was tuned on these
os.environ["SOLITAIRE_WIDGET_NUMBA"] = "on"


def result(kind, deal, effort):
    """The score of a timed game, or 100 for a classic one that is cleared with no clock."""
    player = partial(sw.players.expert, effort=effort)
    if kind == "timed":
        return sw.play_out(sw.Klondike(deal, clock=sw.ManualClock()), player).score
    game = sw.Klondike(deal, rules=sw.KlondikeRules.classic(), timed=False)
    return 100 * sw.play_out(game, player).solved


def compare(kind="timed", count="200"):
    deals, first = range(FIRST_DEAL, FIRST_DEAL + int(count)), None
    for effort in (1, 4, 16):
        began = time.process_time()
        results = [result(kind, deal, effort) for deal in deals]
        seconds, first = (time.process_time() - began) / len(deals), first or results
        gains = [ours - theirs for ours, theirs in zip(results, first, strict=True)]
        print(
            f"{kind}, effort {effort}: {resampled(mean, results, '.1f')}, which is "
            f"{resampled(mean, gains, '+.1f')} on effort 1, in {seconds:.2f} s a game",
            flush=True,
        )


if __name__ == "__main__":
    compare(*sys.argv[1:])
