"""A control for each rule, beside a table that follows them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, replace
from html import escape
from typing import Any

import ipywidgets

from ..core.deals import deal_number
from ..core.definition import AnyDefinition
from ..core.engine import Engine
from ..core.moves import Move
from ..core.phrasing import move_in_words
from ..core.pointing import moves_marked
from ..core.position import Position
from ..core.referee import PLAYING, Carried, Referee
from ..core.rules import Rules
from ..core.scene import Marks, Scene
from ..game.game import Game, game_of, require_game
from ..game.registry import built_in_games
from ..support.errors import OutOfRange
from ..support.files import FilePath
from ..support.public_objects import engine_of
from ..words import joined, say
from ..words.language import language_for
from .marimo_view import PortableBox
from .measuring import Measurer
from .rule_controls import RuleControl
from .table import SolitaireWidget

# As the table draws each kind of move.
_LINES = {"moves": "solid #ff8a1f", "gained": "solid #12c4d6", "lost": "dotted #ff4f8b"}
_MOST_ARROWS_TO_A_PILE = 3
# ipywidgets cuts a label short, where a translation needs it to wrap.
_LABEL_STYLE = """<style>
.solitaire-rules .widget-inline-hbox { height: auto; min-height: 28px; align-items: center }
.solitaire-rules :is(.widget-text, .widget-dropdown) .widget-label { flex: 0 0 46% }
.solitaire-rules .widget-inline-hbox label { height: auto; line-height: 1.2; white-space: normal }
.solitaire-rules select { min-height: 28px }
</style>"""


def rules_explorer(game: Game | None = None, *, language: FilePath = "en") -> Any:
    """An ipywidgets box with a control for each rule, beside the cards and their legal moves.

    With no `game`, it shows a position in which every rule of movement makes a difference.
    """
    engine = _example() if game is None else require_game("rules_explorer", game)
    return _Explorer(engine, language).box


def _example() -> Engine:
    kind = built_in_games()[0]
    deal, moves = kind.example
    game = Engine(kind, kind.dealt(deal, kind.usual_rules()), deal=deal)
    game.repeat((0, move) for move in moves.split())
    return game


class _Explorer:
    """The controls, the table and the list of legal moves, kept in step with each other."""

    def __init__(self, game: Engine, language: FilePath) -> None:
        rules, self._language = game.position.rules, language_for(language)
        self._text = self._language.text
        self._table = SolitaireWidget(
            game_of(_under(game, rules)), keep_statistics=False, language=language
        )
        self._moves, self._help = ipywidgets.HTML(), ipywidgets.HTML()
        self._measurer = Measurer(self._language)
        self._panel = ipywidgets.VBox(
            layout={"flex": "1 1 290px", "max_width": "380px", "margin": "0 16px 8px 0"}
        )
        cards = [self._table, self._moves, self._measurer.box]
        beside = ipywidgets.VBox(cards, layout={"flex": "3 1 460px", "min_width": "0"})
        both = ipywidgets.Box([self._panel, beside], layout={"flex_flow": "row wrap"})
        self._panel.add_class("solitaire-rules")
        self.box = PortableBox([both, self._help])
        self._kind: AnyDefinition | None = None
        self._controls: dict[str, RuleControl] = {}
        self._sets: dict[Rules, Any] = {}
        self._followed: Engine | None = None
        # The last change of rule: the position that it led to, and the moves that were legal.
        self._before: tuple[Position, list[Move]] | None = None
        # After a change of rule that made earlier moves illegal: the shortened game, its position,
        # and the game with all the moves.
        self._rewound: tuple[Engine, Position, Engine] | None = None
        self._own = self._game
        self._table.observe(lambda _: self._follow(), "scene")
        self._follow()

    @property
    def _game(self) -> Engine:
        assert self._table.game
        return engine_of(self._table.game)

    def _follow(self) -> None:
        """The table's own menu may have dealt another game, even of another kind."""
        if self._table.game and self._followed is not self._game:
            self._followed = self._game
            self._game.changed.connect(self._describe)
            self._show_rules()
            self._describe("" if self._game is self._own else say("lesson.explorer.by_menu"))

    def _build_controls(self, kind: AnyDefinition) -> None:
        self._kind, rules = kind, fields(kind.rules_type)
        self._controls = {
            one.name: RuleControl(kind, one, self._language, self._read_controls) for one in rules
        }
        self._sets = {}
        named = {kind.say(f"set.{name}"): one for name, one in kind.rule_sets.items()}
        for label, one in {say("lesson.explorer.published"): kind.usual_rules(), **named}.items():
            self._sets[one] = ipywidgets.Button(
                description=self._text(label), layout={"width": "auto", "flex": "1 1 auto"}
            )
            self._sets[one].on_click(lambda _, one=one: self._change_to(one))
        sets = ipywidgets.HBox([*self._sets.values()], layout={"flex_flow": "row wrap"})
        children = [sets, ipywidgets.HTML(_LABEL_STYLE, layout={"display": "none"})]
        groups = {kind.say(f"group.{name}"): names for name, names in kind.rule_groups.items()}
        for title, names in (groups or {kind.title: tuple(self._controls)}).items():
            children.append(
                ipywidgets.HTML(f"<b>{escape(self._text(title))}</b>", layout={"margin": "4px 0 0"})
            )
            children += [self._controls[name].widget for name in names]
        deal = ipywidgets.Button(
            description=self._text(say("lesson.explorer.deal")),
            layout={"margin": "8px 0 0", "width": "auto"},
        )
        deal.on_click(lambda _: self._deal())
        self._panel.children = [*children, deal]

    def _deal(self) -> None:
        kind, rules, deal = self._game.definition, self._game.position.rules, deal_number(None)
        self._take(Engine(kind, kind.dealt(deal, rules), deal=deal))

    def _take(self, game: Engine) -> None:
        self._own = game
        if connection := engine_of(self._table):
            connection.update(lambda: connection.session.open(game_of(game)))

    def _show_rules(self) -> None:
        kind, rules = self._game.definition, self._game.position.rules
        if kind is not self._kind:
            self._build_controls(kind)
        for name, control in self._controls.items():
            control.show(getattr(rules, name))
        for one, button in self._sets.items():
            button.button_style = "primary" if one == rules else ""
        self._measurer.follow(kind, rules)

    def _read_controls(self) -> None:
        try:
            values = {name: control.read() for name, control in self._controls.items()}
            self._change_to(replace(self._game.position.rules, **values))
        except OutOfRange as error:
            label = self._controls[error.name.partition("[")[0]].widget.description
            limits = {"low": error.low, "high": error.high}
            self._show_rules()
            self._describe(say(f"lesson.explorer.wants.{error.kind}", rule=label, **limits))

    def _change_to(self, rules: Rules) -> None:
        old = self._game
        if rules == old.position.rules:
            self._show_rules()
            return
        source = (
            self._rewound[2] if self._rewound and self._rewound[:2] == (old, old.position) else old
        )
        new = _under(source, rules)
        made, kept = source.referee.moves_of_round, len(new.referee.history)
        is_rewound = kept < len(made) and new.position.round == source.position.round
        self._rewound = (new, new.position, source) if is_rewound else None
        self._before = (
            (new.position, old.legal_moves()) if kept == len(old.referee.moves_of_round) else None
        )
        self._take(new)
        if is_rewound:
            move = move_in_words(made[kept], "mentioned", new.scene())
            self._describe(say("lesson.explorer.rewound", number=kept + 1, move=move))

    def _describe(self, note: str = "") -> None:
        game = self._game
        legal = [] if game.timed else game.legal_moves()  # they would be hints in a timed game
        before = self._before[1] if self._before and self._before[0] == game.position else legal
        moves = {
            "moves": [move for move in legal if move in before],
            "gained": [move for move in legal if move not in before],
            "lost": [move for move in before if move not in legal],
        }
        marks = _untangled(moves_marked(game.scene(), *moves.values()), game.scene())
        if not game.timed and game.marks != marks:
            game.marks = marks
            game.changed.send()
        lines = [f'<b role="alert">{escape(self._text(note))}</b>'] if note else []
        lines += [
            self._listed(key, some)
            for key, some in moves.items()
            if some or (key == "moves" and not legal and not game.timed)
        ]
        self._moves.value = _html("<br>".join(lines), "min-height:4.5em")
        sentences = map(self._text, game.definition.how_to_play(game.position.rules))
        self._help.value = _html(
            f"<ul>{''.join(f'<li>{escape(one)}</li>' for one in sentences)}</ul>"
        )

    def _listed(self, key: str, moves: Sequence[Move]) -> str:
        scene = self._game.scene()
        words = joined((move_in_words(move, "mentioned", scene) for move in moves), ", ")
        line = f"display:inline-block;width:2em;vertical-align:middle;border-top:4px {_LINES[key]}"
        title = self._text(say(f"lesson.explorer.{key}"))
        words = self._text(words or say("lesson.explorer.none"))
        return f'<span style="{line}"></span> <b>{escape(title)}</b> {escape(words)}'


