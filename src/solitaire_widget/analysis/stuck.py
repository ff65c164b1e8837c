"""Finds where a player went on drawing although a useful move could be made."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from ..core.lines import Line, contrast
from ..core.moves import DRAW
from ..support.jobs import Steps
from ..words import joined
from .decisions import Decision
from .evaluation import Evaluator, Mean, difference
from .findings import MEASURING, MEASURING_BATCHES, Finding

# A few draws before the end are an ordinary mistake. After two passes, nothing new comes up.
_FEWEST_DRAWS, _MOST_DRAWS_SEARCHED = 4, 50
_CHOOSING_BATCHES, _CHOOSING = 2, 2


def stretches_of_draws(decisions: list[Decision]) -> Iterator[list[Decision]]:
    """Each run of draws that goes round the stock, or that lasts until the game ends."""
    for is_draw, group in groupby(decisions, lambda decision: decision.played is DRAW):
        stretch = [*group]
        if is_draw and len(stretch) >= _FEWEST_DRAWS and stretch[0].evaluator.sampler.has_a_stock:
            has_gone_round = len({decision.game.position for decision in stretch}) < len(stretch)
            if has_gone_round or _ends_the_game(stretch, decisions):
                yield stretch


def _ends_the_game(stretch: list[Decision], decisions: list[Decision]) -> bool:
    return all(later.played is None for later in decisions[stretch[-1].number :])


def delay(
    stretch: list[Decision], decisions: list[Decision], final_score: int
) -> Steps[Finding | None]:
    """The first chance to make a useful move, and what the whole delay cost."""
    for decision in stretch[:_MOST_DRAWS_SEARCHED]:
        evaluator = decision.evaluator
        plans = yield from evaluator.advisable_plans()
        if chances := [plan for plan in plans if plan[0].card and evaluator.has_a_point(plan)]:
            break
    else:
        return None
    better = yield from evaluator.best(chances, _CHOOSING_BATCHES, _CHOOSING)
    if _ends_the_game(stretch, decisions):
        score, error = yield from evaluator.expected(better, MEASURING_BATCHES, MEASURING)
        loss = Mean(score - final_score, error)
    else:  # only the time was lost
        late = decisions[stretch[-1].number].evaluator
        early = Evaluator(replace(late.observation, ms_left=evaluator.observation.ms_left))
        high = yield from early.samples(None, MEASURING_BATCHES, MEASURING)
        loss = difference(high, (yield from late.samples(None, MEASURING_BATCHES, MEASURING)))
    played, line = Line(evaluator.observation, (DRAW,)), evaluator.lines_to_show(better)[0]
    reason = contrast("stuck", played, line, count=stretch[-1].number - decision.number + 1)
    return Finding(
        decision,
        better,
        loss,
        played,
        line,
        joined([reason, evaluator.sampler.point_of(line)]),
        is_a_delay=True,
    )
