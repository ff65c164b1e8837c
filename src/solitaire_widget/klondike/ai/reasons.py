"""Says what a Klondike move does, in terms of points and rules, using only the visible cards."""

from ...core.awards import total
from ...core.cards import Card
from ...core.lines import MoveSequence, what_follows
from ...core.moves import DRAW, Move
from ...core.observation import MASK
from ...words import joined, say
from ..position import KlondikePosition
from ..rules import bonus_factor
from ..tableau import FITS_ON
from ..view import KlondikeObservation
from .bits import places_in_reach


def reason_for(observation: KlondikeObservation, plan: MoveSequence) -> str:
    """It explains the plan up to its first card, and then names the moves that follow."""
    length = next((number for number, move in enumerate(plan, 1) if move.card), len(plan))
    return joined(
        [_for_first_card(observation, plan[:length]), what_follows(observation, plan, length)]
    )


def _for_first_card(observation: KlondikeObservation, plan: MoveSequence) -> str:
    position, ms_left = observation.masked, observation.ms_left
    if not plan:
        return say("advice.klondike.done", count=bonus_factor(position.rules, ms_left))
    move = plan[0]
    if move.card is None:
        return _for_drawing(position, plan, ms_left)
    points, found = total(position.awards(move, ms_left)), position.find(move.card)
    if found and not found[1] and position.columns[found[0]].down:
        return _for_turning_up(position, found[0], points, ms_left)
    if move.target == "F":
        return _for_foundation(position, move, move.card, points)
    if found:
        return _for_rearranging(position, move, *found)
    if move.card not in position.waste:
        return joined([_say("take_back", count=-points), _place_made(position, move.card)])
    return joined([_say("from_stock", count=points), _place_made(position, move.card)])


def _say(key: str, **values: object) -> str:
    return say(f"advice.klondike.{key}", **values)


def _for_drawing(position: KlondikePosition, plan: MoveSequence, ms_left: int) -> str:
    if MASK in position.stock:
        return _say("see_stock", count=position.rules.stock_points)
    if (last := plan[-1]).card is None:
        talon = position.waste + position.stock
        for place, draws in places_in_reach(position):
            drawn = position._replace(waste=talon[: place + 1], stock=())
            moves = [move for move in drawn.legal_moves() if move.card is talon[place]]
            if draws and moves:
                return _for_drawing(position, (DRAW,) * draws + (moves[0],), ms_left)
        return _say("useless_draw")
    for move in plan[:-1]:
        position = position.moved(move)
    coming = _say("draw_for", card=last.card.label, count=len(plan) - 1)
    points = total(position.awards(last, ms_left))
    if last.target == "F":
        return joined([coming, _say("then_foundation", count=points)])
    then = _say("then_column", count=points, column=last.target)
    return joined([coming, then, _place_made(position, last.card)])


def _for_turning_up(position: KlondikePosition, index: int, points: int, ms_left: int) -> str:
    hidden, multiplier = len(position.columns[index].down), position.rules.multipliers[index]
    values = {"column": index + 1, "multiplier": multiplier}
    if hidden == 1 and multiplier:
        factor = bonus_factor(position.rules, ms_left)
        return _say("column_bonus", factor=factor, bonus=multiplier * factor, **values)
    to_go = _say("bonus_to_go", count=hidden - 1, multiplier=multiplier) if multiplier else ""
    return joined([_say("turn_up", count=points, column=index + 1), to_go])


def _for_foundation(position: KlondikePosition, move: Move, card: Card, points: int) -> str:
    following = (
        one.card
        for one in position.moved(move).legal_moves()
        if one.card and one.target == "F" and one.card.suit == card.suit
    )
    if follower := next(following, None):
        more = _say("follower", card=follower.label)
    else:
        more = _say("safe") if is_safe(position, card) else ""
    return joined([_say("foundation", count=points), more])


def _for_rearranging(position: KlondikePosition, move: Move, index: int, place: int) -> str:
    if place:
        under = position.columns[index].up[place - 1]
        if position.foundation_rank(under.suit) != under.rank - 1:
            return _say("frees", card=under.label)
        points = position.rules.foundation_points[under.rank - 1]
        return _say("frees_for_foundation", card=under.label, count=points)
    if isinstance(move.target, int) and not position.columns[move.target - 1].up:
        return _say("pointless")
    return _say(f"empties.{position.rules.empty_column}", column=index + 1)


def _place_made(position: KlondikePosition, card: Card) -> str:
    for number, (down, up) in enumerate(position.columns, 1):
        if down and up[0] in FITS_ON[card]:
            return _say("makes_place", card=up[0].label, column=number)
    return ""


def is_safe(position: KlondikePosition, card: Card) -> bool:
    """Whether no remaining card could need to be placed on this one."""
    return card.rank <= 2 or all(
        position.foundation_rank(other.suit) >= other.rank for other in FITS_ON[card]
    )