def _untangled(marks: Marks, scene: Scene) -> Marks:
    """Many cards may go to an empty pile, so that gets an outline in place of all their arrows."""
    empty = {pile.id for pile in scene.piles if not pile.cards}

    def fewer(arrows: tuple[tuple[str, str], ...]) -> tuple[tuple[str, str], ...]:
        counts = Counter(end for _, end in arrows if end in empty)
        return tuple(
            dict.fromkeys(
                (end if counts[end] > _MOST_ARROWS_TO_A_PILE else start, end)
                for start, end in arrows
            )
        )

    kept = fewer(marks.arrows)
    rings = (*marks.rings, *(start for start, end in kept if start == end))
    arrows = tuple((start, end) for start, end in kept if start != end)
    return Marks(rings, arrows, fewer(marks.added), fewer(marks.removed))


def _under(game: Engine, rules: Rules) -> Engine:
    """A practice game of this round's cards, with as many of its moves as `rules` allow."""
    referee = game.up_to_date()
    opening, carried = game.definition.under(referee.round_opening, rules), referee.carried
    if game.deal and _round_of(game, referee.opening.rules) == referee.round_opening:
        opening = _round_of(game, rules)
    if referee.earlier_rounds:
        carried = Carried(tuple(referee.awards[: referee.round_starts_at_award]), None, PLAYING)
    twin = Engine(
        game.definition, opening, deal=game.deal, player_name=game.player_name, carried=carried
    )
    for move in referee.moves_of_round:
        twin.act(Referee.start)
        if not twin.referee.is_open or (twin.why_not(move) and not twin.position.is_mistake(move)):
            break
        twin.act(Referee.play, move)
    return twin


def _round_of(game: Engine, rules: Rules) -> Position:
    """The start of the game's present round, as its deal number gives it under `rules`."""
    position = game.definition.dealt(game.deal or 1, rules)
    while position.round < game.position.round and (later := position.next_round()):
        position = later
    return position


def _html(markup: str, style: str = "") -> str:
    return f'<div class="tex2jax_ignore" style="line-height:1.5;{style}">{markup}</div>'
