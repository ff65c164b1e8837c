"""The computer players with their reasons, for either game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..core.hint import Hint
from ..core.view import View
from ..klondike.ai import expert as klondike_expert
from ..klondike.ai import players as klondike_players
from ..support.errors import quoted
from ..support.jobs import Steps, one_step
from ..universe.ai import expert as universe_expert
from ..universe.ai import players as universe_players
from ..words import say

AnyView = View[Any, Any]
Adviser = Callable[..., Steps[Hint]]

# With no clock, random play might never end.
_MOST_RANDOM_MOVES = 500


def _at_random(view: AnyView) -> Hint:
    if len(view.history) >= _MOST_RANDOM_MOVES:
        return Hint(None, say("advice.gives_up"))
    return Hint(view._rng().choice(view.legal_moves()), say("advice.random"))


_ADVISERS: dict[str, dict[str, Adviser]] = {
    name: {
        "random": partial(one_step, _at_random),
        "greedy": partial(one_step, players.greedy),
        "steady": partial(one_step, players.steady),
        "expert": expert.expert,
    }
    for name, players, expert in (
        ("klondike", klondike_players, klondike_expert),
        ("universe", universe_players, universe_expert),
    )
}
NAMES = tuple(_ADVISERS["klondike"])


def advise(name: str, view: AnyView, **options: int) -> Steps[Hint]:
    if not isinstance(view, View):
        raise TypeError(f"A player reads a view, such as game.view(), not {quoted(view)}.")
    if not view.legal_moves():
        return Hint(None, say("advice.no_moves"))
    return (yield from _ADVISERS[view._game_type._name][name](view, **options))
