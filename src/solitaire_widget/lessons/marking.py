"""Converts a learner's attempts into homework, and marks homework by replaying it."""

from collections import Counter

from ..records.homework import ANSWER, FREE_ANSWER, Homework, StepWork
from ..storage.data_folder import DataFolder
from ..support.public_objects import engine_of
from ..words import say
from .exercise import Exercise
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
        replay(work, judged := tutor.unstarted())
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
    """For each lesson step, find the submitted step with the same cards, in any order.

    An edited question takes replies only if no other question could be the one that they were for.
    """
    ours, free = dict(enumerate(map(engine_of, tutor.steps))), dict(enumerate(work.steps))
    cards = [exercise.digests()[0] for exercise in ours.values()]
    found: list[StepWork | None] = [None] * len(ours)
    for fits in (Exercise.has_task, Exercise.may_have_been):
        pairs = [
            (index, at)
            for index, exercise in ours.items()
            for at, step in free.items()
            if step.cards == cards[index] and fits(exercise, step.task)
        ]
        our_options, their_options = (Counter(pair[side] for pair in pairs) for side in (0, 1))
        for index, at in pairs:
            if index in ours and at in free:
                is_certain = (
                    fits is Exercise.has_task or our_options[index] == their_options[at] == 1
                )
                if is_certain or not ours[index].expected:
                    found[index] = free.pop(at)
                    del ours[index]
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
    replay(saved, judged := tutor.unstarted())
    is_reworded = tutor.title != say("lesson.title") and any(
        done and done.tries and done.passed == progress.passed
        for done, progress in zip(found, judged.progress, strict=True)
    )
    return judged.passed if same_steps or is_reworded else None


def replay(work: Homework, tutor: Tutor) -> None:
    """Replay the learner's attempts, so that this lesson's own goals judge them."""
    for index, done in enumerate(matched(work, tutor)):
        if done and done.tries:
            tutor.go(index)
            for action in done.tries:
                tutor.repeat(action)


def resume(work: Homework, tutor: Tutor, step_number: int) -> None:
    """Replay saved work, and go to the next open step, or to the first one after an edit."""
    replay(work, tutor)
    tutor.player_name = tutor.player_name or work.player_name
    tutor.go(step_to_continue(tutor, step_number - 1 if is_unchanged(work, tutor) else 0))


def step_to_continue(tutor: Tutor, index: int) -> int:
    """The next open step from `index`, or else the first, or the explanations before it."""
    index, open_steps = min(max(index, 0), len(tutor.steps) - 1), tutor.open_steps
    if not open_steps:
        return index + (index in tutor.marked and index + 1 < len(tutor.steps))
    step = next((at for at in open_steps if at >= index), open_steps[0])
    while step not in (0, index) and step - 1 not in tutor.marked:
        step -= 1
    return step
