"""The buttons that lead to another game."""

from collections.abc import Callable
from functools import partial

from ...analysis.solve import find_winnable_deal, no_deal_found
from ...words import say
from ..options import GameOptions
from ..problems import Problem
from ..protocol import Button, ButtonStyle, Press
from ..screen_stack import ScreenStack


def deal_new_cards(
    stack: ScreenStack, options: GameOptions, start: Callable[[GameOptions], None] | None = None
) -> None:
    """Find cards of the kind that `options` asks for. By default, the user then plays them."""
    start = start or stack.session.deal

    def begin(deal: int | None) -> None:
        if deal is None:
            raise Problem(no_deal_found(options.difficulty))
        start(options.dealt(deal))

    if options.winnable:
        search = partial(
            find_winnable_deal, options.kind, options.opening.rules, None, options.difficulty
        )
        stack.work(say("review.finding_deal"), search, begin)
    else:
        start(options.dealt(None))


def new_cards_button(stack: ScreenStack, name: str, options: GameOptions) -> Button:
    def deal(press: Press) -> None:
        deal_new_cards(stack, options.under_rules_of(stack.session.menu))

    return Button(name, deal, style="primary")


def same_cards_button(
    stack: ScreenStack, name: str, options: GameOptions, style: ButtonStyle = ""
) -> Button:
    return Button(name, lambda _: stack.session.deal(options), style=style)
