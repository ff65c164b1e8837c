"""A control for each rule, above a table that follows them."""

from collections.abc import Iterable
from dataclasses import fields, replace
from html import escape
from typing import Any

import ipywidgets

from ..core.engine import Engine
from ..core.moves import Move
from ..core.position import Position
from ..core.referee import PLAYING, Carried, Referee
from ..core.rules import Rules
from ..game.game import Game, game_of, require_game
from ..game.registry import described, on_offer
from ..support.faces import engine_of
from ..words import say
from .table import SolitaireWidget


def rules_explorer(game: Game | None = None) -> Any:
    """An ipywidgets box with a control for each rule, over the cards and their legal moves.

    With no `game`, it shows a position in which every rule of movement makes a difference.
    """
    return _Explorer(_example() if game is None else require_game("rules_explorer", game)).box


def _example() -> Engine:
    kind = on_offer()[0]
    deal, moves = kind.example
    game = Engine(kind, kind.dealt(deal, kind.usual_rules()), deal=deal)
    game.repeat((0, move) for move in moves.split())
    return game


class _Explorer:
    def __init__(self, game: Engine) -> None:
        rules = game.position.rules
        self._kind_of_rules = type(rules)
        self._controls = {one.name: _control(one.name, rules) for one in fields(rules)}
        self._moves, self._help = ipywidgets.HTML(), ipywidgets.HTML()
        self._table = SolitaireWidget(
            game_of(_under(game, rules)), size="small", keep_statistics=False
        )
        self._is_showing_rules = False
        self._followed: Engine | None = None
        row = ipywidgets.Box([*self._controls.values()], layout={"flex_flow": "row wrap"})
        self.box = ipywidgets.VBox([row, self._moves, self._table, self._help])
        for control in self._controls.values():
            control.observe(self._change_rules, "value")
        self._table.observe(lambda _: self._follow(), "scene")
        self._follow()

    @property
    def _game(self) -> Engine:
        assert self._table.game
        return engine_of(self._table.game)

    def _follow(self) -> None:
        """The table's own menu may have dealt another game."""
        if self._followed is not self._game:
            self._followed = self._game
            self._game.changed.connect(self._describe)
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

    def _change_rules(self, change: object) -> None:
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
        if connection := engine_of(self._table):
            connection.take(game_of(new))
        if len(new.referee.history) < len(made := old.referee.moves_of_round):
            move = made[len(new.referee.history)]
            self._describe(
                say("lesson.explorer.rewound", number=len(new.referee.history) + 1, move=move)
            )
            return
        before, after = old.legal_moves(), new.legal_moves()
        gained = [move for move in after if move not in before]
        game_of(new).point_at(*gained)
        changes = {"gained": gained, "lost": [move for move in before if move not in after]}
        self._describe(*(_listed(key, moves) for key, moves in changes.items() if moves))

    def _describe(self, *notes: str) -> None:
        lines = [_listed("moves", self._game.legal_moves()), *notes]
        self._moves.value = _html(" · ".join(map(escape, lines)), "min-height:3em")
        items = "".join(
            f"<li>{escape(line)}</li>"
            for line in described(self._game.dealer).how_to_play(self._game.position.rules)
        )
        self._help.value = _html(f"<ul>{items}</ul>")


def _under(game: Engine, rules: Rules) -> Engine:
    """A practice game of this round's cards, with as many of its moves as `rules` allow."""
    referee = game.settled()
    opening, carried = game.dealer.under(referee.round_opening, rules), referee.carried
    if game.deal and _round_of(game, referee.opening.rules) == referee.round_opening:
        opening = _round_of(game, rules)
    if referee.earlier_rounds:
        carried = Carried(tuple(referee.awards[: referee.round_starts_at_award]), None, PLAYING)
    twin = Engine(
        game.dealer, opening, deal=game.deal, player_name=game.player_name, carried=carried
    )
    for move in referee.moves_of_round:
        twin.act(Referee.start)
        if not twin.referee.is_open or (twin.why_not(move) and not twin.position.is_mistake(move)):
            break
        twin.act(Referee.play, move)
    return twin


def _round_of(game: Engine, rules: Rules) -> Position:
    """The start of the game's present round, as its deal number gives it under `rules`."""
    position = game.dealer.dealt(game.deal or 1, rules)
    while position.round < game.position.round and (later := position.next_round()):
        position = later
    return position


def _choices(name: str, rules: Rules) -> tuple[object, ...]:
    return next(tuple(one.metadata.get("choices", ())) for one in fields(rules) if one.name == name)


def _shown(name: str, rules: Rules) -> object:
    value = getattr(rules, name)
    if _choices(name, rules) or isinstance(value, bool):
        return value
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _control(name: str, rules: Rules) -> Any:
    value = _shown(name, rules)
    looks = {"description": name, "style": {"description_width": "initial"}}
    layout = {"width": "auto", "max_width": "100%", "margin": "2px 16px 2px 0"}
    if _choices(name, rules):
        return ipywidgets.Dropdown(
            value=value, options=_choices(name, rules), layout=layout, **looks
        )
    if isinstance(value, bool):
        return ipywidgets.Checkbox(value, indent=False, layout=layout, **looks)
    layout["width"] = f"{len(name) + len(str(value)) + 6}ch"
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
