"""The internal object behind a `Review`."""

import time

from ..core.clock import ManualClock
from ..core.engine import Engine
from ..core.referee import BETWEEN_ROUNDS
from ..game.game import game_of
from ..lessons.lesson import Lesson
from ..support.jobs import Steps
from ..support.public_objects import engine_of
from ..words import joined, say
from .decisions import decisions_of
from .evaluation import Evaluator, roughly
from .hindsight import Hindsight, hindsight
from .mistakes import MistakeFinder
from .retry import lesson_from
from .time_cost import TimeCost, time_cost

# These time limits apply if the user gives none. Only a very slow machine or a very long game
# reaches the first. The solver's limit is short, because a position that it cannot decide quickly
# may take hours.
_SECONDS_FOR_MISTAKES, _SECONDS_FOR_HINDSIGHT = 120, 6
_SHARE_FOR_MISTAKES = 0.8
# A smaller cost of slowness, as a share of the score, is not worth a sentence.
_LEAST_TIME_COST = 0.005


class Reviewer:
    """Reviews a finished game in small steps. Its results can be read while it works."""

    def __init__(self, game: Engine) -> None:
        # The review keeps its own copy, because an undo could reopen the game.
        self._copy = game_of(game.fresh_copy(ManualClock()))
        self.game.restore_state(game.up_to_date().fork(), 0)
        self.finder = MistakeFinder()
        self.time_cost = TimeCost()
        self.has_mistakes_ready = False
        self.hindsight: Hindsight | None = None

    @property
    def game(self) -> Engine:
        return engine_of(self._copy)

    def run(self, seconds: float | None = None) -> Steps[None]:
        began = time.monotonic()
        limit = _SECONDS_FOR_MISTAKES if seconds is None else _SHARE_FOR_MISTAKES * seconds
        self.time_cost = yield from time_cost(self.game)
        decisions = yield from decisions_of(self.game)
        self.finder = MistakeFinder(began + limit)
        yield from self.finder.run(decisions, self.game.score)
        self.has_mistakes_ready = True
        deadline = time.monotonic() + _SECONDS_FOR_HINDSIGHT if seconds is None else began + seconds
        self.hindsight = yield from hindsight(self.game, deadline)

    @property
    def expected_scores(self) -> list[int]:
        """The final score to expect before each decision so far, and then the true one."""
        is_whole = self.has_mistakes_ready and not self.finder.is_cut_short
        return [*map(round, self.finder.expected), *[self.game.score] * is_whole]

    def lesson(self) -> Lesson:
        if not self.finder.findings:
            raise ValueError("This review found no mistakes, so there is nothing to try again.")
        return lesson_from(self.game, self.finder.findings)

    def summary(self, with_reason: bool = True) -> str:
        """Return a paragraph that starts with what cost the most, and ends with solver results."""
        topics = [self._about_mistakes(with_reason), self._about_time(), self._about_stopping()]
        topics.sort(key=lambda topic: -topic[0])
        afterwards = self.hindsight.summary if self.hindsight else ""
        return joined([*(text for _, text in topics), afterwards])

    def opening(self) -> str:
        """One sentence about the game, and then the costliest mistake."""
        (time_cost, about_time), findings = self._about_time(), self.finder.findings
        if not findings:
            return joined([self._about_mistakes()[1], self._about_stopping()[1] or about_time])
        count = say("review.count", count=len(findings))
        first = (
            say("review.time_first", count=roughly(time_cost))
            if time_cost > findings[0].cost
            else count
        )
        return joined([first, findings[0].in_words()])

    def _about_mistakes(self, with_reason: bool = True) -> tuple[float, str]:
        findings = self.finder.findings
        caveat = say("review.cut_short") if self.finder.is_cut_short else ""
        if not findings:
            return 0, caveat or say("review.no_mistakes")
        others = say("review.other_mistakes", count=len(findings) - 1) if findings[1:] else ""
        costliest = findings[0].in_words() if with_reason else findings[0].headline()
        return findings[0].loss.value, joined([costliest, others, caveat])

    def _about_time(self) -> tuple[float, str]:
        sentences, (same_moves, further_moves, rounds) = [], self.time_cost
        if rounds:
            if self.game.referee.opening.next_round() is None and rounds == (1,):
                sentences.append(say("review.time_ran_out"))
            else:
                numbers = joined(map(str, rounds), ", ")
                sentences.append(say("review.time_ran_out.in", count=len(rounds), rounds=numbers))
        least = max(0, _LEAST_TIME_COST * self.game.score)
        if further_moves > least:
            total = roughly(same_moves + further_moves)
            sentences.append(say("review.time_for_more", count=total))
        if same_moves > least:
            key = "review.time_cost.of_that" if further_moves > least else "review.time_cost"
            sentences.append(say(key, count=same_moves))
        return same_moves + further_moves, joined(sentences)

    def _about_stopping(self) -> tuple[float, str]:
        """Describe the cost of pressing Done between two rounds.

        It is not listed as a mistake, because no move was possible then.
        """
        referee = self.game.referee
        if referee.replayed(referee.events[:-1]).status is not BETWEEN_ROUNDS:
            return 0, ""
        if referee.ended_by != "done":
            return 0, ""
        points = roughly(Evaluator(self.game.observation()).later_rounds.value)
        return points, say("review.stopped", round=referee.position.round, count=points)
