"""The opening screen: choose a game, the cards and an opponent."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from ...core.definition import AnyDefinition, Cover
from ...game import advice
from ...game.players import find_player
from ...game.registry import on_offer
from ...words import say
from .. import panels
from ..options import CHOICES, typed_deal
from ..panels import Button, Json, Press
from ..problems import Problem
from ..screen_stack import Stage
from .challenges import challenge_panel
from .dealing import begin_on_new_cards, offer_block
from .puzzles import puzzles_panel
from .settings import settings_panel
from .statistics import open_statistics

_MOST_LISTED = 10


def menu_panel(stage: Stage) -> Json:
    sitting, setup = stage.sitting, stage.sitting.setup
    lists = [panels.choice(name, CHOICES[name], getattr(setup, name)) for name in CHOICES]
    typed = [
        panels.text_field(name, getattr(setup, name), say("table.optional"))
        for name in ("deal", "name")
    ]
    blocks: list[Json] = [
        {
            "type": "tiles",
            "tiles": [_tile(stage, kind, kind.cover) for kind in on_offer() if kind.cover],
        },
        panels.fields(*lists, *typed),
    ]
    offers = [*islice(sitting.offers(), 2)]
    if offers:
        blocks.insert(0, offer_block(stage, offers[0], style="" if stage.screen else "primary"))
    links: dict[str, Callable[[], None]] = {
        "puzzles": partial(stage.open, partial(puzzles_panel, stage)),
        "watch": partial(stage.open, partial(_watch_panel, stage)),
        "challenge": partial(stage.open, partial(challenge_panel, stage)),
        "statistics": partial(open_statistics, stage),
        "settings": partial(stage.open, partial(settings_panel, stage)),
    }
    if len(offers) > 1:
        links["unfinished"] = partial(stage.open, partial(_unfinished_panel, stage))
    buttons = [replace(_button(stage, name, go), style="link") for name, go in links.items()]
    if sitting.terms and not sitting.terms.kind.cover:  # it has no tile to deal it again
        buttons.insert(0, _button(stage, "new_game", partial(_new_deal, stage)))
    if sitting.terms:
        buttons.insert(0, _button(stage, "same_deal", partial(_same_deal, stage)))
    if stage.is_covered:
        buttons.insert(0, replace(stage.back_button(), action=partial(_back, stage)))
    return panels.panel("menu", say("table.menu"), blocks, buttons, "wide")


def _button(stage: Stage, name: str, go: Callable[[], None], label: str = "") -> Button:
    """Wherever it leads, the menu's fields hold."""

    def action(press: Press) -> None:
        stage.sitting.set_up(press.values)
        go()

    return Button(name, action, label)


def _back(stage: Stage, press: Press) -> None:
    with suppress(Problem):
        stage.sitting.set_up(press.values)
    stage.back()


def _tile(stage: Stage, kind: AnyDefinition, cover: Cover) -> Json:
    name = kind.name
    play, practise, learn = (say(f"table.button.{id}") for id in ("play", "practice", "learn"))
    timed = _button(stage, f"play-{name}", partial(_begin, stage, kind, True), play)
    course = partial(stage.leave_for, partial(stage.sitting.learn, name))
    return {
        "title": kind.title,
        "text": kind.blurb,
        "look": cover.look,
        "faces": cover.faces,
        "buttons": [
            replace(timed, style="primary"),
            _button(stage, f"practise-{name}", partial(_begin, stage, kind, False), practise),
            _button(stage, f"learn-{name}", course, learn),
        ],
    }


def _begin(stage: Stage, kind: AnyDefinition, timed: bool) -> None:
    deal = stage.sitting.setup.chosen_deal()
    terms = stage.sitting.setup.terms(kind, timed, deal)

    def begin() -> None:
        if not deal:
            begin_on_new_cards(stage, terms)
            return
        stage.sitting.begin(terms)
        if terms.winnable:
            stage.tell(say("table.typed_deal"), "hint")

    stage.leave_for(begin)


def _same_deal(stage: Stage) -> None:
    if terms := stage.sitting.terms:
        stage.leave_for(partial(stage.sitting.begin, terms))


def _new_deal(stage: Stage) -> None:
    if terms := stage.sitting.terms:
        stage.leave_for(partial(begin_on_new_cards, stage, terms))


def _unfinished_panel(stage: Stage) -> Json:
    offers = islice(stage.sitting.offers(), _MOST_LISTED)
    blocks = [offer_block(stage, offer, f"continue-{offer.slot.path.name}") for offer in offers]
    return panels.panel("unfinished", say("table.button.unfinished"), blocks, [stage.back_button()])


def _watch_panel(stage: Stage) -> Json:
    def begin(kind: AnyDefinition, press: Press) -> None:
        terms = stage.sitting.setup.terms(kind, True, typed_deal(press.text("deal")))
        stage.leave_for(partial(stage.sitting.watch, terms, find_player(press.text("player"))))

    inputs = panels.fields(
        panels.choice("player", advice.NAMES[::-1]),
        panels.text_field("deal", stage.sitting.setup.deal, say("table.optional")),
    )
    games = [
        Button(f"watch-{kind.name}", partial(begin, kind), kind.title, style="primary")
        for kind in on_offer()
    ]
    return panels.panel(
        "watch", say("table.button.watch"), [inputs], [*games, stage.back_button("")]
    )
