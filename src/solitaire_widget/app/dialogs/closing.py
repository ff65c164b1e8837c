"""The panel that adds up a round or a game."""

from collections.abc import Sequence
from itertools import zip_longest

from ...core.awards import total
from ...core.engine import Engine
from ...core.referee import OVER
from ...records import record
from ...support.grids import Row
from ...words import composed, figure, joined, say
from .. import panels
from ..protocol import Block, Button, Panel

_MOST_ROWS_IN_A_COLUMN = 8


def closing_panel(
    game: Engine,
    buttons: list[Button],
    names_deal: bool = True,
    error: tuple[str, str] | None = None,
    note: str = "",
) -> Panel:
    position, sums = game.position, round_grid(game)
    if game.status is OVER and has_rounds(game):
        sums = panels.columns(sums, rounds_grid([game], [say("game.points")]))
    blocks: list[Block] = [
        {"type": "figure", "label": say("table.score"), "text": figure(game.score)},
        *assisted_warning(game),
        sums,
        panels.text(joined([game.scene().tally, deal_note(game) if names_deal else ""])),
    ]
    if note:
        blocks.append(panels.warning(note))
    name, title = f"closing-{position.round}", _title(game)
    if error:
        title, blocks = error[0], [panels.text(error[1]), *blocks]
    return panels.panel(name, title, blocks, buttons, "won" if position.is_won else "closing")


def assisted_warning(game: Engine) -> list[Block]:
    is_void = game.timed and game.assisted and game.on_real_clock
    return [panels.warning(say("table.does_not_count"))] if is_void else []


def has_rounds(game: Engine) -> bool:
    return game.referee.opening.next_round() is not None


def round_grid(game: Engine) -> Block:
    """What the latest round earned, line by line."""
    played = game.referee.rounds[-1]
    rows: list[Row] = [
        (
            label,
            times if price is None else composed("{n:,} × {price:,}", n=times, price=price),
            points,
        )
        for label, times, price, points in game.definition.itemised(played)
    ]
    heading, footing = say("game.for"), say("game.total")
    if has_rounds(game):
        heading, footing = say("table.round", round=played.position.round), say("table.this_round")
    header = (heading, say("table.times"), say("game.points"))
    footer, half = (footing, "", total(played.awards)), len(rows) // 2 + 1
    if len(rows) <= _MOST_ROWS_IN_A_COLUMN:
        return panels.grid(header, rows, footer)
    return panels.columns(
        panels.grid(header, rows[:half]), panels.grid(header, rows[half:], footer)
    )


def rounds_grid(games: Sequence[Engine], names: Sequence[str]) -> Block:
    """Each round's score, for one player or two."""
    first = games[0].referee.opening.round
    scores = ([total(one.awards) for one in game.referee.rounds] for game in games)
    rows: list[Row] = [
        (say("table.round", round=number), *row)
        for number, row in enumerate(zip_longest(*scores, fillvalue="–"), first)
    ]
    footer = (say("game.total"), *(game.score for game in games))
    return panels.grid((say("table.whole_game"), *names), rows, footer)


def deal_note(game: Engine) -> str:
    """The deal number gives away every card, so the browser gets it only at the end."""
    if not game.deal or game.status is not OVER:
        return ""
    notes = record.notes(game)
    noted = composed("{deal} ({notes})", deal=game.deal, notes=notes)
    return say("table.deal_was", deal=noted if notes else game.deal)


def _title(game: Engine) -> str:
    cause = "won" if game.position.is_won else game.referee.ended_by or "done"
    if game.status is not OVER:
        return say(f"table.round_over.{cause}", round=game.position.round)
    if has_rounds(game) and cause != "done":
        return say(
            "table.over.rounds", last=say(f"table.round_over.{cause}", round=game.position.round)
        )
    return game.definition.title_when_won if cause == "won" else say(f"table.over.{cause}")
