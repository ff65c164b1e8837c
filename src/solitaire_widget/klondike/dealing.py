"""Where a Klondike position comes from: a deal number, or a layout written by hand."""

import random
from dataclasses import replace
from itertools import pairwise

from ..core.cards import PACK, SUITS, Card
from ..core.deals import large_shuffle, small_shuffle
from ..core.notation import card_in, cards_in, in_lines, pile_text, require_distinct, split_words
from ..support import checks
from ..support.errors import quoted
from .position import Column, KlondikePosition, Memory
from .refusals import cannot_build
from .rules import COLUMNS, KlondikeRules
from .tableau import foundation_tops

_FIRST_LARGE_DEAL = 32000


def dealt(deal: int, rules: KlondikeRules) -> KlondikePosition:
    is_small = deal < _FIRST_LARGE_DEAL
    pack = iter(small_shuffle(deal) if is_small else large_shuffle(random.Random(deal)))
    piles: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for leftmost in (*range(1, COLUMNS), 0):
        for pile in reversed(piles[leftmost:]):
            pile.append(next(pack))
    columns = tuple(Column(tuple(pile[:-1]), (pile[-1],)) for pile in piles)
    return KlondikePosition(rules, columns, tuple(pack), (), (0, 0, 0, 0))


def laid_out(
    rules: KlondikeRules,
    columns: object,
    stock: object,
    waste: object,
    foundations: object,
    turned_over: object = 0,
) -> KlondikePosition:
    read_columns = checks.row("columns", columns, COLUMNS, _column)
    read_waste = cards_in("waste", waste)
    read_stock = () if stock is None else cards_in("stock", stock)
    ranks = dict.fromkeys(SUITS, 0)
    for top in cards_in("foundations", foundations):
        if ranks[top.suit]:
            raise ValueError(
                f"foundations has {top} and another card of that suit. Give only the top card of "
                "each foundation."
            )
        ranks[top.suit] = top.rank

    named = [card for down, up in read_columns for card in down + up]
    named += read_waste + read_stock
    on_foundations = [card for card in PACK if card.rank <= ranks[card.suit]]
    require_distinct(named + on_foundations)
    if stock is None:
        placed = {*named, *on_foundations}
        read_stock = tuple(card for card in PACK if card not in placed)
    if rules.passes is None and turned_over != 0:
        raise ValueError(
            "turned_over can be used only when passes through the stock are limited. Set `passes` "
            "in the rules, or leave out turned_over."
        )
    turns = checks.whole_number("turned_over", turned_over, 0, (rules.passes or 1) - 1)
    tops = tuple(ranks.values())
    return KlondikePosition(rules, read_columns, read_stock, read_waste, tops, turns)


def under(position: KlondikePosition, rules: KlondikeRules) -> KlondikePosition:
    turns = min(position.turned_over, (rules.passes or 1) - 1)
    return position._replace(rules=rules, turned_over=turns)


def lengthened(rules: KlondikeRules, factor: int) -> KlondikeRules:
    return replace(rules, seconds=rules.seconds * factor)


def write_cards(position: KlondikePosition) -> dict[str, object]:
    return {
        "columns": [pile_text(down, up) for down, up in position.columns],
        "stock": in_lines(position.stock),
        "waste": in_lines(position.waste),
        "foundations": " ".join(foundation_tops(position.foundations)),
        **({"turned_over": position.turned_over} if position.turned_over else {}),
    }


def layout_of(position: KlondikePosition, memory: object) -> dict[str, object]:
    piles = {"stock": " ".join(position.stock), "waste": " ".join(position.waste)}
    is_seen = isinstance(memory, Memory) and memory.stock_seen
    return write_cards(position) | piles | ({"stock_seen": True} if is_seen else {})


def read_cards(rules: KlondikeRules, cards: object) -> KlondikePosition:
    names = ["columns", "stock", "waste", "foundations"]
    if isinstance(cards, dict) and "turned_over" in cards:
        names.append("turned_over")
    return laid_out(rules, *checks.fields(cards, names, "cards"))


def read_memory(memory: object) -> Memory | None:
    match memory:
        case None:
            return None
        case [bool(stock_seen), int(idle_passes)]:
            return Memory(stock_seen, idle_passes)
    raise ValueError(
        f'The record\'s "memory" must be [stock seen, idle passes], not {quoted(memory)}.'
    )


def _column(name: str, text: object) -> Column:
    down: list[Card] = []
    up: list[Card] = []
    for word in split_words(name, text):
        if not (word.startswith("<") and word.endswith(">")):
            up.append(card_in(name, word))
        elif up:
            raise ValueError(f"In {name}: {word} is face down, but lies on a face-up card.")
        elif len(word.strip("<>").split()) > 1:
            raise ValueError(
                f"In {name}: write each face-down card in its own <>, not together as in {word}."
            )
        else:
            down.append(card_in(name, word[1:-1]))
    if down and not up:
        raise ValueError(f"In {name}: the top card, {down[-1]}, must be face up.")
    require_distinct(down + up)
    for lower, upper in pairwise(up):
        if reason := cannot_build(upper, lower):
            raise ValueError(
                f"In {name}, the face-up cards must go down in rank and alternate in colour. "
                f"{reason} Write <{lower}> for a face-down card."
            )
    return Column(tuple(down), tuple(up))
