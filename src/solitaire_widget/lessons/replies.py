"""The goals of questions. Each reads a reply, and says whether it is right."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from numbers import Real

from ..core.engine import Engine
from ..support.checks import sentence
from ..support.errors import quoted
from ..words import Phrase, composed, figure, say
from ..words.language import ENGLISH, Language
from .goals import Goal

_MOST_CHOICES, _LONGEST_CHOICE, _LONGEST_NUMBER = 8, 200, 40
_ROUNDING = Fraction(1, 10**12)  # a teacher's 1 / 3 is a float, and so is not exact


class UnreadableReply(ValueError):
    """A reply that is neither right nor wrong. The message says what to type instead."""


class ExpectedReply(Goal):
    """A goal that is met by a reply, and not by moves.

    A reply is stored as `read` returns it, which is the same text in every language.
    """

    takes_moves = takes_done = False
    answer: float | str
    choices: tuple[str, ...] = ()

    def __init__(self, then: Sequence[str]) -> None:
        self.then = [*then]

    def is_met(self, game: Engine, made: Sequence[str]) -> bool:
        return False

    def read(self, reply: object, language: Language = ENGLISH) -> str:
        raise NotImplementedError

    def is_right(self, reply: str) -> bool:
        raise NotImplementedError

    def meaning(self, reply: str) -> object:
        """A value that is equal for two ways of writing the same reply."""
        return reply

    def in_words(self, reply: str) -> str:
        raise NotImplementedError

    def answer_in_words(self) -> str:
        raise NotImplementedError


class ExpectedNumber(ExpectedReply):
    """The reply is a whole number, a decimal, a fraction or a percentage."""

    answer: float

    def __init__(self, answer: object, tolerance: object, then: Sequence[str]) -> None:
        super().__init__(then)
        self._exact, self._tolerance = _given("answer", answer), _given("tolerance", tolerance)
        if self._tolerance < 0:
            raise ValueError(f"tolerance cannot be negative, but it is {quoted(tolerance)}.")
        self.answer = int(self._exact) if self._exact.denominator == 1 else float(self._exact)
        self.written = [self.answer, float(self._tolerance)]

    def read(self, reply: object, language: Language = ENGLISH) -> str:
        number = _plain(reply, language)
        # If the answer is 37.5, a learner who types 37.5 % may well mean that.
        if number.endswith("%") and abs(self._exact) > 1:
            raise UnreadableReply(say("lesson.reply.no_percent"))
        # This may be 1,260 with another language's mark for thousands.
        if abs(self._exact) >= 1000 and re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", number):
            raise UnreadableReply(say("lesson.reply.no_separator"))
        return number

    def is_right(self, reply: str) -> bool:
        return abs(_value(reply) - self._exact) <= self._tolerance + _ROUNDING

    def meaning(self, reply: str) -> object:
        return _value(reply)

    def in_words(self, reply: str) -> str:
        if "/" in reply:
            return reply
        number, places = reply.removesuffix("%"), len(reply.removesuffix("%").partition(".")[2])
        written = figure(float(number), f",.{places}f") if places else figure(int(number))
        return composed("{number} %", number=written) if reply.endswith("%") else written

    def answer_in_words(self) -> str:
        """The shortest usual form that would be right if it were typed."""
        decimals = [f"{self.answer:.{places}f}" for places in range(14)]
        forms = [*decimals[:5], str(self._exact.limit_denominator(10_000)), *decimals[5:]]
        exact = (form for form in forms if abs(_value(form) - self._exact) <= _ROUNDING)
        return self.in_words(next(exact, str(self._exact)))


class ExpectedChoice(ExpectedReply):
    """The reply is one of several texts."""

    answer: str

    def __init__(self, choices: object, answer: object, then: Sequence[str]) -> None:
        super().__init__(then)
        is_list = isinstance(choices, Sequence) and not isinstance(choices, str)
        given = [*choices] if is_list and isinstance(choices, Iterable) else []
        if not 2 <= len(given) <= _MOST_CHOICES:
            raise ValueError(
                f"choices must be a list of 2 to {_MOST_CHOICES} texts, not {quoted(choices)}."
            )
        self.choices = tuple(
            sentence("Each choice", str(text) if isinstance(text, Real) else text, _LONGEST_CHOICE)
            for text in given
        )
        if "" in self.choices or len({*map(str.casefold, self.choices)}) < len(given):
            raise ValueError(f"The choices must all differ, and none may be empty: {given!r}.")
        self._by_name = {_name_of(choice): choice for choice in self.choices}
        try:
            self.answer = self._by_name[self.read(answer)]
        except UnreadableReply:
            raise ValueError(f"The answer, {quoted(answer)}, is not one of the choices.") from None
        self.written = [_name_of(self.answer), sorted(self._by_name)]

    def read(self, reply: object, language: Language = ENGLISH) -> str:
        typed = " ".join(str(reply).split()).casefold()
        for name, choice in self._by_name.items():
            if typed in (name.casefold(), choice.casefold()):
                return name
        for name, choice in self._by_name.items():
            with suppress(UnreadableReply):
                if _value(_plain(reply, language)) == _value(_plain(choice, ENGLISH)):
                    return name
        raise UnreadableReply(say("lesson.reply.no_such_choice", choices=" | ".join(self.choices)))

    def is_right(self, reply: str) -> bool:
        return reply == _name_of(self.answer)

    def in_words(self, reply: str) -> str:
        return self._by_name[reply]

    def answer_in_words(self) -> str:
        return self.answer


def _name_of(choice: str) -> str:
    """A built-in choice is stored under its key, so that it can be reworded."""
    return choice.key if isinstance(choice, Phrase) and choice.key else str(choice)


def _plain(reply: object, language: Language) -> str:
    """The number as `1500`, `0.375`, `3/8` or `37.5%`."""
    with suppress(ValueError, ArithmeticError):
        if isinstance(reply, Real | Decimal) and not isinstance(reply, bool | Fraction):
            reply = f"{Decimal(str(reply)):f}" if math.isfinite(reply) else ""
            language = ENGLISH
        if len(text := str(reply).strip()) <= _LONGEST_NUMBER:
            text = text.lower().removesuffix(language.text(say("game.points")).lower())
            percent = "%" * text.endswith("%")
            parts = text.removesuffix("%").split("/", 1 - len(percent))
            number = "/".join(map(language.plain_number, parts)) + percent
            _value(number)  # it may divide by zero
            return number
    raise UnreadableReply(say("lesson.reply.not_a_number", whole=1500, decimal=0.25))


def _value(plain: str) -> Fraction:
    above, _, below = plain.replace("%", "/100").partition("/")
    return Fraction(above) / Fraction(below or 1)


def _given(name: str, number: object) -> Fraction:
    try:
        return _value(_plain(number, ENGLISH))
    except UnreadableReply:
        advice = " For an answer in words, give choices too." * (name == "answer")
        raise ValueError(f"{name} must be a number, not {quoted(number)}.{advice}") from None
