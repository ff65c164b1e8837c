"""Choosing a set of puzzles."""

from functools import partial

from ...analysis.puzzles import LEVELS, puzzle_set
from ...game.registry import BY_NAME, built_in_games
from ...words import say
from .. import panels
from ..protocol import Button, Panel, Press
from ..screen_stack import ScreenStack

_COUNT = 5


def puzzles_panel(stack: ScreenStack) -> Panel:
    def begin(game: str, press: Press) -> None:
        level = next((one for one in LEVELS if str(one) == press.text("level")), 1)
        stack.confirm_leaving(
            partial(_begin, stack, game, level, stack.session.bookmarks.set_of(game, level))
        )

    level = min(stack.session.bookmarks.level, len(LEVELS))
    blocks = [
        panels.text(say("puzzle.intro")),
        panels.fields(panels.choice("level", [*map(str, LEVELS)], str(level))),
    ]
    games = [
        Button(f"puzzles-{kind.name}", partial(begin, kind.name), kind.title, style="primary")
        for kind in built_in_games()
        if kind.puzzle_kit
    ]
    return panels.panel(
        "puzzles", say("table.button.puzzles"), blocks, [*games, stack.back_button("")]
    )


def more_puzzles_buttons(stack: ScreenStack, game: str, level: int, seed: int) -> list[Button]:
    """After a set that was made in Python, the table goes on with its own sets, counted from 1."""
    own = stack.session.bookmarks.set_of(game, level)
    buttons = [Button("more_puzzles", lambda _: _begin(stack, game, level, own + (seed == own)))]
    if level + 1 in LEVELS:
        harder = stack.session.bookmarks.set_of(game, level + 1)
        buttons.append(Button("harder_puzzles", lambda _: _begin(stack, game, level + 1, harder)))
    return buttons


def _begin(stack: ScreenStack, game: str, level: int, seed: int) -> None:
    kind = BY_NAME[game]
    work = partial(puzzle_set, kind, kind.usual_rules(), _COUNT, level, seed)
    stack.work(say("puzzle.working"), work, stack.session.learn)
