"""A game-independent description of what to draw: the piles, their places, and a scoreboard."""

from __future__ import annotations

from collections.abc import Mapping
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
    """One pile in a scene: its cards, where and how it is drawn, and how it can be played."""

    id: str
    name: str
    at: Point
    cards: tuple[Card, ...] = ()  # from the bottom
    face_down: int = 0  # how many of the cards are face down, counted from the bottom
    revealed: bool = False  # whether the faces of its face-down cards are shown
    narrow_at: Point | None = None
    fan: Literal["", "down", "right"] = ""
    spread: int = 0  # how many top cards a fan to the right shows
    slot: str | None = None  # the symbol in the empty pile's outline; None for no outline
    label: str = ""  # text above the pile
    title: str = ""  # a name that is written above the pile, or above it and its neighbours
    title_width: int = CARD_WIDTH  # the name is centred over this width, from the pile's left
    swaps_sides: bool = False  # whether it goes to the other side for a left-handed player
    numbered: bool = False  # whether its target number is shown beside the label
    in_sentence: str = ""  # its name inside a sentence, if that differs
    spent: bool = False  # whether the label is faded, as when its bonus is no longer available
    caption: str = ""  # text below the pile
    counted: bool = False  # whether the number of cards is shown
    dim: bool = False
    grab: Literal["", "top", "run"] = ""
    target: Target | None = None  # the target of a move that ends here
    suit: str = ""  # tells apart piles with the same target
    draws: bool = False
    key: str = ""
    row: int = 0  # its row when the scene is printed as text

    @property
    def backs(self) -> int:
        """How many cards, from the bottom, show no face."""
        return 0 if self.revealed else self.face_down

    @property
    def first_in_view(self) -> int:
        return 0 if self.fan == "down" else max(0, len(self.cards) - max(1, self.spread))

    def faces_in_view(self) -> tuple[Card, ...]:
        return self.cards[max(self.backs, self.first_in_view) :]

    def exact_name(self, index: int) -> str:
        """A name for one card that tells it from an equal card, spelt as in a move."""
        return f"{self.cards[index]}@{self.id}#{index + 1}"

    def exact_names_in_view(self) -> list[str]:
        return [*map(self.exact_name, range(max(self.backs, self.first_in_view), len(self.cards)))]


class Gauge(NamedTuple):
    """A labelled value on the scoreboard, such as the Bonus Factor."""

    id: str
    label: str
    value: int | str
    falls_at: tuple[int, ...] = ()  # the remaining times, in ms, at which the value drops by one


def heading_name(pile_id: str) -> str:
    """How a highlight names the text above a pile, such as a column's multiplier."""
    return f"above-{pile_id}"


def gauge_name(id: str) -> str:
    return f"gauge:{id}"


class Star(NamedTuple):
    """A pyramid's bonus star: its places in the wide and narrow layouts, and whether it is lit."""

    at: Point
    narrow_at: Point
    lit: bool


class Draw(NamedTuple):
    """The cards that `draw` moves, so that the browser can show a draw without waiting."""

    source: str
    to: str
    cards: int


class Marks(NamedTuple):
    """Highlights: outlines (`rings`) and arrows. Each refers to face-up cards or pile ids.

    A ring can also be around a reading of the scoreboard, which `gauge_name` names.
    """

    rings: tuple[str, ...] = ()
    arrows: tuple[tuple[str, str], ...] = ()
    # Moves that a rule change has made legal, or a better move. Then illegal moves, or a mistake.
    # A draw is stored as an arrow from its pile to the same pile.
    added: tuple[tuple[str, str], ...] = ()
    removed: tuple[tuple[str, str], ...] = ()
    labels: tuple[tuple[str, str, str], ...] = ()  # an arrow's two ends, and some text for it
    notes: tuple[tuple[str, str], ...] = ()  # something that has a ring, and a teacher's words

    def with_those_of(self, other: Marks) -> Marks:
        return Marks._make(ours + theirs for ours, theirs in zip(self, other, strict=True))


@dataclass(frozen=True)
class Scene:
    """Everything needed to draw a game at one moment."""

    title: str
    look: Literal["felt", "night"]
    size: Point
    piles: tuple[ScenePile, ...]
    gauges: tuple[Gauge, ...]
    score: int
    ms_left: int | None  # None in practice
    draw: Draw | None
    tally: str  # a summary of where the cards are, for the results screen
    narrow_size: Point | None = None
    stars: tuple[Star, ...] = ()
    marks: Marks = field(default_factory=Marks)
    rivals: tuple[Gauge, ...] = ()  # other people's scores, shown after this one
    language: Language = ENGLISH
    # Only if the pack has equal cards: the exact name of the card that each legal move takes.
    movers: Mapping[Move, str] | None = field(default=None, compare=False)

    def mover(self, move: Move) -> str:
        """The name by which a highlight refers to a move's card."""
        return (self.movers or {}).get(move) or move.card or ""

    def pile_for(self, move: Move) -> ScenePile | None:
        """The pile where a card's move ends."""
        for pile in self.piles:
            if move.card and pile.target == move.target and pile.suit in ("", move.card.suit):
                return pile
        return None

    def scoreboard(self) -> list[Gauge]:
        """All the gauges, with the time and the score."""
        gauges = [*self.gauges, Gauge("score", say("table.score"), figure(self.score))]
        if self.ms_left is not None:
            gauges.insert(0, Gauge("time", say("table.time"), clock_face(self.ms_left)))
        return gauges

    def readings(self) -> list[tuple[str, str]]:
        """The scoreboard, as labels and values."""
        text = self.language.text
        return [
            (text(label), text(value) if isinstance(value, str) else str(value))
            for _, label, value, _ in self.scoreboard()
        ]

    def in_language(self, language: Language) -> Scene:
        """Return the scene with its visible text translated, for drawing as a picture."""
        text = language.text
        piles = (
            replace(
                pile, label=text(pile.label), caption=text(pile.caption), title=text(pile.title)
            )
            for pile in self.piles
        )
        return replace(self, title=text(self.title), piles=tuple(piles), language=language)

    def left_handed(self) -> Scene:
        """The piles that are drawn from change sides with the piles that are beside them."""

        def mirrored(pile: ScenePile) -> ScenePile:
            def across(at: Point, width: int) -> Point:
                fan = SIDEWAYS_STEP * max(pile.spread - 1, 0)
                return width - at[0] - CARD_WIDTH - fan, at[1]

            narrow = (
                pile.narrow_at and self.narrow_size and across(pile.narrow_at, self.narrow_size[0])
            )
            # A title that spans several piles now starts from the last of them.
            width = pile.title_width if pile.spread else 2 * CARD_WIDTH - pile.title_width
            return replace(
                pile, at=across(pile.at, self.size[0]), narrow_at=narrow, title_width=width
            )

        piles = (mirrored(pile) if pile.swaps_sides else pile for pile in self.piles)
        return replace(self, piles=tuple(piles))

    def revealed(self) -> Scene:
        return replace(self, piles=tuple(replace(pile, revealed=True) for pile in self.piles))

    def turned_down(self) -> Scene:
        piles = tuple(replace(pile, face_down=len(pile.cards)) for pile in self.piles)
        return replace(self, piles=piles, draw=None, marks=Marks())
