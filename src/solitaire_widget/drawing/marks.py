"""Draws a scene's highlights: rings, arrows, the ranks of moves, and a teacher's labels."""

import math
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product

from ..core.scene import CARD_HEIGHT, CARD_WIDTH, FACE_UP_STEP, Point, Scene, heading_name
from .parts import Box, Part, places_in, text_part
from .styles import Style

_NOTE_LETTERS, _NOTE_LETTER_WIDTH, _NOTE_LINE = 20, 12, 25
_NOTE_GAP, _SEARCH_STEP = 8, 12
_COST_OF_CROSSING = 200


def marks_of(
    scene: Scene, style: Style, gauges: Mapping[str, Box], room: Box, taken: list[Box]
) -> Iterator[Part]:
    """Labels are placed inside `room`, and as clear as they can be of what is `taken`."""
    boxes, marks = {**_boxes(scene), **gauges}, scene.marks
    moves = [(*ends, False) for ends in (*marks.arrows, *marks.added)]
    moves += [(*ends, True) for ends in marks.removed]
    for name in marks.rings:
        yield _ring(boxes[name], style.mark)
    for start, end, is_dotted in moves:
        if start == end:  # it is a draw
            yield _ring(boxes[start], style.wrong_mark if is_dotted else style.mark, is_dotted)
        else:
            ends = _arrow_end(boxes[start], is_dotted), _arrow_end(boxes[end], is_dotted)
            taken = [*taken, *_boxes_along(*ends)]
            yield _arrow(*ends, style, is_dotted)
    yield from _ranks(scene, boxes, style)
    notes: list[Box] = []
    for name, text in marks.notes:
        lines = textwrap.wrap("".join(filter(str.isprintable, text)), _NOTE_LETTERS) or [""]
        place = _free_place(lines, boxes[name], room, taken, notes)
        notes.append(place)
        taken = [*taken, place, *_boxes_along(*_nearest_points(place, boxes[name]), 2)]
        yield _note(lines, place, boxes[name], style)


def _boxes(scene: Scene) -> dict[str, Box]:
    """The part of each card that is not covered, and the top of each pile."""
    boxes: dict[str, Box] = {}
    for pile in scene.piles:
        x, y = pile.at
        boxes[heading_name(pile.id)] = x + 4, y - 36, x + CARD_WIDTH - 4, y - 1
        for index, (x, y) in places_in(pile):
            is_covered = pile.fan == "down" and index < len(pile.cards) - 1
            box = x, y, x + CARD_WIDTH, y + (FACE_UP_STEP if is_covered else CARD_HEIGHT)
            boxes[pile.cards[index]] = boxes[pile.exact_name(index)] = box
        boxes[pile.id] = x, y, x + CARD_WIDTH, y + CARD_HEIGHT
    return boxes


def _rectangle(box: Box, paint: str) -> str:
    left, top, right, bottom = box
    return f'<rect x="{left}" y="{top}" width="{right - left}" height="{bottom - top}" {paint}/>'


def _grown(box: Box, margin: int) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def _ring(box: Box, colour: str, is_dotted: bool = False) -> Part:
    dots = ' stroke-dasharray="10 8"' * is_dotted
    paint = f'rx="8" fill="none" stroke="{colour}" stroke-width="6"{dots}'
    return Part(_rectangle(box, paint), _grown(box, 4))


def _arrow_end(box: Box, is_dotted: bool) -> Point:
    """A dotted arrow is lower, so that it does not hide a plain one from the same card."""
    left, top, _, bottom = box
    return left + 70, top + (bottom - top) * (78 if is_dotted else 50) // 100


def _boxes_along(start: Point, end: Point, reach: int = 14) -> Iterator[Box]:
    (x1, y1), (x2, y2) = start, end
    for step in range(21):
        x, y = x1 + (x2 - x1) * step // 20, y1 + (y2 - y1) * step // 20
        yield _grown((x, y, x, y), reach)


