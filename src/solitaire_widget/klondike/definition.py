"""Connects Klondike's modules to the rest of the package."""

from types import MappingProxyType

from ..core.definition import Cover, GameDefinition
from . import course, dealing, encoding, finishing, help, layout, puzzles, view
from .ai import expert, players, shortening, solver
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
    example = (4, "8H>4 7S>4 AS>F draw")
    puzzle_kit = puzzles.KIT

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
    course = staticmethod(course.course)
    greedy = staticmethod(players.greedy)
    steady = staticmethod(players.steady)
    hint = staticmethod(expert.hint)
    expert = staticmethod(expert.expert)
    solve = staticmethod(solver.solve)
    shortened = staticmethod(shortening.shortened)
    read_memory = staticmethod(dealing.read_memory)
    finishing_moves = staticmethod(finishing.finishing_moves)
    safe_move = staticmethod(finishing.safe_move)
