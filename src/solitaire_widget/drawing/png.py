"""Rendering SVG to PNG, and saving a picture to a file."""

import warnings
from collections.abc import Sequence
from functools import cache
from numbers import Real
from pathlib import Path
from types import ModuleType

from ..support import exports, files
from ..support.errors import quoted
from ..support.extras import require
from .svg import CaptionedScene, sheet_svg

_LEAST_SCALE, _MOST_SCALE = 0.1, 8
# The renderer maps "sans-serif" to one particular font, and omits all text if that is missing.
_ANY_FONT = 'font-family="system-ui,sans-serif"'
_FONTS = 'font-family="Arial,Liberation Sans,DejaVu Sans,Noto Sans,Helvetica"'


def checked_scale(scale: object, most: float = _MOST_SCALE) -> float:
    if (
        isinstance(scale, Real)
        and not isinstance(scale, bool)
        and _LEAST_SCALE <= float(scale) <= most
    ):
        return float(scale)
    raise ValueError(f"scale must be a number from {_LEAST_SCALE} to {most}, not {quoted(scale)}.")


def as_png(svg: str, purpose: str) -> bytes:
    renderer = require("resvg_py", purpose)
    if not _has_a_font(renderer):
        warnings.warn(
            "This picture has no text, because no suitable font is installed. Install the DejaVu "
            "Sans font.",
            stacklevel=2,
        )
    return bytes(renderer.svg_to_bytes(svg_string=svg.replace(_ANY_FONT, _FONTS)))


@cache
def _has_a_font(renderer: ModuleType) -> bool:
    page = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" {_FONTS}>'
    blank, letter = (
        renderer.svg_to_bytes(svg_string=f'{page}<text y="9">{text}</text></svg>')
        for text in ("", "M")
    )
    return bool(blank != letter)


def save_sheet(
    scenes: Sequence[CaptionedScene], path: files.FilePath, scale: object, style: str
) -> None:
    kind = Path(path).suffix.lower()
    if kind not in (".png", ".svg"):
        advice = exports.advice_for(kind) if kind in (".gif", ".json", ".csv") else ""
        raise ValueError(
            f"A picture's file name must end in .png or .svg, but {str(path)!r} does not.{advice}"
        )
    svg = sheet_svg(scenes, style, checked_scale(scale))
    if kind == ".svg":
        exports.export(path, svg, exports.SVG, "save_picture()")
    else:
        exports.export(
            path, as_png(svg, "Saving a PNG (but not an SVG)"), exports.PNG, "save_picture()"
        )
