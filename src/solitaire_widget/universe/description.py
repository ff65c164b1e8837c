"""All that the rest of the package knows of Universe."""

from ..game.description import Cover, Description
from ..game.encoding import Encoding
from . import course, dealing, help, layout, prices, view
from .ai import expert, players, solver
from .encoding import ENCODING
from .position import UniversePosition
from .rules import UniverseRules


class UniverseDescription(Description[UniversePosition, UniverseRules]):
    name = "universe"
    rules_type = UniverseRules
    cover = Cover("night", ("7D", "8S", "9H"))
    reviewed_without = ("seconds_left",)

    dealt = staticmethod(dealing.dealt)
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
    itemised = staticmethod(prices.priced)

    def under(self, position: UniversePosition, rules: UniverseRules) -> UniversePosition:
        return position._replace(rules=rules)

    def encoding(self) -> Encoding[UniversePosition]:
        return ENCODING
