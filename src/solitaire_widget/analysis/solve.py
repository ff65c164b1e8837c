"""Uses the solvers to decide whether a game can be won, and to find a deal that can."""

import random
from dataclasses import replace
from typing import Literal

from ..core.definition import AnyDefinition
from ..core.difficulty import DIFFICULTIES
from ..core.position import Position
from ..core.referee import BETWEEN_ROUNDS, OVER
from ..core.rules import Rules
from ..core.solving import Answer, Budget
from ..game.game import Game, require_game
from ..game.registry import require_kind
from ..support.checks import duration, flag, one_of
from ..support.jobs import Steps, finish
from ..words import say
from .grades import ease

MOST_TRIES = 200
_SECONDS_TO_SHORTEN = 0.95


def solve(game: Game, seconds: float = 5, *, shorten: bool = True) -> Answer:
    """Whether the game, or in Universe this round, can be won from here, seeing every card.

    After `seconds` the verdict is "unknown". The game is not changed, and its clock is frozen
    during the search. With `shorten`, up to a second of that time is spent shortening the solution.

    >>> solve(Klondike(deal=5)).verdict
    'winnable'
    """
    engine = require_game("solve", game)
    budget, shorten = Budget(duration("seconds", seconds, low=0)), flag("shorten", shorten)
    if engine.status in (OVER, BETWEEN_ROUNDS):
        return Answer("winnable" if engine.position.is_won else "unwinnable")
    with engine.off_the_clock():
        definition, position = engine.definition, engine.position
        answer = finish(definition.solve(position, budget))
        if not shorten or not answer.moves or answer.moves != answer.winning_moves:
            return replace(answer, reason=str(answer.reason))
        spare = Budget(min(budget.seconds_left, _SECONDS_TO_SHORTEN))
        moves = finish(definition.shortened(position, answer.moves, spare))
        return replace(answer, moves=moves, winning_moves=moves.copy())


def winnable_deal(
    game: type[Game],
    *,
    rules: Rules | None = None,
    seed: int | None = None,
    difficulty: Literal["easy", "medium", "hard"] | None = None,
) -> int:
    """The number of a deal that can be won; in Universe, every round can be cleared.

    `difficulty` is "easy", "medium" or "hard". The same `seed` gives the same deal.

    >>> game = Klondike(deal=winnable_deal(Klondike))
    """
    definition = require_kind("winnable_deal", game)
    grade = None if difficulty is None else one_of("difficulty", difficulty, DIFFICULTIES)
    deal = finish(find_winnable_deal(definition, definition.checked_rules(rules), seed, grade))
    if deal is None:
        raise ValueError(no_deal_found(grade))
    return deal


def no_deal_found(difficulty: str | None) -> str:
    return say("review.no_graded_deal" if difficulty else "review.no_deal", tries=MOST_TRIES)


def find_winnable_deal(
    definition: AnyDefinition,
    rules: Rules,
    seed: int | None = None,
    difficulty: str | None = None,
) -> Steps[int | None]:
    rng = random.Random(seed)
    for _ in range(MOST_TRIES):
        deal = rng.randrange(1, 10**9)
        if difficulty:
            least, most = definition.grades[difficulty]
            if not least <= (yield from ease(definition, rules, deal)) <= most:
                continue
        position: Position | None = definition.dealt(deal, rules)
        while position:
            # Limit positions and not time, so that a seed gives the same deal on any machine.
            answer = yield from definition.solve(position, Budget(most=100_000))
            if answer.verdict != "winnable":
                break
            position = position.next_round()
        else:
            return deal
        yield
    return None
