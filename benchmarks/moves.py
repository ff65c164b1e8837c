"""Random Klondike play beside OpenSpiel's C++ solitaire, and the cost of a move in a long game."""

import json
import random
import statistics
import time

import pyspiel

import solitaire_widget as sw

MOVES_A_GAME = 150  # OpenSpiel's own limit
GAMES = 300


def ours(rules):
    rng, moves, began = random.Random(1), 0, time.perf_counter()
    for deal in range(1, GAMES + 1):
        game = sw.Klondike(deal, rules=rules)
        for _ in range(MOVES_A_GAME):
            if not (legal := game.legal_moves()):
                break
            game.play(rng.choice(legal))
            moves += 1
    return moves / (time.perf_counter() - began)


def open_spiel():
    """Its chance nodes deal the cards: they take time, as our deal does, but are not moves."""
    solitaire = pyspiel.load_game("solitaire")
    rng, moves, began = random.Random(1), 0, time.perf_counter()
    for _ in range(GAMES):
        state = solitaire.new_initial_state()
        while not state.is_terminal():
            moves += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
    return moves / (time.perf_counter() - began)


def microseconds_by_thousand():
    rng, game, costs = random.Random(1), sw.Klondike(7), []
    for _ in range(10):
        began = time.perf_counter()
        for _ in range(1000):
            game.play(rng.choice(game.legal_moves()))
        costs.append((time.perf_counter() - began) * 1000)
    return costs


def sizes():
    rng, largest = random.Random(1), 0
    for kind in (sw.Klondike, sw.Universe):
        table = sw.SolitaireWidget(kind(7))
        for _ in range(300):
            if table.status != "over":
                table.game.start()
                table.game.play(rng.choice(table.game.legal_moves()))
                table._engine.update()
                largest = max(largest, len(json.dumps(table.scene)))
    return len(table._esm.encode()), largest


if __name__ == "__main__":
    runs = [(open_spiel(), ours(None), ours(sw.KlondikeRules.classic())) for _ in range(7)]
    peer, default, classic = map(statistics.median, zip(*runs, strict=True))
    print(f"OpenSpiel      {peer:9,.0f} moves/s")
    print(f"our rules      {default:9,.0f} moves/s  {default / peer:.2f} ×")
    print(f"classic rules  {classic:9,.0f} moves/s  {classic / peer:.2f} ×")
    costs = map(
        statistics.median, zip(*(microseconds_by_thousand() for _ in range(7)), strict=True)
    )
    print("µs a move, by thousand moves:", *(f"{cost:.1f}" for cost in costs))
    print("bundle {:,} bytes; largest scene {:,} bytes".format(*sizes()))
