"""Runs one player function over many deals, using all CPU cores."""

from __future__ import annotations

import os
import threading
import warnings
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import replace
from itertools import islice
from typing import cast

from ..core.deals import deal_number
from ..core.position import playable
from ..core.referee import BETWEEN_ROUNDS, OVER
from ..core.rules import Rules
from ..game.game import Game, View, view_of
from ..game.players import Player, built_in_name, find_player, name_of
from ..game.registry import require_kind
from ..support import checks
from ..support.errors import PlayerError, quoted
from ..support.extras import require
from ..support.progress import with_progress
from ..support.public_objects import engine_of
from . import trial
from .packing import pack
from .play_out import SECONDS_PER_MOVE, forgot_to_return
from .results import Results
from .trial import Conditions, Outcome, PlayerProblem

MOST_DEALS = 1_000_000


def simulate(
    game: type[Game] | View,
    player: Player | str,
    deals: Iterable[int] = range(1, 101),
    seconds_per_move: float = SECONDS_PER_MOVE,
    *,
    first_move: str | None = None,
    rules: Rules | None = None,
    timed: bool = True,
    workers: int | None = None,
    backend: str | None = None,
    progress: bool = True,
) -> Results:
    """Have `player` play each deal of `game` on a manual clock.

    `player` is a function of a view, or "random", "greedy", "steady" or "expert". `workers` is all
    cores unless given; with 1, the games are played here, and `print` shows. `backend` is joblib's,
    such as "dask". An interrupt returns the games that are finished.

    `game` may be a view, to play on from its position, score and time. Each of `deals` then seeds
    one dealing of the unseen cards. To compare two moves, give each as `first_move`.

    A progress bar appears after the first second, unless `progress` is False.

    >>> results = simulate(Klondike, "greedy", deals=range(1, 11), workers=1)
    >>> len(results.scores)
    10
    """
    player, numbers = find_player(player), read_deals(deals)
    timed, name = checks.flag("timed", timed), name_of(player)
    pace = checks.duration("seconds_per_move", seconds_per_move, low=0)
    if isinstance(game, View):
        conditions = _from_view(game, first_move, rules, timed, pace, name)
    elif isinstance(game, Game):
        raise TypeError(
            f"simulate takes a game class, written without () after its name, as in "
            f"{type(game).__name__}. To play on from this game's position, give game.view()."
        )
    elif first_move is not None:
        raise ValueError("first_move needs a position, as in simulate(game.view(), …).")
    else:
        rules = require_kind("simulate", game).checked_rules(rules)
        conditions = Conditions(game, rules, timed, pace, name)
    workers = None if workers is None else checks.whole_number("workers", workers, 1, 10_000)
    packed = _packed(player, workers)
    outcomes: list[Outcome] = []
    counts: Counter[str] = Counter()
    firsts: dict[str, str] = {}
    try:
        attempts = _attempts(conditions, packed, numbers, workers, backend)
        with _quiet_cancelling(), closing(attempts):
            for outcome, problem in with_progress(attempts, len(numbers), "game", progress):
                if problem:
                    counts[problem.kind] += 1
                    firsts.setdefault(problem.kind, problem.text)
                if outcome is None:
                    break
                outcomes.append(outcome)
    except KeyboardInterrupt:
        if not outcomes:
            raise
        warnings.warn(
            f"The simulation was interrupted. The results cover the first {len(outcomes):,} of "
            f"{len(numbers):,} games.",
            stacklevel=2,
        )
        return Results(conditions, outcomes)
    if len(outcomes) < len(numbers):
        # Repeat the failure in this process, so the traceback shows the player function's code.
        trial.play(conditions, packed, numbers[len(outcomes)])
        raise PlayerError(firsts["failed"])
    if (circled := counts["circled"]) and built_in_name(player) != "random":
        summary = (
            f"In {circled:,} of {len(numbers):,} games, the player function repeated moves until "
            "the time ran out."
        )
        warnings.warn(f"{summary} {firsts['circled']}", stacklevel=2)
    if stopped := counts["stopped at once"]:
        summary = f"In {stopped:,} of {len(numbers):,} games, {forgot_to_return(player)}"
        warnings.warn(summary, stacklevel=2)
    return Results(conditions, outcomes)


