"""An ipywidgets control for one rule, under a plain label."""

import re
from collections.abc import Callable
from dataclasses import Field
from typing import Any

import ipywidgets

from ..core.definition import AnyDefinition
from ..support.checks import MOST_POINTS
from ..support.errors import OutOfRange
from ..words.language import Language


class RuleControl:
    """A list, a check box or a text box, depending on the rule's type.

    The control only reads what was typed. The rules class validates the value.
    """

    def __init__(
        self,
        kind: AnyDefinition,
        rule: Field[object],
        language: Language,
        changed: Callable[[], None],
    ) -> None:
        self._kind, self._rule, self._changed = kind, rule, changed
        self._language = language
        self._choices: list[object] = list(rule.metadata.get("choices", ()))
        self._is_showing = False
        row = rule.default if isinstance(rule.default, tuple) else ()
        self._length = len(row)
        # A row of truth values is written as the numbers of those that are true.
        self._flags = len(row) if row and isinstance(row[0], bool) else 0
        looks = {
            "description": self._words(rule.name, rule.name.replace("_", " ").capitalize()),
            "style": {"description_width": "initial"},
            "layout": {"width": "auto", "margin": "1px 0"},
        }
        self.widget: Any
        if self._choices:
            self.widget = ipywidgets.Dropdown(**looks)
        elif isinstance(rule.default, bool):
            self.widget = ipywidgets.Checkbox(indent=False, **looks)
        else:
            self.widget = ipywidgets.Text(continuous_update=False, **looks)
        self.widget.observe(lambda _: self._is_showing or self._changed(), "value")

    def _words(self, key: str, otherwise: str) -> str:
        if not self._kind.has_phrase(f"rule.{key}"):
            return otherwise
        return self._language.text(self._kind.say(f"rule.{key}"))

    def show(self, value: object) -> None:
        self._is_showing = True
        try:
            if self._choices:
                self._choices += [] if value in self._choices else [value]
                labels = [self._words(f"{self._rule.name}.{c}", str(c)) for c in self._choices]
                if list(self.widget.options) != labels:
                    self.widget.options = labels
                self.widget.index = self._choices.index(value)
            elif isinstance(value, tuple):
                items = [n for n, is_so in enumerate(value, 1) if is_so] if self._flags else value
                self.widget.value = " ".join(map(self._written, items))
            else:
                self.widget.value = value if isinstance(value, bool) else self._written(value)
        finally:
            self._is_showing = False

    def read(self) -> object:
        value = self.widget.value
        if self._choices:
            return self._choices[self.widget.index]
        if not isinstance(value, str):
            return value
        if not self._length:
            return self._number(value)
        # In "1,000 2,000" the commas mark thousands, and in "500,100,150" they separate values.
        words = re.findall(r"[^ \t]+", value.replace(", ", " "))
        is_one_number = isinstance(number := self._number(value), int) and number <= MOST_POINTS
        has_all_commas = self._flags or value.count(",") == self._length - 1
        if len(words) == 1 and has_all_commas and not is_one_number:
            words = value.split(",")
        items = [self._number(word.strip(",")) for word in words]
        if not self._flags:
            return items * self._length if len(items) == 1 else items
        if not set(items) <= set(range(1, self._flags + 1)):
            raise OutOfRange().about(self._rule.name, "places", 1, self._flags)
        return [number in items for number in range(1, self._flags + 1)]

    def _written(self, value: object) -> str:
        return self._language.format_field(value, "")

    def _number(self, text: str) -> object:
        """The text itself if it is not a number, so that the rules can say what is wrong."""
        try:
            return self._language.read_number(text)
        except ValueError:
            return text
