"""Questions for the solvers: can this be won, and which deal can?"""

import random
from collections.abc import Callable
from typing import Any

from ..core.referee import BETWEEN_ROUNDS, OVER
from ..core.solving import Answer, Budget
from ..game.game import Game
from ..game.registry import require_game, require_kind
from ..klondike.ai import solver as klondike_solver
from ..support.checks import duration, rules_or_default
from ..support.jobs import Steps, finish
from ..universe.ai import solver as universe_solver
from ..words import say

SOLVERS: dict[str, Callable[[Any, Budget], Steps[Answer]]] = {
    "klondike": klondike_solver.solve,
    "universe": universe_solver.solve,
}
MOST_TRIES = 200


def solve(game: Game[Any], seconds: float = 5) -> Answer:
    """Whether the game, or in Universe this round, can be won from here, seeing every card.

    The game is left as it is, and its clock stands still meanwhile.
    """
    require_game("solve", game)
    budget = Budget(duration("seconds", seconds, low=0))
    if game.status in (OVER, BETWEEN_ROUNDS):
        return Answer("winnable" if game.position.is_won else "unwinnable")
    with game._off_the_clock():
        return finish(SOLVERS[game._name](game.position, budget))


def winnable_deal(game: type[Game[Any]], *, rules: Any = None, seed: int | None = None) -> int:
    """The number of a deal that can be won; in Universe, every round can be cleared."""
    require_kind("winnable_deal", game)
    deal = finish(find_winnable_deal(game, rules, seed))
    if deal is None:
        raise ValueError(say("review.no_deal", tries=MOST_TRIES))
    return deal


def find_winnable_deal(
    kind: type[Game[Any]], rules: Any, seed: int | None = None
) -> Steps[int | None]:
    rng, rules = random.Random(seed), rules_or_default(rules, kind._dealer.RULES)
    for _ in range(MOST_TRIES):
        deal = rng.randrange(1, 10**9)
        position = kind._dealer.dealt(deal, rules)
        while position:
            # A count of positions, not a time, so that a seed gives the same deal on any machine.
            answer = yield from SOLVERS[kind._name](position, Budget(most=100_000))
            if answer.verdict != "winnable":
                break
            position = position.next_round()
        else:
            return deal
        yield
    return None
