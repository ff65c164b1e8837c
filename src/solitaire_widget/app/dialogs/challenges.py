"""Sending a finished game to somebody, and taking on theirs."""

from functools import partial

from ...core.engine import Engine
from ...game.registry import BY_NAME
from ...records import record
from ...records.codes import from_code, to_code
from ...support.errors import InvalidRecord
from ...support.json_text import MOST_EVENTS
from ...words import say, words_of
from .. import panels
from ..options import read_name
from ..panels import Button, Json, Press
from ..problems import Problem
from ..screen_stack import Stage


def share_button(stage: Stage, name: str, game: Engine, is_own: bool) -> Button:
    """The name on a person's own game is the name that the table remembers."""

    def rename(press: Press) -> None:
        game.player_name = read_name(press.text("name"))
        if is_own:
            stage.sitting.rename(game.player_name)

    def share(press: Press) -> None:
        if is_own:
            game.player_name = game.player_name or stage.sitting.setup.name
        stage.open(partial(_share_panel, stage, game, Button("rename", rename)))

    return Button(name, share, style="link")


def _share_panel(stage: Stage, game: Engine, rename: Button) -> Json:
    if len(game.referee.events) > MOST_EVENTS:
        blocks = [panels.text(say("match.share.too_long", most=MOST_EVENTS))]
    else:
        name = panels.fields(panels.text_field("name", game.player_name, changed=rename))
        blocks = [name, panels.text(say("match.share.name"))]
        if game.player_name:
            blocks = [name, *_code(game), _download(game)]
    return panels.panel("share", say("match.share.title"), blocks, [stage.back_button("")])


def _code(game: Engine) -> list[Json]:
    try:
        code = to_code(game)
    except ValueError as reason:
        return [panels.text(words_of(reason))]
    return [panels.text(say("match.share.text")), {"type": "code", "text": code}]


def _download(game: Engine) -> Json:
    name = f"{game.definition.name} {game.deal or ''} {game.player_name[:40]}"
    return panels.download(say("match.share.save"), name, record.as_json(record.to_hand_in(game)))


def challenge_panel(stage: Stage) -> Json:
    def accept(press: Press) -> None:
        try:
            theirs = from_code(press.text("code"), BY_NAME)
        except InvalidRecord as error:
            raise Problem(words_of(error)) from None
        stage.leave_for(partial(stage.sitting.begin_against, theirs))

    code = panels.text_field("code", hint="SW…", long=True)
    buttons = [Button("accept", accept, style="primary"), stage.back_button(style="")]
    return panels.panel("challenge", say("table.button.challenge"), [panels.fields(code)], buttons)
