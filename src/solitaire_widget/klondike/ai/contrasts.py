"""Says how two Klondike lines differ, in ways that the player could see."""

from collections.abc import Iterator

from ...core.cards import Card
from ...core.lines import Line, contrast, contrast_in_points
from ...core.observation import MASK
from ...words import joined, say
from ..position import KlondikePosition
from ..tableau import FITS_ON
from .bits import places_in_reach
from .progress import after, column_turned_up, plans_in

KlondikeLine = Line[KlondikePosition]
# Points explain a mistake only if the better line earns over this many times as many.
_CLEARLY_MORE = 1.5


def contrasts(played: KlondikeLine, better: KlondikeLine) -> Iterator[str | None]:
    """Each true difference in favour of the better line, from the most telling."""
    start = better.observation.masked
    ours, theirs = (_known(after(start, line.moves)) for line in (played, better))
    column, other = _column(better), _column(played)
    missed = _first_missed(ours, played, better)
    cause = _cause(start, ours, played, missed) if missed else ""
    # After a good move that spoils nothing, a learner would rightly ask: why not do both?
    is_either_or = bool(missed or played.moves[0].is_draw or not played.points)
    if column and not other and is_either_or:
        reason = contrast("turn_up", played, better, column=column)
        yield joined([reason, cause or _bonus(start, column)])
    spaces = [sum(not up for _, up in position.columns) for position in (ours, theirs)]
    if spaces[1] > spaces[0]:
        key = f"space.{start.rules.empty_column}"
        yield contrast(key, played, better, count=spaces[1], other=spaces[0])
    if column and other and column != other and missed:
        hidden = [len(start.columns[number - 1].down) for number in (other, column)]
        multipliers = [start.rules.multipliers[number - 1] for number in (other, column)]
        for key, (low, high) in (("multiplier", multipliers), ("hidden", hidden)):
            if high > low:
                values = {"column": column, "other": other, "low": low, "high": high}
                yield joined([contrast(key, played, better, **values), cause])
    # A card that a draw has covered may come up again.
    if missed and played.moves[-1].card and not _first_missed(theirs, better, played):
        yield contrast("missed", played, better, card=missed.label, cause=cause)
    points = contrast_in_points(played, better)
    earns_more = better.points > _CLEARLY_MORE * played.points
    if points and earns_more and is_either_or and (column or not other):
        yield joined([points, cause])
    odds = [
        sum(_fits(position, card) for card in better.observation.unseen)
        for position in (ours, theirs)
    ]
    if odds[1] > odds[0] + 1 and not (column or other) and is_either_or:
        yield joined(
            [contrast("odds.klondike", played, better, count=odds[1], other=odds[0]), cause]
        )


def _known(position: KlondikePosition) -> KlondikePosition:
    """The position without the card that has just been shown, which could not be foreseen."""
    columns = tuple(column for column in position.columns if MASK not in column.up)
    if MASK in position.waste:
        position = position._replace(waste=(), stock=(MASK,))
    return position._replace(columns=columns)


def _column(line: KlondikeLine) -> int | None:
    return column_turned_up(line.positions[-2], line.moves[-1])


def _first_missed(
    position: KlondikePosition, made: KlondikeLine, wanted: KlondikeLine
) -> Card | None:
    """The first card of the wanted line that has no such move in `position`, after the other."""
    cards_made = {move.card for move in made.moves}
    for move in (move for move in wanted.moves if move.card and move.card not in cards_made):
        plans = [
            plan
            for plan in plans_in(position)
            if plan[-1].card is move.card and (move.target != "F" or plan[-1].target == "F")
        ]
        if not plans:
            return move.card
        plan = min(plans, key=lambda plan: (plan[-1].target == "F") != (move.target == "F"))
        position = _known(after(position, plan))
    return None


def _bonus(position: KlondikePosition, column: int) -> str:
    hidden, multiplier = (
        len(position.columns[column - 1].down),
        position.rules.multipliers[column - 1],
    )
    key = "bonus_now" if hidden == 1 else "bonus_nearer"
    return say(f"contrast.{key}", multiplier=multiplier) if multiplier else ""


def _cause(
    start: KlondikePosition, position: KlondikePosition, played: KlondikeLine, card: Card
) -> str:
    """A sentence that says what has happened to a card that the played line has missed."""
    found, drawn = position.find(card), start
    if _is_out_of_reach(position, card):
        for move in played.moves:
            if _is_out_of_reach(drawn := drawn.moved(move), card):
                taken = move.card.label if move.card else ""
                key = "out_of_reach" if taken else "drawn_past"
                return say(f"contrast.cause.{key}", card=card.label, taken=taken)
    if card in start.waste and (MASK in position.stock or position.passes_left == 0):
        if card not in position.waste[-1:]:
            return say("contrast.cause.covered", card=card.label)
    elif found and position.columns[found[0]].up[-1] is not card and _is_next(position, card):
        return say("contrast.cause.covered", card=card.label)
    return say("contrast.cause.no_place", card=card.label)


def _is_out_of_reach(position: KlondikePosition, card: Card) -> bool:
    talon = position.waste + position.stock
    return card in talon and talon.index(card) not in dict(places_in_reach(position))


def about_an_empty_column(line: KlondikeLine) -> str:
    """A sentence if the line fills an empty column with a card that is not a king."""
    for move, position in zip(line.moves, line.positions, strict=False):
        is_empty = isinstance(move.target, int) and not position.columns[move.target - 1].up
        if is_empty and move.card and move.card.rank < 13:
            return say("contrast.any_card", column=move.target)
    return ""


def _is_next(position: KlondikePosition, card: Card) -> bool:
    return card.rank == position.foundation_rank(card.suit) + 1


def _fits(position: KlondikePosition, card: Card) -> bool:
    tops = (up[-1] for _, up in position.columns if up)
    return _is_next(position, card) or any(card in FITS_ON[top] for top in tops)
