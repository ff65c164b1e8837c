"""What a teacher should know about a competitor, beyond its score."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.referee import OVER
from ...experiments.play_out import start_round, take_turn
from ...experiments.trial import Conditions, Outcome
from ...game import advice
from ...game.players import built_in_name
from ...support.jobs import finish
from ..report import count_of
from .programs import Program
from .running import NOT_AGAIN, Run

# The expert thinks for about a second a game, so it is compared on only a few.
_GAMES_COMPARED = {"expert": 3}
_USUALLY_COMPARED = 30


class PlayerNote(NamedTuple):
    """A note about the competitor with this name."""

    name: str
    note: str


def notes_for(runs: list[Run]) -> Iterator[PlayerNote]:
    first_with_code: dict[str, str] = {}
    verdicts: dict[tuple[str, bytes, int], bool] = {}
    for run in (run for run in runs if run.competitor.student):
        name, code = run.competitor.name, run.competitor.code
        notes = [run.competitor.note, *(note for _, note in sorted(run.log.notes.items()))]
        if deals := ", ".join(
            [
                str(failure.deal)
                for failure in run.failures.values()
                if failure.reason.startswith(NOT_AGAIN)
            ]
        ):
            notes.append(f"It could not be started again, so it forfeited these deals: {deals}.")
        if count := len(run.stopped_at_once):
            games = count_of(count, "game")
            notes.append(
                f"It returned None for its first move in {games}. Is a return statement missing?"
            )
        elif not run.failures and (isinstance(code, Program) or not built_in_name(code)):
            notes.append(_likeness_to_a_built_in(run, verdicts))
        if isinstance(code, Program) and any(cell.code.strip() for cell in code.source.cells):
            first = first_with_code.setdefault(code.fingerprint, name)
            notes.append(f"It has the same code as {first}." * (first != name))
        yield from (PlayerNote(name, note) for note in notes if note)


def _likeness_to_a_built_in(run: Run, verdicts: dict[tuple[str, bytes, int], bool]) -> str:
    def is_alike(name: str, outcome: Outcome) -> bool:
        if (key := (name, outcome.events, outcome.deal)) not in verdicts:
            verdicts[key] = _makes_the_same_moves(name, run.conditions, outcome)
        return verdicts[key]

    for name in advice.NAMES:
        games = [*run.outcomes.values()][: _GAMES_COMPARED.get(name, _USUALLY_COMPARED)]
        if all(is_alike(name, outcome) for outcome in games):
            return (
                f"It made exactly the same moves as the built-in {name} player, in the "
                f"{count_of(len(games), 'game')} compared."
            )
    return ""


def _makes_the_same_moves(name: str, conditions: Conditions, outcome: Outcome) -> bool:
    """Stops at the first difference, which usually comes within a few moves."""
    theirs = [entry.move for entry in conditions.replayed(outcome).referee.history]
    game = conditions.game(outcome.deal)
    while start_round(game):
        take_turn(game, finish(advice.advise(name, game.observation())).move, conditions.pace)
        ours = game.referee.history
        if ours and theirs[len(ours) - 1 : len(ours)] != [ours[-1].move]:
            return False
    return game.status is OVER and len(game.referee.history) == len(theirs)
