"""Students, and grouping the work that was handed in by its author.

An author is a platform's id, or else a typed name together with a data folder's id. `matching.py`
then finds the authors on the roster.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from .names import NameIndex, name_key
from .platforms import Upload
from .roster import CANVAS, Roster, RosterEntry

T = TypeVar("T")


@dataclass(eq=False)
class Student:
    """One person in a class, or a group that hands in together. Two may have the same name."""

    name: str
    student_id: str | None = None
    entries: list[RosterEntry] = field(default_factory=list)  # who on the roster gets the mark
    suggestions: list[RosterEntry] = field(default_factory=list)  # if that is not certain
    notes: list[str] = field(default_factory=list)
    is_group: bool = False

    @property
    def label(self) -> str:
        return f"{self.name} ({self.student_id})" if self.student_id else self.name


@dataclass(eq=False)
class Work(Generic[T]):
    """One game, lesson or program that was handed in, with the clues to who made it."""

    content: T
    file: str
    modified: float = 0
    upload: Upload | None = None
    typed_name: str = ""
    folder_id: str | None = None
    default_name: str = ""  # used if there is no typed name; it is the file's or its sender's
    task: Hashable = None  # equal for two pieces of work that compete for the same mark
    fingerprint: Hashable = None  # equal for two copies of the same work
    notes: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        """Canvas's "leeann" is hard to read, so the typed name is shown if it agrees."""
        upload, typed = self.upload, " ".join(self.typed_name.split())
        if upload and not (upload.platform == CANVAS and self.has_uploaders_name):
            return upload.label
        return typed or self.default_name

    @property
    def has_uploaders_name(self) -> bool:
        assert self.upload
        typed, name = NameIndex([self.typed_name]), self.upload.name
        return bool(typed.fit_surname_first(name).all or typed.mentioned_in(name))


@dataclass(eq=False)
class Submission(Generic[T]):
    """Everything that one student handed in."""

    student: Student
    works: list[Work[T]]


def name_from_file(file: str) -> str:
    """The file's path, without its suffix or the number that a second download gets."""
    return re.sub(r"( ?\(\d+\))?(\.\w{1,5})*(?=( #\d+)?$)", "", file, count=1) or file


def group_by_author(
    works: Sequence[Work[T]], roster: Roster, assigned: Mapping[Work[T], RosterEntry | None]
) -> list[Submission[T]]:
    groups: dict[Hashable, list[Work[T]]] = defaultdict(list)
    # For each data folder, the authors who have typed each name there. A computer may be shared,
    # so this joins work only if there is no roster against which to ask the teacher.
    named: dict[str, dict[Hashable, set[Hashable]]] = defaultdict(lambda: defaultdict(set))
    copies: dict[Hashable, Hashable] = {}
    versions: dict[Hashable, dict[Hashable, int]] = defaultdict(dict)

    def author_of(work: Work[T]) -> Hashable:
        if work in assigned:
            return assigned[work] or work
        if work.upload:
            return work.upload.owner
        name, folder = name_key(work.typed_name), named.get(work.folder_id or "", {})
        if not name:
            if len(people := set().union(*folder.values())) == 1:
                return people.pop()
            is_named = roster.names.mentioned_in(work.default_name)
            original = None if is_named else copies.get((work.folder_id, work.fingerprint))
            return original or ("file", name_key(work.default_name), work.folder_id)
        if disputed_names(work, roster):
            return "disputed", work.file
        if work.folder_id:
            known = folder.get(name, set())
            return next(iter(known)) if len(known) == 1 else (name, work.folder_id)
        # With no id, two different pieces of work on one task may be from two people.
        seen = versions[name, work.task]
        return name, seen.setdefault(work.fingerprint, len(seen))

    for work in sorted(works, key=lambda work: (not work.upload, not work.typed_name.strip())):
        groups[author := author_of(work)].append(work)
        if (name := name_key(work.typed_name)) and work.fingerprint is not None:
            copies.setdefault((work.folder_id, work.fingerprint), author)
        if name and work.folder_id and not roster.entries:
            named[work.folder_id][name].add(author)
    return [
        Submission(
            Student(first.name, (first.upload and first.upload.student_id) or None), [first, *rest]
        )
        for first, *rest in groups.values()
    ]


def disputed_names(work: Work[T], roster: Roster) -> list[int]:
    """On a shared computer, a student may hand in a file that still has a classmate's name."""
    is_alone = " #" not in work.file  # a chat that somebody forwarded has everybody's work
    in_file = roster.names.mentioned_in(work.file) if is_alone else []
    typed = roster.names.fit(work.typed_name).all if in_file else []
    return [*typed, *in_file] if typed and set(typed).isdisjoint(in_file) else []
