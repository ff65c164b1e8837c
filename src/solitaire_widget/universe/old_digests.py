"""How version 0.1.0 identified the built-in steps in stored work: by a hash of their English text.

Nothing here may change, whatever happens to the sentences that players read.
"""

COURSE_DIGESTS = {
    "course.universe.play": "29faca93",
    "course.universe.wrap": "e5012042",
    "course.universe.free": "8c1a13ca",
    "course.universe.draw": "ce3acd6f",
    "course.universe.series": "ef0ffa41",
    "course.universe.third": "2d61b0e3",
    "course.universe.drag": "b16d812b",
    "course.universe.ends": "ac7d9af9",
    "course.universe.wrong": "44f113de",
    "course.universe.round": "badb4f0d",
    "course.universe.star": "dc4d838e",
    "course.universe.clear": "aa7f193c",
    "course.universe.give_up": "dac3b3c0",
}

# Puzzles are generated, so their digests are worked out from the sentences of that version.
PUZZLE_TEXTS = {
    "puzzle.points": "Earn {what:,} points within {count} moves.",
    "universe.puzzle.star": ("Clear pyramid {what}, counted from the left, within {count} moves."),
    "universe.puzzle.play": "Play {what} within {count} moves.",
}
