"""Plays out guesses of a user's game quickly, for `analyse` and the review."""

import random
from collections import Counter
from collections.abc import Sequence

from ..core.lines import Line, MoveSequence, what_follows
from ..core.moves import Move
from ..core.observation import Observation
from ..core.sampling import Sampler
from ..support.jobs import Steps
from ..words import joined
from .evaluation import Evaluation
from .mechanics import Action, State
from .players import MOST_IDLE_MOVES, WORTH_OF_SCORING, best_line
from .position import PatiencePosition, turns_up_a_card

_MOST_MOVES = 300
_LONGEST_LINE, _MOST_BRANCHES = 6, 2
_CARELESS_SHARE = 0.1  # of the moves, when the noise is 1


class PatienceSampler(Sampler[PatiencePosition]):
    """A sampler whose play-outs look one move ahead, and press Done at the best moment."""

    def __init__(self, observation: Observation[PatiencePosition], pace_ms: int) -> None:
        super().__init__(observation, pace_ms)
        self._mechanics = observation.masked.mechanics
        self._evaluation = Evaluation(observation.masked.plan)

    def plans(self) -> list[MoveSequence]:
        """Of several moves with the same result, such as a pair made either way, only the first."""
        position = self.observation.guess(self.observation.rng())
        plan, distinct = position.plan, dict[object, Move]()
        for move, action in position.actions.items():
            piles = Counter(
                (
                    plan.families[stack.index]
                    if action and not action.target.cards
                    else stack.index,
                    stack.cards if plan.piles[stack.index].fanned else tuple(sorted(stack.cards)),
                )
                for stack in position.mechanics.after(position.state, action)
                if stack not in position.state
            )
            key = frozenset(piles.items()), position.mechanics.points(position.state, action)
            distinct.setdefault(key, move)
        return [(move,) for move in distinct.values()]

    def useful_plans(self) -> Steps[list[MoveSequence]]:
        """The line that a hint starts, and the moves that turn up a card."""
        line, _ = yield from best_line(self.observation)
        moves = (plan for plan in self.plans() if plan[0].card and plan[0] not in line[:1])
        return [line] * bool(line) + [
            plan for plan in moves if Line(self.observation, plan).shows_a_card
        ]

    def line(self, plan: MoveSequence) -> MoveSequence:
        """The plan, and then the best run of scoring moves that it makes possible."""
        line = Line(self.observation, plan)
        at_once = set(line.positions[0].actions)
        if line.shows_a_card or line.end.is_won or len(plan) >= _LONGEST_LINE:
            return line.moves
        scoring = [
            m
            for m in line.end.actions
            if m not in at_once and m not in plan and line.end.awards(m, 0)
        ]
        longer = (self.line((*plan, move)) for move in scoring[:_MOST_BRANCHES])
        return max([plan, *longer], key=lambda moves: Line(self.observation, moves).points)

    def reason(self, plan: MoveSequence) -> str:
        return joined([super().reason(plan), what_follows(self.observation, plan, 1)])

    def points(self, plan: MoveSequence, batches: range, noise: float) -> Sequence[float]:
        rng = random.Random(f"{batches[0]} {self.observation.unseen}")
        guesses = [self.observation.guess(rng) for _ in range(self.batch_size)]
        return [self._play_out(guess, plan, noise, rng) for guess in guesses]

    def _play_out(
        self, position: PatiencePosition, plan: MoveSequence, noise: float, rng: random.Random
    ) -> int:
        moves_left, points = _MOST_MOVES, 0
        if self.pace_ms:
            moves_left = min(moves_left, (self.observation.ms_left - 1) // self.pace_ms)
        for move in plan:
            if moves_left <= 0 or position.is_won or move not in position.actions:
                break
            points += self._mechanics.points(position.state, position.actions[move])
            position, moves_left = position.moved(move), moves_left - 1
        mechanics, state, best, idle_moves = self._mechanics, position.state, points, 0
        seen = {state}
        for _ in range(moves_left):
            if idle_moves > MOST_IDLE_MOVES or mechanics.rules.is_won(mechanics.piles(state)):
                break
            results = {one: mechanics.after(state, one) for one in mechanics.actions(state)}
            if not (fresh := {one: after for one, after in results.items() if after not in seen}):
                break
            is_careless = rng.random() < noise * _CARELESS_SHARE
            action = rng.choice([*fresh]) if is_careless else self._choice(state, fresh)
            earned = mechanics.points(state, action)
            is_useful = earned > 0 or turns_up_a_card(state, fresh[action])
            idle_moves, points = 0 if is_useful else idle_moves + 1, points + earned
            seen.add(state := fresh[action])
            best = max(best, points)
        return best

    def _choice(self, state: State, results: dict[Action, State]) -> Action:
        """The transfer that improves the position most. If none does, a draw is preferred."""
        mechanics, evaluation = self._mechanics, self._evaluation
        now = evaluation.value(mechanics, state)

        def gain(action: Action) -> tuple[float, int]:
            if action is None:
                return 0, 0  # its result is not looked at, because the player could not see it
            points = mechanics.points(state, action)
            bonus = WORTH_OF_SCORING * max(-1, min(points, 1)) * evaluation.is_default
            return evaluation.value(mechanics, results[action]) - now + bonus, points or -1

        return max(results, key=gain)
