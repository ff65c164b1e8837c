"""Converts a scene into SVG fragments with bounding boxes, in back-to-front order."""

import math
from collections import Counter
from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from ..core.cards import Card
from ..core.scene import (
    CARD_HEIGHT,
    CARD_WIDTH,
    FACE_DOWN_STEP,
    FACE_UP_STEP,
    SIDEWAYS_STEP,
    Point,
    Scene,
    ScenePile,
)
from .styles import Style

Box = tuple[int, int, int, int]  # left, top, right, bottom


class Part(NamedTuple):
    """A fragment of SVG, and its bounding box."""

    markup: str
    box: Box


def parts_of(scene: Scene, style: Style) -> Iterator[Part]:
    for x, y in (star.at for star in scene.stars if star.lit):
        markup = f'<use href="#star" transform="translate({x} {y})" color="{style.accent}"/>'
        yield Part(markup, (x - 55, y - 55, x + 55, y + 55))
    for pile in scene.piles:
        yield from _pile(pile, style)
    yield from _marks(scene, style)


def lowest_edge(scene: Scene) -> int:
    tops = (y for pile in scene.piles for _, (_, y) in [*_shown(pile), (0, pile.at)])
    return max(tops) + CARD_HEIGHT


def _around(at: Point, margin: int = 0) -> Box:
    x, y = at
    return x - margin, y - margin, x + CARD_WIDTH + margin, y + CARD_HEIGHT + margin


def _shown(pile: ScenePile) -> Iterator[tuple[int, Point]]:
    """The index and the place of each card that can be seen."""
    x, y = pile.at
    for index in range(pile.first_in_view, len(pile.cards)):
        yield index, (x, y)
        if pile.fan == "down":
            y += FACE_DOWN_STEP if index < pile.backs else FACE_UP_STEP
        else:
            x += SIDEWAYS_STEP


def _pile(pile: ScenePile, style: Style) -> Iterator[Part]:
    x, y = pile.at
    if pile.slot is not None and not pile.cards:
        sign = f'<use href="#sign-{pile.slot}" x="{x}" y="{y}" color="{style.text}"/>'
        yield Part(
            f'<g opacity=".3"><rect x="{x + 1}" y="{y + 1}" width="98" height="138" rx="8"'
            f' fill="none" stroke="{style.text}" stroke-width="2"/>{sign * bool(pile.slot)}</g>',
            _around(pile.at),
        )
    for index, at in _shown(pile):
        markup = _card(None if index < pile.backs else pile.cards[index], at, style)
        if pile.dim or pile.backs <= index < pile.face_down:
            markup += _outline(at, 'opacity=".22"')
        yield Part(markup, _around(at, 1))
    if pile.label:
        yield _text(x + 50, y - 10, pile.label, style.faded if pile.spent else style.accent)
    if pile.caption:
        yield _text(x + 50, y + 162, pile.caption, style.text, size=15)
    if pile.counted and pile.cards:
        count = _text(x + 50, y + 127, str(len(pile.cards)), "#fff")
        pill = f'<rect x="{x + 29}" y="{y + 106}" width="42" height="28" rx="14"/>'
        yield Part(pill + count.markup, (x + 20, y + 104, x + 80, y + 136))


def _marks(scene: Scene, style: Style) -> Iterator[Part]:
    # For each card and pile: its top left corner, and the height that is not covered.
    places: dict[str, tuple[Point, int]] = {}
    for pile in scene.piles:
        places[pile.id] = pile.at, CARD_HEIGHT
        for index, at in _shown(pile):
            places[pile.id] = at, CARD_HEIGHT
            is_covered = pile.fan == "down" and index < len(pile.cards) - 1
            for name in pile.cards[index], pile.exact_name(index):
                places[name] = at, FACE_UP_STEP if is_covered else CARD_HEIGHT

    def middle(name: str) -> Point:
        (x, y), height = places[name]
        return x + 70, y + height // 2

    rings, arrows, added, _, labels = scene.marks  # a picture leaves out the illegal moves
    for name in (*rings, *(start for start, end in added if start == end)):
        at, height = places[name]
        ring = _outline(at, f'fill="none" stroke="{style.mark}" stroke-width="6"', height)
        yield Part(ring, _around(at, 4))
    for names in (*arrows, *(arrow for arrow in added if arrow[0] != arrow[1])):
        (x1, y1), (x2, y2) = map(middle, names)
        length, angle = math.hypot(x2 - x1, y2 - y1), math.degrees(math.atan2(y2 - y1, x2 - x1))
        arrow = "".join(
            f'<path d="M0 0H{length:.0f}m-20-14l20 14-20 14" fill="none" stroke="{colour}"'
            f' stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
            f' transform="translate({x1} {y1})rotate({angle:.1f})"/>'
            for colour, width in ((style.mark_edge, 11), (style.mark, 7))
        )
        yield Part(arrow, (min(x1, x2) - 32, min(y1, y2) - 32, max(x1, x2) + 32, max(y1, y2) + 32))
    feet = {
        name: pile.id
        for pile in scene.piles
        for name in (pile.id, *pile.cards, *pile.exact_names_in_view())
    }
    taken: Counter[str] = Counter()
    for start, _, text in labels:
        # It is at the foot of the pile that its arrow leaves, clear of every rank and suit.
        (x, y), reach = places[feet[start]][0], 15
        x, y = x + reach * (2 * taken[feet[start]] + 1), y + CARD_HEIGHT - 6
        taken[feet[start]] += 1
        label = _text(x, y + 7, text, "#fff")
        pill = f'<rect x="{x - reach}" y="{y - 15}" width="{2 * reach}" height="30" rx="15"'
        yield Part(f'{pill} stroke="{style.mark}" stroke-width="3"/>{label.markup}', label.box)


def _outline(at: Point, paint: str, height: int = CARD_HEIGHT) -> str:
    return f'<rect x="{at[0]}" y="{at[1]}" width="100" height="{height}" rx="8" {paint}/>'


def _card(card: Card | None, at: Point, style: Style) -> str:
    place = f'x="{at[0]}" y="{at[1]}"'
    if card is None:
        return f'<use href="#back-{style.back}" {place}/>'
    edge = _outline(at, f'fill="none" stroke="{style.card_edge}"') if style.card_edge else ""
    return f'<use href="#face-{card}" {place} color="{style.inks[card.suit]}"/>{edge}'


def _text(x: int, y: int, text: str, colour: str, size: int | None = None) -> Part:
    font = f' font-size="{size}"' if size else ""
    reach = 11 * len(text)  # no letter is wider than the font is tall
    markup = f'<text x="{x}" y="{y}" fill="{colour}"{font}>{escape(text)}</text>'
    return Part(markup, (x - reach, y - 22, x + reach, y + 8))
