"""Says how two Universe lines differ, in ways that the player could see."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.cards import Card
from ...core.lines import Line, MoveSequence, contrast, contrast_in_points
from ...core.moves import MOVES, Move
from ...core.observation import MASK
from ...core.phrasing import move_in_words
from ...words import joined, say
from ..position import UniversePosition
from ..rules import fits

UniverseLine = Line[UniversePosition]


class Series(NamedTuple):
    """The longest series of known cards that starts with a move, and how it leaves the cards."""

    moves: MoveSequence
    points: int
    end: UniversePosition


def series_from(position: UniversePosition, move: Move) -> Series:
    """`position` is masked. A base or a card that is not yet known is never played on or with."""
    best: dict[object, Series] = {}

    def longest(before: UniversePosition, move: Move) -> Series:
        now = before.moved(move)
        if (key := (now.table, now.bases)) not in best:
            onward = (longest(now, following) for following in _known_moves(now))
            best[key] = max(onward, key=_merit, default=Series((), 0, now))
        moves, points, end = best[key]
        price = before.rules.base_points[int(move.target or 1) - 1] * before.round
        return Series((move, *moves), price + points, end)

    return longest(position, move) if move.card else Series((move,), 0, position)


def _merit(series: Series) -> tuple[int, ...]:
    return len(series.moves), series.points, len(series.end.free_cards())


def _known_moves(position: UniversePosition) -> Iterator[Move]:
    for card in _known(position.free_cards()):
        for number, base in enumerate(position.bases, 1):
            if base is not MASK and fits(card.rank, base.rank, position.rules.wrap):
                yield MOVES[card][number]


def _known(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if card is not MASK]


def contrasts(played: UniverseLine, better: UniverseLine) -> Iterator[str | None]:
    """Each true difference in favour of the better move, from the most telling."""
    observation, first, other = better.observation, better.moves[0], played.moves[0]
    start, scene = observation.masked, observation.scene()

    def reason(key: str, **values: object) -> str:
        names = (move_in_words(move, "mentioned", scene) for move in (other, first))
        return say(f"contrast.{key}", played=next(names), better=next(names), **values)

    if start.is_mistake(other):
        yield reason("wrong_card", count=-played.earnings[0])
        return
    ours, theirs = series_from(start, other), series_from(start, first)
    if other.is_draw:
        yield joined(
            [
                contrast("draw", played, better, count=better.points),
                say("contrast.series_ended", count=start.series) if start.series > 1 else "",
            ]
        )
    if first.is_draw or other.is_draw:
        return
    if theirs.end.is_won and not ours.end.is_won:
        yield reason("series.clears", cards=_listed(theirs.moves, 1))
    if len(theirs.moves) > len(ours.moves):
        key = "series.shorter" if ours.moves[1:] else "series.ends"
        yield reason(key, cards=_listed(theirs.moves, 1), count=len(ours.moves) - 1)
    if theirs.end.stars > ours.end.stars:
        yield reason("star")
    if theirs.points > ours.points:
        yield reason(
            "series.points", count=theirs.points, other=ours.points, cards=_listed(theirs.moves)
        )
    after = [start.moved(move) for move in (other, first)]
    freed = [len(position.free_cards()) - len(start.free_cards()) + 1 for position in after]
    if freed[1] > freed[0]:
        can_wait = say("contrast.star_can_wait") if after[0].stars > start.stars else ""
        yield joined([reason("frees", count=freed[1], other=freed[0]), can_wait])
    for key, odds in (
        (
            "odds.free",
            [_fitting(observation.unseen, now, now.free_cards()) for now in (ours.end, theirs.end)],
        ),
        ("odds.bases", [_fitting(observation.unseen, now, now.bases) for now in after]),
    ):
        if odds[1] > odds[0] + 1 and (key == "odds.free" or MASK in start.table):
            yield reason(key, count=odds[1], other=odds[0])
    followers = [_fitting(_known(tuple(filter(None, now.table))), now, now.bases) for now in after]
    if followers[1] > followers[0]:
        yield reason("followers", count=followers[1], other=followers[0])
    yield contrast_in_points(played, better)


def _fitting(cards: Sequence[Card], position: UniversePosition, partners: Sequence[Card]) -> int:
    """How many of the cards are next in rank to any of the partners."""
    wrap, ranks = position.rules.wrap, {card.rank for card in _known(partners)}
    return sum(any(fits(card.rank, rank, wrap) for rank in ranks) for card in cards)


def _listed(moves: MoveSequence, first: int = 0) -> str:
    """The cards from this index on. A base is named wherever the series changes to another."""
    names = [
        move.card.label
        if move.target == before.target
        else say("contrast.on_base", card=move.card.label, base=move.target)
        for before, move in zip((moves[0], *moves), moves, strict=False)
        if move.card
    ]
    return joined(names[first:], say("lesson.then"))
