"""Converts a learner's attempts into homework, and marks homework by replaying it."""

from ..records.homework import ANSWER, FREE_ANSWER, Homework, StepWork
from ..storage.data_folder import DataFolder
from ..support.public_objects import engine_of
from ..words import say
from .tutor import SEEN_BY, Tutor, seen_by


def homework_of(tutor: Tutor) -> Homework:
    steps = (
        StepWork(*engine_of(step).digests(), progress.passed, tuple(tries))
        for step, progress, tries in zip(tutor.steps, tutor.progress, tutor.tries, strict=True)
    )
    return Homework(tutor.stored_title, tutor.player_name, tuple(steps))


def to_hand_in(tutor: Tutor, folder: DataFolder | None = None) -> Homework:
    """The homework, with its data folder's id, and nothing of what other people were shown."""
    work, own = homework_of(tutor), {seen_by(tutor.player_name): ANSWER}

    def own_tries(step: StepWork) -> tuple[str, ...]:
        tries = (own.get(entry, entry) for entry in step.tries)
        return tuple(entry for entry in tries if not entry.startswith(SEEN_BY))

    steps = tuple(step._replace(tries=own_tries(step)) for step in work.steps)
    return work._replace(steps=steps, folder_id=(folder or DataFolder.default()).id())


def answers_shown_in(works: list[Homework], tutor: Tutor, name: str) -> list[tuple[int, str]]:
    """The open steps that other work has forfeited, each with the entry that carries this over.

    An answer that was shown under no name is carried over only if there is still no name.
    """
    shown, earned = set(), set()
    for work in works:
        replay(work, judged := Tutor(tutor.steps, tutor.title))
        changed, owner = changed_steps(work, tutor), seen_by(work.player_name)
        own_entry = owner if work.player_name else "" if name else ANSWER
        for index, early in enumerate(judged.early_answers):
            entries = {own_entry if entry == ANSWER else entry for entry in early} - {FREE_ANSWER}
            if judged.progress[index].passed and not entries:
                earned.add((index, owner))
            elif index + 1 not in changed and not tutor.progress[index].passed:
                shown |= {(index, entry) for entry in entries - {"", *tutor.early_answers[index]}}
    # Somebody who passed a step unaided may look at its answer later.
    return sorted(pair for pair in shown - earned if (pair[0], seen_by("")) not in earned)


def matched(work: Homework, tutor: Tutor) -> list[StepWork | None]:
    """For each lesson step, find the submitted step with the same cards, in any order."""
    ours, free = [engine_of(step) for step in tutor.steps], dict(enumerate(work.steps))
    cards = [exercise.digests()[0] for exercise in ours]
    found: list[StepWork | None] = [None] * len(ours)
    for needs_task in (True, False):  # match on cards and task first, then on cards alone
        for index, exercise in enumerate(ours):
            alike = (
                at
                for at, step in free.items()
                if step.cards == cards[index] and (not needs_task or exercise.has_task(step.task))
            )
            if found[index] is None and (at := next(alike, None)) is not None:
                found[index] = free.pop(at)
    return found


def changed_steps(work: Homework, tutor: Tutor) -> list[int]:
    """Return the numbers of the steps that are missing or different in the learner's copy."""
    pairs = enumerate(zip(matched(work, tutor), map(engine_of, tutor.steps), strict=True), 1)
    return [number for number, (done, ours) in pairs if not done or not ours.has_task(done.task)]


def is_for(work: Homework, tutor: Tutor) -> bool:
    """Whether the work was done on this lesson, or on an edited version of it."""
    if work.title == tutor.stored_title:
        return any(matched(work, tutor))
    return 2 * len(changed_steps(work, tutor)) < len(tutor.steps)


def is_unchanged(work: Homework, tutor: Tutor) -> bool:
    """Whether the work was done on exactly this lesson, with its steps in the same order."""
    is_alike = (work.title, len(work.steps)) == (tutor.stored_title, len(tutor.steps))
    return is_alike and all(
        done.cards == ours.digests()[0] and ours.has_task(done.task)
        for done, ours in zip(work.steps, map(engine_of, tutor.steps), strict=True)
    )


def steps_passed_by(saved: Homework, tutor: Tutor) -> int | None:
    """How many of the lesson's present steps saved work passes. None if it is another lesson's.

    At least half of the shorter one's steps must have the same cards. Under another title, most
    steps must have the same task too. If every step is reworded, the title must be the lesson's
    own, and some step's tries must still have the same outcome.
    """
    found = matched(saved, tutor)
    if 2 * sum(map(bool, found)) < min(len(saved.steps), len(tutor.steps)):
        return None
    same_steps = len(tutor.steps) - len(changed_steps(saved, tutor))
    most_steps = max(len(saved.steps), len(tutor.steps))
    if saved.title != tutor.stored_title and 2 * same_steps <= most_steps:
        return None
    replay(saved, judged := Tutor(tutor.steps, tutor.title))
    is_reworded = tutor.title != say("lesson.title") and any(
        done and done.tries and done.passed == progress.passed
        for done, progress in zip(found, judged.progress, strict=True)
    )
    return sum(step.passed for step in judged.progress) if same_steps or is_reworded else None


def replay(work: Homework, tutor: Tutor) -> None:
    """Replay the learner's attempts, so that this lesson's own goals judge them."""
    for index, done in enumerate(matched(work, tutor)):
        if done and done.tries:
            tutor.go(index)
            for action in done.tries:
                tutor.repeat(action)


def resume(work: Homework, tutor: Tutor, step_number: int) -> None:
    """Replay saved work and go on from its step, or from the first open one after an edit."""
    replay(work, tutor)
    tutor.player_name = tutor.player_name or work.player_name
    passed = [step.passed for step in tutor.progress]
    index = min(max(step_number, 1), len(passed)) - 1
    if is_unchanged(work, tutor) or all(passed):
        tutor.go(index + (passed[index] and index + 1 < len(passed)))
    else:
        tutor.go(passed.index(False))
