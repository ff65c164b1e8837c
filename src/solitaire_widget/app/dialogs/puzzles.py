"""Choosing a set of puzzles."""

from functools import partial

from ...analysis.puzzles import LEVELS, puzzle_set
from ...game.registry import BY_NAME, on_offer
from ...words import say
from .. import panels
from ..panels import Button, Json, Press
from ..screen_stack import Stage

_COUNT = 5


def puzzles_panel(stage: Stage) -> Json:
    def begin(game: str, press: Press) -> None:
        level = next((one for one in LEVELS if str(one) == press.text("level")), 1)
        stage.leave_for(
            partial(_begin, stage, game, level, stage.sitting.bookmarks.set_of(game, level))
        )

    level = min(stage.sitting.bookmarks.level, len(LEVELS))
    blocks = [
        panels.text(say("puzzle.intro")),
        panels.fields(panels.choice("level", [*map(str, LEVELS)], str(level))),
    ]
    games = [
        Button(f"puzzles-{kind.name}", partial(begin, kind.name), kind.title, style="primary")
        for kind in on_offer()
        if kind.puzzle_kit
    ]
    return panels.panel(
        "puzzles", say("table.button.puzzles"), blocks, [*games, stage.back_button("")]
    )


def more_puzzles_buttons(stage: Stage, game: str, level: int, seed: int) -> list[Button]:
    """Only the table's own sets, which count up from 1, are followed by the next."""
    own = stage.sitting.bookmarks.set_of(game, level)
    buttons = [Button("more_puzzles", lambda _: _begin(stage, game, level, own + (seed == own)))]
    if level + 1 in LEVELS:
        harder = stage.sitting.bookmarks.set_of(game, level + 1)
        buttons.append(Button("harder_puzzles", lambda _: _begin(stage, game, level + 1, harder)))
    return buttons


def _begin(stage: Stage, game: str, level: int, seed: int) -> None:
    kind = BY_NAME[game]
    work = partial(puzzle_set, kind, kind.usual_rules(), _COUNT, level, seed)
    stage.work(say("puzzle.working"), work, stage.sitting.study)
