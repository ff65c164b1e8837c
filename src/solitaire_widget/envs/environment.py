"""A game as a Gymnasium environment. The referee enforces all the rules."""

from __future__ import annotations

import io
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ..core.cards import PACK
from ..core.clock import ManualClock
from ..core.encoding import CODES
from ..core.moves import DRAW, Move, move_from, move_of
from ..core.rules import Rules
from ..core.scene import Scene
from ..drawing.png import as_png
from ..drawing.svg import CaptionedScene, scene_svg, sheet_svg
from ..experiments.play_out import SECONDS_PER_MOVE, start_round, take_turn
from ..game.game import Game
from ..game.registry import require_kind
from ..support import checks
from ..support.errors import IllegalMove, quoted
from ..support.extras import require
from ..support.public_objects import engine_of

ObservationArrays = dict[str, NDArray[Any]]
Info = dict[str, Any]
_MOST_INT8 = 127


class Environment(gymnasium.Env[Any, Any]):
    """The base class of each game's environment. An action is an index into `moves`.

    The reward is the change in score. `kind` is the game's class, which a subclass may set instead.
    """

    metadata = {"render_modes": ["ansi", "svg", "human", "rgb_array"], "render_fps": 1}  # noqa: RUF012

    kind: type[Game]
    game: Game

    def __init__(
        self,
        rules: Rules | None = None,
        timed: bool = True,
        seconds_per_move: float = SECONDS_PER_MOVE,
        render_mode: str | None = None,
        mask_done: bool = False,
        kind: type[Game] | None = None,
    ) -> None:
        self.kind = kind or self.kind
        definition = require_kind("An environment", self.kind)
        self._rules = definition.checked_rules(rules)
        self._encoding = definition.encoding(self._rules)
        self._timed = checks.flag("timed", timed)
        self._pace = checks.duration("seconds_per_move", seconds_per_move, low=0)
        self._mask_done = checks.flag("mask_done", mask_done)
        if render_mode is not None:
            checks.one_of("render_mode", render_mode, self.metadata["render_modes"])
        self.render_mode = render_mode
        targets, copies = self._encoding.targets, self._encoding.copies
        card_moves = (
            move_from(card, source, None, target) if source else move_of(card, target)
            for card in PACK
            for source in (targets if copies > 1 else [None])
            for target in targets
        )
        self.moves: tuple[Move | None, ...] = (*card_moves, DRAW, None)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self.action_space = spaces.Discrete(len(self.moves))
        boxes: dict[str, spaces.Space[Any]] = {
            name: spaces.Box(0, most, shape, np.int8)
            for name, (shape, most) in self._encoding.arrays.items()
        }
        boxes["unseen"] = spaces.Box(0, min(copies, _MOST_INT8), (len(PACK),), np.int8)
        boxes["time_left"] = spaces.Box(0, 1, (1,), np.float32)
        self.observation_space = spaces.Dict(boxes)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ObservationArrays, Info]:
        super().reset(seed=seed)
        if unknown := (options or {}).keys() - {"deal"}:
            raise ValueError(
                f'The only option that reset() accepts is "deal", not {quoted(unknown)}.'
            )
        deal = (options or {}).get("deal", int(self.np_random.integers(1, 10**18)))
        self.game = self.kind(deal, rules=self._rules, timed=self._timed, clock=ManualClock())
        start_round(engine_of(self.game))
        return self._observe(), {"action_mask": self._mask()}

    def step(self, action: int) -> tuple[ObservationArrays, float, bool, bool, Info]:
        """Play an action. A refused one still uses up time, and `info["refusal"]` says why."""
        if not self.action_space.contains(action):
            raise ValueError(
                f"The action must be a whole number from 0 to {len(self.moves) - 1}, not "
                f"{quoted(action)}."
            )
        game, info = self.game, {}
        score = game.score
        try:
            move = self.moves[action]
            if move and move.source:  # the legal move may also name the card's place in its pile
                move = self._legal().get(int(action), move)
            take_turn(engine_of(game), move, self._pace)
        except IllegalMove as refusal:
            info["refusal"] = str(refusal)
        start_round(engine_of(self.game))
        reward, is_over = float(game.score - score), game.is_over
        return self._observe(), reward, is_over, False, {"action_mask": self._mask(), **info}

    def action_masks(self) -> NDArray[np.bool_]:
        """Return which actions are legal.

        The last action is Done. With `mask_done`, it is allowed only when no other action is.
        """
        return self._mask().astype(np.bool_)

    def render(self) -> Any:
        view = self.game.view()
        if self.render_mode == "human":
            print(view)
        elif self.render_mode == "rgb_array":
            return _pixels(engine_of(view).scene())
        elif self.render_mode:
            return str(view) if self.render_mode == "ansi" else scene_svg(engine_of(view).scene())
        return None

    def _legal(self) -> dict[int, Move]:
        """The legal moves by action. Of two equal cards in one pile, an action moves the upper."""
        moves = self.game.legal_moves()
        if self._encoding.copies == 1:
            return {self._actions[move]: move for move in moves}
        scene = engine_of(self.game).scene()
        sources = (scene.mover(move).partition("#")[0] for move in moves)
        return {
            self._actions[Move(f"{source}>{move.target}") if source else DRAW]: move
            for source, move in zip(sources, moves, strict=True)
        }

    def _mask(self) -> NDArray[np.int8]:
        mask = np.zeros(len(self.moves), np.int8)
        moves = self._legal()
        mask[[*moves]] = 1
        mask[self._actions[None]] = not (self._mask_done and moves)
        return mask

    def _observe(self) -> ObservationArrays:
        if self.render_mode == "human":
            self.render()
        observation = engine_of(self.game).observation()
        codes = np.array([CODES[card] - 1 for card in observation.unseen], np.intp)
        unseen = np.bincount(codes, minlength=len(PACK)).clip(0, _MOST_INT8).astype(np.int8)
        time_left = np.array([observation.ms_left / self.game.position.limit_ms], np.float32)
        arrays = {
            name: np.array(values, np.int8)
            for name, values in self._encoding.read(observation).items()
        }
        return {**arrays, "unseen": unseen, "time_left": time_left}


def _pixels(scene: Scene) -> NDArray[np.uint8]:
    """Render a scene at a fixed size, as a video needs, with room for the longest column."""
    png = as_png(sheet_svg([CaptionedScene(scene)], least_height=scene.size[1] + 250), "rgb_array")
    return np.array(require("PIL.Image", "rgb_array").open(io.BytesIO(png)).convert("RGB"))
