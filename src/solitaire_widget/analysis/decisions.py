"""Each decision of a finished game, with what the player could see when they made it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..core.engine import Engine
from ..core.lines import DONE, Line, MoveSequence
from ..core.moves import Move
from ..core.observation import USUAL_PACE_MS
from ..core.phrasing import Voice, choice_in_words
from ..core.position import Position
from ..core.referee import BETWEEN_ROUNDS, PLAYING
from ..game import past
from ..game.game import game_of
from ..support.jobs import Steps
from ..support.public_objects import engine_of
from .evaluation import Evaluator, Mean

# The player's own next moves are tried as plans of these lengths, and also at their full length.
_LENGTHS_OF_OWN_PLANS = (2, 3, 5)
_LONGEST_OWN_PLAN, _LONGEST_LINE = 100, 30


@dataclass(eq=False)
class Decision:
    """A move or Done. `number` counts from 1, and `game` is in the state just before it."""

    number: int
    played: Move | None
    game: Engine
    own_plan: MoveSequence = ()  # the player's moves from here, until they saw a new card

    def __getstate__(self) -> tuple[object, ...]:
        return self.number, self.played, game_of(self.game), self.own_plan

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.number, self.played, game, self.own_plan = state
        self.game = engine_of(game)

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.game.observation())

    def in_words(self, move: Move | None, voice: Voice = "mentioned") -> str:
        return choice_in_words(move, voice, self.evaluator.observation)

    @property
    def plan(self) -> MoveSequence:
        return (self.played,) if self.played else DONE

    @property
    def is_penalised(self) -> bool:
        return self.played is not None and self.game.position.is_mistake(self.played)

    def played_line(self, better: Line[Position]) -> Line[Position]:
        """The player's moves up to one that scores, with as many cards as the better line has.

        It goes on to each card of the better line that the player did play before seeing a new one.
        """
        observation = self.evaluator.observation
        own = Line(observation, self.own_plan[: 1 if self.is_penalised else _LONGEST_LINE])
        cards = [number for number, move in enumerate(own.moves, 1) if move.card]
        enough = cards[max(0, sum(bool(move.card) for move in better.moves) - 1) :]
        ends = [number for number in enough if own.earnings[number - 1] > 0] or cards[-1:]
        wanted = {move.card for move in better.moves if self.evaluator.sampler.has_a_stock}
        shared = [number for number in cards if own.moves[number - 1].card in wanted]
        return Line(observation, own.moves[: max(ends[:1] + shared, default=None)])

    def ways_on(self, move: Move | None, better: MoveSequence) -> list[MoveSequence]:
        """Return the plans that begin with `move`. The move is judged by the best of them."""
        if move is None:
            return [DONE]
        own = self.own_plan if move == self.played else ()
        beginnings = (own[:length] for length in (*_LENGTHS_OF_OWN_PLANS, len(own)) if own)
        return list(dict.fromkeys([*self.evaluator.ways_on(move, better), *beginnings]))

    def loss(
        self, move: Move | None, better: MoveSequence, batches: float, stage: int
    ) -> Steps[Mean]:
        """How much less `move` scores than `better`. It uses this stage and the next."""
        way = yield from self.evaluator.best(self.ways_on(move, better), batches, stage)
        return (yield from self.evaluator.gain(better, way, batches, stage + 1))


def decisions_of(game: Engine) -> Steps[list[Decision]]:
    decisions: list[Decision] = []
    earlier = past.state_of(game.referee.replayed(()))
    for count, (move, before, after) in enumerate(_moves_and_done(game)):
        is_new_round = earlier.position.round != before.position.round
        # A slow move is judged as if its time had passed first. Slowness is reported by itself.
        ms_left = min(
            before.position.limit_ms if is_new_round else earlier.ms_left,
            before.ms_left + (USUAL_PACE_MS if move else 0),
        )
        carried = before.carried._replace(status=PLAYING, ms_left=ms_left if game.timed else None)
        decision = Decision(
            count + 1, move, Engine.continuing(game.definition, before.position, carried)
        )
        decisions.append(decision)
        earlier = after
        yield
    for decision, later in zip(decisions[::-1], [None, *decisions[::-1]], strict=False):
        if decision.played:
            goes_on = later and not later.is_penalised and _known(later) == _known(decision)
            rest = later.own_plan if later and goes_on else ()
            decision.own_plan = (decision.played, *rest[: _LONGEST_OWN_PLAN - 1])
        yield
    return decisions


def _known(decision: Decision) -> object:
    return decision.game.position.round, decision.game.observation().unseen


def _moves_and_done(game: Engine) -> Iterator[tuple[Move | None, past.PastState, past.PastState]]:
    yield from ((one.move, one.before, one.after) for one in past.moves_of(game))
    referee = game.referee
    if referee.ended_by == "done":
        before = past.state_of(referee.replayed(referee.events[:-1]))
        if before.carried.status is not BETWEEN_ROUNDS:
            yield None, before._replace(ms_left=referee.deadline - referee.ms), before
