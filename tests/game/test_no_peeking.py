"""Two real games that differ only in cards that the player has not seen."""

import random

import pytest

import solitaire_widget as sw
from solitaire_widget.core.engine import Engine
from solitaire_widget.game.game import game_of
from solitaire_widget.klondike.ai import sampler
from tests.helpers import wander
from tests.own_games import defined


def renamed(value, names):
    if isinstance(value, sw.Card):
        return names.get(value, value)
    if not isinstance(value, tuple):
        return value
    parts = [renamed(part, names) for part in value]
    return type(value)(*parts) if hasattr(value, "_fields") else tuple(parts)


def twin_of(game):
    """The same moves, from an opening in which the unseen cards have changed places."""
    unseen, engine = game.view().unseen, game._engine
    names = dict(zip(unseen, random.Random(1).sample(unseen, len(unseen)), strict=True))
    opening = engine.referee.opening
    if isinstance(game, sw.Patience):
        opening = opening.with_cards(renamed(opening.cards, names))
    else:
        opening = renamed(opening, names)
    twin = game_of(Engine(engine.definition, opening))
    for move, _ in game.history:
        twin.play(move)
    return twin


def forget_samples():
    """Without this, a second game would be given the first one's answers."""
    sampler._results.cache_clear()


def choices(game):
    forget_samples()
    view = game.view()
    return [game.hint(), *(getattr(sw.players, name)(view) for name in sw.players.__all__)]


@pytest.mark.parametrize("deal", [1, 2, 3])
@pytest.mark.parametrize("name", ["Klondike", "classic", "Universe", "face down", "Golf"])
def test_hints_and_players_do_the_same_in_both(name, deal):
    kind, rules = {
        "Klondike": (sw.Klondike, None),
        "classic": (sw.Klondike, sw.KlondikeRules.classic(1)),
        "Universe": (sw.Universe, None),
        "face down": (sw.Universe, sw.UniverseRules(face_down=[True] * 5)),
        "Golf": (defined("Golf"), None),
    }[name]
    game = kind(deal, rules=rules, timed=False)
    list(wander(game, deal, 4 * deal))
    twin = twin_of(game)
    assert twin.position != game.position and str(twin) == str(game)
    found = choices(game)
    assert found == choices(twin) and found[0].move in (None, *game.legal_moves())
