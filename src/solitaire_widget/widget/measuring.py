"""A button that compares the scores under changed rules with those under the published rules."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets

from ..core.clock import ManualClock
from ..core.definition import AnyDefinition
from ..core.engine import Engine
from ..core.rules import Rules
from ..experiments.estimates import Estimate, mean_of, share_of
from ..experiments.play_out import SECONDS_PER_MOVE, play_through
from ..game.players import find_player
from ..support.grids import Row, html_grid
from ..support.jobs import Job, Steps
from ..words import figure, say
from ..words.language import Language

DEALS = 200
_Played = list[tuple[int, bool]]


class Measurer:
    """A button that plays many deals under both sets of rules, with its progress and result."""

    def __init__(self, language: Language) -> None:
        self._text = language.text
        self._button = ipywidgets.Button(layout={"width": "auto"})
        self._bar = ipywidgets.IntProgress(max=DEALS, layout={"visibility": "hidden"})
        self._result = ipywidgets.HTML(layout={"overflow": "auto"})
        self.box: Any = ipywidgets.VBox([ipywidgets.HBox([self._button, self._bar]), self._result])
        self._result.add_class("jp-RenderedHTMLCommon")
        self._button.on_click(lambda _: self._press())
        self._subject: tuple[AnyDefinition, Rules] | None = None
        self._played: dict[tuple[str, Rules], _Played] = {}
        self.job: Job[str] | None = None

    def follow(self, kind: AnyDefinition, rules: Rules) -> None:
        if self._subject != (kind, rules):
            self._subject = kind, rules
            self.stop(escape(self._text(_words("stopped"))) if self.job else "")

    def stop(self, result: str = "") -> None:
        if self.job:
            self.job.stop()
        self.job, self._result.value, self._bar.layout.visibility = None, result, "hidden"
        self._button.description = self._text(_words("measure"))

    def _press(self) -> None:
        """A second press is probably a double click, so it neither stops nor repeats the work."""
        if self.job or not (subject := self._subject):
            return
        self._result.value, self._bar.value, self._bar.layout.visibility = "", 0, "visible"
        self._button.description = self._text(say("lesson.explorer.measuring", count=DEALS))
        self.job = job = Job(lambda: self._measure(*subject))
        job.when_done(lambda: self._show(job))

    def _show(self, job: Job[str]) -> None:
        if job is self.job:
            self.stop(escape(str(job.error)) if job.error else job.result())

    def _measure(self, kind: AnyDefinition, rules: Rules) -> Steps[str]:
        player, usual = find_player("steady"), kind.usual_rules()
        runs = {one: list(self._played.get((kind.name, one), [])) for one in (rules, usual)}
        for deal in range(1, DEALS + 1):
            for one, played in runs.items():
                if len(played) < deal:
                    game = Engine(kind, kind.dealt(deal, one), timed=True, clock=ManualClock())
                    yield from play_through(game, player, SECONDS_PER_MOVE)
                    played.append((game.score, game.won))
            if not deal % 10:
                self._bar.value = deal
        self._played.update({(kind.name, one): played for one, played in runs.items()})
        note = self._text(_words("rounds")) if kind.dealt(1, usual).next_round() else ""
        return f"{_report(runs[rules], runs[usual], rules == usual, self._text)} {escape(note)}"


def _report(changed: _Played, usual: _Played, is_same: bool, text: Callable[[str], str]) -> str:
    def row(key: str, played: _Played) -> Row:
        scores, wins = zip(*played, strict=True)
        won = share_of(sum(wins), len(wins))
        return text(_words(key)), shown(mean_of(scores), ",.1f"), shown(won, ".1%")

    def shown(value: Estimate, form: str) -> str:
        mean, low, high = (figure(one, form) for one in (float(value), value.low, value.high))
        return text(say("lesson.explorer.interval", mean=mean, low=low, high=high))

    rows = [row("published", usual)]
    if not is_same:
        gaps = [(a[0] - b[0], a[1] - b[1]) for a, b in zip(changed, usual, strict=True)]
        score, wins = map(mean_of, zip(*gaps, strict=True))
        change = text(_words("change")), shown(score, "+,.1f"), shown(wins, "+.1%")
        rows += [row("these", changed), change]
    method = text(say("lesson.explorer.method", count=DEALS, pace=SECONDS_PER_MOVE))
    header = [text(_words(key)) for key in ("rules", "score", "won")]
    return f"{html_grid(header, rows)}{escape(method)}"


def _words(key: str) -> str:
    return say(f"lesson.explorer.{key}")
