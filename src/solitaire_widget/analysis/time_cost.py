"""Finds what a player's slowness cost, by replaying their moves at the usual pace."""

from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from ..core.engine import Engine
from ..core.observation import USUAL_PACE_MS
from ..core.referee import PLAYING, Carried, Referee
from ..game import past
from ..support.jobs import Steps
from .evaluation import roughly

_BATCHES = 4


class TimeCost(NamedTuple):
    """What a game would have gained at the usual pace."""

    same_moves: int = 0  # this is exact
    further_moves: int = 0  # an estimate, for the time that would be left in `rounds_out_of_time`
    rounds_out_of_time: tuple[int, ...] = ()


def time_cost(game: Engine) -> Steps[TimeCost]:
    if not game.timed:
        return TimeCost()
    brisk, further, out_of_time = game.referee.replayed(()), 0.0, _rounds_out_of_time(game)
    by_round = groupby(past.moves_of(game), key=lambda one: one.before.position.round)
    moves = {number: [one.move for one in group] for number, group in by_round}
    for number in (played.position.round for played in game.referee.rounds):
        if brisk.status is PLAYING and brisk.position.round < number:
            brisk.time_up()
        brisk.start(brisk.ms)
        for move in moves.get(number, ()):
            if _has_time(brisk):
                brisk.play(brisk.ms + USUAL_PACE_MS, move)
        if number in out_of_time and brisk.status is PLAYING:
            further += yield from _worth_of_playing_on(game, brisk)
    brisk.done(brisk.ms)
    return TimeCost(max(0, brisk.score - game.score), roughly(further), out_of_time)


def _has_time(referee: Referee) -> bool:
    if referee.status is PLAYING and referee.ms + USUAL_PACE_MS >= referee.deadline:
        referee.time_up()
    return referee.status is PLAYING


def _worth_of_playing_on(game: Engine, referee: Referee) -> Steps[float]:
    carried = Carried((), referee.memory, PLAYING, referee.deadline - referee.ms)
    observation = Engine.continuing(game.definition, referee.position, carried).observation()
    sampler = game.definition.sampler(observation, USUAL_PACE_MS)
    points = yield from sampler.samples((), range(_BATCHES * sampler.effort))
    return max(0, fmean(points) - sampler.points_for_done())


def _rounds_out_of_time(game: Engine) -> tuple[int, ...]:
    referee = game.referee.replayed(())
    events = referee.replay(list(game.referee.events))
    return tuple(referee.position.round for _, action in events if action == "time_up")
