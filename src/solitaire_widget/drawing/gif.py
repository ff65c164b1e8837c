"""Renders a sequence of scenes as an animated GIF.

Frames share nearly all their parts. So each distinct part is rendered once, on a sprite sheet, and
each frame is assembled from those sprites.
"""

from __future__ import annotations

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from ..support.extras import require
from ..support.progress import with_progress
from . import svg
from .parts import Box, Part, lowest_edge
from .png import as_png
from .styles import Style, style_for
from .svg import CAPTION_LINE, FOOTER, HEADER, CaptionedScene

if TYPE_CHECKING:
    from PIL.Image import Image

_PURPOSE = "Saving an animation"
_SHEET_PIXELS = 2400
_FRAMES_A_BATCH = 200
_FRAMES_FOR_THE_PALETTE = 4
_LAST_FRAME_MS = 2500


def as_gif(
    scenes: Sequence[CaptionedScene], seconds_each: float, scale: float, style: str, progress: bool
) -> bytes:
    pillow = require("PIL.Image", _PURPOSE)
    look = style_for(scenes[0].scene.look, style)
    # A gradient would show bands in 256 colours.
    flat = look._replace(background=(look.flat, look.flat))
    builder = _FrameBuilder(scenes, flat, scale * svg.PIXELS_PER_UNIT)
    # All frames share one palette, with no dithering, so only changed pixels are stored again.
    palette = builder.palette()
    frames = (
        frame.quantize(palette=palette, dither=pillow.Dither.NONE)
        for frame in with_progress(builder.frames(), len(scenes), "frame", progress)
    )
    durations = [round(seconds_each * 1000)] * (len(scenes) - 1) + [_LAST_FRAME_MS]
    file = io.BytesIO()
    options = {"duration": durations, "loop": 0, "optimize": False}
    next(frames).save(file, "GIF", save_all=True, append_images=frames, **options)
    return file.getvalue()


class _FrameBuilder:
    """Builds the frames of an animation by pasting cached sprites on to a background."""

    def __init__(self, scenes: Sequence[CaptionedScene], style: Style, pixels: float) -> None:
        self._scenes, self._style, self._pixels = scenes, style, pixels
        self._width = scenes[0].scene.size[0]
        self._cards_end = max(lowest_edge(scene) for scene, _ in scenes) + FOOTER
        lines = max(len(svg.caption_lines(caption, self._width)) for _, caption in scenes)
        self._bottom = self._cards_end + CAPTION_LINE * lines
        self._sprites: dict[Part, Image] = {}
        background = svg.background(scenes[0].scene, style, HEADER + self._bottom)
        whole = self._above_cards(background, HEADER + self._bottom)
        self._render([whole, *self._parts_in(scenes[:_FRAMES_A_BATCH])])
        edge = require("PIL.Image", _PURPOSE).new(
            "RGB", self._sprites[whole].size, style.background[1]
        )
        edge.paste(self._sprites[whole], mask=self._sprites[whole])
        self._background: Image = edge

    def frames(self) -> Iterator[Image]:
        for first in range(0, len(self._scenes), _FRAMES_A_BATCH):
            batch = self._scenes[first : first + _FRAMES_A_BATCH]
            needed = self._parts_in(batch)
            self._sprites = {part: self._sprites[part] for part in needed if part in self._sprites}
            self._render(needed)
            yield from map(self._frame, batch)

    def palette(self) -> Image:
        pillow, batch = require("PIL.Image", _PURPOSE), self._scenes[:_FRAMES_A_BATCH]
        samples = batch[:: math.ceil(len(batch) / _FRAMES_FOR_THE_PALETTE)]
        width, height = self._background.size
        strip = pillow.new("RGB", (width, height * len(samples)))
        for number, captioned in enumerate(samples):
            strip.paste(self._frame(captioned), (0, height * number))
        small = strip.resize((width // 2 + 1, strip.height // 2 + 1), pillow.Resampling.NEAREST)
        colours: Image = small.quantize(256, pillow.Quantize.MAXCOVERAGE, kmeans=1)
        return colours

    def _above_cards(self, markup: str, height: int) -> Part:
        """Make a part that is positioned from the top of the picture, not of the card area."""
        moved = f'<g transform="translate(0 {-HEADER})" text-anchor="start">{markup}</g>'
        return Part(moved, (0, -HEADER, self._width, height - HEADER))

    def _parts(self, captioned: CaptionedScene) -> Iterator[Part]:
        yield self._above_cards(svg.scoreboard(captioned.scene, self._style), HEADER)
        yield from svg.table_parts(captioned.scene, self._style, HEADER, self._cards_end)
        lines = svg.caption_lines(captioned.caption, self._width)
        caption = svg.caption_markup(lines, self._width, self._cards_end, self._style)
        yield Part(caption, (0, self._cards_end - 12, self._width, self._bottom))

    def _parts_in(self, scenes: Iterable[CaptionedScene]) -> list[Part]:
        return [*dict.fromkeys(part for captioned in scenes for part in self._parts(captioned))]

    def _frame(self, captioned: CaptionedScene) -> Image:
        frame = self._background.copy()
        for part in self._parts(captioned):
            sprite = self._sprites[part]
            frame.paste(sprite, self._in_pixels(part.box)[:2], sprite)
        return frame

    def _in_pixels(self, box: Box) -> Box:
        left, top, right, bottom = box
        return (
            math.floor(left * self._pixels),
            math.floor((top + HEADER) * self._pixels),
            math.ceil(right * self._pixels),
            math.ceil((bottom + HEADER) * self._pixels),
        )

    def _render(self, parts: Iterable[Part]) -> None:
        """Render the parts that have no sprite yet, packed into rows with the tallest first."""
        new = [part for part in parts if part not in self._sprites]
        shelved: dict[Part, Box] = {}
        x = y = shelf = 0
        for part in sorted(new, key=lambda part: part.box[1] - part.box[3]):
            left, top, right, bottom = self._in_pixels(part.box)
            if x + right - left > _SHEET_PIXELS:
                x, y, shelf = 0, y + shelf + 2, 0
            if y > _SHEET_PIXELS:
                self._render_sheet(shelved)
                shelved, y = {}, 0
            shelved[part] = x, y, x + right - left, y + bottom - top
            x, shelf = x + right - left + 2, max(shelf, bottom - top)
        if shelved:
            self._render_sheet(shelved)

    def _render_sheet(self, shelved: dict[Part, Box]) -> None:
        placed = ""
        for part, (x, y, _, _) in shelved.items():
            left, top, _, _ = self._in_pixels(part.box)
            shift = f"translate({x - left} {y - top + HEADER * self._pixels})scale({self._pixels})"
            placed += f'<g transform="{shift}">{part.markup}</g>'
        width, height = (max(box[side] for box in shelved.values()) for side in (2, 3))
        markup = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {svg.FONT}'
            f' text-anchor="middle">{svg.defined([self._style], placed)}{placed}</svg>'
        )
        sheet = require("PIL.Image", _PURPOSE).open(io.BytesIO(as_png(markup, _PURPOSE)))
        self._sprites |= {part: sheet.crop(box) for part, box in shelved.items()}
