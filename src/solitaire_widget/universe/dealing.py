"""Where a Universe position comes from: a deal number, or a layout written by hand."""

import random
from dataclasses import replace

from ..core.cards import PACK, Card, pack_order
from ..core.deals import large_shuffle
from ..core.notation import card_in, cards_in, in_lines, require_distinct, split_words
from ..support import checks
from ..support.errors import OutOfRange
from .position import Pack, UniversePosition
from .rules import BASES, PLACES, PYRAMID_SIZE, PYRAMIDS, ROUNDS, UniverseRules


def dealt(deal: int, rules: UniverseRules) -> UniversePosition:
    return UniversePosition.opening(rules, 1, shuffled_packs(random.Random(deal), rules.rounds))


def shuffled_packs(rng: random.Random, count: int) -> tuple[Pack, ...]:
    return tuple(tuple(large_shuffle(rng)) for _ in range(count))


def laid_out(
    rules: UniverseRules,
    pyramids: object,
    bases: object,
    deck: object,
    series: object,
    round: object,
    seen: object = "",
) -> UniversePosition:
    rows = checks.row("pyramids", pyramids, PYRAMIDS, _pyramid)
    table = tuple(card for pyramid in rows for card in pyramid)
    read_bases, read_deck = cards_in("bases", bases), cards_in("deck", deck)
    if not 1 <= len(read_bases) <= BASES:
        raise ValueError(f"bases must contain from 1 to {BASES} cards, not {len(read_bases)}.")
    named = [*filter(None, table), *read_bases, *read_deck, *cards_in("seen", seen)]
    require_distinct(named)
    return UniversePosition(
        rules,
        checks.whole_number("round", round, 1, rules.rounds),
        table,
        read_bases,
        read_deck,
        checks.whole_number("series", series, 0, PLACES),
        unused=tuple(sorted(set(PACK).difference(named), key=pack_order)),
        later_packs=(),
    )


def under(position: UniversePosition, rules: UniverseRules) -> UniversePosition:
    if position.round > rules.rounds:
        raise OutOfRange(
            f"rounds cannot be {rules.rounds}, because the game is already in round "
            f"{position.round}."
        ).about("rounds", "whole", position.round, ROUNDS)
    packs, wanted = position.later_packs, rules.rounds - position.round
    if packs:
        packs += shuffled_packs(random.Random(str(packs)), wanted - len(packs))
    return position._replace(rules=rules, later_packs=packs[:wanted])


def lengthened(rules: UniverseRules, factor: int) -> UniverseRules:
    return replace(rules, seconds=tuple(seconds * factor for seconds in rules.seconds))


def write_cards(position: UniversePosition) -> dict[str, object]:
    return {
        "pyramids": [" ".join(card or "-" for card in pyramid) for pyramid in position.pyramids],
        "bases": " ".join(position.bases),
        "deck": in_lines(position.deck),
        "series": position.series,
        "round": position.round,
        "unused": in_lines(position.unused),
        "later_packs": [in_lines(pack) for pack in position.later_packs],
    }


def layout_of(position: UniversePosition, memory: object) -> dict[str, object]:
    cards = write_cards(position) | {"deck": " ".join(position.deck)}
    layout = {name: cards[name] for name in ("pyramids", "bases", "deck", "series", "round")}
    left = {*position.table, *position.bases, *position.deck, *position.unused}
    seen = " ".join(card for card in PACK if card not in left)
    return layout | ({"seen": seen} if seen else {})


def read_cards(rules: UniverseRules, cards: object) -> UniversePosition:
    names = ["pyramids", "bases", "deck", "series", "round", "unused", "later_packs"]
    *layout, unused, later_packs = checks.fields(cards, names, "cards")
    position = laid_out(rules, *layout)
    read_unused = cards_in("unused", unused)
    require_distinct([*filter(None, position.table), *position.bases, *position.deck, *read_unused])
    rounds_left = rules.rounds - position.round if later_packs else 0
    packs = checks.row("later_packs", later_packs, rounds_left, _pack)
    return position._replace(unused=read_unused, later_packs=packs)


def _pack(name: str, text: object) -> Pack:
    pack = cards_in(name, text)
    if len(pack) != len(PACK) or len(set(pack)) != len(PACK):
        raise ValueError(f"{name} must contain each of the 52 cards exactly once.")
    return pack


def _pyramid(name: str, text: object) -> tuple[Card | None, ...]:
    words = split_words(name, text)
    if len(words) != PYRAMID_SIZE:
        raise ValueError(
            f"{name} must list {PYRAMID_SIZE} cards, not {len(words)}. Write - for a card that "
            "has been removed."
        )
    return tuple(None if word == "-" else card_in(name, word) for word in words)
