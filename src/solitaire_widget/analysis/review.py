"""The review of a finished game: its mistakes, what slowness cost, and what a solver says."""

from html import escape
from typing import Any

from ..core.referee import OVER
from ..drawing import plots
from ..game.game import Game, require_game
from ..lessons.lesson import Lesson
from ..support.checks import duration
from ..support.grids import Row, html_grid, text_grid
from ..support.jobs import finish
from ..support.public_objects import PublicObject, with_engine
from ..words import say
from .findings import Mistake
from .hindsight import RoundReview, TurningPoint
from .reviewer import Reviewer


class Review(PublicObject[Reviewer]):
    """The result of `review`. It prints as its `summary` and a list of its `mistakes`."""

    @property
    def summary(self) -> str:
        """A paragraph that starts with what cost the most, and ends with the solver's findings."""
        return str(self._engine.summary())

    @property
    def mistakes(self) -> list[Mistake]:
        """A list of up to five `Mistake`, starting with the one that cost the most."""
        return [finding.as_mistake() for finding in self._engine.finder.findings]

    @property
    def time_cost(self) -> int:
        """The points that the same moves would have added at 1.5 seconds each, ending with Done.

        It is exact, and never negative. If the time ran out, the summary also estimates what
        further moves would have earned, which is often far more.
        """
        return self._engine.time_cost.same_moves

    @property
    def turning_point(self) -> TurningPoint | None:
        """The move after which the solver proved that the deal could not be solved, or None.

        It has the `number` of that move, the move `played`, and a `better` one. It is always None
        in a game with rounds.
        """
        return found.turning_point if (found := self._engine.hindsight) else None

    @property
    def rounds(self) -> list[RoundReview]:
        """For a game with rounds, each `round` with its `score` and the `best` possible score.

        Both leave out the time bonus. `best` is None if the solver could not find it in time.
        """
        return list(found.rounds) if (found := self._engine.hindsight) else []

    def lesson(self) -> Lesson:
        """Return a lesson with a step for each mistake, with the same cards and time left.

        A move passes if it loses no more than a third of what the mistake lost. If there were no
        mistakes, this raises ValueError.
        """
        return self._engine.lesson()

    def plot(self, ax: Any = None) -> Any:
        """Draw the expected final score through the game with matplotlib, and return the axes.

        The line falls after mistakes, bad luck and slow moves.
        """
        scores, ax = self._engine.expected_scores, plots.axes(ax, 3.5)
        ax.plot(range(1, len(scores) + 1), scores, color=plots.COLOURS[0], linewidth=2)
        for mistake in self.mistakes:
            at = mistake.number, scores[mistake.number - 1]
            ax.plot(*at, "o", color=plots.COLOURS[5], markersize=8)
            ax.annotate(f"−{mistake.cost:,}", at, (0, 8), textcoords="offset points", ha="center")
        title = f"{self._engine.game.definition.title}: the expected final score before each move"
        ax.set(
            title=plots.as_text(title),
            xlabel="Move (the last point is the final score)",
            ylabel="Points",
        )
        ax.margins(y=0.15)
        ax.xaxis.get_major_locator().set_params(integer=True)
        ax.yaxis.set_major_formatter("{x:,.0f}")
        ax.spines[["top", "right"]].set_visible(False)
        return ax

    def _grids(self) -> list[tuple[Row, list[Row]]]:
        mistakes: list[Row] = [
            (
                finding.decision.number,
                *(
                    finding.decision.in_words(move, "told")
                    for move in (finding.decision.played, finding.better_move)
                ),
                finding.cost,
                finding.reason,
            )
            for finding in self._engine.finder.findings
        ]
        unknown = say("review.could_not_tell")
        rounds: list[Row] = [
            (*one[:2], unknown if one.best is None else one.best) for one in self.rounds
        ]
        return [
            ([say(f"review.column.{name}") for name in names.split()], rows)
            for names, rows in (
                ("number played better cost why", mistakes),
                ("round score best", rounds),
            )
            if rows
        ]

    def _values(self) -> tuple[object, ...]:
        return self.summary, self.mistakes, self.time_cost, self.turning_point, self.rounds

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Review) and self._values() == other._values()

    def __repr__(self) -> str:
        return "\n\n".join([self.summary, *(text_grid(*grid) for grid in self._grids())])

    def _repr_html_(self) -> str:
        grids = "".join(html_grid(*grid) for grid in self._grids())
        return f"<p>{escape(self.summary)}</p>{grids}"


def review(game: Game, seconds: float | None = None) -> Review:
    """Find what a finished game can teach its player.

    It usually takes a few seconds. If you give `seconds`, it stops after about that long, and the
    solver may use all that the search for mistakes leaves.

    >>> game = Klondike(deal=7)
    >>> game.done()
    >>> review(game).mistakes[0].played is None
    True
    """
    engine = require_game("review", game)
    seconds = None if seconds is None else duration("seconds", seconds, low=0)
    if engine.status is not OVER:
        raise ValueError("Only a finished game can be reviewed. Play on, or call done().")
    reviewer = Reviewer(engine)
    finish(reviewer.run(seconds))
    return with_engine(Review, reviewer)
