"""A position of a user's game as a scene."""

from ..core.moves import Target
from ..core.scene import (
    CARD_HEIGHT,
    CARD_WIDTH,
    FACE_DOWN_STEP,
    FACE_UP_STEP,
    SIDEWAYS_STEP,
    Draw,
    Gauge,
    Point,
    Scene,
    ScenePile,
)
from ..words import say
from .pile_checks import drawing_order
from .piles import Pile
from .plan import Plan
from .position import PatiencePosition, pile_name, place_of

_MARGIN, _PITCH, _LABEL = 12, 112, 40
_NARROW_MARGIN, _NARROW_PITCH, _LABELS_ACROSS_A_PHONE = 4, 104, 15
_OVERLAP_STEP = 76  # from one row of overlapping piles to the next
# Room for fanned piles to grow, and a minimum size so that a small game's cards are not huge.
_GROWTH, _LEAST_SIZE = 2 * FACE_UP_STEP, (600, 560)


def scene(position: PatiencePosition, score: int, ms_left: int, timed: bool) -> Scene:
    plan = position.plan
    lefts, width = _lefts(plan, _PITCH, _MARGIN)
    narrow_lefts, narrow_width = _lefts(plan, _NARROW_PITCH, _NARROW_MARGIN)
    tops, height = _tops(plan, _LABEL)
    # A label has a minimum size in pixels, so it needs more room when a phone shows many columns.
    narrow_tops, narrow_height = _tops(plan, max(_LABEL, narrow_width // _LABELS_ACROSS_A_PHONE))
    rows = [*tops]
    piles = []
    for name in drawing_order(dict(zip(plan.names, plan.piles, strict=True))):
        index = plan.index[name]
        row = plan.piles[index].at[1]
        places = (lefts[index], tops[row]), (narrow_lefts[index], narrow_tops[row])
        piles.append(_pile(position, index, *places, rows.index(row)))
    movers = {
        move: f"{move.card}@{transfer.move.source}#{place_of(transfer)}"
        for move, transfer in position.actions.items()
        if transfer
    }
    return Scene(
        title=plan.name,
        look="felt",
        size=(width, height),
        narrow_size=(narrow_width, narrow_height),
        piles=tuple(piles),
        gauges=_gauges(position),
        score=score,
        ms_left=ms_left if timed else None,
        draw=_draw(position),
        tally="",
        movers=movers if plan.has_equal_cards else None,
    )


def _gauges(position: PatiencePosition) -> tuple[Gauge, ...]:
    if not (most := position.plan.most_redeals):
        return ()
    return (Gauge("redeals", say("patience.redeals_left"), most - position.redeals_used),)


def _draw(position: PatiencePosition) -> Draw | None:
    transfers = position.mechanics.draw_transfers(position.state)
    if len(transfers) != 1 or None not in position.actions.values():
        return None
    return Draw(str(transfers[0].move.source), str(transfers[0].move.target), transfers[0].count)


def _pile(
    position: PatiencePosition, index: int, at: Point, narrow_at: Point, row: int
) -> ScenePile:
    plan, cards = position.plan, position.cards[index]
    name, pile, is_stock = plan.names[index], plan.piles[index], index == plan.stock
    overlaps, spread = index in plan.overlapping, _spread(plan, index)
    default_label = "" if overlaps else str(name)
    return ScenePile(
        str(name),
        pile.label or pile_name(name),
        at,
        cards,
        face_down=position.face_down[index],
        narrow_at=narrow_at,
        fan="down" if pile.fanned else "right" if spread else "",
        spread=spread,
        slot=_slot(position, index),
        label=default_label if pile.label is None else pile.label,
        in_sentence=position.name_in_sentence(index),
        spent=True,
        counted=is_stock or (len(cards) > 1 and not pile.fanned and not spread),
        dim=bool(position.mechanics.covers_of(position.state, index)),
        grab="" if is_stock else "run" if pile.fanned else "top",
        target=None if is_stock else name,
        draws=is_stock,
        key="d" if is_stock else _key(plan, name),
        row=row,
    )


def _slot(position: PatiencePosition, index: int) -> str | None:
    plan = position.plan
    if index == plan.stock:
        if position.mechanics.draw_transfers(position.state):
            return "again"
        return "lock" if plan.most_redeals == position.redeals_used > 0 else ""
    if index not in plan.overlapping:
        return ""
    # An outline would cross the cards beneath, so it is drawn only where a card may go.
    is_target = any(
        transfer and transfer.target.index == index for transfer in position.actions.values()
    )
    return "" if is_target and not position.cards[index] else None


def _key(plan: Plan, name: Target) -> str:
    if isinstance(name, str):
        return "w" * (name == "waste")
    # With ten or more piles, number keys are ambiguous: 12 would move pile 1 to pile 2.
    return "" if any(isinstance(other, int) and other > 9 for other in plan.names) else str(name)


def _spread(plan: Plan, index: int) -> int:
    """How many cards of the waste to spread sideways: those of one draw, if there is room."""
    pile = plan.piles[index]
    if plan.stock is None or plan.draws_to != [index] or pile.fanned:
        return 0
    count, (column, row) = plan.piles[plan.stock].draw, pile.at
    reach = column + 1 + (count - 1) / 2
    beside = (one.at[0] for one in plan.piles if abs(one.at[1] - row) < 1 or plan.overlapping)
    return count if count > 1 and not any(column < other < reach for other in beside) else 0


def _lefts(plan: Plan, pitch: int, margin: int) -> tuple[list[int], int]:
    """The left edge of each pile, and the width of the scene."""
    lefts = [round((pile.at[0] - 1) * pitch) for pile in plan.piles]
    across = CARD_WIDTH + max(
        left + SIDEWAYS_STEP * max(0, _spread(plan, index) - 1) for index, left in enumerate(lefts)
    )
    width = max(across + 2 * margin, _LEAST_SIZE[0])
    return [left + (width - across) // 2 for left in lefts], width


def _tops(plan: Plan, label: int) -> tuple[dict[float, int], int]:
    """The top of each row, and the height of the scene. A row fits its longest pile as dealt."""
    tops: dict[float, int] = {}
    for row in sorted({pile.at[1] for pile in plan.piles}):
        tops[row] = max(
            (
                tops[plan.piles[above].at[1]] + _distance(plan, above, below, label)
                for above in plan.indexes
                for below in plan.indexes
                if plan.piles[above].at[1] < row == plan.piles[below].at[1]
            ),
            default=label,
        )
    bottom = max(tops[pile.at[1]] + _height(pile) for pile in plan.piles)
    return tops, max(bottom + _LABEL, _LEAST_SIZE[1])


def _distance(plan: Plan, above: int, below: int, label: int) -> int:
    """How far below one pile another must begin."""
    upper, lower = plan.piles[above], plan.piles[below]
    across, down = abs(upper.at[0] - lower.at[0]), lower.at[1] - upper.at[1]
    if {above, below} <= plan.overlapping:
        is_apart = down > 1 and not any(upper.at[1] < p.at[1] < lower.at[1] for p in plan.piles)
    else:
        is_apart = across < 1 or not plan.overlapping
    if is_apart:
        return _height(upper) + label
    fan = _height(upper) - CARD_HEIGHT if across < 1 else 0
    return fan + round(_OVERLAP_STEP * min(1, 2 * down))


def _height(pile: Pile) -> int:
    if not pile.fanned:
        return CARD_HEIGHT
    face_up = max(0, len(pile.cards) - pile.face_down - 1)
    return CARD_HEIGHT + pile.face_down * FACE_DOWN_STEP + face_up * FACE_UP_STEP + _GROWTH
