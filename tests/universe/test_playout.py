"""The expert's rough rounds restate the rules, so they are held to real positions."""

from hypothesis import given

import solitaire_widget as sw
from solitaire_widget.universe.ai import expert
from solitaire_widget.universe.ai.bits import places_of
from solitaire_widget.universe.rules import by_price
from tests.strategies import deals, universe_rules


def by_rules_of_thumb(position):
    def appeal(move):
        after = position.after(move)._replace(bases=(move.card,), deck=())
        is_front = position.table.index(move.card) % 6 > 2
        return (
            2 * by_price(position.rules)[move.target - 1] + is_front + 5 * bool(after.legal_moves())
        )

    return max((move for move in position.legal_moves() if move.card), key=appeal, default="draw")


@given(deals, universe_rules)
def test_a_rough_round_earns_what_the_real_one_does(deal, rules):
    clock = sw.ManualClock()
    game = sw.Universe(deal, rules=rules, clock=clock)
    game.start()
    if not game.legal_moves():
        return
    start, first = game.position, sw.Move(by_rules_of_thumb(game.position))
    rough = expert._play_out(
        rules,
        [2 * cheaper for cheaper in by_price(rules)],
        [card.rank for card in start.table],
        [card.rank for card in reversed(start.deck)],
        [start.bases[0].rank],
        places_of(start.table),
        0,
        start.table.index(first.card) if first.card else -1,
        0,
        start.limit_ms,
        1500,
    )
    clock.advance(1.5)
    while game.status == "playing":
        game.play(by_rules_of_thumb(game.position))
        clock.advance(1.5)
    assert rough == game.score
