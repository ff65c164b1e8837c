"""A lesson made from a player's own mistakes."""

from collections.abc import Sequence
from functools import cache

from ..core.engine import Engine
from ..core.moves import Move
from ..game.game import game_of
from ..lessons.goals import DONE, Goal
from ..lessons.lesson import Lesson
from ..lessons.step import Step
from ..support.jobs import finish
from ..words import joined, say
from .evaluation import roughly
from .findings import Finding

# A move passes if it loses no more than this share of what the mistake lost.
_SHARE_FORGIVEN = 1 / 3


class NearlyBest(Goal):
    """A goal that is met by one move that is about as good as the best."""

    def __init__(self, finding: Finding) -> None:
        self._finding = finding
        self.written = [finding.decision.number, finding.decision.played]
        self._measured = cache(lambda move: roughly(finish(finding.loss_of(move)).value))
        self._latest_loss = 0

    def is_met(self, game: Engine, made: Sequence[str]) -> bool:
        if len(made) != 1:
            return False
        move, finding = made[0] if isinstance(made[0], Move) else None, self._finding
        if move == finding.better_move:
            return True
        is_repeated = move == finding.decision.played
        self._latest_loss = finding.cost if is_repeated else self._measured(move)
        # Any move that earns nothing is a smaller mistake than a long delay before Done.
        return (
            bool(finding.better)
            and not is_repeated
            and self._latest_loss <= _SHARE_FORGIVEN * finding.cost
        )

    def is_missed(self, made: Sequence[str]) -> bool:
        return bool(made)

    def shortfall(self, game: Engine) -> str:
        if not self._finding.better:
            return say("review.retry.nothing_to_gain")
        return say("review.retry.worse", count=self._latest_loss)


def lesson_from(game: Engine, findings: list[Finding]) -> Lesson:
    """One step for each finding, in the same order."""
    return Lesson(map(_step, findings), say("review.retry.title", game=game.definition.title))


def _step(finding: Finding) -> Step:
    text = joined([finding.headline(), say("review.retry.task")])
    return Step(
        game_of(finding.decision.game),
        text,
        NearlyBest(finding),  # type: ignore[arg-type]  # a Goal is for the package's own use
        answer=[finding.better_move or DONE],
        right=finding.reason,
    )
