"""The player's own statistics."""

from functools import partial

from ...core.rules import changed_rules
from ...drawing.chart import chart
from ...matches import statistics
from ...matches.statistics import GameStatistics, PastGame
from ...support.errors import InvalidRecord
from ...support.grids import Row
from ...words import composed, figure, joined, say
from ...words.language import Language
from .. import panels
from ..options import TIMES
from ..panels import Button, Json, Press
from ..problems import Problem
from ..screen_stack import Stage

_GAMES_CHARTED = 40


def open_statistics(stage: Stage) -> None:
    def show(summaries: list[GameStatistics]) -> None:
        panel = _panel(stage, summaries)
        stage.open(lambda: panel)

    stage.work(say("match.statistics.working"), statistics.summaries, show)


def _panel(stage: Stage, summaries: list[GameStatistics]) -> Json:
    rows: list[Row] = [
        (
            _label(tally),
            len(tally.played),
            sum(outcome.won for outcome in tally.played),
            _score(tally.best),
            *tally.streaks,
        )
        for tally in summaries
    ]
    # For each game, the rules that it was last played under.
    latest = {tally.kind: tally for tally in sorted(summaries, key=lambda one: one.played[-1].file)}
    charts, buttons = [], [stage.back_button()]
    for tally in (tally for tally in summaries if tally is latest[tally.kind]):
        charts.append(_chart(_label(tally), tally.played[-_GAMES_CHARTED:], stage.language))
        if best := tally.best:
            label = say("table.button.beat_best", game=tally.kind.title)
            buttons.append(Button(f"beat-{best.game}", partial(_play_against, stage, best), label))
    names = ("game", "games", "wins", "best", "streak", "longest")
    header = [say(f"match.statistics.{name}") for name in names]
    blocks = [panels.grid(header, rows), panels.columns(*charts)] if rows else []
    blocks.append(panels.text(say("match.statistics.text")))
    return panels.panel("statistics", say("table.button.statistics"), blocks, buttons, "wide")


def _score(best: PastGame | None) -> str:
    if best is None:
        return "–"
    if best.attempt == 1:
        return figure(best.score)
    note = say("match.note.attempt", number=best.attempt)
    return composed("{score:,} ({note})", score=best.score, note=note)


def _label(tally: GameStatistics) -> str:
    """The game, and its rules as the menu names them; failing that, as Python does."""
    definition, title = tally.kind, tally.kind.title
    for name, rules in {"usual": definition.usual_rules(), **definition.other_rules}.items():
        for time in TIMES:
            if definition.lengthened(rules, time) == tally.rules:
                named = [f"rules.{name}"] * (name != "usual") + [f"time.{time}"] * (time > 1)
                return joined([title, *(say(f"table.{key}") for key in named)], ", ")
    return ", ".join([title, *(f"{k}={v}" for k, v in changed_rules(tally.rules).items())])


def _chart(title: str, played: list[PastGame], language: Language) -> Json:
    line = [(number, outcome.score) for number, outcome in enumerate(played)]
    if len(line) == 1:
        line.append((1, played[0].score))
    labels = (say("match.statistics.older"), say("match.statistics.newer"))
    return panels.image(
        chart([(title, line)], labels, False, language), say("match.statistics.chart", game=title)
    )


def _play_against(stage: Stage, best: PastGame, press: Press) -> None:
    try:
        theirs = statistics.game_in(best)
    except (InvalidRecord, OSError):
        raise Problem(say("match.statistics.unreadable")) from None
    theirs.player_name = say("match.statistics.your_best")
    stage.leave_for(partial(stage.sitting.begin_against, theirs, is_own=True))
