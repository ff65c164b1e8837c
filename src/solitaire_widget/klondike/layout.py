"""A Klondike position as a scene."""

from ..core.cards import SUITS, card_of
from ..core.scene import CARD_WIDTH, SIDEWAYS_STEP, Draw, Gauge, Point, Scene, ScenePile
from ..words import say
from .position import KlondikePosition
from .rules import bonus_factor, bonus_falls_at

_MARGIN, _PITCH, _TOP, _COLUMNS_TOP = 12, 112, 32, 216
_WIDTH = 2 * _MARGIN + 6 * _PITCH + 100
_NARROW_MARGIN, _NARROW_PITCH, _NARROW_TOP, _NARROW_COLUMNS_TOP = 5, 104, 42, 268
_NARROW_WIDTH = 2 * _NARROW_MARGIN + 6 * _NARROW_PITCH + 100
_FALLS_SENT = 60


def scene(position: KlondikePosition, score: int, ms_left: int, timed: bool) -> Scene:
    rules, _, stock, waste, foundations, turned_over = position
    factor = bonus_factor(rules, ms_left)
    coming = range(factor, max(0, factor - _FALLS_SENT), -1) if timed else ()
    falls_at = tuple(bonus_falls_at(rules, value) for value in coming)
    if stock:
        draw = Draw("stock", "waste", min(rules.draw, len(stock)))
    else:
        draw = Draw("waste", "stock", len(waste))
    gauges = [Gauge("bonus", say("klondike.bonus_factor"), factor, falls_at)]
    if rules.passes:
        gauges.append(Gauge("pass", say("klondike.pass"), f"{turned_over + 1} / {rules.passes}"))
    hidden = sum(len(column.down) for column in position.columns)
    left = hidden + sum(len(column.up) for column in position.columns) + len(stock) + len(waste)
    return Scene(
        title=say("klondike.title"),
        look="felt",
        size=(_WIDTH, 700),
        narrow_size=(_NARROW_WIDTH, 790),
        piles=(*_stock_and_waste(position), *_foundations(position), *_columns(position)),
        gauges=tuple(gauges),
        score=score,
        ms_left=ms_left if timed else None,
        draw=draw if position.can_draw else None,
        tally=say("klondike.tally", home=sum(foundations), left=left, hidden=hidden)
        if left
        else "",
    )


def _narrow(index: int, top: int = _NARROW_TOP) -> Point:
    return _NARROW_MARGIN + index * _NARROW_PITCH, top


def _stock_and_waste(position: KlondikePosition) -> list[ScenePile]:
    return [
        ScenePile(
            "stock",
            say("klondike.stock"),
            (_MARGIN, _TOP),
            position.stock[::-1],
            face_down=len(position.stock),
            slot=("lock" if position.passes_left == 0 else "again") if position.waste else "",
            narrow_at=_narrow(0),
            counted=True,
            draws=True,
            key="d",
            title=say("klondike.stock"),
            swaps_sides=True,
        ),
        ScenePile(
            "waste",
            say("klondike.waste"),
            (_MARGIN + _PITCH, _TOP),
            position.waste,
            narrow_at=_narrow(1),
            fan="right",
            spread=position.rules.draw,
            grab="top",
            key="w",
            title=say("klondike.waste"),
            title_width=CARD_WIDTH + SIDEWAYS_STEP * max(position.rules.draw - 1, 1),
            swaps_sides=True,
        ),
    ]


def _foundations(position: KlondikePosition) -> list[ScenePile]:
    return [
        ScenePile(
            f"foundation-{suit}",
            say("klondike.foundation", suit=say(f"game.suit.{suit}")),
            (_MARGIN + (3 + index) * _PITCH, _TOP),
            tuple(card_of(rank + 1, suit) for rank in range(position.foundations[index])),
            narrow_at=_narrow(3 + index),
            slot=suit,
            grab="top" if position.rules.take_back else "",
            target="F",
            suit=suit,
            in_sentence=say("game.its_foundation"),
            key="f",
            row=1,
            title="" if index else say("klondike.foundations"),
            title_width=CARD_WIDTH + 3 * _PITCH,
            swaps_sides=True,
        )
        for index, suit in enumerate(SUITS)
    ]


def _columns(position: KlondikePosition) -> list[ScenePile]:
    multipliers = position.rules.multipliers
    return [
        ScenePile(
            f"column-{index + 1}",
            say("klondike.column", column=index + 1),
            (_MARGIN + index * _PITCH, _COLUMNS_TOP),
            down + up,
            face_down=len(down),
            narrow_at=_narrow(index, _NARROW_COLUMNS_TOP),
            fan="down",
            slot="K" if position.rules.empty_column == "king" else "",
            label=f"{multipliers[index]}X" if multipliers[index] else "",
            numbered=True,
            in_sentence=say("game.column", column=index + 1),
            spent=not down,
            grab="run",
            target=index + 1,
            key=str(index + 1),
        )
        for index, (down, up) in enumerate(position.columns)
    ]