def _from_view(
    view: View, first_move: str | None, rules: Rules | None, timed: bool, pace: float, name: str
) -> Conditions:
    observation = replace(engine_of(view), timed=timed and engine_of(view).timed)
    if observation.status is OVER:
        raise ValueError("This game is over. Give an earlier view, such as game.at(10).view().")
    if rules not in (None, view.rules):
        raise ValueError("A view is played by its own rules, so leave out rules.")
    if first_move is not None and observation.status is BETWEEN_ROUNDS:
        raise ValueError("This round is over, so there is no first move. Start the next round.")
    move = None if first_move is None else playable(observation.masked, first_move)
    kind = cast("type[Game]", observation.definition.game_type)
    return Conditions(kind, view.rules, observation.timed, pace, name, view_of(observation), move)


def read_deals(deals: object) -> list[int]:
    if not isinstance(deals, Iterable) or isinstance(deals, str | bytes):
        raise ValueError(f"deals must be deal numbers, such as range(1, 101), not {quoted(deals)}.")
    listed = list(islice(deals, MOST_DEALS + 1))
    if not 0 < len(listed) <= MOST_DEALS or None in listed:
        raise ValueError(f"deals must contain from 1 to {MOST_DEALS:,} deal numbers.")
    numbers = list(map(deal_number, listed))
    ((deal, count),) = Counter(numbers).most_common(1)
    if count > 1:
        raise ValueError(
            f"deals contains {deal} more than once. List each deal only once, because it would "
            "give the same game again."
        )
    return numbers


def _packed(player: Player, workers: int | None) -> bytes | Player:
    try:
        return pack(player)
    except Exception as error:  # an object that the function refers to may raise any error
        if workers == 1:
            return player
        raise ValueError(
            f"{name_of(player)} cannot be sent to other processes ({error}). Pass workers=1 to "
            "play all the games in this process."
        ) from None


@contextmanager
def _quiet_cancelling() -> Iterator[None]:
    """When games are cancelled, joblib's thread may look up one that it has just dropped."""
    usual_hook = threading.excepthook

    def hook(failure: threading.ExceptHookArgs) -> None:
        is_joblibs = failure.thread and failure.thread.name == "ExecutorManagerThread"
        if not (is_joblibs and failure.exc_type is KeyError):
            usual_hook(failure)

    threading.excepthook = hook
    try:
        yield
    finally:
        threading.excepthook = usual_hook


def _attempts(
    conditions: Conditions,
    packed: bytes | Player,
    deals: list[int],
    workers: int | None,
    backend: str | None,
) -> Generator[tuple[Outcome | None, PlayerProblem | None], None, None]:
    """Yield results in deal order, so that an interrupt does not favour the quick games."""
    import joblib  # imported here because it loads NumPy

    if backend == "dask":
        require("distributed", "A Dask cluster")
    configured = joblib.parallel.get_active_backend()[1]
    jobs = 1 if len(deals) == 1 else workers or configured or -1
    with joblib.parallel_config(backend) if backend else nullcontext():
        # joblib fails if its folder for large arrays has a non-ASCII path. With max_nbytes=None,
        # it never creates that folder.
        run = joblib.Parallel(jobs, return_as="generator", max_nbytes=None, temp_folder=os.sep)
    attempts = run(joblib.delayed(trial.attempt)(conditions, packed, deal) for deal in deals)
    try:
        for attempt in attempts:  # noqa: UP028 (`yield from` would close it before the filter is on)
            yield attempt
    finally:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # joblib warns that the remaining games were cancelled
            attempts.close()
