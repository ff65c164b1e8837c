"""How to play Universe, under the rules in force."""

from ..words import figure, joined, say
from .rules import UniverseRules


def how_to_play(rules: UniverseRules, timed: bool = True) -> list[str]:
    count = rules.rounds
    seconds = joined((figure(limit, "g") for limit in rules.seconds[:count]), ", ")
    decks = ", ".join(map(str, rules.deck_sizes[:count]))
    covered = [str(number) for number, is_down in enumerate(rules.face_down[:count], 1) if is_down]
    faces = say("universe.help.face_down", count=len(covered), rounds=", ".join(covered))
    mode = "" if timed else ".practice"
    wrap = say("universe.help.wrap" if rules.wrap else "universe.help.no_wrap")
    return [
        say("universe.help.goal"),
        joined([say("universe.help.play"), wrap]),
        say("universe.help.series", plays=rules.series, points=rules.base_points),
        say("universe.help.draw"),
        say("universe.help.wrong", cost=rules.wrong_card_penalty),
        say(f"universe.help.bonus{mode}", rules=rules),
        say(f"universe.help.rounds{mode}", count=count, seconds=seconds, decks=decks),
        faces if covered else say("universe.help.face_up"),
    ]
