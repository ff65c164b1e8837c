"""Tune the weights of the play-out policies with CMA-ES, and store them in weights.json.

    python scripts/tune.py klondike timed_any 300

The arguments are a game, a set of its weights, and a number of generations. Tuning starts from the
stored weights. It needs `pip install ".[tune]"`. Numba compiles the package's own play-outs, and
each generation plays new shuffles that are not any numbered deal, so no benchmark's deals are used.
"""

import json
import sys
from pathlib import Path

import cma
import numba
import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method

import solitaire_widget as sw
from solitaire_widget.klondike.ai import bits, playout, policy
from solitaire_widget.klondike.ai import sampler as klondike_sampler
from solitaire_widget.universe.ai import bits as universe_bits
from solitaire_widget.universe.ai import playout as universe_playout
from solitaire_widget.universe.ai import sampler as universe_sampler

GAMES_A_CANDIDATE, CANDIDATES = 1000, 32
PACE_MS = 1500


@intrinsic
def _count_bits(context, number):
    return number(number), lambda context, builder, signature, values: builder.ctpop(values[0])


overload_method(numba.types.Integer, "bit_count")(lambda n: lambda n: _count_bits(n))
overload_method(numba.types.Integer, "bit_length")(lambda n: lambda n: 64 - leading_zeros(n))


def compile_in_place(module, *names):
    for name in names:
        setattr(module, name, numba.njit(getattr(module, name)))


def compile_klondike():
    places, counts = np.zeros((4, 2, 25, 25, 25, 2), np.int64), np.zeros((4, 2, 25, 25), np.int64)
    for at in np.ndindex(counts.shape):
        draw, may_turn, count, in_waste = at
        if (
            draw
            and in_waste <= count
            and (found := bits.reachable(count, in_waste, draw, may_turn))
        ):
            places[at][: len(found)], counts[at] = found, len(found)

    @numba.njit
    def reachable(count, in_waste, draw, may_turn):
        at = draw, 1 if may_turn else 0, count, in_waste
        return places[at][: counts[at]]

    policy.reachable = reachable
    compile_in_place(policy, "_column_rating", "_foundation_rating")
    compile_in_place(playout, "choose", "_parent_column", "_ending", "play_out")
    return playout.play_out


def klondike(name):
    """Return a function that gives the mean value of some weights on one set of shuffles."""
    play_out = compile_klondike()
    clock, fills = name.split("_")
    rules = sw.KlondikeRules() if fills == "any" else sw.KlondikeRules.classic()
    setting = klondike_sampler.setting_of(rules, PACE_MS if clock == "timed" else 0)
    win_points = 0 if clock == "timed" else klondike_sampler.WIN_POINTS

    @numba.njit
    def mean_value(weights, setting, packs):
        total, no_steps = 0.0, [(0, 0, 0, 0)][:0]
        for pack in packs:
            cards = [1 << card for card in pack]
            downs = [cards[7 + i * (i - 1) // 2 :][:i] for i in range(7)]
            start = cards[:7], list(range(7)), downs, cards[28:]
            points, won = play_out(weights, setting, no_steps, *start, 0, 0, 0, setting.limit_ms)
            total += points + won * win_points
        return total / len(packs)

    return lambda weights, packs: mean_value(policy.KlondikeWeights(*weights), setting, packs)


def compile_universe():
    free, stars = np.zeros(1 << 18, np.int32), np.zeros(1 << 18, np.int8)
    shapes = [0, 1, 3, 5, 7, 11, 15, 23, 31, 37, 39, 47, 55, 63]  # what can be left of a pyramid
    for left in (a | b << 6 | c << 12 for a in shapes for b in shapes for c in shapes):
        free[left], stars[left] = universe_bits.free_mask(left), universe_bits.stars(left)
    universe_playout.free_mask = numba.njit(lambda left: np.int64(free[left]))
    universe_playout.stars = numba.njit(lambda left: np.int64(stars[left]))
    compile_in_place(universe_playout, "choose", "play_out")
    return universe_playout.play_out


def universe(name):
    play_out, rules = compile_universe(), sw.UniverseRules()
    round = 4 if name == "face_down" else 3
    setting = universe_sampler.setting_of(rules, round, PACE_MS)
    size, limit_ms = rules.deck_sizes[round - 1], 1000 * int(rules.seconds[round - 1])

    @numba.njit
    def mean_value(weights, setting, packs):
        total, no_steps = 0, [(0, 0)][:0]
        for pack in packs:
            ranks, fitting = [card // 4 + 1 for card in pack], [0] * 14
            for place in range(18):
                fitting[setting.below[ranks[place]]] |= 1 << place
                fitting[setting.above[ranks[place]]] |= 1 << place
            start = ranks, fitting, ranks[19 : 19 + size], ranks[18:19]
            total += play_out(weights, setting, no_steps, *start, (1 << 18) - 1, 0, limit_ms)
        return total / len(packs)

    return lambda weights, packs: mean_value(
        universe_playout.UniverseWeights(*weights), setting, packs
    )


def shuffles(rng, count):
    return rng.permuted(np.tile(np.arange(52), (count, 1)), axis=1)


def tune(game, name, generations, spread=0.3):
    path = Path(sw.__file__).parent / game / "ai" / "weights.json"
    kind = policy.KlondikeWeights if game == "klondike" else universe_playout.UniverseWeights
    fields = kind._fields
    start = [json.loads(path.read_text())[name].get(field, 0.0) for field in fields]
    value, rng = {"klondike": klondike, "universe": universe}[game](name), np.random.default_rng(1)
    check = shuffles(rng, 50_000)
    search = cma.CMAEvolutionStrategy(
        start, float(spread), {"popsize": CANDIDATES, "seed": 1, "verbose": -9}
    )
    for _ in range(int(generations)):
        packs, candidates = shuffles(rng, GAMES_A_CANDIDATE), search.ask()
        search.tell(candidates, [-value(weights, packs) for weights in candidates])
    found = [round(float(weight), 2) for weight in search.mean]
    before, after = value(map(float, start), check), value(found, check)
    print(f"On {len(check):,} other shuffles: {before:,.1f} before, {after:,.1f} after")
    if after > before:
        stored = json.loads(path.read_text()) | {name: dict(zip(fields, found, strict=True))}
        path.write_text(json.dumps(stored, indent=1) + "\n")


if __name__ == "__main__":
    tune(*sys.argv[1:])
