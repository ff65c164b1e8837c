"""Says how two Klondike lines differ, in ways that the player could see."""

from collections.abc import Iterator

from ...core.cards import Card
from ...core.lines import Line, contrast, contrast_in_points
from ...core.moves import Move
from ...core.observation import MASK
from ...core.phrasing import move_in_words
from ...words import joined, say
from ..position import KlondikePosition
from ..tableau import FITS_ON
from .bits import places_in_reach
from .progress import after, column_turned_up, makes_progress, plans_in

KlondikeLine = Line[KlondikePosition]


def contrasts(played: KlondikeLine, better: KlondikeLine) -> Iterator[str | None]:
    """Each true difference in favour of the better line, from the most telling."""
    start = better.observation.masked
    ours, theirs = (_known(after(start, line.moves)) for line in (played, better))
    column, other = _column(better), _column(played)
    if column and not other:
        reason = contrast("turn_up", played, better, column=column)
        yield joined([reason, _bonus(start, column), _chance_lost(ours, played, better)])
    spaces = [sum(not up for _, up in position.columns) for position in (ours, theirs)]
    gained, kept = _playable(theirs, better), _playable(ours, played)
    if spaces[1] > spaces[0]:
        key = f"space.{start.rules.empty_column}"
        yield contrast(key, played, better, count=spaces[1], other=spaces[0])
    if column and other and column != other:
        yield contrast_in_points(played, better)
        hidden = [len(start.columns[number - 1].down) for number in (other, column)]
        multipliers = [start.rules.multipliers[number - 1] for number in (other, column)]
        for key, (low, high) in (("multiplier", multipliers), ("hidden", hidden)):
            if high > low:
                yield contrast(key, played, better, column=column, other=other, low=low, high=high)
    covers = {up[0] for down, up in theirs.columns if down}
    # A card that covers a face-down one matters most. The others are taken from the lowest.
    for card in sorted(
        gained.keys() - kept, key=lambda card: (card not in covers, card.rank, card.suit)
    ):
        reason = contrast(_why_not(start, ours, card), played, better, card=card.label)
        where = say("contrast.can_go", move=move_in_words(gained[card], "mentioned"))
        yield joined([reason, where if gained[card] not in better.moves else ""])
    yield contrast_in_points(played, better)
    odds = [
        sum(_fits(position, card) for card in better.observation.unseen)
        for position in (ours, theirs)
    ]
    if odds[1] > odds[0] and not (column or other):
        yield contrast("odds.klondike", played, better, count=odds[1], other=odds[0])


def _known(position: KlondikePosition) -> KlondikePosition:
    """The position without the card that has just been shown, which could not be foreseen."""
    columns = tuple(column for column in position.columns if MASK not in column.up)
    if MASK in position.waste:
        position = position._replace(waste=(), stock=(MASK,))
    return position._replace(columns=columns)


def _column(line: KlondikeLine) -> int | None:
    return column_turned_up(line.positions[-2], line.moves[-1])


def _chance_lost(position: KlondikePosition, played: KlondikeLine, better: KlondikeLine) -> str:
    """A sentence if the played line has spoilt the better one, and has not merely put it off."""
    card = next(move.card for move in better.moves if move.card)
    if any(plan[-1].card is card for plan in plans_in(position)):
        return ""
    is_played = any(move.card is card for move in played.moves)
    return "" if is_played else say("contrast.chance_lost", card=card.label)


def _bonus(position: KlondikePosition, column: int) -> str:
    hidden, multiplier = (
        len(position.columns[column - 1].down),
        position.rules.multipliers[column - 1],
    )
    key = "bonus_now" if hidden == 1 else "bonus_nearer"
    return say(f"contrast.{key}", multiplier=multiplier) if multiplier else ""


def _playable(position: KlondikePosition, line: KlondikeLine) -> dict[Card, Move]:
    """The seen cards that a line plays, or that can make progress right after it."""
    plans = [plan for plan in plans_in(position) if makes_progress(position, plan)]
    moves = [*(plan[-1] for plan in reversed(plans)), *line.moves]
    return {move.card: move for move in moves if move.card}


def _why_not(start: KlondikePosition, position: KlondikePosition, card: Card) -> str:
    if MASK in position.stock and card in start.waste and card not in position.waste[-1:]:
        return "buried"
    talon = position.waste + position.stock
    if card in talon and talon.index(card) not in dict(places_in_reach(position)):
        return "out_of_reach"
    return (
        "covered"
        if (found := position.find(card))
        and position.columns[found[0]].up[-1] is not card
        and _is_next(position, card)
        else "no_place"
    )


def _is_next(position: KlondikePosition, card: Card) -> bool:
    return card.rank == position.foundation_rank(card.suit) + 1


def _fits(position: KlondikePosition, card: Card) -> bool:
    tops = (up[-1] for _, up in position.columns if up)
    return _is_next(position, card) or any(card in FITS_ON[top] for top in tops)
