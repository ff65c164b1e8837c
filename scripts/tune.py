"""Tune the weights of the play-out policies with CMA-ES, and store them in weights.json.

    python scripts/tune.py klondike timed_any 300

The arguments are a game, a set of its weights, and a number of generations. Tuning starts from the
stored weights. It needs `pip install ".[tune]"`. It uses the package's compiled play-outs, and each
generation plays new shuffles that are not any numbered deal, so no benchmark's deals are used.
"""

import json
import os
import random
import sys
from pathlib import Path
from statistics import fmean

import cma

import solitaire_widget as sw
from solitaire_widget.klondike.ai import sampler as klondike_sampler
from solitaire_widget.klondike.ai.policy import KlondikeWeights
from solitaire_widget.universe.ai import sampler as universe_sampler
from solitaire_widget.universe.ai.playout import UniverseWeights

GAMES_A_CANDIDATE, CANDIDATES, GAMES_TO_CHECK = 1000, 32, 50_000
PACE_MS = 1500


def klondike(name, seed, count):
    """The arguments of each call. A call has one set of face-up cards, so there are many calls."""
    clock, fills = name.split("_")
    rules = sw.KlondikeRules() if fills == "any" else sw.KlondikeRules.classic()
    pace, win_points = (PACE_MS, 0) if clock == "timed" else (0, klondike_sampler.WIN_POINTS)
    chance = random.Random(seed)
    return [
        (
            *klondike_sampler.new_deals(chance.sample(sw.PACK, 7), rules, pace, win_points),
            seed,
            n,
            1,
        )
        for n in range(count)
    ]


def universe(name, seed, count):
    round = 4 if name == "face_down" else 3
    return [(*universe_sampler.new_deals(sw.UniverseRules(), round, PACE_MS), seed, 0, count)]


GAMES = {
    "klondike": (klondike, klondike_sampler.KERNEL, KlondikeWeights),
    "universe": (universe, universe_sampler.KERNEL, UniverseWeights),
}


def tune(game, name, generations, spread=0.3):
    os.environ["SOLITAIRE_WIDGET_NUMBA"] = "on"
    deals, kernel, kind = GAMES[game]
    play = kernel.compiled()

    def value(weights, calls):
        policies = [kind(*weights)]
        return fmean(points for arguments in calls for points in play(policies, *arguments))

    path = Path(sw.__file__).parent / game / "ai" / "weights.json"
    start = [json.loads(path.read_text())[name].get(field, 0.0) for field in kind._fields]
    search = cma.CMAEvolutionStrategy(
        start, float(spread), {"popsize": CANDIDATES, "seed": 1, "verbose": -9}
    )
    for generation in range(1, int(generations) + 1):
        calls, candidates = deals(name, generation, GAMES_A_CANDIDATE), search.ask()
        search.tell(candidates, [-value(weights, calls) for weights in candidates])
    found = [round(float(weight), 2) for weight in search.mean]
    check = deals(name, 0, GAMES_TO_CHECK)
    before, after = value(start, check), value(found, check)
    print(f"On {GAMES_TO_CHECK:,} other shuffles: {before:,.1f} before, {after:,.1f} after")
    if after > before:
        weights = dict(zip(kind._fields, found, strict=True))
        path.write_text(json.dumps(json.loads(path.read_text()) | {name: weights}, indent=1) + "\n")


if __name__ == "__main__":
    tune(*sys.argv[1:])
