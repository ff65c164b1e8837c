"""The backs of the cards."""

_GOLD = "#ecc873"


def _back(colour: str, pattern: str) -> str:
    return (
        '<rect x=".5" y=".5" width="99" height="139" rx="8" fill="#f6f1e4" stroke="#a9a496"/>'
        f'<rect x="4" y="4" width="92" height="132" rx="5" fill="{colour}"/>{pattern}'
        f'<rect x="8" y="8" width="84" height="124" rx="3" fill="none" stroke="{_GOLD}"/>'
    )


def _lattice(colour: str) -> str:
    rows = "".join(f"M8 {y}" + "l7 7 7-7" * 6 + "l-7-7-7 7" * 6 for y in range(21, 120, 14))
    return _back(
        colour,
        f'<path d="{rows}" fill="none" stroke="#fff" opacity=".25"/>'
        f'<circle cx="50" cy="70" r="23" fill="{colour}" stroke="{_GOLD}" stroke-width="1.5"/>'
        f'<path d="M50 51l4 15 15 4-15 4-4 15-4-15-15-4 15-4Z" fill="{_GOLD}"/>'
        f'<path d="M40 60l10 6 10-6-6 10 6 10-10-6-10 6 6-10Z" fill="{_GOLD}" opacity=".6"/>',
    )


_NIGHT = _back(
    "#2b2a72",
    '<path d="M20 22h0M44 17h0M79 36h0M18 50h0M83 92h0M22 104h0M56 121h0M80 120h0M34 37h0M66 104h0"'
    ' stroke="#fff" stroke-width="2" stroke-linecap="round"/>'
    '<path d="M67 18l1.5 5.5L74 25l-5.5 1.5L67 32l-1.5-5.5L60 25l5.5-1.5Z'
    f'M35 108l1.5 5.5L42 115l-5.5 1.5L35 122l-1.5-5.5L28 115l5.5-1.5Z" fill="{_GOLD}"/>'
    '<g transform="translate(50 70)rotate(-22)">'
    f'<ellipse rx="33" ry="9" fill="none" stroke="{_GOLD}" stroke-width="2.5"/>'
    '<circle r="18" fill="#9d8cf0"/>'
    '<path d="M0-18a18 18 0 0 1 0 36 26 26 0 0 0 0-36" fill="#7563d1"/>'
    f'<path d="M-33 0a33 9 0 0 0 66 0" fill="none" stroke="{_GOLD}" stroke-width="2.5"/></g>',
)

# The back for printing: it uses little ink, and cannot be mistaken for a card's face.
_PLAIN = (
    '<rect x=".5" y=".5" width="99" height="139" rx="8" fill="#fff" stroke="#555"/>'
    '<rect x="5" y="5" width="90" height="130" rx="4" fill="#dfe3e8"/><path d="'
    + "".join(f"M8 {y}" + "l7 7 7-7" * 6 + "l-7-7-7 7" * 6 for y in range(14, 130, 14))
    + '" fill="none" stroke="#8a929c"/>'
)

BACKS = {
    "back-plain": _PLAIN,
    "back-blue": _lattice("#23508f"),
    "back-red": _lattice("#9c2336"),
    "back-night": _NIGHT,
}
BACK_FOR_LOOK = {"felt": "blue", "night": "night"}
