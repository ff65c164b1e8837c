"""Offering, listing and deleting unfinished games."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import islice

from ...core.clock import clock_face
from ...core.referee import BETWEEN_ROUNDS, OVER
from ...game.registry import BY_NAME
from ...matches.opponent import computers_name, shown_name
from ...support.public_objects import engine_of
from ...words import date_and_time, joined, say
from .. import panels
from ..options import rules_in_words
from ..protocol import Block, Button, ButtonStyle, LastSeen, Panel, Press
from ..screen_stack import ScreenStack
from ..snapshots import DAMAGE, Snapshot

_PAGE_LENGTH = 5


def continue_button(
    stack: ScreenStack,
    snapshot: Snapshot,
    name: str = "continue",
    style: ButtonStyle = "",
    first: Callable[[Press], object] = lambda press: None,
) -> Button:
    def action(press: Press) -> None:
        first(press)
        go_on = partial(stack.session.continue_game, snapshot)
        if stack.session.is_saved:  # the present game is saved too, so nothing is lost
            go_on()
        else:
            stack.confirm_leaving(go_on)

    return Button(name, action, say("table.button.continue"), style)


def offer_block(
    stack: ScreenStack, snapshot: Snapshot, button: Button, delete: Button | None = None
) -> Block:
    detail = _detail(snapshot, stack.session.last_seen)
    return panels.offer(_summary(snapshot), button, detail, delete)


def open_saved_games(stack: ScreenStack, page: int = 0) -> None:
    stack.open(partial(_list_panel, stack, page))


def _list_panel(stack: ScreenStack, page: int) -> Panel:
    def turn_to(number: int, press: Press) -> None:
        stack.back()
        open_saved_games(stack, number)

    first = page * _PAGE_LENGTH
    found = [*islice(stack.session.unfinished_games(), first, first + _PAGE_LENGTH + 1)]
    if page and not found:  # the last game on this page has been deleted
        return _list_panel(stack, page - 1)
    blocks = [
        offer_block(
            stack,
            snapshot,
            continue_button(stack, snapshot, f"continue-{snapshot.saved.id}"),
            Button(
                f"delete-{snapshot.saved.id}",
                stack.opener(partial(_delete_panel, stack, snapshot)),
                say("table.button.delete"),
                icon="delete",
            ),
        )
        for snapshot in found[:_PAGE_LENGTH]
    ]
    buttons = [stack.back_button("")]
    if page:
        buttons.append(Button("newer", partial(turn_to, page - 1)))
    if len(found) > _PAGE_LENGTH:
        buttons.append(Button("older", partial(turn_to, page + 1)))
    blocks = blocks or [panels.text(say("table.continue.none"))]
    return panels.panel("unfinished", say("table.button.unfinished"), blocks, buttons, "wide")


def _delete_panel(stack: ScreenStack, snapshot: Snapshot) -> Panel:
    def delete(press: Press) -> None:
        stack.session.delete(snapshot)
        stack.back()

    blocks = [panels.heading(_summary(snapshot)), panels.text(say("table.delete.text"))]
    buttons = [stack.back_button(), Button("delete", delete)]
    return panels.panel("delete", say("table.delete.title"), blocks, buttons)


def _summary(snapshot: Snapshot) -> str:
    state, details = snapshot.state, snapshot.details
    parts = [BY_NAME[state["game"]].title]
    with suppress(*DAMAGE):
        if "steps" in state:
            course = engine_of(snapshot.resumed_course())
            return say("table.continue.course", game=course.title, step=course.index + 1)
        if state["clock"] == "none":
            parts.append(say("table.continue.practice"))
        if room_game := snapshot.room_game:
            place = say("table.continue.room", name=room_game.parent.name)
            parts.append(joined([str(state["player_name"]), place]))
        if (name := details["opponent"]) is not None:
            shown = shown_name(computers_name(name)) if "computer" in details else name
            parts.append(say("table.continue.against", name=shown or say("match.opponent")))
        parts.append(say("table.continue.score", score=state["score"]))
    return joined(parts, ", ")


def _detail(snapshot: Snapshot, last_seen: Sequence[LastSeen]) -> str:
    """When the game was last played, its rules, and its time left."""
    parts = []
    with suppress(*DAMAGE):
        parts.append(date_and_time(datetime.fromtimestamp(snapshot.saved_at)))
        game = snapshot.game(last_seen)
        rules = rules_in_words(game.definition, game.position.rules)
        parts.append(rules or say("table.continue.standard_rules"))
        parts.append(say("table.continue.moves", count=len(game.referee.history)))
        if game.timed and snapshot.room_game:
            parts.append(say("table.continue.running"))
        elif game.timed and game.status is not OVER:
            upcoming = game.position.next_round() if game.status is BETWEEN_ROUNDS else None
            ms_left = upcoming.limit_ms if upcoming else game.ms_left()
            parts.append(say("table.continue.time_left", time=clock_face(ms_left)))
    return joined(parts, " · ")
