"""Connects Universe's modules to the rest of the package."""

from types import MappingProxyType

from ..core.definition import Cover, GameDefinition
from ..core.difficulty import LadderLevel
from . import course, dealing, encoding, help, layout, old_digests, prices, puzzles, view
from .ai import expert, players, solver
from .ai.sampler import UniverseSampler
from .position import UniversePosition
from .rules import UniverseRules


class UniverseDefinition(GameDefinition[UniversePosition, UniverseRules]):
    """The `GameDefinition` for Universe."""

    name = "universe"
    rules_type = UniverseRules
    cover = Cover("night", ("7D", "8S", "9H"))
    rule_sets = MappingProxyType(
        {"no_wrap": UniverseRules(wrap=False), "short_series": UniverseRules(series=(2, 4))}
    )
    rule_groups = MappingProxyType(
        {
            "moves": ("wrap", "series"),
            "rounds": ("rounds", "seconds", "deck_sizes", "face_down"),
            "plays": ("base_points", "wrong_card_penalty"),
            "end": ("star_points", "second_points", "deck_card_points"),
        }
    )
    reviewed_without = ("seconds_left",)
    ladder = MappingProxyType(
        {
            "random": LadderLevel("random", 3),
            "greedy": LadderLevel("greedy", 3),
            "careful": LadderLevel("steady", 2.2),
            "steady": LadderLevel("steady", 1.5),
            "expert": LadderLevel("expert", 1.5),
        }
    )
    grades = MappingProxyType({"easy": (0.48, 1.0), "medium": (0.3, 0.38), "hard": (0.0, 0.22)})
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
    sampler = UniverseSampler
    solve = staticmethod(solver.solve)
    award_kinds = ("base", "wrong_card", "star", "seconds_left", "deck_left")
    itemised = staticmethod(prices.priced)

    def scoring_summary(self) -> str:
        return self.say("scoring")
