"""Calls the methods of a user's game, and turns mistakes in them into clear error messages."""

import math
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from inspect import isfunction
from numbers import Integral, Real
from pathlib import Path
from traceback import extract_tb
from typing import NoReturn

from ..core.cards import Card
from ..core.moves import Target
from ..support.errors import PatienceError, quoted
from .pile_checks import checked_piles
from .piles import Pile, PileMove

MOST_PILES, MOST_CARDS = 64, 208
_METHODS = {
    "lay_out": "self, pack",
    "refusal": "self, piles, move",
    "is_won": "self, piles",
    "points": "self, piles, move",
    "draw_refusal": "self, piles",
    "after_move": "self, piles, move",
    "evaluate": "self, piles",
}
_REQUIRED = ("lay_out", "refusal", "is_won")
# How similar a helper's name must be to an optional method's, for a warning about its spelling.
_SIMILARITY = 0.86
_MEMBERS = {Card: "rank, suit, is_red and label", PileMove: "card, cards, source and target"}
_PLAIN_DATA = (int, float, str, tuple, list, dict, set, frozenset)
_REFUSAL = "a sentence that says why the {} is not allowed, or None to allow it"
_LARGEST_VALUE = 1e100  # `evaluate` may return infinity, but values are subtracted from each other
_PACKAGE = str(Path(__file__).parents[1])


