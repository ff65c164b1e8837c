"""Connects Klondike's modules to the rest of the package."""

from types import MappingProxyType
from typing import cast

from ..core.awards import Award, Item
from ..core.definition import Cover, GameDefinition
from ..words import Phrase, say
from . import course, dealing, encoding, finishing, help, layout, old_digests, puzzles, view
from .ai import expert, players, progress, shortening, solver
from .ai.sampler import KlondikeSampler
from .position import KlondikePosition
from .rules import KlondikeRules


class KlondikeDefinition(GameDefinition[KlondikePosition, KlondikeRules]):
    """The `GameDefinition` for Klondike."""

    name = "klondike"
    rules_type = KlondikeRules
    cover = Cover("felt", ("KS", "QH", "JC"))
    other_rules = MappingProxyType(
        {
            "draw_one": KlondikeRules(draw=1),
            "classic": KlondikeRules.classic(),
            "classic_draw_one": KlondikeRules.classic(draw=1),
        }
    )
    rule_sets = MappingProxyType(
        {"classic": KlondikeRules.classic(), "three_passes": KlondikeRules(passes=3)}
    )
    rule_groups = MappingProxyType(
        {
            "moves": ("partial_runs", "empty_column", "take_back"),
            "stock": ("draw", "passes"),
            "clock": ("seconds", "bonus_start", "multipliers"),
            "points": ("foundation_points", "turn_up_points", "stock_points", "solved_points"),
        }
    )
    award_kinds = (
        *("foundation", "take_back", "turn_up", "stock"),
        *("column_bonus", "solved", "time_bonus"),
    )
    example = (4, "8H>4 7S>4 AS>F draw")
    old_course_digests = old_digests.COURSE_DIGESTS
    old_puzzle_texts = old_digests.PUZZLE_TEXTS
    puzzle_kit = puzzles.KIT
    courses = course.COURSES

    dealt = staticmethod(dealing.dealt)
    under = staticmethod(dealing.under)
    encoding = staticmethod(encoding.encoding)
    lengthened = staticmethod(dealing.lengthened)
    write_cards = staticmethod(dealing.write_cards)
    read_cards = staticmethod(dealing.read_cards)
    layout_of = staticmethod(dealing.layout_of)
    mask = staticmethod(view.mask)
    unmask = staticmethod(view.unmask)
    scene = staticmethod(layout.scene)
    how_to_play = staticmethod(help.how_to_play)
    help_pictures = staticmethod(help.pictures)
    greedy = staticmethod(players.greedy)
    steady = staticmethod(players.steady)
    hint = staticmethod(expert.hint)
    expert = staticmethod(expert.expert)
    sampler = KlondikeSampler
    solve = staticmethod(solver.solve)
    shortened = staticmethod(shortening.shortened)
    read_memory = staticmethod(dealing.read_memory)
    finishing_moves = staticmethod(finishing.finishing_moves)
    has_no_useful_move = staticmethod(progress.has_no_useful_move)
    safe_move = staticmethod(progress.safe_move)

    def scoring_summary(self) -> str:
        return say("klondike.scoring")

    def items_for(self, awards: list[Award]) -> list[Item]:
        """Each column's bonus has a line of its own: its multiplier times the Bonus Factor."""
        if awards[0].kind != "column_bonus" or not isinstance(awards[0].reason, Phrase):
            return super().items_for(awards)
        bonuses = [cast(dict[str, int], cast(Phrase, one.reason).values) for one in awards]
        return [
            Item(
                say("klondike.column_uncovered", column=one["column"]),
                one["multiplier"],
                one["factor"],
                one["multiplier"] * one["factor"],
            )
            for one in sorted(bonuses, key=lambda one: one["column"])
        ]
