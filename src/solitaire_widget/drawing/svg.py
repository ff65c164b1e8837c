"""Scenes as SVG. The same scene always gives the same text, so notebooks can compare it."""

import base64
import textwrap
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from ..core.scene import Scene, gauge_name
from ..words.language import language_for
from .art import definitions, uses
from .marks import marks_of
from .parts import Box, Part, lowest_edge, parts_of
from .styles import Style, style_for

HEADER, FOOTER, CAPTION_LINE = 48, 40, 32
PIXELS_PER_UNIT = 0.66
FONT = 'font-family="system-ui,sans-serif" font-size="20" font-weight="600"'
_GAP, _CAPTION_LETTER, _READING_LETTER = 16, 14, 11
_ROOM_FOR_NOTES = 80
_SKY = "".join(f"M{n * 379 % 1009} {n * n * 53 % 601}h0" for n in range(1, 60))


class CaptionedScene(NamedTuple):
    """A scene and its caption: one section of a picture, or one frame of an animation."""

    scene: Scene
    caption: str = ""


def in_language(scenes: Iterable[CaptionedScene], choice: object) -> list[CaptionedScene]:
    language = language_for(choice)
    return [
        CaptionedScene(scene.in_language(language), language.text(words)) for scene, words in scenes
    ]


def scene_svg(scene: Scene) -> str:
    return sheet_svg([CaptionedScene(scene)])


def sheet_svg(
    scenes: Sequence[CaptionedScene], style: str = "table", scale: float = 1, least_height: int = 0
) -> str:
    """Draw the scenes side by side, each as tall as the tallest."""
    styles = [style_for(scene.look, style) for scene, _ in scenes]
    captions = [caption_lines(caption, scene.size[0]) for scene, caption in scenes]
    noted = [name for scene, _ in scenes for name, _ in scene.marks.notes]
    on_gauges = sum(name.startswith(gauge_name("")) for name in noted)
    header = HEADER + _ROOM_FOR_NOTES * bool(on_gauges)
    bottom = max(lowest_edge(scene) for scene, _ in scenes) + FOOTER
    bottom += _ROOM_FOR_NOTES // 2 * min(len(noted) - on_gauges, 4)
    cards_end = max(least_height, header + bottom)
    height = cards_end + CAPTION_LINE * max(map(len, captions))
    drawn, left = "", 0
    for (scene, _), look, lines in zip(scenes, styles, captions, strict=True):
        cards = "".join(part.markup for part in table_parts(scene, look, header, bottom))
        markup = background(scene, look, height) + scoreboard(scene, look)
        markup += f'<g transform="translate(0 {header})" text-anchor="middle">{cards}</g>'
        markup += caption_markup(lines, scene.size[0], cards_end, look)
        drawn += f'<g transform="translate({left} 0)">{markup}</g>' if left else markup
        left += scene.size[0] + _GAP
    width, pixels = left - _GAP, PIXELS_PER_UNIT * scale
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img"'
        f' width="{round(width * pixels)}" height="{round(height * pixels)}" {FONT}>'
        f"<title>{escape(description(scenes))}</title>{defined(styles, drawn)}{drawn}</svg>"
    )


def defined(styles: Iterable[Style], markup: str) -> str:
    """Return a <defs> element with everything that `markup` refers to."""
    gradients = "".join(
        f'<radialGradient id="{name}" r=".8"><stop stop-color="{inner}"/>'
        f'<stop offset="1" stop-color="{outer}"/></radialGradient>'
        for name, (inner, outer) in {style.name: style.background for style in styles}.items()
    )
    return f"<defs>{gradients}{definitions(uses(markup))}</defs>"


def background(scene: Scene, style: Style, height: int) -> str:
    sky = f'<path d="{_SKY}" stroke="#fff" stroke-width="2.5" stroke-linecap="round" opacity=".6"/>'
    edge = ' stroke="#bbb"' if style.card_edge else ""
    cloth = f'<rect width="{scene.size[0]}" height="{height}" rx="16" fill="url(#{style.name})"'
    return f"{cloth}{edge}/>{sky * (style.name == 'night')}"


def table_parts(scene: Scene, style: Style, header: int, bottom: int) -> list[Part]:
    """The piles and their highlights. They are placed from the top of the cards, below `header`."""
    piles, width = [*parts_of(scene, style)], scene.size[0]
    gauges = {
        gauge_name(gauge.id): (left + 4, 9 - header, right - 4, 45 - header)
        for gauge, (left, right) in zip(scene.scoreboard(), _reading_edges(scene), strict=True)
    }
    room: Box = 8, HEADER + 14 - header, width - 8, bottom - 6
    return [*piles, *marks_of(scene, style, gauges, room, [part.box for part in piles])]


def _reading_edges(scene: Scene) -> list[tuple[int, int]]:
    """A text's width depends on the font, so each reading is centred in a space of its own."""
    edges, right = [], scene.size[0] - 8
    for label, value in reversed(scene.readings()):
        left = right - _READING_LETTER * len(f"{label} {value}") - 26
        edges.append((left, right))
        right = left
    return edges[::-1]


def scoreboard(scene: Scene, style: Style) -> str:
    readings = "".join(
        f'<text x="{(left + right) // 2}" y="34" text-anchor="middle">'
        f'<tspan font-weight="400">{escape(label)} </tspan>'
        f'<tspan fill="{style.accent}">{escape(value)}</tspan></text>'
        for (label, value), (left, right) in zip(
            scene.readings(), _reading_edges(scene), strict=True
        )
    )
    title = f'<text x="16" y="34" font-size="24">{escape(scene.title)}</text>'
    return f'<g fill="{style.text}">{title}{readings}</g>'


def caption_lines(caption: str, width: int) -> list[str]:
    printable = "".join(letter if letter.isprintable() else " " for letter in caption)
    return textwrap.wrap(printable, (width - 2 * _GAP) // _CAPTION_LETTER)


def caption_markup(lines: list[str], width: int, top: int, style: Style) -> str:
    return "".join(
        f'<text x="{width // 2}" y="{top + 14 + CAPTION_LINE * number}" font-size="23"'
        f' font-weight="400" text-anchor="middle" fill="{style.text}">{escape(line)}</text>'
        for number, line in enumerate(lines)
    )


def description(scenes: Sequence[CaptionedScene]) -> str:
    def one(scene: Scene, caption: str) -> str:
        readings = (f"{label} {value}" for label, value in scene.readings())
        notes = (line for _, note in scene.marks.notes for line in caption_lines(note, 10**5))
        return ", ".join([*caption_lines(caption, 10**5), scene.title, *readings, *notes])

    return "; ".join(one(*captioned) for captioned in scenes)


def as_image(scene: Scene) -> str:
    return sheet_image([CaptionedScene(scene)])


def sheet_image(scenes: Sequence[CaptionedScene]) -> str:
    """An HTML <img> that holds the picture."""
    return (
        f'<img alt="{escape(description(scenes))}" style="max-width:100%;height:auto"'
        f' src="{data_url(sheet_svg(scenes))}">'
    )


def data_url(svg: str) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
