"""Whether the review is right, and how long it takes beside the expert. Arguments name the games.

Each reported mistake is checked with the public API alone. Both lines are played on fresh samples,
and another player goes on from each. The review never uses `greedy`. It does ask `steady` for a
second opinion, on other samples, so that check is not independent.
"""

import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import takewhile
from multiprocessing import get_context
from statistics import mean, median

from intervals import ratio, resampled, share

import solitaire_widget as sw

# Nothing was tuned on these.
DEALS, STUCK_DEALS = range(62_001, 62_011), range(62_001, 62_041)
PLAYERS = ("beginner", "random", "greedy", "steady", "expert")
CHECKERS, SAMPLES = ("steady", "greedy"), 60


def timed(work, *arguments):
    began = time.process_time()
    return work(*arguments), time.process_time() - began


def beginner(seed):
    """Plays like `steady`, but overlooks one move in five, and draws instead."""
    chance = random.Random(seed)

    def play(view):
        move = sw.players.steady(view)
        return "draw" if move and "draw" in view.legal_moves() and chance.random() < 0.2 else move

    return play


def stuck():
    """From some move on, the beginner sees nothing more, and draws until the time is up."""
    named = []
    for deal in STUCK_DEALS:
        game, blind_from = sw.Klondike(deal, clock=sw.ManualClock()), 3 + deal % 25
        while len(game.history) < blind_from and (move := sw.players.steady(game.view())):
            game.play(move)
            game.clock.advance(2)
        missed = None
        while not game.is_over and "draw" in game.legal_moves():
            if not missed and (move := sw.players.steady(game.view())) and move.card:
                missed = len(game.history) + 1
            game.play("draw")
            game.clock.advance(2)
        if missed and game.is_over:
            delays = (one for one in sw.review(game).mistakes if "in a row" in one.reason)
            named.append(any(one.number <= missed and one.better.card for one in delays))
    print(f"Stuck: a missed move is named by its first chance in {share(sum(named), len(named))}")


def opinions(kind):
    """Follows the first choice to the end of the game, and compares the hint with it on the way."""
    agree, ties, sizes, seconds, lengths = [], [], [], [], []
    for deal in DEALS[::2]:
        game = kind(deal, clock=sw.ManualClock()) if deal % 4 == 1 else kind(deal, timed=False)
        while not game.is_over:
            game.start()
            hint, thinking = timed(game.hint)
            choices = sw.analyse(game)
            seconds.append(thinking)
            if len(choices) > 2:
                agree.append(any(one.move == hint.move and one.rank == 1 for one in choices))
                ties.append(sum(one.rank == 1 for one in choices))
                sizes.append(len(choices))
            game.play(choices[0].move) if choices[0].move else game.done()
            if game.timed:
                game.clock.advance(1.5)
        lengths.append(len(game.history))
    print(
        f"{kind.__name__}: the hint has rank 1 in {share(sum(agree), len(agree))}, and takes "
        f"{1000 * median(seconds):.0f} ms (at most {1000 * max(seconds):.0f}). "
        f"Of {mean(sizes):.1f} choices, {mean(ties):.1f} share rank 1. "
        f"Each game ended within {max(lengths)} moves."
    )


def score_after(view, line, seed, whole_game, checker):
    game, planned = view.sample(random.Random(seed)), iter(line)
    if not (move := next(planned, None)):
        game.done()
        return game.score
    game.clock.advance(1.5)
    while game.status == "playing":
        game.play(move) if move and move != "done" else game.done()
        if game.status == "playing" and (
            move := next(planned, None) or getattr(sw.players, checker)(game.view())
        ):
            game.clock.advance(1.5)
    return (sw.play_out(game, checker) if whole_game else game).score


def as_played(mistake, game):
    """A delay is checked as a whole: all of its draws, and Done if that came next."""
    if "in a row" not in mistake.reason:
        return mistake.played_line
    later = [entry.move for entry in game.history[mistake.number - 1 :]]
    draws = [*takewhile(lambda move: move.is_draw, later)]
    return draws + ["done"] * (draws == later)


def true_gain(mistake, played, step, checker):
    # Later rounds are the same after any two moves, so they count only against Done.
    view, whole_game = step.game.view(), None in (mistake.played, mistake.better)
    return mean(
        score_after(view, mistake.better_line, seed, whole_game, checker)
        - score_after(view, played, seed, whole_game, checker)
        for seed in range(SAMPLES)
    )


def measure(kind):
    checked, experts_seconds = [], []
    for player in reversed(PLAYERS):
        costs, counts, seconds, scores = [], [], [], []
        for deal in DEALS:
            who = beginner(deal) if player == "beginner" else player
            game, playing = timed(sw.play_out, kind(deal, clock=sw.ManualClock()), who)
            experts_seconds += [playing] * (player == "expert")
            # It is reviewed in a new process, where none of the expert's results are cached.
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                review, reviewing = process.submit(timed, sw.review, game).result()
            scores.append(game.score)
            seconds.append(reviewing)
            costs.append(sum(mistake.cost for mistake in review.mistakes))
            counts.append(len(review.mistakes))
            steps = review.lesson().steps if review.mistakes else ()
            for mistake, step in zip(review.mistakes, steps, strict=True):
                played = as_played(mistake, game)
                gains = (true_gain(mistake, played, step, checker) for checker in CHECKERS)
                checked.append((mistake.cost, *gains))
        slowest = max(ours / theirs for ours, theirs in zip(seconds, experts_seconds, strict=True))
        print(
            f"{kind.__name__}, {player}: score {mean(scores):,.0f}, "
            f"cost {resampled(mean, costs, ',.0f')} in "
            f"{mean(counts):.1f} mistakes; {mean(seconds):.1f} s, which is "
            f"{ratio(seconds, experts_seconds)} the expert's time, and at most {slowest:.1f} ×"
        )
    claims, *results = zip(*checked, strict=True)
    for checker, gains in zip(CHECKERS, results, strict=True):
        better, equal = sum(gain > 0 for gain in gains), gains.count(0)
        print(f"  with {checker}: better in {share(better, len(gains))}, and equal in {equal};")
        print(f"    the mean gain was {ratio(gains, claims)} the cost claimed")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("Klondike", "Universe"):
        opinions(getattr(sw, name))
        measure(getattr(sw, name))
        if name == "Klondike":
            stuck()
