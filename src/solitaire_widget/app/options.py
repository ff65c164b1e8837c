"""What a person sets up in the menu, and the game that it leads to."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from ..core.deals import deal_number, read_deal
from ..core.definition import AnyDefinition
from ..core.difficulty import DIFFICULTIES, LADDER
from ..core.engine import Engine
from ..core.position import Position
from ..core.referee import Carried
from ..core.rules import Rules
from ..game.registry import on_offer
from ..matches.opponent import Computer
from ..support import checks
from ..words import say, words_of
from .problems import Problem

Against = Computer | Engine | Literal["friend"] | None

TIMES = (1, 2, 4, 10)
# Each list on the menu, with its default first.
CHOICES = {
    "opponent": ("none", *LADDER, "friend"),
    "cards": ("random", "today", "winnable", *DIFFICULTIES),
    "rules": ("usual", *(name for kind in on_offer() for name in kind.other_rules)),
    "time": tuple(map(str, TIMES)),
}


def read_name(text: str) -> str:
    try:
        return checks.person("name", text.strip())
    except ValueError:
        raise Problem(say("table.bad_name", most=checks.LONGEST_NAME)) from None


def typed_deal(text: str) -> int | None:
    try:
        return read_deal(text) if text.strip() else None
    except ValueError as error:
        raise Problem(words_of(error)) from None


@dataclass(frozen=True)
class Setup:
    """The menu's fields."""

    name: str = ""
    deal: str = ""
    opponent: str = "none"
    cards: str = "random"
    rules: str = "usual"
    time: str = "1"

    def with_fields(self, values: Mapping[str, str]) -> Setup:
        picked = {name: values[name] for name in CHOICES if values.get(name) in CHOICES[name]}
        name = read_name(values.get("name", self.name))
        return replace(self, name=name, deal=values.get("deal", self.deal), **picked)

    @property
    def difficulty(self) -> str | None:
        return self.cards if self.cards in DIFFICULTIES else None

    @property
    def wants_winnable(self) -> bool:
        return self.cards in ("winnable", *DIFFICULTIES)

    def against(self, kind: AnyDefinition) -> Against:
        if self.opponent == "friend":
            return "friend"
        return None if self.opponent == "none" else Computer.on_ladder(kind, self.opponent)

    def rules_of(self, kind: AnyDefinition) -> Rules:
        return kind.other_rules.get(self.rules) or kind.usual_rules()

    def chosen_deal(self) -> int | None:
        today = int(f"{date.today():%Y%m%d}") if self.cards == "today" else None
        return typed_deal(self.deal) or today

    def terms(self, kind: AnyDefinition, timed: bool, deal: int | None) -> Terms:
        deal = deal_number(deal)
        opening = kind.dealt(deal, self.rules_of(kind))
        time, winnable, against = int(self.time), self.wants_winnable, self.against(kind)
        return Terms(kind, opening, deal, None, timed, time, winnable, against, self.difficulty)


@dataclass(frozen=True)
class Terms:
    """All that it takes to deal a person a game. It holds no clock and no name."""

    kind: AnyDefinition
    opening: Position  # under its rules, before `time` lengthens them
    deal: int | None
    carried: Carried | None
    timed: bool
    time: int = 1
    winnable: bool = False  # whether further deals must be
    against: Against = None
    difficulty: str | None = None

    @classmethod
    def of(cls, game: Engine, against: Against = None) -> Terms:
        referee = game.referee
        return cls(
            game.definition,
            referee.opening,
            game.deal,
            referee.carried,
            game.timed,
            against=against,
        )

    def game(self, name: str) -> Engine:
        opening = self.opening
        with suppress(ValueError):  # rules that are already near the longest time stay as they are
            opening = self.kind.under(opening, self.kind.lengthened(opening.rules, self.time))
        return Engine(
            self.kind,
            opening,
            deal=self.deal,
            timed=self.timed,
            player_name=name,
            carried=self.carried,
        )

    def dealt(self, deal: int | None) -> Terms:
        """The same, with other cards."""
        deal = deal_number(deal)
        opening = self.kind.dealt(deal, self.opening.rules)
        against = None if isinstance(self.against, Engine) else self.against
        return replace(self, opening=opening, deal=deal, carried=None, against=against)

    @property
    def more_time(self) -> int | None:
        """The next longer time, if the rules allow one."""
        try:
            time = next(time for time in TIMES if time > self.time)
            self.kind.lengthened(self.opening.rules, time)
        except (StopIteration, ValueError):
            return None
        return time

    def after_change(self, old: Setup, new: Setup) -> Terms:
        """With whatever the person has just changed in the menu."""
        terms = self
        if new.cards != old.cards:
            terms = replace(terms, winnable=new.wants_winnable, difficulty=new.difficulty)
        if new.time != old.time:
            terms = replace(terms, time=int(new.time))
        if (rules := new.rules_of(self.kind)) != old.rules_of(self.kind):
            terms = replace(terms, opening=self.kind.under(self.opening, rules))
        # A finished game can be met only under its own rules.
        has_changed = (terms.time, terms.opening) != (self.time, self.opening)
        if new.opponent != old.opponent or (has_changed and isinstance(self.against, Engine)):
            terms = replace(terms, against=new.against(self.kind))
        return terms
