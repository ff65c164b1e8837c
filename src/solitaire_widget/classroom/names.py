"""Comparing people's names, which are rarely typed the same way twice."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

Words = tuple[str, ...]

_MOST_WORDS, _LIKENESS_OF_A_MISSPELLING = 20, 0.8
# Without these letters on the keyboard, people write either "u" or "ue".
_TWO_LETTER_SPELLINGS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


def name_key(name: str) -> Words:
    """The same for two names that differ only in case, and in the amount of space."""
    return tuple(unicodedata.normalize("NFKC", name).casefold().split())


@lru_cache(maxsize=4096)
def spellings(name: str) -> tuple[Words, ...]:
    """The name's words in ASCII, first name first, in each way that they may be typed.

    The first spelling drops accents, hyphens and apostrophes.
    """
    from anyascii import anyascii  # imported late, because playing does not need it

    surname, _, given = name.partition(",")
    words = [
        dict.fromkeys([anyascii(word), anyascii(word.translate(_TWO_LETTER_SPELLINGS))])
        for word in name_key(f"{given} {surname}")[:_MOST_WORDS]
    ]
    found = []
    for version, hyphen, apostrophe in product(islice(product(*words), 16), ("", " "), ("", " ")):
        plain = re.sub("['`]", apostrophe, " ".join(version).lower().replace("-", hyphen))
        found.append(tuple(re.findall("[a-z0-9]+", plain)[:_MOST_WORDS]) or name_key(name))
    return tuple(dict.fromkeys(found))


def share_a_word(name: str, text: str) -> bool:
    """Whether a word of the name is in `text`, whose words may have been run together."""
    return any(word in "".join(spellings(text)[0]) for word in _words_in(name) if len(word) > 1)


class Fit(NamedTuple):
    """The positions of the names that fit another name."""

    same: list[int]
    longer: list[int]  # these would be the same, but for a middle name

    @property
    def all(self) -> list[int]:
        return [*self.same, *self.longer]


class NameIndex:
    """Finds the names that fit a typed name, in a time that does not grow with their number."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._positions: dict[tuple[str, ...], set[int]] = defaultdict(set)
        # For each word, how many of each name's words it stands for.
        self._weights: dict[str, dict[int, int]] = defaultdict(dict)
        for position, name in enumerate(names):
            for word in _words_in(name):
                self._weights[word][position] = 1
            for words in filter(None, spellings(name)):
                cuts = range(1, max(2, len(words)))
                surname_first = ["".join(words[cut:] + words[:cut]) for cut in cuts]
                keys = [("words", *words), ("letters", "".join(words))]
                keys += [("ends", words[-1] + words[0]), *(("turned", s) for s in surname_first)]
                for key in keys:
                    self._positions[key].add(position)
                for letters in ("".join(words), *surname_first):
                    self._weights[letters][position] = 2

    def fit(self, name: str) -> Fit:
        """Only capitals, accents, punctuation and the form `Last, First` may differ."""
        keys: list[Words] = []
        for words in spellings(name):
            # One of the two may have no spaces at all, as in "AnnLee" or a name in Chinese.
            keys += [("words", *words), ("words", "".join(words)), ("letters", *words)]
        same, words = self._find(name, keys), spellings(name)[0]
        ends = [("ends", typed[-1] + typed[0]) for typed in spellings(name) if len(words) > 1]
        others = (position for position in self._find(name, ends) if position not in same)
        return Fit(same, [n for n in others if _lacks_a_middle_name(name, self._names[n])])

    def fit_surname_first(self, letters: str) -> Fit:
        """For a name as Canvas writes it, such as "leeann"."""
        same, ends = (
            self._find(letters, ((kind, *words) for words in spellings(letters)))
            for kind in ("turned", "ends")
        )
        return Fit(same, [position for position in ends if position not in same])

    def mentioned_in(self, text: str) -> list[int]:
        """The names of which `text` has the most words, and at least two, in any order."""
        shared = self._shared_words(text)
        most = max([2, *shared.values()])
        return sorted(position for position, count in shared.items() if count == most)

    def similar_to(self, text: str) -> list[int]:
        """Names to suggest. They may have other words, another order, or a misspelling."""
        typed = " ".join(spellings(text)[0])
        return self.mentioned_in(text) or [
            position
            for position in sorted(self._shared_words(text))
            if " " not in typed
            or SequenceMatcher(None, typed, " ".join(spellings(self._names[position])[0])).ratio()
            >= _LIKENESS_OF_A_MISSPELLING
        ]

    def _shared_words(self, text: str) -> Counter[int]:
        shared: Counter[int] = Counter()
        for word in _words_in(text):
            shared.update(self._weights.get(word, {}))
        return shared

    def _find(self, name: str, keys: Iterable[Words]) -> list[int]:
        found = {position for key in keys for position in self._positions.get(key, ())}
        return sorted(n for n in found if not _only_sound_alike(name, self._names[n]))


def _words_in(text: str) -> set[str]:
    return {*spellings(text.replace("-", " "))[0]}


def _lacks_a_middle_name(short: str, full: str) -> bool:
    """An initial stands for a middle name. No part of a known surname may be left out."""
    surname = len(spellings(full.partition(",")[0])[0]) if "," in full else 1
    size = len(spellings(full)[0])
    for ours, theirs in product(spellings(short), spellings(full)):
        if len(theirs) == size and (ours[0], ours[-surname:]) == (theirs[0], theirs[-surname:]):
            unused = iter(theirs[1:-surname])
            if all(any(w in (t, t[0]) or w[0] == t for t in unused) for w in ours[1:-surname]):
                return True
    return False


def _only_sound_alike(name: str, other: str) -> bool:
    """Different names in a script such as Chinese can have the same Latin spelling."""
    ours, theirs = (
        {sign for sign in "".join(name_key(text)) if sign.isalpha() and not _is_latin(sign)}
        for text in (name, other)
    )
    return not (ours <= theirs or theirs <= ours)


def _is_latin(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith(("LATIN", "MODIFIER"))
