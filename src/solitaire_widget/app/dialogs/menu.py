"""The opening screen: choose a game, the cards and an opponent."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ...core.definition import FIRST_COURSE, SCORING_COURSE, AnyDefinition, Cover
from ...game import advice
from ...game.players import find_player
from ...game.registry import built_in_games
from ...lessons.courses import course_of
from ...words import composed, joined, say
from .. import panels
from ..activities import LessonActivity
from ..options import CHOICES
from ..problems import Problem
from ..protocol import Block, Button, ButtonStyle, Panel, Press, Tile
from ..screen_stack import ScreenStack
from ..snapshots import has_finished_course
from .challenges import challenge_panel
from .dealing import deal_new_cards
from .puzzles import puzzles_panel
from .saved_games import continue_button, offer_block, open_saved_games
from .settings import settings_panel
from .statistics import open_statistics


def menu_panel(stack: ScreenStack) -> Panel:
    session, menu = stack.session, stack.session.menu

    def keep(field: str) -> Button:
        def change(press: Press) -> None:
            session.change_menu({field: press.text(field)})

        return Button(field, change, say(f"table.field.{field}"))

    lists = [
        panels.choice(name, CHOICES[name], getattr(menu, name), keep(name)) for name in CHOICES
    ]
    name = panels.text_field("name", menu.name, say("table.optional"), changed=keep("name"))
    deal = panels.text_field("deal", menu.deal, say("table.optional"))
    deal["enter"] = _button_for_typed_deal(stack)
    blocks: list[Block] = [
        {
            "type": "tiles",
            "tiles": [_tile(stack, kind, kind.cover) for kind in built_in_games() if kind.cover],
        },
        panels.fields(*lists, deal, name),
    ]
    later = say("table.menu.from_next_deal") if stack.game else ""
    blocks.append(panels.text(joined([say(f"table.rules.{menu.rules}.text"), later])))
    if latest := next(session.unfinished_games(), None):
        style: ButtonStyle = "" if stack.game else "primary"
        button = continue_button(stack, latest, style=style, first=partial(_keep_fields, stack))
        blocks.insert(0, offer_block(stack, latest, button))
    if isinstance(lesson := session.opened, LessonActivity) and lesson is not session.activity:
        back = partial(stack.confirm_leaving, partial(session.return_to, lesson))
        blocks.insert(0, panels.offer(lesson.tutor.title, _button(stack, "back_to_lesson", back)))
    links: dict[str, Callable[[], None]] = {
        "puzzles": partial(stack.open, partial(puzzles_panel, stack)),
        "watch": partial(stack.open, partial(_watch_panel, stack)),
        "challenge": partial(stack.open, partial(challenge_panel, stack)),
        "statistics": partial(open_statistics, stack),
    }
    if latest:
        links["unfinished"] = partial(open_saved_games, stack)
    settings = _button(stack, "settings", partial(stack.open, partial(settings_panel, stack)))
    buttons = [settings]
    buttons += (replace(_button(stack, name, go), style="link") for name, go in links.items())
    options = session.next_options
    if options and not options.kind.cover:  # a game of one's own has no tile that deals it
        buttons.insert(0, _button(stack, "new_game", partial(_new_deal, stack)))
    if options:
        buttons.insert(0, _button(stack, "same_deal", partial(_same_deal, stack)))
    if stack.can_keep_for_later:
        buttons.insert(0, _button(stack, "for_later", session.go_to_menu))
    if stack.dialog:
        buttons.insert(0, replace(stack.back_button(), action=partial(_back, stack)))
    return panels.panel("menu", say("table.menu"), blocks, buttons, "wide")


def _button(stack: ScreenStack, name: str, go: Callable[[], None], label: str = "") -> Button:
    """A button that first stores what the user has typed and chosen in the menu."""

    def action(press: Press) -> None:
        stack.session.change_menu(press.values)
        go()

    return Button(name, action, label)


def _button_for_typed_deal(stack: ScreenStack) -> str:
    """A deal number is for the game that is on the table, or else for the first."""
    game = stack.game
    kind = game.definition if game and game.definition.cover else built_in_games()[0]
    is_practice = game and not game.timed and not stack.session.activity.lesson
    return f"{'practise' if is_practice else 'play'}-{kind.name}"


def _keep_fields(stack: ScreenStack, press: Press) -> None:
    with suppress(Problem):
        stack.session.change_menu(press.values)


def _back(stack: ScreenStack, press: Press) -> None:
    _keep_fields(stack, press)
    stack.back()


def _tile(stack: ScreenStack, kind: AnyDefinition, cover: Cover) -> Tile:
    name = kind.name
    play, practise = say("table.button.play"), say("table.button.practice")
    timed = _button(stack, f"play-{name}", partial(_begin, stack, kind, True), play)
    return {
        "title": kind.title,
        "text": kind.blurb,
        "look": cover.look,
        "faces": cover.faces,
        "buttons": [
            replace(timed, style="primary"),
            _button(stack, f"practise-{name}", partial(_begin, stack, kind, False), practise),
            _course_button(stack, kind, FIRST_COURSE, "learn"),
            _course_button(stack, kind, SCORING_COURSE, "scoring"),
        ],
    }


def _course_button(stack: ScreenStack, kind: AnyDefinition, course: str, id: str) -> Button:
    label = say(f"table.button.{id}")
    if has_finished_course(stack.session.games_folder, kind.name, course):
        label = composed("{label} ✓", label=label)
    begin = partial(stack.confirm_leaving, lambda: stack.session.learn(course_of(kind, course)))
    return _button(stack, f"{id}-{kind.name}", begin, label)


def _begin(stack: ScreenStack, kind: AnyDefinition, timed: bool) -> None:
    deal = stack.session.menu.chosen_deal()
    options = stack.session.menu.options(kind, timed, deal)

    def begin() -> None:
        if not deal:
            deal_new_cards(stack, options)
            return
        stack.session.deal(options)
        if options.winnable:
            stack.show_notice(say("table.typed_deal"), "hint")

    stack.confirm_leaving(begin)


def _same_deal(stack: ScreenStack) -> None:
    if options := stack.session.next_options:
        stack.confirm_leaving(partial(stack.session.deal, options))


def _new_deal(stack: ScreenStack) -> None:
    if options := stack.session.next_options:
        stack.confirm_leaving(partial(deal_new_cards, stack, options))


def _watch_panel(stack: ScreenStack) -> Panel:
    def begin(kind: AnyDefinition, press: Press) -> None:
        menu = stack.session.menu.with_fields(press.values)
        options = menu.options(kind, True, deal := menu.chosen_deal())
        watch = partial(stack.session.watch, player=find_player(press.text("player")))
        stack.confirm_leaving(
            partial(watch, options) if deal else partial(deal_new_cards, stack, options, watch)
        )

    inputs = panels.fields(
        panels.choice("player", advice.NAMES[::-1]),
        panels.choice("cards", CHOICES["cards"], stack.session.menu.cards),
        panels.text_field("deal", stack.session.menu.deal, say("table.optional")),
    )
    games = [
        Button(f"watch-{kind.name}", partial(begin, kind), kind.title, style="primary")
        for kind in built_in_games()
    ]
    return panels.panel(
        "watch", say("table.button.watch"), [inputs], [*games, stack.back_button("")]
    )
