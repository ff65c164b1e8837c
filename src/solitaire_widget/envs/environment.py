"""A game as a Gymnasium environment. The referee keeps every rule."""

from __future__ import annotations

from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ..core.cards import HIDDEN, PACK
from ..core.clock import ManualClock
from ..core.moves import DRAW, MOVES, Move, Target
from ..core.referee import OVER
from ..experiments.play_out import SECONDS_PER_MOVE, take_turn
from ..game.game import Game
from ..support import checks
from ..support.errors import IllegalMove, quoted

Observation = dict[str, NDArray[Any]]
Info = dict[str, Any]

CODES: dict[object, int] = {card: code for code, card in enumerate((None, *PACK, HIDDEN))}


class Environment(gymnasium.Env[Any, Any]):
    metadata = {"render_modes": ["ansi", "svg", "human"], "render_fps": 1}  # noqa: RUF012

    _kind: ClassVar[type[Any]]
    _targets: ClassVar[tuple[Target, ...]]
    # Each array of whole numbers: its shape, and its largest value.
    _arrays: ClassVar[dict[str, tuple[tuple[int, ...], int]]]

    game: Game[Any]

    def __init__(
        self,
        rules: Any = None,
        timed: bool = True,
        seconds_per_move: float = SECONDS_PER_MOVE,
        render_mode: str | None = None,
    ) -> None:
        self._rules = checks.rules_or_default(rules, self._kind._dealer.RULES)
        self._timed = checks.flag("timed", timed)
        self._pace = checks.duration("seconds_per_move", seconds_per_move, low=0)
        if render_mode is not None:
            checks.one_of("render_mode", render_mode, self.metadata["render_modes"])
        self.render_mode = render_mode
        card_moves = (MOVES[card][target] for card in PACK for target in self._targets)
        self.moves: tuple[Move | None, ...] = (*card_moves, DRAW, None)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self.action_space = spaces.Discrete(len(self.moves))
        boxes: dict[str, spaces.Space[Any]] = {
            name: spaces.Box(0, most, shape, np.int8)
            for name, (shape, most) in self._arrays.items()
        }
        boxes["unseen"] = spaces.Box(0, 1, (len(PACK),), np.int8)
        boxes["time_left"] = spaces.Box(0, 1, (1,), np.float32)
        self.observation_space = spaces.Dict(boxes)

    def _read(self, view: Any) -> dict[str, Any]:
        """The values of `_arrays`."""
        raise NotImplementedError

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        if unknown := (options or {}).keys() - {"deal"}:
            raise ValueError(f'The only option is "deal", not {quoted(unknown)}.')
        deal = (options or {}).get("deal", int(self.np_random.integers(1, 10**18)))
        self.game = self._kind(deal, rules=self._rules, timed=self._timed, clock=ManualClock())
        self._start_rounds()
        return self._observe(), {"action_mask": self._mask()}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """An action that is refused costs its time, and `info["refusal"]` says why."""
        if not self.action_space.contains(action):
            raise ValueError(
                f"An action is a number from 0 to {len(self.moves) - 1}, not {quoted(action)}."
            )
        game, info = self.game, {}
        score = game.score
        try:
            take_turn(game, self.moves[action], self._pace)
        except IllegalMove as refusal:
            info["refusal"] = str(refusal)
        self._start_rounds()
        reward, is_over = float(game.score - score), game.status is OVER
        return self._observe(), reward, is_over, False, {"action_mask": self._mask(), **info}

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal. Done, the last, always is."""
        return self._mask().astype(np.bool_)

    def render(self) -> Any:
        view = self.game.view()
        if self.render_mode == "human":
            print(view)
        elif self.render_mode:
            return str(view) if self.render_mode == "ansi" else view._repr_svg_()
        return None

    def _start_rounds(self) -> None:
        # Under odd rules, a round can be over as soon as it is dealt.
        while self.game.status in ("ready", "between_rounds"):
            self.game.start()

    def _mask(self) -> NDArray[np.int8]:
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self._actions[move] for move in (*self.game.legal_moves(), None)]] = 1
        return mask

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        view = self.game.view()
        unseen = np.zeros(len(PACK), np.int8)
        unseen[[CODES[card] - 1 for card in view.unseen]] = 1
        time_left = np.array([view._ms_left / self.game.position.limit_ms], np.float32)
        arrays = {name: np.array(values, np.int8) for name, values in self._read(view).items()}
        return {**arrays, "unseen": unseen, "time_left": time_left}
