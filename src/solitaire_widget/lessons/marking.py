"""A lesson's tries as homework, and homework replayed in a lesson."""

from ..records.homework import Homework, StepWork
from ..storage.data_folder import DataFolder
from ..support.public_objects import engine_of
from .step import Step
from .tutor import Tutor


def homework_of(tutor: Tutor) -> Homework:
    steps = (
        StepWork(*_digests(step), progress.passed, tuple(tries))
        for step, progress, tries in zip(tutor.steps, tutor.progress, tutor.tries, strict=True)
    )
    return Homework(str(tutor.title), tutor.player_name, tuple(steps))


def to_hand_in(tutor: Tutor, folder: DataFolder | None = None) -> Homework:
    """The homework, with the id of the data folder that it comes from."""
    return homework_of(tutor)._replace(folder_id=(folder or DataFolder.default()).id())


def _digests(step: Step) -> tuple[str, str]:
    return engine_of(step).digests()


def matched(work: Homework, tutor: Tutor) -> list[StepWork | None]:
    """For each step of the lesson, the work on the same cards, wherever it stood."""
    ours, free = [*map(_digests, tutor.steps)], dict(enumerate(work.steps))
    found: list[StepWork | None] = [None] * len(ours)
    for length in (2, 1):  # first those that ask the same, too
        for index, digests in enumerate(ours):
            alike = (at for at, step in free.items() if step[:length] == digests[:length])
            if found[index] is None and (at := next(alike, None)) is not None:
                found[index] = free.pop(at)
    return found


def changed_steps(work: Homework, tutor: Tutor) -> list[int]:
    """The numbers of the lesson's steps that the learner did not have as they stand."""
    pairs = enumerate(zip(matched(work, tutor), tutor.steps, strict=True), 1)
    return [number for number, (done, step) in pairs if not done or done[:2] != _digests(step)]


def is_for(work: Homework, tutor: Tutor) -> bool:
    """Whether it was done on this lesson, or on one that differs by some edits."""
    if work.title == tutor.title:
        return any(matched(work, tutor))
    return 2 * len(changed_steps(work, tutor)) < len(tutor.steps)


def has_a_step_of(work: Homework, tutor: Tutor) -> bool:
    return len(changed_steps(work, tutor)) < len(tutor.steps)


def replay(work: Homework, tutor: Tutor) -> None:
    """Make the same tries again, so that this lesson's own goals judge them."""
    for index, done in enumerate(matched(work, tutor)):
        if done and done.tries:
            tutor.go(index)
            for action in done.tries:
                tutor.repeat(action)
