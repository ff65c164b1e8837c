"""Says what a Universe move does, in terms of points and rules, using only the visible cards."""

from ...core.awards import total
from ...core.cards import Card
from ...core.lines import MoveSequence
from ...core.observation import MASK
from ...words import joined, say
from ..position import UniversePosition
from ..rules import fits
from ..view import UniverseObservation


def reason_for(observation: UniverseObservation, plan: MoveSequence) -> str:
    position, rules = observation.masked, observation.masked.rules
    if not plan:
        return _say("done")
    move = plan[0]
    if move.card is None:
        if len(position.legal_moves()) == 1:
            return _say("nothing_fits")
        return _say("ends_series", count=position.series) if position.series else _say("hold_back")
    points = observation.points_for(move)
    if position.is_mistake(move):
        return _say("wrong_card", count=-points)
    after = position.moved(move)
    if after.is_won:
        return _say("clears", count=points + total(after.closing_awards(observation.ms_left)))
    effects = []
    if after.stars > position.stars:
        effects.append(_say("star", count=rules.star_points * position.round))
    if len(after.bases) > len(position.bases):
        price = rules.base_points[len(after.bases) - 1] * position.round
        effects.append(_say("opens_base", base=len(after.bases), count=price))
    effects.append(_what_follows(position, after, move.card))
    return joined([_say("earns", count=points, base=move.target), *effects[:2]])


def _what_follows(before: UniversePosition, after: UniversePosition, played: Card) -> str:
    free = [card for card in after.free_cards() if card is not MASK]
    # The card that was just played comes first, since it is what this move changes.
    for base in (played, *after.bases[: len(before.bases)]):
        for card in free:
            if fits(card.rank, base.rank, before.rules.wrap):
                return _say("series", card=card.label, base=base.label)
    freed = len(after.free_cards()) - len(before.free_cards()) + 1
    return _say("frees", count=freed) if freed else ""


def _say(key: str, **values: object) -> str:
    return say(f"advice.universe.{key}", **values)
