"""A mistake that a review has found: the two lines, and the reason that compares them."""

from dataclasses import dataclass, replace
from html import escape
from typing import NamedTuple

from ..core.exact import ExactResult
from ..core.lines import Line, MoveSequence, contrast
from ..core.moves import Move
from ..core.pointing import moves_marked
from ..core.position import Position
from ..drawing.svg import as_image
from ..support.jobs import Steps
from ..words import joined, say
from .decisions import Decision
from .evaluation import Mean, roughly

MEASURING_BATCHES, MEASURING = 4, 3


class _MistakeFields(NamedTuple):
    """The part of a mistake that is a tuple."""

    number: int
    played: Move | None
    better: Move | None
    cost: int
    reason: str


class Mistake(_MistakeFields):
    """A decision that cost points. A notebook shows its two lines side by side.

    `number` counts the moves from 1. `played` is the move that was made, and `better` is a better
    one. A move of None is Done, whose number is `len(game.history) + 1`. `cost` is how much more
    `better` scores on average, and `reason` says how the two differ.

    `played_line` and `better_line` are tuples of moves that start with those two, and end with the
    move that achieves something or shows a new card. The line for Done is empty.
    """

    played_line: MoveSequence
    better_line: MoveSequence
    _html = ""

    def _repr_html_(self) -> str | None:
        return self._html or None


@dataclass(eq=False)
class Finding:
    """A decision, the best plan that has been found for it, and the loss against that plan."""

    decision: Decision
    better: MoveSequence
    loss: Mean
    played_line: Line[Position]
    better_line: Line[Position]
    reason: str
    is_a_delay: bool = False  # the loss is that of all the draws from here on

    @property
    def cost(self) -> int:
        return roughly(self.loss.value)

    @property
    def better_move(self) -> Move | None:
        return self.better[0] if self.better else None

    def loss_of(self, move: Move | None) -> Steps[Mean]:
        """How much less a move scores than the better plan, with good play afterwards."""
        return self.decision.loss(move, self.better, MEASURING_BATCHES, MEASURING)

    def headline(self) -> str:
        number, cost = self.decision.number, self.cost
        if not self.better or self.is_a_delay:
            return say(
                "review.delay" if self.better else "review.late_done", number=number, count=cost
            )
        played = self.decision.in_words(self.decision.played)
        key = "review.mistake" if cost else "review.lost_the_game"
        return say(key, number=number, played=played, count=cost)

    def in_words(self) -> str:
        return joined([self.headline(), self.reason])

    def as_mistake(self) -> Mistake:
        decision = self.decision
        mistake = Mistake(
            decision.number, decision.played, self.better_move, self.cost, str(self.reason)
        )
        sides = _side("played", self.played_line) + _side("better", self.better_line)
        vars(mistake).update(
            played_line=self.played_line.moves,
            better_line=self.better_line.moves,
            _html=f'<div class="tex2jax_ignore mathjax_ignore"><p><b>{escape(self.headline())}</b> '
            f"{escape(self.reason)}</p>"
            f'<div style="display:flex;flex-wrap:wrap;gap:12px">{sides}</div></div>',
        )
        return mistake


def _side(name: str, line: Line[Position]) -> str:
    scene = line.observation.scene()
    first = line.moves[:1]  # the arrow of a later move would not fit this position
    arrows = (first, ()) if name == "better" else ((), first)
    picture = as_image(replace(scene, marks=moves_marked(scene, (), *arrows)))
    moves = "".join(
        f"<li>{escape(words)}{f' ({points:+,})' if points else ''}</li>"
        for words, points in line.parts("told")
    )
    title = escape(say(f"table.button.{name}_moves"))
    style = "flex:1 1 280px;max-width:480px"
    return f'<div style="{style}"><b>{title}</b>{picture}<ol>{moves}</ol></div>'


def finding_for(decision: Decision, better: MoveSequence, loss: Mean) -> Finding | None:
    """None if no difference can be named that the player could have seen."""
    evaluator = decision.evaluator
    for line in evaluator.lines_to_show(better) if better else [evaluator.line(better)]:
        played = decision.played_line(line)
        if not decision.played:
            reason: str | None = joined(
                [contrast("done", played, line), evaluator.sampler.point_of(line)]
            )
        elif not better:
            reason = contrast("late_done", played, line)
        else:
            reason = next(filter(None, evaluator.sampler.contrasts(played, line)), None)
        if reason:
            return Finding(decision, better, loss, played, line, reason)
    return None


def exact_finding(decision: Decision, best: ExactResult, own: ExactResult) -> Finding:
    """`own` is the best that could follow the played move."""
    observation = decision.evaluator.observation
    line = Line(observation, best.line)
    played = decision.played_line(line)
    values = {"played": decision.in_words(decision.played), "better": line.in_words()}
    if best.is_won and not own.is_won:
        is_over = len(played.moves) == 1 and played.end.is_finished
        reason = say("contrast.exact.ends" if is_over else "contrast.exact.clears", **values)
    else:
        reason = say("contrast.exact.points", count=best.points, other=own.points, **values)
    return Finding(decision, best.line, Mean(best.points - own.points, 0), played, line, reason)
