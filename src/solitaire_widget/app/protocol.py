"""Every message between Python and the browser.

The browser sends an `Intent`, and Python answers with a `SceneJson`. After a change here, run
`scripts/protocol.py`, which writes the same types in TypeScript. A value of None is optional there.
A name ends in `Json` if Python has another class for the same thing. TypeScript leaves that off.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict

Point = tuple[float, float]
IntentKind = Literal["hello", "bye", "move", "press", "time_up"]
ButtonStyle = Literal["", "primary", "link"]
# A "bad" notice makes a sound and fades. A "hint" or an "award" stays until the next move.
NoticeTone = Literal["bad", "hint", "award"]
StepState = Literal["open", "passed", "closed", "explanation"]
PanelKind = Literal["", "wide", "closing", "won"]


@dataclass(frozen=True)
class LastSeen:
    """What a page last showed of a game. The browser stores it, so it outlasts a crash."""

    game: str  # the scene's `game_id`
    events: int  # how many events the game had then
    ms_left: int
    moves_after: int  # how many events the game had before the first of `moves`
    moves: Sequence[tuple[str, int]]  # the latest moves, each with the time left


@dataclass(frozen=True)
class Intent:
    """A message from one view of the table."""

    client: str  # the view's random id
    n: int  # the view numbers its intents from 1, so that none is taken twice
    kind: IntentKind
    last_answered: int = 0  # the last of its intents whose answer it had
    deal_serial: int = 0  # from the scene that it was showing
    ms_left: int | None = None  # on its own countdown
    text: str = ""  # a move, or a button's id
    values: Mapping[str, str] = field(default_factory=dict)  # the panel's fields
    is_unpredicted: bool = False  # it is not shown as made, so no later move depends on it
    has_hidden_cards: bool = False  # the page hid the cards when this button was pressed
    is_hidden: bool = False  # this page has the table open, but is not showing it now
    is_returning: bool = False  # this page did not have the table open a moment ago
    languages: str = ""
    visitor: str = ""  # the browser's random id, if the scene asked for it
    last_seen: Sequence[LastSeen] = ()


@dataclass(frozen=True)
class Press:
    """What a button's action is told. It is not sent, but made from an intent."""

    values: Mapping[str, str] = field(default_factory=dict)
    ms_ago: int = 0  # how long ago the browser says that the button was pressed

    def text(self, name: str) -> str:
        return self.values.get(name, "").strip()


Action = Callable[[Press], object]


@dataclass(frozen=True)
class Button:
    """The browser can press only the buttons that it was sent. The action stays in Python."""

    id: str
    action: Action
    label: str = ""  # by default, the phrase `table.button.<id>`
    style: ButtonStyle = ""
    icon: str = ""
    key: str = ""
    enabled: bool = True
    pauses: bool = False  # the browser hides the cards and stops its clock at once
    repeats: bool = False  # a quick second click is intended, as on Undo


class _CardId(TypedDict):
    """A random number that stands for one card until the next deal."""

    id: int


class CardJson(_CardId, total=False):
    """A card. One that the player may not see has only an id."""

    face: str
    down: bool  # it is face down, but a teacher has revealed it
    to: list[str]  # the piles where it may be dropped
    click: str  # the pile that a click sends it to


class _PilePlace(TypedDict):
    """What every pile has."""

    id: str
    name: str
    at: Point
    cards: list[CardJson]


class PileJson(_PilePlace, total=False):
    """A pile of cards, from the bottom. `ScenePile` explains the fields."""

    narrow_at: Point
    fan: Literal["down", "right"]
    spread: int
    slot: str
    label: str
    numbered: bool
    spent: bool
    title: str
    title_width: int
    caption: str
    counted: bool
    dim: bool
    grab: Literal["top", "run"]
    target: int | str
    draws: bool
    key: str


class GaugeJson(TypedDict):
    """A figure on the scoreboard."""

    id: str
    label: str
    value: int | str
    falls_at: Sequence[int]  # the times left at which it goes down by one


class StarJson(TypedDict):
    """The bonus star of a pyramid."""

    at: Point
    narrow_at: Point
    lit: bool


class MarksJson(TypedDict):
    """Highlights on cards and piles, and arrows between them."""

    rings: Sequence[str]
    arrows: Sequence[tuple[str, str]]
    added: Sequence[tuple[str, str]]
    removed: Sequence[tuple[str, str]]
    labels: Sequence[tuple[str, str, str]]  # an arrow's two ends, and some text for it
    notes: Sequence[tuple[str, str]]  # something that has a ring, and a teacher's words


class DrawJson(TypedDict):
    """The cards that a draw moves, so that the browser can show it before Python answers."""

    source: str
    to: str
    cards: int


class Board(TypedDict):
    """The cards and the scoreboard."""

    title: str
    mode: str
    look: str
    size: Point
    narrow_size: Point | None
    piles: list[PileJson]
    stars: list[StarJson]
    gauges: list[GaugeJson]
    score: int
    marks: MarksJson
    rivals: list[GaugeJson]
    has_equal_cards: bool  # if so, a move names its card's pile and place, as in "7S@3#12>5"
    draw: DrawJson | None


