"""The player's own statistics."""

from functools import partial

from ...drawing.chart import chart
from ...game.loading import read_file
from ...matches import statistics
from ...matches.statistics import GameStatistics, PastGame
from ...storage import history
from ...support.errors import InvalidRecord
from ...support.grids import Row
from ...support.jobs import Steps
from ...words import composed, figure, joined, say
from ...words.language import Language
from .. import panels
from ..options import rules_in_words
from ..problems import Problem
from ..protocol import Block, Button, Panel, Press
from ..room_results import add_room_results
from ..screen_stack import ScreenStack

_GAMES_CHARTED = 40


def open_statistics(stack: ScreenStack) -> None:
    def show(summaries: list[GameStatistics]) -> None:
        panel = _panel(stack, summaries)
        stack.open(lambda: panel)

    def add_up() -> Steps[list[GameStatistics]]:
        yield from add_room_results(stack.session.folder)
        return (yield from statistics.summaries(stack.session.folder))

    stack.work(say("match.statistics.working"), add_up, show)


def _panel(stack: ScreenStack, summaries: list[GameStatistics]) -> Panel:
    rows: list[Row] = [
        (
            _label(summary),
            len(summary.played),
            sum(outcome.won for outcome in summary.played),
            _score(summary.best),
            *summary.streaks,
        )
        for summary in summaries
    ]
    # For each game, the rules that it was last played under.
    latest = {
        summary.kind: summary for summary in sorted(summaries, key=lambda one: one.played[-1].file)
    }
    in_open_rooms = history.awaiting_room_results(stack.session.folder)
    charts, buttons = [], [stack.back_button()]
    for summary in (summary for summary in summaries if summary is latest[summary.kind]):
        charts.append(_chart(_label(summary), summary.played[-_GAMES_CHARTED:], stack.language))
        # Playing an open room's cards again would show their deal number.
        if (best := summary.best) and best.file not in in_open_rooms:
            label = say("table.button.beat_best", game=summary.kind.title)
            buttons.append(Button(f"beat-{best.game}", partial(_play_against, stack, best), label))
    names = ("game", "games", "wins", "best", "streak", "longest")
    header = [say(f"match.statistics.{name}") for name in names]
    blocks = [panels.heading(say("match.statistics.none"))]
    if rows:
        blocks = [panels.grid(header, rows), panels.columns(*charts)]
    blocks.append(panels.text(say("match.statistics.text")))
    return panels.panel("statistics", say("table.button.statistics"), blocks, buttons, "wide")


def _score(best: PastGame | None) -> str:
    if best is None:
        return "–"
    if best.attempt == 1:
        return figure(best.score)
    note = say("match.note.attempt", number=best.attempt)
    return composed("{score:,} ({note})", score=best.score, note=note)


def _label(summary: GameStatistics) -> str:
    return joined([summary.kind.title, rules_in_words(summary.kind, summary.rules)], ", ")


def _chart(title: str, played: list[PastGame], language: Language) -> Block:
    line = [(number, outcome.score) for number, outcome in enumerate(played)]
    labels = (say("match.statistics.older"), say("match.statistics.newer"))
    return panels.image(
        chart([(title, line)], labels, False, language), say("match.statistics.chart", game=title)
    )


def _play_against(stack: ScreenStack, best: PastGame, press: Press) -> None:
    try:
        theirs = read_file(history.path_of(stack.session.folder, best.file))
    except (InvalidRecord, OSError):
        raise Problem(say("match.statistics.unreadable")) from None
    theirs.player_name = say("match.statistics.your_best")
    stack.confirm_leaving(partial(stack.session.deal_against, theirs, is_own=True))
