"""A learner's work on a lesson, as a file or a code. It stores attempts, to be replayed."""

from __future__ import annotations

import json
import zlib
from typing import NamedTuple

from ..support import checks, json_text
from ..support.errors import InvalidRecord, quoted
from ..words import say
from . import base62
from .record import Record

FORMAT, VERSION = "solitaire-widget lesson", 3
# In `tries`, an answer that was shown after a warning that it costs the step's mark, and one that
# costs nothing. Before version 3 there was no warning.
ANSWER, FREE_ANSWER = "answer", "free_answer"
# This goes before a card's move or Done from before version 3, which is judged as it was then.
OLD = "old:"


class StepWork(NamedTuple):
    """A learner's attempts at one step of a lesson."""

    cards: str  # a hash of the step's starting position
    task: str  # a hash of the step's text, goal and move limit
    passed: bool  # what the learner was told; it is checked against the replay, never trusted
    tries: tuple[str, ...]


class Homework(NamedTuple):
    """A learner's work on a whole lesson, in the form that is handed in."""

    title: str
    player_name: str
    steps: tuple[StepWork, ...]
    folder_id: str | None = None  # version 1 has none


def write(work: Homework) -> Record:
    if sum(len(step.tries) for step in work.steps) > json_text.MOST_EVENTS:
        raise ValueError(say("lesson.hand_in.too_many", most=json_text.MOST_EVENTS))
    steps = [[*step[:3], " ".join(step.tries)] for step in work.steps]
    return {"format": FORMAT, "version": VERSION, **work._asdict(), "steps": steps}


def to_json(work: Homework) -> str:
    return json.dumps(write(work), indent=1) + "\n"


def to_code(work: Homework) -> str:
    short = [work.title, work.player_name, write(work)["steps"], work.folder_id]
    packed = zlib.compress(json.dumps(short, separators=(",", ":")).encode(), 9)
    if code := base62.written(base62.LESSON, VERSION, packed):
        return code
    raise ValueError(say("lesson.hand_in.no_room", most=base62.LONGEST[base62.LESSON]))


def record_of(code: base62.Code) -> Record:
    if code.version > VERSION:
        raise InvalidRecord(say("match.code.newer"))
    try:
        fields = json_text.parse(zlib.decompress(code.data or b""))
    except zlib.error:
        fields = None
    names = Homework._fields[: 3 if code.version == 1 else None]
    if not isinstance(fields, list) or len(fields) != len(names):
        raise InvalidRecord(say("match.code.damaged"))
    return {"format": FORMAT, "version": code.version} | dict(zip(names, fields, strict=True))


def read(record: Record) -> Homework:
    try:
        if (version := checks.whole_number("version", record.get("version"), 1, 10**9)) > VERSION:
            raise ValueError(
                "This work was saved by a newer version of solitaire-widget. Upgrade "
                "solitaire-widget to read it."
            )
        steps = record.get("steps")
        if not isinstance(steps, list) or not steps:
            raise ValueError(f'"steps" must be a list of steps, not {quoted(steps)}.')
        work = Homework(
            checks.sentence("title", record.get("title")),
            checks.person("player_name", record.get("player_name")),
            tuple(_step(step, version) for step in steps),
            checks.folder_id(record.get("folder_id")),
        )
        write(work)
    except ValueError as error:
        raise InvalidRecord(str(error)) from None
    return work


def _from_old_version(entry: str) -> str:
    if entry == "done" or ">" in entry or len(entry) == 2:  # the last is a card alone
        return OLD + entry
    return FREE_ANSWER if entry == ANSWER else entry


def _step(step: object, version: int) -> StepWork:
    match step:
        case [str(cards), str(task), bool(passed), str(tries)]:
            entries = map(_from_old_version, tries.split()) if version < 3 else tries.split()
            return StepWork(cards, task, passed, tuple(entries))
    raise ValueError(f"Each step must be [cards, task, passed, tries], not {quoted(step)}.")
