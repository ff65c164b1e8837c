"""The public `Game` and `View` classes. They share a module because each creates the other."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from ..core.awards import Awards, for_users
from ..core.cards import Card
from ..core.clock import ManualClock
from ..core.deals import deal_number
from ..core.definition import AnyDefinition, GameDefinition, R
from ..core.engine import Engine
from ..core.hint import Hint
from ..core.moves import Move
from ..core.observation import Observation
from ..core.pointing import read_marks, with_verdicts
from ..core.position import P, Position
from ..core.referee import OVER, READY, Carried, Played, Referee, Status
from ..core.rules import Rules
from ..core.scene import Scene
from ..drawing import Pictured
from ..drawing.gif import as_gif
from ..drawing.png import checked_scale
from ..drawing.styles import StyleName
from ..drawing.svg import in_language
from ..records import codes, record
from ..support import checks, exports, files
from ..support.errors import quoted
from ..support.public_objects import PublicObject, engine_of, with_engine
from . import advice, past, pickling, registry
from .layouts import layout_code

G = TypeVar("G", bound="Game")

_MOST_FRAMES = 2000


class Game(Pictured, PublicObject[Engine]):
    """What every game can do. Make one with `Klondike`, `Universe` or a `Patience` of your own.

    `deal` is the deal number, which fixes the order of the cards; by default it is random.
    `timed=False` is practice, with no clock. Pass a `ManualClock` as `clock` to control the time
    yourself.

    `print(game)` draws the cards as text, and a notebook shows them as a picture.

    >>> game = Klondike(deal=7, timed=False)
    >>> game.legal_moves()
    [Move('QD>7'), Move('draw')]
    >>> awards = game.play("QD>7")
    >>> game.score, game.is_over
    (3, False)
    """

    def __init_subclass__(cls, definition: GameDefinition[P, R] | None = None) -> None:
        super().__init_subclass__()
        if definition:
            definition.game_type = cls
            registry.BY_NAME[definition.name] = cast(AnyDefinition, definition)
            registry.BY_CLASS[cls] = registry.BY_NAME[definition.name]
        elif parent := next((base for base in cls.__mro__ if base in registry.BY_CLASS), None):
            registry.BY_CLASS[cls] = registry.BY_CLASS[parent].for_subclass(cls)

    def __init__(
        self,
        deal: int | None = None,
        *,
        rules: Rules | None = None,
        timed: bool = True,
        clock: ManualClock | None = None,
        player_name: str = "",
    ) -> None:
        definition, deal = self._definition(), deal_number(deal)
        position = definition.dealt(deal, definition.checked_rules(rules))
        self._engine = Engine(
            definition, position, deal=deal, timed=timed, clock=clock, player_name=player_name
        )

    def _expose_engine(self) -> Engine:
        # This creates a reference cycle. It is delayed until now so that a game that is only played
        # is freed without waiting for the garbage collector.
        self._engine.public_game = self
        return self._engine

    @classmethod
    def _definition(cls) -> AnyDefinition:
        if cls not in registry.BY_CLASS:
            raise TypeError(
                f"{cls.__name__} is only a base class, so it cannot be played. Use a game such as "
                f"{registry.example_call()}, or write your own: class Golf(sw.Patience)."
            )
        return registry.BY_CLASS[cls]

    @classmethod
    def _at(
        cls: type[G],
        position: Position,
        timed: bool,
        clock: ManualClock | None,
        player_name: str,
        memory: object = None,
    ) -> G:
        engine = Engine(
            cls._definition(),
            position,
            timed=timed,
            clock=clock,
            player_name=player_name,
            carried=None if memory is None else Carried((), memory, READY),
        )
        return cast(G, game_of(engine))

    @property
    def deal(self) -> int | None:
        """The deal number; None for a position that was set up by hand."""
        return self._engine.deal

    @property
    def rules(self) -> Rules:
        """The rules that this game is played by."""
        return self._engine.position.rules

    @property
    def timed(self) -> bool:
        """False for practice, where the clock never runs."""
        return self._engine.timed

    @property
    def clock(self) -> ManualClock | None:
        """The game's `ManualClock`, or None if it does not have one."""
        clock = self._engine.clock
        return clock if isinstance(clock, ManualClock) else None

    @property
    def player_name(self) -> str:
        """The name in the game's record, which is one line of up to 100 characters.

        You can change it.
        """
        return str(self._engine.player_name)

    @player_name.setter
    def player_name(self, name: str) -> None:
        self._engine.player_name = checks.person("player_name", name)

    @property
    def status(self) -> Status:
        """Equals "ready", "playing", "paused", "between_rounds" or "over"."""
        return self._engine.up_to_date().status

    @property
    def is_over(self) -> bool:
        """Whether the whole game has ended, and not only a round."""
        return self._engine.up_to_date().status is OVER

    @property
    def won(self) -> bool:
        """Whether the cards were cleared; in a game of several rounds, in most of them."""
        return self._engine.won

    @property
    def round(self) -> int:
        """The round, counted from 1."""
        return self._engine.position.round

    @property
    def score(self) -> int:
        """The sum of the `awards`."""
        return self._engine.up_to_date().score

    @property
    def seconds_left(self) -> float:
        """The time that is left in this round."""
        return self._engine.ms_left() / 1000

    @property
    def assisted(self) -> bool:
        """Whether the player had an undo, a hint, an analysis or a look at the face-down cards."""
        return self._engine.assisted

    @property
    def awards(self) -> Awards:
        """Every `Award` so far, in order."""
        return for_users(self._engine.up_to_date().awards)

    @property
    def history(self) -> list[Played]:
        """The moves so far. Each entry has `move`, and the `seconds` of play when it was made."""
        return list(self._engine.referee.history)

    @property
    def position(self) -> Position:
        """The complete position, including hidden cards. To play fairly, use `view()` instead."""
        return self._engine.position

    def view(self) -> View:
        """What a player can see."""
        return view_of(self._engine.observation())

    def start(self) -> None:
        """Start the clock, or the next round. The first move starts the clock too."""
        self._engine.act(Referee.start)

    def pause(self) -> None:
        """Stop the clock, if it is running. No move can be played until `resume()`."""
        self._engine.act(Referee.pause)

    def resume(self) -> None:
        """Continue after a pause. If the game is not paused, this does nothing."""
        self._engine.act(Referee.resume)

    def done(self) -> None:
        """End the game now, unless it is already over, and collect the end-of-game awards."""
        self._engine.act(Referee.done)

    def legal_moves(self) -> list[Move]:
        """The moves that can be played now.

        In the built-in games they are sorted by card and then by target, with the draw last. `in`
        accepts any spelling that `play` does.

        >>> "Q♦ to 7" in Klondike(deal=7).legal_moves()
        True
        """
        return self._engine.legal_moves()

    def play(self, move: str) -> Awards:
        """Play a move, such as "7H>3" or "draw", and return what it earned.

        A card alone, "7H", does what a click on it does. A move that is refused raises
        `IllegalMove`, which says why, and changes nothing.
        """
        awards = self._engine.act(Referee.play, move)
        return for_users(awards) if awards else Awards()

    def why_not(self, move: str) -> str | None:
        """Why `move` would be refused, or is a wrong card. It returns None for a legal move.

        >>> Klondike(deal=7).why_not("QD>6")
        'K♦ is red, and so is Q♦: colours must alternate.'
        """
        reason = self._engine.why_not(move)
        return reason and str(reason)

    def undo(self) -> None:
        """Take back the last move of this round. This gives no time back.

        It is not possible after the time has run out, or after `done()`.
        """
        self._engine.act(Referee.undo)

    def redo(self) -> Awards:
        """Play the last undone move again, at the present time."""
        return for_users(self._engine.act(Referee.redo))

    def hint(self) -> Hint:
        """Suggest a move and give the reason, using only the view. The game becomes assisted."""
        move, reason = advice.hint(self._engine)
        return Hint(move, str(reason))

    def copy(self: G) -> G:
        """A separate practice game that carries on from this position and score.

        Any attributes that you have set on this game are copied too.
        """
        return self._with_own_attributes(self._engine.copy())

    def at(self: G, moves: int) -> G:
        """Return a separate game with the position, score and time left after `moves` moves.

        If this game is timed, that one has a `ManualClock` of its own.

        >>> game = play_out(Klondike(deal=7), "greedy")
        >>> picture = side_by_side(game.at(0), game.at(1), captions=["Before", "After"])
        """
        count = checks.whole_number("moves", moves, 0, len(self.history))
        return self._with_own_attributes(past.game_at(self._engine, count))

    def _with_own_attributes(self: G, engine: Engine) -> G:
        """Wrap another engine, with a copy of each attribute that a user has set on this game."""
        game = cast(G, game_of(engine))
        for name, value in self._own_attributes().items():
            try:
                vars(game)[name] = deepcopy(value, {id(self): game})
            except TypeError:  # an open file or a lock cannot be copied, so it is shared
                vars(game)[name] = value
        return game

    def _own_attributes(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_engine"}

    def save_animation(
        self,
        path: files.FilePath,
        *,
        start: int = 0,
        end: int | None = None,
        seconds_per_move: float = 1,
        scale: float = 1,
        style: StyleName = "table",
        progress: bool = True,
        language: files.FilePath = "en",
    ) -> None:
        """Write a GIF of the moves from `at(start)` to `at(end)`, each with its arrow and award.

        It needs `pip install resvg-py pillow`. The last options are as for `save_picture`.
        """
        if (suffix := Path(path).suffix.lower()) != ".gif":
            advice = exports.advice_for(suffix)
            raise ValueError(
                f"An animation's file name must end in .gif, but {str(path)!r} does not.{advice}"
            )
        exports.check_path(path, exports.GIF, "save_animation()")  # before the slow drawing
        made = len(self.history)
        last = made if end is None else checks.whole_number("end", end, 0, made)
        first = checks.whole_number("start", start, 0, last)
        if last - first > _MOST_FRAMES:
            raise ValueError(
                f"An animation can have at most {_MOST_FRAMES:,} moves. Use start and end to "
                "choose a shorter part of the game."
            )
        pace = checks.duration("seconds_per_move", seconds_per_move, 0.02, 600)
        scenes = in_language(past.frames(self._engine, first, last), language)
        gif = as_gif(scenes, pace, checked_scale(scale, 4), style, progress)
        exports.export(path, gif, exports.GIF, "save_animation()")

    def to_json(self) -> str:
        """The game's record: its cards, its rules, and everything that happened."""
        return record.to_json(self._engine)

    def save(self, path: files.FilePath) -> None:
        """Write the record to a file, to keep or to hand in. `load` opens it.

        It replaces an earlier record of the same name, but no other kind of file.
        """
        text = record.as_json(record.to_hand_in(self._engine))
        exports.export(path, text, exports.GAME_RECORD, "save()")

    def challenge_code(self) -> str:
        """Encode this finished game in at most 2,000 characters, for `Match.from_code`."""
        return codes.to_code(self._engine)

    def reveal(self, shown: bool = True) -> None:
        """Show the face-down cards of a practice game, which marks it as assisted."""
        if checks.flag("shown", shown):
            if self.timed and not self._engine.begins_part_way:
                raise ValueError(
                    "Face-down cards can be revealed only in a practice game. Create the game "
                    "with timed=False, or use game.copy()."
                )
            self._engine.act(Referee.assist)
        self._engine.is_revealed = shown
        self._engine.changed.send()

    def point_at(self, *things: str | Mapping[str, str]) -> None:
        """Highlight cards and piles, and draw moves as arrows, until the next move.

        For example `point_at("7H", "stock", "QD>7", "5H>6S", "score", "clock", "bonus")`. A dict
        gives each a short label, as in `point_at({"QD": "This card moves"})`. An illegal move's
        arrow is dotted. With no arguments, it clears the highlights.
        """
        engine = self._engine
        engine.up_to_date()
        with engine.lock:
            scene = engine.scene()
            engine.marks = with_verdicts(read_marks(things, scene), scene, engine.position)
        engine.changed.send()

    def to_layout(self) -> str:
        """The `from_layout` call that rebuilds this position, as code to print and paste.

        It keeps which cards the player has seen, so the chances in the copy are the same.
        """
        return layout_code(self._engine)

    def _scene(self) -> Scene:
        return self._engine.scene()

    def __repr__(self) -> str:
        cards = "set up by hand" if self.deal is None else f"deal {self.deal}"
        practice = "" if self.timed else ", practice"
        return f"<{type(self).__name__} {cards}{practice}: {self.status.value}, score {self.score}>"

    def __getstate__(self) -> pickling.PickledState:
        return pickling.state_of(self._engine, self._own_attributes())

    def __setstate__(self, state: pickling.PickledState) -> None:
        self._engine, attributes = pickling.restore(state, self._definition())
        vars(self).update(attributes)


class View(Pictured, PublicObject[Observation[Position]]):
    """What a player can see of a game, and no more. It never changes.

    A card that the player has not seen is `HIDDEN`. `KlondikeView` and `UniverseView` add their
    own piles to what is here. To look ahead, play in a `sample`.

    >>> view = Klondike(deal=7).view()
    >>> {move: view.points_for(move) for move in view.legal_moves()}
    {Move('QD>7'): 3, Move('draw'): 0}
    """

    @property
    def rules(self) -> Rules:
        """The rules that the game is played by."""
        return self._engine.masked.rules

    @property
    def score(self) -> int:
        """The score so far."""
        return self._engine.score

    @property
    def seconds_left(self) -> float:
        """The time that is left in this round."""
        return self._engine.ms_left / 1000

    @property
    def history(self) -> tuple[Played, ...]:
        """The moves so far. Each entry has `move` and `seconds`."""
        return self._engine.history

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that could be in the hidden places, sorted."""
        return self._engine.unseen

    def legal_moves(self) -> list[Move]:
        """The moves that can be played now, in a fixed order."""
        return self._engine.legal_moves()

    def points_for(self, move: str) -> int:
        """The points that `move` would earn now, not counting end-of-round bonuses."""
        return self._engine.points_for(move)

    def sample(self, rng: random.Random) -> Game:
        """A game to look ahead in, with the unseen cards dealt at random.

        A sample of a timed game has the same time left, on a `ManualClock` of its own. That clock
        moves only in `play_out`, or when you advance it.

        >>> import random
        >>> guess = Klondike(deal=7).view().sample(random.Random(1))
        >>> awards = guess.play("draw")
        >>> guess.clock.advance(1.5)
        >>> guess.seconds_left
        298.5
        """
        observation = self._engine
        position = observation.guess(rng)
        return game_of(Engine.continuing(observation.definition, position, observation.carried))

    def _scene(self) -> Scene:
        return self._engine.scene()

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            looks_ahead = name in ("after", "successors", "position", "play")
            advice = (
                f". To look ahead, use view.sample(random.Random()){'.position' * (name != 'play')}"
            )
            raise AttributeError(
                f"A view has no attribute {name!r}{advice * looks_ahead}.", name=name, obj=self
            )

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A view cannot be changed.")

    def __reduce__(self) -> tuple[object, ...]:
        fields = vars(self._engine) | {"definition": self._engine.definition.game_type}
        return _unpickled_view, tuple(fields.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._engine == engine_of(other)

    def __hash__(self) -> int:
        return hash(self._engine)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: score {self.score}, {len(self.unseen)} cards unseen>"


def game_of(engine: Engine) -> Game:
    if engine.public_game is None:
        engine.public_game = with_engine(engine.definition.game_type, engine)
    return cast(Game, engine.public_game)


def view_of(observation: Observation[Position]) -> View:
    return cast(View, with_engine(observation.definition.view_type, observation))


def _unpickled_view(game_type: type[object], *fields: object) -> View:
    make: Callable[..., Observation[Position]] = Observation
    return view_of(make(registry.BY_CLASS[game_type], *fields))


def require_game(name: str, value: object) -> Engine:
    if isinstance(value, Game):
        return engine_of(value)
    raise TypeError(f"{name} takes a game, such as {registry.example_call()}, not {quoted(value)}.")
