"""The solvers beside plain searches. Arguments pick from: classic, ours, lines, universe."""

import resource
import sys
import time
from functools import cache, partial
from pathlib import Path
from statistics import median

from intervals import median_ms, share

import solitaire_widget as sw
from solitaire_widget.core.awards import total
from solitaire_widget.core.solving import Budget
from solitaire_widget.support.jobs import finish
from solitaire_widget.universe.ai import solver
from solitaire_widget.universe.ai.bits import NEAR, free_places, places_of, stars
from solitaire_widget.universe.rules import opens_a_base

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.plain_search import can_be_won

# Nothing was tuned on these.
DEALS = range(910_001, 910_501)
SECONDS = 5
# The plain search mostly uses all its time, so it gets only the first few.
PLAIN_DEALS = 25


def timed(work, *arguments):
    began = time.perf_counter()
    return work(*arguments), time.perf_counter() - began


def klondike(name, rules):
    verdicts, times = [], []
    for deal in DEALS:
        game = sw.Klondike(deal, rules=rules, timed=False)
        answer, seconds = timed(partial(sw.solve, shorten=False), game, SECONDS)
        for move in answer.moves:
            game.play(move)
        assert game.solved == (answer.verdict == "winnable")
        verdicts.append(answer.verdict)
        times.append(seconds)
    won, unknown = verdicts.count("winnable"), verdicts.count("unknown")
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024  # on Linux
    print(f"{name}: decided {share(len(DEALS) - unknown, len(DEALS))}")
    print(f"  within 1 s {share(sum(seconds < 1 for seconds in times), len(DEALS))}")
    print(f"  median {median_ms(times)}, longest {max(times):.2f} s, peak {megabytes:.0f} MB")
    print(f"  winnable: of those decided {share(won, len(DEALS) - unknown)}")
    print(f"  of all, from {share(won, len(DEALS))} up to {share(won + unknown, len(DEALS))}")

    plain = [can_be_won(sw.Klondike(d, rules=rules).position, SECONDS) for d in DEALS[:PLAIN_DEALS]]
    for theirs, ours in zip(plain, verdicts, strict=False):
        assert theirs is None or ours in ("unknown", "winnable" if theirs else "unwinnable")
    print(f"  plain depth-first search decided {share(len(plain) - plain.count(None), len(plain))}")
    print(f"  on those deals, ours {PLAIN_DEALS - verdicts[:PLAIN_DEALS].count('unknown')}")


def lines():
    for draw in (3, 1):
        found = []
        for deal in DEALS[:150]:
            game = sw.Klondike(deal, rules=sw.KlondikeRules.classic(draw), timed=False)
            first, quick = timed(partial(sw.solve, shorten=False), game, 1)
            if first.moves:
                short, slow = timed(sw.solve, game, SECONDS)
                for move in short.moves:
                    game.play(move)
                assert game.solved
                found.append((len(first.moves), len(short.moves), slow - quick))
        before, after, extra = zip(*found, strict=True)
        print(f"draw {draw}, {len(found)} lines: {median(before)} moves, then {median(after)}")
        print(f"  for {median(extra):.2f} s more, and at most {max(extra):.2f}")


def plain_best(position):
    """Memoised search with no bound, on the same compact state as the solver's."""
    ranks, deck = ([card.rank for card in cards] for cards in (position.table, position.deck))
    rules, near = position.rules, NEAR[position.rules.wrap]

    @cache
    def best(left, drawn, series, bases):
        if not left:
            return 3 * rules.star_points + rules.deck_card_points * (len(deck) - drawn)
        has_deck = drawn < len(deck)
        most = (
            best(left, drawn + 1, 0, (deck[drawn],))
            if has_deck
            else stars(left) * rules.star_points
        )
        for place in free_places(left):
            for index, base in enumerate(bases):
                if near[ranks[place]][base]:
                    rest = left ^ 1 << place
                    after = (*bases[:index], ranks[place], *bases[index + 1 :])
                    opens = bool(rest and has_deck and opens_a_base(rules, series + 1, len(bases)))
                    after += (deck[drawn],) if opens else ()
                    most = max(
                        most,
                        rules.base_points[index]
                        + best(rest, drawn + opens, min(series + 1, 6), after),
                    )
        return most

    return best(places_of(position.table), 0, 0, (position.bases[0].rank,))


def score_of(position, moves):
    points = 0
    for move in moves:
        points += total(position.awards(move, 0))
        position = position.after(move)
    return (points + total(position.closing_awards(0))) / position.round


def universe():
    rounds = []
    for deal in DEALS[:100]:
        position = sw.Universe(deal).position
        while position:
            rounds.append(position)
            position = position.next_round()
    answers, times = zip(
        *(timed(finish, solver.solve(one, Budget(SECONDS))) for one in rounds), strict=True
    )
    verdicts = [answer.verdict for answer in answers]
    print(f"Universe: proved {share(len(rounds) - verdicts.count('unknown'), len(rounds))}")
    print(f"  median {median_ms(times)}; cleared {share(verdicts.count('winnable'), len(rounds))}")
    bests, plain = zip(*(timed(plain_best, one) for one in rounds), strict=True)
    for position, answer, best in zip(rounds, answers, bests, strict=True):
        assert answer.verdict == "unknown" or score_of(position, answer.moves) == best
    print(f"  plain memoised search {median_ms(plain)}: {median(plain) / median(times):.1f} × ours")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("classic", "ours", "lines", "universe"):
        if part in ("lines", "universe"):
            {"lines": lines, "universe": universe}[part]()
        else:
            klondike(part, {"classic": sw.KlondikeRules.classic(), "ours": None}[part])
