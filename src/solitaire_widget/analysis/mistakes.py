"""Finds the decisions that cost a player the most points, by what they could see at the time."""

import math
import time
from collections.abc import Iterator
from statistics import fmean

from ..core.exact import best_outcome
from ..core.lines import DONE
from ..core.sampling import ORDINARY_PLAY
from ..support.jobs import Steps
from .decisions import Decision
from .evaluation import Mean, difference
from .findings import MEASURING_BATCHES, Finding, exact_finding, finding_for
from .second_opinion import steady_gain
from .stuck import delay, stretches_of_draws

MOST_MISTAKES = 5
# Every decision is estimated from a few samples. Those that seem to lose the most are estimated
# again from more samples, and the worst of those are examined in full.
_MOVES_AT_FULL_EFFORT, _LONGER_LOOKS, _EXAMINED = 100, 24, 9
_QUICK_BATCHES, _LONGER_BATCHES, _CHOOSING_BATCHES = 1, 2, 6
_QUICK, _LONGER, _CHOOSING, _CONFIRMING = 0, 1, 2, 5  # stages
# A loss must be this many standard errors, and this share of the points that its round is worth.
_STANDARD_ERRORS, _SHARE_OF_A_ROUND = 3, 0.025
_LEAST_COST_OF_A_LATE_DONE = 5


class MistakeFinder:
    """Looks through a game's decisions. Its results can be read while it works."""

    def __init__(self, deadline: float = math.inf) -> None:
        self._deadline = deadline  # on `time.monotonic`
        self.expected: list[float] = []  # the final score to expect before each decision
        self.findings: list[Finding] = []  # from the costliest
        self.progress = 0.0
        self.is_cut_short = False
        self._round_values: dict[int, float] = {}

    def run(self, decisions: list[Decision], final_score: int) -> Steps[None]:
        suspicion: dict[Decision, float] = {}
        batches = _QUICK_BATCHES * min(1, _MOVES_AT_FULL_EFFORT / max(1, len(decisions)))
        for decision in self._in_time(decisions, 0.5):
            score, suspicion[decision] = yield from _look(decision, batches, _QUICK)
            self._note_expected(decision, score)
        found = [] if self.is_cut_short else _late_done(decisions, self.expected, final_score)
        for stretch in () if self.is_cut_short else stretches_of_draws(decisions):
            finding = yield from delay(stretch, decisions, final_score)
            if finding and self._is_clear(finding.decision, finding.loss):
                found = [other for other in found if other.decision not in stretch] + [finding]
                # Its cost includes that of pressing Done right afterwards.
                stretch += [last for last in decisions[stretch[-1].number :][:1] if not last.played]
                suspicion = {key: loss for key, loss in suspicion.items() if key not in stretch}
        found += yield from self._exact(suspicion)
        for decision in self._in_time(_most_suspect(suspicion, _LONGER_LOOKS), 0.15):
            _, loss = yield from _look(decision, _LONGER_BATCHES, _LONGER)
            suspicion[decision] = (suspicion[decision] + 2 * loss) / 3
        for decision in self._in_time(_most_suspect(suspicion, _EXAMINED), 0.35):
            if finding := (yield from self._examine(decision)):
                found.append(finding)
        self.findings = _distinct(sorted(found, key=lambda one: -one.loss.value))[:MOST_MISTAKES]

    def _exact(self, suspicion: dict[Decision, float]) -> Steps[list[Finding]]:
        """Judge each round's last decisions exactly, and take them out of `suspicion`."""
        found, too_large = [], set()
        for decision in self._in_time([*suspicion][::-1], 0):
            if (round := decision.game.position.round) in too_large or decision.is_penalised:
                continue
            if not (outcomes := (yield from decision.evaluator.exact_outcomes())):
                too_large.add(round)
                continue
            best, own = best_outcome(outcomes), outcomes.get(decision.played)
            # Done in a game with rounds also gives up the later ones, which must be estimated.
            if not own or not (decision.played or decision.game.position.next_round() is None):
                continue
            del suspicion[decision]
            is_clear = self._is_clear(decision, Mean(best.points - own.points, 0))
            if best.line and (is_clear or best.is_won > own.is_won):
                found.append(exact_finding(decision, best, own))
        return found

    def _in_time(self, decisions: list[Decision], share_of_work: float) -> Iterator[Decision]:
        for decision in decisions:
            if time.monotonic() > self._deadline:
                self.is_cut_short = True
                return
            yield decision
            self.progress += share_of_work / len(decisions)

    def _note_expected(self, decision: Decision, score: float) -> None:
        self.expected.append(score)
        evaluator = decision.evaluator
        in_this_round = score - evaluator.later_rounds.value - evaluator.observation.score
        self._round_values.setdefault(decision.game.position.round, in_this_round)

    def _examine(self, decision: Decision) -> Steps[Finding | None]:
        """Return a finding if the move loses points under several styles of later play."""
        evaluator, played = decision.evaluator, decision.plan
        plans = yield from evaluator.advisable_plans()
        better = yield from evaluator.best([DONE, *plans], _CHOOSING_BATCHES, _CHOOSING)
        if (
            not better
            or better[:1] == played
            or not (decision.played or evaluator.has_a_point(better))
        ):
            return None
        if not (finding := finding_for(decision, better, Mean(0, 0))):
            return None
        good = yield from finding.loss_of(decision.played)
        if not self._is_clear(decision, good):
            return None
        ordinary = yield from evaluator.gain(
            better, played, 2 * MEASURING_BATCHES, _CONFIRMING, ORDINARY_PLAY
        )
        if not self._is_clear(decision, ordinary):
            return None
        losses = [good, ordinary]
        # A wrong card needs no second opinion. In a user's own game, `steady` is far too slow.
        if decision.game.definition.is_built_in and not decision.is_penalised:
            losses.append((yield from steady_gain(evaluator, better, played)))
            # `steady` gives up too early itself, so it cannot excuse an early Done.
            if decision.played and losses[-1].value <= losses[-1].error:
                return None
        values, errors = zip(*losses, strict=True)
        finding.loss = Mean(fmean(values), math.hypot(*errors) / len(losses))
        return finding

    def _is_clear(self, decision: Decision, loss: Mean) -> bool:
        share = 0 if decision.is_penalised else _SHARE_OF_A_ROUND
        least = share * self._round_values[decision.game.position.round]
        return loss.value >= max(1, least, _STANDARD_ERRORS * loss.error)


