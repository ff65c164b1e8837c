"""Turns a game into the parts of a scene. This is the one place that leaves out hidden cards."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, cast

from ..core.awards import total
from ..core.engine import Engine
from ..core.moves import Move
from ..core.phrasing import awards_in_words, move_in_words
from ..core.position import playable
from ..core.referee import PLAYING
from ..core.scene import Gauge, Scene, ScenePile
from ..words import PHRASES, joined, say
from ..words.language import Language
from . import protocol
from .card_ids import CardIds
from .options import rules_name

_NOT_SENT_AS_IS = (
    "in_sentence",
    "cards",
    "face_down",
    "revealed",
    "slot",
    "suit",
    "row",
    "swaps_sides",
)

_BROWSERS_PHRASES = (
    "browser.",
    "game.card",
    "game.rank.",
    "game.suit.",
    "number.thousands",
    "number.decimal",
    "number.fewest",
)


def board(scene: Scene, ids: CardIds, moves: Iterable[Move], game: Engine) -> protocol.Board:
    numbers = ids.of(scene)
    targets: dict[str, list[str]] = {}
    for move in moves:
        if move.card and (pile := scene.pile_for(move)):
            targets.setdefault(scene.mover(move), []).append(pile.id)

    def card_json(pile: ScenePile, index: int) -> protocol.CardJson:
        shown: protocol.CardJson = {"id": numbers[pile.id][index]}
        if index < pile.backs:
            return shown
        shown["face"] = str(pile.cards[index])
        if index < pile.face_down:
            shown["down"] = True
        name = shown["face"] if scene.movers is None else pile.exact_name(index)
        if name in targets and (clicked := scene.pile_for(playable(game.position, name))):
            shown["to"], shown["click"] = targets[name], clicked.id
        return shown

    def pile_json(pile: ScenePile) -> protocol.PileJson:
        shown = {k: value for k, value in vars(pile).items() if value and k not in _NOT_SENT_AS_IS}
        cards = [card_json(pile, index) for index in range(len(pile.cards))]
        slot = {} if pile.slot is None else {"slot": pile.slot}
        if not pile.title:
            shown.pop("title_width")
        return cast(protocol.PileJson, {**shown, "cards": cards, **slot})

    def gauge(shown: Gauge) -> protocol.GaugeJson:
        falls_at = () if game.referee.ended_by else shown.falls_at
        return {"id": shown.id, "label": shown.label, "value": shown.value, "falls_at": falls_at}

    return {
        "title": scene.title,
        "mode": _mode(game),
        "look": scene.look,
        "size": scene.size,
        "narrow_size": scene.narrow_size,
        "piles": [pile_json(pile) for pile in scene.piles],
        "stars": [cast(protocol.StarJson, star._asdict()) for star in scene.stars],
        "gauges": [*map(gauge, scene.gauges)],
        "marks": cast(protocol.MarksJson, scene.marks._asdict()),
        "score": scene.score,
        "rivals": [*map(gauge, scene.rivals)],
        "has_equal_cards": scene.movers is not None,
        "draw": cast(protocol.DrawJson, scene.draw._asdict()) if scene.draw else None,
    }


def _mode(game: Engine) -> str:
    help_taken = say("table.assisted") if game.assisted else ""
    mode = help_taken if game.timed else say("table.practice")
    return joined([mode, rules_name(game.definition, game.position.rules)], " · ")


def clock(game: Engine) -> protocol.Clock | None:
    if not game.timed:
        return None
    ms_left = game.ms_left()
    return {
        # A running clock rounds up. A stopped one rounds down, as the time bonus does.
        "ms_left": ms_left - ms_left % 1000 if game.referee.ended_by else ms_left,
        "limit_ms": game.position.limit_ms,
        "running": game.on_real_clock and game.status is PLAYING,
        "run": f"{game.origin} {getattr(game.clock, 'ms_held', 0)}",
    }


def news(scene: Scene, game: Engine, hides_faces: bool) -> protocol.News:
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
    awards = referee.latest_awards if action else ()
    return {
        "n": len(referee.events),
        "said": said,
        "pile": pile.id if pile else None,
        "awards": [awards_in_words([award]) for award in awards],
        "points": total(awards),
    }


@lru_cache(maxsize=8)
def browsers_words(language: Language) -> dict[str, str]:
    """The phrases that the browser fills in by itself."""
    keys = [
        "table.time",
        "table.score",
        *(key for key in PHRASES if key.startswith(_BROWSERS_PHRASES)),
    ]
    return {key: language.template(key) for key in keys}


def encode(value: Any, language: Language, actions: dict[str, protocol.Action]) -> Any:
    """Plain JSON in `language`. The action of each enabled button is put into `actions`."""
    if isinstance(value, str):
        return language.text(value)
    if isinstance(value, dict):
        return {name: encode(item, language, actions) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [encode(item, language, actions) for item in value]
    if isinstance(value, protocol.Button):
        if value.enabled:
            actions[value.id] = value.action
        shown = {name: item for name, item in vars(value).items() if item and name != "action"}
        label = value.label or say(f"table.button.{value.id}")
        return encode(shown | {"label": label}, language, actions)
    return value
