"""A small SVG line chart. It has its own background, so that it is readable in any theme."""

import math
from collections.abc import Sequence
from html import escape

from ..words import composed, figure, shortened
from ..words.language import Language

_WIDTH, _HEIGHT = 360, 190
_LEFT, _RIGHT, _TOP, _BOTTOM = 58, 348, 32, 164
# The second line is dashed as well, for readers who cannot tell the colours apart.
_PENS = ('stroke="#ffd25e"', 'stroke="#7fd0ff" stroke-dasharray="6 3"')

Series = Sequence[tuple[float, int]]


def chart(
    lines: Sequence[tuple[str, Series]], x_labels: tuple[str, str], steps: bool, language: Language
) -> str:
    """Draw up to two named lines. With `steps`, each value stays level until the next one."""
    points = [point for _, line in lines for point in line]
    first, last = map(language.text, x_labels)
    last_x = max(x for x, _ in points) or 1
    ticks = _ticks(min(0, *(y for _, y in points)), max(1, *(y for _, y in points)))

    def across(x: float) -> str:
        return f"{_LEFT + (_RIGHT - _LEFT) * x / last_x:.0f}"

    def up(y: float) -> str:
        return f"{_BOTTOM - (_BOTTOM - _TOP) * (y - ticks[0]) / (ticks[-1] - ticks[0]):.0f}"

    parts = [
        f'<path d="M{_LEFT} {up(tick)}H{_RIGHT}" stroke="#fff" opacity=".15"/>'
        f'<text x="{_LEFT - 6}" y="{up(tick)}" dy="4" text-anchor="end">'
        f"{escape(language.text(_short(tick)))}</text>"
        for tick in ticks
    ]
    for index, (name, line) in enumerate(lines):
        joint = "H{}V{}" if steps else "L{} {}"
        path = "".join(dict.fromkeys(joint.format(across(x), up(y)) for x, y in line))
        left = _LEFT + 150 * index
        label = shortened(language.text(name), 18 if len(lines) > 1 else 44)
        if len(line) == 1:
            parts.append(f'<circle cx="{across(line[0][0])}" cy="{up(line[0][1])}" r="4"/>')
        parts.append(
            f'<path d="M{left} 16h18M{across(line[0][0])} {up(line[0][1])}{path}" fill="none"'
            f' stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round" {_PENS[index]}/>'
            f'<text x="{left + 24}" y="20">'
            f"{escape(label)}</text>"
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" fill="#dfe6ee"'
        ' font-family="system-ui,sans-serif" font-size="11">'
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="10" fill="#141b26"/>{"".join(parts)}'
        f'<text x="{_LEFT}" y="181">{escape(first)}</text>'
        f'<text x="{_RIGHT}" y="181" text-anchor="end">{escape(last)}</text></svg>'
    )


def _short(value: int) -> str:
    return composed("{n:g}M", n=value / 10**6) if abs(value) >= 10**6 else figure(value)


def _ticks(low: int, high: int) -> range:
    """Return about four round numbers that cover the range from `low` to `high`."""
    power = 10 ** max(0, math.floor(math.log10((high - low) / 4)))
    step = next(power * size for size in (1, 2, 5, 10) if power * size * 4 >= high - low)
    return range(low // step * step, high + step, step)
