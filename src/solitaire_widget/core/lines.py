"""A line is a few moves that a player could foresee. Only its last move may show a new card."""

from collections.abc import Sequence
from itertools import groupby, islice
from typing import Generic

from ..words import joined, say
from .awards import total
from .moves import Move
from .observation import Observation
from .phrasing import Voice, choice_in_words, move_in_words
from .position import P

# A line or a plan, such as the draws that reach a card and then that card's move. The empty one
# means pressing Done.
MoveSequence = tuple[Move, ...]
DONE: MoveSequence = ()
MOST_PARTS_NAMED = 4


class Line(Generic[P]):
    """Some moves, played up to the first that shows a new card or ends the round.

    `positions` has the position before each move and after the last, with unseen cards guessed.
    """

    def __init__(self, observation: Observation[P], moves: Sequence[Move]) -> None:
        definition, memory = observation.definition, observation.memory
        self.observation, self.shows_a_card = observation, False
        self.positions, self.earnings = [observation.guess(observation.rng())], list[int]()
        for move in moves:
            self.earnings.append(total(self.end.awards(move, observation.ms_left)))
            memory = self.end.remember(memory, move, self.earnings[-1] > 0)
            self.positions.append(self.end.moved(move))
            self.shows_a_card = len(definition.mask(self.end, memory)[1]) < len(observation.unseen)
            if self.shows_a_card or self.end.is_won:
                break
        self.moves: MoveSequence = tuple(moves[: len(self.earnings)])

    @property
    def end(self) -> P:
        return self.positions[-1]

    @property
    def points(self) -> int:
        return sum(self.earnings)

    def parts(self, voice: Voice = "mentioned", first: int = 0) -> list[tuple[str, int]]:
        """Each move in words, with its points. Several draws in a row are one part."""
        if not self.moves:
            closing = total(self.end.closing_awards(self.observation.ms_left))
            return [(choice_in_words(None, voice, self.observation), closing)]  # type: ignore[arg-type]
        parts, steps = [], zip(self.moves, self.positions, self.earnings, strict=False)
        for is_draw, group in groupby(islice(steps, first, None), lambda step: step[0].is_draw):
            same = [*group]
            if is_draw and len(same) > 1:
                parts.append((say("contrast.draws", count=len(same)), 0))
                continue
            for move, position, points in same:
                scene = self.observation.definition.scene(position, 0, 0, False)
                parts.append((move_in_words(move, voice, scene), points))
        return parts

    def in_words(self, first: int = 0) -> str:
        parts = [words for words, _ in self.parts(first=first)]
        if len(parts) > MOST_PARTS_NAMED:  # the last move is the point of the line
            parts[MOST_PARTS_NAMED - 2 : -1] = [say("contrast.and_so_on")]
        return joined(parts, say("lesson.then"))


def what_follows(observation: Observation[P], moves: MoveSequence, first: int) -> str:
    """A sentence that names the moves from this index on, if there are any."""
    if len(moves) <= first:
        return ""
    return say("advice.goes_on", moves=Line(observation, moves).in_words(first))


def contrast(key: str, played: Line[P], better: Line[P], **values: object) -> str:
    """A reason that names both lines."""
    return say(f"contrast.{key}", played=played.in_words(), better=better.in_words(), **values)


def contrast_in_points(played: Line[P], better: Line[P]) -> str | None:
    if better.points <= played.points:
        return None
    return contrast("points", played, better, count=better.points, other=played.points)
