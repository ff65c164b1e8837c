"""Takes a game back to what its page last showed, when Python hears of that late."""

from collections.abc import Sequence
from contextlib import suppress

from ..core.engine import Engine
from ..support.errors import IllegalMove
from .lag_compensation import BASE_TOLERANCE_MS
from .protocol import LastSeen


def seen_in(game_id: object, reports: Sequence[LastSeen]) -> LastSeen | None:
    return next((seen for seen in reports if seen.game == game_id), None)


def set_clock_back(game: Engine, ms: int) -> None:
    """Let the clock run from `ms`, or from the last move. A pause or time-up since is undone."""
    events = game.referee.events
    kept = events[:-1] if events[-1][1] in ("pause", "time_up") else events
    game.repeat(kept, min(ms, game.referee.deadline - 1))


def recover(game: Engine, seen: LastSeen) -> None:
    """Restore the moves and the time that the page showed after a running game's last save."""
    saved_ms = game.referee.ms
    set_clock_back(game, saved_ms)  # saving added a pause
    referee = game.referee
    is_same_state = seen.events == len(referee.events)
    saved_moves = [action for _, action in referee.events[seen.moves_after :]]
    is_behind = len(referee.events) >= seen.moves_after and all(
        saved.startswith(text[:2])
        for saved, (text, _) in zip(saved_moves, seen.moves, strict=False)
    )
    for text, ms_left in seen.moves[len(saved_moves) :] if is_behind else ():
        ms = max(referee.deadline - ms_left, saved_ms - BASE_TOLERANCE_MS) if game.timed else 0
        with suppress(IllegalMove):
            referee.play(min(max(ms, referee.ms), referee.deadline - 1), text)
    ms = referee.deadline - seen.ms_left if game.timed else 0
    if not is_same_state:
        ms = max(ms, saved_ms) if is_behind else saved_ms
    referee.pause(min(max(ms, referee.ms), referee.deadline - 1))
    game.restore_state(referee, 0)
