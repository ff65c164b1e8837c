"""An unfinished game, or work on a lesson, as the files of a slot; and back.

The state is the ordinary record of the game or the work, with one more field.
"""

import dataclasses
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..classroom.room.client import RoomClient
from ..classroom.room.folder import RoomGame
from ..core.difficulty import DIFFICULTIES
from ..core.engine import Engine
from ..core.rules import changed_rules
from ..game.players import built_in_name, find_player
from ..game.registry import BY_NAME
from ..lessons import marking
from ..lessons.courses import course_of
from ..lessons.tutor import Tutor
from ..matches.opponent import Computer, Opponent, computers_name
from ..records import homework, record
from ..storage.saved_games import LESSONS, PLAYING, STATE, Slot, latest_first
from ..support import checks
from ..words import joined, say
from .activities import Study, Turn
from .options import CHOICES, TIMES, Against, Setup, Terms

OPPONENT = "opponent.json"
_VERSION = 1


class Offer(NamedTuple):
    """What Continue would open."""

    slot: Slot
    game: str
    deal: str | None
    summary: str
    room: str | None = None  # the folder of its game there


class KeptWork(NamedTuple):
    slot: Slot
    work: homework.Homework
    step: int

    @property
    def passed(self) -> int:
        return sum(step.passed for step in self.work.steps)


def turn_state(turn: Turn, setup: Setup) -> str:
    terms, against = turn.terms, turn.terms.against
    sitting: dict[str, object] = {
        "version": _VERSION,
        "menu": {name: getattr(setup, name) for name in CHOICES},
        "rules": changed_rules(terms.opening.rules),
        "time": terms.time,
        "winnable": terms.winnable,
        "difficulty": terms.difficulty,
        "two_in_turn": turn.is_one_of_two,
        "opponent": turn.opponent.game.player_name if turn.opponent else None,
    }
    if isinstance(against, Computer) and (name := built_in_name(against.player)):
        sitting["computer"] = [name, against.seconds_per_move]
    if seat := turn.seat:
        sitting["room"] = [str(seat.opened.path), seat.player, seat.sitting, seat.joined]
    return json.dumps(record.write(turn.game) | {"sitting": sitting})


def study_state(study: Study) -> str:
    lesson = study.tutor
    sitting = {"version": _VERSION, "step": lesson.index + 1}
    work = homework.write(marking.homework_of(lesson))
    return json.dumps(work | {"game": lesson.course, "sitting": sitting})


def kept_work(lesson: Tutor) -> list[KeptWork]:
    """From the latest: the work on this lesson, even if that has been edited a little since."""
    found = []
    for slot in latest_first(PLAYING, LESSONS) if lesson.course else latest_first(LESSONS):
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            state: Any = slot.read(STATE)
            work = homework.read(state)
            if work.title == lesson.title and marking.has_a_step_of(work, lesson):
                found.append(KeptWork(slot, work, int(state["sitting"]["step"])))
    return found


def go_on_with(work: homework.Homework, step: int, lesson: Tutor) -> None:
    marking.replay(work, lesson)
    lesson.player_name = lesson.player_name or work.player_name
    index = min(max(step, 1), len(lesson.steps)) - 1
    lesson.go(index + (lesson.progress[index].passed and index + 1 < len(lesson.steps)))


def offers(own: Slot | None) -> Iterator[Offer]:
    """From the latest, those that this release can open, but for the table's own."""
    for slot in latest_first(PLAYING):
        if own and slot.path == own.path:
            continue
        with suppress(OSError, ValueError, LookupError, TypeError):
            state: Any = slot.read(STATE)
            if state["sitting"]["version"] == _VERSION and state["game"] in BY_NAME:
                room = Path(state["sitting"]["room"][0]) if "room" in state["sitting"] else None
                summary = _summary(state, room)
                yield Offer(
                    slot, state["game"], state.get("deal"), summary, room.name if room else None
                )


def _summary(state: dict[str, Any], room: Path | None) -> str:
    title = BY_NAME[state["game"]].title
    if "steps" in state:
        return say("table.continue.course", game=title, step=int(state["sitting"]["step"]))
    parts = [title, *[say("table.continue.practice")] * (state["clock"] == "none")]
    if room:
        place = say("table.continue.room", name=room.parent.name)
        parts.append(joined([state["player_name"], place]))
    if (name := state["sitting"]["opponent"]) is not None:
        shown = computers_name(name) if "computer" in state["sitting"] else name
        parts.append(say("table.continue.against", name=shown or say("match.opponent")))
    return joined([*parts, say("table.continue.score", score=state["score"])], ", ")


class Restored(NamedTuple):
    activity: Turn | Study
    menu: dict[str, str]
    has_lost_opponent: bool = False


def restore(slot: Slot) -> Restored:
    """Raises ValueError if the files are damaged."""
    state: Any = slot.read(STATE)
    try:
        if "steps" in state:
            study = Study(course_of(BY_NAME[state["game"]]))
            go_on_with(homework.read(state), state["sitting"]["step"], study.tutor)
            return Restored(study, {})
        return _turn(record.read(state, BY_NAME), state["sitting"], slot)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError("The kept game is damaged.") from error


def _turn(game: Engine, sitting: dict[str, Any], slot: Slot) -> Restored:
    theirs: Engine | None = None
    with suppress(FileNotFoundError):
        theirs = record.read(slot.read(OPPONENT), BY_NAME)
    computer = None
    if "computer" in sitting:
        name, pace = sitting["computer"]
        computer = Computer(find_player(name), checks.duration("pace", pace, low=0))
        if theirs:
            theirs.player_name = computers_name(theirs.player_name)
    against: Against = "friend" if sitting["two_in_turn"] else computer or theirs
    terms = Terms.of(game, against)
    if not isinstance(against, Engine):
        terms = dataclasses.replace(
            terms,
            opening=game.definition.under(
                terms.opening, game.definition.rules_with(sitting["rules"])
            ),
            time=checks.one_of("time", sitting["time"], TIMES),
        )
    grade = next((one for one in DIFFICULTIES if one == sitting.get("difficulty")), None)
    terms = dataclasses.replace(terms, winnable=bool(sitting["winnable"]), difficulty=grade)
    who = theirs or computer
    turn = Turn(game, terms, Opponent(game, who) if who else None)
    if "room" in sitting:
        path, player, count, joined = sitting["room"]
        turn.seat = RoomClient(
            RoomGame(Path(path), game.again(player_name="")), player, count + 1, joined
        )
    return Restored(turn, dict(sitting["menu"]), sitting["opponent"] is not None and not who)
