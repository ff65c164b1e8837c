"""Which column of a roster the marks go in, and what the platform allows there."""

import re
from typing import NamedTuple

from .names import name_key
from .roster import MOODLE, POINTS_POSSIBLE, Roster, column_named, moodle_grade_column

# After an assignment's title, Canvas writes " (123)" and Blackboard " [Total Pts: 10] |123".
_AFTER_THE_TITLE = re.compile(r" \(\d+\)$| \[.*\] ?\|\d+$")
_BLACKBOARD_MAXIMUM = re.compile(r"\[[^:]*: ?([\d.,'\s]+)(?:[^\W\d].*)?\] ?\|\d+$")


class MarkColumn(NamedTuple):
    """The column for the marks. Its position is past the last column if it is a new one."""

    position: int
    heading: str
    maximum: float | None = None
    scale: tuple[str, ...] = ()


def mark_column(roster: Roster, title: str, column: str | None) -> MarkColumn:
    headings, *rows = roster.cells
    heading = column or (title if roster.platform else "mark")
    if (at := _find(roster, heading, is_chosen=bool(column))) is None:
        return MarkColumn(len(headings), heading)
    texts = [row[at] for row in rows if row[0].strip() == POINTS_POSSIBLE]
    texts += _BLACKBOARD_MAXIMUM.findall(headings[at])
    if roster.platform == MOODLE:  # the next column has the maximum or the scale
        beside = column_named(headings, "maximumgrade scale") or at + 1
        texts = roster.cells[min(roster.entry_in_row)][beside : beside + 1]
    text = "".join(texts[:1]).strip()
    if len(words := text.splitlines()) > 1:
        return MarkColumn(at, headings[at], scale=(*map(str.strip, words),))
    # With three digits after the sign, as in 1,000, the number could be read in two ways.
    is_clear = re.fullmatch(r"\d+([.,](\d{1,2}|\d{4,}))?", text)
    return MarkColumn(at, headings[at], float(text.replace(",", ".")) if is_clear else None)


def _find(roster: Roster, heading: str, is_chosen: bool) -> int | None:
    headings = roster.cells[0]
    found = [
        at
        for at, text in enumerate(headings)
        if name_key(heading) in (name_key(text), name_key(_AFTER_THE_TITLE.sub("", text)))
    ]
    if roster.platform == MOODLE:
        found = found if is_chosen else [*filter(None, [moodle_grade_column(roster.cells)])]
        if not found:
            raise ValueError(
                "The column for marks was not found in this Moodle worksheet. Pass one of its "
                f"headings as column: {headings}."
            )
    if len(found) > 1:
        raise ValueError(
            f"The roster has several columns for the marks: {[headings[at] for at in found]}. "
            "Pass one of these headings as column."
        )
    if found and found[0] in (*roster.name_columns, roster.id_column):
        raise ValueError(
            f"The column {heading!r} identifies the students, so marks cannot be written in it. "
            "Choose another column."
        )
    return found[0] if found else None
