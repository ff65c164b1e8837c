"""Plays out guesses of a user's game quickly, for `analyse` and the review."""

import random
from collections.abc import Sequence

from ..core.observation import Observation
from ..core.sampling import MoveSequence, Sampler
from .evaluation import Evaluation
from .mechanics import Action, State
from .players import MOST_IDLE_MOVES, WORTH_OF_SCORING
from .position import PatiencePosition, turns_up_a_card

_BATCH_SIZE, _MOST_MOVES = 2, 300
_CARELESS_SHARE = 0.1  # of the moves, when the noise is 1


class PatienceSampler(Sampler[PatiencePosition]):
    """A sampler whose play-outs look one move ahead, and press Done at the best moment."""

    def __init__(self, observation: Observation[PatiencePosition], pace_ms: int) -> None:
        super().__init__(observation, pace_ms)
        self._mechanics = observation.masked.mechanics
        self._evaluation = Evaluation(observation.masked.plan)

    def points(self, plan: MoveSequence, batch: int, noise: float = 0) -> Sequence[float]:
        rng = random.Random(f"{batch} {self.observation.unseen}")
        guesses = [self.observation.guess(rng) for _ in range(_BATCH_SIZE)]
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
