"""Scenes as SVG. The same scene always gives the same text, so notebooks can compare it."""

import base64
import textwrap
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from ..core.scene import Scene
from ..words.language import language_for
from .art import definitions, uses
from .parts import lowest_edge, parts_of
from .styles import Style, style_for

HEADER, FOOTER, CAPTION_LINE = 48, 40, 32
PIXELS_PER_UNIT = 0.66
FONT = 'font-family="system-ui,sans-serif" font-size="20" font-weight="600"'
_GAP, _CAPTION_LETTER = 16, 14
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
    cards_end = max(least_height, *(HEADER + lowest_edge(scene) + FOOTER for scene, _ in scenes))
    height = cards_end + CAPTION_LINE * max(map(len, captions))
    drawn, left = "", 0
    for (scene, _), look, lines in zip(scenes, styles, captions, strict=True):
        cards = "".join(part.markup for part in parts_of(scene, look))
        markup = background(scene, look, height) + scoreboard(scene, look)
        markup += f'<g transform="translate(0 {HEADER})" text-anchor="middle">{cards}</g>'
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


def scoreboard(scene: Scene, style: Style) -> str:
    readings = "\u2003".join(
        f'<tspan font-weight="400">{escape(label)} </tspan>'
        f'<tspan fill="{style.accent}">{escape(value)}</tspan>'
        for label, value in scene.readings()
    )
    return (
        f'<g fill="{style.text}"><text x="16" y="34" font-size="24">{escape(scene.title)}</text>'
        f'<text x="{scene.size[0] - 16}" y="34" text-anchor="end">{readings}</text></g>'
    )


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
        return ", ".join([*caption_lines(caption, 10**5), scene.title, *readings])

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
