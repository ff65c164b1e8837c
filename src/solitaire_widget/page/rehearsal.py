"""Runs a program as the page will, so that its author sees any error before the class does."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path
from traceback import walk_stack
from typing import Any, NamedTuple

from ..core.engine import Engine
from ..drawing.svg import data_url, scene_svg
from ..lessons.exercise import Exercise
from ..storage import data_folder
from ..support.public_objects import engine_of
from .program import ProgramError, places_of, run_program
from .publishing import copy_for_publishing
from .restrictions import restrict
from .runtime import OPTIONAL_PACKAGES

_MOST_SECONDS = 120
_SWITCHED_OFF = (data_folder.VARIABLE, "SOLITAIRE_WIDGET_NUMBA")


class Rehearsal(NamedTuple):
    """What the program turned out to show, and to need."""

    title: str
    picture: str  # a data URL
    packages: list[str]
    steps: list[tuple[str, str]]  # of a lesson: where each step's cards were made, and its digests
    marked_steps: int


def rehearse(name: str, cells: list[str], files: dict[Path, Path]) -> Rehearsal:
    """Exit if the program fails, or if its lesson would not be the same on every visit."""
    shown = _run_once(name, cells, files)
    again = _run_once(name, cells, files).steps if shown.steps else []
    for number, (first, second) in enumerate(zip_longest(shown.steps, again), 1):
        if first != second:
            sys.exit(
                f"No page was built. {(first or second)[0] or name}: step {number} of the lesson "
                "is different on every visit, so its progress could not be kept or marked. Give "
                "each game a deal, as in deal=7, and anything else that is random a seed."
            )
    return shown


def _run_once(name: str, cells: list[str], files: dict[Path, Path]) -> Rehearsal:
    """The program runs in a process and a folder of its own, with only the published `files`."""
    with tempfile.TemporaryDirectory() as temporary:
        folder, report = Path(temporary, "files"), Path(temporary, "report.json")
        folder.mkdir()
        copy_for_publishing(files, folder, code_only=True)
        source = str(Path(__file__).parents[2])
        start = f"import sys; sys.path.append({source!r}); from {__name__} import _main; _main()"
        try:
            subprocess.run(
                [sys.executable, "-c", start, report],
                input=json.dumps([name, cells]).encode(),
                cwd=folder,
                env={**os.environ, **dict.fromkeys(_SWITCHED_OFF, "off"), "TMPDIR": temporary},
                stdout=subprocess.DEVNULL,
                timeout=_MOST_SECONDS,
            )
        except subprocess.TimeoutExpired:
            sys.exit(
                f"{name} was still running after {_MOST_SECONDS} seconds. It runs on every visit "
                "to the page, so it must be quick."
            )
        found = json.loads(report.read_bytes()) if report.exists() else f"{name} stopped Python."
    if isinstance(found, str):
        sys.exit(f"No page was built. {found}")
    return Rehearsal(*found)


def _main() -> None:
    report, (name, cells) = Path(sys.argv[1]), json.load(sys.stdin)
    restrict(report.parent)
    origins = _watch_games_and_steps(places_of(name, cells))
    found: Rehearsal | str
    try:
        table = run_program(name, cells)
        scene, lesson = table.connection.controller.still_picture(), table.lesson
        title = lesson.title if lesson else scene.title if table.game else "Solitaire"
        used = [package for package in OPTIONAL_PACKAGES if package in sys.modules]
        steps = [
            (origins.get(step.begun().deal) or origins.get(step, name), " ".join(step.digests()))
            for step in map(engine_of, lesson.steps if lesson else ())
        ]
        marked = len(engine_of(lesson).marked) if lesson else 0
        found = Rehearsal(title, data_url(scene_svg(scene)), used, steps, marked)
    except ProgramError as error:
        found = f"{error}{_advice(error.__cause__)}"
    report.write_text(json.dumps(found), encoding="ascii")


def _watch_games_and_steps(places: list[str]) -> dict[object, str]:
    """From now on, note the line of the program that first makes each deal and each step."""
    origins: dict[object, str] = {}

    def watch(kind: type, key: Callable[[Any], object]) -> None:
        make = vars(kind)["__init__"]

        def make_and_note(made: object, *arguments: object, **keywords: object) -> None:
            make(made, *arguments, **keywords)
            calls = ((frame.f_code.co_filename, line) for frame, line in walk_stack(None))
            lines = (f"{place}, line {line}" for place, line in calls if place in places)
            if key(made) and key(made) not in origins:
                origins[key(made)] = next(lines, "")

        kind.__init__ = make_and_note  # type: ignore[misc]

    watch(Engine, lambda game: game.deal)
    watch(Exercise, lambda step: step)
    return origins


def _advice(cause: BaseException | None) -> str:
    if isinstance(cause, ModuleNotFoundError) and cause.name in sys.stdlib_module_names:
        return "\nThat part of Python's standard library does not work in a browser."
    if isinstance(cause, FileNotFoundError):
        name = Path(cause.filename or "cards.txt").name
        return f'\nPublish the file with --include {name}, and open it as "{name}", with no folder.'
    if isinstance(cause, ModuleNotFoundError):
        return (
            "\nA page has only Python's standard library, solitaire_widget, and the files of your "
            "own that you name with --include, as in: --include helper.py"
        )
    return ""
