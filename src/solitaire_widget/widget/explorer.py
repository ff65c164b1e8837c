"""A control for each rule, above a table that follows them."""

from collections.abc import Iterable
from dataclasses import fields, replace
from html import escape
from typing import Any

import ipywidgets

from ..core.moves import Move
from ..core.referee import PLAYING, Carried
from ..core.showing import Showable
from ..game.game import Game
from ..game.registry import require_game
from ..klondike.game import Klondike
from ..klondike.rules import CHOICES
from ..words import say
from .table import SolitaireWidget

# After these moves, each rule of movement changes which moves are legal.
_TELLING_DEAL, _TELLING_MOVES = 4, ("8H>4", "7S>4", "AS>F", "draw")


def rules_explorer(game: Game[Any] | None = None) -> Any:
    """An ipywidgets box, to see the cards of `game` and their legal moves under other rules."""
    if game is None:
        game = Klondike(_TELLING_DEAL, timed=False)
        for move in _TELLING_MOVES:
            game.play(move)
    require_game("rules_explorer", game)
    return _Explorer(game).box


class _Explorer:
    def __init__(self, game: Game[Any]) -> None:
        rules = game.position.rules
        self._kind_of_rules = type(rules)
        self._controls = {one.name: _control(one.name, rules) for one in fields(rules)}
        self._moves, self._help = ipywidgets.HTML(), ipywidgets.HTML()
        self._table = SolitaireWidget(_under(game, rules), size="small", keep_statistics=False)
        self._is_showing_rules = False
        self._followed: Game[Any] | None = None
        row = ipywidgets.Box([*self._controls.values()], layout={"flex_flow": "row wrap"})
        self.box = ipywidgets.VBox([row, self._moves, self._table, self._help])
        for control in self._controls.values():
            control.observe(self._change_rules, "value")
        self._table.observe(lambda _: self._follow(), "scene")
        self._follow()

    @property
    def _game(self) -> Showable[Any]:
        game = self._table.game
        assert isinstance(game, Showable)
        return game

    def _follow(self) -> None:
        """The table's own menu may have dealt another game."""
        if self._followed is not self._game:
            self._followed = self._game
            self._game._changed.connect(self._describe)
            self._show_rules()
            self._describe()

    def _show_rules(self) -> None:
        rules = self._game.position.rules
        self._is_showing_rules = True
        for name, control in self._controls.items():
            control.disabled = type(rules) is not self._kind_of_rules
            if not control.disabled:
                control.value = _shown(name, rules)
        self._is_showing_rules = False

    def _change_rules(self, change: Any) -> None:
        if self._is_showing_rules:
            return
        old = self._game
        try:
            values = {name: _read(control.value) for name, control in self._controls.items()}
            rules = replace(old.position.rules, **values)
        except ValueError as error:
            self._show_rules()
            self._describe(str(error))
            return
        new = _under(old, rules)
        self._table._put(new)
        if len(new.history) < len(made := old._referee.moves_of_round):
            move = made[len(new.history)]
            self._describe(say("lesson.explorer.rewound", number=len(new.history) + 1, move=move))
            return
        before, after = old.legal_moves(), new.legal_moves()
        gained = [move for move in after if move not in before]
        self._game.point_at(*gained)
        changes = {"gained": gained, "lost": [move for move in before if move not in after]}
        self._describe(*(_listed(key, moves) for key, moves in changes.items() if moves))

    def _describe(self, *notes: str) -> None:
        lines = [_listed("moves", self._game.legal_moves()), *notes]
        self._moves.value = _html(" · ".join(map(escape, lines)), "min-height:3em")
        items = "".join(f"<li>{escape(line)}</li>" for line in self._game._how_to_play())
        self._help.value = _html(f"<ul>{items}</ul>")


def _under(game: Game[Any], rules: Any) -> Game[Any]:
    """A practice game of this round's cards, with as many of its moves as `rules` allow."""
    referee = game._settled()
    opening, carried = referee.round_opening._replace(rules=rules), referee.carried
    if game.deal and _round_of(game, referee.opening.rules) == referee.round_opening:
        opening = _round_of(game, rules)
    if referee.earlier_rounds:
        carried = Carried(tuple(referee.awards[: referee.round_starts_at_award]), None, PLAYING)
    twin = game._at(opening, deal=game.deal, player_name=game.player_name, carried=carried)
    for move in referee.moves_of_round:
        twin.start()
        if not twin._referee.is_open or (twin.why_not(move) and not twin.position.is_mistake(move)):
            break
        twin.play(move)
    return twin


def _round_of(game: Game[Any], rules: Any) -> Any:
    """The start of the game's present round, as its deal number gives it under `rules`."""
    position = game._dealer.dealt(game.deal or 1, rules)
    while position.round < game.position.round:
        position = position.next_round()
    return position


def _shown(name: str, rules: Any) -> Any:
    value = getattr(rules, name)
    if name in CHOICES or isinstance(value, bool):
        return value
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _control(name: str, rules: Any) -> Any:
    value = _shown(name, rules)
    looks = {"description": name, "style": {"description_width": "initial"}}
    layout = {"width": "auto", "max_width": "100%", "margin": "2px 16px 2px 0"}
    if name in CHOICES:
        return ipywidgets.Dropdown(value=value, options=CHOICES[name], layout=layout, **looks)
    if isinstance(value, bool):
        return ipywidgets.Checkbox(value, indent=False, layout=layout, **looks)
    layout["width"] = f"{len(name) + len(value) + 6}ch"
    return ipywidgets.Text(value, continuous_update=False, layout=layout, **looks)


def _read(value: object) -> object:
    """What was typed, as numbers and truth values. The rules say what is wrong with the rest."""
    if not isinstance(value, str):
        return value
    words = value.replace(",", " ").split()
    if len(words) > 1:
        return [_read(word) for word in words]
    for kind in (int, float):
        try:
            return kind(value)
        except ValueError:
            continue
    return {"true": True, "false": False}.get(value.strip().lower(), value)


def _listed(key: str, moves: Iterable[Move]) -> str:
    return f"{say(f'lesson.explorer.{key}')}: {', '.join(moves) or say('lesson.explorer.none')}"


def _html(markup: str, style: str = "") -> str:
    return f'<div class="tex2jax_ignore" style="line-height:1.5;{style}">{markup}</div>'
