"""One short pass through both games, by drag, click and keys, for any host and any browser."""

import solitaire_widget as sw

from .player import pile_for

# A move to drag, a move to click, and the keys for two more.
PASSES = [
    (sw.Klondike, 5, "7S>5 9C>4 8D>4 draw", "54d"),
    (sw.Universe, 7, "6S>1 5S>1 4C>1 draw", "1d"),
]


def type_with_playwright(player, keys):
    player.page.keyboard.type(keys)
    player.wait()


def play_both_games(notebook, type_keys=type_with_playwright):
    for kind, deal, line, keys in PASSES:
        moves, twin = [sw.Move(move) for move in line.split()], kind(deal)
        player = notebook.show(f"sw.{kind.__name__}({deal})")
        player.press("start")
        player.drag(moves[0].card, pile_for(moves[0], twin))
        player.wait()
        player.click(moves[1].card)
        player.wait()
        type_keys(player, keys)
        assert notebook.moves() == moves
        assert notebook.agrees_with(player)
        player.press("done")
        player.press("give_up")
        assert notebook.value("table.status") != "playing"
        assert player.score == notebook.value("table.score") > 0