class Cards(tuple[Card, ...]):
    """A pile's cards. They equal a list of the same cards, since students write `pile == []`."""

    __slots__ = ()
    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        return tuple.__eq__(self, tuple(other) if isinstance(other, list) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class Piles(dict[Target, tuple[Card, ...]]):
    """A read-only dict from pile names to cards, which is passed to the user's methods."""

    __slots__ = ()

    def __missing__(self, name: object) -> tuple[Card, ...]:
        raise LookupError(f"There is no pile {name!r}. The piles are {', '.join(map(repr, self))}.")

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("piles is read-only. The game moves the cards for you.")

    def __reduce__(self) -> tuple[object, ...]:
        return Piles, (dict(self),)

    __setitem__ = __delitem__ = clear = pop = popitem = setdefault = update = _refuse


class UserRules:
    """Wraps the methods of a `Patience` subclass, checking their results and errors."""

    def __init__(self, kind: type[object], base: type[object]) -> None:
        self._kind, self._base = kind, base
        # The methods only state rules, so they are called on an instance with no game state.
        self._blank = object.__new__(kind)
        self._refusal: Callable[..., object] = self._blank.refusal  # type: ignore[attr-defined]
        self._is_won: Callable[..., object] = self._blank.is_won  # type: ignore[attr-defined]
        for name, member in vars(kind).items():
            if isinstance(getattr(base, name, None), property) and not isinstance(member, property):
                raise PatienceError(
                    f"Every game already has an attribute called {name}, so give "
                    f"{kind.__name__}.{name} another name. The methods that you can define are "
                    f"{', '.join(_METHODS)}."
                )
        self.defined = {one for one in _METHODS if getattr(kind, one) is not getattr(base, one)}
        functions = {name: member for name, member in vars(kind).items() if isfunction(member)}
        called = {name for member in functions.values() for name in member.__code__.co_names}
        others = functions.keys() - _METHODS - called
        for method in (method for method in _METHODS if method not in self.defined):
            is_required = method in _REQUIRED
            like = get_close_matches(method, others, 1, 0.6 if is_required else _SIMILARITY)
            typo = f" Is {like[0]} a misspelling of it?" if like else ""
            wanted = f"method def {method}({_METHODS[method]}).{typo}"
            if is_required:
                raise PatienceError(f"{kind.__name__} needs a {wanted}")
            if like:
                warnings.warn(f"{kind.__name__} has no {wanted}", stacklevel=2)
        self._dealt_attributes: set[str] = set()
        self.pack = self._checked_pack(self._blank.pack)  # type: ignore[attr-defined]

    def _checked_pack(self, pack: object) -> tuple[Card, ...]:
        name = f"{self._kind.__name__}.pack"
        if not isinstance(pack, list | tuple) or not all(isinstance(one, Card) for one in pack):
            raise PatienceError(
                f"{name} must be a list of cards, such as sw.PACK * 2, not {quoted(pack)}."
            )
        if not 0 < len(pack) <= MOST_CARDS:
            raise PatienceError(f"{name} must have 1 to {MOST_CARDS} cards, not {len(pack)}.")
        return tuple(pack)

    def __reduce__(self) -> tuple[object, ...]:
        return UserRules, (self._kind, self._base)

    def hide_dealt_attributes(self, shuffled_packs: Iterable[Sequence[Card]]) -> None:
        """Make it an error to read what `lay_out` has stored on `self`, if it depends on the deal.

        Such a value would belong to whichever pack was laid out last, and not to the game in play.
        """
        first = {name: repr(value) for name, value in vars(self._blank).items()}
        for pack in shuffled_packs if first else ():
            self._ask("lay_out", [*pack])
            self._dealt_attributes |= {
                name
                for name, value in vars(self._blank).items()
                if isinstance(value, _PLAIN_DATA) and repr(value) != first.get(name)
            }
        for name in self._dealt_attributes:
            vars(self._blank).pop(name, None)

    def lay_out(self, pack: Sequence[Card]) -> dict[Target, Pile]:
        piles = self._ask("lay_out", [*pack])
        for name in self._dealt_attributes:
            vars(self._blank).pop(name, None)
        if not isinstance(piles, Mapping) or not 0 < len(piles) <= MOST_PILES:
            raise self._must(
                "lay_out", f"a dict from pile names to Piles, with 1 to {MOST_PILES} piles", piles
            )
        try:
            return checked_piles(piles, self.pack)
        except ValueError as error:
            raise PatienceError(f"In {self._kind.__name__}.lay_out, {error}") from None

    def refusal(self, piles: Piles, move: PileMove) -> str | None:
        # Searches spend much of their time here and in `is_won`, so these two bypass `_ask`.
        try:
            answer = self._refusal(piles, move)
        except (Exception, SystemExit) as error:
            raise PatienceError(self._explain("refusal", error, move)) from error
        if answer is None or (isinstance(answer, str) and answer):
            return answer
        raise self._must("refusal", _REFUSAL.format("move"), answer)

    def draw_refusal(self, piles: Piles) -> str | None:
        answer = self._ask("draw_refusal", piles)
        if answer is None or (isinstance(answer, str) and answer):
            return answer
        raise self._must("draw_refusal", _REFUSAL.format("draw"), answer)

    def after_move(self, piles: Piles, move: PileMove) -> list[tuple[Target, Target, int]]:
        answer = self._ask("after_move", piles, move)
        if answer is None:
            return []
        if not isinstance(answer, list | tuple) or not all(map(_is_transfer, answer)):
            wanted = 'a list of (source, target, count), such as [("reserve", 3, 1)]'
            raise self._must("after_move", wanted, answer)
        return [(source, target, int(count)) for source, target, count in answer]

    def evaluate(self, piles: Piles) -> float:
        answer = self._ask("evaluate", piles)
        if isinstance(answer, int | float | Real) and not math.isnan(answer):
            return max(-_LARGEST_VALUE, min(float(answer), _LARGEST_VALUE))
        raise self._must("evaluate", "a number", answer)

    def points(self, piles: Piles, move: PileMove) -> int:
        answer = self._ask("points", piles, move)
        if isinstance(answer, int | Integral) and abs(int(answer)) <= 10**9:
            return int(answer)
        raise self._must("points", "a whole number of up to nine digits, such as 0", answer)

    def is_won(self, piles: Piles) -> bool:
        try:
            if (answer := self._is_won(piles)) is not None:
                return bool(answer)
        except (Exception, SystemExit) as error:
            raise PatienceError(self._explain("is_won", error, piles)) from error
        raise self._must("is_won", "True or False", answer)

    def _ask(self, method: str, *arguments: object) -> object:
        ask: Callable[..., object] = getattr(self._blank, method)
        try:
            return ask(*arguments)
        except (Exception, SystemExit) as error:
            raise PatienceError(self._explain(method, error, arguments[-1])) from error

    def _explain(self, method: str, error: BaseException, last: object) -> str:
        name = f"{self._kind.__name__}.{method}"
        if isinstance(error, TypeError) and error.__traceback__ and not error.__traceback__.tb_next:
            return (
                f"{name} has the wrong parameters. Define it as def {method}({_METHODS[method]})."
            )
        cause = f"{type(error).__name__}: {error}".removesuffix(".")
        if "'_engine'" in cause:
            cause = (
                "an error: it can use only its arguments, not the state of the game, such as "
                "self.score"
            )
        elif isinstance(error, AttributeError) and error.name in self._dealt_attributes:
            cause = (
                f"an error: self.{error.name} depends on the deal, but a game cannot keep anything "
                'on self. Read it from the cards instead, as in piles["f1"][0].rank'
            )
        elif "'Hidden'" in cause:
            cause = "an error: it looked at a face-down card, which is sw.HIDDEN"
        elif isinstance(error, IndexError):
            cause += " (is that pile empty?)"
        elif isinstance(error, AttributeError) and type(error.obj) in _MEMBERS:
            cause += f" (its attributes are {_MEMBERS[type(error.obj)]})"
        own = [frame for frame in extract_tb(error.__traceback__) if _PACKAGE not in frame.filename]
        where = f" The line is: {own[-1].line}" if own and own[-1].line else ""
        if isinstance(last, PileMove):
            cause += f", while checking the move {last.card}>{last.target}"
        return f"{name} raised {cause}.{where}"

    def _must(self, method: str, wanted: str, answer: object) -> PatienceError:
        hint = " Is a `return` missing?" if answer is None else ""
        name = f"{self._kind.__name__}.{method}"
        return PatienceError(f"{name} must return {wanted}, not {quoted(answer)}.{hint}")


def _is_transfer(item: object) -> bool:
    match item:
        case (int() | str(), int() | str(), int() | Integral() as count):
            return int(count) >= 0
    return False
