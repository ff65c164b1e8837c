"""A game as the browser is told it. This is the one place where hidden cards are left out."""

import random
from collections.abc import Iterable

from ..core.cards import PACK, Card
from ..core.engine import Engine
from ..core.moves import Move
from ..core.phrasing import move_in_words
from ..core.referee import PLAYING
from ..core.scene import Scene, ScenePile
from ..words import say
from .panels import Json

_NOT_SENT_AS_IS = ("cards", "face_down", "revealed", "slot", "suit", "row")

CardIds = dict[Card, int]


def opaque_ids() -> CardIds:
    """A number for each card, which says nothing of its face or its place in the pack."""
    return dict(zip(PACK, random.SystemRandom().sample(range(len(PACK)), len(PACK)), strict=True))


def board(scene: Scene, ids: CardIds, moves: Iterable[Move], game: Engine) -> Json:
    targets: dict[Card, list[str]] = {}
    for move in moves:
        if move.card and (pile := scene.pile_for(move)):
            targets.setdefault(move.card, []).append(pile.id)

    def face_up(card: Card) -> Json:
        shown: Json = {"id": ids[card], "face": str(card)}
        if card in targets and (clicked := scene.pile_for(game.position.click(card))):
            shown |= {"to": targets[card], "click": clicked.id}
        return shown

    def pile_json(pile: ScenePile) -> Json:
        shown = {k: value for k, value in vars(pile).items() if value and k not in _NOT_SENT_AS_IS}
        cards: list[Json] = [{"id": ids[card]} for card in pile.cards[: pile.backs]]
        cards += (
            face_up(card) | {"down": True} for card in pile.cards[pile.backs : pile.face_down]
        )
        cards += map(face_up, pile.cards[pile.face_down :])
        return shown | {"cards": cards} | ({} if pile.slot is None else {"slot": pile.slot})

    stopped = {"falls_at": ()} if game.referee.ended_by else {}
    return {
        "title": scene.title,
        "mode": _mode(game),
        "look": scene.look,
        "size": scene.size,
        "narrow_size": scene.narrow_size,
        "piles": [pile_json(pile) for pile in scene.piles],
        "stars": [star._asdict() for star in scene.stars],
        "gauges": [gauge._asdict() | stopped for gauge in scene.gauges],
        "marks": scene.marks._asdict(),
        "score": scene.score,
        "rivals": [rival._asdict() for rival in scene.rivals],
        "draw": scene.draw._asdict() if scene.draw else None,
    }


def _mode(game: Engine) -> str:
    if not game.timed:
        return say("table.practice")
    return say("table.assisted") if game.assisted else ""


def clock(game: Engine) -> Json | None:
    if not game.timed:
        return None
    ms_left = game.ms_left()
    return {
        # A running clock rounds up. A stopped one shows the whole seconds, which are what is paid.
        "ms_left": ms_left - ms_left % 1000 if game.referee.ended_by else ms_left,
        "limit_ms": game.position.limit_ms,
        "running": game.on_real_clock and game.status is PLAYING,
        # The same for as long as the clock runs without a stop.
        "run": f"{game.origin} {getattr(game.clock, 'ms_held', 0)}",
    }


def news(scene: Scene, game: Engine, hides_faces: bool) -> Json:
    """The latest event, for rising points and for speech."""
    referee = game.referee
    action = referee.events[-1][1] if referee.events and not hides_faces else ""
    said, pile = "", None
    if isinstance(action, Move):
        pile = scene.pile_for(action)
        said = move_in_words(
            action, "said", scene, is_mistake=referee.last_move_was_a_mistake, is_spoken=True
        )
    elif action == "undo":
        said = say("table.said.undo")
    return {
        "n": len(referee.events),
        "said": said,
        "pile": pile.id if pile else None,
        "awards": [[award.points, award.reason] for award in referee.latest_awards if action],
    }
