"""A player plays a whole game through the referee, on a manual clock."""

from collections.abc import Callable
from typing import Any

from .. import players
from ..core.clock import ManualClock
from ..core.referee import OVER, PLAYING
from ..game.advice import AnyView, advise
from ..game.game import Game
from ..support.errors import IllegalMove, quoted
from ..support.jobs import Steps

Player = Callable[[Any], str | None]

SECONDS_PER_MOVE = 1.5
MOST_MOVES_IN_CIRCLES = 1_000
MOST_MOVES = 20_000
_HOW_TO_STOP = "Return None to press Done."


class PlayerError(RuntimeError):
    """A player raised an error, made an illegal move, or went round in circles."""


def find_player(player: object) -> Player:
    if isinstance(player, str) and player in players.__all__:
        player = getattr(players, player)
    if not callable(player) or isinstance(player, type):
        names = ", ".join(map(repr, players.__all__))
        raise ValueError(
            f"A player is a function of a view, or one of {names}; not {quoted(player)}."
        )
    return player


def name_of(player: Player) -> str:
    name = getattr(player, "__name__", type(player).__name__)
    return "".join(filter(str.isprintable, str(name)))[:100]


def built_in_name(player: Player) -> str | None:
    """The name of one of our own players; None for anybody else's."""
    name = name_of(player)
    return name if name in players.__all__ and getattr(players, name) is player else None


def choice_of(player: Player, view: AnyView) -> Steps[str | None]:
    """Our own players think in steps. Anybody else's takes one."""
    yield
    if name := built_in_name(player):
        return (yield from advise(name, view)).move
    return player(view)


def take_turn(game: Game[Any], move: str | None, seconds: float) -> None:
    """Let `seconds` pass, and play `move` unless the round has ended. Done takes no time."""
    assert isinstance(game._clock, ManualClock)
    if move is None:
        game.done()
        return
    game._clock.advance(seconds)
    if game.status is PLAYING:
        game.play(move)


def play_through(game: Game[Any], player: Player, seconds_per_move: float) -> Steps[int]:
    """Play `game` to its end. Returns how many of its last moves reached no new position."""
    seen, in_circles = set(), 0
    game.start()
    while game.status is not OVER:
        view = game.view()
        try:
            move = yield from choice_of(player, view)
        except (Exception, SystemExit) as error:
            raise _failure(game, player, f"raised {type(error).__name__}: {error}") from error
        try:
            take_turn(game, move, seconds_per_move)
        except IllegalMove as refusal:
            why = _HOW_TO_STOP if str(move).lower() == "done" else refusal
            raise _failure(game, player, f"made an illegal move, {quoted(move)}. {why}") from None
        if move is None:
            break
        in_circles = in_circles + 1 if game.position in seen else 0
        seen.add(game.position)
        if in_circles >= MOST_MOVES_IN_CIRCLES or len(view.history) >= MOST_MOVES:
            raise PlayerError(circling(game, player))
        game.start()
    return in_circles


def circling(game: Game[Any], player: Player) -> str:
    moves = " ".join(entry.move for entry in game.history[-6:])
    return str(_failure(game, player, f"goes round in circles: … {moves}. {_HOW_TO_STOP}"))


def _failure(game: Game[Any], player: Player, what: str) -> PlayerError:
    cards = "a layout" if game.deal is None else f"deal {game.deal}"
    return PlayerError(
        f"In {type(game).__name__}, {cards}, at move {len(game.history) + 1}, "
        f"{name_of(player)} {what}\n\n{game}"
    )
