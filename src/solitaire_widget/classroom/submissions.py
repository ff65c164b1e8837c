"""Collects a class's work from a folder or a zip, and keeps track of what is not used."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from ..records.record import Record
from ..support import checks
from ..support.files import FilePath
from ..support.progress import with_progress
from .archives import HandedFile, files_in, in_natural_order
from .extraction import NOTHING_FOUND, records_in
from .matching import MatchingOptions, submissions_of
from .names import name_key
from .platforms import read_download
from .report import ClassDetails, LeftOut, MissingStudent, NotCounted
from .students import Student, Submission, Work, name_from_file

T = TypeVar("T")


class Rejected(NamedTuple):
    """Why a file does not count."""

    reason: str
    is_for_another_report: bool = False


class Collected(Generic[T]):
    """A class's submissions, with only the work that counts, and an account of all the rest."""

    def __init__(
        self, works: Sequence[Work[T | Rejected]], options: MatchingOptions, platform: str
    ) -> None:
        self.submissions: list[Submission[T]] = []
        self._roster, self._assign, self._platform = options.roster, options.assign, platform
        self._left_out: list[LeftOut] = []
        self._for_other_reports: set[str] = set()
        self._not_counted: list[NotCounted] = []
        for work in works:
            if isinstance(work.content, Rejected):
                self.leave_out(work.file, work.content.reason)
                if work.content.is_for_another_report:
                    self._for_other_reports.add(work.file)
        everyone = submissions_of([work for work in works if self._shows_a_hand_in(work)], options)
        self._students = [submission.student for submission in everyone]
        for submission in everyone:
            self._add(submission)

    def _shows_a_hand_in(self, work: Work[T | Rejected]) -> bool:
        """A stray file that names nobody is not a student's attempt to hand something in."""
        if work.upload or not isinstance(work.content, Rejected):
            return True
        is_named = work.typed_name or work.folder_id
        return not work.content.is_for_another_report and bool(
            is_named or self._roster.names.mentioned_in(work.default_name)
        )

    def _add(self, submission: Submission[T | Rejected]) -> None:
        student, works = submission.student, submission.works
        if usable := [one for one in works if not isinstance(one.content, Rejected)]:
            self.submissions.append(Submission(student, cast(list[Work[T]], usable)))
            return
        # The reason for a real record says more than the reason for a screenshot beside it.
        work = max(works, key=lambda one: (bool(one.typed_name or one.folder_id), one.modified))
        assert isinstance(work.content, Rejected)
        self.does_not_count(student, work.file, work.content.reason)

    def leave_out(self, file: str, reason: str) -> None:
        self._left_out.append(LeftOut(file, reason))

    def does_not_count(self, student: Student, file: str, reason: str) -> None:
        self._not_counted.append(NotCounted(student.name, reason, file, student.student_id))

    def without_copies(self, works: Iterable[Work[T]]) -> list[Work[T]]:
        """One of each of a student's pieces of work. The copies are left out."""
        originals: dict[Hashable, Work[T]] = {}
        for work in sorted(works, key=lambda one: (not one.typed_name, len(one.file))):
            if (original := originals.setdefault((work.task, work.fingerprint), work)) is not work:
                self.leave_out(work.file, f"This is a copy of {original.file}.")
        return [*originals.values()]

    def choose(self, works: Sequence[Work[T]], key: Callable[[Work[T]], Any], what: str) -> Work[T]:
        """The one piece of a student's work that counts. The rest is left out."""
        distinct = self.without_copies(works)
        chosen = max((work for work in works if work in distinct), key=key)
        for work in (work for work in distinct if work is not chosen):
            self.leave_out(work.file, f"The same student's {what} is {chosen.file}.")
        return chosen

    def details(self) -> ClassDetails:
        unmatched = [
            (submission.student, work.file)
            for submission in self.submissions
            for work in submission.works
            if self._roster.entries and not submission.student.entries
        ]
        return ClassDetails(
            [*self._missing()],
            sorted(self._not_counted, key=lambda one: name_key(one.name)),
            sorted(self._left_out, key=lambda one: in_natural_order(one.file)),
            frozenset(self._for_other_reports),
            unmatched,
            self._assign,
            self._platform,
            self._roster,
        )

    def _missing(self) -> Iterator[MissingStudent]:
        matched = {entry for student in self._students for entry in student.entries}
        is_certain = all(student.entries for student in self._students)
        usual = "Nothing was handed in." if is_certain else "No work was matched to this student."
        unmatched = defaultdict(list)
        # Entries with the same name and no id cannot be told apart, so they are only counted.
        accounted_for: Counter[Hashable] = Counter()
        for student in self._students:
            for entry in student.suggestions:
                unmatched[entry].append(student)
            alike = {(name_key(one.name), one.student_id) for one in student.suggestions}
            if len(alike) == 1 and len(student.suggestions) > 1:
                accounted_for.update(alike)
        for entry in (one for one in self._roster.entries if one not in matched):
            if accounted_for[key := (name_key(entry.name), entry.student_id)]:
                accounted_for[key] -= 1
            elif students := unmatched[entry]:
                note = f"The work under the name {students[0].name} may be this student's."
                yield MissingStudent(entry.name, entry.student_id, note)
            else:
                yield MissingStudent(entry.name, entry.student_id, usual)


class Accepted(Protocol):
    """What a report makes of a record that counts. Both members are explained in `Work`."""

    @property
    def task(self) -> Hashable: ...

    @property
    def fingerprint(self) -> Hashable: ...


A = TypeVar("A", bound=Accepted)


def collect_records(
    caller: str,
    place: FilePath,
    options: MatchingOptions,
    check: Callable[[Record, str], A | Rejected | None],
    progress: bool,
) -> Collected[A]:
    """Where a file holds several records, as a chat may, the second is named `chat.txt #2`."""
    files = files_in(caller, place)
    works: list[tuple[HandedFile, Work[A | Rejected]]] = []
    for file in with_progress(files, len(files), "file", progress):
        for number, found in enumerate(records_in(file), 1):
            name = file.name if number == 1 else f"{file.name} #{number}"
            content = Rejected(found) if isinstance(found, str) else check(found, name)
            if content is None:
                continue
            work = Work(content, name, file.modified)
            work.default_name = file.sender or name_from_file(name)
            if not isinstance(content, Rejected):
                work.task, work.fingerprint = content.task, content.fingerprint
            if not isinstance(found, str):
                work.folder_id = checks.folder_id(found.get("folder_id"))
                with suppress(ValueError):
                    work.typed_name = checks.person("name", found.get("player_name")).strip()
            works.append((file, work))
    typed_names = (work.typed_name for _, work in works)
    platform, uploads = read_download(files, options.roster, options.platform, typed_names)
    kept = []
    for file, work in works:
        work.upload = uploads.get(file.name)
        is_wrapping = file.is_mail_body or (work.upload and work.upload.is_receipt)
        if not is_wrapping or work.content != Rejected(NOTHING_FOUND):
            kept.append(work)
    return Collected(kept, options, platform)


def alike_pairs(
    works: Iterable[tuple[Student, Work[T]]], key: Callable[[Work[T]], Hashable]
) -> Iterator[tuple[Work[T], Student, Work[T]]]:
    """Each piece of work that has the same key as another student's, with that student and work."""
    groups = defaultdict(list)
    for student, work in works:
        groups[key(work)].append((student, work))
    for group in groups.values():
        for student, work in group:
            yield from islice(((work, *other) for other in group if other[0] is not student), 1)


def notes_on(student: Student, work: Work[T]) -> str:
    return " ".join([*work.notes, *student.notes])
