"""Whose work a file is, according to the name that a course platform gave it."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from ..support.files import text_of
from .archives import HandedFile, Unreadable

MOODLE, CANVAS, BLACKBOARD = "Moodle", "Canvas", "Blackboard"
# What Moodle calls a student in anonymous marking, and before each id in a grading worksheet.
MOODLE_PARTICIPANT = r"(?i:participante?|teilnehmer\D{0,5}?|deelnemer|partecipante)"

_PATTERNS = {
    MOODLE: re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]*_?"),
    CANVAS: re.compile(
        r"(?:(?:LATE_)?anon_(?P<anonymous>[A-Za-z0-9]{5})"
        r"|(?P<name>[^\W_A-Z]*)(?:_LATE)?_(?!20\d\d_[01]\d_)(?P<id>\d+))"
        r"_(?:(?P<order>\d+)_|(?=(?:text|link)\.html$))"
    ),
    BLACKBOARD: re.compile(r"(?P<name>.+?_.+?)_attempt_(?P<order>\d{4}(?:-\d\d){5})_?"),
}
_BLACKBOARD_RECEIPT = re.compile(r"\ufeff?\w+ ?: *(?P<name>.*?) *\((?P<id>[^()]+)\)\s*")


class Upload(NamedTuple):
    """What a platform says about one file."""

    platform: str
    student_id: str
    name: str  # empty if the platform gives none; Canvas runs the words together
    is_anonymous: bool
    path: str  # the file's path as the student uploaded it
    order: int  # higher for a later upload, if the platform says which is later

    @property
    def owner(self) -> tuple[str, str, str]:
        """The same for all of one student's files."""
        return self.platform, self.student_id, self.name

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


def uploads_of(files: Sequence[HandedFile], roster_ids: Collection[str]) -> dict[str, Upload]:
    """The files that a platform has named, by their paths."""
    uploads = {file.name: upload for file in files if (upload := _parse(file.name))}
    for file in _not_really_from_canvas(uploads):
        del uploads[file]
    return uploads | _with_blackboard_usernames(files, uploads, roster_ids)


def _parse(file: str) -> Upload | None:
    """The outermost platform name wins, because the student chose everything after it."""
    parts = file.split("/")
    for depth, part in enumerate(parts):
        matches = {
            name: found for name, form in _PATTERNS.items() if (found := form.match(part[:300]))
        }
        if not matches:
            continue
        platform = min(matches, key=lambda name: matches[name].end())
        fields = matches[platform].groupdict("")
        name = fields["name"].strip()
        is_anonymous = bool(fields.get("anonymous") or re.fullmatch(MOODLE_PARTICIPANT, name))
        return Upload(
            platform,
            fields.get("anonymous") or fields.get("id", ""),
            "" if is_anonymous else name,
            is_anonymous,
            "/".join(filter(None, [part[matches[platform].end() :], *parts[depth + 1 :]])),
            int(fields.get("order", "").replace("-", "") or 0),
        )
    return None


def _not_really_from_canvas(uploads: dict[str, Upload]) -> list[str]:
    """A name such as `week_1_2_ann.json` only looks like Canvas's, and would merge students.

    In Canvas a student's id goes with one name, and a file's id with one file.
    """
    canvas = {file: one for file, one in uploads.items() if one.platform == CANVAS}
    names, paths = defaultdict(set), defaultdict(set)
    for one in canvas.values():
        names[one.student_id].add(one.name)
        paths[one.order].add(one.path.partition("/")[0])
    if len(names) == 1 and any(len(found) > 1 for found in paths.values()):
        return [*canvas]
    return [file for file, one in canvas.items() if len(names[one.student_id]) > 1]


def _with_blackboard_usernames(
    files: Sequence[HandedFile], uploads: dict[str, Upload], roster_ids: Collection[str]
) -> dict[str, Upload]:
    """Split `<assignment>_<username>`, although either part may contain underscores."""
    own = {file: one for file, one in uploads.items() if one.platform == BLACKBOARD}
    students: dict[str, tuple[str, str]] = {}
    for file in (file for file in files if file.name in own and own[file.name].is_receipt):
        with suppress(Unreadable):
            line = text_of(file.read()).partition("\n")[0][:300]
            found, prefix = _BLACKBOARD_RECEIPT.fullmatch(line), own[file.name].name
            if found and prefix.endswith(f"_{found['id']}"):
                students[prefix] = found["id"], found["name"]
    prefixes = {one.name for one in own.values()}
    # The assignment's name is the leading words that all the files have in common.
    columns = zip(*(prefix.split("_")[:-1] for prefix in prefixes), strict=False)
    assignment = "_".join(words[0] for words in takewhile(lambda w: len(set(w)) == 1, columns))
    for prefix in prefixes - students.keys():
        endings = [prefix[at + 1 :] for at, sign in enumerate(prefix) if sign == "_"]
        usual = prefix[len(assignment) + 1 :] if assignment else endings[-1]
        students[prefix] = next((one for one in endings if one.lower() in roster_ids), usual), ""
    return {
        file: one._replace(student_id=students[one.name][0], name=students[one.name][1])
        for file, one in own.items()
    }
