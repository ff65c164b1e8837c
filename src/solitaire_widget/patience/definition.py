"""Connects a user's game to the rest of the package."""

import inspect
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..core.cards import PACK, Card
from ..core.definition import GameDefinition
from ..core.encoding import LAST_CODE, Encoding, coded
from ..core.hint import Hint
from ..core.moves import Target, read_target
from ..core.notation import card_in, pile_text, split_words
from ..core.observation import MASK, Observation
from ..support import checks
from ..support.errors import quoted
from ..support.jobs import Steps
from ..words import say
from . import layout, players, solver
from .mechanics import Mechanics
from .pile_checks import require_from_pack
from .piles import PatienceRules
from .plan import Plan
from .position import PatiencePosition
from .sampler import PatienceSampler
from .user_rules import UserRules

# A key among a record's piles. It has a space, so it cannot be the name of a pile.
REDEALS_USED = "redeals used"


class PatienceDefinition(GameDefinition[PatiencePosition, PatienceRules]):
    """The `GameDefinition` for a `Patience` subclass, built from its methods and its docstring."""

    is_built_in = False
    rules_type = PatienceRules
    scene = staticmethod(layout.scene)
    greedy = staticmethod(players.greedy)
    hint = staticmethod(players.hint)
    solve = staticmethod(solver.solve)
    shortened = staticmethod(solver.shortened)

    def __init__(self, name: str, view_type: type[object], base: type[object]) -> None:
        super().__init__(view_type)
        self.name, self._base = name, base

    def _plan(self) -> Plan:
        # The plan is built afresh each time, because IPython's autoreload changes a class in place.
        return Plan(self.name, UserRules(self.game_type, self._base))

    def _phrase(self, key: str) -> str:
        return f"patience.{key}"

    @property
    def title(self) -> str:
        return self.name

    @property
    def blurb(self) -> str:
        return self._paragraphs()[0]

    @property
    def title_when_won(self) -> str:
        return say("patience.won")  # a user's game may be won with cards left on the table

    def _paragraphs(self) -> list[str]:
        own = (kind.__doc__ for kind in self.game_type.__mro__ if kind not in self._base.__mro__)
        if not (text := next(filter(None, own), None)):
            return [say("patience.blurb")]
        return [" ".join(paragraph.split()) for paragraph in inspect.cleandoc(text).split("\n\n")]

    def how_to_play(self, rules: PatienceRules, timed: bool = True) -> list[str]:
        return self._paragraphs()

    def steady(self, observation: Observation[PatiencePosition]) -> Steps[Hint]:
        return players.computer_move(observation, players.STEADY)

    def expert(
        self, observation: Observation[PatiencePosition], seed: int, effort: int
    ) -> Steps[Hint]:
        return players.computer_move(observation, effort * players.EXPERT)

    def sampler(self, observation: Observation[PatiencePosition], pace_ms: int) -> PatienceSampler:
        return PatienceSampler(observation, pace_ms)

    def encoding(self, rules: PatienceRules) -> Encoding[PatiencePosition]:
        plan = self._plan()
        pack = plan.user_rules.pack
        length = max(len(PACK), len(pack))

        def read(observation: Observation[PatiencePosition]) -> dict[str, Sequence[object]]:
            position = observation.masked
            piles: dict[str, Sequence[object]] = {
                "piles": [coded(p, length) for p in position.cards]
            }
            return piles | {"redeals_used": [position.redeals_used]} if plan.most_redeals else piles

        arrays = {"piles": ((len(plan.names), length), LAST_CODE)}
        redeals = {"redeals_used": ((1,), plan.most_redeals)} if plan.most_redeals else {}
        return Encoding(plan.targets, {**arrays, **redeals}, read, max(Counter(pack).values()))

    def dealt(self, deal: int, rules: PatienceRules) -> PatiencePosition:
        plan = self._plan()
        piles = plan.dealt(deal)
        cards, down = tuple(tuple(p.cards) for p in piles), tuple(p.face_down for p in piles)
        return PatiencePosition(self.name, rules, cards, down, Mechanics(plan))

    def under(self, position: PatiencePosition, rules: PatienceRules) -> PatiencePosition:
        return replace(position, rules=rules)

    def lengthened(self, rules: PatienceRules, factor: int) -> PatienceRules:
        return replace(rules, seconds=rules.seconds * factor)

    def write_cards(self, position: PatiencePosition) -> dict[str, object]:
        redeals = {REDEALS_USED: position.redeals_used} if position.redeals_used else {}
        return {**{str(name): text for name, text in self._written(position).items()}, **redeals}

    def layout_of(self, position: PatiencePosition, memory: object) -> dict[str, object]:
        piles = {name: text for name, text in self._written(position).items() if text}
        redeals = {"redeals_used": position.redeals_used} if position.redeals_used else {}
        return {"piles": piles, **redeals}

    def _written(self, position: PatiencePosition) -> dict[Target, str]:
        return {
            name: pile_text(cards[:down], cards[down:])
            for (name, cards), down in zip(position.piles.items(), position.face_down, strict=True)
        }

    def read_cards(self, rules: PatienceRules, cards: object) -> PatiencePosition:
        plan = self._plan()
        if not isinstance(cards, Mapping):
            raise ValueError(f"piles must be a dict from pile names to cards, not {quoted(cards)}.")
        texts, redeals = dict.fromkeys(plan.names, ""), 0
        for name, text in cards.items():
            if name == REDEALS_USED:
                redeals = checks.whole_number("redeals_used", text, 0, plan.most_redeals or 0)
            elif (target := read_target(str(name))) and target in texts:
                texts[target] = text
            else:
                names = ", ".join(map(repr, plan.names))
                raise ValueError(f"{self.name} has no pile {quoted(name)}. Its piles are {names}.")
        words = [split_words(f"pile {name!r}", text) for name, text in texts.items()]
        piles = tuple(
            tuple(card_in(f"pile {name!r}", word.strip("<>")) for word in pile)
            for name, pile in zip(plan.names, words, strict=True)
        )
        require_from_pack(
            dict(zip(plan.names, piles, strict=True)), plan.user_rules.pack, "is in the layout"
        )
        down = tuple(_face_down(plan, index, words) for index in plan.indexes)
        return PatiencePosition(self.name, rules, piles, down, Mechanics(plan), redeals)

    def mask(
        self, position: PatiencePosition, memory: object
    ) -> tuple[PatiencePosition, list[Card]]:
        masked = position.with_cards(position.seen.values())
        if not any(position.face_down):
            return masked, []
        # Cards that were never dealt might be in the hidden places too.
        possible = position.plan.cards_in_play | Counter(sum(position.cards, ()))
        return masked, [*(possible - Counter(sum(masked.cards, ()))).elements()]

    def unmask(
        self, masked: PatiencePosition, cards: Iterator[Card], rng: random.Random
    ) -> PatiencePosition:
        return masked.with_cards(
            [next(cards) if one is MASK else one for one in pile] for pile in masked.cards
        )


def _face_down(plan: Plan, index: int, words: list[list[str]]) -> int:
    down = [word.startswith("<") for word in words[index]]
    if index == plan.stock:
        return len(down)
    is_covered = any(words[cover] for cover in plan.covers[index])
    if down != sorted(down, reverse=True) or (down and down[-1] and not is_covered):
        raise ValueError(
            f"In pile {plan.names[index]!r}, the face-down cards must come first, and the top card "
            "must be face up unless another pile covers it."
        )
    return sum(down)
