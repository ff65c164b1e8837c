"""A table as something to draw: piles in their places, and a scoreboard. It names no game."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ..words import figure, say
from ..words.language import ENGLISH, Language
from .cards import Card
from .clock import clock_face
from .moves import Move, Target

# All lengths are in hundredths of a card's width.
CARD_WIDTH, CARD_HEIGHT = 100, 140
FACE_DOWN_STEP, FACE_UP_STEP, SIDEWAYS_STEP = 13, 35, 55

Point = tuple[int, int]


@dataclass(frozen=True)
class ScenePile:
    id: str
    name: str
    at: Point
    cards: tuple[Card, ...] = ()  # from the bottom
    face_down: int = 0  # how many of them, from the bottom
    revealed: bool = False  # its face-down cards show through
    narrow_at: Point | None = None
    fan: Literal["", "down", "right"] = ""
    spread: int = 0  # how many top cards a fan to the right shows
    slot: str | None = None  # the sign in its outline; None for no outline
    label: str = ""  # above it
    spent: bool = False  # the label offers nothing now
    caption: str = ""  # below it
    counted: bool = False  # shows how many cards it holds
    dim: bool = False
    grab: Literal["", "top", "run"] = ""
    target: Target | None = None  # the target of a move that ends here
    suit: str = ""  # tells apart piles with the same target
    draws: bool = False
    key: str = ""
    row: int = 0  # its line in a text table

    @property
    def backs(self) -> int:
        """How many cards, from the bottom, show no face."""
        return 0 if self.revealed else self.face_down

    @property
    def first_in_view(self) -> int:
        return 0 if self.fan == "down" else max(0, len(self.cards) - max(1, self.spread))

    def faces_in_view(self) -> tuple[Card, ...]:
        return self.cards[max(self.backs, self.first_in_view) :]


class Gauge(NamedTuple):
    id: str
    label: str
    value: int | str
    falls_at: tuple[int, ...] = ()  # the times left at which it goes down by one


class Star(NamedTuple):
    at: Point
    narrow_at: Point
    lit: bool


class Draw(NamedTuple):
    """The cards that `draw` moves, so that a table can show it at once."""

    source: str
    to: str
    cards: int


class Marks(NamedTuple):
    """Rings and arrows. A place is a face-up card, or a pile's id."""

    rings: tuple[str, ...] = ()
    arrows: tuple[tuple[str, str], ...] = ()
    # Moves that a change of rule has made legal, or illegal. A draw goes from its pile to itself.
    added: tuple[tuple[str, str], ...] = ()
    removed: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Scene:
    title: str
    look: Literal["felt", "night"]
    size: Point
    piles: tuple[ScenePile, ...]
    gauges: tuple[Gauge, ...]
    score: int
    ms_left: int | None  # None in practice
    draw: Draw | None
    tally: str  # how the cards stand, for a closing screen
    narrow_size: Point | None = None
    stars: tuple[Star, ...] = ()
    marks: Marks = field(default_factory=Marks)
    rivals: tuple[Gauge, ...] = ()  # other people's scores, shown after this one
    language: Language = ENGLISH

    def pile_for(self, move: Move) -> ScenePile | None:
        """The pile where a card's move ends."""
        for pile in self.piles:
            if move.card and pile.target == move.target and pile.suit in ("", move.card.suit):
                return pile
        return None

    def readings(self) -> list[tuple[str, str]]:
        """The scoreboard, as labels and values."""
        time = [] if self.ms_left is None else [(say("table.time"), clock_face(self.ms_left))]
        gauges = [(gauge.label, str(gauge.value)) for gauge in self.gauges]
        text, score = self.language.text, (say("table.score"), figure(self.score))
        return [(text(label), text(value)) for label, value in (*time, *gauges, score)]

    def in_language(self, language: Language) -> Scene:
        """For a picture."""
        text = language.text
        piles = (
            replace(one, label=text(one.label), caption=text(one.caption)) for one in self.piles
        )
        return replace(self, title=text(self.title), piles=tuple(piles), language=language)

    def revealed(self) -> Scene:
        return replace(self, piles=tuple(replace(pile, revealed=True) for pile in self.piles))

    def turned_down(self) -> Scene:
        piles = tuple(replace(pile, face_down=len(pile.cards)) for pile in self.piles)
        return replace(self, piles=piles, draw=None, marks=Marks())
