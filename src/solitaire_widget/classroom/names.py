"""Comparing people's names, which are rarely typed the same way twice."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice, product
from typing import NamedTuple

Words = tuple[str, ...]

_MOST_WORDS, _MOST_WORDS_COMBINED = 20, 6
# Without these letters on the keyboard, people write either "u" or "ue".
_TWO_LETTER_SPELLINGS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


def name_key(name: str) -> Words:
    """The same for two names that differ only in case, and in the amount of space."""
    return tuple(unicodedata.normalize("NFKC", name).casefold().split())


@lru_cache(maxsize=4096)
def spellings(name: str) -> frozenset[Words]:
    """The name's words in ASCII, in each way that its accents and punctuation may be typed."""
    from anyascii import anyascii  # imported late, because playing does not need it

    words = [
        dict.fromkeys([anyascii(word), anyascii(word.translate(_TWO_LETTER_SPELLINGS))])
        for word in name_key(name)[:_MOST_WORDS]
    ]
    found = set()
    for version, hyphen, apostrophe in product(islice(product(*words), 16), ("", " "), ("", " ")):
        plain = re.sub("['`]", apostrophe, " ".join(version).lower().replace("-", hyphen))
        found.add(tuple(re.findall("[a-z0-9]+", plain)[:_MOST_WORDS]))
    return frozenset(found - {()})


def run_together(name: str) -> set[str]:
    """The name as a file's name may have it: with no spaces, and the surname first or last."""
    found = set()
    for words in spellings(name):
        for kept in (words, _without_initials(words)):
            found |= {"".join(kept[cut:] + kept[:cut]) for cut in range(len(kept))}
    return found


def could_be_same(one: str, other: str) -> bool:
    return name_key(one) == name_key(other) or bool(NameIndex([one]).find(other).all)


class Candidates(NamedTuple):
    """The positions of the names that fit a typed name. Each list is part of the one before."""

    all: list[int]
    same_words: list[int]
    identical: list[int]


class NameIndex:
    """Finds the names that fit a typed name, in a time that does not grow with their number.

    Two names fit if they have the same words in any order. They also fit if one only lacks or
    abbreviates some of the other's words, as long as they share two whole words.
    """

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._by_key: dict[Words, set[int]] = defaultdict(set)
        self._by_words: dict[Words, set[int]] = defaultdict(set)
        self._by_whole_words: dict[Words, set[int]] = defaultdict(set)
        self._containing: dict[Words, set[int]] = defaultdict(set)
        self._by_letters: dict[str, set[int]] = defaultdict(set)
        for position, name in enumerate(names):
            self._by_key[name_key(name)].add(position)
            for letters in run_together(name):
                self._by_letters[letters].add(position)
            for words in map(_sorted, spellings(name)):
                self._by_words[words].add(position)
                self._by_whole_words[_without_initials(words)].add(position)
                for part in _parts(_without_initials(words)):
                    self._containing[part].add(position)

    def find(self, name: str) -> Candidates:
        identical = self._by_key.get(name_key(name), set())
        same, longer, shorter = set(identical), set[int](), set[int]()
        # One of the two may have no spaces at all, as in "AnnLee" or a name in Chinese.
        same.update(*(self._by_words.get((letters,), ()) for letters in run_together(name)))
        for words in map(_sorted, spellings(name)):
            same |= self._by_words.get(words, set())
            same |= self._by_letters.get(words[0], set()) if len(words) == 1 else set()
            whole = _without_initials(words)
            near = self._containing.get(whole, set()).union(
                *(self._by_whole_words.get(part, ()) for part in _parts(whole))
            )
            for position, theirs in ((n, one) for n in near for one in spellings(self._names[n])):
                if _is_short_for(words, theirs):
                    longer.add(position)
                elif _is_short_for(theirs, words):
                    shorter.add(position)

        def listed(positions: set[int]) -> list[int]:
            return sorted(n for n in positions if not _only_sound_alike(name, self._names[n]))

        # Someone who types a whole name does not mean a classmate whose name is a part of it.
        every = same | longer | (set() if same else shorter)
        return Candidates(listed(every), listed(same), sorted(identical))

    def find_in_file_name(self, text: str) -> list[int]:
        """The names that appear in `text`, with or without spaces between their words."""
        found: set[int] = set()
        for part in re.split(r"[/\\]", text):
            for words in spellings(part):
                runs = [
                    (start, end)
                    for start, end in combinations(range(len(words) + 1), 2)
                    if "".join(words[start:end]) in self._by_letters
                ]
                for start, end in runs:
                    if not any(a <= start and end <= b and b - a > end - start for a, b in runs):
                        found |= self._by_letters["".join(words[start:end])]
        return sorted(found)


def _sorted(words: Words) -> Words:
    return tuple(sorted(words))


def _without_initials(words: Words) -> Words:
    return tuple(word for word in words if len(word) > 1 or word.isdigit())


def _parts(words: Words) -> Iterator[Words]:
    for size in range(2, len(words) + 1):
        yield from combinations(words[:_MOST_WORDS_COMBINED], size)


def _is_short_for(short: Words, full: Words) -> bool:
    unused = list(full)
    for word in sorted(short, key=len, reverse=True):
        is_initial = len(word) == 1 and word.isalpha()
        match = next((w for w in unused if w == word or (is_initial and w[0] == word)), None)
        if match is None:
            return False
        unused.remove(match)
    return True


def _only_sound_alike(one: str, other: str) -> bool:
    """Different names in a script such as Chinese can have the same Latin spelling."""
    ours, theirs = (
        {sign for sign in "".join(name_key(name)) if sign.isalpha() and not _is_latin(sign)}
        for name in (one, other)
    )
    return not (ours <= theirs or theirs <= ours)


def _is_latin(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith(("LATIN", "MODIFIER"))
