"""How to play Klondike, under the rules in force."""

from ..words import figure, joined, say
from .rules import KlondikeRules


def how_to_play(rules: KlondikeRules, timed: bool = True) -> list[str]:
    passes = say("klondike.help.passes.any")
    if rules.passes:
        passes = say("klondike.help.passes", count=rules.passes)
    return [
        say("klondike.help.goal"),
        say("klondike.help.runs.partial" if rules.partial_runs else "klondike.help.runs.whole"),
        say(f"klondike.help.empty.{rules.empty_column}"),
        say("klondike.help.home.returns" if rules.take_back else "klondike.help.home.stays"),
        joined([say("klondike.help.draw", count=rules.draw), passes]),
        say(
            "klondike.help.points",
            home=_foundation_points(rules),
            turn_up=rules.turn_up_points,
            stock=rules.stock_points,
            solved=rules.solved_points,
        ),
        say(
            "klondike.help.bonus" if timed else "klondike.help.bonus.practice",
            start=rules.bonus_start,
            seconds=rules.seconds,
            multipliers=", ".join(map(str, rules.multipliers)),
        ),
    ]


def _foundation_points(rules: KlondikeRules) -> str:
    points = rules.foundation_points
    if points == KlondikeRules.foundation_points:
        return say("klondike.help.points.rank")
    if len(set(points)) == 1:
        return figure(points[0])
    return say("klondike.help.points.each", points=", ".join(map(str, points)))