def _arrow(start: Point, end: Point, style: Style, is_dotted: bool) -> Part:
    (x1, y1), (x2, y2) = start, end
    length, angle = math.hypot(x2 - x1, y2 - y1), math.degrees(math.atan2(y2 - y1, x2 - x1))
    dots = ' stroke-dasharray="1 15"' * is_dotted
    paths = f'<path d="M0 0H{length:.0f}"{dots}/><path d="M{length - 20:.0f}-14l20 14-20 14"/>'
    colour = style.wrong_mark if is_dotted else style.mark
    markup = (
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round"'
        f' transform="translate({x1} {y1})rotate({angle:.1f})">'
        f'<g stroke="{style.mark_edge}" stroke-width="11">{paths}</g>'
        f'<g stroke="{colour}" stroke-width="7">{paths}</g></g>'
    )
    return Part(markup, _grown((min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)), 32))


def _ranks(scene: Scene, boxes: Mapping[str, Box], style: Style) -> Iterator[Part]:
    """Each is at the foot of the pile that its arrow leaves, clear of every rank and suit."""
    feet = {
        name: pile.id
        for pile in scene.piles
        for name in (pile.id, *pile.cards, *pile.exact_names_in_view())
    }
    taken: Counter[str] = Counter()
    for start, _, text in scene.marks.labels:
        left, _, _, bottom = boxes[feet[start]]
        x, y = left + 15 + 30 * taken[feet[start]], bottom - 6
        taken[feet[start]] += 1
        disc = f'<circle cx="{x}" cy="{y}" r="15" stroke="{style.mark}" stroke-width="3"/>'
        yield Part(disc + text_part(x, y + 7, text, "#fff").markup, _grown((x, y, x, y), 17))


def _free_place(
    lines: list[str], target: Box, room: Box, taken: list[Box], notes: list[Box]
) -> Box:
    """The place nearest to `target`, of those that cover least and whose line crosses no note."""
    width = 20 + _NOTE_LETTER_WIDTH * max(map(len, lines))
    height = 10 + _NOTE_LINE * len(lines)

    def cost(place: Box) -> float:
        left, top, right, bottom = _grown(place, _NOTE_GAP)
        covered = sum(
            (min(right, box[2]) - max(left, box[0])) * (min(bottom, box[3]) - max(top, box[1]))
            for box in taken
            if box[0] < right and left < box[2] and box[1] < bottom and top < box[3]
        )
        line = _nearest_points(place, target)
        covered += _COST_OF_CROSSING * sum(
            note[0] < x < note[2] and note[1] < y < note[3]
            for note in notes
            for x, y, _, _ in _boxes_along(*line, 0)
        )
        return covered + math.dist(*line) + math.dist(_centre(place), _centre(target)) / 4

    lefts = range(room[0], max(room[2] - width, room[0]) + 1, _SEARCH_STEP)
    tops = range(room[1], room[3] - height + 1, _SEARCH_STEP)
    return min(((x, y, x + width, y + height) for x, y in product(lefts, tops)), key=cost)


def _centre(box: Box) -> Point:
    return (box[0] + box[2]) // 2, (box[1] + box[3]) // 2


def _nearest_points(note: Box, target: Box) -> tuple[Point, Point]:
    def nearest(box: Box, to: Point) -> Point:
        return min(max(to[0], box[0]), box[2]), min(max(to[1], box[1]), box[3])

    start = nearest(note, _centre(target))
    return start, nearest(target, start)


def _note(lines: list[str], place: Box, target: Box, style: Style) -> Part:
    (x1, y1), (x2, y2) = _nearest_points(place, target)
    stroke = f'stroke="{style.mark}" stroke-width="3"'
    markup = f'<path d="M{x1} {y1}L{x2} {y2}" {stroke}/>'
    markup += _rectangle(place, f'rx="8" fill="#fff" {stroke}')
    for number, line in enumerate(lines, 1):
        markup += text_part(_centre(place)[0], place[1] + _NOTE_LINE * number, line, "#111").markup
    whole = min(place[0], x2), min(place[1], y2), max(place[2], x2), max(place[3], y2)
    return Part(markup, _grown(whole, 3))
