"""A position of a user's game as a scene."""

from ..core import scene as drawn
from ..core.moves import Target
from ..core.scene import CARD_HEIGHT, CARD_WIDTH, FACE_DOWN_STEP, FACE_UP_STEP, Draw, Scene
from .piles import Pile
from .plan import Plan
from .position import PatiencePosition, pile_name

_MARGIN, _PITCH, _LABEL = 12, 112, 40
# Room for fanned piles to grow, and a minimum size so that a small game's cards are not huge.
_GROWTH, _LEAST_SIZE = 2 * FACE_UP_STEP, (600, 560)


def scene(position: PatiencePosition, score: int, ms_left: int, timed: bool) -> Scene:
    plan, draw = position.plan, position.next_draw()
    places, size = _places(plan)
    piles = tuple(
        _pile(plan, name, places[name], position, index) for index, name in enumerate(plan.names)
    )
    return Scene(
        title=plan.name,
        look="felt",
        size=size,
        piles=piles,
        gauges=(),
        score=score,
        ms_left=ms_left if timed else None,
        draw=Draw(str(draw[0][0]), str(draw[0][1]), draw[0][2]) if len(draw) == 1 else None,
        tally="",
    )


def _pile(
    plan: Plan, name: Target, at: drawn.Point, position: PatiencePosition, index: int
) -> drawn.ScenePile:
    pile, is_stock = plan.piles[name], name == plan.stock
    return drawn.ScenePile(
        str(name),
        pile_name(name),
        at,
        position.cards[index],
        face_down=position.face_down[index],
        fan="down" if pile.fanned else "",
        slot="again" if is_stock and position.next_draw() else "",
        label=str(name),
        spent=True,
        counted=is_stock,
        grab="" if is_stock else "run" if pile.fanned else "top",
        target=None if is_stock else name,
        draws=is_stock,
        key=_key(plan, name),
        row=round(pile.at[1]),
    )


def _key(plan: Plan, name: Target) -> str:
    if isinstance(name, int):
        # With ten or more piles, number keys are ambiguous: 12 would move pile 1 to pile 2.
        return (
            "" if any(isinstance(other, int) and other > 9 for other in plan.names) else str(name)
        )
    return "d" if name == plan.stock else "w" * (name == "waste")


def _places(plan: Plan) -> tuple[dict[Target, drawn.Point], drawn.Point]:
    """Return the piles' places and the scene's size. A row fits its longest pile as dealt."""
    tops, bottom = {}, _LABEL
    for row in sorted({pile.at[1] for pile in plan.piles.values()}):
        tops[row] = bottom
        bottom += _LABEL + max(_height(pile) for pile in plan.piles.values() if pile.at[1] == row)
    across = round((max(pile.at[0] for pile in plan.piles.values()) - 1) * _PITCH) + CARD_WIDTH
    width = max(across + 2 * _MARGIN, _LEAST_SIZE[0])
    places = {
        name: ((width - across) // 2 + round((pile.at[0] - 1) * _PITCH), tops[pile.at[1]])
        for name, pile in plan.piles.items()
    }
    return places, (width, max(bottom, _LEAST_SIZE[1]))


def _height(pile: Pile) -> int:
    if not pile.fanned:
        return CARD_HEIGHT
    face_up = max(0, len(pile.cards) - pile.face_down - 1)
    return CARD_HEIGHT + pile.face_down * FACE_DOWN_STEP + face_up * FACE_UP_STEP + _GROWTH
