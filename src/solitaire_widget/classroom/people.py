"""Who handed a thing in, and who is missing."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import PurePosixPath
from typing import NamedTuple

from ..support.errors import quoted
from ..support.sheets import Grid
from .extraction import LeftOut

_MOST_ON_A_ROSTER = 100_000
_LONGEST_NAME_IN_WORDS = 6
# Moodle gives each student a folder that is named so.
_MOODLE = re.compile(r"([^/]+)_\d+_assignsubmission_")


class Note(NamedTuple):
    file: str
    note: str


def person_of(name: str) -> str:
    """The same for the same name, whatever its case and spacing."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def name_in(file: str) -> str:
    """For work that has no name of its own."""
    if moodle := _MOODLE.search(file):
        return moodle[1]
    path, _, number = file.partition(" #")
    return f"{path.removesuffix(PurePosixPath(path).suffix)} #{number}".removesuffix(" #")


class Roster:
    def __init__(self, names: Iterable[str] | None) -> None:
        is_list = isinstance(names, Iterable) and not isinstance(names, str)
        listed = [*islice(names, _MOST_ON_A_ROSTER + 1)] if names is not None and is_list else []
        is_sound = len(listed) <= _MOST_ON_A_ROSTER and all(isinstance(n, str) for n in listed)
        if names is not None and not (is_list and is_sound):
            raise ValueError(f"roster must be a list of names, not {quoted(names)}.")
        self._names = {person_of(name): name.strip() for name in listed if name.strip()}
        self._alike: dict[str, list[str]] = {}
        for name in self._names.values():
            self._alike.setdefault(_bare(name), []).append(name)
        # As a course platform writes them into a file's name: either way round, with no spaces.
        self._in_files = {
            "".join(order): name
            for name in self._names.values()
            for words in [_words(name)]
            for order in (words, words[-1:] + words[:-1], words[1:] + words[:1])
        }

    def name_for(self, own_name: str, file: str) -> str:
        if own_name.strip():
            alike = self._alike.get(_bare(own_name), [])
            return self._names.get(person_of(own_name)) or (
                alike[0] if len(alike) == 1 else own_name
            )
        words = _words(file.rpartition(".")[0] or file)
        runs = (
            "".join(words[first : first + count])
            for first in range(len(words))
            for count in range(1, _LONGEST_NAME_IN_WORDS + 1)
        )
        named = {self._in_files[run] for run in runs if run in self._in_files}
        return named.pop() if len(named) == 1 else name_in(file)

    def remarks_on(self, name: str) -> list[str]:
        return ["not on the roster"] if self._names and person_of(name) not in self._names else []

    def missing(self, present: Iterable[str]) -> list[str]:
        there = set(map(person_of, present))
        return [name for person, name in self._names.items() if person not in there]


def _bare(name: str) -> str:
    """The same in any order of its words, and without the accents that a hurried hand drops."""
    words = sorted(map(person_of, name.replace(",", " ").split()))
    letters = unicodedata.normalize("NFD", "".join(words))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", text).casefold())


def loose_ends(left_out: list[LeftOut], missing: list[str]) -> Iterator[Grid]:
    if left_out:
        yield "Left out", ("File", "Why"), [*left_out]
    if missing:
        yield "Missing", ("Name",), [(name,) for name in missing]


def ranks(scores: Iterable[float]) -> list[int]:
    """For scores from the highest. Equals share a rank."""
    firsts: dict[float, int] = {}
    return [firsts.setdefault(score, place) for place, score in enumerate(scores, 1)]
