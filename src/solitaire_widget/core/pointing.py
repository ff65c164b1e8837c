"""Highlighting cards, piles and moves on a scene, with outlines (`rings`) and arrows."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import product

from ..support.checks import sentence
from ..support.errors import quoted
from .cards import Card
from .moves import Move, read_move
from .notation import split_words
from .position import Position
from .scene import Marks, Scene, gauge_name, heading_name

LONGEST_LABEL = 40


def with_move(scene: Scene, move: Move | None) -> Scene:
    """Return the scene with the move highlighted, unless its card is hidden."""
    if move is None:
        return scene
    if move.card is None:
        return replace(scene, marks=Marks(tuple(pile.id for pile in scene.piles if pile.draws)))
    pile = scene.pile_for(move)
    marks = Marks((scene.mover(move),), ((scene.mover(move), pile.id),) if pile else ())
    return replace(scene, marks=on_show(marks, scene))


def read_marks(things: Iterable[object], scene: Scene) -> Marks:
    """Parse the arguments of `point_at`. A mapping gives a label to each of its keys."""
    marks = Marks()
    for thing in things:
        for name, label in thing.items() if isinstance(thing, Mapping) else [(thing, "")]:
            found = _marks_of(name, scene)
            text = sentence(f"The label of {quoted(name)}", label, LONGEST_LABEL)
            notes = tuple((ring, text) for ring in found.rings[:1] if text)
            marks = marks.with_those_of(found._replace(notes=notes))
    return Marks._make(tuple(dict.fromkeys(some)) for some in marks)


def _marks_of(thing: object, scene: Scene) -> Marks:
    """A card, a pile or a gauge is outlined. A move, or two cards as in `7H>8S`, gets an arrow."""
    rings: list[str] = []
    arrows: list[tuple[str, str]] = []
    for word in [str(thing)] if _gauge(str(thing), scene) else _words(thing):
        start, _, end = word.partition(">")
        if word.lower() == "draw":
            rings += [pile.id for pile in scene.piles if pile.draws]
            continue
        if gauge := _gauge(word, scene):
            rings.append(gauge)
            continue
        movers = (scene.movers or {}).items()
        starts = [name for move, name in movers if move == word] or _places(start, scene)
        rings += starts
        if len(end.strip()) > 1:
            arrows += product(starts, _places(end, scene))
        elif end:
            pile = scene.pile_for(Move(word))
            if pile is None:
                raise ValueError(f"{scene.title} has no pile {quoted(end)} to point at.")
            arrows += product(starts, [pile.id])
    return Marks(tuple(rings), tuple(arrows))


def _gauge(name: str, scene: Scene) -> str | None:
    """The gauge with this id or English label, unless a pile has the name."""
    if any(pile.id == name for pile in scene.piles):
        return None
    wanted = name.casefold().replace("_", " ").replace("-", " ").replace("clock", "time")
    if wanted == "time" and scene.ms_left is None:
        raise ValueError(
            "A practice game has no clock to point at. Create the game with clock=sw.ManualClock()."
        )
    fitting = (gauge for gauge in scene.scoreboard() if wanted in (gauge.id, gauge.label.lower()))
    return next((gauge_name(gauge.id) for gauge in fitting), None)


def with_verdicts(marks: Marks, scene: Scene, position: Position) -> Marks:
    """Set apart each arrow that takes a card to a pile, or to its top card, against the rules."""
    piles = {pile.id: pile.id for pile in scene.piles if pile.target}
    for pile in (pile for pile in scene.piles if pile.target and pile.cards):
        piles[pile.cards[-1]] = piles[pile.exact_name(len(pile.cards) - 1)] = pile.id
    legal, starts = set(_ends(scene, position.legal_moves())), {pile.id for pile in scene.piles}
    illegal = tuple(
        (start, end)
        for start, end in marks.arrows
        if start not in starts and end in piles and (start, piles[end]) not in legal
    )
    arrows = tuple(arrow for arrow in marks.arrows if arrow not in illegal)
    return marks._replace(arrows=arrows, removed=marks.removed + illegal)


def on_show(marks: Marks, scene: Scene) -> Marks:
    """Drop the highlights on hidden cards, which would reveal where those cards are."""
    shown = {name for pile in scene.piles for name in (pile.id, *pile.faces_in_view())}
    shown.update(heading_name(pile.id) for pile in scene.piles)
    shown.update(gauge_name(gauge.id) for gauge in scene.scoreboard())
    if scene.movers is not None:
        shown.update(name for pile in scene.piles for name in pile.exact_names_in_view())
    rings = tuple(filter(shown.__contains__, marks.rings))
    arrows, added, removed = (tuple(filter(shown.issuperset, some)) for some in marks[1:4])
    labels = tuple(label for label in marks.labels if shown.issuperset(label[:2]))
    notes = tuple(note for note in marks.notes if note[0] in shown)
    return Marks(rings, arrows, added, removed, labels, notes)


def moves_marked(
    scene: Scene, kept: Iterable[Move], added: Iterable[Move], removed: Iterable[Move]
) -> Marks:
    plain = list(_ends(scene, kept))
    rings = tuple(start for start, end in plain if start == end)
    arrows = tuple((start, end) for start, end in plain if start != end)
    marks = Marks(rings, arrows, tuple(_ends(scene, added)), tuple(_ends(scene, removed)))
    return on_show(marks, scene)


def with_labelled_moves(scene: Scene, texts: Mapping[Move, str]) -> Scene:
    """Return the scene with an arrow and a short text for each move."""
    labels = tuple((*ends, text) for move, text in texts.items() for ends in _ends(scene, [move]))
    marks = moves_marked(scene, texts, (), ())._replace(labels=labels)
    return replace(scene, marks=on_show(marks, scene))


def _ends(scene: Scene, moves: Iterable[Move]) -> Iterator[tuple[str, str]]:
    for move in moves:
        if move.card is None:
            yield from ((pile.id, pile.id) for pile in scene.piles if pile.draws)
        elif pile := scene.pile_for(move):
            yield scene.mover(move), pile.id


def _words(thing: object) -> list[str]:
    """Parse `thing` as one move, which may contain spaces, or else split it into words."""
    try:
        return [read_move(thing)]
    except ValueError:
        return split_words("point_at", thing)


def _places(name: str, scene: Scene) -> list[str]:
    """The pile with this name, or every visible card that it fits."""
    if any(name in (pile.id, pile.label and heading_name(pile.id)) for pile in scene.piles):
        return [name]
    face, _, origin = name.partition("@")
    try:
        card = Card(face)
    except ValueError:
        piles = ", ".join(pile.id for pile in scene.piles if pile.slot is not None or pile.fan)
        gauges = ", ".join(gauge.id.replace("time", "clock") for gauge in scene.scoreboard())
        raise ValueError(
            f"Cannot point at {quoted(name)}. Give a card, a move, or one of these piles: {piles}. "
            f"The scoreboard has these: {gauges}."
        ) from None
    start = f"{card}@{origin}#" if origin else f"{card}@"
    in_view = (one for pile in scene.piles for one in pile.exact_names_in_view())
    # Highlighting a hidden card would reveal where it is.
    if not (found := [one for one in in_view if f"{one}#".startswith(start)]):
        raise ValueError(f"{card.label} is not visible, so you cannot point at it.")
    return [card] if scene.movers is None else found
