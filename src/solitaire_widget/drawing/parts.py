"""Converts a scene's piles into SVG fragments with bounding boxes, in back-to-front order."""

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


def lowest_edge(scene: Scene) -> int:
    tops = (y for pile in scene.piles for _, (_, y) in [*places_in(pile), (0, pile.at)])
    return max(tops) + CARD_HEIGHT


def around(at: Point, margin: int = 0) -> Box:
    x, y = at
    return x - margin, y - margin, x + CARD_WIDTH + margin, y + CARD_HEIGHT + margin


def places_in(pile: ScenePile) -> Iterator[tuple[int, Point]]:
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
            around(pile.at),
        )
    for index, at in places_in(pile):
        markup = _card(None if index < pile.backs else pile.cards[index], at, style)
        if pile.dim or pile.backs <= index < pile.face_down:
            markup += outline(at, 'opacity=".22"')
        yield Part(markup, around(at, 1))
    if pile.numbered:
        yield _number(x + (29 if pile.label else 50), y - 18, str(pile.target), style)
    if pile.label:
        colour = style.faded if pile.spent else style.accent
        yield text_part(x + (63 if pile.numbered else 50), y - 11, pile.label, colour)
    if pile.title:
        yield text_part(x + pile.title_width // 2, y - 9, pile.title, style.faded, size=17)
    if pile.caption:
        yield text_part(x + 50, y + 162, pile.caption, style.text, size=15)
    if pile.counted and pile.cards:
        count = text_part(x + 50, y + 127, str(len(pile.cards)), "#fff")
        pill = f'<rect x="{x + 29}" y="{y + 106}" width="42" height="28" rx="14"/>'
        yield Part(pill + count.markup, (x + 20, y + 104, x + 80, y + 136))


def _number(x: int, y: int, number: str, style: Style) -> Part:
    """Sentences call a column by this number."""
    disc = f'<circle cx="{x}" cy="{y}" r="13" fill="{style.text}"/>'
    digits = text_part(x, y + 6, number, style.flat, size=17)
    return Part(disc + digits.markup, (x - 14, y - 14, x + 14, y + 14))


def outline(at: Point, paint: str, height: int = CARD_HEIGHT) -> str:
    return f'<rect x="{at[0]}" y="{at[1]}" width="100" height="{height}" rx="8" {paint}/>'


def _card(card: Card | None, at: Point, style: Style) -> str:
    place = f'x="{at[0]}" y="{at[1]}"'
    if card is None:
        return f'<use href="#back-{style.back}" {place}/>'
    edge = outline(at, f'fill="none" stroke="{style.card_edge}"') if style.card_edge else ""
    return f'<use href="#face-{card}" {place} color="{style.inks[card.suit]}"/>{edge}'


def text_part(x: int, y: int, text: str, colour: str, size: int | None = None) -> Part:
    font = f' font-size="{size}"' if size else ""
    reach = 11 * len(text)  # no letter is wider than the font is tall
    markup = f'<text x="{x}" y="{y}" fill="{colour}"{font}>{escape(text)}</text>'
    return Part(markup, (x - reach, y - 22, x + reach, y + 8))
