"""What a simulation found."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..core.rules import values_of
from ..game.game import Game, game_of
from ..support.errors import quoted
from ..support.extras import require
from ..support.grids import Row, html_grid, text_grid
from .estimates import Estimate, mean_of, share_of
from .plotting import histograms
from .trial import Conditions, Outcome

_COLUMNS = ("deal", "score", "won", "moves", "seconds")


@dataclass(frozen=True, repr=False)
class Comparison:
    """One player function's score minus another's, deal by deal, from `results.compare(other)`.

    `difference` is the mean gap, with its interval. `ahead`, `level` and `behind` count deals.
    """

    names: tuple[str, str]
    difference: Estimate
    ahead: int
    level: int
    behind: int

    def __repr__(self) -> str:
        (ours, theirs), gap = self.names, self.difference
        form = ",.0f" if abs(gap) >= 1000 else ",.1f"

        def in_words(points: float) -> str:
            return f"{abs(points):{form}} {'less' if points < 0 else 'more'}"

        amount = f"{in_words(gap)} than" if gap else "the same as"
        lines = [
            f"{ours} scores {amount} {theirs}, on average.",
            f"It scored more on {self.ahead:,} deal{'s' * (self.ahead != 1)}, "
            f"the same on {self.level:,}, and less on {self.behind:,}.",
        ]
        if self.ahead + self.level + self.behind == 1:
            lines.append("One deal is too few to tell them apart. Simulate more deals.")
        elif self.ahead or self.behind:
            lines += [
                f"The 95% confidence interval is from {in_words(gap.low)} to {in_words(gap.high)}.",
                "The difference is unlikely to be luck."
                if gap.low > 0 or gap.high < 0
                else "The difference could be luck. Simulate more deals to tell them apart.",
            ]
        return "\n".join(lines)


class Results:
    """What `simulate` found: a player's score on each deal.

    >>> results = simulate(Klondike, "greedy", deals=[1, 2, 3], workers=1)
    >>> best = results.game(results.deals[results.scores.index(max(results.scores))])
    """

    def __init__(self, conditions: Conditions, outcomes: list[Outcome]) -> None:
        self._conditions, self._outcomes = conditions, outcomes

    @property
    def deals(self) -> list[int]:
        """The deals that were played, in order."""
        return [outcome.deal for outcome in self._outcomes]

    @property
    def scores(self) -> list[int]:
        """The score on each of the `deals`."""
        return [outcome.score for outcome in self._outcomes]

    @property
    def mean(self) -> Estimate:
        """The mean score, as an `Estimate` with Student's confidence interval."""
        return mean_of(self.scores)

    @property
    def win_rate(self) -> Estimate:
        """The share of games in which the table was cleared, with Wilson's confidence interval.

        In Universe, that means clearing most of the rounds.
        """
        return share_of(sum(outcome.won for outcome in self._outcomes), len(self))

    def game(self, deal: int) -> Game:
        """The finished game for that deal. Show it in a widget to watch its replay."""
        for outcome in self._outcomes:
            if outcome.deal == deal:
                return game_of(self._conditions.replayed(outcome))
        raise ValueError(
            f"Deal {quoted(deal)} was not played. The deals played were {quoted(self.deals)}."
        )

    def compare(self, other: Results) -> Comparison:
        """A paired comparison, on the deals that both have played."""
        names = self._names(other)
        theirs = dict(zip(other.deals, other.scores, strict=True))
        gaps = [one.score - theirs[one.deal] for one in self._outcomes if one.deal in theirs]
        if not gaps:
            raise ValueError(
                "These results have no deal in common, so they cannot be compared. Simulate both "
                "players on the same deals."
            )
        ahead, level = sum(gap > 0 for gap in gaps), gaps.count(0)
        return Comparison(
            (names[0], names[1]), mean_of(gaps), ahead, level, len(gaps) - ahead - level
        )

    def plot(self, *others: Results, ax: Any = None) -> Any:
        """A matplotlib histogram of the scores, with the mean's interval. Returns the axes."""
        runs = [self, *others]
        series = zip(self._names(*others), (run.scores for run in runs), strict=True)
        return histograms(list(series), self._conditions.kind.__name__, ax)

    def to_pandas(self) -> Any:
        """Return a DataFrame with `deal`, `score`, `won`, `moves` and `seconds` for each game."""
        rows = [outcome[: len(_COLUMNS)] for outcome in self._outcomes]
        return require("pandas", "to_pandas").DataFrame(rows, columns=_COLUMNS)

    def __len__(self) -> int:
        return len(self._outcomes)

    def _grid(self) -> tuple[Row, list[Row]]:
        header = ("Game", "Player", "Deals", "Mean score (95% interval)", "Cleared (95% interval)")
        game, player = self._conditions.kind.__name__, self._conditions.name
        if first_move := self._conditions.first_move:
            player += f" after {first_move}"
        return header, [(game, player, len(self), f"{self.mean:,.1f}", f"{self.win_rate:.1%}")]

    def __repr__(self) -> str:
        return text_grid(*self._grid())

    def _repr_html_(self) -> str:
        return html_grid(*self._grid())

    def _conditions_of(self) -> Conditions:
        return self._conditions

    def _names(self, *others: Results) -> list[str]:
        """Return each run's player name, with any settings that differ between the runs."""
        for run in others:
            if not isinstance(run, Results):
                raise TypeError(
                    "Results can be compared or plotted only with other results from simulate(), "
                    f"not {quoted(run)}."
                )
        all_conditions = [Results._conditions_of(run) for run in (self, *others)]
        if len(games := sorted({one.kind.__name__ for one in all_conditions})) > 1:
            raise ValueError(
                f"Results from different games ({' and '.join(games)}) cannot be compared or "
                "plotted together."
            )
        settings = [
            values_of(run.rules)
            | {"timed": run.timed, "seconds_per_move": run.pace, "first_move": run.first_move}
            for run in all_conditions
        ]
        differing = [name for name in settings[0] if len({one[name] for one in settings}) > 1]
        names = []
        for conditions, setting in zip(all_conditions, settings, strict=True):
            details = ", ".join(f"{name}={setting[name]}" for name in differing)
            names.append(f"{conditions.name} ({details})" if details else conditions.name)
        if len(set(names)) < len(names):
            return [f"{name} #{number}" for number, name in enumerate(names, 1)]
        return names
