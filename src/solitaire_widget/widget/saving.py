"""An unfinished game, or a place in a course, as the files of a slot; and back.

A game's state is its ordinary record, with one more field.
"""

import dataclasses
import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ..contests.opponent import Computer, Opponent
from ..core.engine import Engine
from ..core.rules import changed_rules
from ..game.players import built_in_name, find_player
from ..game.registry import BY_NAME
from ..lessons.courses import course_of
from ..lessons.tutor import Progress
from ..records import record
from ..support import checks
from ..words import say
from .activities import Study, Turn
from .slots import STATE, Slot, latest_first
from .terms import CHOICES, TIMES, Against, Setup, Terms

OPPONENT = "opponent.json"
_VERSION = 1


class Offer(NamedTuple):
    """What Continue would open."""

    slot: Slot
    game: str
    deal: str | None
    summary: str


def turn_state(turn: Turn, setup: Setup) -> str:
    terms, against = turn.terms, turn.terms.against
    sitting: dict[str, object] = {
        "version": _VERSION,
        "menu": {name: getattr(setup, name) for name in CHOICES},
        "rules": changed_rules(terms.opening.rules),
        "time": terms.time,
        "winnable": terms.winnable,
        "two_in_turn": turn.is_one_of_two,
        "opponent": turn.opponent.game.player_name if turn.opponent else None,
    }
    if isinstance(against, Computer) and (name := built_in_name(against.player)):
        sitting["computer"] = [name, against.seconds_per_move]
    return json.dumps(record.write(turn.game) | {"sitting": sitting})


def study_state(study: Study) -> str:
    lesson = study.tutor
    place = {"step": lesson.index + 1, "progress": lesson.progress}
    return json.dumps({"game": study.course, "sitting": {"version": _VERSION}, "course": place})


def offers(own: Slot | None) -> Iterator[Offer]:
    """From the latest, those that this release can open, but for the table's own."""
    for slot in latest_first():
        if own and slot.path == own.path:
            continue
        with suppress(OSError, ValueError, LookupError, TypeError):
            state: Any = slot.read(STATE)
            if state["sitting"]["version"] == _VERSION and state["game"] in BY_NAME:
                yield Offer(slot, state["game"], state.get("deal"), _summary(state))


def _summary(state: dict[str, Any]) -> str:
    title = BY_NAME[state["game"]].title
    if "course" in state:
        return say("table.continue.course", game=title, step=int(state["course"]["step"]))
    parts = [title, *[say("table.continue.practice")] * (state["clock"] == "none")]
    if (name := state["sitting"]["opponent"]) is not None:
        parts.append(say("table.continue.against", name=name or say("match.opponent")))
    return ", ".join([*parts, say("table.continue.score", score=state["score"])])


class Restored(NamedTuple):
    activity: Turn | Study
    menu: dict[str, str]
    has_lost_opponent: bool = False


def restore(slot: Slot) -> Restored:
    """Raises ValueError if the files are damaged."""
    state: Any = slot.read(STATE)
    try:
        if "course" in state:
            return Restored(_study(state["game"], **state["course"]), {})
        return _turn(record.read(state, BY_NAME), state["sitting"], slot)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError("The kept game is damaged.") from error


def _study(course: str, step: int, progress: list[list[Any]]) -> Study:
    study = Study(course_of(BY_NAME[course]), course)
    lesson = study.tutor
    # A later release's course may have other steps.
    for index, (passed, tries, saw_answer) in enumerate(progress[: len(lesson.steps)]):
        lesson.progress[index] = Progress(bool(passed), int(tries), bool(saw_answer))
    index = min(max(step, 1), len(lesson.steps)) - 1
    lesson.go(index + (lesson.progress[index].passed and index + 1 < len(lesson.steps)))
    return study


def _turn(game: Engine, sitting: dict[str, Any], slot: Slot) -> Restored:
    theirs: Engine | None = None
    with suppress(FileNotFoundError):
        theirs = record.read(slot.read(OPPONENT), BY_NAME)
    computer = None
    if "computer" in sitting:
        name, pace = sitting["computer"]
        computer = Computer(find_player(name), checks.duration("pace", pace, low=0))
    against: Against = "friend" if sitting["two_in_turn"] else computer or theirs
    terms = Terms.of(game, against)
    if not isinstance(against, Engine):
        terms = dataclasses.replace(
            terms,
            opening=game.dealer.under(terms.opening, game.dealer.rules_with(sitting["rules"])),
            time=checks.one_of("time", sitting["time"], TIMES),
        )
    terms = dataclasses.replace(terms, winnable=bool(sitting["winnable"]))
    who = theirs or computer
    turn = Turn(game, terms, Opponent(game, who) if who else None)
    return Restored(turn, dict(sitting["menu"]), sitting["opponent"] is not None and not who)