def _look(decision: Decision, batches: float, stage: int) -> Steps[tuple[float, float]]:
    """The score that the play-out's own move leads to, and how much less the player's does."""
    own = yield from decision.evaluator.samples(None, batches, stage)
    played = yield from decision.evaluator.samples(decision.plan, batches, stage)
    return Mean.of(own).value, difference(own, played).value


def _most_suspect(suspicion: dict[Decision, float], count: int) -> list[Decision]:
    # Done is always examined, because a play-out may miss the only move that makes progress.
    suspects = [one for one, loss in suspicion.items() if loss > 0 or one.played is None]
    return sorted(suspects, key=lambda one: (one.played is not None, -suspicion[one]))[:count]


def _late_done(decisions: list[Decision], expected: list[float], final_score: int) -> list[Finding]:
    """The points lost by playing on after nothing more could be gained. They are exact."""
    found = []
    for decision, score in zip(decisions[::-1], expected[::-1], strict=True):
        evaluator = decision.evaluator
        for_done = evaluator.observation.score + evaluator.sampler.points_for_done()
        if score > for_done + 0.5:
            break
        if decision.played and for_done - final_score >= _LEAST_COST_OF_A_LATE_DONE:
            found = [finding_for(decision, DONE, Mean(for_done - final_score, 0))]
    return [*filter(None, found)]


def _distinct(findings: list[Finding]) -> list[Finding]:
    """Keep only the first of several findings that miss the same card in the same round."""
    first: dict[object, Finding] = {}
    for one in findings:
        card = one.better[-1].card if one.better else None
        is_repeatable = card and not one.decision.is_penalised and one.loss.error
        first.setdefault((one.decision.game.position.round, card) if is_repeatable else one, one)
    return list(first.values())
