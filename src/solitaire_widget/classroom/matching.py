"""Finds each author on the roster. A match is certain, or else it is only a suggestion."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar, get_args

from ..support import checks
from ..support.errors import quoted
from .names import Fit, name_key, share_a_word
from .platforms import PlatformChoice, Upload
from .roster import CANVAS, MOODLE, Roster, RosterEntry, column_named, read_roster
from .students import Student, Submission, Work, disputed_names, group_by_author

T = TypeVar("T")
Assign = Mapping[str, str | int | None] | None

_GROUP = "group groups team gruppe grupo groupe"
_MOST_SUGGESTIONS = 5


class MatchingOptions(NamedTuple):
    """The teacher's `roster`, `platform` and `assign`, which every report takes."""

    roster: Roster
    platform: str
    assign: dict[str, RosterEntry | None]


def matching_options(roster: object, platform: object, assign: Assign) -> MatchingOptions:
    students = read_roster(roster)
    if assign is not None and not isinstance(assign, Mapping):
        raise ValueError(
            f'assign must be a dict such as {{"work.txt": "Ann Lee"}}, not {quoted(assign)}.'
        )
    return MatchingOptions(
        students,
        checks.one_of("platform", platform, get_args(PlatformChoice)),
        {str(key): _entry_called(who, students) for key, who in (assign or {}).items()},
    )


def _entry_called(who: str | int | None, roster: Roster) -> RosterEntry | None:
    if who is None:
        return None
    if entry := roster.by_id.get((who := str(who)).lower()):
        return entry
    found = [roster.entries[position] for position in roster.names.fit(who).same]
    if len(found := [entry for entry in found if entry.name == who] or found) == 1:
        return found[0]
    if found:
        raise ValueError(
            f"assign names {who!r}, but {len(found)} students on the roster have that name. Give "
            "the student's id instead, from a roster that has an ID column."
        )
    raise ValueError(
        f"assign names {quoted(who)}, but nobody on the roster has that name or id."
        if roster.entries
        else "assign gives work to students on the roster, so you must also pass a roster."
    )


def submissions_of(works: Sequence[Work[T]], options: MatchingOptions) -> list[Submission[T]]:
    roster, assigned = options.roster, _assigned(works, options.assign)
    authors = group_by_author(works, roster, assigned)
    if roster.entries:
        _match(authors, roster, assigned)
    merged: dict[object, Submission[T]] = {}
    for author in authors:
        key = (*author.student.entries,) or author
        if (first := merged.setdefault(key, author)) is not author:
            first.works += author.works
    namesakes = Counter(name_key(author.student.name) for author in merged.values())
    for author in merged.values():
        student = author.student
        if (count := namesakes[name_key(student.name)]) > 1 and not student.student_id:
            student.notes.append(
                f"There are {count} hand-ins under this name that may be from different people."
            )
        for work in (work for work in author.works if work.upload and work.upload.name):
            if work.typed_name and not work.has_uploaders_name and not student.is_group:
                work.notes.append(f"The name typed in the file is “{work.typed_name}”.")
    return sorted(merged.values(), key=lambda author: name_key(author.student.name))


def _assigned(
    works: Sequence[Work[T]], assign: Mapping[str, RosterEntry | None]
) -> dict[Work[T], RosterEntry | None]:
    """A file outranks a name, and the name that a platform gives outranks a typed one."""
    index: dict[object, list[Work[T]]] = defaultdict(list)
    for work in works if assign else ():
        for key in (work.file, name_key(work.name), ("typed", name_key(work.typed_name))):
            index[key].append(work)
    assigned: dict[Work[T], RosterEntry | None] = {}
    for text in sorted(assign, key=lambda text: bool(index[text])):
        found = index[text] or index[name_key(text)] or index["typed", name_key(text)]
        if not text.strip() or not found:
            raise ValueError(
                f"assign has the key {quoted(text)}, but no work has that file or name. Write it "
                "as the report's unmatched list does."
            )
        if len({work.upload.owner for work in found if work.upload}) > 1:
            raise ValueError(
                f"Several students on the platform have the name {text!r}. In assign, use their "
                f"files instead, such as {found[0].file!r}."
            )
        assigned |= dict.fromkeys(found, assign[text])
    return assigned


