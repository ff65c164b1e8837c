"""The player's own statistics."""

from collections.abc import Callable
from functools import partial

from ...drawing.chart import chart
from ...game.registry import BY_NAME
from ...matches import statistics
from ...matches.statistics import GameStatistics, PastGame
from ...storage import history
from ...support.grids import Row
from ...support.jobs import Steps
from ...words import composed, figure, joined, say
from ...words.language import Language
from .. import panels
from ..options import rules_in_words
from ..protocol import Block, Button, Panel, Press
from ..room_results import add_room_results
from ..screen_stack import ScreenStack
from .past_games import open_past_games, opponent_in_words, read_past_game

_GAMES_CHARTED = 40


def open_statistics(stack: ScreenStack) -> None:
    def show(summaries: list[GameStatistics]) -> None:
        panel = _panel(stack, summaries, reopen)
        stack.open(lambda: panel)

    def reopen() -> None:
        reopen_menu()
        open_statistics(stack)

    reopen_menu = stack.reopener()

    def add_up() -> Steps[list[GameStatistics]]:
        yield from add_room_results(stack.session.folder)
        return (yield from statistics.summaries(stack.session.folder))

    stack.work(say("match.statistics.working"), add_up, show, say("match.statistics.working.text"))


def _panel(
    stack: ScreenStack, summaries: list[GameStatistics], reopen: Callable[[], None]
) -> Panel:
    rows: list[Row] = [
        (
            _label(summary),
            len(summary.played),
            sum(past.won for past in summary.played),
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
        games = sorted((past for one in summaries for past in one.played), key=lambda one: one.file)
        blocks = [panels.grid(header, rows), *_opponents(games), panels.columns(*charts)]
        buttons.insert(
            1, Button("past_games", lambda _: open_past_games(stack, games[::-1], reopen))
        )
    if not stack.session.settings["keep_statistics"]:
        blocks.insert(0, panels.warning(say("match.statistics.off")))
    blocks.append(panels.text(say("match.statistics.text")))
    return panels.panel("statistics", say("table.button.statistics"), blocks, buttons, "wide")


def _opponents(games: list[PastGame]) -> list[Block]:
    results = ("win", "draw", "loss")
    rows: list[Row] = [
        (
            joined([BY_NAME[game].title, opponent_in_words(opponent)], " · "),
            *(counts[result] for result in results),
        )
        for (game, opponent), counts in sorted(statistics.results_by_opponent(games).items())
    ]
    header = [say("match.opponent"), *(say(f"match.statistics.{one}") for one in results)]
    return [panels.grid(header, rows)] if rows else []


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
    line = [(number, past.score) for number, past in enumerate(played)]
    labels = (say("match.statistics.older"), say("match.statistics.newer"))
    return panels.image(
        chart([(title, line)], labels, False, language), say("match.statistics.chart", game=title)
    )


def _play_against(stack: ScreenStack, best: PastGame, press: Press) -> None:
    theirs = read_past_game(stack, best)
    theirs.player_name = say("match.statistics.your_best")
    stack.confirm_leaving(partial(stack.session.deal_against, theirs, is_own=True))
