"""What a solver that sees every card says about a finished game."""

import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.awards import Award, total
from ..core.engine import Engine
from ..core.moves import Move
from ..core.phrasing import move_in_words
from ..core.position import Position
from ..core.referee import Referee
from ..core.scene import Scene
from ..core.solving import Answer, Budget
from ..support.jobs import Steps
from ..words import joined, say


class TurningPoint(NamedTuple):
    """The move after which the table could not be cleared, and a better one. `number` is from 1."""

    number: int
    played: Move
    better: Move

    def __str__(self) -> str:
        return str(point_in_words(self))


def point_in_words(point: TurningPoint, scene: Scene | None = None) -> str:
    played, better = (move_in_words(move, "mentioned", scene) for move in point[1:])
    return say("review.turning_point", number=point.number, played=played, better=better)


class RoundReview(NamedTuple):
    """A round's score and the best possible score, both without the time bonus.

    `best` is None if the solver could not find it.
    """

    round: int
    score: int
    best: int | None


class Hindsight(NamedTuple):
    """The solver's findings. `best_lines` has the best-scoring moves of each of `rounds`."""

    summary: str
    turning_point: TurningPoint | None = None
    rounds: Sequence[RoundReview] = ()
    best_lines: Sequence[list[Move]] = ()


def hindsight(game: Engine, deadline: float) -> Steps[Hindsight]:
    """Run the solver on a finished game, until `time.monotonic()` reaches `deadline`."""
    aside = game.definition.reviewed_without
    return _by_move(game, deadline) if aside is None else _by_round(game, deadline, aside)


def _solved(game: Engine, position: Position, deadline: float, share: float) -> Steps[Answer]:
    budget = Budget(share * max(0, deadline - time.monotonic()))
    return game.definition.solve(position, budget)


def _by_move(game: Engine, deadline: float) -> Steps[Hindsight]:
    """Find the turning point by binary search, which works because a lost game stays lost."""
    moves = [entry.move for entry in game.referee.history]
    positions = [game.referee.opening]
    for move in moves:
        positions.append(positions[-1].moved(move))
    if game.position.is_won:
        return Hindsight(say("review.cleared"))
    # The last position known to be winnable, with its solution, and the first known not to be.
    last_winnable, line, first_lost, reason = -1, [], len(positions), ""
    untried = list(range(len(positions)))
    while untried := [index for index in untried if last_winnable < index < first_lost]:
        index = untried.pop(-1 if len(untried) == len(positions) else len(untried) // 2)
        answer = yield from _solved(game, positions[index], deadline, 1 / 3)
        if answer.verdict == "winnable":
            last_winnable, line = index, answer.moves
        elif answer.verdict == "unwinnable":
            first_lost, reason = index, answer.reason
        elif time.monotonic() > deadline - 0.05:
            break

    point = None
    # The sentences below take the names of the piles from the scene.
    scene = game.definition.scene(positions[last_winnable], 0, 0, False)
    if first_lost == 0:
        found = joined([say("review.never"), reason])
    elif last_winnable == len(moves):
        found = say("review.still", move=move_in_words(line[0], "mentioned", scene))
    elif first_lost == last_winnable + 1:
        point = TurningPoint(first_lost, moves[last_winnable], line[0])
        found = point_in_words(point, scene)
    else:
        known = [say("review.alive", number=last_winnable)] if last_winnable >= 0 else []
        known += [say("review.dead", number=first_lost)] if first_lost < len(positions) else []
        found = joined([say("review.unknown"), *known])
    return Hindsight(joined([say("review.hindsight"), found]), point)


def _by_round(game: Engine, deadline: float, aside: tuple[str, ...]) -> Steps[Hindsight]:
    def score(awards: Iterable[Award]) -> int:
        return total(award for award in awards if award.kind not in aside)

    played = game.referee.rounds if game.referee.events else []
    rounds, answers = [], []
    for done, (opening, _, awards) in enumerate(played):
        answer = yield from _solved(game, opening, deadline, 1 / (len(played) - done))
        best = Referee(opening).replayed((0, action) for action in ("start", *answer.moves))
        most = None if answer.verdict == "unknown" else score(best.awards)
        rounds.append(RoundReview(opening.round, score(awards), most))
        answers.append(answer)
    verdicts = [answer.verdict for answer in answers]
    found = say(
        "review.rounds.at_least" if "unknown" in verdicts else "review.rounds",
        cleared=sum(one.position.is_won for one in played),
        possible=sum(
            one.position.is_won or verdict == "winnable"
            for one, verdict in zip(played, verdicts, strict=True)
        ),
    )
    lines = [answer.moves if answer.verdict != "unknown" else [] for answer in answers]
    return Hindsight(joined([say("review.hindsight"), found]), None, rounds, lines)