def _match(
    authors: list[Submission[T]], roster: Roster, assigned: Mapping[Work[T], RosterEntry | None]
) -> None:
    uploads = [upload for author in authors if (upload := author.works[0].upload)]
    groups, by_id, taken = _groups(uploads, roster), _by_id(uploads, roster), {*assigned.values()}
    fits: dict[Submission[T], Fit] = {}
    claims: dict[RosterEntry, list[Submission[T]]] = defaultdict(list)
    for author in authors:
        student, first = author.student, author.works[0]
        upload = first.upload
        if first in assigned:
            _give(student, assigned[first])
        elif upload and groups:
            members = groups.get(upload.owner, [])
            student.entries = [member for member in dict.fromkeys(members) if member not in taken]
            student.student_id, student.is_group = None, True
            names = "; ".join(entry.name for entry in student.entries)
            student.notes += [f"This is a group. Its members are: {names}."] * bool(names)
        elif upload and upload.owner in by_id:
            _give(student, entry := by_id[upload.owner])
            student.notes += ["This id does not fit the roster. Is it for another assignment?"] * (
                not entry
            )
        else:
            fits[author] = fit = _fit(first, roster)
            if len(closest := fit.same or fit.longer) == 1:
                claims[roster.entries[closest[0]]].append(author)
        for entry in student.entries:
            claims[entry].append(author)
    for entry, claimants in claims.items():
        # The platform's ids may show that the claimants are different people, or a group.
        owners = {work.upload.owner for who in claimants for work in who.works if work.upload}
        is_contested = len(owners) > 1 or not owners.isdisjoint(groups)
        for author in (author for author in claimants if author in fits and not is_contested):
            same, longer = fits[author]
            rivals = [roster.entries[n] for n in longer if same and roster.entries[n] not in claims]
            if len(claimants) == 1 or (same and not rivals):
                _give(author.student, entry)
                author.student.notes += [
                    f"This name also matches {who.name}." for who in rivals[:3]
                ]
    _suggest(authors, roster)


def _give(student: Student, entry: RosterEntry | None) -> None:
    if entry:
        student.name, student.entries = entry.name, [entry]
        student.student_id = student.student_id or entry.student_id


def _groups(uploads: list[Upload], roster: Roster) -> dict[tuple[str, str], list[RosterEntry]]:
    """The members of each group, if Moodle's folders are named after groups and not students.

    A worksheet's headings may be in any language, so its column of groups is found by its cells.
    """

    def key(name: str) -> object:
        return name_key(re.sub(r"""[&<>"`|':\\/]""", "", name.replace("_", " ")))  # as Moodle does

    owners = {upload.owner for upload in uploads if upload.platform == MOODLE and upload.name}
    counts = Counter(key(name) for _, name in owners)
    headed = column_named(roster.cells[0], _GROUP) if roster.cells else None
    best: dict[object, list[RosterEntry]] = {}
    most = len(counts.keys() & {key(entry.name) for entry in roster.entries}) or 0.5
    for column in range(len(roster.cells[0])) if roster.platform == MOODLE else [headed]:
        members = defaultdict(list)
        for number, entry in roster.entry_in_row.items() if column is not None else ():
            members[key(roster.cells[number][column or 0])].append(entry)
        if (found := len(counts.keys() & members.keys()) + (column == headed) / 2) > most:
            best, most = members, found
    return {owner: best[key(owner[1])] for owner in owners if best and counts[key(owner[1])] == 1}


def _by_id(uploads: list[Upload], roster: Roster) -> dict[tuple[str, str], RosterEntry | None]:
    """The uploads that only an id can match, because the roster is from the same platform."""
    pairs = [
        (upload, roster.by_id.get(upload.student_id.lower()))
        for upload in uploads
        # No export from Canvas has the ids that it uses in anonymous marking.
        if upload.platform == roster.platform
        and not (upload.platform == CANVAS and upload.is_anonymous)
    ]
    agreement = [
        share_a_word(entry.name, upload.name)
        for upload, entry in pairs
        if entry and upload.name and not entry.name.endswith(upload.student_id)
    ]
    # If most names differ, these ids are of another kind, such as those of groups.
    are_alike = 2 * sum(agreement) >= len(agreement)
    return {upload.owner: entry if are_alike else None for upload, entry in pairs}


def _fit(work: Work[T], roster: Roster) -> Fit:
    upload, names = work.upload, roster.names
    if upload and upload.name:
        return (names.fit_surname_first if upload.platform == CANVAS else names.fit)(upload.name)
    if not upload and (disputed := disputed_names(work, roster)):
        return Fit(disputed, [])
    if upload or work.typed_name:
        return names.fit(work.typed_name)
    # In a file's name, a word with a digit, such as "hw1", is not a part of the student's name.
    parts = work.default_name.split("/") + re.split(r"/|[^\W_]*\d[^\W_]*", work.default_name)
    fits = [names.fit(part) for part in parts]
    return Fit(
        sorted({n for fit in fits for n in fit.same}),
        sorted({n for fit in fits for n in fit.longer}),
    )


def _suggest(authors: list[Submission[T]], roster: Roster) -> None:
    by_folder: dict[object, list[RosterEntry]] = defaultdict(list)
    for author in authors:
        for folder in {work.folder_id for work in author.works} - {None}:
            by_folder[folder] += author.student.entries
    for author in (author for author in authors if not author.student.entries):
        student, first = author.student, author.works[0]
        found = _fit(first, roster).all or roster.names.similar_to(student.name)
        found = found or roster.names.similar_to(first.typed_name)
        likely = [roster.entries[position] for position in found] or by_folder[first.folder_id]
        student.suggestions = [*dict.fromkeys(likely)][:_MOST_SUGGESTIONS]
        if len(likely) > 1:
            student.notes.append(
                f"The author could be any of {len(likely)} students on the roster."
            )
        elif likely:
            student.notes.append(f"It is not certain that this work is by {likely[0].name}.")
        else:
            student.notes.append("This student is not on the roster.")
