"""The panel that adds up a round or a game."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from ...core.awards import total
from ...core.referee import OVER
from ...game.game import Game
from ...records import record
from ...support.grids import Row
from ...words import say
from .. import panels
from ..panels import Button, Json


def closing_panel(game: Game[Any], buttons: list[Button], names_deal: bool = True) -> Json:
    position, sums = game.position, round_table(game)
    if game.status is OVER and has_rounds(game):
        sums = panels.columns(sums, rounds_table([game], [say("game.points")]))
    blocks = [
        {"type": "figure", "label": say("table.score"), "text": f"{game.score:,}"},
        sums,
        panels.text(f"{game._scene().tally} {deal_note(game) if names_deal else ''}".strip()),
    ]
    name, title = f"closing-{position.round}", _title(game)
    return panels.panel(name, title, blocks, buttons, "won" if position.is_won else "closing")


def has_rounds(game: Game[Any]) -> bool:
    return game._referee.opening.next_round() is not None


def round_table(game: Game[Any]) -> Json:
    """What the latest round earned, line by line."""
    played = game._referee.rounds[-1]
    rows: list[Row] = [
        (label, times if price is None else f"{times:,} × {price:,}", points)
        for label, times, price, points in game._itemised(played)
    ]
    heading, footing = say("game.for"), say("game.total")
    if has_rounds(game):
        heading, footing = say("table.round", round=played.position.round), say("table.this_round")
    header = (heading, say("table.times"), say("game.points"))
    return panels.table(header, rows, (footing, "", total(played.awards)))


def rounds_table(games: Sequence[Game[Any]], names: Sequence[str]) -> Json:
    """Each round's score, for one player or two."""
    first = games[0]._referee.opening.round
    scores = ([total(one.awards) for one in game._referee.rounds] for game in games)
    rows: list[Row] = [
        (say("table.round", round=number), *row)
        for number, row in enumerate(zip_longest(*scores, fillvalue="–"), first)
    ]
    footer = (say("game.total"), *(game.score for game in games))
    return panels.table((say("table.whole_game"), *names), rows, footer)


def deal_note(game: Game[Any]) -> str:
    """The deal number gives away every card, so the browser gets it only at the end."""
    if not game.deal or game.status is not OVER:
        return ""
    notes = record.notes(game)
    return say("table.deal_was", deal=f"{game.deal} ({notes})" if notes else game.deal)


def _title(game: Game[Any]) -> str:
    cause = "won" if game.position.is_won else game._referee.ended_by or "done"
    if game.status is not OVER:
        return say(f"table.round_over.{cause}", round=game.position.round)
    if has_rounds(game) and cause != "done":
        return say(
            "table.over.rounds", last=say(f"table.round_over.{cause}", round=game.position.round)
        )
    return say(f"table.over.{cause}")
