"""Sending a finished game to somebody, and accepting their challenge."""

from functools import partial

from ...core.engine import Engine
from ...game.registry import BY_NAME
from ...records import record
from ...records.codes import from_code, to_code
from ...storage.data_folder import DataFolder
from ...support.errors import InvalidRecord
from ...support.json_text import MOST_EVENTS
from ...words import say, words_of
from .. import panels
from ..options import read_name
from ..problems import Problem
from ..protocol import Block, Button, Panel, Press
from ..screen_stack import ScreenStack
from .closing import assisted_warning


def share_button(
    stack: ScreenStack, name: str, game: Engine, is_own: bool, names_deal: bool = True
) -> Button:
    """A name that is typed for the user's own game is also remembered for the next one."""

    def rename(press: Press) -> None:
        game.player_name = read_name(press.text("name"))
        if is_own:
            stack.session.rename(game.player_name)

    def share(press: Press) -> None:
        if is_own:
            game.player_name = game.player_name or stack.session.menu.name
        stack.open(partial(_share_panel, stack, game, Button("rename", rename), names_deal))

    return Button(name, share, style="link")


def _share_panel(stack: ScreenStack, game: Engine, rename: Button, names_deal: bool) -> Panel:
    if len(game.referee.events) > MOST_EVENTS:
        blocks = [panels.text(say("match.share.too_long", most=MOST_EVENTS))]
    else:
        name = panels.fields(panels.text_field("name", game.player_name, changed=rename))
        folder = stack.session.folder
        blocks = [name, panels.text(say("match.share.name"))]
        if game.player_name:
            blocks = [
                name,
                *_code(game, folder, stack.session.page_address),
                _download(game, folder, names_deal),
            ]
    blocks = [*assisted_warning(game), *blocks]
    return panels.panel("share", say("match.share.title"), blocks, [stack.back_button("")])


def _code(game: Engine, folder: DataFolder, address: str) -> list[Block]:
    try:
        code = to_code(game, folder)
    except ValueError as reason:
        return [panels.text(words_of(reason))]
    if address:  # the link is read as a code too, wherever one can be pasted
        return [panels.text(say("page.share")), panels.code(f"{address}#challenge={code}")]
    return [panels.text(say("match.share.text")), panels.code(code)]


def _download(game: Engine, folder: DataFolder, names_deal: bool) -> Block:
    name = f"{game.definition.name} {(names_deal and game.deal) or ''} {game.player_name[:40]}"
    return panels.download(
        say("match.share.save"), name, record.as_json(record.to_hand_in(game, folder))
    )


def accept_challenge(stack: ScreenStack, code: str) -> None:
    try:
        theirs = from_code(code, BY_NAME)
    except InvalidRecord as error:
        raise Problem(words_of(error)) from None
    stack.confirm_leaving(partial(stack.session.deal_against, theirs))


def accept_link(stack: ScreenStack, code: str) -> None:
    """A link is opened before anything is shown, so a notice would go unseen."""
    try:
        accept_challenge(stack, code)
    except Problem:
        blocks, title = [panels.text(say("page.bad_link"))], say("page.bad_link.title")
        stack.open(partial(panels.panel, "bad_link", title, blocks, [stack.back_button()]))


def challenge_panel(stack: ScreenStack) -> Panel:
    def accept(press: Press) -> None:
        accept_challenge(stack, press.text("code"))

    code = panels.text_field("code", hint="SW…", long=True)
    buttons = [Button("accept", accept, style="primary"), stack.back_button(style="")]
    return panels.panel("challenge", say("table.button.challenge"), [panels.fields(code)], buttons)
