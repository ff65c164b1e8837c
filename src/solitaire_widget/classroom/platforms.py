"""Which course platform a download is from, and whose work it says that each file is."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Literal, NamedTuple

from ..support.files import text_of
from .archives import HandedFile, Unreadable
from .names import NameIndex, share_a_word
from .roster import BLACKBOARD, CANVAS, MOODLE, MOODLE_PARTICIPANT, NO_PLATFORM, Roster

PlatformChoice = Literal["auto", "moodle", "canvas", "blackboard", "none"]

_PATTERNS = {
    # Students who are in no group hand in as a default group, which has no id.
    MOODLE: re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]*_?"),
    # A room's files start with 16 hexadecimal digits, and no id is a date.
    CANVAS: re.compile(
        r"(?![0-9a-f]{16}_)(?:(?:LATE_)?anon_(?P<anonymous>[A-Za-z0-9]{5})"
        r"|(?P<name>[^\W_A-Z]*)(?:_LATE)?_(?!0|20\d\d_[01]\d_)(?P<id>\d+))"
        r"_(?:(?P<order>\d+)_|(?=(?:text|link)\.html$))"
    ),
    BLACKBOARD: re.compile(r"(?P<name>.+?_.+?)_attempt_(?P<order>\d{4}(?:-\d\d){5})_?"),
}
_BLACKBOARD_RECEIPT = re.compile(r"\ufeff?\w+ ?: *(?P<name>.*?) *\((?P<id>[^()]+)\)\s*")


class Upload(NamedTuple):
    """What a platform says about one file."""

    platform: str
    student_id: str  # in a Moodle group assignment, this and the name are the group's
    name: str  # empty if the platform gives none; Canvas runs the words together
    is_anonymous: bool
    path: str  # the file's path as the student uploaded it
    order: int  # higher for a later upload, if the platform says which is later

    @property
    def owner(self) -> tuple[str, str]:
        """The same for all of one student's files."""
        return self.student_id, self.name

    @property
    def is_receipt(self) -> bool:
        """Blackboard adds a text file of its own to every attempt."""
        return self.platform == BLACKBOARD and self.path == ".txt"

    @property
    def label(self) -> str:
        """What to call the student if no better name is known."""
        if self.is_anonymous:
            return f"{'Participant' if self.platform == MOODLE else 'Anonymous'} {self.student_id}"
        return self.name or self.student_id


class Download(NamedTuple):
    """The one platform that a class's files are from, and the files that it named."""

    platform: str
    uploads: dict[str, Upload]


def read_download(
    files: Sequence[HandedFile], roster: Roster, platform: str, typed_names: Iterable[str] = ()
) -> Download:
    """With "auto", the platform that named the most files wins."""
    # The outermost name counts, because the student chose everything after it.
    found = {
        name: {
            file.name: upload for file in files if (upload := next(_parse(name, file.name), None))
        }
        for name in (MOODLE, BLACKBOARD)
    }
    found[CANVAS] = _from_canvas(files, roster, NameIndex([*{*typed_names}]), platform == CANVAS)
    if platform == "auto":
        named = (
            [uploads[file.name] for uploads in found.values() if file.name in uploads]
            for file in files
        )
        votes = Counter(
            max(ups, key=lambda upload: len(upload.path)).platform for ups in named if ups
        )
        platform = max([NO_PLATFORM, *found], key=lambda name: votes[name])
    elif files and platform != NO_PLATFORM and not found[platform]:
        raise ValueError(
            f"None of the files has a name that {platform.title()} would give it. The first is "
            f'{files[0].name!r}. Use the download as it came, or pass platform="none".'
        )
    if platform == BLACKBOARD:
        return Download(platform, _with_blackboard_usernames(files, found[platform], roster))
    return Download(platform, found.get(platform, {}))


def _parse(platform: str, file: str) -> Iterator[Upload]:
    """Each part of a path that has the platform's form, from the outermost."""
    parts = file.split("/")
    for depth, part in enumerate(parts):
        if found := _PATTERNS[platform].match(part[:300]):
            fields = found.groupdict("")
            name = fields["name"].strip()
            is_anonymous = bool(fields.get("anonymous") or re.fullmatch(MOODLE_PARTICIPANT, name))
            yield Upload(
                platform,
                fields.get("anonymous") or fields.get("id", ""),
                "" if is_anonymous else name,
                is_anonymous,
                "/".join(filter(None, [part[found.end() :], *parts[depth + 1 :]])),
                int(fields.get("order", "").replace("-", "") or 0),
            )


def _from_canvas(
    files: Sequence[HandedFile], roster: Roster, typed: NameIndex, is_certain: bool
) -> dict[str, Upload]:
    """People also choose names such as `week_1_2_ann.json`, so the form alone proves nothing.

    Canvas names files, not folders. An id goes with one name, and a file's id with one file. And
    either some name is known to be a person's, or most of the files have the form.
    """

    def is_a_person(upload: Upload) -> bool:
        entry = roster.platform == CANVAS and roster.by_id.get(upload.student_id)
        is_listed = any(names.fit_surname_first(upload.name).all for names in (roster.names, typed))
        return (
            upload.is_anonymous
            or is_listed
            or bool(entry and share_a_word(entry.name, upload.name))
        )

    found = {}
    for file in files:
        parts = [*_parse(CANVAS, file.name)]
        are_files = [part for part in parts if "." in part.path.partition("/")[0]]
        if chosen := [*filter(is_a_person, parts), *are_files]:
            found[file.name] = chosen[0]
    names = Counter(student_id for student_id, _ in {upload.owner for upload in found.values()})
    paths = Counter(
        n for n, _ in {(u.order, u.path.partition("/")[0]) for u in found.values() if u.order}
    )
    uploads = {
        file: upload
        for file, upload in found.items()
        if names[upload.student_id] == 1 and (paths[upload.order] < 2 or is_a_person(upload))
    }
    is_a_class = len({u.name for u in uploads.values()}) > 1 and 2 * len(uploads) > len(files)
    return uploads if is_certain or is_a_class or any(map(is_a_person, uploads.values())) else {}


def _with_blackboard_usernames(
    files: Sequence[HandedFile], uploads: dict[str, Upload], roster: Roster
) -> dict[str, Upload]:
    """Split `<assignment>_<username>`, although either part may contain underscores."""
    students: dict[str, tuple[str, str]] = {}
    for file in (file for file in files if file.name in uploads and uploads[file.name].is_receipt):
        with suppress(Unreadable):
            line = text_of(file.read()).partition("\n")[0][:300]
            found, prefix = _BLACKBOARD_RECEIPT.fullmatch(line), uploads[file.name].name
            if found and prefix.endswith(f"_{found['id']}"):
                students[prefix] = found["id"], found["name"]
    prefixes = {upload.name for upload in uploads.values()}
    # The assignment's name is the leading words that all the files have in common.
    columns = zip(*(prefix.split("_")[:-1] for prefix in prefixes), strict=False)
    assignment = "_".join(words[0] for words in takewhile(lambda w: len(set(w)) == 1, columns))
    for prefix in prefixes - students.keys():
        endings = [prefix[at + 1 :] for at, sign in enumerate(prefix) if sign == "_"]
        usual = prefix[len(assignment) + 1 :] if assignment else endings[-1]
        listed = (end for end in endings if len(end) >= len(usual) and end.lower() in roster.by_id)
        students[prefix] = next(listed, usual), ""
    return {
        file: upload._replace(student_id=students[upload.name][0], name=students[upload.name][1])
        for file, upload in uploads.items()
    }
