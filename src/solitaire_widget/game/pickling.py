"""Pickles a game as plain values, so that it still loads after internal classes change."""

import json
from typing import Any

from ..core.clock import ManualClock
from ..core.definition import AnyDefinition
from ..core.engine import Engine
from ..core.moves import Move
from ..core.scene import Marks
from ..records import record

PickledState = dict[str, Any]

_FORM = 1
# Pickles from release 0.1 contain these internal attributes of a game.
_OLD = "_referee _deal _timed _clock _player_name _origin _allowances _opponent_score _changed"
_OLD += " _lock _elapsed _is_revealed _marks"


def state_of(game: Engine, attributes: dict[str, object]) -> PickledState:
    """Return the state to pickle. `attributes` are any that a user has set on the game."""
    with game.lock:
        plain = {
            "form": _FORM,
            "record": record.unpaused_record(game),
            "now_ms": game.now(),
            "undone": game.referee.undone,
            "revealed": game.is_revealed,
            "marks": game.marks,
        }
    # The clock object itself is pickled, so that games that share a clock still share it.
    clock = game.clock if isinstance(game.clock, ManualClock) else None
    return {**json.loads(json.dumps(plain)), "clock": clock, "attributes": attributes}


def restore(state: PickledState, definition: AnyDefinition) -> tuple[Engine, dict[str, object]]:
    if "_referee" in state:
        state = _from_release_0_1(state, definition)
    if state["form"] > _FORM:
        raise ValueError(
            "This game was pickled by a newer version of solitaire-widget. Upgrade "
            "solitaire-widget to load it."
        )
    game = record.opening(state["record"], definition)
    game.clock = state["clock"] or game.clock
    game.referee.assisted = state["record"]["assisted"]
    game.repeat(state["record"]["events"], state["now_ms"])
    game.referee.undone = tuple(map(Move, state["undone"]))
    rings, *others = state["marks"]
    game.marks = Marks(tuple(rings), *(tuple(map(tuple, marks)) for marks in others))
    game.is_revealed = state["revealed"]
    return game, state["attributes"]


def _from_release_0_1(old: PickledState, definition: AnyDefinition) -> PickledState:
    referee, clock = vars(old["_referee"]), old["_clock"]
    game = Engine(
        definition,
        referee["opening"],
        deal=old["_deal"],
        timed=old["_timed"],
        clock=clock if isinstance(clock, ManualClock) else None,
        player_name=old["_player_name"],
        carried=referee["carried"],
    )
    game.referee.assisted, game.opponent_score = referee["assisted"], old["_opponent_score"]
    game.repeat(referee["events"], old["_elapsed"])
    game.referee.undone = tuple(referee["_undone"])
    game.is_revealed = old.get("_is_revealed", False)
    position, marks = old.get("_marks", (None, Marks()))
    game.marks = marks if position == game.position else Marks()
    return state_of(game, {name: old[name] for name in old if name not in _OLD.split()})
