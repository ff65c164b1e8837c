"""The list of a player's finished games, each of which opens in the replay."""

from collections.abc import Callable, Sequence
from functools import partial

from ...core.engine import Engine
from ...game.loading import read_file
from ...game.registry import BY_NAME
from ...matches.statistics import PastGame
from ...storage import history
from ...support.errors import InvalidRecord
from ...words import date_and_time, joined, say
from .. import panels
from ..options import rules_in_words
from ..problems import Problem
from ..protocol import Block, Button, Panel, Press
from ..screen_stack import ScreenStack

_PAGE_LENGTH = 5


def open_past_games(
    stack: ScreenStack, games: Sequence[PastGame], reopen: Callable[[], None], page: int = 0
) -> None:
    """`games` has the newest first. `reopen` opens the statistics again, after a deletion."""
    stack.open(partial(_panel, stack, games, reopen, page))


def read_past_game(stack: ScreenStack, past: PastGame) -> Engine:
    try:
        return read_file(history.path_of(stack.session.folder, past.file))
    except (InvalidRecord, OSError):
        raise Problem(say("match.statistics.unreadable")) from None


def opponent_in_words(opponent: str) -> str:
    """The name of an opponent, given the text that the history stores for it."""
    kind, _, name = opponent.partition(":")
    if kind == "bot":
        return say(f"match.bot.{name}")
    if kind in ("best", "room"):
        return say(f"match.statistics.opponent.{kind}")
    return name or say("match.statistics.opponent.unnamed")


def _panel(
    stack: ScreenStack, games: Sequence[PastGame], reopen: Callable[[], None], page: int
) -> Panel:
    def turn_to(number: int, press: Press) -> None:
        stack.back()
        open_past_games(stack, games, reopen, number)

    def replay(past: PastGame, press: Press) -> None:
        can_share = not past.discarded and past.opponent != "room"  # a room's game may be open
        stack.session.replay(read_past_game(stack, past), stack.reopener(), can_share)

    def row(number: int, past: PastGame) -> Block:
        ask = stack.opener(partial(_delete_panel, stack, games[number - 1 :], reopen))
        button = Button(f"replay-{number}", partial(replay, past), say("table.button.replay"))
        delete = Button(f"delete-{number}", ask, say("table.button.delete"), icon="delete")
        return panels.offer(_title(past), button, _detail(past), delete)

    first = page * _PAGE_LENGTH
    blocks = [row(*pair) for pair in enumerate(games[first : first + _PAGE_LENGTH], first + 1)]
    buttons = [stack.back_button()]
    if page:
        buttons.append(Button("newer", partial(turn_to, page - 1)))
    if len(games) > first + _PAGE_LENGTH:
        buttons.append(Button("older", partial(turn_to, page + 1)))
    return panels.panel("past_games", say("table.button.past_games"), blocks, buttons, "wide")


def _delete_panel(
    stack: ScreenStack, from_here: Sequence[PastGame], reopen: Callable[[], None]
) -> Panel:
    def delete(games: Sequence[PastGame], press: Press) -> None:
        for past in games:
            history.path_of(stack.session.folder, past.file).unlink(missing_ok=True)
        stack.back(all_the_way=True)
        reopen()

    blocks = [panels.heading(_title(from_here[0])), panels.text(say("match.past.delete"))]
    buttons = [stack.back_button(), Button("delete", partial(delete, from_here[:1]))]
    if older := len(from_here) - 1:
        label = say("match.past.delete_older", count=older)
        buttons.append(Button("delete_older", partial(delete, from_here), label))
    return panels.panel("delete", say("table.delete.title"), blocks, buttons)


def _title(past: PastGame) -> str:
    return say("match.past.title", game=BY_NAME[past.game].title, count=past.score)


def _detail(past: PastGame) -> str:
    ended = history.ended_at(past.file)
    if past.discarded:
        result = say("match.past.discarded")
    elif past.opponent:
        result = say(f"match.past.{past.result}", name=opponent_in_words(past.opponent))
    else:
        result = say("match.past.cleared" if past.won else "match.past.not_cleared")
    if past.opponent_score is not None:
        result = say("match.past.their_score", result=result, score=past.opponent_score)
    when = date_and_time(ended) if ended else ""
    rules = rules_in_words(BY_NAME[past.game], past.rules_played)
    return joined([when, rules, result], " · ")
