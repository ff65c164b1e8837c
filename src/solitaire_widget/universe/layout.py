"""A Universe position as a scene."""

from ..core.scene import Draw, Gauge, Point, Scene, ScenePile, Star
from ..words import figure, say
from .position import UniversePosition
from .rules import BASES, PYRAMID_SIZE, PYRAMIDS

_CORNERS = ((16, 36), (372, 36), (728, 36))
_NARROW_CORNERS = ((12, 268), (178, 8), (344, 268))
_PLACES = ((106, 0), (53, 76), (159, 76), (0, 152), (106, 152), (212, 152))
_NARROW_PLACES = tuple((x, y * 3 // 4) for x, y in _PLACES)
_CENTRE = (156, 140)
_ROWS = (0, 1, 1, 2, 2, 2)
# Keyboard shortcuts. Two places share a key only if their cards are never free together.
_KEYS = (2, 1, 3, 1, 2, 3)
_BASES_TOP, _NARROW_BASES_TOP = 410, 590


def scene(position: UniversePosition, score: int, ms_left: int, timed: bool) -> Scene:
    stars = tuple(
        Star(_plus(corner, _CENTRE), _plus(narrow, _CENTRE), lit=not any(pyramid))
        for corner, narrow, pyramid in zip(
            _CORNERS, _NARROW_CORNERS, position.pyramids, strict=True
        )
    )
    left = sum(card is not None for card in position.table)
    deck = ScenePile(
        "deck",
        say("universe.deck"),
        (256, _BASES_TOP),
        position.deck[::-1],
        face_down=len(position.deck),
        narrow_at=(60, _NARROW_BASES_TOP),
        slot="",
        counted=True,
        draws=True,
        key="d",
        row=3,
        swaps_sides=True,
    )
    return Scene(
        title=say("universe.title"),
        look="night",
        size=(1056, 610),
        narrow_size=(668, 786),
        piles=(*_pyramids(position), deck, *(_base(position, n + 1) for n in range(BASES))),
        gauges=(
            Gauge("round", say("universe.round"), f"{position.round} / {position.rules.rounds}"),
            Gauge("stars", say("universe.stars"), f"{position.stars} / {PYRAMIDS}"),
        ),
        score=score,
        ms_left=ms_left if timed else None,
        draw=Draw("deck", "base-1", 1) if position.deck else None,
        tally=say("universe.tally", left=left, deck=len(position.deck), stars=position.stars),
        stars=stars,
    )


def _pyramids(position: UniversePosition) -> list[ScenePile]:
    piles = []
    for place, card in enumerate(position.table):
        pyramid, spot = divmod(place, PYRAMID_SIZE)
        piles.append(
            ScenePile(
                f"place-{place + 1}",
                say(f"universe.place.{spot}", pyramid=pyramid + 1),
                _plus(_CORNERS[pyramid], _PLACES[spot]),
                (card,) if card else (),
                face_down=int(bool(card) and position.is_face_down(place)),
                narrow_at=_plus(_NARROW_CORNERS[pyramid], _NARROW_PLACES[spot]),
                dim=position.is_covered(place),
                grab="top",
                key=str(3 * pyramid + _KEYS[spot]),
                row=_ROWS[spot],
            )
        )
    return piles


def _base(position: UniversePosition, number: int) -> ScenePile:
    is_open = number <= len(position.bases)
    plays_to_go = (0, *position.rules.series)[number - 1] - position.series
    will_open = not is_open and plays_to_go > 0 and bool(position.deck)
    return ScenePile(
        f"base-{number}",
        say("universe.base", base=number),
        (300 + 130 * number, _BASES_TOP),
        position.bases[number - 1 : number],
        narrow_at=(104 + 134 * number, _NARROW_BASES_TOP),
        slot="" if is_open else "lock",
        label=figure(position.rules.base_points[number - 1] * position.round),
        spent=not is_open,
        caption=say("universe.opens_in", count=plays_to_go) if will_open else "",
        in_sentence=say("universe.base.in_sentence", base=number),
        target=number,
        row=4,
        swaps_sides=True,
    )


def _plus(corner: Point, offset: Point) -> Point:
    return corner[0] + offset[0], corner[1] + offset[1]
