"""Reconstructs a game's state at each of its moves, ignoring moves that were undone."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..core.awards import Award, total
from ..core.engine import Engine
from ..core.moves import Move
from ..core.phrasing import move_in_words
from ..core.pointing import on_show, with_move
from ..core.position import Position
from ..core.referee import PLAYING, READY, Carried, Referee
from ..core.scene import Scene
from ..drawing.svg import CaptionedScene
from ..words import joined, say


class PastState(NamedTuple):
    """A game's state at one moment: its position, awards, memory, status and time left."""

    position: Position
    carried: Carried
    ms_left: int


class PastMove(NamedTuple):
    """A move that was played, with the states before and after it and the awards that it earned."""

    move: Move
    before: PastState
    after: PastState
    awards: tuple[Award, ...]


def state_of(referee: Referee) -> PastState:
    return PastState(referee.position, referee.to_carry(), referee.deadline - referee.ms)


def moves_of(game: Engine) -> list[PastMove]:
    referee = game.referee.replayed(())
    past_moves: list[PastMove] = []
    before = state_of(referee)
    for _, action in referee.replay(list(game.referee.events)):
        now = state_of(referee)
        if action == "undo":
            past_moves.pop()
        elif len(referee.history) > len(past_moves):
            asked = before._replace(ms_left=now.ms_left)
            past_moves.append(PastMove(referee.history[-1].move, asked, now, referee.latest_awards))
        before = now
    return past_moves


def game_at(game: Engine, count: int) -> Engine:
    position, carried, ms_left = (
        moves_of(game)[count - 1].after if count else state_of(game.referee.replayed(()))
    )
    if game.timed:  # a table hides the cards of a timed game that has not started
        status = PLAYING if carried.status is READY else carried.status
        carried = carried._replace(status=status, ms_left=ms_left)
    then = Engine.continuing(game.definition, position, carried)
    then.deal, then.player_name = game.deal, game.player_name
    then.referee.assisted, then.is_revealed = game.assisted, game.is_revealed
    then.marks = game.marks_at(count, position)
    return then


def frames(game: Engine, start: int, end: int) -> Iterator[CaptionedScene]:
    """Yield a frame before each move, with its arrow and points, and then the final state."""
    past_moves = moves_of(game)
    for count, (move, before, _, awards) in enumerate(past_moves[start:end], start):
        scene = _scene(game, before, count)
        words = move_in_words(move, "told", scene, is_mistake=before.position.is_mistake(move))
        caption = say("game.frame", number=count + 1, move=words)
        if awards:
            reason = max(awards, key=lambda award: abs(award.points)).reason
            key = "game.earned" if len(awards) == 1 else "game.earned_mostly"
            caption = joined([caption, say(key, points=total(awards), reason=reason)], "")
        marks = scene.marks.with_those_of(with_move(scene, move).marks)
        yield CaptionedScene(replace(scene, marks=marks), caption)
    if end == len(past_moves):
        yield CaptionedScene(game.scene())
    else:
        yield CaptionedScene(
            _scene(game, past_moves[end - 1].after if end else past_moves[0].before, end)
        )


def _scene(game: Engine, point: PastState, count: int) -> Scene:
    scene = game.definition.scene(
        point.position, total(point.carried.awards), point.ms_left, game.timed
    )
    scene = scene.revealed() if game.is_revealed else scene
    return replace(scene, marks=on_show(game.marks_at(count, point.position), scene))


class Moment(NamedTuple):
    """The score at one time, which is given both within the round and within the whole game."""

    round: int
    round_ms: int
    ms: int
    score: int


def timeline(game: Engine) -> list[Moment]:
    """The score at the start, and after each event."""
    referee = game.referee.replayed(())
    moments = [Moment(referee.position.round, 0, 0, referee.score)]
    for ms, _ in referee.replay(list(game.referee.events)):
        moments.append(Moment(referee.position.round, referee.round_ms(ms), ms, referee.score))
    return moments
