"""A lesson's progress in a few characters a step, for a course platform that has room for no more.

It is a version, and then 16 hexadecimal digits for each marked step: six for the step's
 cards and goal, six for its whole task, one each for whether it is passed and whether
the answer came first, and two for its wrong tries.
"""

import re
from collections import Counter

from ..records.homework import ANSWER
from ..support.public_objects import engine_of
from .marking import step_to_continue
from .tutor import Progress, Tutor

_VERSION = "SWS1"
_ENTRY = re.compile(r"([0-9a-f]{6})([0-9a-f]{6})([01])([01])([0-9a-f]{2})")


def summary_of(tutor: Tutor) -> str:
    entries = (
        f"{''.join(_names(tutor, at))}{step.passed:d}{tutor.is_forfeited(at):d}"
        f"{min(step.wrong_tries, 255):02x}"
        for at, step in enumerate(tutor.progress)
        if at in tutor.marked
    )
    return _VERSION + "".join(entries)


def restore(summary: str, tutor: Tutor) -> None:
    """A reworded step keeps its progress if no other step has the same cards and goal."""
    entries = _ENTRY.findall(summary.removeprefix(_VERSION)) if summary.startswith(_VERSION) else []
    ours = {at: _names(tutor, at) for at in tutor.marked}
    found = {}
    for at, names in [*ours.items()]:
        if entry := next((entry for entry in entries if entry[:2] == names), None):
            found[at] = entries.pop(entries.index(entry))
            del ours[at]
    goals = Counter(goal for goal, _ in ours.values())
    for at, (goal, _) in ours.items():
        alike = [entry for entry in entries if entry[0] == goal]
        if len(alike) == goals[goal] == 1:
            found[at] = alike[0]
    for at, (_, _, passed, is_forfeited, wrong_tries) in found.items():
        tutor.progress[at] = Progress(passed == "1", int(wrong_tries, 16), is_forfeited == "1")
        tutor.early_answers[at] = {ANSWER} if is_forfeited == "1" else set()
    if any(step != Progress() for step in tutor.progress):
        tutor.go(step_to_continue(tutor, 0))


def _names(tutor: Tutor, index: int) -> tuple[str, str]:
    exercise = engine_of(tutor.steps[index])
    goal, task = exercise.short_digests()
    return goal[:6], task[:6]
