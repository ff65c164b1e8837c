"""How to play Universe, under the rules in force."""

from ..words import figure, joined, say
from .dealing import laid_out
from .position import UniversePosition
from .rules import UniverseRules


def pictures() -> list[tuple[UniversePosition, str, str]]:
    pyramids = ["KC 2D 9H 5C 8D JS", "7H 9D 5H 3C JH 3D", "QS 3H TC AD 4S QC"]
    first = laid_out(UniverseRules(), pyramids, "7S", "JD 2S QH 4H KH", 0, 1)
    series = first._replace(bases=(*first.bases, first.deck[0]), deck=first.deck[1:], series=3)
    return [
        (first, "8D>1", say("universe.picture.play")),
        (series, "QC>2 above-base-2", say("universe.picture.series")),
    ]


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
