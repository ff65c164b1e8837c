"""SVG as pixels, and a picture as a file."""

from collections.abc import Sequence
from numbers import Real
from pathlib import Path

from ..support import files
from ..support.errors import quoted
from ..support.extras import require
from .svg import Panel, sheet_svg

_LEAST_SCALE, _MOST_SCALE = 0.1, 8


def checked_scale(scale: object, most: float = _MOST_SCALE) -> float:
    if (
        isinstance(scale, Real)
        and not isinstance(scale, bool)
        and _LEAST_SCALE <= float(scale) <= most
    ):
        return float(scale)
    raise ValueError(f"scale must be a number from {_LEAST_SCALE} to {most}, not {quoted(scale)}.")


def as_png(svg: str, purpose: str) -> bytes:
    return bytes(require("resvg_py", purpose).svg_to_bytes(svg_string=svg))


def save_sheet(panels: Sequence[Panel], path: files.FilePath, scale: object, style: str) -> None:
    kind = Path(path).suffix.lower()
    if kind not in (".png", ".svg"):
        advice = " For a GIF, use save_animation." if kind == ".gif" else ""
        raise ValueError(f"A picture's name ends in .png or .svg, unlike {str(path)!r}.{advice}")
    svg = sheet_svg(panels, style, checked_scale(scale))
    files.write_atomically(path, svg if kind == ".svg" else as_png(svg, "Unlike an .svg, a PNG"))