class Clock(TypedDict):
    """The time left. The browser counts down from it by itself."""

    ms_left: int
    limit_ms: int
    running: bool
    run: str  # stays the same for as long as the clock runs without stopping


class Field(TypedDict):
    """A text box or, with `options`, a list to choose from."""

    name: str
    label: str
    value: str
    hint: str
    long: bool
    options: list[tuple[str, str]] | None  # each value with its label
    changed: Button | None  # pressed as soon as the value changes
    enter: str  # the id of the button that Enter presses, if that is not the panel's main one


class Tile(TypedDict):
    """A game on the opening screen."""

    title: str
    text: str
    look: str
    faces: Sequence[str]
    buttons: list[Button]


class TextBlock(TypedDict):
    """A paragraph. The browser puts a Copy button beside a code."""

    type: Literal["text", "warning", "heading", "code"]
    text: str


class ListBlock(TypedDict):
    """A bulleted list, or some cards that show the settings."""

    type: Literal["list", "sample"]
    items: list[str]


class FoldedBlock(TypedDict):
    """A bulleted list that opens from its title."""

    type: Literal["folded"]
    title: str
    items: list[str]


class FigureBlock(TypedDict):
    """A large number."""

    type: Literal["figure"]
    label: str
    text: str


class ImageBlock(TypedDict):
    """A picture, and its description."""

    type: Literal["image"]
    url: str
    text: str
    captioned: bool  # whether the description is also written under it


class DownloadBlock(TypedDict):
    """A link that saves `text` as a file."""

    type: Literal["download"]
    label: str
    name: str
    text: str


class OfferBlock(TypedDict):
    """A saved game that can be continued."""

    type: Literal["offer"]
    text: str
    detail: str
    button: Button
    delete: Button | None


class GridBlock(TypedDict):
    """Rows and columns of text."""

    type: Literal["table"]
    header: list[str]
    rows: list[list[str]]
    footer: list[str]


class FieldsBlock(TypedDict):
    """A form."""

    type: Literal["fields"]
    fields: list[Field]


class TilesBlock(TypedDict):
    """The games to choose from."""

    type: Literal["tiles"]
    tiles: list[Tile]


class ColumnsBlock(TypedDict):
    """Blocks that stand side by side where there is room."""

    type: Literal["columns"]
    blocks: list[Block]


Block = (
    TextBlock
    | ListBlock
    | FoldedBlock
    | FigureBlock
    | ImageBlock
    | DownloadBlock
    | OfferBlock
    | GridBlock
    | FieldsBlock
    | TilesBlock
    | ColumnsBlock
)


class Panel(TypedDict):
    """A box that lies over the cards."""

    id: str
    title: str
    kind: PanelKind
    blocks: list[Block]
    buttons: list[Button]


class Slider(TypedDict):
    """The position in a replay."""

    button: Button
    value: int
    most: int


class Chart(TypedDict):
    """The expected final score through a replay. A click on it presses the slider's button."""

    label: str
    points: Sequence[tuple[int, int]]  # a step of the replay, and a score
    marks: Sequence[tuple[int, str]]  # the step of each mistake, and its description


class LessonSteps(TypedDict):
    """The progress through a lesson."""

    label: str
    states: list[StepState]
    at: int
    won: bool  # whether the present try has passed
    is_still: bool  # the learner moves no card in this step


class ChoiceJson(TypedDict):
    """One of a question's choices, and what the learner knows about it."""

    button: Button
    verdict: Literal["", "right", "wrong"]


class ReplyForm(TypedDict):
    """A question's choices, or else a box for a number and the button that sends it."""

    label: str
    choices: list[ChoiceJson]
    check: Button | None


class _CoachText(TypedDict):
    """What every coach has."""

    title: str
    text: str


class Coach(_CoachText, total=False):
    """The text above the cards in a lesson, a replay or a watched game."""

    slider: Slider
    steps: LessonSteps
    reply: ReplyForm
    chart: Chart
    key: list[tuple[str, str]]  # "played" or "better", and what that kind of arrow stands for
    progress: float  # from 0 to 1, while the chart is being worked out


class News(TypedDict):
    """The latest event, for rising points and for screen readers."""

    n: int  # how many events the game has had
    said: str
    pile: str | None
    awards: list[str]  # a sentence for each
    points: int


class Notice(TypedDict):
    """A short message, such as why a move was refused."""

    n: int
    text: str
    tone: NoticeTone
    card: str  # the card that shakes


class SettingsJson(TypedDict):
    """The settings that the browser applies."""

    theme: str
    card_back: str
    four_colour: bool
    size: str
    sound: bool
    left_handed: bool
    click: Literal["play", "pick_up"]


class SceneJson(TypedDict):
    """Everything that the browser draws."""

    serial: int
    deal_serial: int  # a counter that changes whenever fresh cards are dealt
    game_id: str | None  # stays the same when a saved game is continued
    answered: dict[str, int]  # for each view, the last intent that this scene includes
    viewers: list[str]  # the views that Python believes to be open
    wants_visitor: bool
    open: bool  # whether moves are taken
    board: Board | None
    clock: Clock | None
    controls: list[Button]
    panel: Panel | None
    coach: Coach | None
    news: News | None
    notice: Notice | None
    language: str
    words: dict[str, str] | None  # the browser's own phrases, unless they are in English
    settings: SettingsJson
