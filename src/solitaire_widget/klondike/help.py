"""How to play Klondike, under the rules in force."""

from ..words import figure, joined, say
from .dealing import laid_out
from .position import KlondikePosition
from .rules import KlondikeRules


def pictures() -> list[tuple[KlondikePosition, str, str]]:
    def position(*columns: str) -> KlondikePosition:
        return laid_out(KlondikeRules(), columns, "2C 3C 4C", "KD 9C 2S", "AS")

    building = position("5H", "", "6D", "<JD> 9S", "<8C> 6S", "<4S> QH", "<7S> JC")
    scoring = position("8S", "<3D> 5C", "", "<4D> 7D", "<8C> 9D", "<4S> QH", "<7S> JC")
    return [
        (building, "5H>5 5H>3 2S>F", say("klondike.picture.build")),
        (scoring, "7D>1 above-column-4 bonus", say("klondike.picture.bonus")),
    ]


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
