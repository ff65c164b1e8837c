"""The buttons that lead to another game."""

from functools import partial

from ...analysis.solve import find_winnable_deal, no_deal_found
from ...words import say
from ..options import Terms
from ..panels import Button, Json, Press, Style
from ..problems import Problem
from ..screen_stack import Stage
from ..snapshots import Offer


def begin_on_new_cards(stage: Stage, terms: Terms) -> None:
    def begin(deal: int | None) -> None:
        if deal is None:
            raise Problem(no_deal_found(terms.difficulty))
        stage.sitting.begin(terms.dealt(deal))

    if terms.winnable:
        search = partial(
            find_winnable_deal, terms.kind, terms.opening.rules, None, terms.difficulty
        )
        stage.work(say("review.finding_deal"), search, begin)
    else:
        stage.sitting.begin(terms.dealt(None))


def new_cards_button(stage: Stage, name: str, terms: Terms) -> Button:
    return Button(name, lambda _: begin_on_new_cards(stage, terms), style="primary")


def same_cards_button(stage: Stage, name: str, terms: Terms, style: Style = "") -> Button:
    return Button(name, lambda _: stage.sitting.begin(terms), style=style)


def offer_block(stage: Stage, offer: Offer, name: str = "continue", style: Style = "") -> Json:
    def resume() -> None:
        stage.tell(stage.sitting.resume(offer))

    def action(press: Press) -> None:
        if stage.sitting.is_kept:  # it can be put aside for another, and nothing is lost
            resume()
        else:
            stage.leave_for(resume)

    button = Button(name, action, say("table.button.continue"), style)
    return {"type": "offer", "text": offer.summary, "button": button}
