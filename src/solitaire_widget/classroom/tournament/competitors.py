"""The competitors of a tournament, from files or from functions. None of their code runs here."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ...experiments.packing import pack
from ...game.players import Player, find_player, name_of
from ...support import checks
from ...support.errors import quoted
from ...support.files import FilePath
from ..matching import MatchingOptions
from ..report import ClassDetails
from ..roster import NO_PLATFORM
from ..students import Student, Submission, Work
from ..submissions import Collected, notes_on
from .programs import Program, programs_in

Players = FilePath | Mapping[str, Player | str] | Player


class Competitor(NamedTuple):
    """A student's program, one of the teacher's own functions, or a baseline."""

    name: str
    code: Program | Player
    file: str = ""
    student: Student | None = None  # a baseline has none
    note: str = ""

    def packed(self) -> Program | bytes:
        """The code as it is sent to another process."""
        return self.code if isinstance(self.code, Program) else pack(self.code)


def are_files(players: object) -> bool:
    return isinstance(players, str | os.PathLike)


def competitors_in(
    players: Players, options: MatchingOptions
) -> tuple[list[Competitor], ClassDetails]:
    found: Collected[Program | Player] = _collected(players, options)
    if not found.submissions:
        files = [one.file for one in found.details().left_out]
        others = f" It contains only {quoted(files)}." if files else ""
        raise ValueError(f"{str(players)!r} contains no .py file or notebook.{others}")
    if are_files(players):
        chosen = [(one.student, _latest(one, found)) for one in found.submissions]
    else:
        order = {name: at for at, name in enumerate(_functions(players))}
        chosen = [(one.student, work) for one in found.submissions for work in one.works]
        chosen.sort(key=lambda pair: order[pair[1].typed_name])
    names = unique_names(_name(student, work) for student, work in chosen)
    return [
        Competitor(name, work.content, work.file, student, notes_on(student, work))
        for name, (student, work) in zip(names, chosen, strict=True)
    ], found.details()


def _name(student: Student, work: Work[Program | Player]) -> str:
    return student.name if student.entries else work.typed_name or student.name


def baselines_for(baselines: object, taken: list[str]) -> list[Competitor]:
    listed = [baselines] if isinstance(baselines, str) or callable(baselines) else baselines
    if not isinstance(listed, Iterable):
        raise ValueError(f'baselines must be a list such as ["greedy"], not {quoted(baselines)}.')
    players = [*dict.fromkeys(map(find_player, listed))]
    names = [name + " (baseline)" * (name in taken) for name in map(name_of, players)]
    names = unique_names([*taken, *names])[len(taken) :]
    return [Competitor(*pair) for pair in zip(names, players, strict=True)]


def unique_names(names: Iterable[str]) -> list[str]:
    """Number the second of two equal names, because results are looked up by name."""
    taken: Counter[str] = Counter()
    unique = []
    for name in (
        "".join(filter(str.isprintable, one))[: checks.LONGEST_NAME - 10] for one in names
    ):
        numbered = name
        while taken[numbered]:
            taken[name] += 1
            numbered = f"{name} #{taken[name]}"
        taken[numbered] += 1
        unique.append(numbered)
    return unique


def _functions(players: object) -> dict[str, Player]:
    if callable(players):
        return {name_of(players): find_player(players)}
    if not isinstance(players, Mapping) or not players:
        raise ValueError(
            f"players must be a folder, a zip, or a dict of functions, not {quoted(players)}."
        )
    return {checks.person("A name", name): find_player(one) for name, one in players.items()}


def _collected(players: Players, options: MatchingOptions) -> Collected[Any]:
    if isinstance(players, str | os.PathLike):
        return programs_in(players, options)
    functions = _functions(players).items()
    works: list[Work[Any]] = [Work(player, "", typed_name=name) for name, player in functions]
    return Collected(works, options, NO_PLATFORM)


def _latest(
    submission: Submission[Program | Player], found: Collected[Program | Player]
) -> Work[Program | Player]:
    works = found.without_copies(submission.works)
    latest = max(works, key=lambda one: one.modified)
    for work in (one for one in works if one is not latest):
        found.leave_out(work.file, f"The same student's latest program is {latest.file}.")
    return latest
