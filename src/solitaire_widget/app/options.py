"""The choices in the menu, and the options for a game that they lead to."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from ..core.clock import RealClock
from ..core.deals import deal_number, read_deal
from ..core.definition import AnyDefinition
from ..core.difficulty import DIFFICULTIES, LADDER
from ..core.engine import Engine
from ..core.position import Position
from ..core.referee import Carried
from ..core.rules import Rules, changed_rules
from ..game.registry import built_in_games
from ..matches.opponent import Computer
from ..support import checks
from ..support.scheduling import Scheduler
from ..words import figure, joined, say, words_of
from .problems import Problem

Against = Computer | Engine | Literal["friend"] | None

TIMES = (1, 2, 4, 10)
# Each list on the menu, with its default first.
CHOICES = {
    "opponent": ("none", *LADDER, "friend"),
    "cards": ("random", "today", "winnable", *DIFFICULTIES),
    "rules": ("usual", *(name for kind in built_in_games() for name in kind.other_rules)),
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


def _menu_choices(kind: AnyDefinition, rules: Rules) -> tuple[str, int] | None:
    """Return the menu's choices of rules and time that give `rules`, or None if none do."""
    for name, named in {"usual": kind.usual_rules(), **kind.other_rules}.items():
        for time in TIMES:
            with suppress(ValueError):
                if kind.lengthened(named, time) == rules:
                    return name, time
    return None


def rules_in_words(kind: AnyDefinition, rules: Rules) -> str:
    """The rules as the menu names them, or else one by one. Empty for the standard rules."""
    if not (choices := _menu_choices(kind, rules)):
        return joined((_rule_in_words(kind, *rule) for rule in changed_rules(rules).items()), " · ")
    name, time = choices
    keys = [f"rules.{name}"] * (name != "usual") + [f"time.{time}"] * (time > 1)
    return joined([say(f"table.{key}") for key in keys], " · ")


def _rule_in_words(kind: AnyDefinition, name: str, value: object) -> str:
    if isinstance(value, tuple):  # a row of truth values is written as the places of the true ones
        flags = [number for number, is_true in enumerate(value, 1) if is_true]
        numbers = flags if isinstance(value[0], bool) else value
        shown = joined(map(figure, numbers), " / ") if numbers else "–"
    elif isinstance(value, bool):
        shown = say("lesson.yes" if value else "lesson.no")
    elif isinstance(value, int | float):
        shown = figure(value)
    else:
        shown = kind.say(f"rule.{name}.{value}")
    return say("table.rule", rule=kind.say(f"rule.{name}"), value=shown)


def rules_name(kind: AnyDefinition, rules: Rules) -> str:
    """A short name for the scoreboard. Empty for the standard rules, whatever their time."""
    name, _ = _menu_choices(kind, rules) or ("own", 1)
    return "" if name == "usual" else say(f"table.rules.{name}")


def rules_explained(kind: AnyDefinition, rules: Rules) -> str:
    """One line about a set of rules from the menu, unless it is the standard one."""
    name, _ = _menu_choices(kind, rules) or ("usual", 1)
    return "" if name == "usual" else say(f"table.rules.{name}.text")


@dataclass(frozen=True)
class MenuState:
    """The menu's fields."""

    name: str = ""
    deal: str = ""
    opponent: str = "none"
    cards: str = "random"
    rules: str = "usual"
    time: str = "1"

    @classmethod
    def from_stored(cls, stored: Mapping[str, object]) -> MenuState:
        menu = cls().with_fields({name: str(stored.get(f"menu_{name}")) for name in CHOICES})
        with suppress(ValueError):
            menu = replace(menu, name=checks.person("name", stored.get("player_name")))
        return menu

    def changes_since(self, old: MenuState) -> dict[str, object]:
        """What to store. The deal number is not remembered."""
        keys = {"name": "player_name"} | {name: f"menu_{name}" for name in CHOICES}
        changed = (name for name in keys if getattr(self, name) != getattr(old, name))
        return {keys[name]: getattr(self, name) for name in changed}

    def with_fields(self, values: Mapping[str, str]) -> MenuState:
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

    def options(self, kind: AnyDefinition, timed: bool, deal: int | None) -> GameOptions:
        is_chosen, deal = deal is not None, deal_number(deal)
        opening = kind.dealt(deal, self.rules_of(kind))
        time, winnable, against = int(self.time), self.wants_winnable, self.against(kind)
        return GameOptions(
            kind, opening, deal, None, timed, time, winnable, against, self.difficulty, is_chosen
        )


@dataclass(frozen=True)
class GameOptions:
    """Everything that is needed to deal a game, apart from a clock and the player's name."""

    kind: AnyDefinition
    opening: Position  # under its rules, before `time` lengthens them
    deal: int | None
    carried: Carried | None
    timed: bool
    time: int = 1
    winnable: bool = False  # whether further deals must be winnable
    against: Against = None
    difficulty: str | None = None
    is_chosen_deal: bool = False  # by its number, as for a teacher's contest

    @classmethod
    def of(cls, game: Engine, against: Against = None) -> GameOptions:
        referee = game.referee
        return cls(
            game.definition,
            referee.opening,
            game.deal,
            referee.carried,
            game.timed,
            against=against,
        )

    def game(self, name: str, scheduler: Scheduler) -> Engine:
        opening = self.opening
        with suppress(ValueError):  # rules that are already near the longest time stay as they are
            opening = self.kind.under(opening, self.kind.lengthened(opening.rules, self.time))
        return Engine(
            self.kind,
            opening,
            deal=self.deal,
            timed=self.timed,
            clock=RealClock(scheduler.nanoseconds),
            player_name=name,
            carried=self.carried,
        )

    def dealt(self, deal: int | None) -> GameOptions:
        """The same options with other cards."""
        deal = deal_number(deal)
        opening = self.kind.dealt(deal, self.opening.rules)
        against = None if isinstance(self.against, Engine) else self.against
        return replace(
            self, opening=opening, deal=deal, carried=None, against=against, is_chosen_deal=False
        )

    @property
    def more_time(self) -> int | None:
        """The next longer time, if the rules allow one."""
        try:
            time = next(time for time in TIMES if time > self.time)
            self.kind.lengthened(self.opening.rules, time)
        except (StopIteration, ValueError):
            return None
        return time

    def under_rules_of(self, menu: MenuState) -> GameOptions:
        """The menu's rules and time replace the standard ones, but not a teacher's own."""
        if self.opening.rules != self.kind.usual_rules() or self.time > 1:
            return self
        opening = self.kind.under(self.opening, menu.rules_of(self.kind))
        return replace(self, opening=opening, time=int(menu.time))

    def after_change(self, old: MenuState, new: MenuState) -> GameOptions:
        """These options, with whatever the user has just changed in the menu."""
        options = self
        if new.cards != old.cards:
            options = replace(options, winnable=new.wants_winnable, difficulty=new.difficulty)
        if new.time != old.time:
            options = replace(options, time=int(new.time))
        if (rules := new.rules_of(self.kind)) != old.rules_of(self.kind):
            options = replace(options, opening=self.kind.under(self.opening, rules))
        # A finished game can be an opponent only under its own rules.
        has_changed = (options.time, options.opening) != (self.time, self.opening)
        if new.opponent != old.opponent or (has_changed and isinstance(self.against, Engine)):
            options = replace(options, against=new.against(self.kind))
        return options
