"""A review of a game, by a solver that sees every card."""

import time
from dataclasses import dataclass, field
from html import escape
from typing import Any, NamedTuple

from ..core.awards import total
from ..core.moves import Move
from ..core.referee import OVER, Referee
from ..core.solving import Answer, Budget
from ..game.game import Game
from ..game.registry import require_game
from ..support.checks import duration
from ..support.grids import Row, html_table, text_table
from ..support.jobs import Steps, finish
from ..universe.game import Universe
from ..words import say
from .solve import SOLVERS

_SECONDS = 15


class TurningPoint(NamedTuple):
    """The move, counted from 1, after which there was no win; and one that kept the win alive."""

    number: int
    played: Move
    better: Move

    def __str__(self) -> str:
        played, better = _in_words(self.played), _in_words(self.better)
        return say("review.turning_point", number=self.number, played=played, better=better)


def _in_words(move: Move) -> str:
    if move.card is None:
        return say("review.move.draw")
    key = "review.move.home" if move.target == "F" else "review.move.column"
    return say(key, card=move.card.label, column=move.target)


class RoundReview(NamedTuple):
    """Both scores leave the time bonus aside. `best` is None where the solver could not tell."""

    round: int
    score: int
    best: int | None


@dataclass(frozen=True, repr=False)
class Review:
    summary: str
    turning_point: TurningPoint | None = None
    rounds: list[RoundReview] = field(default_factory=list)

    def _table(self) -> tuple[Row, list[Row]]:
        header = [say(f"review.{name}") for name in ("round", "yours", "best")]
        unknown = say("review.could_not_tell")
        return header, [
            (*row[:2], unknown if row.best is None else row.best) for row in self.rounds
        ]

    def __repr__(self) -> str:
        return self.summary + (f"\n{text_table(*self._table())}" if self.rounds else "")

    def _repr_html_(self) -> str:
        return f"<p>{escape(self.summary)}</p>" + (
            html_table(*self._table()) if self.rounds else ""
        )


def review(game: Game[Any], seconds: float = _SECONDS) -> Review:
    """Where a finished game went wrong, in hindsight. It takes at most about `seconds`."""
    require_game("review", game)
    seconds = duration("seconds", seconds, low=0)
    if game.status is not OVER:
        raise ValueError("Only a finished game can be reviewed: play on, or call done().")
    return finish(review_in_steps(game, seconds))


def review_in_steps(game: Game[Any], seconds: float = _SECONDS) -> Steps[Review]:
    deadline = time.monotonic() + seconds
    return _by_round(game, deadline) if isinstance(game, Universe) else _by_move(game, deadline)


def _solved(game: Game[Any], position: Any, deadline: float, share: float) -> Steps[Answer]:
    return SOLVERS[game._name](position, Budget(share * max(0, deadline - time.monotonic())))


def _by_move(game: Game[Any], deadline: float) -> Steps[Review]:
    """A game that is lost stays lost, so the turning point is found by halving."""
    moves = [entry.move for entry in game.history]
    positions = [game._referee.opening]
    for move in moves:
        positions.append(positions[-1].after(move))
    if game.position.is_won:
        return Review(say("review.won"))
    # The last position known to be winnable, with its line, and the first known not to be.
    alive, line, dead = -1, [], len(positions)
    untried = list(range(len(positions)))
    while untried := [index for index in untried if alive < index < dead]:
        index = untried.pop(-1 if len(untried) == len(positions) else len(untried) // 2)
        answer = yield from _solved(game, positions[index], deadline, 1 / 3)
        if answer.verdict == "winnable":
            alive, line = index, answer.moves
        elif answer.verdict == "unwinnable":
            dead = index
        elif time.monotonic() > deadline - 0.05:
            break

    point = None
    if dead == 0:
        found = say("review.never")
    elif alive == len(moves):
        found = say("review.still", move=_in_words(line[0]))
    elif dead == alive + 1:
        point = TurningPoint(dead, moves[alive], line[0])
        found = str(point)
    else:
        known = [say("review.alive", number=alive)] if alive >= 0 else []
        known += [say("review.dead", number=dead)] if dead < len(positions) else []
        found = " ".join([say("review.unknown"), *known])
    return Review(f"{found} {say('review.hindsight')}", point)


def _by_round(game: Universe, deadline: float) -> Steps[Review]:
    referee = Referee(game._referee.opening)
    openings, scores = {referee.position.round: referee.position}, {}
    referee.status = game._referee.carried.status if game._referee.carried else referee.status
    for event in game._referee.events:
        referee.repeat(*event)
        openings.setdefault(referee.position.round, referee.position)
        scores[referee.position.round] = _without_time(referee)
    rounds = []
    for done, (number, score) in enumerate(scores.items()):
        answer = yield from _solved(game, openings[number], deadline, 1 / (len(scores) - done))
        best = Referee(openings[number])
        best.start(0)
        for move in answer.moves:
            best.play(0, move)
        rounds.append(
            RoundReview(number, score, None if answer.verdict == "unknown" else _without_time(best))
        )
    return Review(f"{say('review.rounds')} {say('review.hindsight')}", rounds=rounds)


def _without_time(referee: Referee[Any]) -> int:
    awards = referee.awards[referee.round_starts_at_award :]
    return total(award for award in awards if award.kind != "seconds_left")
