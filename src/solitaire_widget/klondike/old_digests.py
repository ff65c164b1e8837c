"""How version 0.1.0 identified the built-in steps in stored work: by a hash of their English text.

Nothing here may change, whatever happens to the sentences that players read.
"""

COURSE_DIGESTS = {
    "course.klondike.home": "d160c799",
    "course.klondike.build": "c2712552",
    "course.klondike.turn_up": "981a654f",
    "course.klondike.run": "b707c97c",
    "course.klondike.top": "0a6237de",
    "course.klondike.space": "09feb69d",
    "course.klondike.draw": "0c1adc87",
    "course.klondike.again": "38f8b129",
    "course.klondike.stays": "124c885c",
    "course.klondike.bonus": "c22fc59d",
    "course.klondike.clock": "bc0a2d8a",
    "course.klondike.done": "b5fb776b",
    "course.klondike.solve": "5ad6f31e",
    "course.klondike.classic": "99715372",
}

# Puzzles are generated, so their digests are worked out from the sentences of that version.
PUZZLE_TEXTS = {
    "puzzle.points": "Earn {what:,} points within {count} moves.",
    "klondike.puzzle.uncover": (
        "Uncover the last face-down card of column {what}, counted from the left, "
        "within {count} moves."
    ),
    "klondike.puzzle.turn_up": (
        "Turn up a card in column {what}, counted from the left, within {count} moves."
    ),
    "klondike.puzzle.home": "Send {what} to its foundation within {count} moves.",
}
