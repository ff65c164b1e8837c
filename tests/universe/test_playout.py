"""The play-outs restate the rules for speed, so their scores are checked in real games."""

from hypothesis import given

import solitaire_widget as sw
from solitaire_widget.universe.ai import playout, sampler
from solitaire_widget.universe.ai.bits import free_mask, places_of
from tests.strategies import deals, universe_rules


@given(deals, universe_rules)
def test_a_play_out_earns_what_the_real_round_does(deal, rules):
    clock = sw.ManualClock()
    game = sw.Universe(deal, rules=rules, clock=clock)
    game.start()
    start, setting = game.position, sampler.setting_of(rules, 1, 1500)
    weights, ranks = sampler._policies(setting.face_down, 0)[0], [card.rank for card in start.table]
    fitting, deck = (
        playout.places_that_fit(setting, ranks),
        [card.rank for card in start.deck[::-1]],
    )
    cards = ranks, fitting, deck, [start.bases[0].rank], places_of(start.table)
    points = playout.play_out(weights, setting, [], *cards, 0, start.limit_ms)

    clock.advance(1.5)
    while game.status == "playing":
        bases, left = [base.rank for base in game.position.bases], places_of(game.position.table)
        place, base = playout.choose(weights, setting, ranks, fitting, bases, left, free_mask(left))
        game.play(f"{start.table[place.bit_length() - 1]}>{base + 1}" if place else "draw")
        clock.advance(1.5)
    assert points == game.score
